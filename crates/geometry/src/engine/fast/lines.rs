//! Attacks from one square of a one-word board, by kindergarten bitboards: a multiplication
//! gathers a line's occupancy into the index of a small table. They serve leaps, and moves along
//! ranks, files and diagonals.

use std::sync::OnceLock;

use crate::board::layout::is_one_word;
use crate::board::{Wrap, halves};
use crate::compile::{Description, Pattern, Purpose};
use crate::engine::rows::RowPlan;
use crate::piece::{History, Step, Usage};

const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_B: u64 = FILE_A << 1;
/// Multiplying file a by this gathers ranks 2 to 7 in the top six bits.
const FILE_GATHER: u64 = 0x0004_0810_2040_8000;

/// The stops along a line, by the mover's place on it and the six inner squares' occupancy.
/// `ACROSS` repeats them on every rank, for any line that meets each file once.
static ACROSS: [[u64; 64]; 8] = line_stops(FILE_A, 1);
static ALONG_FILE_A: [[u64; 64]; 8] = line_stops(1, 8);
/// The rank and the two diagonals through each square.
static LINES: [[u64; 3]; 64] = lines();

const fn line_stops(first: u64, spacing: usize) -> [[u64; 64]; 8] {
    let mut table = [[0; 64]; 8];
    let mut entry = 0;
    while entry < 8 * 64 * 8 {
        let (from, inner, to) = (entry / 512, entry / 8 % 64, entry % 8);
        let (low, high) = if from < to { (from, to) } else { (to, from) };
        if from != to && (inner << 1) & ((1 << high) - (2 << low)) == 0 {
            table[from][inner] |= first << (to * spacing);
        }
        entry += 1;
    }
    table
}

const fn lines() -> [[u64; 3]; 64] {
    let mut table = [[0; 3]; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        table[from][0] |= ((from / 8 == to / 8) as u64) << to;
        table[from][1] |= ((from / 8 + to % 8 == to / 8 + from % 8) as u64) << to;
        table[from][2] |= ((from / 8 + from % 8 == to / 8 + to % 8) as u64) << to;
        pair += 1;
    }
    table
}

/// The stops of unlimited rides in all eight directions.
#[inline]
fn star(square: usize, occupied: u64) -> u64 {
    let (file, rank) = (square % 8, square / 8);
    let index = |gathered: u64| usize::from(gathered.to_be_bytes()[0] >> 2);
    let across = |line: u64| ACROSS[file][index((occupied & line).wrapping_mul(FILE_B))] & line;
    let on_file = (occupied >> file & FILE_A).wrapping_mul(FILE_GATHER);
    let [a, b, c] = LINES[square];
    across(a) | across(b) | across(c) | ALONG_FILE_A[rank][index(on_file)] << file
}

#[derive(Clone, Copy, Debug)]
struct Bounds {
    /// What the piece attacks on an empty board.
    at_most: u64,
    /// What it attacks on a full one.
    at_least: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct LinePlan {
    /// Filled on first use, so that other queries do not pay for it.
    bounds: OnceLock<[Bounds; 64]>,
}

impl LinePlan {
    /// `None` unless the tables serve every capturing track.
    pub(crate) fn new(description: &Description) -> Option<Self> {
        let fits = description.serving(Purpose::Capture, History::Unmoved).all(|track| {
            let is_leap = matches!(track.pattern(), Pattern::Leap(_));
            track.usage == Usage::Always
                && (is_leap || track.straight_step().is_some_and(Step::is_unit))
        });
        let shape = description.shape;
        (fits && is_one_word(shape) && shape.wrap() == Wrap::None)
            .then(|| Self { bounds: OnceLock::new() })
    }

    #[inline]
    pub(crate) fn attacks(
        &self,
        plan: &RowPlan,
        description: &Description,
        square: usize,
        occupied: u64,
    ) -> u64 {
        let square = square % 64;
        let bounds = self.bounds.get_or_init(|| bounds(plan, description))[square];
        star(square, occupied) & bounds.at_most | bounds.at_least
    }
}

fn bounds(plan: &RowPlan, description: &Description) -> [Bounds; 64] {
    std::array::from_fn(|square| {
        let serving = (Purpose::Capture, History::Moved);
        let attacks = |passable| halves(plan.stops(description, 1 << square, passable, serving))[0];
        Bounds { at_most: attacks(u128::MAX), at_least: attacks(0) }
    })
}
