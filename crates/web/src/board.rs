//! A board as the page's fields give it.

use anyhow::{Context, Result};
use ask::{Setting, Setup, Source};
use draw::Medium;
use geometry::{Board, Lattice, Shape, Square};
use itertools::Itertools;
use protocol::Frame;

pub fn empty(frame: &Frame) -> Result<Board> {
    let lattice: Lattice = frame.cells.parse()?;
    let number = |text: &str, wanted: &str| {
        text.trim()
            .parse::<u32>()
            .ok()
            .with_context(|| format!("expected a number of {wanted}, and found {text:?}"))
    };
    if lattice.is_hexagonal() {
        let side = number(&frame.edge, "cells on a side")?;
        Medium::Shapes.check(Shape::square(side.saturating_mul(2).saturating_sub(1))?)?;
        return Ok(Board::hexagon(side, lattice)?);
    }
    let [files, ranks] =
        [&frame.files, &frame.ranks].map(|text| number(text, "files and of ranks"));
    let shape = Shape::new(files?, ranks?)?;
    Medium::Shapes.check(shape)?;
    Ok(Board::new(shape.with_wrap(frame.wrap.parse()?)))
}

pub fn setting(board: Board) -> Setting {
    let mut setting = Setting::default();
    setting.source = Source::Board(Box::new(board));
    setting
}

pub fn setup(frame: &Frame) -> Result<Setup> {
    Ok(Setup::new(setting(empty(frame)?))?)
}

/// The squares of a list, but for one that the mover has taken. Those off the board are left out, and come
/// back if it grows again.
pub fn squares(board: &Board, list: &str, mover: Option<Square>) -> Result<Vec<Square>> {
    let on_board = |name: &str| name.parse::<Square>().map(|_| board.square(name).ok());
    let squares = list.split_whitespace().map(on_board).flatten_ok();
    Ok(squares
        .filter_ok(|&square| !board.is_absent(square) && Some(square) != mover)
        .try_collect()?)
}

pub fn square(board: &Board, name: &str) -> Result<Option<Square>> {
    Ok(squares(board, name, None)?.pop())
}

/// Some squares as a list.
pub fn listed(board: &Board, squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().map(|square| board.shape().name(square)).join(" ")
}
