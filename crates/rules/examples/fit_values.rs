//! Fits the constants of `rules::value` to measured values, and prints how far off it is.
//!
//! It reads JSON lines such as `{"piece": "BN", "size": "10x8", "pawns": 8.75}` from the file that it is given.

use geometry::Board;
use rules::ValueModel;

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

fn main() -> Fallible<()> {
    let file = std::env::args().nth(1).ok_or("expected a file of measured values")?;
    let mut models = Vec::new();
    for (exponent, jump_bonus) in itertools::iproduct!(100..=150, 0..=10) {
        let mut model = ValueModel::FITTED;
        (model.exponent, model.jump_bonus) =
            (f64::from(exponent) / 100.0, f64::from(jump_bonus) / 20.0);
        models.push(model);
    }
    // For each measured piece, each model's estimate over the measured value.
    let (mut names, mut ratios) = (Vec::new(), Vec::new());
    for line in std::fs::read_to_string(file)?.lines().filter(|line| !line.trim().is_empty()) {
        let line: serde_json::Value = serde_json::from_str(line)?;
        let text = |key| line[key].as_str().ok_or(format!("expected a {key} in {line}"));
        let (piece, board) = (rules::piece(text("piece")?)?, Board::new(text("size")?.parse()?));
        let measured = line["pawns"].as_f64().ok_or(format!("expected pawns in {line}"))?;
        let ratio = |model: &ValueModel| Ok(model.estimate(&piece, &board)?.0 / measured);
        ratios.push(models.iter().map(ratio).collect::<Fallible<Vec<f64>>>()?);
        names.push(format!("{} on {}: measured {measured}", text("piece")?, text("size")?));
    }
    // Least squares of the logarithms, so that a tenth is as bad for a weak piece as for a strong one.
    let best_without = |left_out: Option<usize>| {
        let kept = || ratios.iter().enumerate().filter(|&(row, _)| Some(row) != left_out);
        let misfit =
            |model: usize| kept().map(|(_, ratios)| ratios[model].ln().powi(2)).sum::<f64>();
        (0..models.len()).min_by(|&a, &b| misfit(a).total_cmp(&misfit(b))).unwrap_or(0)
    };
    let (mut sum, mut count) = (0.0, 0.0);
    for (row, name) in names.iter().enumerate() {
        let error = ratios[row][best_without(Some(row))] - 1.0;
        println!("{name}, off by {:+.0}% when left out", 100.0 * error);
        (sum, count) = (sum + error.abs(), count + 1.0);
    }
    println!("{:?}, with a mean error of {:.1}%", models[best_without(None)], 100.0 * sum / count);
    Ok(())
}
