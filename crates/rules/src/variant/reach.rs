//! Where a piece could ever go, given any captures and hurdles that it needs.

use std::ops::ControlFlow;

use geometry::{
    Bitboard, Board, Cell, Curve, Error, History, Leg, LocalMoves, Mode, Path, Piece, Pivot,
    PreparedPiece, Range, Ray, Shade, Square, Wrap,
};

use super::ArmyPiece;

/// The most moves that are followed one by one, which takes a second or two.
const MOST_FOLLOWED: usize = 1 << 22;

pub(super) struct Reach {
    /// All that it reaches from its start squares.
    pub(super) squares: Bitboard,
    /// Whether it has a move from some square of its zone, and whether one changes the colour.
    pub(super) can_move: bool,
    pub(super) changes_colour: bool,
}

impl Reach {
    pub(super) fn of(piece: &ArmyPiece, board: &Board, starts: &Bitboard) -> Result<Self, Error> {
        let empty = board.empty_squares();
        let homes = piece.zone().map_or(empty.clone(), |zone| zone & empty);
        match unaided_piece(piece, board)? {
            Some(freed) => Self::by_search(&freed, board, starts, &homes),
            // A piece that captures without moving goes nowhere, and still has moves.
            None => Self::path_by_path(&piece.prepared, board, starts, &homes).map(|reach| Self {
                can_move: reach.can_move || piece.has_captures_on_the_way(),
                ..reach
            }),
        }
    }

    fn by_search(
        piece: &PreparedPiece,
        board: &Board,
        starts: &Bitboard,
        homes: &Bitboard,
    ) -> Result<Self, Error> {
        let (shape, mut changes_colour) = (board.shape(), false);
        for shade in Shade::ALL {
            let alike = Bitboard::from_squares(
                shape,
                homes.iter().filter(|&square| shape.shade(square) == shade),
            )?;
            changes_colour = changes_colour || piece.reachable(board, &alike)? != alike;
        }
        let has_move = |from: Square| piece.moves(board, from).is_ok_and(|moves| !moves.is_empty());
        let can_move = changes_colour || homes.iter().any(has_move);
        Ok(Self { squares: piece.reachable(board, starts)?, can_move, changes_colour })
    }

    fn path_by_path(
        piece: &PreparedPiece,
        board: &Board,
        starts: &Bitboard,
        homes: &Bitboard,
    ) -> Result<Self, Error> {
        let mut followed = 0;
        let mut possible = |from: Square| {
            let mut targets = piece.possible_moves(board, from)?.all();
            piece.visit_conditional_captures(from, History::Moved, MOST_FOLLOWED, |one| {
                let is_possible = one.to != from
                    && one.is_within(board)
                    && homes.contains(one.to)
                    && one.victims.iter().all(|&victim| board[victim] == Cell::Empty)
                    && one.empty.iter().all(|&square| board[square] != Cell::Wall);
                targets.extend(is_possible.then_some(one.to));
                ControlFlow::Continue(())
            })?;
            followed += targets.len();
            if followed > MOST_FOLLOWED { Err(Error::TooManyPaths) } else { Ok(targets) }
        };
        let mut reach = Self { squares: starts.clone(), can_move: false, changes_colour: false };
        for from in homes {
            let targets = possible(from)?;
            reach.can_move |= !targets.is_empty();
            reach.changes_colour =
                targets.iter().any(|to| board.shape().shade(to) != board.shape().shade(from));
            if reach.changes_colour {
                break;
            }
        }
        let mut pending: Vec<Square> = starts.iter().collect();
        while let Some(from) = pending.pop().filter(|_| !homes.is_subset(&reach.squares)) {
            let new = possible(from)? - &reach.squares;
            pending.extend(&new);
            reach.squares |= new;
        }
        Ok(reach)
    }
}

/// The piece whose quiet moves on the board are all the moves that this one could ever make there.
fn unaided_piece(piece: &ArmyPiece, board: &Board) -> Result<Option<PreparedPiece>, Error> {
    let everywhere = LocalMoves::new(piece.piece().clone());
    let mut all = Vec::new();
    for moves in piece.local_moves().iter().chain([&everywhere]) {
        let rays = moves.piece().rays().iter().map(|ray| unaided(ray, board));
        let Some(rays) = rays.collect::<Option<Vec<_>>>() else { return Ok(None) };
        let quiet = LocalMoves::new(Piece::new(rays)?);
        let quiet = moves.starts().into_iter().cloned().fold(quiet, LocalMoves::only_from);
        all.push(moves.ends().into_iter().cloned().fold(quiet, LocalMoves::only_to));
    }
    Piece::default().prepare_with(board.shape(), &all).map(Some)
}

/// The quiet ray that needs no other piece, to go wherever this one could with their help.
fn unaided(ray: &Ray, board: &Board) -> Option<Ray> {
    if ray.captures_on_the_way() {
        return None;
    }
    let needs_hurdle = |leg: &Leg| leg.path().hops() || !leg.pivot().allows(false);
    // A capture that can meet a square twice may be blocked by its own prey, where a quiet move would not be.
    let laps = ray.path() == Path::Lame && board.shape().wrap() != Wrap::None;
    let may_block_itself = !ray.mode().moves() && (laps || ray.path() == Path::Bent);
    if !may_block_itself && !ray.legs().iter().any(needs_hurdle) {
        return Some(ray.with_mode(Mode::MoveOnly));
    }
    // On an open board a hurdle can stand anywhere, so a path that meets no square twice is free.
    let is_open =
        board.empty_squares().len() == board.shape().area() && board.shape().wrap() == Wrap::None;
    let is_ride = |leg: &Leg| (leg.path(), leg.curve()) == (Path::Plain, Curve::Straight);
    let (first, then) = match *ray.legs() {
        [hop] if hop.path().hops() && hop.curve() == Curve::Straight => {
            let beyond = match hop.range() {
                Range::Steps(count) => Range::steps(count.get() - 1).ok()?,
                Range::Unlimited => Range::Unlimited,
            };
            (Leg::new(hop.step(), Range::ONE), Leg::new(hop.step(), beyond))
        }
        [first, then]
            if is_ride(&first)
                && is_ride(&then)
                && first.step().dx() * then.step().dy() != first.step().dy() * then.step().dx() =>
        {
            (first, then.with_pivot(Pivot::Empty))
        }
        _ => return None,
    };
    let ray = Ray::new(first.step(), first.range()).then(then).ok().filter(|_| is_open)?;
    Some(ray.with_mode(Mode::MoveOnly))
}
