//! A FEN's field of rights: castling, gates and first moves.

use std::cmp::Ordering;

use geometry::{Side, Square, Symbol};
use itertools::Itertools;

use crate::compiled::Compiled;
use crate::position::{Board, Flag, Index, Position, Rights};
use crate::rule::{castling, first_moves, gating};

/// Gives a side the rights that its letters mean, but for those that lack their pieces.
pub(super) fn read(
    rules: &Compiled,
    Position { board, state }: &mut Position,
    field: &str,
    side: Side,
) {
    let (letters, squares) = items(rules, field, side);
    let king = castling::king(rules, board, side);
    let (mut rooks, mut files) = (Vec::new(), Vec::new());
    for &letter in &letters {
        match letter {
            'k' | 'q' => rooks.extend(rook_meant_by(rules, board, letter, side)),
            _ => files.extend(
                castling::rank(rules, side)
                    .find(|&index| any_file_letter(rules, index) == Some(letter)),
            ),
        }
    }
    let has_gates = gating::can_have_gates(rules, board, side);
    let has_wing_letter = letters.contains(&'k') || letters.contains(&'q');
    if !(has_gates || rooks_have_first_moves(rules, board, side))
        || !has_wing_letter && king.is_some_and(|king| files.contains(&king))
    {
        // Of two rooks on one wing the first written keeps the right: a later one may be a gate.
        let is_rook =
            |&index: &Index| castling::is_rook(rules, board, index, side) && Some(index) != king;
        rooks.extend(files.iter().rev().copied().filter(is_rook));
    }
    if rules.game.first_moves.are_played() {
        let by_files: Vec<_> =
            letters.iter().flat_map(|&letter| meant_by_file(rules, board, letter, side)).collect();
        let is_named = |&index: &Index| {
            let is_castler = rooks.contains(&index) || !rooks.is_empty() && king == Some(index);
            is_castler || by_files.contains(&index) || squares.contains(&rules.square(index))
        };
        for index in first_movers(rules, board, side).filter(is_named).collect_vec() {
            board.set_flag(index, Flag::Unmoved, true);
        }
    }
    if has_gates {
        if !rooks.is_empty() {
            files.extend(king.iter().chain(&rooks));
        }
        files.retain(|&index| rules.piece_at(board, index).is_some_and(|piece| piece.side == side));
        for gate in files {
            board.set_flag(gate, Flag::Unmoved, true);
        }
    }
    if let Some(king) = king
        && rules.game.castling.is_allowed
    {
        for rook in rooks {
            castling::grant(&mut state.rights[side as usize], king, rook);
        }
    }
}

pub(super) fn written(
    rules: &Compiled,
    Position { board, state }: &Position,
    side: Side,
) -> String {
    let rights = state.rights[side as usize];
    let file = |index| any_file_letter(rules, index);
    let rooks =
        rights.rooks.into_iter().zip(['k', 'q']).filter_map(|(rook, wing)| Some((rook?, wing)));
    // As in X-FEN, files are written where a wing's letter would mean another rook.
    let has_files = rules.game.castling.is_chess960
        || rooks.clone().any(|(rook, wing)| rook_meant_by(rules, board, wing, side) != Some(rook));
    let rooks = rooks.map(|(rook, wing)| if has_files { file(rook).unwrap_or(wing) } else { wing });
    let mut text: String = rooks.collect();
    if rules.game.first_moves.are_played() {
        text += &unmoved(rules, board, side, rights, &text);
    } else {
        let is_implied = |gate: Index| {
            rights.rooks.contains(&Some(gate)) || !has_files && rights.king == Some(gate)
        };
        text.extend(gating::gates(board, side).filter(|&gate| !is_implied(gate)).filter_map(file));
    }
    if side == Side::White { text.to_uppercase() } else { text }
}

