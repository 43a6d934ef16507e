//! Looks for a forced win by either side, the shortest first.

use std::cell::Cell;
use std::ops::ControlFlow;

use game::{Game, Move, PackedMove};
use geometry::Side;

use super::prover::{NODES_PER_EVENT, Prover, Stopped};

/// Only a tiny game is searched so deep before the nodes run out.
const MOST_MOVES: u8 = 50;

/// What has been proved of a position, for both sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuickWin {
    /// A side wins against any defence.
    Found {
        /// Who wins.
        side: Side,
        /// The quickest win against the longest defence, from the position to the game's end.
        line: Vec<Move>,
    },
    /// Neither side can force a win within so many moves of its own.
    NoneWithin(u8),
}

/// Looks ever deeper for a forced win, for about so many nodes or until `watch` stops it. Rules that have no
/// [tables](game::Rules::has_tables) get far fewer nodes, which take about as long.
pub fn quick_win(game: &Game, most_nodes: u64, watch: impl Fn() -> ControlFlow<()>) -> QuickWin {
    let events_left = Cell::new(most_nodes / NODES_PER_EVENT);
    let mut watches = [|_| match events_left.get().checked_sub(1) {
        Some(left) => {
            events_left.set(left);
            watch()
        }
        None => ControlFlow::Break(()),
    }; 2];
    let ([first, second], mover) = (&mut watches, game.side_to_move());
    let mut provers = [Prover::new(game, mover, first), Prover::new(game, !mover, second)];
    for moves in 0..=MOST_MOVES {
        for (side, prover) in [mover, !mover].into_iter().zip(&mut provers) {
            let line = prover.wins_within(moves).and_then(|wins| {
                if !wins {
                    return Ok(None);
                }
                // A win that is proved is worth the nodes that its line takes.
                events_left.set(u64::MAX);
                prover.longest_line(moves).map(Some)
            });
            match line {
                Ok(Some(line)) => return QuickWin::Found { side, line },
                Ok(None) => {}
                Err(Stopped) => return QuickWin::NoneWithin(moves.saturating_sub(1)),
            }
        }
    }
    QuickWin::NoneWithin(MOST_MOVES)
}

impl Prover<'_> {
    fn wins_within(&mut self, moves: u8) -> Result<bool, Stopped> {
        if self.is_winners_turn() { self.is_forced(moves) } else { self.is_defenceless(moves) }
    }

    /// Plays out a win that takes just so many moves.
    fn longest_line(&mut self, mut moves: u8) -> Result<Vec<Move>, Stopped> {
        let mut line = Vec::new();
        while let Some(one) = self.best_move(moves)? {
            moves -= u8::from(self.is_winners_turn());
            line.push(self.node.unpack(one));
            self.node.make(one);
        }
        Ok(line)
    }

    /// The winner's move that wins in time, or the defender's that leaves no quicker win; `None` at the end.
    fn best_move(&mut self, moves: u8) -> Result<Option<PackedMove>, Stopped> {
        for one in self.legal_moves() {
            let is_best = if self.is_winners_turn() {
                self.works(one, moves)?
            } else {
                moves == 0 || self.refutes(one, moves - 1)?
            };
            if is_best {
                return Ok(Some(one));
            }
        }
        Ok(None)
    }
}
