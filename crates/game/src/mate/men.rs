//! All that the search knows of the men, and how it numbers the placements of White's pieces.

use geometry::{Board, Shade, Shape, Square};
use itertools::iproduct;

use super::bare_king::BareKing;
use super::links::{Links, can_stand, index, square};
use super::path::{Path, by_square};
use super::symmetry::Symmetries;
use crate::set::{Index, Set};

/// The squares of White's two pieces. One that is captured, or was never there, is on [`Men::off`].
pub(super) type Places = [Index; 2];

/// Every man's moves, before the size of a bitboard is chosen.
pub(super) struct Army {
    pub(super) white_king: Links,
    pub(super) pieces: Vec<Links>,
    pub(super) black_king: Links,
}

impl Army {
    pub(super) fn all(&self) -> impl Iterator<Item = &Links> + Clone {
        self.pieces.iter().chain([&self.white_king, &self.black_king])
    }
}

/// One of White's men. Each list is by square.
pub(super) struct Man<const W: usize> {
    /// The quiet moves: for a piece those that end on the square, and for the king those that leave it.
    pub(super) quiet: Vec<Vec<Path<W>>>,
    attacks: Vec<Vec<Path<W>>>,
}

pub(super) struct Men<const W: usize> {
    pub(super) shape: Shape,
    /// The number after the last square's.
    pub(super) off: Index,
    /// The squares where a man may stand.
    pub(super) squares: Set<W>,
    pub(super) king: Man<W>,
    pub(super) pieces: Vec<Man<W>>,
    pub(super) black_king: BareKing<W>,
    pub(super) symmetries: Symmetries,
    /// What each piece's square counts for in a placement's number.
    pub(super) strides: [usize; 2],
    /// Every placement of the pieces, by its number. A capture leads to a later one.
    pub(super) placements: Vec<Places>,
    /// Each square as a set, and the empty set for `off`.
    singles: Vec<Set<W>>,
    shades: Vec<Shade>,
}

impl<const W: usize> Men<W> {
    pub(super) fn new(board: &Board, army: &Army, symmetries: Symmetries) -> Self {
        let shape = board.shape();
        let off = index(shape, Square::new(0, shape.height()));
        let man = |links: &Links, end| Man {
            quiet: by_square(links.quiet.iter().map(Path::quiet), off, end),
            attacks: by_square(links.captures.iter().map(Path::attack), off, |path| path.from),
        };
        let count = army.pieces.len();
        let [first, second] = [0, 1].map(|piece| if piece < count { 0..=off } else { off..=off });
        Self {
            shape,
            off,
            squares: (0..off).filter(|&index| can_stand(board, square(shape, index))).collect(),
            king: man(&army.white_king, |path| path.from),
            pieces: army.pieces.iter().map(|links| man(links, |path| path.to)).collect(),
            black_king: BareKing::new(&army.black_king),
            symmetries,
            strides: [usize::from(count > 0), if count > 1 { usize::from(off) + 1 } else { 0 }],
            placements: iproduct!(second, first).map(|(second, first)| [first, second]).collect(),
            singles: (0..off).map(Set::single).chain([Set::EMPTY]).collect(),
            shades: (0..=off).map(|index| shape.shade(square(shape, index))).collect(),
        }
    }

    #[inline]
    pub(super) fn single(&self, square: Index) -> Set<W> {
        self.singles[usize::from(square)]
    }

    #[inline]
    pub(super) fn shade(&self, square: Index) -> Shade {
        self.shades[usize::from(square)]
    }

    /// The squares that the pieces stand on.
    #[inline]
    pub(super) fn occupied(&self, [first, second]: Places) -> Set<W> {
        self.single(first) | self.single(second)
    }

    #[inline]
    pub(super) fn number(&self, [first, second]: Places) -> usize {
        usize::from(first) * self.strides[0] + usize::from(second) * self.strides[1]
    }

    /// Whether no piece has been captured.
    #[inline]
    pub(super) fn is_whole(&self, places: Places) -> bool {
        !places[..self.pieces.len()].contains(&self.off)
    }

    /// The squares where Black's king would be in check.
    pub(super) fn checks(&self, king: Index, places: Places) -> Set<W> {
        let (men, mut checks) = (self.single(king) | self.occupied(places), Set::EMPTY);
        for (man, from) in self.pieces.iter().zip(places).chain([(&self.king, king)]) {
            let others = men - self.single(from);
            for path in &man.attacks[usize::from(from)] {
                checks |= if path.is_free(others) { self.single(path.to) } else { Set::EMPTY };
            }
        }
        checks - men
    }
}
