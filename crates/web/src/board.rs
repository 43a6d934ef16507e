//! A board as the page's fields give it.

use std::num::NonZeroU32;

use anyhow::Result;
use ask::{Setting, Setup, Source};
use draw::Medium;
use geometry::{Board, Lattice, Shape, Square};
use itertools::Itertools;
use protocol::Frame;

use crate::{count_in, in_field};

/// A fault is in the field `files`, `ranks` or `edge`, or else in the `size` as a whole.
pub fn empty(frame: &Frame) -> Result<Board> {
    let lattice: Lattice = frame.cells.parse()?;
    let length = |field, text| count_in(field, text).map(NonZeroU32::get);
    let shape = |files, ranks| {
        let shape = Shape::new(files, ranks).map_err(in_field("size"))?;
        Medium::Shapes.check(shape).map(|()| shape).map_err(in_field("size"))
    };
    if lattice.is_hexagonal() {
        let side = length("edge", &frame.edge)?;
        let across = side.saturating_mul(2) - 1;
        shape(across, across)?;
        return Ok(Board::hexagon(side, lattice)?);
    }
    let shape = shape(length("files", &frame.files)?, length("ranks", &frame.ranks)?)?;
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
