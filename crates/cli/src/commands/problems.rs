use std::io::Write;

use anyhow::{Result, bail};
use geometry::{Coordinates, Shape};
use serde_json::json;

use super::Format;
use crate::args::TwoSquares;
use crate::output::{self, Out};

pub fn queen(args: &TwoSquares, format: Format, out: &mut Out) -> Result<()> {
    let [from, to] = rows_and_columns(args)?;
    let moves = facade::try_min_queen_moves(from, to)?;
    match format {
        Format::Text => Ok(writeln!(out, "{moves}")?),
        Format::Json => output::json(out, &json!({ "distance": moves })),
    }
}

pub fn bishop(args: &TwoSquares, format: Format, out: &mut Out) -> Result<()> {
    let [[bishop_y, bishop_x], [pawn_y, pawn_x]] = rows_and_columns(args)?;
    let can_take = facade::try_can_take_down(bishop_x, bishop_y, pawn_x, pawn_y)?;
    match format {
        Format::Text => Ok(writeln!(out, "{}", if can_take { "Yes" } else { "No" })?),
        Format::Json => output::json(out, &json!({ "can_take": can_take })),
    }
}

fn rows_and_columns(args: &TwoSquares) -> Result<[[i32; 2]; 2]> {
    let row_and_column = |text: &str| {
        let square = Coordinates::new(Shape::STANDARD)
            .with_numbering(args.counting.numbering())
            .parse(text)?;
        anyhow::Ok([8 - square.rank(), square.file() + 1].map(u32::cast_signed))
    };
    // Neither answer changes if x,y is read as ROW,COL.
    let joined = |row: &str, column: &str| format!("{},{column}", row.trim_end_matches(','));
    let [from, to] = match args.squares.as_slice() {
        [from, to] => [from.clone(), to.clone()],
        [a, b, c, d] => [joined(a, b.trim_end_matches(',')), joined(c, d)],
        found => bail!("expected two squares or four numbers, and found {} arguments", found.len()),
    };
    Ok([row_and_column(&from)?, row_and_column(&to)?])
}
