//! A board as the page's fields give it.

use anyhow::{Context, Result};
use ask::{Setting, Setup, Source};
use draw::Medium;
use geometry::{Shape, Square};
use itertools::Itertools;
use protocol::Frame;

pub fn shape(frame: &Frame) -> Result<Shape> {
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .with_context(|| format!("expected a number of files and of ranks, and found {text:?}"))
    };
    let shape = Shape::new(side(&frame.files)?, side(&frame.ranks)?)?;
    Medium::Shapes.check(shape)?;
    Ok(shape.with_wrap(frame.wrap.parse()?))
}

pub fn setting(frame: &Frame) -> Result<Setting> {
    let mut setting = Setting::default();
    setting.source = Source::Empty(shape(frame)?);
    Ok(setting)
}

pub fn setup(frame: &Frame) -> Result<Setup> {
    Ok(Setup::new(setting(frame)?)?)
}

/// The squares of a list, but for one that the mover has taken. Those off the board are left out, and come
/// back if it grows again.
pub fn squares(frame: &Frame, list: &str, mover: Option<Square>) -> Result<Vec<Square>> {
    let shape = shape(frame)?;
    let squares = list.split_whitespace().map(str::parse);
    Ok(squares
        .filter_ok(|&square| shape.contains(square) && Some(square) != mover)
        .try_collect()?)
}

pub fn square(frame: &Frame, name: &str) -> Result<Option<Square>> {
    Ok(squares(frame, name, None)?.pop())
}
