//! Lists the legal moves, and tells how a game has ended.
//!
//! The plain way is to make each move that a piece has, and look at the position after it. Where there are
//! tables, and each rule in force allows it, most moves are judged from the attacks on the king instead.

mod by_attacks;
mod legality;
mod output;
mod short_cuts;
mod threats;
pub(crate) mod walled;

use self::output::Output;
pub use self::output::Selection;
use self::short_cuts::ShortCuts;
use crate::compiled::Compiled;
use crate::make::after;
use crate::outcome::Outcome;
use crate::plain::match_source;
use crate::position::{Action, Feature, PackedMove, Position, key_of};
use crate::rule::{
    Fault, castling, check, drops, en_passant, ending, first_moves, gating, lions, must_drop,
    on_the_way, passing, promotion, sittuyin,
};

/// Adds the legal moves, of which there are none once the game has ended.
pub(crate) fn add_legal(
    rules: &Compiled,
    position: &mut Position,
    selection: Selection,
    list: &mut Vec<PackedMove>,
) {
    if ending_before_moving(rules, position).is_none() {
        add_if_playing_on(rules, position, &mut Output::listing(list, selection));
    }
}

/// `list` is room to work in, and is left as it was.
#[inline]
pub(crate) fn count_legal(
    rules: &Compiled,
    position: &mut Position,
    list: &mut Vec<PackedMove>,
) -> u64 {
    if ending_before_moving(rules, position).is_some() {
        0
    } else {
        count_if_playing_on(rules, position, list)
    }
}

#[inline]
fn count_if_playing_on(
    rules: &Compiled,
    position: &mut Position,
    list: &mut Vec<PackedMove>,
) -> u64 {
    let mut output = Output::counting(list);
    add_if_playing_on(rules, position, &mut output);
    let count = output.len();
    output.clear();
    count
}

/// The endings that do not depend on whether there is a move.
#[inline]
pub(crate) fn ending_before_moving(rules: &Compiled, position: &mut Position) -> Option<Outcome> {
    if rules.has_sudden_endings {
        ending::before_moving(rules, position, |position| king_can_get_home(rules, position))
    } else {
        None
    }
}

/// The outcome of a position that has no legal move.
pub(crate) fn outcome_without_moves(rules: &Compiled, position: &mut Position) -> Outcome {
    ending_before_moving(rules, position).unwrap_or_else(|| ending::without_a_move(rules, position))
}

#[inline(never)]
fn king_can_get_home(rules: &Compiled, position: &mut Position) -> bool {
    let mut list = Vec::new();
    add_if_playing_on(rules, position, &mut Output::listing(&mut list, Selection::All));
    let region = rules.army(position.state.mover).flag_region.as_ref();
    list.iter().any(|&one| {
        one.action == Action::Plain
            && rules.piece(position.mover_of(one)).is_king
            && region.is_some_and(|region| region.contains(one.to))
    })
}

/// Adds the moves that would be legal if the game had not ended.
#[inline]
fn add_if_playing_on(rules: &Compiled, position: &mut Position, output: &mut Output<'_>) {
    if must_drop::applies(rules, position) || passing::is_last_resort(rules, position) {
        add_from_whole_list(rules, position, output);
    } else {
        add_heeding_captures(rules, position, output);
    }
}

/// For the rules that allow a move only if there is none of another kind.
#[inline(never)]
fn add_from_whole_list(rules: &Compiled, position: &mut Position, output: &mut Output<'_>) {
    let mut all = Vec::new();
    add_heeding_captures(rules, position, &mut Output::listing(&mut all, Selection::All));
    if must_drop::applies(rules, position) {
        must_drop::narrow(rules, position, &mut all);
    }
    if all.is_empty() && passing::is_last_resort(rules, position) {
        all.extend(passing::as_move(rules, position));
        keep_faultless(rules, position, &mut all, 0);
    }
    all.retain(|&one| output.selection.has(position.is_capture(one)));
    output.list.extend(all);
}

/// Adds the selected moves, or none but captures if there is one that must be made.
#[inline]
fn add_heeding_captures(rules: &Compiled, position: &mut Position, output: &mut Output<'_>) {
    if !rules.game.legality.must_capture {
        return add_selected(rules, position, output);
    }
    let wanted = std::mem::replace(&mut output.selection, Selection::Captures);
    add_selected(rules, position, output);
    if output.len() == 0 && wanted.has_quiet() {
        output.selection = Selection::Quiet;
        add_selected(rules, position, output);
    } else if !wanted.has_captures() {
        output.clear();
    }
}

