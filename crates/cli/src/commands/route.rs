use std::io::Write;

use anyhow::Result;
use geometry::Route;
use itertools::Itertools;
use serde::Serialize;

use super::Format;
use crate::args;
use crate::output::{self, Out, Streamed};
use crate::picture::{Overlay, Scene, list, moves_phrase};
use crate::setup::Query;

#[derive(Serialize)]
struct Answer<All> {
    distance: Option<u32>,
    route: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    routes: Option<All>,
}

pub fn run(args: &args::Route, format: Format, out: &mut Out) -> Result<()> {
    let query = Query::new(&args.mover, Some(&args.to), &args.board)?;
    let to = query.square(&args.to)?;
    let routes = query.piece.shortest_routes(query.board(), query.start(), to)?;
    let first = routes.iter().next();
    let scene = Scene { query: &query, overlay: Overlay::Route(first.as_ref(), to) };
    scene.save_svg(&args.drawing)?;
    let names =
        |route: &Route| route.squares().iter().map(|&square| query.write(square)).collect_vec();
    let count = args.count.then(|| routes.count().to_string());
    if format == Format::Json {
        let all = args.all.then_some(Streamed(|| routes.iter().map(|route| names(&route))));
        let route = first.as_ref().map(names);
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
