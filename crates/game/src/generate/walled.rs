//! The moves of a game in which each places a wall.

use super::output::Output;
use super::{add_pseudo_legal, fault_in, keep_faultless};
use crate::compiled::Compiled;
use crate::make::shift_pieces;
use crate::position::{Action, PackedMove, Position};
use crate::rule::{castling, walling};

/// Adds the selected moves that are legal, but for the rules that force some.
#[inline(never)]
pub(super) fn add_selected(rules: &Compiled, position: &mut Position, output: &mut Output<'_>) {
    let (mut bare, first) = (Vec::new(), output.list.len());
    add_pseudo_legal(rules, position, &mut bare);
    bare.retain(|&one| output.selection.has(position.is_capture(one)));
    // A wall bears on a move's legality only by blocking an attack, or by being a screen for one.
    let game = &rules.game;
    let attacks_matter =
        game.king.is_some() || game.extinction.is_pseudo_royal || game.promotion.is_sittuyin;
    if !attacks_matter {
        keep_faultless(rules, position, &mut bare, 0);
    }
    for one in bare {
        add_forms(rules, position, one, output.list);
    }
    if attacks_matter {
        keep_faultless(rules, position, output.list, first);
    }
}

/// Adds a move once for each square that its wall may take. A pass places none.
pub(crate) fn add_forms(
    rules: &Compiled,
    position: &mut Position,
    one: PackedMove,
    list: &mut Vec<PackedMove>,
) {
    if one.action == Action::Pass {
        return list.push(one);
    }
    let (side, checkpoint) = (position.state.mover, position.board.checkpoint());
    let landing = castling::ends(rules, side, one).map_or(one.to, |[king, _]| king);
    shift_pieces(rules, position, one, position.victim_of(one));
    walling::for_each_square(rules, &position.board, side, [one.from, landing], |square| {
        list.push(one.with_wall(square));
    });
    position.board.go_back_to(checkpoint);
}

/// Whether some wall makes a pseudo-legal move legal.
pub(super) fn has_legal_form(rules: &Compiled, position: &mut Position, one: PackedMove) -> bool {
    let mut forms = Vec::new();
    add_forms(rules, position, one, &mut forms);
    forms.into_iter().any(|form| fault_in(rules, position, form).is_none())
}