/// Adds the selected moves that are legal, but for the rules that force some.
fn add_selected(rules: &Compiled, position: &mut Position, output: &mut Output<'_>) {
    if rules.game.walling.rule.is_some() {
        return walled::add_selected(rules, position, output);
    }
    let (short_cuts, first) = (ShortCuts::allowed(rules, position), output.list.len());
    output.may_count &= short_cuts.counts;
    // The moves from here on must be made and looked at.
    let first_unjudged = match_source!(&rules.source,
        tables => by_attacks::add_moves(rules, tables, position, short_cuts, output),
        _ => {
            add_pseudo_legal(rules, position, output.list);
            let selection = output.selection;
            retain_from(output.list, first, |one| selection.has(position.is_capture(one)));
            first
        }
    );
    if rules.forbids_only_lions_moves {
        keep_unless_lions_forbid(rules, position, output.list, first_unjudged);
    } else {
        keep_faultless(rules, position, output.list, first_unjudged);
    }
    if rules.game.drops.has_gating
        && gating::gates(&position.board, position.state.mover).next().is_some()
    {
        let first_gating = output.list.len();
        gating::add_pseudo_legal(rules, position, output.list, first);
        keep_faultless(rules, position, output.list, first_gating);
    }
}

/// Adds the moves that are legal unless the position after them is not.
pub(crate) fn add_pseudo_legal(rules: &Compiled, position: &Position, list: &mut Vec<PackedMove>) {
    let board = &position.board;
    for from in board.squares_of(position.state.mover) {
        let piece = rules.piece(board.piece_on(from));
        rules.source.for_each_target(board, from, &mut |to| {
            let plain = PackedMove::new(from, to, Action::Plain);
            promotion::for_each_form(rules, board, piece, plain, |one| list.push(one));
        });
    }
    drops::add_pseudo_legal(rules, position, list);
    en_passant::add_pseudo_legal(rules, position, list);
    list.extend(castling::pseudo_legal(rules, position));
    on_the_way::add_pseudo_legal(rules, position, list);
    add_rare_quiet_moves(rules, position, list);
}

/// Those among them that few games have.
fn add_rare_quiet_moves(rules: &Compiled, position: &Position, list: &mut Vec<PackedMove>) {
    list.extend(passing::pseudo_legal(rules, position));
    if rules.game.first_moves.are_played() {
        first_moves::add_pseudo_legal(rules, position, list);
    }
    if rules.game.promotion.is_sittuyin {
        sittuyin::add_pseudo_legal(rules, position, list);
    }
}

#[inline]
fn keep_faultless(
    rules: &Compiled,
    position: &mut Position,
    list: &mut Vec<PackedMove>,
    first: usize,
) {
    retain_from(list, first, |one| fault_in(rules, position, one).is_none());
}

/// The same, where no other rule forbids a move. Few then need to be made.
#[inline(never)]
fn keep_unless_lions_forbid(
    rules: &Compiled,
    position: &mut Position,
    list: &mut Vec<PackedMove>,
    first: usize,
) {
    let suspects = lions::suspect_ends(rules, position);
    retain_from(list, first, |one| {
        !suspects.contains(&one.to) || fault_in(rules, position, one).is_none()
    });
}

/// The rule that a pseudo-legal move breaks, but for those that force a move.
#[inline(never)]
pub(crate) fn fault_in(
    rules: &Compiled,
    position: &mut Position,
    one: PackedMove,
) -> Option<Fault> {
    legality::fault_in(rules, position, one, |position| {
        after(rules, position, one, |next| {
            check::is_king_attacked(rules, &next.board, next.state.mover)
                && ending_before_moving(rules, next).is_none()
                && count_if_playing_on(rules, next, &mut Vec::new()) == 0
        })
    })
}

/// A key that is the same for positions that repeat each other. Marks count only by the legal captures that they allow.
#[inline]
pub(crate) fn key(rules: &Compiled, position: &mut Position) -> u64 {
    let Some(passer) = position.state.passer else { return position.key() };
    let mut captures = Vec::new();
    en_passant::add_pseudo_legal(rules, position, &mut captures);
    if rules.game.walling.rule.is_some() {
        captures.retain(|&one| walled::has_legal_form(rules, position, one));
    } else {
        keep_faultless(rules, position, &mut captures, 0);
    }
    if captures.is_empty() {
        return position.key();
    }
    let key_of_capture = |one: &PackedMove| {
        key_of(Feature::EnPassant, u32::from(one.from) << 16 | u32::from(one.to), 0)
    };
    let key = position.key() ^ key_of(Feature::Passer, passer.into(), 0);
    captures.iter().fold(key, |key, one| key ^ key_of_capture(one))
}

/// [`Vec::retain`] for the end of a list, whose start may belong to earlier plies.
#[inline]
fn retain_from(
    list: &mut Vec<PackedMove>,
    first: usize,
    mut is_kept: impl FnMut(PackedMove) -> bool,
) {
    let mut kept = first;
    for index in first..list.len() {
        if is_kept(list[index]) {
            list[kept] = list[index];
            kept += 1;
        }
    }
    list.truncate(kept);
}
