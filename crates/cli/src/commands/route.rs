use std::io::Write;

use anyhow::Result;
use geometry::Route;
use itertools::Itertools;
use serde::Serialize;

use super::Format;
use crate::args;
use crate::output::{self, Out, Streamed};
use crate::picture::{Files, Overlay, list, moves_phrase};
use crate::setup::{Query, Target};

#[derive(Serialize)]
struct Answer<One, All> {
    distance: Option<u32>,
    route: Option<One>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    routes: Option<All>,
}

pub fn run(args: &args::Route, format: Format, out: &mut Out) -> Result<()> {
    let outputs =
        [("--json", format == Format::Json), ("--count", args.count), ("--all", args.all)];
    let files = Files::new(&args.drawing, None, &args.board.files(), &outputs)?;
    let query = Query::new(&args.words, &["FROM", "TO"], &args.board)?;
    files.check_limits(query.board().shape())?;
    let to = query.target(&args.words[args.words.len() - 1])?;
    let routes = to.routes(&query.piece, query.board(), query.start())?;
    let first = routes.iter().next();
    let drawn = first.as_ref().filter(|_| args.drawing.svg.is_some());
    let ways = drawn
        .and_then(|route| route.ways(&query.piece, query.board(), query.start()))
        .unwrap_or_default();
    let overlay = Overlay::Route(first.as_ref().map(|route| (route, ways.as_slice())), &to);
    let scene = query.scene(
        overlay,
        &title(&query, first.as_ref(), &args.words[args.words.len() - 1], &to),
        &args.drawing,
    );
    files.save(&scene, out)?;
    if files.take_stdout() {
        return Ok(());
    }
    let names =
        |route: &Route| route.squares().iter().map(|&square| query.write(square)).collect_vec();
    let count = args.count.then(|| routes.count().to_string());
    if format == Format::Json {
        let all = args.all.then_some(Streamed(|| routes.iter().map(|route| names(&route))));
        let query = &query;
        let route = first.as_ref().map(|route| {
            Streamed(move || route.squares().iter().map(move |&square| query.write(square)))
        });
        return output::json(
            out,
            &Answer { distance: routes.distance(), route, count, routes: all },
        );
    }
    if let Some(count) = count {
        writeln!(out, "{count}")?;
    }
    match &first {
        Some(_) if args.all => {
            routes.iter().try_for_each(|route| writeln!(out, "{}", names(&route).join(" ")))?;
        }
        _ if args.count => {}
        Some(route) => writeln!(
            out,
            "{}:{}",
            moves_phrase(route.distance()),
            list(&query, route.squares().iter().copied())
        )?,
        None => writeln!(out, "unreachable")?,
    }
    if args.count || args.all { Ok(()) } else { scene.show(out) }
}

/// What follows the piece's name in a picture's title.
fn title(query: &Query, route: Option<&Route>, text: &str, to: &Target) -> String {
    let to = match to {
        Target::One(square) => query.write(*square),
        Target::Nearest(_) => text.trim().to_owned(),
    };
    let outcome = route.map_or("unreachable".to_owned(), |route| moves_phrase(route.distance()));
    format!(", {} to {to}: {outcome}", query.write(query.from))
}
