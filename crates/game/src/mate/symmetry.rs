//! The turns and reflections that change nothing, so that White's king need stand on only some squares.

use geometry::{Board, Square};
use itertools::{Itertools, iproduct};

use super::links::{Links, can_stand, index};
use crate::set::Index;

/// Each square's image, and the way back. One more entry, for a captured piece, maps to itself.
pub(super) struct Symmetry {
    pub(super) images: Vec<Index>,
    pub(super) originals: Vec<Index>,
}

pub(super) struct Symmetries {
    /// The identity is first.
    pub(super) all: Vec<Symmetry>,
    /// The least square of each set of squares that they map onto one another.
    pub(super) canonical: Vec<Index>,
}

impl Symmetries {
    pub(super) fn of<'a>(board: &Board, men: &(impl Iterator<Item = &'a Links> + Clone)) -> Self {
        let shape = board.shape();
        let (width, height) = (shape.width(), shape.height());
        let (mut all, both) = (Vec::new(), [false, true]);
        for (is_transposed, is_mirrored, is_flipped) in iproduct!(both, both, both) {
            let image = |square: Square| {
                let file = if is_mirrored { width - 1 - square.file() } else { square.file() };
                let rank = if is_flipped { height - 1 - square.rank() } else { square.rank() };
                if is_transposed { Square::new(rank, file) } else { Square::new(file, rank) }
            };
            let keeps_board = (width == height || !is_transposed)
                && shape
                    .squares()
                    .all(|square| can_stand(board, square) == can_stand(board, image(square)));
            // The positions are counted by colour, so a symmetry must take each colour to one colour.
            let colours =
                shape.squares().map(|square| (shape.shade(square), shape.shade(image(square))));
            let keeps_board = keeps_board && colours.unique().map(|(own, _)| own).all_unique();
            let captured = index(shape, Square::new(0, height));
            let images = shape
                .squares()
                .map(|square| index(shape, image(square)))
                .chain([captured])
                .collect_vec();
            if keeps_board
                && (all.is_empty() || men.clone().all(|links| links.has_symmetry(&images)))
            {
                let originals =
                    (0..=captured).sorted_by_key(|&square| images[usize::from(square)]).collect();
                all.push(Symmetry { images, originals });
            }
        }
        let squares = shape
            .squares()
            .filter(|&square| can_stand(board, square))
            .map(|square| index(shape, square));
        let is_least =
            |&square: &Index| all.iter().all(|one| one.images[usize::from(square)] >= square);
        Self { canonical: squares.filter(is_least).collect(), all }
    }

    /// For a square of White's king: its image's place among the canonical squares, and the place
    /// of a symmetry that takes it there.
    pub(super) fn reduce(&self, king: Index) -> (usize, usize) {
        let images = self.all.iter().map(|one| one.images[usize::from(king)]);
        let (image, symmetry) = images.zip(0..).min().expect("the identity is a symmetry");
        (self.canonical.partition_point(|&other| other < image), symmetry)
    }
}
