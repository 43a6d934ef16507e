//! Passing, as in janggi.

use rules::Facing;

use crate::board::Index;
use crate::moves::{Action, PackedMove};
use crate::node::Node;

/// What a position remembers of the last moves. No FEN shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Passes {
    #[default]
    None,
    One,
    /// These two end the game.
    Two,
    WithKingsFacing,
}

impl Node<'_> {
    #[inline]
    pub(crate) fn pass(&self) -> Option<PackedMove> {
        let square =
            self.rules.game.passing[self.state.mover as usize].then(|| self.passing_square())??;
        Some(PackedMove::new(square, square, Action::Pass))
    }

    /// The square that a pass is written with; `None` if the side has no piece.
    pub(crate) fn passing_square(&self) -> Option<Index> {
        self.kings(self.state.mover).chain(self.board.squares_of(self.state.mover)).next()
    }

    #[inline]
    pub(crate) fn passes_after(&self, one: PackedMove) -> Passes {
        match self.state.passes {
            _ if one.action != Action::Pass => Passes::None,
            _ if self.rules.game.legality.facing == Facing::Bikjang && self.kings_face() => {
                Passes::WithKingsFacing
            }
            Passes::None => Passes::One,
            Passes::One | Passes::Two | Passes::WithKingsFacing => Passes::Two,
        }
    }
}
