//! What a variant and its pieces look like. The crate `rayboard-draw` draws them.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use geometry::Piece;
use itertools::Itertools;

use self::Chessman::{Bishop, King, Knight, Pawn, Queen, Rook};
use super::piece_type::split_first_moves;

/// The tradition that a variant is drawn in: the key `pictureStyle`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// A chequered board, and the glyphs of chess.
    #[default]
    Chess,
    /// A plain board with its palaces and river, and discs.
    Xiangqi,
    /// A plain board, and wedges that point at the enemy.
    Shogi,
}

/// One of the orthodox six. It prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is its name")]
pub enum Chessman {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
}

/// Where the top of a glyph points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is its name")]
pub enum Turn {
    Up,
    Right,
    Down,
    Left,
}

/// The sign of a piece in a picture. It prints and reads as the key `pieceGlyphs` writes it.
///
/// ```
/// use rules::{Chessman, Glyph, Turn};
///
/// let nightrider = Glyph::fitting(&rules::piece("NN")?);
/// assert_eq!(nightrider, Some(Glyph::Single(Chessman::Knight, Turn::Down)));
/// assert_eq!(nightrider, "knight turned".parse().ok());
/// # Ok::<(), rules::PieceError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Glyph {
    /// Its letter on a disc.
    Disc,
    /// Its letter on a wedge that points at the enemy.
    Wedge,
    /// An orthodox glyph, which problemists turn to stand for a fairy piece.
    Single(Chessman, Turn),
    /// Two orthodox glyphs, the second in front of the first.
    Compound(Chessman, Chessman),
}

/// Text that names no [`Glyph`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected a glyph such as pawn, knight turned, rook left, queen right, bishop+knight, disc or wedge, and found {0:?}"
)]
pub struct GlyphError(String);

const TURNS: [(Turn, &str); 4] =
    [(Turn::Up, ""), (Turn::Right, " right"), (Turn::Down, " turned"), (Turn::Left, " left")];

/// The customary glyphs, by the moves that they stand for.
const CUSTOMARY: [(&str, Glyph); 20] = [
    ("K", Glyph::KING),
    ("Q", Glyph::Single(Queen, Turn::Up)),
    ("R", Glyph::Single(Rook, Turn::Up)),
    ("B", Glyph::Single(Bishop, Turn::Up)),
    ("N", Glyph::Single(Knight, Turn::Up)),
    ("fmWfcF", Glyph::Single(Pawn, Turn::Up)),
    ("BN", Glyph::Compound(Bishop, Knight)),
    ("RN", Glyph::Compound(Rook, Knight)),
    ("QN", Glyph::Compound(Queen, Knight)),
    ("KN", Glyph::Compound(King, Knight)),
    ("RF", Glyph::Compound(King, Rook)),
    ("BW", Glyph::Compound(King, Bishop)),
    ("NN", Glyph::Single(Knight, Turn::Down)),
    ("gQ", Glyph::Single(Queen, Turn::Down)),
    ("gR", Glyph::Single(Rook, Turn::Down)),
    ("gB", Glyph::Single(Bishop, Turn::Down)),
    ("fmFfcW", Glyph::Single(Pawn, Turn::Down)),
    ("mQcpQ", Glyph::Single(Queen, Turn::Left)),
    ("mRcpR", Glyph::Single(Rook, Turn::Left)),
    ("mBcpB", Glyph::Single(Bishop, Turn::Left)),
];

impl Chessman {
    /// All six.
    pub const ALL: [Self; 6] = [King, Queen, Rook, Bishop, Knight, Pawn];
}

impl Glyph {
    /// The king of chess.
    pub const KING: Self = Self::Single(King, Turn::Up);

    /// The customary glyph for some moves, as White makes them. First moves do not count.
    #[must_use]
    pub fn fitting(piece: &Piece) -> Option<Self> {
        static BY_MOVES: LazyLock<Vec<(Piece, Glyph)>> = LazyLock::new(|| {
            let parsed = |betza| crate::betza::parse(betza).expect("the notation is valid");
            CUSTOMARY.iter().map(|&(betza, glyph)| (parsed(betza), glyph)).collect()
        });
        let (lasting, _) = split_first_moves(piece);
        BY_MOVES.iter().find(|(moves, _)| *moves == lasting).map(|&(_, glyph)| glyph)
    }
}

impl fmt::Display for Chessman {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Disc => f.write_str("disc"),
            Self::Wedge => f.write_str("wedge"),
            Self::Single(man, turn) => write!(f, "{man}{}", TURNS[turn as usize].1),
            Self::Compound(back, front) => write!(f, "{back}+{front}"),
        }
    }
}

impl FromStr for Glyph {
    type Err = GlyphError;

    fn from_str(text: &str) -> Result<Self, GlyphError> {
        let singles = Chessman::ALL
            .into_iter()
            .cartesian_product(TURNS)
            .map(|(man, (turn, _))| Self::Single(man, turn));
        let compounds = Chessman::ALL
            .into_iter()
            .cartesian_product(Chessman::ALL)
            .map(|(back, front)| Self::Compound(back, front));
        let bare = |text: &str| text.to_lowercase().split_whitespace().join("");
        let (mut all, wanted) =
            (singles.chain(compounds).chain([Self::Disc, Self::Wedge]), bare(text));
        all.find(|glyph| bare(&glyph.to_string()) == wanted)
            .ok_or_else(|| GlyphError(text.to_owned()))
    }
}

impl super::Definition {
    /// A glyph for each of the army. No two types get the same one, unless their author says so.
    pub(super) fn glyphs(&self) -> Vec<Glyph> {
        let mut by_type = Vec::<(geometry::Symbol, Glyph)>::new();
        let royal =
            self.army.iter().find(|(symbol, _)| Some(symbol.letter()) == self.game_rules.king);
        for (symbol, kind) in &self.army {
            let own = kind.letter.map_or(*symbol, Into::into);
            let is_free = |glyph: &Glyph| {
                let chosen = self.army.iter().filter_map(|(_, kind)| kind.glyph);
                let earlier =
                    by_type.iter().filter(|&&(other, _)| other != own).map(|&(_, glyph)| glyph);
                !chosen.chain(earlier).contains(glyph)
            };
            let customary = match Glyph::fitting(kind.on_squares.as_ref().unwrap_or(&kind.piece)) {
                _ if royal.is_some_and(|&(royal, _)| royal == own) => Some(Glyph::KING),
                Some(Glyph::KING) if royal.is_some() => Some(Glyph::Single(King, Turn::Down)),
                other => other,
            };
            let glyph = kind.glyph.unwrap_or_else(|| match self.style {
                Style::Chess => customary.filter(is_free).unwrap_or(Glyph::Disc),
                Style::Xiangqi => Glyph::Disc,
                Style::Shogi => Glyph::Wedge,
            });
            by_type.push((own, glyph));
        }
        by_type.into_iter().map(|(_, glyph)| glyph).collect()
    }
}
