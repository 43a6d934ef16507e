//! Remembers what is the same for overlapping paths wherever they lie, for all threads.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, PoisonError, RwLock};

use super::overlap::{Certain, Overlap};
use super::paths::{Crowd, Lead, Passage};
use crate::board::Square;
use crate::compile::Purpose;
use crate::error::Error;

/// A memo starts afresh when it holds so many paths and squares, which is 100 MiB or so.
const MOST_REMEMBERED: usize = 1 << 22;

#[derive(Default)]
pub(super) struct Known {
    overlaps: Memo<Vec<Lead>, Arc<Overlap>>,
    /// For paths that pass none of the board's own pieces or holes, no squares are listed.
    chances: Memo<(Purpose, Vec<Lead>, Vec<Certain>), f64>,
}

impl Known {
    /// The chance that one of some paths with the same end is free.
    pub(super) fn chance_of_any(
        &self,
        crowd: &Crowd<'_>,
        from: Square,
        alike: &[Passage],
    ) -> Result<f64, Error> {
        let (path, leads) =
            (&alike[0], alike.iter().map(|path| path.lead.clone()).collect::<Vec<_>>());
        let overlap =
            alike.iter().any(|path| path.passes_fixed).then(|| self.overlap(crowd, from, &leads));
        let certain = overlap.as_ref().map(|overlap| overlap.certain(crowd, from, path));
        let key = (path.purpose, leads, certain.unwrap_or_default());
        if let Some(chance) = self.chances.get(&key) {
            return Ok(chance);
        }
        let overlap = overlap.unwrap_or_else(|| Arc::new(Overlap::new(crowd, from, &key.1)));
        let chance = overlap.chance_of_any(crowd.density, &overlap.certain(crowd, from, path))?;
        let size = 4 + 2 * key.1.len() + key.2.len();
        self.chances.insert(key, chance, size);
        Ok(chance)
    }

    fn overlap(&self, crowd: &Crowd<'_>, from: Square, leads: &[Lead]) -> Arc<Overlap> {
        let key = leads.to_vec();
        self.overlaps.get(&key).unwrap_or_else(|| {
            let overlap = Arc::new(Overlap::new(crowd, from, leads));
            self.overlaps.insert(key, Arc::clone(&overlap), 16 + overlap.square_count());
            overlap
        })
    }
}

/// Its entries, and the sum of their sizes.
struct Memo<K, V>(RwLock<(HashMap<K, V>, usize)>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RwLock::default())
    }
}

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    fn get(&self, key: &K) -> Option<V> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).0.get(key).cloned()
    }

    fn insert(&self, key: K, value: V, size: usize) {
        let (entries, total) = &mut *self.0.write().unwrap_or_else(PoisonError::into_inner);
        if *total > MOST_REMEMBERED {
            (*entries, *total) = (HashMap::new(), 0);
        }
        entries.insert(key, value);
        *total += size;
    }
}
