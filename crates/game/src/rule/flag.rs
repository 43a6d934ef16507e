//! The race to a region.

use geometry::Side;

use super::check;
use crate::compiled::Compiled;
use crate::outcome::{Outcome, Termination};
use crate::position::{Position, Region};

/// The race may need to ask whether the mover's king has a legal move into its region.
#[inline]
pub(crate) fn outcome(
    rules: &Compiled,
    position: &mut Position,
    king_can_get_home: impl FnOnce(&mut Position) -> bool,
) -> Option<Outcome> {
    let (flag, mover) = (&rules.game.flag, position.state.mover);
    let is_home = |side| {
        let region = rules.army(side).flag_region.as_ref();
        region.is_some_and(|region| has_arrived(rules, position, side, region))
    };
    let races_with_king = |side: Side| Some(flag.pieces[side as usize]) == rules.game.king;
    let ended = |winner| Some(Outcome { winner, termination: Termination::Flag });
    let is_waiter_home = is_home(!mover);
    if (flag.allows_reply || flag.must_be_safe) && is_home(mover) {
        let can_tie = !flag.allows_reply || mover == Side::White && races_with_king(Side::Black);
        return ended(if is_waiter_home && can_tie { None } else { Some(mover) });
    }
    if !is_waiter_home {
        return None;
    }
    let awaits_reply = if !flag.allows_reply {
        false
    } else if races_with_king(mover) {
        mover == Side::Black
            && check::check_on(rules, &position.board, mover).is_none()
            && king_can_get_home(position)
    } else {
        !flag.must_be_safe
    };
    if awaits_reply { None } else { ended(Some(!mover)) }
}

fn has_arrived(
    rules: &Compiled,
    Position { board, state }: &Position,
    side: Side,
    region: &Region,
) -> bool {
    let flag = &rules.game.flag;
    let home = || {
        board.squares_with(&rules.army(side).flag_bearers).filter(|&index| region.contains(index))
    };
    let (count, needed) = (home().count(), flag.count as usize);
    if count < needed {
        let is_full = || board.empty_squares_in(region).all(|index| rules.holes.contains(index));
        return flag.wins_when_blocked && count > 0 && is_full();
    }
    // With one to spare, or once the reply has been made, an attack no longer matters.
    let may_be_taken =
        flag.must_be_safe && count == needed && !(flag.allows_reply && side == state.mover);
    !may_be_taken || home().all(|index| rules.source.attacker_of(board, index, !side).is_none())
}
