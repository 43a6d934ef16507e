use std::io::Write;

use anyhow::Result;
use geometry::Shape;
use serde_json::json;

use super::Format;
use crate::output::{self, Out};

pub fn queen(from: &str, to: &str, format: Format, out: &mut Out) -> Result<()> {
    let moves = facade::try_min_queen_moves(row_and_column(from)?, row_and_column(to)?)?;
    match format {
        Format::Text => Ok(writeln!(out, "{moves}")?),
        Format::Json => output::json(out, &json!({ "distance": moves })),
    }
}

pub fn bishop(bishop: &str, pawn: &str, format: Format, out: &mut Out) -> Result<()> {
    let ([bishop_y, bishop_x], [pawn_y, pawn_x]) = (row_and_column(bishop)?, row_and_column(pawn)?);
    let can_take = facade::try_can_take_down(bishop_x, bishop_y, pawn_x, pawn_y)?;
    match format {
        Format::Text => Ok(writeln!(out, "{}", if can_take { "Yes" } else { "No" })?),
        Format::Json => output::json(out, &json!({ "can_take": can_take })),
    }
}

fn row_and_column(text: &str) -> Result<[i32; 2]> {
    let square = Shape::STANDARD.parse_square(text)?;
    Ok([8 - square.rank(), square.file() + 1].map(u32::cast_signed))
}
