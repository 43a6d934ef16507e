//! Move generators with one fault each are caught, and the mismatch is shrunk.

use geometry::Shape;
use itertools::Itertools;
use oracle::{BitOrder, Mismatch, Oracle, Target};

use crate::generate::piece;

const STRAIGHT: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONAL: [(i32, i32); 4] = [(1, 1), (-1, -1), (1, -1), (-1, 1)];
const KNIGHT: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;

/// The bits along a line of the 8 x 8 board.
fn line(square: u32, (dx, dy): (i32, i32)) -> impl Iterator<Item = u64> {
    let (file, rank) = (square.cast_signed() % 8, square.cast_signed() / 8);
    (1..8)
        .map(move |steps| (file + steps * dx, rank + steps * dy))
        .take_while(|(file, rank)| (0..8).contains(file) && (0..8).contains(rank))
        .map(|(file, rank)| 1 << (rank * 8 + file))
}

fn leap(square: u32, step: (i32, i32)) -> u64 {
    line(square, step).next().unwrap_or(0)
}

fn slide(square: u32, occupied: u64, steps: &[(i32, i32)]) -> u64 {
    steps
        .iter()
        .flat_map(|&step| line(square, step).take_while_inclusive(|bit| bit & occupied == 0))
        .sum()
}

fn past_screen(square: u32, occupied: u64, step: (i32, i32)) -> impl Iterator<Item = u64> {
    line(square, step).skip_while(move |bit| bit & occupied == 0).skip(1)
}

fn caught(betza: &str, attacks: impl Fn(u32, u64) -> u64) -> Mismatch {
    let outcome =
        Oracle::new(&piece(betza), Shape::STANDARD).check_attacks(BitOrder::A1_FIRST, attacks);
    outcome.unwrap_err().mismatch().unwrap().clone()
}

/// The mover's square, the blockers, what is missing and what is extra.
fn summary(mismatch: &Mismatch) -> String {
    let blockers = (!mismatch.board().empty_squares()).into_iter().join(" ");
    let (missing, extra) = (mismatch.missing().iter().join(" "), mismatch.extra().iter().join(" "));
    format!("{} [{blockers}] -[{missing}] +[{extra}]", mismatch.square())
}

#[test]
fn a_step_that_wraps_round_the_side() {
    let mismatch = caught("W", |square, _| {
        let bit = 1_u64 << square;
        bit << 8 | bit >> 8 | bit << 1 | (bit & !FILE_A) >> 1
    });
    assert_eq!(summary(&mismatch), "h1 [] -[] +[a2]");
}

#[test]
fn bits_past_the_last_square() {
    let oracle = Oracle::new(&piece("fW"), Shape::new(9, 10).unwrap());
    let failure =
        oracle.check_attacks(BitOrder::A1_FIRST, |square, _: u128| 1 << (square + 9)).unwrap_err();
    assert!(failure.mismatch().unwrap().extra().into_iter().eq([Target::StrayBit(90)]));
    assert!(failure.to_string().contains("extra attacks: bit 90 (off the board)"));
}

#[test]
fn mirrored_file_masks() {
    let mismatch =
        caught("fF", |square, _| (1 << square & !FILE_H) << 7 | (1 << square & !FILE_A) << 9);
    assert_eq!(summary(&mismatch), "a1 [] -[b2] +[h1]");
}

#[test]
fn sliders_that_omit_edge_squares() {
    let edges = FILE_A | FILE_H | 0xff | 0xff << 56;
    let mismatch = caught("B", |square, occupied| slide(square, occupied, &DIAGONAL) & !edges);
    assert_eq!(summary(&mismatch), "a1 [] -[h8] +[]");
}

#[test]
fn a_queen_that_passes_blockers_on_two_diagonals() {
    let mismatch = caught("Q", |square, occupied| {
        slide(square, occupied, &STRAIGHT)
            | slide(square, occupied, &DIAGONAL[..2])
            | slide(square, 0, &DIAGONAL[2..])
    });
    let blocker = mismatch.board().walls().into_iter().exactly_one().unwrap();
    assert_eq!(
        blocker.file() + blocker.rank(),
        mismatch.square().file() + mismatch.square().rank()
    );
    assert!(mismatch.missing().is_empty() && !mismatch.extra().is_empty());
}

