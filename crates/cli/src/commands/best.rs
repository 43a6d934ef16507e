use std::ops::ControlFlow;
use std::sync::atomic::Ordering;

use anyhow::{Context, Result, ensure};
use ask::Note;
use ask::answer::{Best, Effort, Solved};
use geometry::Numbering;
use player::{Extent, Player};

use super::{Format, print};
use crate::games::Games;
use crate::output::Out;
use crate::progress::with_messages;
use crate::{args, messages, signals};

pub fn best(args: &args::Best, format: Format, out: &mut Out) -> Result<()> {
    let (_, game) =
        Games::new(&args.position, &args.surface, &args.moves, Numbering::FromOne)?.one(None)?;
    messages::tell_notes(Note::unapplied_claims(game.variant()));
    let (effort, mut player) =
        (Effort::new(args.nodes, args.depth, args.time), Player::new(game.rules()));
    let stop = signals::stop_flag()?;
    let choice = with_messages(|bar| {
        Ok(effort.spend(&mut player, &game, &stop, |choice| {
            bar.set_message(format!("depth {}", choice.depth));
        }))
    })?;
    print(&Best::new(game, choice), format, out)
}

pub fn solve(args: &args::Solve, format: Format, out: &mut Out) -> Result<()> {
    let stipulation = args
        .stipulation
        .context("expected a stipulation, such as '#2' or 'h#3': a shell needs the quotes")?;
    let games = Games::new(&args.position, &args.surface, &args.moves, Numbering::FromOne)?;
    let (_, game) = games.with_usual_side(stipulation.usual_first_mover()).one(None)?;
    let stop = signals::stop_flag()?;
    let solution = with_messages(|bar| {
        Ok(player::solve_with(&game, stipulation, |extent| {
            bar.set_message(Solved::progress(extent));
            if stop.load(Ordering::Relaxed) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        }))
    })?;
    let is_partial = matches!(solution.extent, Extent::Partial { .. });
    print(&Solved::new(game, stipulation, solution), format, out)?;
    ensure!(!is_partial, "stopped before the proof was whole");
    Ok(())
}
