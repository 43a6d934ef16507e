//! Every piece's moves from every square, on a board of up to 128 squares.
//!
//! They are read from the piece's description, so nothing here knows what kind of piece it is.

use std::ops::Range;

use geometry::{ConditionalMove, History, Side, Square};
use rules::{ArmyPiece, Variant};

use crate::board::{Board, Index, index_of};

/// A piece whose moves from one square take more steps to follow has no tables.
const MOST_STEPS: usize = 1 << 12;

/// Moves that share a condition, and then lie along one line.
///
/// A rook's ray has no condition. A horse's has its leg, and a cannon has one ray for each square
/// where its screen could stand. A ray that bends back is cut in two, of which the second has all
/// of the first for its condition.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ray {
    /// The squares of the condition, and those of them that must be occupied.
    pub(super) tested: u128,
    pub(super) screens: u128,
    /// The squares where a piece cuts off all that lies beyond it, in the order of their bits.
    line: u128,
    runs_down: bool,
    quiet: u128,
    pub(super) captures: u128,
}

impl Ray {
    /// A mask that keeps the targets that can be reached.
    #[inline]
    fn open(&self, occupied: u128) -> u128 {
        let blockers = occupied & self.line;
        let up_to_first = if self.runs_down {
            u128::MAX << (blockers | 1).ilog2()
        } else {
            blockers ^ blockers.wrapping_sub(1)
        };
        if occupied & self.tested == self.screens { up_to_first } else { 0 }
    }

    /// The squares that must be empty for it to reach a target.
    #[inline]
    pub(super) fn passed(&self, target: u128) -> u128 {
        self.tested & !self.screens | self.line & before(target, self.runs_down)
    }

    /// Takes in a ray of one target, if that only makes the line longer.
    fn extend(&mut self, next: &Self) -> bool {
        let (target, targets) = (next.quiet | next.captures, self.quiet | self.captures);
        let (line, added) = (next.tested & !self.tested, next.tested & !(self.tested | self.line));
        let fits = |&runs_down: &bool| {
            let last =
                if runs_down { targets & targets.wrapping_neg() } else { 1 << targets.ilog2() };
            (self.line == 0 || runs_down == self.runs_down)
                && (line | targets) & !before(target, runs_down) == 0
                && added & before(last, runs_down) == 0
        };
        let keeps_needs =
            next.screens == self.screens && (self.tested | self.line) & !next.tested == 0;
        let Some(runs_down) =
            [false, true].into_iter().find(fits).filter(|_| keeps_needs && added != 0)
        else {
            return false;
        };
        *self = Self {
            line,
            runs_down,
            quiet: self.quiet | next.quiet,
            captures: self.captures | next.captures,
            ..*self
        };
        true
    }
}

/// The bits that come before a single one, in either order.
#[inline]
fn before(bit: u128, runs_down: bool) -> u128 {
    if runs_down { !(bit | (bit - 1)) } else { bit - 1 }
}

pub(crate) struct Tables {
    rays: Vec<Ray>,
    /// By square and then by piece, its rays from there.
    spans: Vec<Range<u32>>,
    /// The captures reversed: by square and then by piece, where that could attack the square from.
    origins: Vec<u128>,
    piece_count: usize,
    /// Janggi's cannons, which neither jump nor capture each other.
    cannons: Vec<usize>,
}

impl Tables {
    /// `None` if the board is too large, or a piece has too many moves.
    pub(crate) fn new(variant: &Variant) -> Option<Self> {
        let (shape, pieces) =
            (Some(variant.shape()).filter(|shape| shape.area() <= 128)?, variant.pieces());
        let mut tables = Self {
            rays: Vec::new(),
            spans: Vec::new(),
            origins: vec![0; shape.area() * pieces.len()],
            piece_count: pieces.len(),
            cannons: (0..pieces.len()).filter(|&id| pieces[id].shuns_its_kind()).collect(),
        };
        for (from, (id, piece)) in itertools::iproduct!(shape.squares(), pieces.iter().enumerate())
        {
            let (first, rays) =
                (tables.rays.len().try_into().ok()?, rays_from(variant, piece, from)?);
            for target in crate::board::ones(rays.iter().fold(0, |all, ray| all | ray.captures), 0)
            {
                tables.origins[usize::from(target) * pieces.len() + id] |=
                    1 << index_of(shape, from);
            }
            tables.rays.extend(rays);
            tables.spans.push(first..tables.rays.len().try_into().ok()?);
        }
        Some(tables)
    }