#[test]
fn a_cannon_that_lands_on_an_empty_square_behind_its_screen() {
    let outcome = Oracle::new(&piece("cannon"), Shape::STANDARD).check_moves(
        BitOrder::A1_FIRST,
        |square, walls: u64, enemies| {
            let occupied = walls | enemies;
            let hops = STRAIGHT.map(|step| {
                past_screen(square, occupied, step)
                    .take_while_inclusive(|bit| bit & occupied == 0)
                    .sum::<u64>()
            });
            slide(square, occupied, &STRAIGHT) & !occupied | hops.iter().sum::<u64>() & !walls
        },
    );
    let failure = outcome.unwrap_err();
    let mismatch = failure.mismatch().unwrap();
    assert_eq!((!mismatch.board().empty_squares()).len(), 1);
    assert!(mismatch.missing().is_empty() && !mismatch.extra().is_empty());
}

#[test]
fn a_hoppers_range_ignored() {
    let mismatch = caught("gR3", |square, occupied| {
        STRAIGHT.iter().filter_map(|&step| past_screen(square, occupied, step).next()).sum()
    });
    assert_eq!(mismatch.board().walls().len(), 1);
    assert_eq!((mismatch.missing().len(), mismatch.extra().len()), (0, 1));
}

#[test]
fn left_and_right_swapped_on_two_knight_leaps() {
    let mismatch = caught("N", |square, _| {
        let sound: u64 =
            KNIGHT.iter().filter(|(_, dy)| *dy != -2).map(|&step| leap(square, step)).sum();
        sound | (1 << square & !FILE_A) >> 15 | (1 << square & !FILE_H) >> 17
    });
    assert_eq!(summary(&mismatch), "h2 [] -[] +[a1]");
}

#[test]
fn the_horses_leg_taken_from_the_wrong_end() {
    let mismatch = caught("horse", |square, occupied| {
        let is_free =
            |&&(dx, dy): &&(i32, i32)| leap(square, (dx.signum(), dy.signum())) & occupied == 0;
        KNIGHT.iter().filter(is_free).map(|&step| leap(square, step)).sum()
    });
    assert_eq!(summary(&mismatch), "a1 [b1] -[] +[c2]");
}

#[test]
fn one_wrong_entry_in_a_rooks_table() {
    let (d4, blockers) = (27, 1 << 11 | 1 << 25 | 1 << 30 | 1 << 43 | 1 << 51);
    let mask = (FILE_A << 3) & !(0xff | 0xff << 56) ^ 0x7e << 24;
    let mismatch = caught("R", |square, occupied| {
        slide(square, occupied, &STRAIGHT)
            ^ u64::from(square == d4 && occupied & mask == blockers) << 31
    });
    assert_eq!(summary(&mismatch), "d4 [d2 b4 g4 d6 d7] -[] +[h4]");
}

/// Only the pass with the other squares filled can show this one.
#[test]
fn a_mask_that_takes_in_a_square_that_does_not_matter() {
    let mismatch = caught("B", |square, occupied| {
        slide(square, occupied, &DIAGONAL) & !u64::from(square == 9 && occupied >> 40 & 1 == 1)
    });
    assert_eq!(
        format!("{mismatch:?}"),
        "
mismatch for B on b2 of the 8x8 board
missing attacks: a1

  8  .  .  .  .  .  .  .  .*
  7  .  .  .  .  .  .  .* .
  6  #  .  .  .  .  .* .  .
  5  .  .  .  .  .* .  .  .
  4  .  .  .  .* .  .  .  .
  3  .* .  .* .  .  .  .  .
  2  .  M  .  .  .  .  .  .
  1  .- .  .* .  .  .  .  .
     a  b  c  d  e  f  g  h

M mover, # wall, e enemy; * right, - missing, + extra
FEN: 8/8/P7/8/8/8/1M6/8
reproduce: rayboard moves 'B' b2 --attacks --fen '8/8/P7/8/8/8/1M6/8'"
    );
}
