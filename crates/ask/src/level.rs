//! The player as an opponent for a person.

use std::ops::ControlFlow;

use game::{Game, Move};
use player::{Limits, Player, Score};
use rules::Pawns;

/// How many times slower a node is, where the rules have no tables.
const WITHOUT_TABLES: u64 = 300;

/// How well the player plays against a person. A weaker one thinks less, and settles for worse moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// It looks at 100 positions, and may give away two pawns.
    Beginner,
    /// It looks at 2,000, and may give away half a pawn.
    Casual,
    /// It looks at 40,000, and varies only between moves that are about as good.
    Club,
    /// It looks at 600,000, and plays its best.
    Strong,
}

impl Level {
    /// A move, or `None` once the game is over. `dice` chooses among the moves that are good enough.
    ///
    /// ```
    /// let game = game::Game::from_fen(&rules::variant("chess")?, "k7/8/1K6/8/8/8/8/7R w")?;
    /// assert_eq!(ask::Level::Club.choose(&game, 7).unwrap().uci(), "h1h8");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn choose(self, game: &Game, dice: usize) -> Option<Move> {
        let (nodes, margin) = match self {
            Self::Beginner => (100, Some(2.0)),
            Self::Casual => (2_000, Some(0.5)),
            Self::Club => (40_000, Some(0.1)),
            Self::Strong => (600_000, None),
        };
        let nodes = if game.rules().has_tables() { nodes } else { nodes / WITHOUT_TABLES + 1 };
        let (mut player, limits) = (Player::new(game.rules()), Limits::nodes(nodes));
        // Among moves that all win, chance might never come to the mate.
        let best = player.choose(game, &limits);
        let (Some(margin), Score::Pawns(_)) = (margin, best.score) else { return best.best_move() };
        let good = player.good_moves(game, &limits, Pawns(margin), |_| ControlFlow::Continue(()));
        good.get(dice.checked_rem(good.len())?).copied()
    }
}
