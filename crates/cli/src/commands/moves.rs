use std::io::Write;

use anyhow::Result;
use geometry::Bitboard;
use itertools::Itertools;
use serde_json::json;

use super::Format;
use crate::args;
use crate::output::{self, Out};
use crate::picture::{Overlay, Scene, list};
use crate::setup::Query;

pub fn run(args: &args::Moves, format: Format, out: &mut Out) -> Result<()> {
    let query = Query::new(&args.mover, None, &args.board)?;
    let moves = query.piece.moves(query.board(), query.start())?;
    let scene = Scene { query: &query, overlay: Overlay::Moves(&moves) };
    scene.save_svg(&args.drawing)?;
    let names = |set: &Bitboard| set.iter().map(|square| query.write(square)).collect_vec();
    if format == Format::Json {
        let attacks = query.piece.attacks(query.board(), query.start())?;
        let [quiet, captures, attacks] = [moves.quiet(), moves.captures(), &attacks].map(names);
        return output::json(
            out,
            &json!({ "quiet": quiet, "captures": captures, "attacks": attacks }),
        );
    }
    for (label, set) in [("quiet", moves.quiet()), ("captures", moves.captures())] {
        writeln!(out, "{label} ({}):{}", set.len(), list(&query, set.iter()))?;
    }
    scene.show(out)
}
