//! The piece types that the format knows by name.

use std::sync::LazyLock;

use geometry::Side;
use itertools::Itertools;

const CUSTOM_COUNT: usize = 25;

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
pub(super) struct Type {
    pub(super) key: String,
    pub(super) betza: &'static str,
    /// The keys of its mobility regions, by side.
    pub(super) region_keys: [String; 2],
}

/// In the order that their keys apply.
pub(super) static TYPES: LazyLock<Vec<Type>> = LazyLock::new(|| {
    let named = NAMED.map(|(key, betza)| (key.to_owned(), betza));
    let custom = (1..=CUSTOM_COUNT).map(|number| (format!("customPiece{number}"), ""));
    let all = named.into_iter().chain(custom).chain([("king".to_owned(), "K")]);
    let with_keys = |(key, betza): (String, _)| {
        let capitalised = key[..1].to_uppercase() + &key[1..];
        let region_keys = Side::BOTH.map(|side| format!("mobilityRegion{side:?}{capitalised}"));
        Type { key, betza, region_keys }
    };
    all.map(with_keys).collect()
});

impl Type {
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
