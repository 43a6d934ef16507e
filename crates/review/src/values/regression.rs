//! A logistic regression of White's score on the men that it has more than Black.

use crate::statistics::{Z, float};
use crate::{Estimate, Results};

const NEWTON_STEPS: usize = 30;
/// A faint pull to 0, which keeps a coefficient finite when one side wins every game.
const RIDGE: f64 = 1e-3;
/// Draws make a score vary less than a coin does. It is taken to vary as much until so many games say otherwise.
const PRIOR_GAMES: f64 = 20.0;

type Matrix = Vec<Vec<f64>>;

/// The last coefficient is White's advantage with the usual armies.
pub(super) struct Fit {
    coefficients: Vec<f64>,
    covariance: Matrix,
}

impl Fit {
    pub(super) fn new(rows: &[(Vec<f64>, Results)], types: usize) -> Self {
        let mut fit = Self { coefficients: vec![0.0; types + 1], covariance: Vec::new() };
        for _ in 0..NEWTON_STEPS {
            fit.step(rows);
        }
        fit
    }

    fn step(&mut self, rows: &[(Vec<f64>, Results)]) {
        let size = self.coefficients.len();
        let mut slopes: Vec<_> =
            self.coefficients.iter().map(|coefficient| -RIDGE * coefficient).collect();
        let mut curvature = diagonal(size, RIDGE);
        let (mut squares, mut coin_squares) = (PRIOR_GAMES / 4.0, PRIOR_GAMES / 4.0);
        for (surplus, results) in rows {
            let row = [surplus, &[1.0][..]].concat();
            let expected = 1.0 / (1.0 + (-dot(&row, &self.coefficients)).exp());
            let weight = float(results.finished()) * expected * (1.0 - expected);
            let mut residual = 0.0;
            for (games, score) in results.by_points() {
                residual += float(games) * (score - expected);
                squares += float(games) * (score - expected).powi(2);
            }
            coin_squares += weight;
            add_times(&mut slopes, &row, residual);
            for (line, factor) in curvature.iter_mut().zip(&row) {
                add_times(line, &row, weight * factor);
            }
        }
        self.covariance = inverse(curvature);
        for (coefficient, line) in self.coefficients.iter_mut().zip(&mut self.covariance) {
            // A full step may overshoot while the fit is far off.
            *coefficient += dot(line, &slopes).clamp(-2.0, 2.0);
            for entry in line {
                *entry *= squares / coin_squares;
            }
        }
    }

    /// One coefficient over a weighted sum of them, with Fieller's interval; `None` unless that sum is clearly above 0.
    pub(super) fn ratio(&self, place: usize, weights: &[f64]) -> Option<Estimate> {
        let (top, bottom) = (self.coefficients[place], dot(weights, &self.coefficients));
        let with_bottom: Vec<_> = self.covariance.iter().map(|line| dot(weights, line)).collect();
        // The interval holds each r for which top - r * bottom is not clearly apart from 0.
        let square = bottom * bottom - Z * Z * dot(weights, &with_bottom);
        let linear = top * bottom - Z * Z * with_bottom[place];
        let constant = top * top - Z * Z * self.covariance[place][place];
        if bottom <= 0.0 || square <= 0.0 {
            return None;
        }
        let root = (linear * linear - square * constant).max(0.0).sqrt();
        Some(Estimate {
            value: top / bottom,
            low: (linear - root) / square,
            high: (linear + root) / square,
        })
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add_times(sum: &mut [f64], more: &[f64], factor: f64) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += factor * more);
}

fn diagonal(size: usize, entry: f64) -> Matrix {
    (0..size)
        .map(|row| (0..size).map(|column| if row == column { entry } else { 0.0 }).collect())
        .collect()
}

/// By Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn inverse(mut matrix: Matrix) -> Matrix {
    let mut inverse = diagonal(matrix.len(), 1.0);
    for place in 0..matrix.len() {
        let (pivot, pivot_row, inverse_row) =
            (matrix[place][place], matrix[place].clone(), inverse[place].clone());
        for row in 0..matrix.len() {
            let factor = if row == place { 1.0 / pivot - 1.0 } else { -matrix[row][place] / pivot };
            add_times(&mut matrix[row], &pivot_row, factor);
            add_times(&mut inverse[row], &inverse_row, factor);
        }
    }
    inverse
}
