//! NumPy's arrays, whose first row is the top rank.

use geometry::{Bitboard, DistanceMap, Shape, Square};
use itertools::Itertools;
use numpy::prelude::*;
use numpy::{Element, PyArray2, PyUntypedArray};
use pyo3::exceptions::{PyMemoryError, PyTypeError};
use pyo3::prelude::*;

use crate::convert::bad;

/// A square's row and column.
pub fn index_of(square: Square, shape: Shape) -> (u32, u32) {
    (
        shape.height() - 1 - square.rank(),
        square.file().saturating_sub(shape.columns(square.rank()).start),
    )
}

/// The numbers of rows and of columns. A maze of hexagons has those of its text.
pub fn rows_and_columns(shape: Shape) -> (u32, u32) {
    (shape.height(), shape.columns(0).end - shape.columns(0).start)
}

fn length(shape: Shape) -> usize {
    shape.height() as usize * shape.columns(0).len()
}

/// Its place in a flattened array.
pub fn flat_index_of(square: Square, shape: Shape) -> u32 {
    let (row, column) = index_of(square, shape);
    row * rows_and_columns(shape).1 + column
}

/// As in NumPy, a negative index counts from the end.
pub fn square_at(row: i64, column: i64, shape: Shape) -> PyResult<Square> {
    let within = |index: i64, length: u32| {
        let index = if index < 0 { index + i64::from(length) } else { index };
        u32::try_from(index).ok().filter(|&index| index < length)
    };
    let (height, width) = rows_and_columns(shape);
    match (within(row, height), within(column, width)) {
        (Some(row), Some(column)) => {
            let rank = height - 1 - row;
            Ok(Square::new(shape.columns(rank).start + column, rank))
        }
        _ => Err(bad(format_args!(
            "({row}, {column}) is off the board, whose shape is ({height}, {width})"
        ))),
    }
}

pub fn as_array<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyUntypedArray>> {
    Ok(value.py().import("numpy")?.call_method1("asarray", (value,))?.cast_into()?)
}

/// The array in C order, with elements of one type.
pub fn packed<'py, T: Element>(
    array: &Bound<'py, PyAny>,
) -> PyResult<numpy::PyReadonlyArrayDyn<'py, T>> {
    let py = array.py();
    let arguments = (array, numpy::dtype::<T>(py), ["C", "A"]);
    py.import("numpy")?.call_method1("require", arguments)?.extract()
}

fn side(length: usize) -> u32 {
    u32::try_from(length).unwrap_or(u32::MAX)
}

/// An array that could be a mask, with its numbers of rows and of columns.
fn as_mask<'py>(value: &Bound<'py, PyAny>) -> PyResult<(Bound<'py, PyUntypedArray>, [usize; 2])> {
    let array = as_array(value)?;
    let (&[height, width], b'b' | b'i' | b'u' | b'f') = (array.shape(), array.dtype().kind())
    else {
        return Err(PyTypeError::new_err(
            "expected squares: a name, a (row, column), a list of those, or a 2-D mask",
        ));
    };
    Ok((array, [height, width]))
}

pub fn shape_of_mask(value: &Bound<'_, PyAny>) -> PyResult<Shape> {
    let (_, [height, width]) = as_mask(value)?;
    Shape::new(side(width), side(height)).map_err(bad)
}

pub fn read_mask(value: &Bound<'_, PyAny>, shape: Shape) -> PyResult<Bitboard> {
    let ((array, [height, width]), (rows, columns)) = (as_mask(value)?, rows_and_columns(shape));
    if (rows, columns) != (side(height), side(width)) {
        return Err(bad(format_args!(
            "a mask has the shape ({height}, {width}), and the board ({rows}, {columns}); as a list, each square is a tuple"
        )));
    }
    let is_set = array.call_method1("__ne__", (0,))?;
    if array.dtype().kind() != b'b'
        && is_set.call_method1("__ne__", (&array,))?.call_method0("any")?.is_truthy()?
    {
        return Err(bad(
            "a mask has numbers other than 0 and 1: expected booleans, as from grid > 0",
        ));
    }
    let (cells, mut squares) = (packed::<bool>(&is_set)?, Bitboard::new(shape));
    for (row, rank) in cells.as_slice()?.chunks(width).zip((0..shape.height()).rev()) {
        let first = shape.columns(rank).start;
        squares.extend(
            row.iter()
                .positions(|&is_set| is_set)
                .map(|column| Square::new(first + side(column), rank)),
        );
    }
    Ok(squares)
}

fn filled<T: Clone>(value: T, shape: Shape) -> PyResult<Vec<T>> {
    let mut cells = Vec::new();
    let reserved = cells.try_reserve_exact(length(shape));
    reserved.map_err(|_| PyMemoryError::new_err(format!("no memory for an array of {shape}")))?;
    cells.resize(length(shape), value);
    Ok(cells)
}

/// An array with a row for each rank.
pub fn by_rows<T: Element>(
    py: Python<'_>,
    cells: Vec<T>,
    shape: Shape,
) -> PyResult<Bound<'_, PyArray2<T>>> {
    cells.into_pyarray(py).reshape([shape.height() as usize, shape.columns(0).len()])
}

pub fn mask<'py>(py: Python<'py>, squares: &Bitboard) -> PyResult<Bound<'py, PyArray2<bool>>> {
    let (shape, mut cells) = (squares.shape(), filled(false, squares.shape())?);
    let has_column = |square: &Square| shape.columns(square.rank()).contains(&square.file());
    squares
        .iter()
        .filter(has_column)
        .for_each(|square| cells[flat_index_of(square, shape) as usize] = true);
    by_rows(py, cells, shape)
}

/// Read as `int32`, an unreachable square has -1.
pub fn distances(map: &DistanceMap) -> PyResult<Vec<u32>> {
    let mut cells = filled(0, map.shape())?;
    if cells.len() == map.shape().area() {
        map.read_into(&mut cells);
    } else {
        cells
            .iter_mut()
            .zip(map.rows().flatten())
            .for_each(|(cell, distance)| *cell = distance.unwrap_or(DistanceMap::UNREACHABLE));
    }
    Ok(cells)
}
