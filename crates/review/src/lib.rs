#![doc = include_str!("../README.md")]

mod balance;
mod figures;
mod parallel;
mod playtest;
mod self_play;
mod statistics;
mod values;

pub use balance::Balance;
pub use figures::Figures;
pub use parallel::each_in_order;
pub use playtest::{
    Example, Findings, FirstMove, ForcedWin, PieceActivity, Played, Playtest, PlaytestError,
    Sample, SavedGame, Spoiler, Tally, Task,
};
pub use self_play::Settings;
pub use statistics::{Comparison, Estimate, Mean, Results};
pub use values::{MeasuredValue, OddsMatch, OddsResults};
