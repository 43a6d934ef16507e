//! How a game ends. The first of these that applies decides.

use std::fmt;

use geometry::Side;
use rules::{Tiebreak, Value};

use super::passing::Passes;
use crate::moves::Action;
use crate::node::Node;

/// How a game ended. It prints as `1-0`, `0-1` or `1/2-1/2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Why it ended.
    pub termination: Termination,
}

/// Why a game ended. It prints as words that can follow "by".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Termination {
    /// A side has too few pieces of some type.
    Extinction,
    /// A side has reached its region.
    Flag,
    /// A side has given its last check.
    Checks,
    /// Both sides have passed.
    Passes,
    /// A side has passed while the kings faced each other.
    Bikjang,
    /// The side to move is in check, and has no legal move.
    Checkmate,
    /// It has none, and is not in check.
    Stalemate,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.winner {
            Some(Side::White) => "1-0",
            Some(Side::Black) => "0-1",
            None => "1/2-1/2",
        })
    }
}

impl fmt::Display for Termination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Extinction => "extinction",
            Self::Flag => "reaching the goal",
            Self::Checks => "the count of checks",
            Self::Passes => "two passes",
            Self::Bikjang => "bikjang",
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
        })
    }
}

/// The winner, if a side gets a value.
fn winner(side: Side, value: Value) -> Option<Side> {
    match value {
        Value::Win => Some(side),
        Value::Loss => Some(!side),
        Value::Draw => None,
    }
}

impl Node<'_> {
    /// The endings that do not depend on whether there is a move.
    #[inline]
    pub(crate) fn outcome_before_moving(&mut self) -> Option<Outcome> {
        self.extinction()
            .or_else(|| self.flag())
            .or_else(|| self.last_check())
            .or_else(|| self.passing_out())
    }

    pub(crate) fn has_move(&mut self) -> bool {
        let mut list = Vec::new();
        self.add_moves_if_playing_on(&mut list);
        !list.is_empty()
    }

    /// The outcome of a position that has no legal move.
    pub(crate) fn outcome(&mut self) -> Outcome {
        let (endings, mover) = (&self.rules.game.endings, self.state.mover);
        self.outcome_before_moving().unwrap_or_else(|| {
            if self.check_on(mover).is_some() {
                return Outcome {
                    winner: winner(mover, endings.checkmate),
                    termination: Termination::Checkmate,
                };
            }
            let stalemated = if endings.stalemate_goes_by_count {
                self.ahead_by(&Tiebreak::PieceCount).map(|side| !side)
            } else {
                Some(mover)
            };
            let winner = stalemated.and_then(|side| winner(side, endings.stalemate));
            Outcome {
                winner: winner.or_else(|| self.tiebreak()),
                termination: Termination::Stalemate,
            }
        })
    }

    #[inline]
    fn extinction(&self) -> Option<Outcome> {
        let (rules, mover) = (self.rules, self.state.mover);
        let extinction = &rules.game.extinction;
        // Pseudo-royal pieces are mated and never taken, unless a blast removes them.
        let value = extinction
            .value
            .filter(|_| !extinction.is_pseudo_royal || rules.game.blast_on_capture)?;
        let total = |alike: &[_]| self.board.count(alike) + self.board.in_pocket(alike);
        let is_extinct = |&side: &Side| {
            let needed = extinction
                .opponent_count
                .saturating_add((extinction.allows_reply && side == mover).into());
            let mut types = rules.army(side).endangered.iter().zip(&rules.army(!side).endangered);
            types.any(|(own, enemy)| total(own) <= extinction.count && total(enemy) >= needed)
        };
        let side = [!mover, mover].into_iter().find(is_extinct)?;
        Some(Outcome { winner: winner(side, value), termination: Termination::Extinction })
    }

    #[inline]
    fn is_home(&self, side: Side) -> bool {
        let army = self.rules.army(side);
        army.flag_region.as_ref().is_some_and(|region| {
            let home =
                self.board.squares_with(&army.flag_bearers).filter(|&index| region.contains(index));
            home.count() >= self.rules.game.flag.count as usize
        })
    }

    #[inline]
    fn flag(&mut self) -> Option<Outcome> {
        let (game, mover) = (&self.rules.game, self.state.mover);
        let races_with_king = |side: Side| Some(game.flag.pieces[side as usize]) == game.king;
        let is_waiter_home = self.is_home(!mover);
        let winner = if !game.flag.allows_reply {
            Some(is_waiter_home.then_some(!mover)?)
        } else if self.is_home(mover) {
            let is_tie = is_waiter_home && mover == Side::White && races_with_king(Side::Black);
            (!is_tie).then_some(mover)
        } else {
            let has_won = is_waiter_home
                && races_with_king(mover)
                && !(mover == Side::Black && self.king_can_get_home());
            Some(has_won.then_some(!mover)?)
        };
        Some(Outcome { winner, termination: Termination::Flag })
    }

    fn king_can_get_home(&mut self) -> bool {
        let (mover, mut list) = (self.state.mover, Vec::new());
        self.add_moves_if_playing_on(&mut list);
        let region = self.rules.army(mover).flag_region.as_ref();
        self.check_on(mover).is_none()
            && list.iter().filter(|one| one.action == Action::Plain).any(|one| {
                self.piece_at(one.from).is_some_and(|piece| piece.is_king)
                    && region.is_some_and(|region| region.contains(one.to))
            })
    }

    #[inline]
    fn last_check(&self) -> Option<Outcome> {
        let waiter = !self.state.mover;
        (self.rules.game.endings.counts_checks && self.state.checks[waiter as usize] == 0)
            .then_some(Outcome { winner: Some(waiter), termination: Termination::Checks })
    }

    #[inline]
    fn passing_out(&self) -> Option<Outcome> {
        let termination = match self.state.passes {
            Passes::None | Passes::One => return None,
            Passes::Two => Termination::Passes,
            Passes::WithKingsFacing => Termination::Bikjang,
        };
        Some(Outcome { winner: self.tiebreak(), termination })
    }

    fn tiebreak(&self) -> Option<Side> {
        self.ahead_by(self.rules.game.endings.tiebreak.as_ref()?)
    }

    fn ahead_by(&self, tiebreak: &Tiebreak) -> Option<Side> {
        let kinds =
            |side| self.board.squares_of(side).filter_map(|index| Some(self.piece_at(index)?.kind));
        tiebreak.winner(Side::BOTH.map(kinds))
    }
}
