//! The questions that a piece answers, and their results.

mod conditions;
mod depths;
mod distance_map;
mod distances;
mod inspect;
mod layers;
mod lister;
mod map_writer;
mod moves;
mod on_the_way;
mod one_shot;
mod prepared;
mod route;
mod routes;
#[cfg(feature = "serde")]
mod serial;
mod way;

pub use conditions::{ConditionalMove, Need};
pub use distance_map::DistanceMap;
pub use distances::Distances;
pub use layers::{Layer, Layers};
pub use moves::Moves;
pub use on_the_way::{CaptureOnTheWay, ConditionalCapture};
pub use prepared::PreparedPiece;
pub use route::Route;
pub use routes::{Routes, ShortestRoutes};
pub use way::Way;
