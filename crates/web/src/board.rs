//! A board as the page's fields give it.

use anyhow::{Context, Result};
use ask::{Setting, Setup, Source};
use draw::Medium;
use geometry::{Shape, Square};
use itertools::Itertools;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Frame {
    files: String,
    ranks: String,
    wrap: String,
}

impl Frame {
    pub fn shape(&self) -> Result<Shape> {
        let side = |text: &str| {
            text.trim().parse().ok().with_context(|| {
                format!("expected a number of files and of ranks, and found {text:?}")
            })
        };
        let shape = Shape::new(side(&self.files)?, side(&self.ranks)?)?;
        Medium::Shapes.check(shape)?;
        Ok(shape.with_wrap(self.wrap.parse()?))
    }

    pub fn setting(&self) -> Result<Setting> {
        let mut setting = Setting::default();
        setting.source = Source::Empty(self.shape()?);
        Ok(setting)
    }

    pub fn setup(&self) -> Result<Setup> {
        Ok(Setup::new(self.setting()?)?)
    }

    /// The squares of a list. Those off the board are left out, and come back if it grows again.
    pub fn squares(&self, list: &str) -> Result<Vec<Square>> {
        let shape = self.shape()?;
        Ok(list
            .split_whitespace()
            .map(str::parse)
            .filter_ok(|&square| shape.contains(square))
            .try_collect()?)
    }

    /// The same for a [`Setting`], but for a square that the mover has taken.
    pub fn list(&self, list: &str, mover: Option<Square>) -> Result<Vec<String>> {
        let squares =
            self.squares(list)?.into_iter().filter(|&square| Some(square) != mover).join(" ");
        Ok(Some(squares).into_iter().filter(|squares| !squares.is_empty()).collect())
    }
}
