//! The player and the solver.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::Duration;

use ask::answer::{Best, Effort, Solved};
use ask::{Library, Referee, Setting};
use game::{Game, Record};
use player::{Player, Stipulation};
use pyo3::prelude::*;

use crate::convert::{bad, noting, record};
use crate::job::long;
use crate::variant::Variant;

pub fn effort(nodes: Option<u64>, depth: Option<u8>, seconds: Option<f64>) -> PyResult<Effort> {
    let time = seconds.map(Duration::try_from_secs_f64).transpose().map_err(bad)?;
    if nodes == Some(0) || depth == Some(0) || time == Some(Duration::ZERO) {
        return Err(bad("expected nodes, depth and time above 0"));
    }
    Ok(Effort::new(nodes, depth, time))
}

pub fn best(py: Python<'_>, game: Game, effort: Effort) -> PyResult<Bound<'_, PyAny>> {
    let best = long(py, move |caller| {
        let choice =
            effort.spend(&mut Player::new(game.rules()), &game, caller.stop_flag(), |_| {});
        Ok(Best::new(game, choice))
    })?;
    record(py, "Best", (best.to_string(),), &best)
}

pub fn solve_game(
    py: Python<'_>,
    game: Game,
    stipulation: Stipulation,
) -> PyResult<Bound<'_, PyAny>> {
    let solved = long(py, move |caller| {
        let solution = player::solve_with(&game, stipulation, |_| {
            caller.check();
            ControlFlow::Continue(())
        });
        Ok(Solved::new(game, stipulation, solution))
    })?;
    record(py, "Solution", (solved.to_string(),), &solved)
}

/// Proves a problem: "#2", "h#3" or "s#2". A helpmate begins with Black unless the FEN says otherwise. `pieces`
/// adds fairy pieces by their letters, as in {"g": "grasshopper"}.
#[pyfunction]
#[pyo3(signature = (stipulation, fen, variant=None, *, pieces=None))]
pub fn solve<'py>(
    py: Python<'py>,
    stipulation: &str,
    fen: &str,
    variant: Option<&Bound<'py, PyAny>>,
    pieces: Option<BTreeMap<String, String>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (stipulation, mut setting) =
        (stipulation.parse::<Stipulation>().map_err(bad)?, Setting::default());
    setting.variant =
        variant.map(Variant::named_by).transpose()?.map(|variant| variant.get().inner().clone());
    setting.pieces =
        pieces.into_iter().flatten().map(|(letter, piece)| format!("{letter}:{piece}")).collect();
    let mut referee = Referee::new(setting, Library::default())
        .with_position(fen)
        .with_usual_side(stipulation.usual_first_mover());
    solve_game(py, noting(py, |notes| referee.game(&Record::default(), notes))?, stipulation)
}
