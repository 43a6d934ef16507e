use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::Result;
use geometry::{Analysis, Coordinates, Density, ExpectedMobility};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use itertools::Itertools;
use serde_json::{Value, json};

use super::{Format, write_columns};
use crate::args;
use crate::output::{self, Out};
use crate::setup::{self, Setup};

/// The most squares, or sizes of components, that a cell of the table lists.
const LISTED: usize = 4;

struct Finding<'a> {
    name: &'a str,
    coordinates: Coordinates,
    analysis: Analysis,
    crowded: Option<(Density, ExpectedMobility)>,
}

pub fn run(args: &args::Analyze, format: Format, out: &mut Out) -> Result<()> {
    let pieces: Vec<_> = args.pieces.iter().map(|text| setup::piece(text)).try_collect()?;
    let setup = Setup::new(&args.board, &[])?;
    let board = setup.board(setup.side);
    let findings = with_progress(board.empty_squares().len() * pieces.len(), |bar| {
        let mut findings = Vec::new();
        for (name, piece) in args.pieces.iter().zip(&pieces) {
            let piece = piece.for_side(setup.side);
            let mobility =
                args.density.map(|density| piece.expected_mobility(board, setup.history, density));
            let crowded = args.density.zip(mobility.transpose()?);
            let analysis = piece.analyze_with(board, setup.history, || bar.inc(1))?;
            findings.push(Finding {
                name: name.trim(),
                coordinates: setup.coordinates,
                analysis,
                crowded,
            });
        }
        Ok(findings)
    })?;
    if format == Format::Json {
        return findings.iter().try_for_each(|finding| output::json(out, &finding.json()));
    }
    let columns = findings.iter().map(Finding::cells).collect_vec();
    let row = |(row, (label, _)): (usize, &(&str, String))| {
        std::iter::once((*label).to_owned())
            .chain(columns.iter().map(|cells| cells[row].1.clone()))
            .collect()
    };
    write_columns(out, &columns[0].iter().enumerate().map(row).collect_vec())
}

/// Runs `work` with a bar that appears after a second, if standard error is a terminal.
fn with_progress<T>(length: usize, work: impl FnOnce(&ProgressBar) -> Result<T>) -> Result<T> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} squares, {eta} left")?;
    let bar = &ProgressBar::with_draw_target(Some(length as u64), ProgressDrawTarget::hidden())
        .with_style(style);
    let (running, ended) = mpsc::channel::<()>();
    let outcome = std::thread::scope(|scope| {
        scope.spawn(move || {
            if ended.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.tick();
            }
        });
        let _running = running;
        work(bar)
    });
    bar.finish_and_clear();
    outcome
}

impl Finding<'_> {
    fn json(&self) -> Value {
        let Self { name, coordinates, analysis, crowded } = self;
        let write = |square| coordinates.format(square);
        let mut object = json!({
            "piece": name,
            "squares": analysis.squares(),
            "moves": analysis.moves(),
            "least_mobility": analysis.least_mobility(),
            "mean_mobility": analysis.mean_mobility(),
            "greatest_mobility": analysis.greatest_mobility(),
            "dead_squares": analysis.dead_squares().iter().map(write).collect_vec(),
            "components": analysis.component_sizes().len(),
            "component_sizes": analysis.component_sizes(),
            "colourbound": analysis.is_colourbound(),
            "wholly_colourbound": analysis.is_wholly_colourbound(),
            "diameter": analysis.diameter(),
            "diameter_pair": analysis.diameter_pair().map(|(from, to)| [from, to].map(write)),
            "reachable_pairs": analysis.reachable_pairs(),
            "distance_sum": analysis.distance_sum(),
            "mean_distance": analysis.mean_distance(),
        });
        if let Some((density, mobility)) = crowded {
            object["density"] = density.get().into();
            object["expected_mobility"] = mobility.total().into();
            object["expected_quiet"] = mobility.quiet().into();
            object["expected_captures"] = mobility.captures().into();
        }
        object
    }

    fn cells(&self) -> Vec<(&'static str, String)> {
        let Self { name, coordinates, analysis, crowded } = self;
        let write = |square| coordinates.format(square);
        let decimal = |number: f64| format!("{number:.3}");
        let sizes = analysis.component_sizes().iter().dedup_with_count();
        let sizes = sizes.map(
            |(count, size)| if count > 1 { format!("{count}x{size}") } else { size.to_string() },
        );
        let dead = analysis.dead_squares();
        let mut cells = vec![
            ("piece", (*name).to_owned()),
            ("squares", analysis.squares().to_string()),
            ("moves", analysis.moves().to_string()),
            ("least mobility", or_dash(analysis.least_mobility())),
            ("mean mobility", or_dash(analysis.mean_mobility().map(decimal))),
            ("greatest mobility", or_dash(analysis.greatest_mobility())),
            (
                "dead squares",
                if dead.is_empty() {
                    "0".to_owned()
                } else {
                    format!("{}: {}", dead.len(), first_few(dead.iter().map(write)))
                },
            ),
            ("components", analysis.component_sizes().len().to_string()),
            ("component sizes", first_few(sizes)),
            ("colourbound", colourbound(analysis).to_owned()),
            ("diameter", or_dash(analysis.diameter())),
            (
                "attained by",
                or_dash(analysis.diameter_pair().map(|(from, to)| [from, to].map(write).join(" "))),
            ),
            ("distance sum", analysis.distance_sum().to_string()),
            ("mean distance", or_dash(analysis.mean_distance().map(decimal))),
        ];
        if let Some((_, mobility)) = crowded {
            cells.push(("expected mobility", decimal(mobility.total())));
            cells.push(("  quiet", decimal(mobility.quiet())));
            cells.push(("  captures", decimal(mobility.captures())));
        }
        cells
    }
}

fn colourbound(analysis: &Analysis) -> &'static str {
    match (analysis.is_colourbound(), analysis.is_wholly_colourbound()) {
        (_, true) => "yes",
        (true, false) => "only its quiet moves",
        (false, false) => "no",
    }
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("-".to_owned(), |value| value.to_string())
}

fn first_few(mut items: impl Iterator<Item: std::fmt::Display>) -> String {
    let first = items.by_ref().take(LISTED).join(" ");
    if items.next().is_some() { format!("{first} ...") } else { first }
}