/// The pieces with first moves that the letters for `castling` do not imply. Each is named by its file, or by its
/// square where that would say too much.
fn unmoved(rules: &Compiled, board: &Board, side: Side, rights: Rights, castling: &str) -> String {
    let mut items = Vec::new();
    let has_files = !castling.is_empty() && !castling.contains(['k', 'q']);
    if has_files && rooks_have_first_moves(rules, board, side) {
        items.extend(rights.king.and_then(|king| file_letter(rules, king)).map(String::from));
    }
    for index in board.flagged_of(Flag::Unmoved, side) {
        if rights.king == Some(index) || rights.rooks.contains(&Some(index)) {
            continue;
        }
        let square = rules.square(index);
        let is_rook = |other| {
            rules.square(other).file() == square.file()
                && castling::is_rook(rules, board, other, side)
        };
        let could_mean_castling =
            rules.game.castling.is_allowed && castling::rank(rules, side).any(is_rook);
        let is_exact = |&letter: &char| {
            let meant = meant_by_file(rules, board, letter, side);
            meant.contains(&index)
                && meant.iter().all(|&other| board.has_flag(other, Flag::Unmoved))
        };
        match file_letter(rules, index).filter(is_exact) {
            Some(letter) if !could_mean_castling => items.push(letter.to_string()),
            _ => items.push(rules.shape.name(square).to_string()),
        }
    }
    items.into_iter().sorted().dedup().collect()
}

/// Of a side's pieces on a file that could have first moves, those on their start squares, or else the rearmost.
/// A leap of Cambodian chess is only ever from the first rank.
fn meant_by_file(rules: &Compiled, board: &Board, letter: char, side: Side) -> Vec<Index> {
    let on_file = |&index: &Index| file_letter(rules, index) == Some(letter);
    let all = first_movers(rules, board, side).filter(on_file).collect_vec();
    let is_at_home = |&index: &Index| {
        let at_start = rules.variant.opening().symbol_at(rules.square(index));
        at_start.and_then(|symbol| rules.piece_with(symbol)) == board.cell(index).piece()
    };
    let at_home = all.iter().copied().filter(is_at_home).collect_vec();
    let rearmost = if side == Side::White { all.first() } else { all.last() };
    let may_be_meant = |index: &Index| {
        rules.game.first_moves.types.contains(rules.piece(board.piece_on(*index)).kind)
            || castling::rank(rules, side).contains(index)
    };
    if at_home.is_empty() {
        rearmost.copied().filter(may_be_meant).into_iter().collect()
    } else {
        at_home
    }
}

/// A side's letters in lower case, and the squares that it names.
fn items(rules: &Compiled, field: &str, side: Side) -> (Vec<char>, Vec<Square>) {
    let (mut letters, mut squares) = (Vec::new(), Vec::new());
    for item in field.as_bytes().chunk_by(|_, next| next.is_ascii_digit()) {
        let item = String::from_utf8_lossy(item);
        let first = item.chars().next().unwrap_or_default();
        if Symbol::from(first).side() != Some(side) {
            continue;
        }
        if item.len() == 1 {
            letters.push(first.to_ascii_lowercase());
        } else {
            squares.extend(rules.shape.parse_square(&item.to_lowercase()));
        }
    }
    (letters, squares)
}

/// `None` past file z.
fn any_file_letter(rules: &Compiled, index: Index) -> Option<char> {
    let mut letters =
        ('a'..='z').filter(|&letter| letter != 'j' || !rules.shape.has_glinskis_names());
    letters.nth(rules.square(index).file() as usize)
}

/// `None` also for the files whose letters mean wings.
fn file_letter(rules: &Compiled, index: Index) -> Option<char> {
    any_file_letter(rules, index).filter(|letter| !"kq".contains(*letter))
}

fn first_movers(rules: &Compiled, board: &Board, side: Side) -> impl Iterator<Item = Index> {
    board.squares_of(side).filter(|&index| first_moves::could_have(rules, board, index))
}

/// Then a rook's file alone gives it those, and no right to castle.
fn rooks_have_first_moves(rules: &Compiled, board: &Board, side: Side) -> bool {
    rules.game.first_moves.are_played()
        && first_movers(rules, board, side)
            .any(|index| castling::is_rook(rules, board, index, side))
}

/// The outermost rook that `k` or `q` could mean, on that side of the king.
fn rook_meant_by(rules: &Compiled, board: &Board, wing: char, side: Side) -> Option<Index> {
    let (files, king) = (&rules.game.castling, castling::king(rules, board, side));
    let file_of = |index: Index| rules.square(index).file();
    let wing_side = if wing == 'k' { Ordering::Greater } else { Ordering::Less };
    let mut rooks = castling::rank(rules, side).filter(|&index| {
        castling::is_rook(rules, board, index, side)
            && king.is_none_or(|king| index.cmp(&king) == wing_side)
    });
    if wing == 'k' {
        rooks.rfind(|&rook| file_of(rook) <= files.kingside_rook_file)
    } else {
        rooks.find(|&rook| file_of(rook) >= files.queenside_rook_file)
    }
}
