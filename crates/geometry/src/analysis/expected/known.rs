//! Remembers the chances of overlapping paths, for all threads.

use std::collections::HashMap;
use std::sync::{PoisonError, RwLock};

use super::overlap;
use super::paths::{Crowd, Lead, Passage};
use crate::board::Square;
use crate::compile::Purpose;
use crate::error::Error;

/// How many sets of paths are remembered, before it starts afresh.
const MOST_REMEMBERED: usize = 1 << 19;

/// The chances of sets of paths that pass none of the board's own pieces or holes, which are the
/// same wherever on the board they lie.
#[derive(Default)]
pub(super) struct Known(RwLock<HashMap<(Purpose, Vec<Lead>), f64>>);

impl Known {
    /// The chance that one of some paths with the same end is free.
    pub(super) fn chance_of_any(
        &self,
        crowd: &Crowd<'_>,
        from: Square,
        alike: &[Passage],
    ) -> Result<f64, Error> {
        let (to, purpose) = (alike[0].to, alike[0].purpose);
        let key = (purpose, alike.iter().map(|path| path.lead.clone()).collect::<Vec<_>>());
        if alike.iter().any(|path| path.passes_fixed) {
            return overlap::chance_of_any(crowd, from, to, purpose, &key.1);
        }
        if let Some(&chance) = self.0.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
            return Ok(chance);
        }
        let chance = overlap::chance_of_any(crowd, from, to, purpose, &key.1)?;
        let mut known = self.0.write().unwrap_or_else(PoisonError::into_inner);
        if known.len() > MOST_REMEMBERED {
            known.clear();
        }
        known.insert(key, chance);
        Ok(chance)
    }
}
