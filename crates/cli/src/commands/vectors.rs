use std::io::Write;

use anyhow::{Context, Result, ensure};
use geometry::{Bitboard, Board, Piece, Side, Usage};
use oracle::{LegalPositions, LegalVector, PositionVector, Positions, VariantPositions, Vector};

use crate::output::{Out, printable_json};
use crate::{args, setup};

pub fn run(args: &args::Vectors, out: &mut Out) -> Result<()> {
    let (count, seed) = (usize::try_from(args.count)?, args.seed);
    if let Some(piece) = &args.piece {
        return of_piece(piece, args, out);
    }
    let name = args.variant.variant.as_deref().context("expected a PIECE or --variant")?;
    let library = setup::library(args.variant.ini.as_deref())?;
    if args.legal {
        let variant = setup::variant_to_play(&library, name)?;
        let (rules, games) =
            (oracle::reference::rules(&variant)?, LegalPositions::new(&variant, seed)?);
        games.take(count).try_for_each(|game| {
            write_position(&LegalVector::solved(&rules, &game.fen())?.to_string(), out)
        })
    } else {
        let positions = VariantPositions::new(&setup::variant(&library, name)?, seed);
        positions.take(count).try_for_each(|position| {
            write_position(&PositionVector::solved(&position).to_string(), out)
        })
    }
}

fn write_position(line: &str, out: &mut Out) -> Result<()> {
    ensure!(
        line.len() <= Vector::MAX_BYTES,
        "a position's moves are past the limit of 1 MiB for a line"
    );
    Ok(writeln!(out, "{}", printable_json(line))?)
}

fn of_piece(text: &str, args: &args::Vectors, out: &mut Out) -> Result<()> {
    let setup = args.frame.setup()?;
    let (given, template) = (setup.piece(text)?, setup.board(Side::White));
    let (piece, shape) = (as_it_moves(&given, args)?, template.shape());
    let name = if piece == given {
        text.trim().to_owned()
    } else {
        rules::betza::print(&as_it_moves(&rules::piece(text)?, args)?)?
    };
    ensure!(
        setup.piece(&name).is_ok_and(|named| named == piece),
        "{text:?} has no notation on hexagons with --black or --unmoved: expected its own, without them"
    );
    let too_long = || {
        format!(
            "a vector on a {shape} board is past the limit of 1 MiB for a line: expected a smaller --size"
        )
    };
    ensure!(shape.area() + (shape.height() as usize) < Vector::MAX_BYTES, too_long());
    let starts = starts(template, args)?;
    for (_, (board, from)) in (0..args.count).zip(Positions::like(template, &starts, args.seed)) {
        let vector = Vector::solved(&name, &piece, &board, from)?;
        let line = if args.attacks { vector.with_attacks(&piece) } else { vector }.to_string();
        ensure!(line.len() <= Vector::MAX_BYTES, too_long());
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// A vector has no field for colour or history, so its piece has them built in.
fn as_it_moves(piece: &Piece, args: &args::Vectors) -> Result<Piece> {
    let turned = piece.for_side(args.frame.side());
    let rays = turned
        .rays()
        .iter()
        .map(|&ray| if args.frame.unmoved { ray.with_usage(Usage::Always) } else { ray });
    Ok(Piece::new(rays)?)
}

/// The squares that the mover stands on.
fn starts(board: &Board, args: &args::Vectors) -> Result<Bitboard> {
    let starts = match &args.from {
        Some(starts) => board.squares(starts).context("in --from")?,
        None => board.zone().cloned().unwrap_or_else(|| Bitboard::full(board.shape())),
    };
    ensure!(!starts.is_disjoint(board.empty_squares()), "the mover has no square to stand on");
    Ok(starts)
}
