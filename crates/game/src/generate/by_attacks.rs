//! Moves from the tables, judged by the attacks on the king and never made.

use geometry::Side;

use super::add_rare_quiet_moves;
use super::output::{Output, Selection};
use super::short_cuts::{Droppers, ShortCuts};
use super::threats::{Attackers, Pins};
use crate::compiled::{Compiled, PieceRules};
use crate::plain::tables::{Occupancy, Tables};
use crate::position::{Action, Board, Index, PackedMove, PieceId, Position};
use crate::rule::{castling, drops, en_passant, on_the_way, promotion};
use crate::set::Set;

/// Adds the legal moves, and after them some pseudo-legal ones, which must still be made and looked at.
/// Returns where those begin in the list.
pub(super) fn add_moves<const W: usize>(
    rules: &Compiled,
    tables: &Tables<W>,
    position: &Position,
    short_cuts: ShortCuts,
    output: &mut Output<'_>,
) -> usize {
    let (Position { board, state }, selection, first) =
        (position, output.selection, output.list.len());
    let is_judging = short_cuts.judges_by_attacks && !tables.mixes_cannons;
    output.may_count &= is_judging;
    let (us, occupancy, enemies) =
        (state.mover, tables.occupancy(board), board.side_set(!state.mover));
    let generals =
        if tables.facing.is_some() { board.piece_set(&rules.army(!us).kings) } else { Set::EMPTY };
    let attackers = Attackers { tables, board, side: !us, squares: enemies, generals };
    // With no regard to the king, its moves are those of any piece, and all are only pseudo-legal.
    let kings = if is_judging { board.piece_set(&rules.army(us).kings) } else { Set::EMPTY };
    let king = kings.squares().next();
    let generator = Generator {
        rules,
        tables,
        board,
        us,
        occupancy,
        wanted: match selection {
            Selection::All => !occupancy.occupied | enemies,
            Selection::Captures => enemies,
            Selection::Quiet => !occupancy.occupied,
        },
        king,
        pins: king.map_or(Pins::NONE, |king| attackers.pins(king, &occupancy)),
        attackers,
    };
    generator.add_king_moves(output);
    let rest = generator.add_set_wise(board.side_set(us) - kings, output);
    generator.add_one_by_one(rest, output);
    let mut unjudged_drops = false;
    if selection.has_quiet() && rules.game.drops.are_allowed {
        unjudged_drops = generator.add_drops(short_cuts.checking_drops, output);
    }
    let judges_castling = tables.cannons.is_empty() && state.rights[us as usize].king == king;
    if selection.has_quiet() && judges_castling {
        for one in castling::pseudo_legal(rules, position) {
            if generator.is_safe_castling(one) {
                output.list.push(one);
            }
        }
    }

    let first_unjudged = if is_judging { output.list.len() } else { first };
    if unjudged_drops {
        generator.add_checking_drops(short_cuts.checking_drops, output.list);
    }
    if selection.has_captures() && state.passer.is_some() {
        en_passant::add_pseudo_legal(rules, position, output.list);
    }
    if rules.has_rare_moves && selection.has_captures() {
        on_the_way::add_pseudo_legal(rules, position, output.list);
    }
    if selection.has_quiet() {
        if !judges_castling {
            output.list.extend(castling::pseudo_legal(rules, position));
        }
        if rules.has_rare_moves {
            add_rare_quiet_moves(rules, position, output.list);
        }
    }
    first_unjudged
}

struct Generator<'a, const W: usize> {
    rules: &'a Compiled,
    tables: &'a Tables<W>,
    board: &'a Board,
    us: Side,
    occupancy: Occupancy<W>,
    /// Where the selected moves may end.
    wanted: Set<W>,
    king: Option<Index>,
    pins: Pins<W>,
    attackers: Attackers<'a, W>,
}

