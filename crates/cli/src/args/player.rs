//! The arguments of the player and the solver.

use std::time::Duration;

use clap::{Args, value_parser};
use player::Stipulation;

use super::{PositionArgs, Surface};

#[derive(Debug, Args)]
pub struct Best {
    /// Moves to make first, as for `play`
    #[arg(value_name = "MOVE")]
    pub moves: Vec<String>,
    /// Visit at most so many positions, which gives the same answer on every machine
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub nodes: Option<u64>,
    /// Look so many plies ahead
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=100))]
    pub depth: Option<u8>,
    /// Think for so long; 1 if no limit is given
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time: Option<Duration>,
    #[command(flatten)]
    pub position: PositionArgs,
    #[command(flatten)]
    pub surface: Surface,
}

#[derive(Debug, Args)]
pub struct Solve {
    /// '#n' for a win in n moves, 'h#n' for a helpmate, or 's#n' for a selfmate
    pub stipulation: Option<Stipulation>,
    /// Moves to make first, as for `play`
    #[arg(value_name = "MOVE")]
    pub moves: Vec<String>,
    #[command(flatten)]
    pub position: PositionArgs,
    #[command(flatten)]
    pub surface: Surface,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0, such as 0.5")
}
