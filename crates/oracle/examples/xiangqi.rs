//! Tests a small xiangqi move generator on `u128` bitboards.
//!
//! `cargo run --release --example xiangqi`

use std::error::Error;

use geometry::Shape;
use oracle::{BitOrder, Oracle};

const FILES: i32 = 9;
const RANKS: i32 = 10;
const STRAIGHT: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// A square, the friends and the enemies in; the moves out.
type Generator = fn(u32, u128, u128) -> u128;

/// The bit so many files and ranks from a square; 0 off the board.
fn offset(square: u32, dx: i32, dy: i32) -> u128 {
    let (file, rank) = (square.cast_signed() % FILES + dx, square.cast_signed() / FILES + dy);
    if (0..FILES).contains(&file) && (0..RANKS).contains(&rank) {
        1 << (rank * FILES + file)
    } else {
        0
    }
}

fn horse(square: u32, friends: u128, enemies: u128) -> u128 {
    let mut moves = 0;
    for (dx, dy) in STRAIGHT {
        if offset(square, dx, dy) & (friends | enemies) == 0 {
            moves |=
                offset(square, 2 * dx + dy, 2 * dy + dx) | offset(square, 2 * dx - dy, 2 * dy - dx);
        }
    }
    moves & !friends
}

fn cannon(square: u32, friends: u128, enemies: u128) -> u128 {
    let mut moves = 0;
    for (dx, dy) in STRAIGHT {
        let mut screens = 0;
        for bit in (1..RANKS).map(|steps| offset(square, steps * dx, steps * dy)) {
            match screens {
                0 => moves |= bit & !(friends | enemies),
                1 => moves |= bit & enemies,
                _ => break,
            }
            screens += u32::from(bit & (friends | enemies) != 0);
        }
    }
    moves
}

/// Forgets that an enemy blocks the horse's leg too.
fn careless_horse(square: u32, friends: u128, _enemies: u128) -> u128 {
    horse(square, friends, 0)
}

fn main() -> Result<(), Box<dyn Error>> {
    let shape = Shape::new(9, 10)?;
    for (name, generator) in [("horse", horse as Generator), ("cannon", cannon)] {
        let report =
            Oracle::new(&rules::piece(name)?, shape).check_moves(BitOrder::A1_FIRST, generator)?;
        println!("{name}: {report}");
    }
    let outcome =
        Oracle::new(&rules::piece("horse")?, shape).check_moves(BitOrder::A1_FIRST, careless_horse);
    println!("\nAnd with a fault: {}", outcome.err().ok_or("the fault was missed")?);
    Ok(())
}
