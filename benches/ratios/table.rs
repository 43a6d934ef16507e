//! Times two ways to do one job, in turns, and prints the table.

use std::hint::black_box;
use std::time::{Duration, Instant};

const LEAST_ROUNDS: usize = 7;
const LEAST_TIME: Duration = Duration::from_millis(500);

/// Median seconds.
#[derive(Clone, Copy)]
pub struct Race {
    pub peer: f64,
    pub engine: f64,
}

/// Taking turns gives both the same share of the machine's noise.
pub fn race<A, B>(mut peer: impl FnMut() -> A, mut engine: impl FnMut() -> B) -> Race {
    let (began, mut peers, mut engines) = (Instant::now(), Vec::new(), Vec::new());
    while peers.len() < LEAST_ROUNDS || began.elapsed() < LEAST_TIME {
        peers.push(time(&mut peer));
        engines.push(time(&mut engine));
    }
    Race { peer: median(peers), engine: median(engines) }
}

/// Races over many queries, after comparing every answer. The times are for one query.
pub fn race_each<Q, A: PartialEq + std::fmt::Debug>(
    queries: &[Q],
    mut peer: impl FnMut(&Q) -> A,
    mut engine: impl FnMut(&Q) -> A,
) -> Race {
    for query in queries {
        assert_eq!(engine(query), peer(query), "the engine and its peer disagree");
    }
    let Race { peer, engine } = race(|| each(queries, &mut peer), || each(queries, &mut engine));
    let count = float(queries.len());
    Race { peer: peer / count, engine: engine / count }
}

#[inline(never)]
fn each<Q, A>(queries: &[Q], answer: &mut impl FnMut(&Q) -> A) {
    for query in queries {
        black_box(answer(query));
    }
}

fn time<T>(work: &mut impl FnMut() -> T) -> f64 {
    let began = Instant::now();
    black_box(work());
    began.elapsed().as_secs_f64()
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn float(count: usize) -> f64 {
    u32::try_from(count).unwrap().into()
}

pub fn heading() {
    println!("| work | peer | its time | engine's | ratio |\n|---|---|---:|---:|---:|");
}

/// Prints a row, and returns its ratio.
pub fn row(work: &str, peer: &str, race: Race) -> f64 {
    let ratio = race.peer / race.engine;
    println!(
        "| {work} | {peer} | {} | {} | {ratio:.2} |",
        duration(race.peer),
        duration(race.engine)
    );
    ratio
}

pub fn mean_row(work: &str, ratios: &[f64]) {
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / float(ratios.len())).exp();
    println!("| **{work}: geometric mean** | | | | **{mean:.2}** |");
}

fn duration(seconds: f64) -> String {
    let units = [(1e-3, "ms"), (1e-6, "µs")];
    let (unit, name) = units.into_iter().find(|&(unit, _)| seconds >= unit).unwrap_or((1e-9, "ns"));
    format!("{:.1} {name}", seconds / unit)
}
