use std::io::Write;

use anyhow::{Result, ensure};

use super::Format;
use crate::args;
use crate::output::{self, Out};
use crate::pictures::Files;

pub fn run(args: &args::Map, format: Format, out: &mut Out) -> Result<()> {
    ensure!(
        !args.csv || format == Format::Text,
        "--csv and --json are both given: expected one of them"
    );
    let outputs = [("--json", format == Format::Json), ("--csv", args.csv)];
    let files = Files::new(&args.drawing, args.png.as_deref(), &args.board.files(), &outputs)?;
    let query = args.board.search(&args.words, &["FROM"])?;
    files.check_limits(query.board().shape())?;
    let answer = query.map()?;
    files.save(|| answer.picture(), out)?;
    if files.take_stdout() {
        return Ok(());
    }
    if format == Format::Json {
        return output::json(out, &answer);
    }
    if args.csv {
        let mut csv = csv::Writer::from_writer(out);
        answer.distances().rows().try_for_each(|row| csv.serialize(row.collect::<Vec<_>>()))?;
        return Ok(csv.flush()?);
    }
    writeln!(out, "{}", answer.summary())?;
    if args.png.is_some() {
        Ok(())
    } else {
        files.show(answer.picture(), &["--png FILE", "--csv"], out)
    }
}
