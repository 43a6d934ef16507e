use std::io::Write;

use anyhow::{Context, Result};
use geometry::{Bitboard, Side};
use itertools::Itertools;
use serde::Serialize;

use super::Format;
use crate::output::{self, Out};
use crate::picture::{Figures, Files, Overlay, Scene};
use crate::wording::capitalised;
use crate::{args, setup};

#[derive(Serialize)]
struct Answer {
    variant: String,
    fen: String,
    side_to_move: String,
    moves: Vec<String>,
    undefended: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attackers: Option<Vec<String>>,
}

pub fn run(args: &args::Overview, format: Format, out: &mut Out) -> Result<()> {
    let files = Files::new(
        &args.drawing,
        None,
        &args.position.files(),
        &[("--json", format == Format::Json)],
    )?;
    let position = setup::position(&args.position, &args.surface, &args.counting)?;
    let position = if args.black { position.with_side_to_move(Side::Black) } else { position };
    let (variant, side) = (position.variant(), position.side_to_move());
    files.check_limits(variant.shape())?;
    let coordinates = args.counting.coordinates(variant.shape());
    let chosen = args
        .attackers
        .as_deref()
        .map(|text| coordinates.parse(text))
        .transpose()
        .context("in --attackers")?;
    let attackers = chosen.map(|square| position.attackers(square));
    let title = format!("{}: {} to move", variant.name(), capitalised(&side.to_string()));
    let scene = Scene::new(
        position.board(side),
        coordinates,
        Overlay::Position(chosen.zip(attackers.as_ref())),
        &title,
    );
    let scene = Scene { figures: Figures::of_position(&position), ..scene }.drawn_as(&args.drawing);
    files.save(&scene, out)?;
    if files.take_stdout() {
        return Ok(());
    }
    let names =
        |squares: &Bitboard| squares.iter().map(|square| coordinates.format(square)).collect_vec();
    let answer = Answer {
        variant: variant.name().to_owned(),
        fen: position.to_string(),
        side_to_move: side.to_string(),
        moves: position
            .moves()
            .iter()
            .map(|one| coordinates.format(one.from) + &coordinates.format(one.to))
            .collect(),
        undefended: names(&position.undefended()),
        attackers: attackers.as_ref().map(names),
    };
    if format == Format::Json {
        return output::json(out, &answer);
    }
    writeln!(out, "{}", output::printable(&title))?;
    let lists = [("moves".to_owned(), answer.moves), ("undefended".to_owned(), answer.undefended)];
    let attackers = chosen
        .map(|square| format!("attackers of {}", coordinates.format(square)))
        .zip(answer.attackers);
    for (label, items) in lists.into_iter().chain(attackers) {
        writeln!(out, "{}", format!("{label} ({}): {}", items.len(), items.join(" ")).trim_end())?;
    }
    scene.show(out)
}