    /// The rays of the piece on a square, and the squares that it may neither jump nor capture on.
    #[inline]
    pub(super) fn rays(&self, board: &Board, from: Index) -> (&[Ray], u128) {
        let Some(piece) = board.cell(from).piece().map(usize::from) else { return (&[], 0) };
        let span = &self.spans[usize::from(from) * self.piece_count + piece];
        let barred = if self.cannons.is_empty() { 0 } else { self.barred_to(board, piece) };
        (&self.rays[span.start as usize..span.end as usize], barred)
    }

    #[cold]
    fn barred_to(&self, board: &Board, piece: usize) -> u128 {
        let cannons = self.cannons.iter().filter(|_| self.cannons.contains(&piece));
        cannons.fold(0, |all, &cannon| all | board.piece_bits()[cannon])
    }

    #[inline]
    pub(super) fn targets(&self, board: &Board, from: Index) -> u128 {
        let ((rays, barred), occupied) = (self.rays(board, from), board.occupied_bits());
        let (mut quiet, mut captures) = (0, 0);
        for ray in rays.iter().filter(|ray| ray.screens & barred == 0) {
            let open = ray.open(occupied);
            (quiet, captures) = (quiet | open & ray.quiet, captures | open & ray.captures);
        }
        quiet & !occupied | captures & enemies_of(board, from) & !barred
    }

    #[inline]
    pub(super) fn attacks(&self, board: &Board, from: Index, target: Index) -> bool {
        let ((rays, barred), target) = (self.rays(board, from), 1 << target);
        let reaches = |ray: &Ray| {
            ray.captures & target != 0
                && ray.screens & barred == 0
                && ray.open(board.occupied_bits() | target) & target != 0
        };
        rays.iter().any(reaches) && (barred == 0 || target & barred & enemies_of(board, from) == 0)
    }

    /// The pieces of a side that would attack a square, if the others stood as they need them.
    #[inline]
    pub(super) fn possible_attackers(&self, board: &Board, target: Index, side: Side) -> u128 {
        let (half, row) = (self.piece_count / 2, usize::from(target) * self.piece_count);
        let first = half * side as usize;
        let origins = self.origins[row + first..][..half].iter();
        origins
            .zip(&board.piece_bits()[first..])
            .fold(0, |all, (origins, squares)| all | origins & squares)
    }

    /// Where a piece could attack a square from.
    pub(super) fn origins(&self, piece: usize, target: Index) -> u128 {
        self.origins[usize::from(target) * self.piece_count + piece]
    }
}

#[inline]
fn enemies_of(board: &Board, from: Index) -> u128 {
    let [white, black] = Side::BOTH.map(|side| board.side_bits(side));
    if white >> from & 1 == 1 { black } else { white }
}

fn rays_from(variant: &Variant, piece: &ArmyPiece, from: Square) -> Option<Vec<Ray>> {
    let bits = |squares: &[Square]| {
        squares.iter().fold(0, |bits, &square| bits | 1_u128 << index_of(variant.shape(), square))
    };
    let may_end = |one: &&ConditionalMove| {
        variant.empty_board().empty_squares().contains(one.to)
            && piece.zone().is_none_or(|zone| zone.contains(one.to))
    };
    let mut rays = Vec::<Ray>::new();
    for one in piece
        .prepared()
        .conditional_moves(from, History::Moved, MOST_STEPS)
        .ok()?
        .iter()
        .filter(may_end)
    {
        let (target, screens) = (bits(&[one.to]), bits(&one.occupied));
        let [quiet, captures] =
            [one.mode.moves(), one.mode.captures()].map(|can| if can { target } else { 0 });
        let ray =
            Ray { tested: bits(&one.empty) | screens, screens, quiet, captures, ..Ray::default() };
        if !rays.last_mut().is_some_and(|last| last.extend(&ray)) {
            rays.push(ray);
        }
    }
    // Leaps that have the same condition, such as all of a knight's, are tested together.
    let mut merged = Vec::<Ray>::new();
    for ray in rays {
        let is_alike = |other: &&mut Ray| {
            (other.tested, other.screens, other.line | ray.line) == (ray.tested, ray.screens, 0)
        };
        match merged.iter_mut().find(is_alike) {
            Some(other) => {
                (other.quiet, other.captures) =
                    (other.quiet | ray.quiet, other.captures | ray.captures);
            }
            None => merged.push(ray),
        }
    }
    Some(merged)
}
