//! What a piece could do on a board with nothing on it, not even holes, and with no regard to regions.
//! That decides its dead ends, whether a move resets the clock, and the marks for en passant.

use std::borrow::Cow;
use std::ops::ControlFlow;

use geometry::{
    Bitboard, Board, History, Lattice, Leg, Path, Piece, Pivot, PreparedPiece, Ray, Shape, Side,
    Square, Step,
};
use rules::ArmyPiece;

use crate::position::{Index, Region, index_of, square_at};

pub(crate) struct BareMoves {
    board: Board,
    side: Side,
    is_pawn: bool,
    /// Its quiet moves with no need of a hurdle: the usual ones, and any first ones.
    usual: PreparedPiece,
    first: Option<PreparedPiece>,
    /// By start, where the usual moves lead. These lists are empty unless they were made beforehand.
    usual_targets: Vec<Region>,
    /// By start, the ends of the moves that leave marks, each with those.
    marking: Vec<Vec<(Index, Vec<Index>)>>,
}

impl BareMoves {
    pub(super) fn new(piece: &ArmyPiece, shape: Shape, is_pawn: bool) -> Self {
        let has_first_moves = !piece.first_moves().rays().is_empty();
        Self {
            board: Board::new(shape),
            side: piece.side(),
            is_pawn,
            usual: unhindered(piece.usual_moves()).prepare(shape),
            first: has_first_moves.then(|| unhindered(piece.first_moves()).prepare(shape)),
            usual_targets: Vec::new(),
            marking: Vec::new(),
        }
    }

    pub(super) fn leave_no_marks(&mut self) {
        self.first = None;
    }

    /// So that no move of a game has to ask the engine.
    pub(super) fn list_beforehand(&mut self, resets_clock: bool) {
        let shape = self.board.shape();
        if resets_clock {
            let targets = |from| Region::new(shape, self.targets(&self.usual, from));
            self.usual_targets = shape.squares().map(targets).collect();
        }
        if let Some(first) = &self.first {
            let marking = |from| {
                let ends = self.targets(first, from).into_iter();
                let all = ends.map(|to| (index_of(shape, to), self.find_marks(from, to)));
                all.filter(|(_, marks)| !marks.is_empty()).collect()
            };
            self.marking = shape.squares().map(marking).collect();
        }
    }

    fn targets(&self, moves: &PreparedPiece, from: Square) -> Bitboard {
        moves.moves(&self.board, from).expect("the piece is prepared for this board").all()
    }

    /// Whether one of its usual moves leads from a square to another.
    #[inline]
    pub(crate) fn leads(&self, from: Index, to: Index) -> bool {
        if let Some(targets) = self.usual_targets.get(usize::from(from)) {
            return targets.contains(to);
        }
        let shape = self.board.shape();
        self.targets(&self.usual, square_at(shape, from)).contains(square_at(shape, to))
    }

    /// The squares where it could be captured en passant after a move.
    #[inline]
    pub(crate) fn marks(&self, from: Index, to: Index) -> Cow<'_, [Index]> {
        if self.first.is_none() {
            return Cow::Borrowed(&[]);
        }
        if let Some(moves) = self.marking.get(usize::from(from)) {
            return moves
                .iter()
                .find(|(end, _)| *end == to)
                .map_or(&[][..], |(_, marks)| marks)
                .into();
        }
        let shape = self.board.shape();
        self.find_marks(square_at(shape, from), square_at(shape, to)).into()
    }

    /// A pawn marks what its long step passes. Another piece marks a move that it has only as a first one:
    /// its end, and what it passes if it is straight or diagonal.
    fn find_marks(&self, from: Square, to: Square) -> Vec<Index> {
        let shape = self.board.shape();
        let way = self.first.as_ref().and_then(|first| first.way(&self.board, from, to).ok()?);
        let Some(way) = way else { return Vec::new() };
        if self.is_pawn {
            return passed_by_pawn(shape, from, to, self.side);
        }
        if self.targets(&self.usual, from).contains(to) {
            return Vec::new();
        }
        let (dx, dy) =
            way.steps().iter().fold((0, 0), |(dx, dy), step| (dx + step.dx(), dy + step.dy()));
        let mut squares = vec![to];
        if let Ok(leap) = Step::new(dx, dy)
            && let (short, long) = shape.lattice().leap_of(leap)
            && (short == 0 || short == long)
            && let Ok(step) = Step::new(dx / long, dy / long)
        {
            let line = std::iter::successors(Some(from), |&square| shape.step(square, step));
            squares.extend(line.skip(1).take_while(|&square| square != to));
        }
        squares.into_iter().map(|square| index_of(shape, square)).collect()
    }
}

/// A pawn's steps: one, or two between which forward lies.
pub(crate) fn forwards(shape: Shape, side: Side) -> impl Iterator<Item = Step> {
    let files = if shape.lattice() == Lattice::HexPointy { 0..=1 } else { 0..=0 };
    let steps = files.filter_map(|dx| Step::new(dx, 1).ok());
    steps.map(move |step| if side == Side::White { step } else { -step })
}

/// The squares that a pawn's double or triple step passes; none for any other move.
pub(crate) fn passed_by_pawn(shape: Shape, from: Square, to: Square, side: Side) -> Vec<Index> {
    let passed = |step| {
        let ahead =
            std::iter::successors(Some(from), move |&square| shape.step(square, step)).skip(1);
        let count = ahead.clone().take(3).position(|square| square == to)?;
        Some(ahead.take(count).map(|square| index_of(shape, square)).collect())
    };
    forwards(shape, side).find_map(passed).unwrap_or_default()
}

/// The squares from which a piece has no quiet move and no capture on the way, however the others stand.
pub(super) fn dead_ends(piece: &ArmyPiece, board: &Board) -> Vec<Square> {
    /// A piece with so many paths from a square is taken to have a move there.
    const MOST_STEPS: usize = 1 << 12;
    let shape = board.shape();
    let counts = |ray: &Ray| ray.mode().moves() || ray.captures_on_the_way();
    let quiet = piece.usual_moves().rays().iter().copied().filter(counts);
    let quiet = Piece::new(quiet).expect("it has no more rays than the piece").prepare(shape);
    let is_dead_end = |&square: &Square| {
        let mut can_move = false;
        let search = quiet.visit_conditional_moves(square, History::Moved, MOST_STEPS, |one| {
            can_move = one.is_within(board);
            if can_move { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let on_the_way =
            quiet.visit_conditional_captures(square, History::Moved, MOST_STEPS, |one| {
                can_move |= !one.victims.is_empty() && one.is_within(board);
                ControlFlow::Continue(())
            });
        search.and(on_the_way).is_ok() && !can_move
    };
    shape.squares().filter(is_dead_end).collect()
}

/// A piece's quiet moves, with no need of a hurdle.
fn unhindered(piece: &Piece) -> Piece {
    let freed = |leg: Leg| leg.with_path(Path::Plain).with_pivot(Pivot::Empty);
    let free_ray = |ray: &Ray| {
        let first = Ray::new(ray.step(), ray.range()).with_curve(ray.legs()[0].curve());
        ray.legs()[1..].iter().copied().map(freed).try_fold(first, Ray::then)
    };
    let quiet = piece.rays().iter().filter(|ray| ray.mode().moves() && !ray.captures_on_the_way());
    let rays: Result<Vec<_>, _> = quiet.map(free_ray).collect();
    rays.and_then(Piece::new).expect("it has no more rays or legs than the piece")
}
