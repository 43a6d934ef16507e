use std::io::Write;

use anyhow::{Result, ensure};
use geometry::{Piece, Usage};
use oracle::{Positions, Vector};

use crate::output::Out;
use crate::{args, setup};

pub fn run(args: &args::Vectors, out: &mut Out) -> Result<()> {
    let (given, shape) = (setup::piece(&args.piece)?, args.frame.shape());
    // A vector has no field for colour or history, so its piece has them built in.
    let turned = given.for_side(args.frame.side());
    let rays = turned
        .rays()
        .iter()
        .map(|&ray| if args.frame.unmoved { ray.with_usage(Usage::Always) } else { ray });
    let piece = Piece::new(rays)?;
    let name =
        if piece == given { args.piece.trim().to_owned() } else { rules::betza::print(&piece)? };
    let too_long = || {
        format!(
            "a vector on a {shape} board is past the limit of 1 MiB for a line: expected a smaller --size"
        )
    };
    ensure!(shape.area() + (shape.height() as usize) < Vector::MAX_BYTES, too_long());
    for (_, (board, from)) in (0..args.count).zip(Positions::new(shape, args.seed)) {
        let vector = Vector::solved(&name, &piece, &board, from)?;
        let line = if args.attacks { vector.with_attacks(&piece) } else { vector }.to_string();
        ensure!(line.len() <= Vector::MAX_BYTES, too_long());
        writeln!(out, "{line}")?;
    }
    Ok(())
}
