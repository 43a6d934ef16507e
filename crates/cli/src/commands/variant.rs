use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Result, ensure};
use geometry::{Coordinates, Fen, Shape, Side};
use itertools::Itertools;
use rules::{Mobility, Outline, PieceReview, Review, Variant, Warning};
use serde_json::{Value, json};

use super::{Format, write_columns};
use crate::output::{self, Out, Streamed, printable};
use crate::setup::Library;
use crate::wording::{self, capitalised};
use crate::{args, destination, input, picture};

pub fn run(args: &args::Variant, format: Format, out: &mut Out) -> Result<()> {
    destination::check_apart(
        &[("--ini", args.ini.as_deref())],
        &[("--html", args.html.as_deref())],
    )?;
    let takes_stdout = args.html.as_deref().is_some_and(input::is_dash);
    ensure!(
        !takes_stdout || format == Format::Text,
        "--json and the page both go to standard output: expected a file for the page"
    );
    let library = Library::open(args.ini.as_deref())?;
    let Some(name) = &args.name else { return list(&library, format, out) };
    let variant = library.get(name)?;
    let coordinates = Coordinates::new(variant.shape());
    let variant = args.surface.apply(variant, coordinates)?;
    if args.html.is_some() {
        picture::check_page_size(&variant)?;
    }
    let review = variant.review(args.density)?;
    if let Some(path) = &args.html {
        let page = picture::page(&variant, &review)?;
        destination::stage(path, out, |file| Ok(file.write_all(page.as_bytes())?))?.commit()?;
    }
    match format {
        _ if takes_stdout => Ok(()),
        Format::Json => output::json(out, &review_json(&variant, &review)),
        Format::Text => write_review(&variant, &review, out),
    }
}

/// A faulty section is said, and does not stop the list.
fn list(library: &Library, format: Format, out: &mut Out) -> Result<()> {
    library.mention_skipped(|_| true);
    let sound = library.variants().outlines().filter_map(|outline| {
        outline.map_err(|error| output::tell("note", library.explained(error))).ok()
    });
    let variants = sound.sorted_by_key(|outline| (!outline.is_builtin, outline.name.clone()));
    if format == Format::Json {
        let object =
            |outline: Outline| heading_json(&outline.name, outline.shape, &outline.opening);
        let variants = Streamed(|| variants.clone().map(object));
        return output::json(out, &BTreeMap::from([("variants", variants)]));
    }
    let row = |outline: Outline| {
        vec![outline.name, outline.shape.to_string(), outline.symbols.iter().join("")]
    };
    let heading = ["name", "board", "pieces"].map(String::from).to_vec();
    write_columns(out, &std::iter::once(heading).chain(variants.map(row)).collect_vec())
}

fn write_review(variant: &Variant, review: &Review<'_>, out: &mut Out) -> Result<()> {
    writeln!(
        out,
        "{}\n",
        printable(&format!("{}, {}: {}", variant.name(), variant.shape(), variant.opening()))
    )?;
    let line = |cells: [&str; 10]| cells.map(String::from).to_vec();
    let mut rows = vec![line(["", "", "", "", "empty", "", "crowded", "", "", ""])];
    for side in Side::BOTH {
        let name = capitalised(&side.to_string());
        rows.push(line([
            &name,
            "",
            "betza",
            "count",
            "moves",
            "attacks",
            "moves",
            "attacks",
            "reach",
            "colourbound",
        ]));
        let listed = review
            .pieces
            .iter()
            .filter(|row| row.piece.side() == side && wording::is_listed(row, review));
        rows.extend(listed.map(cells));
        rows.push(line([""; 10]));
    }
    write_columns(out, &rows)?;
    let totals = wording::totals(review).into_iter().map(Vec::from);
    write_columns(
        out,
        &std::iter::once(["totals", "White", "Black"].map(String::from).to_vec())
            .chain(totals)
            .collect_vec(),
    )?;
    writeln!(out, "\n{}\n", wording::method(review).replace(". ", ".\n"))?;
    if review.warnings.is_empty() {
        writeln!(out, "no warnings")?;
    }
    for warning in &review.warnings {
        writeln!(out, "warning: {}", printable(&wording::warning(variant, warning)))?;
    }
    Ok(())
}

fn cells(row: &PieceReview<'_>) -> Vec<String> {
    let piece = row.piece;
    let names = [
        piece.symbol().to_string(),
        piece.name().to_owned(),
        piece.betza().unwrap_or("-").to_owned(),
        row.count.to_string(),
    ];
    let figures =
        [row.empty, row.crowded].map(|mobility| [mobility.quiet, mobility.capturing]).concat();
    let last = [wording::share(row.reach), wording::yes_or_no(row.is_colourbound).to_owned()];
    names
        .into_iter()
        .chain(figures.iter().map(|figure| format!("{:>5}", wording::figure(*figure))))
        .chain(last)
        .collect()
}

fn heading_json(name: &str, shape: Shape, opening: &Fen) -> Value {
    json!({ "name": name, "width": shape.width(), "height": shape.height(), "start_fen": opening.to_string() })
}

fn review_json(variant: &Variant, review: &Review<'_>) -> Value {
    let mobility =
        |mobility: Mobility| json!({ "quiet": mobility.quiet, "capturing": mobility.capturing });
    let piece = |row: &PieceReview<'_>| {
        json!({
            "side": row.piece.side().to_string(),
            "letter": row.piece.symbol().to_string(),
            "name": row.piece.name(),
            "betza": row.piece.betza(),
            "description": row.piece.describe(),
            "count": row.count,
            "empty": mobility(row.empty),
            "crowded": mobility(row.crowded),
            "reach": row.reach,
            "colourbound": row.is_colourbound,
        })
    };
    let [white, black] = Side::BOTH.map(|side| {
        let totals = review.totals(side);
        json!({ "count": totals.count, "empty": mobility(totals.empty), "crowded": mobility(totals.crowded) })
    });
    let mut object = heading_json(variant.name(), variant.shape(), variant.opening());
    object["density"] = review.density.get().into();
    object["pieces"] = review.pieces.iter().map(piece).collect();
    object["totals"] = json!({ "white": white, "black": black });
    object["warnings"] =
        review.warnings.iter().map(|warning| warning_json(variant, warning)).collect();
    object["unapplied_rules"] = variant.unapplied_rules().into();
    object
}

fn warning_json(variant: &Variant, warning: &Warning) -> Value {
    fn texts(items: &[impl ToString]) -> Vec<String> {
        items.iter().map(ToString::to_string).collect()
    }
    let mut object = match warning {
        Warning::NoMoves(symbol) => json!({ "kind": "no_moves", "letter": symbol.to_string() }),
        Warning::OutsideZone(squares) => {
            json!({ "kind": "outside_zone", "squares": texts(squares) })
        }
        Warning::Undefended(side, squares) => {
            json!({ "kind": "undefended", "side": side.to_string(), "squares": texts(squares) })
        }
        Warning::Captures(side, moves) => {
            json!({ "kind": "capture", "side": side.to_string(), "moves": texts(moves) })
        }
        Warning::NoFirstMove(side, squares) => {
            json!({ "kind": "no_first_move", "side": side.to_string(), "squares": texts(squares) })
        }
        Warning::OtherDialect(symbol, _) => {
            json!({ "kind": "other_dialect", "letter": symbol.to_string() })
        }
        Warning::NotMeasured(symbol) => {
            json!({ "kind": "not_measured", "letter": symbol.to_string() })
        }
        _ => json!({ "kind": "other" }),
    };
    object["text"] = wording::warning(variant, warning).into();
    object
}
