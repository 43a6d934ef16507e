//! The piece types that the format knows by name.

use std::sync::LazyLock;

use geometry::Side;
use itertools::Itertools;

/// So many custom types are always known, as in Fairy-Stockfish. Those with greater numbers are added as a file names them.
const CUSTOM_COUNT: u64 = 25;

const NAMED: [(&str, &str); 36] = [
    ("pawn", "fmWfcF"),
    ("knight", "N"),
    ("bishop", "B"),
    ("rook", "R"),
    ("queen", "Q"),
    ("fers", "F"),
    ("alfil", "A"),
    ("fersAlfil", "FA"),
    ("silver", "FfW"),
    ("aiwok", "RNF"),
    ("bers", "RF"),
    ("archbishop", "BN"),
    ("chancellor", "RN"),
    ("amazon", "QN"),
    ("knibis", "mNcB"),
    ("biskni", "mBcN"),
    ("kniroo", "mNcR"),
    ("rookni", "mRcN"),
    ("shogiPawn", "fW"),
    ("lance", "fR"),
    ("shogiKnight", "fN"),
    ("gold", "WfF"),
    ("dragonHorse", "BW"),
    ("clobber", "cW"),
    ("breakthrough", "fmWfF"),
    ("immobile", ""),
    ("cannon", "mRcpR"),
    ("janggiCannon", "pR"),
    ("soldier", "fsW"),
    ("horse", "nN"),
    ("elephant", "nA"),
    ("janggiElephant", "nZ"),
    ("banner", "RcpRnN"),
    ("wazir", "W"),
    ("commoner", "K"),
    ("centaur", "KN"),
];

/// A type's key, and its moves unless a file gives others.
#[derive(Clone)]
pub(super) struct Type {
    pub(super) key: String,
    pub(super) betza: &'static str,
    /// The keys of its mobility regions, by side.
    pub(super) region_keys: [String; 2],
    /// The keys of the regions where a pawn may become it, by side.
    pub(super) promotion_keys: [String; 2],
}

/// In the order that their keys apply.
pub(super) static TYPES: LazyLock<Vec<Type>> = LazyLock::new(|| {
    let named = NAMED.map(|(key, betza)| Type::new(key.to_owned(), betza));
    let custom = (1..=CUSTOM_COUNT).map(Type::custom);
    named.into_iter().chain(custom).chain([Type::new("king".to_owned(), "K")]).collect()
});

/// A key that names a custom type past those of [`TYPES`], as the part before its number, and that number.
pub(super) fn split_custom_number(key: &str) -> Option<(&str, u64)> {
    let (start, digits) = key.split_at(key.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let number = digits.parse().ok()?;
    let is_custom = start == "customPiece" || start.ends_with("CustomPiece");
    (is_custom && number > CUSTOM_COUNT && !digits.starts_with('0')).then_some((start, number))
}

impl Type {
    fn new(key: String, betza: &'static str) -> Self {
        let capitalised = key[..1].to_uppercase() + &key[1..];
        let keys = |region| Side::BOTH.map(|side| format!("{region}{side:?}{capitalised}"));
        Self {
            key,
            betza,
            region_keys: keys("mobilityRegion"),
            promotion_keys: keys("promotionRegion"),
        }
    }

    pub(super) fn custom(number: u64) -> Self {
        Self::new(format!("customPiece{number}"), "")
    }

    pub(super) fn is_custom(&self) -> bool {
        self.key.starts_with("customPiece")
    }

    /// Whether a file may give its moves.
    pub(super) fn takes_betza(&self) -> bool {
        self.is_custom() || self.key == "king"
    }

    /// The key as words: `dragon horse`.
    pub(super) fn words(&self) -> String {
        let spaced = |c: char| {
            if c.is_uppercase() { format!(" {}", c.to_lowercase()) } else { c.to_string() }
        };
        self.key.chars().map(spaced).join("")
    }
}

/// A child may give a type another letter, so until the last section a type goes by a character of
/// Unicode's private use area. One that ends with no letter keeps it, and matches no piece.
const FIRST_STAND_IN: u32 = 0xe000;

pub(super) fn stand_in(index: usize) -> char {
    let index = u32::try_from(index).expect("there are few types");
    char::from_u32(FIRST_STAND_IN + index).expect("the private use area has room")
}

pub(super) fn stand_in_of(key: &str) -> Option<char> {
    TYPES.iter().position(|kind| kind.key == key).map(stand_in)
}

/// The index of the type that a stand-in is for.
pub(super) fn index_behind(stand_in: char) -> usize {
    (u32::from(stand_in) - FIRST_STAND_IN) as usize
}
