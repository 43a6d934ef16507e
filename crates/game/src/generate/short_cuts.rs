//! What each rule allows in place of making every move and looking.

use crate::compiled::{Compiled, Rule};
use crate::plain::match_source;
use crate::position::Position;
use crate::rule::{check, facing, gating, lions, opposite_bishops};

#[derive(Clone, Copy)]
pub(super) struct ShortCuts {
    /// A move on the board, or a drop that gives no check, is legal if it leaves the one king unattacked.
    pub(super) judges_by_attacks: bool,
    /// So is a drop that gives check, of these pieces.
    pub(super) checking_drops: Droppers,
    /// Legal moves need not be listed to be counted.
    pub(super) counts: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Droppers {
    None,
    ThoseThatMayMate,
    All,
}

impl ShortCuts {
    const NONE: Self =
        Self { judges_by_attacks: false, checking_drops: Droppers::None, counts: false };
    const ALL: Self = Self { judges_by_attacks: true, checking_drops: Droppers::All, counts: true };

    /// Those that every rule in force allows in a position.
    #[inline]
    pub(super) fn allowed(rules: &Compiled, position: &Position) -> Self {
        let each = rules.in_force.iter().map(|&rule| Self::allowed_by(rule, rules, position));
        each.fold(Self::ALL, |a, b| Self {
            judges_by_attacks: a.judges_by_attacks && b.judges_by_attacks,
            checking_drops: a.checking_drops.min(b.checking_drops),
            counts: a.counts && b.counts,
        })
    }

    #[inline]
    #[expect(clippy::match_same_arms, reason = "each rule has its own reason")]
    fn allowed_by(rule: Rule, rules: &Compiled, position: &Position) -> Self {
        let Position { board, state } = position;
        match rule {
            Rule::Check if check::keeps_one_king(rules, board, state.mover) => Self::ALL,
            // There may be several royal pieces, and a move may change which they are.
            Rule::Check | Rule::PseudoRoyalty => Self::NONE,
            // A capture empties more squares than its start.
            Rule::Blast => Self::NONE,
            // A king's capture turns it into a wall.
            Rule::Petrifying => Self::NONE,
            // The forms with walls are made from a list, and judged there.
            Rule::Walling => Self::NONE,
            Rule::MutualImmunity => Self::NONE,
            Rule::Makpong if check::is_king_attacked(rules, board, state.mover) => Self::NONE,
            Rule::OppositeBishops if opposite_bishops::applies(rules, position) => Self::NONE,
            Rule::Makpong | Rule::OppositeBishops => Self::ALL,
            // Their moves are added apart, and each is made and looked at.
            Rule::Sittuyin | Rule::FirstMoves | Rule::Cambodian => Self::ALL,
            Rule::CapturesOnTheWay if has_double_attackers(rules, position) => Self::NONE,
            Rule::ProtectedLion | Rule::CounterStrike if lions::may_forbid(rules, position) => {
                Self::NONE
            }
            Rule::CapturesOnTheWay | Rule::ProtectedLion | Rule::CounterStrike => Self::ALL,
            // The tables treat the other king as a rook.
            Rule::FlyingGeneral => Self::ALL,
            Rule::Bikjang if facing::kings_face(rules, board) => Self::NONE,
            Rule::Bikjang => Self::ALL,
            // The attacks on the other king are not worked out.
            Rule::NoChecks => Self::NONE,
            Rule::NoDropChecks => Self { checking_drops: Droppers::None, ..Self::ALL },
            Rule::NoDropMates => Self { checking_drops: Droppers::ThoseThatMayMate, ..Self::ALL },
            // The captures are asked for first, and apart.
            Rule::MustCapture => Self::ALL,
            // The forms with gating are made from the list.
            Rule::Gating => {
                Self { counts: gating::gates(board, state.mover).next().is_none(), ..Self::ALL }
            }
        }
    }
}

/// Whether a king might be attacked in a way that pins and checks by drops do not tell.
#[inline(never)]
fn has_double_attackers(rules: &Compiled, Position { board, .. }: &Position) -> bool {
    let is_there = |pieces: &Vec<_>| board.count(pieces) + board.in_pocket(pieces) > 0;
    rules.game.king.is_some()
        && match_source!(&rules.source, tables => tables.double_attackers.iter().any(is_there), _ => true)
}
