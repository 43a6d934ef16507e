#![doc = include_str!("../README.md")]

mod evaluation;
mod player;
mod search;
mod solve;
mod traits;
#[cfg(feature = "_tuning")]
#[doc(hidden)]
pub mod tuning;

pub use player::{Choice, Event, Limits, Player, Score};
pub use solve::{
    Attack, Defence, Extent, Genre, QuickWin, Solution, Stipulation, StipulationError, Try,
    quick_win, solve, solve_with,
};

/// Runs some code on a node's [`View`](game::View), whatever its size; or other code if it has none.
macro_rules! with_view {
    ($node:expr, $view:ident => $with:expr, $without:expr) => {
        if let Some($view) = $node.view::<1>() {
            $with
        } else if let Some($view) = $node.view::<2>() {
            $with
        } else if let Some($view) = $node.view::<4>() {
            $with
        } else {
            $without
        }
    };
}

pub(crate) use with_view;
