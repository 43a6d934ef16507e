use std::io::Write;

use anyhow::Result;
use ask::Query;
use draw::Medium;
use draw::text::printable;
use itertools::Itertools;

use super::{Format, list};
use crate::args;
use crate::output::{self, Out};
use crate::pictures::Files;

pub fn run(args: &args::Moves, format: Format, out: &mut Out) -> Result<()> {
    let outputs = [("--json", format == Format::Json), ("--attacks", args.attacks)];
    let files = Files::new(&args.drawing, None, &args.board.files(), &outputs)?;
    let query = match args.words.as_slice() {
        [piece] if !args.board.position.is_given() => {
            let query = Query::example(piece, args.board.setting(&[])?)?;
            crate::messages::tell_notes(query.setup().note_on_marks(&[]));
            query
        }
        words => args.board.query(words, &["FROM"])?,
    };
    files.check_limits(query.board().shape())?;
    let (answer, is_maze) = (query.moves(), args.board.grid.is_some());
    let picture = || if is_maze { answer.plain_picture() } else { answer.picture() };
    files.save(picture, out)?;
    if files.take_stdout() {
        return Ok(());
    }
    if format == Format::Json {
        return output::json(out, &answer);
    }
    // An example's squares and its lack of enemies say nothing that its diagram does not.
    let has_diagram = !is_maze && Medium::Shapes.check(query.board().shape()).is_ok();
    if query.hurdles().is_none() || args.attacks || !has_diagram {
        let lists =
            [("quiet", answer.targets().quiet()), ("captures", answer.targets().captures())];
        for (label, set) in
            lists.into_iter().chain(args.attacks.then(|| ("attacks", answer.attacks())))
        {
            writeln!(out, "{label} ({}):{}", set.len(), list(&query, set.iter()))?;
        }
        if query.piece().has_captures_on_the_way() {
            let moves = answer.captures_on_the_way();
            let texts =
                moves.iter().map(|one| one.squares().map(|square| query.write(square)).join(""));
            writeln!(
                out,
                "{}",
                format!("captures on the way ({}): {}", moves.len(), texts.format(" ")).trim_end()
            )?;
        }
    }
    writeln!(out, "{}", printable(query.sentence()))?;
    files.show(picture(), &[], out)
}
