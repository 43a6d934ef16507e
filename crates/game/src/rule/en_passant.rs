//! En passant: the squares that a move marks, and the captures on them.

use geometry::{Side, Square, Step};
use smallvec::SmallVec;

use crate::board::{Index, PieceId};
use crate::moves::{Action, PackedMove};
use crate::node::Node;

type Marked = SmallVec<[Index; 8]>;

/// The squares where a piece may be captured on the next move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Marks {
    /// In order, and never none.
    pub(crate) squares: Marked,
    pub(crate) victim: Index,
}

fn forward(side: Side) -> Step {
    Step::new(0, if side == Side::White { 1 } else { -1 }).expect("the step is a unit one")
}

impl Node<'_> {
    #[inline]
    pub(crate) fn add_en_passant(&self, list: &mut Vec<PackedMove>) {
        // To take a king so would leave the game undefined.
        let marks = self
            .state
            .marks
            .as_ref()
            .filter(|marks| self.piece_at(marks.victim).is_some_and(|victim| !victim.is_king));
        let capturers = &self.rules.army(self.state.mover).en_passant_capturers;
        for &mark in
            marks.iter().flat_map(|marks| &marks.squares).filter(|&&mark| self.board.is_empty(mark))
        {
            for from in self.board.squares_with(capturers).filter(|&from| self.attacks(from, mark))
            {
                let mut has_quiet_move = false;
                self.for_each_target(from, |to| has_quiet_move |= to == mark);
                list.extend((!has_quiet_move).then_some(PackedMove::new(
                    from,
                    mark,
                    Action::EnPassant,
                )));
            }
        }
    }

    /// The marks of a move whose pieces have been moved.
    #[inline]
    pub(crate) fn marks_after(&self, one: PackedMove, piece: PieceId) -> Option<Marks> {
        let (rules, piece) = (self.rules, self.rules.piece(piece));
        let first_moves = piece
            .first_moves
            .as_ref()
            .filter(|_| one.action == Action::Plain && !self.board.is_empty(one.to))?;
        let (from, to) = (rules.square(one.from), rules.square(one.to));
        if piece.is_pawn {
            return self.marks_among(self.passed_by_pawn(from, to, piece.side)?, one.to);
        }
        let way = first_moves
            .way(&rules.bare_board, from, to)
            .ok()?
            .filter(|_| !rules.leads(&piece.usual_moves, one.from, one.to))?;
        let (dx, dy) =
            way.steps().iter().fold((0, 0), |(dx, dy), step| (dx + step.dx(), dy + step.dy()));
        let mut squares = Marked::from_slice(&[one.to]);
        if let Some(step) = Step::new(dx.signum(), dy.signum())
            .ok()
            .filter(|_| dx == 0 || dy == 0 || dx.abs() == dy.abs())
        {
            let line = std::iter::successors(Some(from), |&square| rules.shape.step(square, step));
            squares.extend(
                line.skip(1).take_while(|&square| square != to).map(|square| rules.index(square)),
            );
        }
        self.marks_among(squares, one.to)
    }

    /// The squares that a pawn's double or triple step passes; `None` for any other move.
    fn passed_by_pawn(&self, from: Square, to: Square, side: Side) -> Option<Marked> {
        let (mut square, mut passed) = (from, Marked::new());
        while from.file() == to.file() && passed.len() < 3 {
            square = self.rules.shape.step(square, forward(side))?;
            if square == to {
                return Some(passed).filter(|passed| !passed.is_empty());
            }
            passed.push(self.rules.index(square));
        }
        None
    }

    /// Keeps the squares that the victim's enemy has a use for.
    fn marks_among(&self, mut squares: Marked, victim: Index) -> Option<Marks> {
        let (rules, piece) = (self.rules, self.piece_at(victim)?);
        let (capturer, game) = (!piece.side, &rules.game);
        let region = game.en_passant.regions[capturer as usize].as_ref();
        let has_other_types = game.en_passant.types[capturer as usize]
            .iter()
            .any(|letter| Some(letter) != game.pawn && letter.is_ascii());
        squares.retain(|&mut mark| {
            let square = rules.square(mark);
            let is_attacked = || {
                self.board
                    .squares_with(&rules.army(capturer).pawns)
                    .any(|pawn| self.attacks(pawn, mark))
            };
            region.is_none_or(|region| region.contains(square))
                && rules.variant.empty_board().empty_squares().contains(square)
                && (!piece.is_pawn || has_other_types || is_attacked())
        });
        squares.sort_unstable();
        squares.dedup();
        (!squares.is_empty()).then_some(Marks { squares, victim })
    }

    /// The marks of a FEN, but for those that no move could have made.
    pub(crate) fn read_marks(&self, written: &[Square]) -> Option<Marks> {
        let (rules, waiter) = (self.rules, !self.state.mover);
        let mut squares: Marked = written.iter().map(|&square| rules.index(square)).collect();
        // From the square that the victim came to last.
        squares.sort_unstable_by_key(|&index| {
            if waiter == Side::White { Index::MAX - index } else { index }
        });
        let is_enemy =
            |&index: &Index| self.piece_at(index).is_some_and(|piece| piece.side == waiter);
        let ahead = std::iter::successors(Some(rules.square(*squares.first()?)), |&square| {
            rules.shape.step(square, forward(waiter))
        });
        let beyond = ahead
            .take(rules.shape.height() as usize)
            .skip(1)
            .map(|square| rules.index(square))
            .find(|&index| !self.board.is_empty(index));
        let victim = squares.iter().copied().find(is_enemy).or(beyond.filter(is_enemy))?;
        if self.piece_at(victim)?.is_pawn {
            let possible = self.passed_on_the_way_to(victim);
            squares.retain(|mark| possible.contains(mark));
        }
        self.marks_among(squares, victim)
    }

    /// The squares that a pawn could just have passed.
    fn passed_on_the_way_to(&self, pawn: Index) -> Marked {
        let (rules, to, side) = (self.rules, self.rules.square(pawn), !self.state.mover);
        let behind =
            std::iter::successors(Some(to), |&square| rules.shape.step(square, -forward(side)));
        let starts =
            behind.skip(1).take(3).take_while(|&square| self.board.is_empty(rules.index(square)));
        let moves = rules.army_piece(self.placed(pawn).0).prepared();
        let starts = starts.filter(|&from| {
            moves.moves(&rules.bare_board, from).is_ok_and(|moves| moves.contains(to))
        });
        starts.filter_map(|from| self.passed_by_pawn(from, to, side)).flatten().collect()
    }
}
