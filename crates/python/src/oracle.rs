//! The functions of `rayboard.oracle`.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::num::{NonZeroU8, NonZeroU64};
use std::sync::Arc;

use oracle::{Failure, LegalOracle, LegalPositions, LegalReport};
use pyo3::exceptions::{PyAssertionError, PyException, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyMapping, PyString};

use crate::convert::{Integer, answer, bad};
use crate::game::Game;
use crate::job::{Caller, abandon, long};
use crate::variant::Variant;

const POSITIONS: Integer<u64> = Integer(LegalOracle::DEFAULT_BUDGET.get());

fn oracle(
    variant: &Bound<'_, PyAny>,
    positions: u64,
    seed: u64,
    fen: Option<&str>,
) -> PyResult<LegalOracle> {
    let positions =
        NonZeroU64::new(positions).ok_or_else(|| bad("expected 1 or more positions"))?;
    let oracle = LegalOracle::new(Variant::named_by(variant)?.get().inner());
    Ok(fen
        .into_iter()
        .fold(oracle.with_budget(positions).with_seed(seed), LegalOracle::with_position))
}

fn run(
    py: Python<'_>,
    function: Py<PyAny>,
    check: impl FnOnce(&Asker<'_>) -> Result<LegalReport, Failure> + Send + 'static,
) -> PyResult<Bound<'_, PyAny>> {
    let report = long(py, |caller| {
        let asker = Asker { caller, function: Arc::new(function), raised: RefCell::default() };
        check(&asker).map_err(|failure| match (failure, asker.raised.take()) {
            (Failure::Legal(mismatch), _) => PyAssertionError::new_err(mismatch.to_string()),
            (_, Some(raised)) => raised,
            (other, None) => bad(other),
        })
    })?;
    let situations: BTreeMap<_, _> =
        report.situations().map(|(situation, count)| (situation.to_string(), count)).collect();
    answer(py, "Report", (report.to_string(), report.positions(), report.nodes(), situations))
}

struct Asker<'a> {
    caller: &'a Caller,
    function: Arc<Py<PyAny>>,
    /// The function's last exception, which is that of the simplest position.
    raised: RefCell<Option<PyErr>>,
}

impl Asker<'_> {
    /// Runs the user's function. An exception in it is told the position, and is a crash to the oracle.
    fn ask<T: Send + 'static>(
        &self,
        position: String,
        call: impl FnOnce(&Bound<'_, PyAny>) -> PyResult<T> + Send + 'static,
    ) -> T {
        let function = Arc::clone(&self.function);
        let outcome = self.caller.ask(move |py| match call(function.bind(py)) {
            Err(error) if !error.is_instance_of::<PyException>(py) => Err(error),
            outcome => Ok(outcome.inspect_err(|error| {
                _ = error.add_note(py, format!("in the position {position}"));
            })),
        });
        outcome.unwrap_or_else(|error| {
            self.raised.replace(Some(error));
            abandon()
        })
    }
}

fn texts(moves: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
    if moves.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err("the function gave one string: expected a list of moves"));
    }
    moves.try_iter()?.map(|one| one?.str()?.extract()).collect()
}

/// Checks a function from a FEN to its legal moves, which print as UCI or USI, in any order.
///
/// The positions are built for the rare rules; `fen` gives one to try alone. A mismatch is shrunk
/// to a few pieces, and raised as an AssertionError that draws and explains it.
#[pyfunction]
#[pyo3(
    signature = (variant, legal_moves, *, positions=POSITIONS, seed=Integer(0), fen=None),
    text_signature = "(variant, legal_moves, *, positions=1000, seed=0, fen=None)"
)]
pub fn check<'py>(
    variant: &Bound<'py, PyAny>,
    legal_moves: Py<PyAny>,
    positions: Integer<u64>,
    seed: Integer<u64>,
    fen: Option<&str>,
) -> PyResult<Bound<'py, PyAny>> {
    let oracle = oracle(variant, positions.0, seed.0, fen)?;
    run(variant.py(), legal_moves, move |asker| {
        oracle.check_fens(|fen| {
            let fen = fen.to_owned();
            asker.ask(fen.clone(), |function| texts(&function.call1((fen,))?))
        })
    })
}

/// As `check`, for a function from a FEN, a list of moves to make and a depth, to a dict with the
/// perft count of each legal move. This finds faults in making moves and taking them back too.
/// `depth` is that of every count; by default each is as deep as is quick.
#[pyfunction]
#[pyo3(
    signature = (variant, divide, *, positions=POSITIONS, seed=Integer(0), fen=None, depth=None),
    text_signature = "(variant, divide, *, positions=1000, seed=0, fen=None, depth=None)"
)]
pub fn check_perft<'py>(
    variant: &Bound<'py, PyAny>,
    divide: Py<PyAny>,
    positions: Integer<u64>,
    seed: Integer<u64>,
    fen: Option<&str>,
    depth: Option<Integer<u8>>,
) -> PyResult<Bound<'py, PyAny>> {
    let depth = depth
        .map(|depth| NonZeroU8::new(depth.0).ok_or_else(|| bad("expected a depth of 1 or more")));
    let oracle = oracle(variant, positions.0, seed.0, fen)?;
    let oracle = depth.transpose()?.into_iter().fold(oracle, LegalOracle::with_depth);
    run(variant.py(), divide, move |asker| {
        oracle.check_perft(|fen, moves, depth| {
            let position = format!("{fen}, after the moves {moves:?}, at depth {depth}");
            let arguments = (fen.to_owned(), moves.to_vec(), depth);
            asker.ask(position, |function| {
                let items = function.call1(arguments)?.cast_into::<PyMapping>()?.items()?;
                let read = |item: Bound<'_, PyAny>| {
                    let (one, Integer(count)): (Bound<'_, PyAny>, _) = item.extract()?;
                    Ok((one.str()?.extract::<String>()?, count))
                };
                items.iter().map(read).collect::<PyResult<Vec<_>>>()
            })
        })
    })
}

/// The games that a check tries, for tests of your own.
#[pyfunction]
#[pyo3(signature = (variant, count, *, seed=Integer(0)), text_signature = "(variant, count, *, seed=0)")]
pub fn positions(
    variant: &Bound<'_, PyAny>,
    count: Integer<usize>,
    seed: Integer<u64>,
) -> PyResult<Vec<Game>> {
    let (py, variant) = (variant.py(), Variant::named_by(variant)?);
    let stream = LegalPositions::new(variant.get().inner(), seed.0).map_err(bad)?;
    let games = long(py, move |caller| {
        Ok(stream.take(count.0).inspect(|_| caller.check()).collect::<Vec<_>>())
    })?;
    Ok(games.into_iter().map(|game| Game::of(variant.clone_ref(py), game)).collect())
}
