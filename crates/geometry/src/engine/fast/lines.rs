//! Attacks from one square of a one-word board, by table, for leaps and for rides along ranks,
//! files and diagonals.

use std::sync::OnceLock;

use crate::board::layout::is_one_word;
use crate::board::{Shape, Wrap};
use crate::engine::rows::RowPlan;
use crate::engine::{Purpose, Rays};
use crate::piece::{History, Path, Usage};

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
struct Reach {
    /// What the piece attacks on an empty board.
    at_most: u64,
    /// What it attacks on a full one.
    at_least: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct LinePlan {
    /// Filled on first use, so that other queries do not pay for it.
    reach: OnceLock<[Reach; 64]>,
}

impl LinePlan {
    /// `None` unless the tables serve every capturing ray.
    pub(in crate::engine) fn new(rays: &Rays, shape: Shape) -> Option<Self> {
        let fits = rays.serving(Purpose::Capture, History::Unmoved).all(|ray| {
            let is_tabled = ray.reach == 1 || ray.step.is_unit();
            ray.path == Path::Plain && ray.usage == Usage::Always && is_tabled
        });
        (fits && is_one_word(shape) && shape.wrap() == Wrap::None)
            .then(|| Self { reach: OnceLock::new() })
    }

    #[inline]
    pub(in crate::engine) fn attacks(&self, plan: &RowPlan, square: usize, occupied: u64) -> u64 {
        let square = square % 64;
        let reach = self.reach.get_or_init(|| reach_table(plan))[square];
        star(square, occupied) & reach.at_most | reach.at_least
    }
}

fn reach_table(plan: &RowPlan) -> [Reach; 64] {
    std::array::from_fn(|square| {
        let attacks = |empty| {
            crate::board::halves(plan.stops(1 << square, empty, Purpose::Capture, History::Moved))
                [0]
        };
        Reach { at_most: attacks(u128::MAX), at_least: attacks(0) }
    })
}
