//! The compiled part of `playtest`. A tally crosses to Python as JSON text, which any executor can carry.

use std::num::{NonZeroU32, NonZeroU64};
use std::sync::{Arc, Mutex};

use ask::Note;
use draw::PlaytestReport;
use pyo3::prelude::*;
use review::{Findings, Playtest, Settings, Tally};

use crate::convert::{Integer, bad, record, warn_of};
use crate::game::Game;
use crate::job::long;

/// The games, the nodes, the seed, and whether values are measured.
type Arguments = (Option<Integer<u32>>, Option<Integer<u64>>, Integer<u64>, bool);

/// A playtest, after its FEN, its settings and whether it measures values.
type Kept = (String, Settings, bool, Arc<Playtest>);

/// The last playtest is kept, so that a worker searches the first moves once for all its calls.
fn prepare(
    start: &Bound<'_, Game>,
    (games, nodes, seed, values): Arguments,
) -> PyResult<Arc<Playtest>> {
    static LAST: Mutex<Option<Kept>> = Mutex::new(None);
    let zero = || bad("expected games and nodes above 0");
    let games = games.map(|games| NonZeroU32::new(games.0).ok_or_else(zero)).transpose()?;
    let nodes = nodes.map(|nodes| NonZeroU64::new(nodes.0).ok_or_else(zero)).transpose()?;
    let (start, usual) = (&Game::whole_copy(start)?, Settings::PLAYTEST);
    let settings = usual
        .with_games(games.unwrap_or(usual.games))
        .with_nodes(nodes.unwrap_or(usual.nodes))
        .with_seed(seed.0);
    let (fen, mut last) = (start.fen(), LAST.lock().map_err(bad)?);
    if let Some((last_fen, last_settings, last_values, playtest)) = &*last
        && (last_fen, *last_settings, *last_values, playtest.start())
            == (&fen, settings, values, start)
    {
        return Ok(Arc::clone(playtest));
    }
    let playtest = Playtest::new(start, settings).map_err(bad)?;
    let playtest = Arc::new(if values { playtest.with_values() } else { playtest });
    *last = Some((fen, settings, values, Arc::clone(&playtest)));
    Ok(playtest)
}

fn as_text(tally: &Tally) -> PyResult<String> {
    serde_json::to_string(tally).map_err(bad)
}

/// How many tasks a playtest has. It gives the warnings too, so that they come once.
#[pyfunction]
pub fn count_tasks(
    py: Python<'_>,
    start: &Bound<'_, Game>,
    settings: Arguments,
) -> PyResult<usize> {
    let game = Game::whole_copy(start)?;
    let rules = game.rules();
    warn_of(
        py,
        "",
        Note::unapplied_claims(rules.variant()).into_iter().chain(Note::slow_rules(rules)),
    )?;
    Ok(prepare(start, settings)?.tasks().count())
}

/// The tally of all the tasks, done on every core.
#[pyfunction]
pub fn run_all_tasks(
    py: Python<'_>,
    start: &Bound<'_, Game>,
    settings: Arguments,
) -> PyResult<String> {
    let playtest = prepare(start, settings)?;
    long(py, move |caller| as_text(&playtest.run_all(playtest.tasks(), caller.stop_flag(), |_| {})))
}

/// The tally of some tasks, done on this thread.
#[pyfunction]
pub fn run_tasks(
    py: Python<'_>,
    start: &Bound<'_, Game>,
    settings: Arguments,
    first: usize,
    count: usize,
) -> PyResult<String> {
    let (playtest, mut tally) = (prepare(start, settings)?, Tally::default());
    for task in playtest.tasks().skip(first).take(count) {
        py.check_signals()?;
        let played = py.detach(|| playtest.run(task, &false.into())).expect("nothing stops it");
        tally.add(played.tally).map_err(bad)?;
    }
    as_text(&tally)
}

/// The answer for the sum of some tallies.
#[pyfunction]
pub fn add_tallies<'py>(
    start: &Bound<'py, Game>,
    tallies: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let mut sum = Tally::default();
    for text in tallies.try_iter()? {
        sum.add(serde_json::from_str(&text?.extract::<String>()?).map_err(bad)?).map_err(bad)?;
    }
    let (tally, findings) = (as_text(&sum)?, Findings::new(&Game::whole_copy(start)?, sum));
    let report = PlaytestReport::new(vec![findings]);
    let answer = ask::answer::Playtest::each(&report).next();
    record(start.py(), "Playtest", (report.to_string(), start, tally), &answer)
}

/// A tally's report, as HTML.
#[pyfunction]
pub fn playtest_page(start: &Bound<'_, Game>, tally: &str) -> PyResult<String> {
    let findings =
        Findings::new(&Game::whole_copy(start)?, serde_json::from_str(tally).map_err(bad)?);
    PlaytestReport::new(vec![findings]).page().map_err(bad)
}
