//! A problem in the variant: its position, and its solution.

use std::ops::ControlFlow;

use anyhow::Result;
use ask::answer::Solved;
use draw::Picture;
use game::Rules;
use geometry::Fen;
use player::Stipulation;
use protocol::{ArrangeProblem, Drawing, Problem, Solution, Solve};
use rules::Position;

use crate::design::{rearranged, variant};
use crate::{drawing, in_field, report_progress};

/// It need not be one that a game could go on from.
fn position(Problem { text, fen }: &Problem) -> Result<(Position, Fen)> {
    let variant = variant(text)?;
    let fen = if fen.trim().is_empty() {
        Position::empty(&variant).board_fen()
    } else {
        variant.read_fen(fen).map_err(in_field("fen"))?
    };
    Ok((Position::from_fen(&variant, &fen).map_err(in_field("fen"))?, fen))
}

pub fn draw(problem: &Problem) -> Result<Drawing> {
    drawing(&Picture::of(&position(problem)?.0).with_title("The problem"))
}

pub fn arrange(ArrangeProblem { problem, square, change }: &ArrangeProblem) -> Result<String> {
    let (position, fen) = position(problem)?;
    let square = position.square(square)?;
    Ok(rearranged(position, square, change)?.board_fen().with_fields_of(&fen).to_string())
}

pub fn solve(Solve { problem, stipulation }: &Solve) -> Result<Solution> {
    let stipulation: Stipulation = stipulation.parse().map_err(in_field("stipulation"))?;
    let (position, fen) = position(problem)?;
    let game = Rules::new(position.variant())?
        .game_from(&fen.or_side_to_move(stipulation.usual_first_mover()))?;
    let solution = player::solve_with(&game, stipulation, |extent| {
        report_progress(&Solved::progress(extent));
        ControlFlow::Continue(())
    });
    Ok(Solution { fen: game.fen(), text: Solved::new(game, stipulation, solution).to_string() })
}
