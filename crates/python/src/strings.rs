//! The strings that a search asks for again and again, each made once.

use std::sync::LazyLock;

use game::{Move, MoveKind};
use geometry::{Shape, Square, Symbol};
use itertools::Itertools;
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyString;

type Kept = LazyLock<Vec<PyOnceLock<Py<PyString>>>>;

fn places(count: usize) -> Vec<PyOnceLock<Py<PyString>>> {
    std::iter::repeat_with(PyOnceLock::new).take(count).collect()
}

/// That of a plain move within 16 x 16 is shared by all the lists that have it.
pub fn uci(py: Python<'_>, one: Move, shape: Shape) -> Bound<'_, PyString> {
    static PLAIN: Kept = LazyLock::new(|| places(256 * 256));
    let make = || PyString::new(py, &one.uci());
    let place = |square: Square| {
        (square.rank() < 16 && square.file() < 16)
            .then(|| (16 * square.rank() + square.file()) as usize)
    };
    let names_more = one.wall().is_some() || one.packed().captures_on_the_way();
    match (one.kind(), one.gated(), one.from().and_then(place), place(one.to())) {
        (MoveKind::Plain, None, Some(from), Some(to))
            if !names_more && !shape.has_glinskis_names() =>
        {
            PLAIN[256 * from + to].get_or_init(py, || make().unbind()).bind(py).clone()
        }
        _ => make(),
    }
}

/// That of an ASCII letter is shared.
pub fn symbol(py: Python<'_>, symbol: Symbol) -> Bound<'_, PyString> {
    static LETTERS: Kept = LazyLock::new(|| places(2 * 128));
    let make = || PyString::new(py, &symbol.to_string());
    match LETTERS.get(2 * symbol.letter() as usize + usize::from(symbol.is_promoted())) {
        Some(kept) => kept.get_or_init(py, || make().unbind()).bind(py).clone(),
        None => make(),
    }
}

/// A board's squares with their names, in the order of those.
pub fn names(py: Python<'_>, shape: Shape) -> Vec<(Square, Py<PyString>)> {
    let names = shape.squares().map(|square| (shape.name(square).to_string(), square)).sorted();
    names.map(|(name, square)| (square, PyString::intern(py, &name).unbind())).collect()
}

/// A move as text, or as an object with a method `uci`, such as a `chess.Move`.
pub struct MoveText(pub PyBackedStr);

impl FromPyObject<'_, '_> for MoveText {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if value.is_instance_of::<PyString>() {
            return value.extract().map(Self);
        }
        let method = value.getattr_opt(intern!(value.py(), "uci"))?;
        let method = method
            .ok_or_else(|| PyTypeError::new_err("expected a move: a str, or a chess.Move"))?;
        method.call0()?.extract().map(Self)
    }
}
