//! All that is measured of a variant without playing it.

use std::collections::BTreeMap;

use game::Mates;
use geometry::{Density, Symbol};
use rules::{Review, Variant};

/// A variant's pieces in figures, with their mates.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Figures<'a> {
    /// The variant.
    pub variant: &'a Variant,
    /// Each piece's mobility and value, and the warnings.
    pub review: Review<'a>,
    /// Its [`game::lone_mates`].
    pub mates: BTreeMap<Symbol, Mates>,
}

impl<'a> Figures<'a> {
    /// Measures the pieces, and solves their endgames.
    ///
    /// # Errors
    ///
    /// As [`Variant::review`].
    pub fn new(variant: &'a Variant, density: Density) -> Result<Self, geometry::Error> {
        Ok(Self { variant, review: variant.review(density)?, mates: game::lone_mates(variant) })
    }
}
