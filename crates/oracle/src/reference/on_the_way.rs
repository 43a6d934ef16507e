//! Moves that capture on the way. Each is played out on a copy of the board, from which its victims are removed.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use geometry::{
    Board, CaptureOnTheWay, Cell, History, Leg, Path, Piece, Pivot, Range, Ray, Square, Start,
};

use super::ReferenceWalker;
use super::lines::{Ending, leaps, rays, unknown};

/// The moves that capture before their last leg, but for those that do no more than a plain capture.
pub fn captures_on_the_way<'a>(
    piece: &Piece,
    board: &Board,
    from: impl Into<Start<'a>>,
) -> BTreeSet<CaptureOnTheWay> {
    let start = from.into();
    let (walker, mut by_effect) = (ReferenceWalker::new(piece, board, start), BTreeMap::new());
    for from in start.squares() {
        let plain = walker.targets(from, start.history(), super::Question::Captures);
        for one in walker.played_out(from, start.history()) {
            if !(one.victims.is_empty() || one.victims == [one.to] && plain.contains(&one.to)) {
                let effect = (from, one.to, BTreeSet::from_iter(one.victims.clone()));
                let least = by_effect.entry(effect).or_insert(one.clone());
                *least = one.min(least.clone());
            }
        }
    }
    by_effect.into_values().collect()
}

/// Whether a piece that captures on the way has a move that changes nothing.
pub fn can_pass<'a>(piece: &Piece, board: &Board, from: impl Into<Start<'a>>) -> bool {
    let start = from.into();
    let walker = ReferenceWalker::new(piece, board, start);
    let passes = |from| {
        rays(piece, start.history()).filter(|ray| !ray.captures_on_the_way()).any(|ray| {
            ray.mode().moves() && walker.may_end_on(from) && walker.stops(ray, from).contains(&from)
        })
    };
    piece.has_captures_on_the_way() && start.squares().any(passes)
}

impl ReferenceWalker<'_> {
    /// The squares where such a move would capture if an enemy stood there. Each is tried.
    pub(super) fn attacks_on_the_way(&self, from: Square, history: History) -> Vec<Square> {
        if !self.piece.has_captures_on_the_way() {
            return Vec::new();
        }
        let is_taken = |&square: &Square| {
            let moves = self.with(square, Cell::Enemy).played_out(from, history);
            moves.iter().any(|one| one.victims.contains(&square))
        };
        let squares = self.board.shape().squares();
        squares
            .filter(|&square| {
                square != from && !matches!(self.cell(square), Cell::Hole | Cell::Absent)
            })
            .filter(is_taken)
            .collect()
    }

    /// Every such move, once for each of its paths.
    fn played_out(&self, from: Square, history: History) -> Vec<CaptureOnTheWay> {
        let mut moves = Vec::new();
        for ray in rays(self.piece, history).filter(Ray::captures_on_the_way) {
            let start = CaptureOnTheWay { from, to: from, victims: Vec::new() };
            self.play_leg(ray, 0, ray.legs()[0], &start, &mut moves);
        }
        moves
    }

    /// Goes on from a move so far with a ray's leg, which has this number.
    fn play_leg(
        &self,
        ray: Ray,
        number: usize,
        leg: Leg,
        so_far: &CaptureOnTheWay,
        moves: &mut Vec<CaptureOnTheWay>,
    ) {
        let ending = Ending::of(ray);
        let line = || leaps(self.board.shape(), leg, so_far.to, ending).map(|leap| leap.to);
        let ends: BTreeSet<_> = match leg.path() {
            Path::SameLength => self.at_full_length(leg, so_far.to).into_iter().collect(),
            _ => self.walk(leg, so_far.to, ending).into_iter().collect(),
        };
        for to in ends {
            let passing = CaptureOnTheWay { to, ..so_far.clone() };
            let taking = CaptureOnTheWay {
                victims: [&so_far.victims[..], &[to]].concat(),
                ..passing.clone()
            };
            let Some(&(mut next)) = ray.legs().get(number + 1) else {
                match self.cell(to) {
                    _ if !self.may_end_on(to) => {}
                    Cell::Empty if ray.mode().moves() => moves.push(passing),
                    Cell::Enemy if ray.mode().captures() => moves.push(taking),
                    _ => {}
                }
                continue;
            };
            if next.path() == Path::SameLength {
                let steps = (1..)
                    .zip(line())
                    .find(|&(_, square)| square == to)
                    .map_or(1, |(steps, _)| steps);
                let own = if leg.path() == Path::SameLength {
                    Ok(leg.range())
                } else {
                    Range::steps(steps)
                };
                next = next.with_range(own.expect("a leg takes a step"));
            }
            let goes_on = match next.pivot() {
                Pivot::Empty => !self.is_occupied(to),
                Pivot::Occupied => self.is_occupied(to),
                Pivot::Any => true,
                Pivot::Victim => false,
                other => unknown(other),
            };
            if goes_on {
                self.play_leg(ray, number + 1, next, &passing, moves);
            } else if next.pivot() == Pivot::Victim && self.cell(to) == Cell::Enemy {
                self.with(to, Cell::Empty).play_leg(ray, number + 1, next, &taking, moves);
            }
        }
    }

    /// Where a leg ends that must take all the steps of its range, however often that goes round the board.
    fn at_full_length(&self, leg: Leg, from: Square) -> Option<Square> {
        let Range::Steps(count) = leg.range() else {
            unreachable!("the leg before has set its range")
        };
        let (step, mut square) = (Leg::new(leg.step(), Range::ONE), from);
        for taken in 0..count.get() {
            if taken > 0 && self.is_occupied(square) {
                return None;
            }
            square = leaps(self.board.shape(), step, square, Ending::AfterTwoLaps).next()?.to;
            if self.cell(square) == Cell::Absent {
                return None;
            }
        }
        Some(square)
    }

    fn may_end_on(&self, square: Square) -> bool {
        self.board.zone().is_none_or(|zone| zone.contains(square))
    }

    fn with(&self, square: Square, cell: Cell) -> ReferenceWalker<'_> {
        let mut board = Board::clone(&self.board);
        board.set(square, cell).expect("the square is on the board");
        ReferenceWalker { board: Cow::Owned(board), on_the_way: None, ..*self }
    }
}
