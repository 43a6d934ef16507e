use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::Format;
use crate::args;
use crate::output::{self, Out, Streamed};
use crate::picture::{Files, Overlay, Scene, list};
use crate::setup::Query;

#[derive(Serialize)]
struct Answer<Squares> {
    quiet: Squares,
    captures: Squares,
    attacks: Squares,
}

pub fn run(args: &args::Moves, format: Format, out: &mut Out) -> Result<()> {
    let outputs = [("--json", format == Format::Json), ("--attacks", args.attacks)];
    let files = Files::new(&args.drawing, None, &args.board, &outputs)?;
    let query = Query::new(&args.mover, None, &args.board)?;
    files.check_limits(query.board().shape())?;
    let moves = query.piece.moves(query.board(), query.start())?;
    let scene = Scene { query: &query, overlay: Overlay::Moves(&moves) };
    files.save(&scene, out)?;
    if files.take_stdout() {
        return Ok(());
    }
    if format == Format::Json {
        let (query, attacks) = (&query, query.piece.attacks(query.board(), query.start())?);
        let [quiet, captures, attacks] = [moves.quiet(), moves.captures(), &attacks]
            .map(|set| Streamed(move || set.iter().map(move |square| query.write(square))));
        return output::json(out, &Answer { quiet, captures, attacks });
    }
    let attacks =
        args.attacks.then(|| query.piece.attacks(query.board(), query.start())).transpose()?;
    let attacks = attacks.iter().map(|attacks| ("attacks", attacks));
    for (label, set) in
        [("quiet", moves.quiet()), ("captures", moves.captures())].into_iter().chain(attacks)
    {
        writeln!(out, "{label} ({}):{}", set.len(), list(&query, set.iter()))?;
    }
    scene.show(out)
}
