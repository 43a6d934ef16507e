use std::fmt;

/// What is wrong at one place in Betza notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The text ends before a term's atom.
    #[error("expected an atom: one of W F D N A H C L Z J G K R B Q, or (m,n)")]
    MissingAtom,
    /// A character of another dialect, or one that has no meaning where it stands.
    #[error("{0:?} is not supported here: {cause}", cause = cause_of(*.0))]
    Unsupported(char),
    /// A character that has no place here.
    #[error("unexpected {0:?}: expected a modifier, or an atom such as W, N, R or (1,4)")]
    Unexpected(char),
    /// A faulty `(m,n)`.
    #[error("expected (m,n) with two whole numbers, such as (1,4)")]
    MalformedLeap,
    /// A number has a leading zero.
    #[error("a number may not have a leading zero")]
    LeadingZero,
    /// A number is too large to hold.
    #[error("the number is too large")]
    HugeNumber,
    /// `e` without `m` or `c`.
    #[error("'e' (en passant) needs the game's history, and is not supported without m or c")]
    EnPassantAlone,
    /// `n` with `p` or `g`, on a leap that has legs.
    #[error("a lame hopper is not supported: expected either n, or p or g")]
    LameHopper,
    /// `h` in no pair.
    #[error("'h' needs a partner: expected fh, bh, lh, rh, hl or hr")]
    LoneHalf,
    /// `hl` or `hr` on a straight or diagonal atom.
    #[error("hl and hr need an oblique atom, such as N")]
    NotOblique,
    /// A pair of directions on `K` or `Q`.
    #[error("a pair of directions is ambiguous on K and Q: write the W and F parts apart")]
    PairOnCompound,
    /// The atom `O`.
    #[error("'O' is castling, which is out of scope: leave that term out")]
    Castling,
    /// `@`.
    #[error("'@' is a drop, and drops are out of scope: leave that term out")]
    Drop,
    /// Howe's `[cl]`.
    #[error(
        "[cl] is another dialect's capture by a leap: write [cQ-mK] for the locust's, or cafmF for a checker's"
    )]
    CaptureOnTheWay,
    /// Betza's `t[XY]`.
    #[error(
        "t[{first}{second}] does not say whether the piece may stop between: \
         write [{first}?{second}] if it may, or [{first}-{second}] if it may not"
    )]
    #[non_exhaustive]
    UnmarkedTurn {
        /// The first atom, or `X`.
        first: char,
        /// The second atom, or `Y`.
        second: char,
    },
    /// Modifiers in parentheses.
    #[error("repeats in parentheses are not supported: write each length as a term, as in RpafR")]
    Repeat,
    /// A modifier that only a term of one leg may have.
    #[error("{0:?} is not supported in a move of several legs: {hint}", hint = hint_for_legs(*.0))]
    NeedsOneLeg(char),
    /// A range or a doubled atom after `a`.
    #[error(
        "programs differ on a range in a term with 'a': give each leg its own in brackets, as in [R2-B3]"
    )]
    RangeOnLegs,
    /// `p` and `y` on one leg.
    #[error(
        "programs differ on 'p' with 'y': write mg to stop anywhere, or y to stop on an empty square"
    )]
    PivotUnclear,
    /// A direction that a later leg cannot take.
    #[error("a later leg turns by f, fr, r, br, b, bl, l, fl, fs, s, bs or v")]
    BadTurn,
    /// A part in brackets has no step in the direction asked for.
    #[error(
        "this part has no step in that direction: only a straight or diagonal part is steered, from the step before it"
    )]
    NoSuchStep,
    /// Faulty brackets.
    #[error(
        "expected two parts or more, as in [F-R] or [F?R], with only m, c, i, v or s before them"
    )]
    MalformedBrackets,
    /// The rays are faulty, or past a limit.
    #[error(transparent)]
    Ray(#[from] geometry::Error),
    /// Howe's `[cw]`.
    #[error("[cw] is another dialect's capture by withdrawal: write cabyafmK for the withdrawer's")]
    Withdrawal,
    /// A turn or a curve, on hexagons.
    #[error(
        "turns and curves go round a ring of eight steps, which hexagons lack: there a later leg goes straight on (f) or back (b)"
    )]
    NeedsSquares,
}

fn cause_of(letter: char) -> &'static str {
    match letter {
        'o' => "it wraps one leg; wrap the files of the whole board instead",
        't' => "a hurdle may be of either side, and cannot be limited to friends",
        'd' => "capturing a friend is out of scope",
        'u' => "putting a captured piece down is out of scope",
        'x' => "moving another piece, or borrowing its moves, is out of scope",
        'y' => "it changes the range of the legs after it, so it needs an 'a' to follow",
        'j' => "it skips the first square of a plain R, B or Q, just once",
        'z' | 'q' => "a term has one curve, with no range or a range of 2 or more",
        'a' => "brackets join their parts with - or ?",
        _ => "it belongs to another dialect",
    }
}

fn hint_for_legs(letter: char) -> &'static str {
    match letter {
        'i' => {
            "before the first leg it is a first move, and after a leg that must capture it repeats the length, as in caibR"
        }
        'n' => "spell the leap in steps, as afsW does for nN",
        'j' => "spell the skip as a leg, as mgafW does for jR",
        'z' | 'q' => "spell each turn with l or r",
        'e' => "en passant needs the game's history",
        _ => {
            "the square between two parts must be empty, or have a victim; write the move with 'a' instead"
        }
    }
}

/// Faulty Betza notation. It prints with a caret under the character at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct BetzaError {
    pub(super) text: String,
    pub(super) index: usize,
    pub(super) fault: Fault,
}

impl BetzaError {
    /// Where the fault is, in characters from 1.
    #[must_use]
    pub fn position(&self) -> usize {
        self.index + 1
    }

    /// What is wrong there.
    #[must_use]
    pub fn fault(&self) -> Fault {
        self.fault
    }
}

/// Spellings from Chess with Different Armies that programs read in different ways.
const BETZAS_OWN: [(&str, &str); 2] = [
    ("fhNrlbK", "the charging knight: give that name, or write fhNsWbWbF"),
    ("frlRrlbK", "the charging rook: give that name, or write fsRbWbF"),
];

impl fmt::Display for BetzaError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const CONTEXT: usize = 40;
        let indent = self.index.min(CONTEXT);
        let shown = self.text.chars().skip(self.index - indent).take(2 * CONTEXT);
        let shown: String = shown.map(|c| if c.is_control() { ' ' } else { c }).collect();
        writeln!(f, "the Betza notation fails at character {}: {}", self.position(), self.fault)?;
        write!(f, "  {shown}\n  {:indent$}^", "")?;
        let meant = BETZAS_OWN.iter().find(|(spelling, _)| *spelling == self.text.trim());
        meant.map_or(Ok(()), |(_, piece)| write!(f, "\nBetza wrote this for {piece}"))
    }
}

/// A piece that Betza notation cannot express.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Inexpressible {
    /// The piece has no rays.
    #[error("Betza notation cannot express a piece with no rays")]
    NoRays,
    /// A ray has no spelling, such as a curve to one hand only.
    #[error("Betza notation cannot express the ray {0:?}")]
    Ray(geometry::Ray),
}
