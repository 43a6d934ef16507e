//! A section's start position, which also gives its board an outline, and the squares that it names there.

use geometry::{Board, Coordinates, Fen, Naming, Shape, Square, Symbol};

use super::settings::Settings;
use crate::variant::{MAX_VARIANT_SQUARES, SquareList, VariantError};

impl Settings<'_> {
    /// A FEN of whole ranks has an outline of its own. One that lists only the cells that exist takes that of an
    /// earlier one, or else of the regular hexagon.
    pub(super) fn opening(&self, shape: Shape) -> Result<Fen, VariantError> {
        let whole = |text| read(text, &Fen::from(&Board::new(shape)));
        let is_regular = shape.lattice().is_hexagonal() && shape.width() == shape.height();
        let regular = || {
            Some(Fen::from(
                &Board::hexagon(shape.width().div_ceil(2), shape.lattice())
                    .ok()
                    .filter(|_| is_regular)?,
            ))
        };
        match whole(self.start_fen) {
            Ok(fen) if !self.has_glinskis_names => Ok(fen),
            Ok(fen) => read(self.start_fen, &self.blank(shape, &fen)?),
            Err(error) => {
                let earlier = self.outline_fen.and_then(|text| whole(text).ok()).or_else(regular);
                read(self.start_fen, &self.blank(shape, &earlier.ok_or(error)?)?)
            }
        }
    }

    /// The empty board with another FEN's outline, and with its names.
    fn blank(&self, shape: Shape, outline: &Fen) -> Result<Fen, VariantError> {
        let board = Board::new(shape).with_absent(outline.absent())?;
        let lowest =
            |file| (0..shape.height()).find(|&rank| !board.is_absent(Square::new(file, rank)));
        let mut naming = Naming::Plain;
        if self.has_glinskis_names {
            let bend =
                (1..shape.width()).take_while(|&file| lowest(file) == Some(0)).last().unwrap_or(0);
            let is_misfit = |&file: &u32| lowest(file) != Some(file.saturating_sub(bend));
            if let Some(file) = (0..shape.width()).find(is_misfit) {
                return Err(VariantError::NoGlinskiNames(file + 1));
            }
            naming = Naming::Glinski { bend: bend.try_into().unwrap_or(u16::MAX) };
        }
        Ok(Fen::from_fn(shape.with_naming(naming), |square| {
            board.is_absent(square).then_some(Symbol::ABSENT)
        }))
    }

    /// Reads a key's squares, by the names that the section gives them.
    pub(super) fn squares(&self, text: &str) -> Result<SquareList, String> {
        let shape = Shape::new(self.width, self.height)
            .ok()
            .filter(|shape| self.has_glinskis_names && shape.area() <= MAX_VARIANT_SQUARES);
        let squares =
            match shape.and_then(|shape| self.opening(shape.with_lattice(self.lattice)).ok()) {
                Some(opening) if !text.trim().is_empty() => {
                    Coordinates::new(opening.shape()).parse_set(text).map(SquareList::from_iter)
                }
                _ => text.parse(),
            };
        squares.map_err(|error| error.to_string())
    }
}

fn read(text: &str, blank: &Fen) -> Result<Fen, VariantError> {
    // The reader needs the board's size to tell a pocket after a last slash from a rank.
    let (fen, _) = Fen::parse_noting(text, Some(blank).filter(|_| text != "startpos"))?;
    if fen.shape() == blank.shape() {
        Ok(fen)
    } else {
        Err(VariantError::WrongSize { found: fen.shape(), expected: blank.shape() })
    }
}
