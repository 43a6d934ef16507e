use std::fmt;

/// What is wrong at one place in Betza notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The text ends before a term's atom.
    #[error("expected an atom: one of W F D N A H C L Z J G K R B Q, or (m,n)")]
    MissingAtom,
    /// A character of the notation that lies outside the ray model.
    #[error("{0:?} is not supported: further legs, bent paths and other dialects are not rays")]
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
    /// The rays are faulty, or past a limit.
    #[error(transparent)]
    Ray(#[from] geometry::Error),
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

impl fmt::Display for BetzaError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const CONTEXT: usize = 40;
        let indent = self.index.min(CONTEXT);
        let shown = self.text.chars().skip(self.index - indent).take(2 * CONTEXT);
        let shown: String = shown.map(|c| if c.is_control() { ' ' } else { c }).collect();
        writeln!(f, "the Betza notation fails at character {}: {}", self.position(), self.fault)?;
        write!(f, "  {shown}\n  {:indent$}^", "")
    }
}

/// A piece that Betza notation cannot express.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Inexpressible {
    /// The piece has no rays.
    #[error("Betza notation cannot express a piece with no rays")]
    NoRays,
    /// A ray is of a kind that has no letter.
    #[error("Betza notation cannot express the ray {0:?}")]
    Ray(geometry::Ray),
}
