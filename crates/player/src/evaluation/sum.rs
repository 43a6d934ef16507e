//! A weighted sum of terms, under each column of the weights at once.

use super::{COLUMNS, Term, Weights};

#[derive(Clone, Copy)]
pub(crate) struct Sum<'a> {
    weights: &'a Weights,
    pub(crate) columns: [f32; COLUMNS],
}

impl<'a> Sum<'a> {
    #[inline]
    pub(super) fn new(weights: &'a Weights) -> Self {
        Self { weights, columns: [0.0; COLUMNS] }
    }

    #[inline]
    pub(super) fn add(&mut self, term: Term, amount: f32) {
        let (listed, row) = self.weights[term as usize];
        debug_assert_eq!(listed, term, "the weights are in the order of the terms");
        self.add_columns(row, amount);
    }

    #[inline]
    pub(super) fn add_columns(&mut self, columns: [f32; COLUMNS], times: f32) {
        self.columns = std::array::from_fn(|column| self.columns[column] + times * columns[column]);
    }
}
