use std::io::Write;

use anyhow::{Context, Result, ensure};
use geometry::{Bitboard, Board, Piece, Usage};
use itertools::Itertools;
use oracle::{PositionVector, Positions, VariantPositions, Vector};
use rules::Variant;

use crate::args;
use crate::output::{Out, printable_json};

pub fn run(args: &args::Vectors, out: &mut Out) -> Result<()> {
    match (&args.piece, args.variant.load()?) {
        (Some(piece), _) => of_piece(piece, args, out),
        (None, variant) => {
            of_variant(&variant.context("expected a PIECE or --variant")?, args, out)
        }
    }
}

fn of_variant(variant: &Variant, args: &args::Vectors, out: &mut Out) -> Result<()> {
    for (_, position) in (0..args.count).zip(VariantPositions::new(variant, args.seed)) {
        let line = PositionVector::solved(&position).to_string();
        ensure!(
            line.len() <= Vector::MAX_BYTES,
            "a position's moves are past the limit of 1 MiB for a line"
        );
        writeln!(out, "{}", printable_json(&line))?;
    }
    Ok(())
}

fn of_piece(text: &str, args: &args::Vectors, out: &mut Out) -> Result<()> {
    let (given, shape) = (rules::piece(text)?, args.frame.shape());
    // A vector has no field for colour or history, so its piece has them built in.
    let turned = given.for_side(args.frame.side());
    let rays = turned
        .rays()
        .iter()
        .map(|&ray| if args.frame.unmoved { ray.with_usage(Usage::Always) } else { ray });
    let piece = Piece::new(rays)?;
    let name = if piece == given { text.trim().to_owned() } else { rules::betza::print(&piece)? };
    let too_long = || {
        format!(
            "a vector on a {shape} board is past the limit of 1 MiB for a line: expected a smaller --size"
        )
    };
    ensure!(shape.area() + (shape.height() as usize) < Vector::MAX_BYTES, too_long());
    let (template, starts) = setting(args)?;
    for (_, (board, from)) in (0..args.count).zip(Positions::like(&template, &starts, args.seed)) {
        let vector = Vector::solved(&name, &piece, &board, from)?;
        let line = if args.attacks { vector.with_attacks(&piece) } else { vector }.to_string();
        ensure!(line.len() <= Vector::MAX_BYTES, too_long());
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// A board with the holes and the zone, and the squares that the mover stands on.
fn setting(args: &args::Vectors) -> Result<(Board, Bitboard)> {
    let mut board = Board::new(args.frame.shape());
    for holes in &args.frame.surface.hole {
        let holes = board.squares(holes).context("in --hole")?;
        board = board.with_holes(holes)?;
    }
    if !args.frame.zone.is_empty() {
        let zones: Vec<_> = args
            .frame
            .zone
            .iter()
            .map(|zone| board.squares(zone))
            .try_collect()
            .context("in --zone")?;
        board = board.with_zone(zones.iter().flatten())?;
    }
    let starts = match &args.from {
        Some(starts) => board.squares(starts).context("in --from")?,
        None => board.zone().cloned().unwrap_or_else(|| Bitboard::full(board.shape())),
    };
    ensure!(!starts.is_disjoint(board.empty_squares()), "the mover has no square to stand on");
    Ok((board, starts))
}
