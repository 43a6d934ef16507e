//! The package's functions.

use std::ops::ControlFlow;
use std::sync::Arc;

use itertools::Itertools;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use rules::{Entry, Variants};

use crate::board::{Board, setup_of};
use crate::convert::{Integer, bad, record, worded};
use crate::job::long;
use crate::piece::Piece;

/// The fewest queen moves between two squares of the empty 8 x 8 board. Each is a pair, counted from 1.
#[pyfunction]
pub fn min_queen_moves(source: Vec<Integer<i32>>, target: Vec<Integer<i32>>) -> PyResult<i32> {
    let [source, target] =
        [source, target].map(|pair| pair.iter().map(|number| number.0).collect_vec());
    facade::try_min_queen_moves(source, target).map_err(bad)
}

/// Whether a bishop can take a pawn in one move on the empty 8 x 8 board. All count from 1.
#[pyfunction]
pub fn can_take_down(
    bishop_x: Integer<i32>,
    bishop_y: Integer<i32>,
    pawn_x: Integer<i32>,
    pawn_y: Integer<i32>,
) -> PyResult<bool> {
    facade::try_can_take_down(bishop_x.0, bishop_y.0, pawn_x.0, pawn_y.0).map_err(bad)
}

/// The names of the catalogue's pieces.
#[pyfunction]
pub fn pieces() -> Vec<&'static str> {
    rules::catalogue().iter().map(Entry::name).collect()
}

/// The names of the built-in variants.
#[pyfunction]
pub fn variants() -> Vec<&'static str> {
    Variants::builtin().names().sorted().collect()
}

fn name_of(piece: &Bound<'_, PyAny>) -> PyResult<String> {
    piece
        .cast::<Piece>()
        .map_or_else(|_| piece.extract(), |piece| Ok(piece.get().name().to_owned()))
}

/// Solves a king and one or two pieces against a bare king exactly. `king` is both kings' move.
#[pyfunction]
#[pyo3(signature = (*pieces, board=None, king=None))]
pub fn mate<'py>(
    pieces: &Bound<'py, PyTuple>,
    board: Option<&Board>,
    king: Option<&Bound<'_, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, setup) = (pieces.py(), Arc::clone(setup_of(board)));
    let pieces: Vec<_> = pieces.iter().map(|piece| name_of(&piece)).try_collect()?;
    let king = king.map(name_of).transpose()?;
    let mate = long(py, move |caller| {
        let on_round = |_| {
            caller.check();
            ControlFlow::Continue(())
        };
        setup.mate(&pieces, king.as_deref(), on_round).map_err(worded)
    })?;
    let svg = mate.picture(0).and_then(|picture| picture.svg().ok());
    record(py, "Mate", (mate.to_string(), svg), &mate)
}
