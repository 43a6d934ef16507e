use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::Format;
use crate::args;
use crate::output::{self, Out, Streamed};
use crate::picture::{Overlay, Scene, list};
use crate::setup::Query;

#[derive(Serialize)]
struct Answer<Squares> {
    quiet: Squares,
    captures: Squares,
    attacks: Squares,
}

pub fn run(args: &args::Moves, format: Format, out: &mut Out) -> Result<()> {
    let query = Query::new(&args.mover, None, &args.board)?;
    let moves = query.piece.moves(query.board(), query.start())?;
    let scene = Scene { query: &query, overlay: Overlay::Moves(&moves) };
    scene.save_svg(&args.drawing)?;
    if format == Format::Json {
        let (query, attacks) = (&query, query.piece.attacks(query.board(), query.start())?);
        let [quiet, captures, attacks] = [moves.quiet(), moves.captures(), &attacks]
            .map(|set| Streamed(move || set.iter().map(move |square| query.write(square))));
        return output::json(out, &Answer { quiet, captures, attacks });
    }
    for (label, set) in [("quiet", moves.quiet()), ("captures", moves.captures())] {
        writeln!(out, "{label} ({}):{}", set.len(), list(&query, set.iter()))?;
    }
    scene.show(out)
}
