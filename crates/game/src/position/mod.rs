//! A position of a game, as data. It knows no rule.

mod board;
mod key;
mod packed;
mod region;

use geometry::Side;

pub(crate) use self::board::{Board, Cell, Checkpoint, Flag, PieceId, write_in};
use self::key::mixed;
pub(crate) use self::key::{Feature, key_of};
pub use self::packed::PackedMove;
pub(crate) use self::packed::{Action, Gate, MOST_WALL_SQUARES};
pub(crate) use self::region::{Region, index_of, square_at, words_for};
pub(crate) use crate::set::Index;

#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub(crate) board: Board,
    pub(crate) state: State,
}

/// All of a position that is not on its board or in its pockets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) mover: Side,
    pub(crate) rights: [Rights; 2],
    /// The piece that may be captured en passant, on the squares that have [`Flag::Passed`].
    pub(crate) passer: Option<Index>,
    /// Where a piece that is no lion has just taken one, if that forbids a counter-strike.
    pub(crate) lion_taken_on: Option<Index>,
    /// How many checks each side must still give.
    pub(crate) checks: [u32; 2],
    pub(crate) passes: Passes,
    /// Whether the last move was a castling that wins. No FEN shows it.
    pub(crate) has_castled_to_win: bool,
    /// By side, whether the checks that it has given with its last moves include a shak. No FEN shows it.
    pub(crate) shaks: [bool; 2],
    pub(crate) clock: u32,
    pub(crate) number: u32,
}

/// The king and the rooks that a side may still castle with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rights {
    /// There is a king exactly if there is a rook.
    pub(crate) king: Option<Index>,
    /// On the kingside, and on the queenside.
    pub(crate) rooks: [Option<Index>; 2],
}

/// What a position remembers of the last moves. No FEN shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Passes {
    #[default]
    None,
    One,
    /// These two end the game.
    Two,
    WithKingsFacing,
}

/// What takes a move back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Undo {
    pub(crate) checkpoint: Checkpoint,
    pub(crate) state: State,
}

impl Position {
    #[inline]
    pub(crate) fn undo_point(&self) -> Undo {
        Undo { checkpoint: self.board.checkpoint(), state: self.state }
    }

    #[inline]
    pub(crate) fn unmake(&mut self, undo: Undo) {
        self.board.go_back_to(undo.checkpoint);
        self.state = undo.state;
    }

    /// A copy to try moves in, which cannot take back those that led here.
    pub(crate) fn without_past(&self) -> Self {
        Self { board: self.board.without_log(), state: self.state }
    }

    /// The piece that makes a move.
    #[inline]
    pub(crate) fn mover_of(&self, one: PackedMove) -> PieceId {
        match one.action {
            Action::Drop(piece) => piece,
            _ => self.board.cell(one.from).piece().expect("a move starts on a piece"),
        }
    }

    #[inline]
    pub(crate) fn is_capture(&self, one: PackedMove) -> bool {
        self.victim_of(one).is_some() || one.captures_on_the_way()
    }

    /// The square of the piece that a move captures, other than on the way.
    #[inline]
    pub(crate) fn victim_of(&self, one: PackedMove) -> Option<Index> {
        match one.action {
            Action::Plain
            | Action::PawnPromotion(_)
            | Action::PiecePromotion(_)
            | Action::Demotion(_) => {
                if self.board.is_empty(one.to) || one.to == one.from {
                    None
                } else {
                    Some(one.to)
                }
            }
            Action::EnPassant => self.state.passer,
            Action::SittuyinPromotion(_)
            | Action::Castling(_)
            | Action::Drop(_)
            | Action::Pass
            | Action::Null => None,
        }
    }

    /// The Zobrist key of all but the clock, the move's number, en passant and the shaks.
    #[inline]
    pub(crate) fn key(&self) -> u64 {
        let State { mover, rights, checks, passes, has_castled_to_win, lion_taken_on, .. } =
            self.state;
        let rights = rights.map(|Rights { king, rooks }| {
            let squares = [king, rooks[0], rooks[1]];
            squares
                .iter()
                .fold(0, |all, square| all << 17 | square.map_or(0, |index| u64::from(index) + 1))
        });
        let counts = u64::from(checks[0]) << 32 | u64::from(checks[1]);
        let turn = u64::from(has_castled_to_win) << 3 | (passes as u64) << 1 | mover as u64;
        let counts = counts ^ lion_taken_on.map_or(0, |square| mixed(u64::from(square) + 1));
        self.board.key() ^ mixed(mixed(mixed(rights[0] | turn << 56) ^ rights[1]) ^ counts)
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state && self.board.has_same_contents(&other.board)
    }
}
