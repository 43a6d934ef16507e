use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Result, anyhow, ensure};
use ask::Library;
use ask::answer::{Heading, Review, Streamed};
use draw::{Medium, Report};
use itertools::Itertools;
use rules::Outline;

use super::Format;
use crate::output::{self, Out};
use crate::{args, destination, input, messages, setup};

pub fn run(args: &args::Variant, format: Format, out: &mut Out) -> Result<()> {
    let inputs = [("--ini", args.ini.as_deref()), ("--intro", args.intro.as_deref())];
    input::check_one_stdin(&inputs)?;
    destination::check_apart(&inputs, &[("--html", args.html.as_deref())])?;
    let takes_stdout = args.html.as_deref().is_some_and(input::is_dash);
    ensure!(
        !takes_stdout || format == Format::Text,
        "--json and the page both go to standard output: expected a file for the page"
    );
    let library = setup::library(args.ini.as_deref())?;
    let Some(name) = &args.name else { return list(&library, format, out) };
    let variant = args.surface.setting(Some(setup::variant(&library, name)?)).changed_variant()?;
    if args.html.is_some() {
        Medium::Shapes.check(variant.shape()).map_err(|error| anyhow!("{error} for --html"))?;
    }
    let report = Report::new(&variant, args.density)?;
    if let Some(path) = &args.html {
        let intro = args.intro.as_deref().map(|path| input::prose(path, draw::MAX_INTRO_BYTES));
        let page = report.page_with_intro(&intro.transpose()?.unwrap_or_default())?;
        destination::stage(path, out, |file| Ok(file.write_all(page.as_bytes())?))?.commit()?;
    }
    match format {
        _ if takes_stdout => Ok(()),
        Format::Json => output::json(out, &Review::new(&report)),
        Format::Text => Ok(write!(out, "{report}")?),
    }
}

/// A faulty section is said, and does not stop the list.
fn list(library: &Library, format: Format, out: &mut Out) -> Result<()> {
    let outlines = messages::noting(|notes| library.outlines(notes));
    let sound =
        outlines.filter_map(|outline| outline.map_err(|error| messages::tell("note", error)).ok());
    let sorted = sound.sorted_by_key(|outline| (!outline.is_builtin, outline.name.clone()));
    if format == Format::Json {
        let variants = Streamed(|| sorted.as_slice().iter().map(Heading::from));
        return output::json(out, &BTreeMap::from([("variants", variants)]));
    }
    let row = |outline: Outline| {
        vec![outline.name, outline.shape.to_string(), outline.symbols.iter().join("")]
    };
    let heading = ["name", "board", "pieces"].map(String::from).to_vec();
    Ok(write!(
        out,
        "{}",
        draw::text::table(&std::iter::once(heading).chain(sorted.map(row)).collect_vec())
    )?)
}
