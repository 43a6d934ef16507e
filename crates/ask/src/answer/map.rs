//! The distance to every square.

use draw::Picture;
use draw::text::moves_phrase;
use geometry::DistanceMap;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::Streamed;
use crate::{Error, Query};

/// The distance to every square.
#[derive(Clone, Debug)]
pub struct Map {
    query: Query,
    distances: DistanceMap,
}

impl Query {
    /// The distance to every square.
    ///
    /// # Errors
    ///
    /// If there is not enough memory for the map.
    pub fn map(&self) -> Result<Map, Error> {
        Ok(Map {
            query: self.clone(),
            distances: self.piece().distance_map(self.board(), self.start())?,
        })
    }
}

impl Map {
    /// The distances.
    #[must_use]
    pub fn distances(&self) -> &DistanceMap {
        &self.distances
    }

    /// How many squares are reached, and how far the farthest is.
    #[must_use]
    pub fn summary(&self) -> String {
        let map = &self.distances;
        let (reached, greatest) =
            (map.reachable().len(), moves_phrase(map.greatest().unwrap_or(0)));
        let (all, cell) =
            (self.query.board().cells().len(), rules::cell_word(map.shape().lattice()));
        format!("{reached} of {all} {cell}s reached, the farthest in {greatest}")
    }

    /// The board with a distance on each square.
    pub fn picture(&self) -> Picture<'_> {
        let title = format!(": distances from {}", self.query.write(self.query.from()));
        self.query.picture(&title).with_map(&self.distances)
    }
}

impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (map, mut object) = (&self.distances, serializer.serialize_map(Some(3))?);
        object.serialize_entry("width", &map.shape().columns(0).len())?;
        object.serialize_entry("height", &map.shape().height())?;
        object.serialize_entry(
            "distances",
            &Streamed(|| map.rows().map(Iterator::collect::<Vec<_>>)),
        )?;
        object.end()
    }
}