impl<const W: usize> Generator<'_, W> {
    #[inline]
    fn without(&self, squares: Set<W>) -> Occupancy<W> {
        Occupancy { occupied: self.occupancy.occupied - squares, ..self.occupancy }
    }

    /// Where a piece may land without exposing the king. `from` is its square, or none for a drop.
    #[inline]
    fn safe_ends(&self, from: Set<W>, is_cannon: bool) -> Set<W> {
        match self.king {
            Some(king) if is_cannon || from.intersects(self.pins.involved) => {
                self.attackers.safe_ends(king, &self.occupancy, from, is_cannon)
            }
            _ => self.pins.safe_ends,
        }
    }

    #[inline]
    fn add_king_moves(&self, output: &mut Output<'_>) {
        let Some(king) = self.king else { return };
        let (piece, lifted, mut safe) =
            (self.board.piece_on(king), self.without(Set::single(king)), Set::EMPTY);
        for to in (self.tables.piece(piece).targets(king, &self.occupancy) & self.wanted).squares()
        {
            safe.insert_if(to, self.attackers.leave_safe(to, &lifted));
        }
        self.add_targets(self.rules.piece(piece), king, safe, output);
    }

    #[inline(never)]
    fn is_safe_castling(&self, one: PackedMove) -> bool {
        let [king_end, rook_end] =
            castling::ends(self.rules, self.us, one).expect("castling has room");
        let lifted = self.without(Set::single(one.from));
        let mut castled = self.without(Set::single(one.from) | Set::single(one.to));
        castled.occupied |= Set::single(rook_end);
        castling::kings_way(self.rules, one.from, king_end)
            .all(|square| self.attackers.leave_safe(square, &lifted))
            && self.attackers.leave_safe(king_end, &castled)
    }

    /// Moves those of some pieces that can go together, and returns the rest.
    #[inline]
    fn add_set_wise(&self, mut pieces: Set<W>, output: &mut Output<'_>) -> Set<W> {
        let empty = !self.occupancy.occupied;
        for &id in &self.tables.set_wise[self.us as usize] {
            let piece = self.rules.piece(id);
            let [special_starts, special_ends] = special_squares(piece);
            let movers =
                (self.board.piece_set(&[id]) & pieces) - self.pins.involved - special_starts;
            if !movers.has_several() {
                continue;
            }
            pieces -= movers;
            let wanted = self.wanted & self.pins.safe_ends;
            for shift in &self.tables.piece(id).shifts {
                let targets = shift.targets(movers, empty, self.attackers.squares) & wanted;
                if targets.is_empty() {
                    continue;
                }
                add_each(output, targets - special_ends, |to| {
                    PackedMove::new(shift.start_of(to), to, Action::Plain)
                });
                for to in (targets & special_ends).squares() {
                    self.add_forms(piece, shift.start_of(to), to, output);
                }
            }
        }
        pieces
    }

    #[inline]
    fn add_one_by_one(&self, pieces: Set<W>, output: &mut Output<'_>) {
        for from in pieces.squares() {
            let id = self.board.piece_on(from);
            let table = self.tables.piece(id);
            let targets = table.targets(from, &self.occupancy) & self.wanted;
            if !targets.is_empty() {
                let safe = targets & self.safe_ends(Set::single(from), table.is_cannon);
                self.add_targets(self.rules.piece(id), from, safe, output);
            }
        }
    }

    #[expect(clippy::inline_always, reason = "a call costs as much as the work")]
    #[inline(always)]
    fn add_targets(
        &self,
        piece: &PieceRules,
        from: Index,
        mut targets: Set<W>,
        output: &mut Output<'_>,
    ) {
        if piece.special_squares.is_some() {
            let [starts, ends] = special_squares::<W>(piece);
            let special = if starts.contains(from) { targets } else { targets & ends };
            special.squares().for_each(|to| self.add_forms(piece, from, to, output));
            targets -= special;
        }
        add_each(output, targets, |to| PackedMove::new(from, to, Action::Plain));
    }

    #[inline(never)]
    fn add_forms(&self, piece: &PieceRules, from: Index, to: Index, output: &mut Output<'_>) {
        let plain = PackedMove::new(from, to, Action::Plain);
        promotion::for_each_form(self.rules, self.board, piece, plain, |one| {
            output.list.push(one);
        });
    }

    /// Adds the drops that can be judged, and tells whether there are others.
    fn add_drops(&self, judged: Droppers, output: &mut Output<'_>) -> bool {
        let mut has_others = false;
        for piece in drops::droppable(self.rules, self.board, self.us) {
            let (targets, unjudged) =
                (self.drop_targets(piece), self.unjudged_drops(piece, judged));
            has_others |= targets.intersects(unjudged);
            add_each(output, targets - unjudged, |to| PackedMove::new(to, to, Action::Drop(piece)));
        }
        has_others
    }

    fn add_checking_drops(&self, judged: Droppers, list: &mut Vec<PackedMove>) {
        for piece in drops::droppable(self.rules, self.board, self.us) {
            let targets = self.drop_targets(piece) & self.unjudged_drops(piece, judged);
            list.extend(targets.squares().map(|to| PackedMove::new(to, to, Action::Drop(piece))));
        }
    }

    #[inline]
    fn drop_targets(&self, piece: PieceId) -> Set<W> {
        let mut targets =
            Set::from_words(self.rules.piece(piece).drop_squares.words()) - self.occupancy.occupied;
        for (&is_full, &file) in
            drops::full_files(self.rules, self.board, piece).iter().zip(&self.tables.files)
        {
            if is_full {
                targets -= file;
            }
        }
        targets & self.safe_ends(Set::EMPTY, self.tables.piece(piece).is_cannon)
    }

    /// Where a drop might give check, if a rule cares about that.
    #[inline]
    fn unjudged_drops(&self, piece: PieceId, judged: Droppers) -> Set<W> {
        let is_judged = match judged {
            Droppers::None => false,
            Droppers::ThoseThatMayMate => !self.rules.piece(piece).may_not_mate_by_drop,
            Droppers::All => true,
        };
        if is_judged {
            return Set::EMPTY;
        }
        let (us, mut squares) = (self.us, Set::EMPTY);
        for king in self.board.piece_set::<W>(&self.rules.army(!us).kings).squares() {
            squares |= self.tables.piece(piece).paths.origins(king);
            // A drop may also give check by becoming a screen.
            for from in (self.board.side_set(us) & self.tables.origins(us, king)).squares() {
                let paths = self.tables.piece(self.board.piece_on(from)).paths.between(from, king);
                squares = paths.iter().fold(squares, |all, path| all | path.screens);
            }
        }
        squares
    }
}

#[inline]
fn special_squares<const W: usize>(piece: &PieceRules) -> [Set<W>; 2] {
    match &piece.special_squares {
        Some([starts, ends]) => [Set::from_words(starts.words()), Set::from_words(ends.words())],
        None => [Set::EMPTY; 2],
    }
}

/// Adds one move for each of some targets.
#[inline]
fn add_each<const W: usize>(
    output: &mut Output<'_>,
    targets: Set<W>,
    to_move: impl Fn(Index) -> PackedMove,
) {
    if output.may_count {
        output.counted += targets.len();
    } else {
        list_each(output.list, targets, to_move);
    }
}

#[inline(never)]
fn list_each<const W: usize>(
    list: &mut Vec<PackedMove>,
    targets: Set<W>,
    to_move: impl Fn(Index) -> PackedMove,
) {
    targets.squares().for_each(|to| list.push(to_move(to)));
}
