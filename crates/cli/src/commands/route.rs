use std::io::Write;

use anyhow::Result;
use draw::text::moves_phrase;

use super::{Format, list};
use crate::args;
use crate::output::{self, Out};
use crate::pictures::Files;

pub fn run(args: &args::Route, format: Format, out: &mut Out) -> Result<()> {
    let outputs =
        [("--json", format == Format::Json), ("--count", args.count), ("--all", args.all)];
    let files = Files::new(&args.drawing, None, &args.board.files(), &outputs)?;
    let query = args.board.search(&args.words, &["FROM", "TO"])?;
    files.check_limits(query.board().shape())?;
    let routes = query.routes(&args.words[args.words.len() - 1])?;
    files.save(|| routes.first().picture(), out)?;
    if files.take_stdout() {
        return Ok(());
    }
    let routes = if args.count { routes.counted() } else { routes };
    let first = routes.first();
    if format == Format::Json {
        return if args.all { output::json(out, &routes) } else { output::json(out, first) };
    }
    if let Some(count) = first.count() {
        writeln!(out, "{count}")?;
    }
    match first.route() {
        Some(_) if args.all => {
            routes.names().try_for_each(|names| writeln!(out, "{}", names.join(" ")))?;
        }
        _ if args.count => {}
        Some(route) => {
            writeln!(out, "{}:{}", moves_phrase(route.distance()), list(&query, route.iter()))?;
        }
        None => writeln!(out, "unreachable")?,
    }
    if args.count || args.all { Ok(()) } else { files.show(first.picture(), &[], out) }
}
