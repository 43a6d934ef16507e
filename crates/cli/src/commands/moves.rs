use std::io::Write;

use anyhow::Result;
use geometry::{History, Start};
use itertools::Itertools;
use serde::Serialize;

use super::Format;
use crate::args;
use crate::output::{self, Out, Streamed, printable};
use crate::picture::{Diagram, Files, Overlay, is_drawable, list};
use crate::setup::Query;

#[derive(Serialize)]
struct Answer<Squares> {
    quiet: Squares,
    captures: Squares,
    attacks: Squares,
    #[serde(flatten)]
    example: Option<Example>,
}

/// The board that was chosen for a piece with no FROM.
#[derive(Serialize)]
struct Example {
    width: u32,
    height: u32,
    from: String,
    hurdles: Vec<String>,
}

pub fn run(args: &args::Moves, format: Format, out: &mut Out) -> Result<()> {
    let outputs = [("--json", format == Format::Json), ("--attacks", args.attacks)];
    let files = Files::new(&args.drawing, None, &args.board.files(), &outputs)?;
    let query = match args.words.as_slice() {
        [piece] if !args.board.position.is_given() => Query::example(piece, &args.board)?,
        words => Query::new(words, &["FROM"], &args.board)?,
    };
    files.check_limits(query.board().shape())?;
    let moves = query.piece.moves(query.board(), query.start())?;
    let is_maze = args.board.grid.is_some();
    let is_drawn =
        is_drawable(query.board()) && (format == Format::Text || args.drawing.svg.is_some());
    let diagram = (is_drawn && !is_maze).then(|| diagram(&query)).transpose()?;
    let overlay = diagram.as_ref().map_or(Overlay::Moves(&moves), Overlay::Diagram);
    let place = if query.example.is_some() {
        String::new()
    } else {
        format!(" on {}", query.write(query.from))
    };
    let scene = query.scene(overlay, &place, &args.drawing);
    files.save(&scene, out)?;
    if files.take_stdout() {
        return Ok(());
    }
    let attacks = || query.piece.attacks(query.board(), query.start());
    if format == Format::Json {
        let (query, attacks) = (&query, attacks()?);
        let [quiet, captures, attacks] = [moves.quiet(), moves.captures(), &attacks]
            .map(|set| Streamed(move || set.iter().map(move |square| query.write(square))));
        return output::json(out, &Answer { quiet, captures, attacks, example: example(query) });
    }
    let attacks = args.attacks.then(attacks).transpose()?;
    let lists = [("quiet", moves.quiet()), ("captures", moves.captures())];
    // An example's squares and its lack of enemies say nothing of the piece.
    let lists =
        lists.into_iter().filter(|_| query.example.is_none() || args.attacks || diagram.is_none());
    for (label, set) in lists.chain(attacks.iter().map(|attacks| ("attacks", attacks))) {
        writeln!(out, "{label} ({}):{}", set.len(), list(&query, set.iter()))?;
    }
    writeln!(out, "{}", printable(&query.sentence))?;
    scene.show(out)
}

fn diagram(query: &Query) -> Result<Diagram> {
    let diagram = Diagram::new(&query.piece, query.board(), query.start())?;
    if query.example.is_none() || query.history() == History::Unmoved {
        return Ok(diagram);
    }
    Ok(diagram.with_conditional(&Diagram::new(
        &query.piece,
        query.board(),
        Start::unmoved(query.from),
    )?))
}

fn example(query: &Query) -> Option<Example> {
    let hurdles = query.example.as_ref()?.iter().map(|&square| query.write(square)).collect_vec();
    let shape = query.board().shape();
    Some(Example {
        width: shape.width(),
        height: shape.height(),
        from: query.write(query.from),
        hurdles,
    })
}
