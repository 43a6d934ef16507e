//! Moves and attacks from one square of a one-word board, by kindergarten bitboards: a multiplication
//! gathers a line's occupancy into the index of a small table. They serve leaps, and moves along
//! ranks, files and diagonals.

use std::sync::OnceLock;

use crate::board::layout::is_one_word;
use crate::board::{Shape, Square, Wrap, halves};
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
    /// Where the piece stops on an empty board.
    at_most: u64,
    /// Where it stops on a full one.
    at_least: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct LinePlan {
    /// The piece's shape; `None` unless the tables serve every track that a moved piece has.
    pub(crate) shape: Option<Shape>,
    /// By square, and then by purpose. Filled on first use, so that other queries do not pay for it.
    bounds: OnceLock<[[Bounds; 2]; 64]>,
}

impl LinePlan {
    pub(crate) fn new(description: &Description) -> Self {
        let mut lasting = description.tracks.iter().filter(|track| track.usage == Usage::Always);
        let fits = description.on_the_way.is_empty()
            && lasting.all(|track| {
                matches!(track.pattern(), Pattern::Leap(_))
                    || track.straight_step().is_some_and(Step::is_unit)
            });
        let is_served = |shape: &Shape| fits && is_one_word(*shape) && shape.wrap() == Wrap::None;
        Self { shape: Some(description.shape).filter(is_served), bounds: OnceLock::new() }
    }

    /// The stops of the quiet tracks, and those of the capturing ones.
    #[inline]
    pub(crate) fn stops(&self, description: &Description, from: Square, occupied: u64) -> [u64; 2] {
        let square = (from.rank() * 8 + from.file()) as usize % 64;
        let bounds = &self.bounds.get_or_init(|| bounds(description))[square];
        let star = star(square, occupied);
        bounds.map(|bounds| star & bounds.at_most | bounds.at_least)
    }
}

fn bounds(description: &Description) -> [[Bounds; 2]; 64] {
    let plan = RowPlan::new(description, 8);
    std::array::from_fn(|square| {
        [Purpose::Quiet, Purpose::Capture].map(|purpose| {
            let stops = |passable| {
                halves(plan.stops(
                    description,
                    1 << square,
                    [passable, 0],
                    (purpose, History::Moved),
                ))[0]
            };
            Bounds { at_most: stops(u128::MAX), at_least: stops(0) }
        })
    })
}
