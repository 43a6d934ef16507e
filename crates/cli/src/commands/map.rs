use std::io::Write;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::Format;
use crate::args;
use crate::output::{self, Out, Streamed};
use crate::picture::{Files, Overlay, moves_phrase};
use crate::setup::Query;

#[derive(Serialize)]
struct Answer<Rows> {
    width: u32,
    height: u32,
    distances: Rows,
}

pub fn run(args: &args::Map, format: Format, out: &mut Out) -> Result<()> {
    ensure!(
        !args.csv || format == Format::Text,
        "--csv and --json are both given: expected one of them"
    );
    let outputs = [("--json", format == Format::Json), ("--csv", args.csv)];
    let files = Files::new(&args.drawing, args.png.as_deref(), &args.board.files(), &outputs)?;
    let query = Query::new(&args.words, &["FROM"], &args.board)?;
    files.check_limits(query.board().shape())?;
    let map = query.piece.distance_map(query.board(), query.start())?;
    let title = format!(": distances from {}", query.write(query.from));
    let scene = query.scene(Overlay::Map(&map), &title, &args.drawing);
    files.save(&scene, out)?;
    if files.take_stdout() {
        return Ok(());
    }
    let shape = map.shape();
    if format == Format::Json {
        let distances = Streamed(|| map.rows().map(Iterator::collect::<Vec<_>>));
        return output::json(
            out,
            &Answer { width: shape.width(), height: shape.height(), distances },
        );
    }
    if args.csv {
        let mut csv = csv::Writer::from_writer(out);
        map.rows().try_for_each(|row| csv.serialize(row.collect::<Vec<_>>()))?;
        return Ok(csv.flush()?);
    }
    let (reached, greatest) = (map.reachable().len(), moves_phrase(map.greatest().unwrap_or(0)));
    writeln!(out, "{reached} of {} squares reached, the farthest in {greatest}", shape.area())?;
    if args.png.is_some() { Ok(()) } else { scene.show(out) }
}
