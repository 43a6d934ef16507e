//! Errors, notes, numbers and answers, as Python has them.

use std::ffi::CString;
use std::fmt::Display;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use ask::{Input, Note};
use geometry::{Density, Side};
use pyo3::call::PyCallArgs;
use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt};
use serde::Serialize;

/// What `__reduce__` gives: a function, and the arguments with which it makes the object again.
pub type Recipe<'py> = (Bound<'py, PyAny>, Bound<'py, PyAny>);

pub fn bad(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

/// The error, with each input called by its keyword.
#[expect(clippy::needless_pass_by_value, reason = "it is given to `map_err`")]
pub fn worded(error: ask::Error) -> PyErr {
    bad(error.worded(keyword))
}

fn keyword(input: Input) -> &'static str {
    match input {
        Input::WallCharacters => "wall_chars",
        Input::FreeCharacters => "free_chars",
        Input::Diagram => "Board.from_diagram",
        Input::Black => "side=\"black\"",
        Input::Games => "rayboard.read_pgn",
        Input::Ini => "Variant",
        other => other.plain_name(),
    }
}

/// Runs some work, and gives its notes as warnings.
pub fn noting<T>(
    py: Python<'_>,
    work: impl FnOnce(&mut Vec<Note>) -> Result<T, ask::Error>,
) -> PyResult<T> {
    let mut notes = Vec::new();
    let outcome = work(&mut notes);
    warn_of(py, "", notes)?;
    outcome.map_err(worded)
}

pub fn warn_of(
    py: Python<'_>,
    prefix: &str,
    notes: impl IntoIterator<Item = Note>,
) -> PyResult<()> {
    notes.into_iter().try_for_each(|note| warn(py, &format!("{prefix}{}", note.worded(keyword))))
}

pub fn warn(py: Python<'_>, message: &str) -> PyResult<()> {
    PyErr::warn(
        py,
        &py.get_type::<PyUserWarning>(),
        &CString::new(message.replace('\0', "\\0"))?,
        1,
    )
}

/// An integer, of Python or of NumPy. One that does not fit is a `ValueError`, as other bad input is.
#[derive(Clone, Copy)]
pub struct Integer<T>(pub T);

impl<'py, T: TryFrom<i128>> FromPyObject<'_, 'py> for Integer<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let number = match value.cast::<PyInt>() {
            Ok(number) => number.to_owned().into_any(),
            Err(_) => value.py().import("operator")?.call_method1("index", (value,))?,
        };
        let fitting = number.extract::<i128>().ok().and_then(|number| number.try_into().ok());
        fitting.map(Self).ok_or_else(|| bad(format_args!("the number {number} is out of range")))
    }
}

pub fn side(name: &str) -> PyResult<Side> {
    let side = Side::BOTH.into_iter().find(|side| side.to_string() == name);
    side.ok_or_else(|| bad(format_args!("{name:?} is no side: expected \"white\" or \"black\"")))
}

pub fn density(chance: f64) -> PyResult<Density> {
    chance.to_string().parse().map_err(bad)
}

/// Calls a class of `_answers.py`.
pub fn answer<'py>(
    py: Python<'py>,
    class: &str,
    arguments: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import("rayboard._answers")?.call_method1(class, arguments)
}

/// The same for a dataclass whose other fields are those of the command's JSON.
pub fn record<'py>(
    py: Python<'py>,
    class: &str,
    arguments: impl PyCallArgs<'py>,
    json: &impl Serialize,
) -> PyResult<Bound<'py, PyAny>> {
    let fields = pythonize::pythonize(py, json)?.cast_into::<PyDict>()?;
    py.import("rayboard._answers")?.call_method(class, arguments, Some(&fields))
}

pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
