//! Fits the constants of `rules::value` to measured values, and prints how far off it is.
//!
//! It reads JSON lines such as `{"piece": "BN", "size": "10x8", "pawns": 8.75}` from the file that it is given.
//! With none it reads the values that `rayboard value --play` has measured.

use std::collections::HashMap;

use geometry::{Board, Piece};
use itertools::Itertools;
use rules::ValueModel;

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

/// A model's four constants, in hundredths.
type Constants = [i32; 4];

const FIRST_GUESS: Constants = [130, 15, 100, 20];

struct Measured {
    name: String,
    piece: Piece,
    board: Board,
    pawns: f64,
}

struct Fitter<'a> {
    values: &'a [Measured],
    /// For each model that has been tried, its estimates over the measured values.
    ratios: HashMap<Constants, Vec<f64>>,
}

fn main() -> Fallible<()> {
    let text = match std::env::args().nth(1) {
        Some(file) => std::fs::read_to_string(file)?,
        None => include_str!("measured_values.jsonl").to_owned(),
    };
    let values: Vec<_> =
        text.lines().filter(|line| !line.trim().is_empty()).map(read).try_collect()?;
    let mut fitter = Fitter { values: &values, ratios: HashMap::new() };
    let best = fitter.best_from(FIRST_GUESS, None)?;
    let (mut sum, mut count) = (0.0, 0.0);
    for (row, Measured { name, board, pawns, .. }) in values.iter().enumerate() {
        let without_it = fitter.best_from(best, Some(name))?;
        let (error, size) = (fitter.ratios(without_it)?[row] - 1.0, board.shape());
        println!("{name} on {size}: measured {pawns}, off by {:+.0}% when left out", 100.0 * error);
        (sum, count) = (sum + error.abs(), count + 1.0);
    }
    println!("{:?}, with a mean error of {:.1}%", model(best), 100.0 * sum / count);
    Ok(())
}

fn read(line: &str) -> Fallible<Measured> {
    let line: serde_json::Value = serde_json::from_str(line)?;
    let text = |key| line[key].as_str().ok_or(format!("expected a {key} in {line}"));
    Ok(Measured {
        name: text("piece")?.to_owned(),
        piece: rules::piece(text("piece")?)?,
        board: Board::new(text("size")?.parse()?),
        pawns: line["pawns"].as_f64().ok_or(format!("expected pawns in {line}"))?,
    })
}

fn model(constants: Constants) -> ValueModel {
    let mut model = ValueModel::FITTED;
    [model.exponent, model.jump_bonus, model.hop_bonus, model.exponent_growth] =
        constants.map(|hundredths| f64::from(hundredths) / 100.0);
    model
}

impl Fitter<'_> {
    fn ratios(&mut self, constants: Constants) -> Fallible<&[f64]> {
        if !self.ratios.contains_key(&constants) {
            let estimate = |one: &Measured| model(constants).estimate(&one.piece, &one.board);
            let ratios = self.values.iter().map(|one| Ok(estimate(one)?.0 / one.pawns));
            self.ratios.insert(constants, ratios.collect::<Fallible<_>>()?);
        }
        Ok(&self.ratios[&constants])
    }

    /// The sum of the squares of the logarithms, so that a tenth is as bad for a weak piece as for a strong one.
    fn misfit(&mut self, constants: Constants, left_out: Option<&str>) -> Fallible<f64> {
        let rows = self.values.iter().zip(self.ratios(constants)?);
        let kept = rows.filter(|(one, _)| Some(one.name.as_str()) != left_out);
        Ok(kept.map(|(_, ratio)| ratio.ln().powi(2)).sum())
    }

    /// Goes downhill by hundredths. A piece that is left out is left out on every board.
    fn best_from(&mut self, mut best: Constants, left_out: Option<&str>) -> Fallible<Constants> {
        loop {
            let start = best;
            for near in start.iter().map(|&one| one - 1..=one + 1).multi_cartesian_product() {
                let near = Constants::try_from(&near[..])?;
                if self.misfit(near, left_out)? < self.misfit(best, left_out)? {
                    best = near;
                }
            }
            if best == start {
                return Ok(best);
            }
        }
    }
}
