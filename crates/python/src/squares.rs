//! Squares as Python gives them, and gets them back.

use ask::{Setup, Target};
use geometry::{Bitboard, Shape, Side, Square};
use numpy::PyUntypedArray;
use numpy::prelude::*;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFrozenSet, PyList, PySet, PyString, PyTuple};

use crate::arrays::{as_array, index_of, packed, read_mask, square_at};
use crate::convert::{Integer, bad, worded};

/// An answer writes its squares as the question wrote its start.
#[derive(Clone, Copy)]
pub enum Spelling {
    Name,
    Index,
}

impl Spelling {
    pub fn of(square: &Bound<'_, PyAny>) -> Self {
        if square.is_instance_of::<PyString>() { Self::Name } else { Self::Index }
    }

    pub fn write(
        self,
        py: Python<'_>,
        squares: impl IntoIterator<Item = Square>,
        shape: Shape,
    ) -> PyResult<Vec<Bound<'_, PyAny>>> {
        let write = |square: Square| match self {
            Self::Name => shape.name(square).to_string().into_bound_py_any(py),
            Self::Index => index_of(square, shape).into_bound_py_any(py),
        };
        squares.into_iter().map(write).collect()
    }
}

pub fn shape_of(setup: &Setup) -> Shape {
    setup.board(Side::White).shape()
}

/// Whether a value is a pair of things that are no squares themselves.
fn is_index(value: &Bound<'_, PyAny>) -> bool {
    let is_number = |item: Bound<'_, PyAny>| {
        !item.is_instance_of::<PyBool>() && item.extract::<Integer<i128>>().is_ok()
    };
    value.len().is_ok_and(|length| length == 2) && value.get_item(0).is_ok_and(is_number)
}

pub fn square(setup: &Setup, value: &Bound<'_, PyAny>) -> PyResult<Square> {
    if let Ok(name) = value.cast::<PyString>() {
        return setup.square(name.to_str()?).map_err(worded);
    }
    if !is_index(value) {
        return Err(PyTypeError::new_err(format!(
            "{:.40} is not a square: expected a name such as \"e4\", or (row, column)",
            value.repr()?.to_str()?
        )));
    }
    let [Integer(row), Integer(column)] = value.extract()?;
    square_at(row, column, shape_of(setup))
}

/// Whether a value lists squares, and so is no mask.
pub fn is_listed(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    let is_square = |item: &Bound<'_, PyAny>| {
        item.is_instance_of::<PyString>() || item.is_instance_of::<PyTuple>() && is_index(item)
    };
    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        return Ok(is_index(value) || value.len()? == 0 || is_square(&value.get_item(0)?));
    }
    let is_set = value.is_instance_of::<PySet>() || value.is_instance_of::<PyFrozenSet>();
    Ok(is_set || is_square(value) || is_index(value))
}

/// One square, or several.
pub fn target(setup: &Setup, value: &Bound<'_, PyAny>) -> PyResult<Target> {
    if let Ok(text) = value.cast::<PyString>() {
        return setup.target(text.to_str()?).map_err(worded);
    }
    if is_index(value) {
        return square(setup, value).map(Target::One);
    }
    if !is_listed(value)? {
        return read_mask(value, shape_of(setup)).map(Target::Nearest);
    }
    let mut squares = Bitboard::new(shape_of(setup));
    for item in value.try_iter()? {
        squares.insert(square(setup, &item?)?);
    }
    Ok(Target::Nearest(squares))
}

pub fn set(setup: &Setup, value: &Bound<'_, PyAny>) -> PyResult<Bitboard> {
    match target(setup, value)? {
        Target::One(square) => Bitboard::from_squares(shape_of(setup), [square]).map_err(bad),
        Target::Nearest(squares) => Ok(squares),
    }
}

/// Each row of an array is two rows and columns. Each item of anything else may be two squares too.
pub fn pairs(setup: &Setup, value: &Bound<'_, PyAny>) -> PyResult<Vec<[Square; 2]>> {
    let at = |row, column| square_at(row, column, shape_of(setup));
    let of_numbers = |[a, b, c, d]: [i64; 4]| Ok([at(a, b)?, at(c, d)?]);
    if value.is_instance_of::<PyUntypedArray>() {
        let array = as_array(value)?;
        if let ([_, 4] | [_, 2, 2], b'i') = (array.shape(), array.dtype().kind()) {
            let numbers = packed::<i64>(&array)?;
            return numbers.as_slice()?.as_chunks().0.iter().copied().map(of_numbers).collect();
        }
    }
    let pair = |item: Bound<'_, PyAny>| match item.len() {
        Ok(2) if !item.is_instance_of::<PyString>() => {
            Ok([square(setup, &item.get_item(0)?)?, square(setup, &item.get_item(1)?)?])
        }
        Ok(4) => of_numbers(item.extract::<[Integer<i64>; 4]>()?.map(|number| number.0)),
        _ => Err(bad("expected pairs of squares, or an array of the shape (n, 2, 2) or (n, 4)")),
    };
    value.try_iter()?.map(|item| pair(item?)).collect()
}
