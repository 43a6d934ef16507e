use std::fmt;

use crate::board::Shape;
use crate::error::Error;

/// Text that is not a FEN.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// A character does not belong where it stands.
    #[error("unexpected {found:?} at character {position} of the FEN: expected {expected}")]
    #[non_exhaustive]
    Unexpected {
        /// What was found, cut short if long.
        found: String,
        /// Where it begins, in characters from 1.
        position: usize,
        /// What could stand there.
        expected: &'static str,
    },
    /// A rank's width differs from that of the others.
    #[error("rank {rank} of the FEN has {width} squares: expected {expected}, as in rank {model}")]
    #[non_exhaustive]
    UnequalRanks {
        /// The rank, from 1 at the bottom.
        rank: usize,
        /// Its width.
        width: u64,
        /// The commonest width.
        expected: u64,
        /// A rank that has the commonest width.
        model: usize,
    },
    /// The board is empty, or past a limit.
    #[error("in the FEN, {0}")]
    Limit(Error),
    /// The FEN is followed by `moves` and a list.
    #[error(
        "the FEN is followed by moves, and move lists are not played here: give the position after them, which `rayboard play` prints"
    )]
    MoveList,
    /// The text is a URL with no FEN in it.
    #[error("the URL has no FEN: expected one after fen=, /analysis/ or /editor/")]
    UrlWithoutFen,
    /// It lists a board with absent cells by its files.
    #[error(
        "the FEN seems to go by files, which some programs write upwards and some downwards: expected its ranks, from the top"
    )]
    ByFiles,
    /// Its ranks are neither whole nor the cells that exist.
    #[error(
        "the FEN's ranks have {found} cells: expected the board's {expected}, or whole ranks with '-' for each absent cell"
    )]
    #[non_exhaustive]
    OtherOutline {
        /// The length of each, from the top.
        found: String,
        /// The same for the board.
        expected: String,
    },
}

/// Why a FEN may not mean what it was read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FenNote {
    /// It has one rank, as any word does.
    OneRank(Shape),
    /// Eight letters after an 8 x 8 board were read as a rank.
    MaybePocket,
    /// The letters after a last `/` were read as a pocket.
    Pocket,
    /// Only its fields tell that it is an SFEN, and its board is not shogi's.
    Sfen,
}

impl fmt::Display for FenNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OneRank(shape) => write!(f, "the FEN has one rank, so the board is {shape}"),
            Self::MaybePocket => f.write_str(
                "the FEN is read as an 8x9 board, but its last rank may be a pocket: \
                 write a pocket in brackets, as in .../R3K3[PPPNppbq]",
            ),
            Self::Sfen => f.write_str(
                "the position is read as an SFEN, where b means that the capitals move: \
                 a FEN has more fields, as in w - - 0 1",
            ),
            Self::Pocket => {
                f.write_str("the letters after the FEN's last '/' are read as a pocket")
            }
        }
    }
}
