use std::io::Write;

use anyhow::Result;
use ask::answer::Overview;
use draw::text::printable;
use geometry::{Lattice, Side};

use super::Format;
use crate::args;
use crate::output::{self, Out};
use crate::pictures::Files;

pub fn run(args: &args::Overview, format: Format, out: &mut Out) -> Result<()> {
    let files = Files::new(
        &args.drawing,
        None,
        &args.position.files(),
        &[("--json", format == Format::Json)],
    )?;
    let position =
        args.position.setting(&args.surface, &args.counting, Lattice::Square)?.position()?;
    let position = if args.black { position.with_side_to_move(Side::Black) } else { position };
    files.check_limits(position.shape())?;
    let mut answer = Overview::new(position, args.counting.numbering());
    if let Some(square) = &args.attackers {
        answer = answer.with_attackers(square)?;
    }
    files.save(|| answer.picture(), out)?;
    if files.take_stdout() {
        return Ok(());
    }
    if format == Format::Json {
        return output::json(out, &answer);
    }
    writeln!(out, "{}", printable(&answer.title()))?;
    for (label, items) in answer.lists() {
        writeln!(out, "{}", format!("{label} ({}): {}", items.len(), items.join(" ")).trim_end())?;
    }
    files.show(answer.picture(), &[], out)
}
