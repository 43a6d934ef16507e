//! A lower bound on the moves between two squares of a flat board, for a piece of short reach.
//!
//! No move gains more along a direction than the convex hull of all the piece's moves does. So each
//! facet of that hull bounds the number of moves from below.

use itertools::{Itertools, iproduct};

use super::{Colour, Description, Purpose, Stage};
use crate::board::Wrap;
use crate::piece::History;

/// A stage that can go farther than this makes the bound too weak to be of use.
const LONGEST_STAGE: u64 = 64;

/// Files to the right, and ranks up.
type Vector = (i64, i64);

#[derive(Clone, Debug)]
struct Facet {
    normal: Vector,
    /// The most that one move gains along the normal; more than 0.
    gain: i64,
    /// How far along the normal each square of a tile lies, least first, and the squares that lie
    /// at least that far.
    leads: Vec<(i64, u64)>,
}

impl Facet {
    fn new(normal: Vector, gain: i64) -> Self {
        let lead = |bit: i64| dot(normal, (bit % 8, bit / 8));
        let ahead = |least| (0..64).filter(|&bit| lead(bit) >= least).map(|bit| 1 << bit).sum();
        let leads = (0..64).map(lead).sorted_unstable().dedup();
        Self { normal, gain, leads: leads.map(|least| (least, ahead(least))).collect() }
    }

    /// The squares of a tile that lie at least so far along the normal.
    #[inline]
    fn ahead(&self, least: i64) -> u64 {
        if least <= self.leads[0].0 {
            return u64::MAX;
        }
        let first = self.leads.partition_point(|&(lead, _)| lead < least);
        self.leads.get(first).map_or(0, |&(_, squares)| squares)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Bound {
    facets: Vec<Facet>,
    /// Whether every move changes the colour, so that the count's parity is known.
    alternates: bool,
}

impl Bound {
    /// `None` on a wrapped board, or if the piece can go far in one move.
    pub(crate) fn new(description: &Description) -> Option<Self> {
        if description.shape.wrap() != Wrap::None {
            return None;
        }
        let mut ends = vec![(0, 0)];
        for track in &description.tracks {
            let mut sums = vec![(0, 0)];
            for stage in &track.stages {
                sums = hull(
                    iproduct!(sums, passed(stage)?).map(|(a, b)| (a.0 + b.0, a.1 + b.1)).collect(),
                );
            }
            ends.append(&mut sums);
        }
        let facets = hull(ends).into_iter().circular_tuple_windows().map(|(a, b)| {
            let normal = (b.1 - a.1, a.0 - b.0);
            (normal, dot(normal, a))
        });
        let facets = facets.filter(|&(_, gain)| gain > 0);
        let facets = facets.map(|(normal, gain)| Facet::new(normal, gain)).collect_vec();
        let changes = |purpose| description.colour(purpose, History::Unmoved) == Colour::Changes;
        let alternates = changes(Purpose::Quiet) && changes(Purpose::Capture);
        (!facets.is_empty()).then_some(Self { facets, alternates })
    }

    /// The fewest moves that could cover a displacement.
    pub(crate) fn fewest(&self, gap: Vector) -> u32 {
        let each =
            self.facets.iter().map(|facet| (dot(facet.normal, gap) + facet.gain - 1) / facet.gain);
        let moves = each.max().unwrap_or(0).max(0);
        let moves =
            if self.alternates { moves + (moves + gap.0 + gap.1).rem_euclid(2) } else { moves };
        moves.try_into().unwrap_or(u32::MAX)
    }

    /// Whether so many moves could cover a displacement, parity apart.
    #[inline]
    pub(crate) fn allows(&self, gap: Vector, moves: u32) -> bool {
        self.facets.iter().all(|facet| dot(facet.normal, gap) <= facet.gain * i64::from(moves))
    }

    /// How many moves less than a route's the next shorter one must have.
    pub(crate) fn granularity(&self) -> u32 {
        1 + u32::from(self.alternates)
    }

    /// The squares of a tile from which so many moves could reach a target. `gap` is the
    /// displacement to it from the tile's bottom left square.
    #[inline]
    pub(crate) fn squares_within(&self, gap: Vector, moves: u32) -> u64 {
        self.facets.iter().fold(u64::MAX, |squares, facet| {
            squares & facet.ahead(dot(facet.normal, gap) - facet.gain * i64::from(moves))
        })
    }
}

/// Where a stage is after each of its steps, which takes in all of its ends.
fn passed(stage: &Stage) -> Option<Vec<Vector>> {
    let sums = stage.course().zip(0..stage.reach).scan((0, 0), |at: &mut Vector, (step, _)| {
        *at = (at.0 + i64::from(step.dx()), at.1 + i64::from(step.dy()));
        Some(*at)
    });
    (stage.reach <= LONGEST_STAGE).then(|| sums.collect())
}

#[inline]
fn dot(a: Vector, b: Vector) -> i64 {
    a.0 * b.0 + a.1 * b.1
}

/// The corners of the convex hull, counterclockwise, by Andrew's monotone chain.
fn hull(mut points: Vec<Vector>) -> Vec<Vector> {
    points.sort_unstable();
    points.dedup();
    if points.len() < 3 {
        return points;
    }
    let chain = |points: &mut dyn Iterator<Item = &Vector>| {
        let mut chain: Vec<Vector> = Vec::new();
        for &point in points {
            while let [.., a, b] = chain[..]
                && (b.0 - a.0) * (point.1 - a.1) <= (b.1 - a.1) * (point.0 - a.0)
            {
                chain.pop();
            }
            chain.push(point);
        }
        chain.pop();
        chain
    };
    [chain(&mut points.iter()), chain(&mut points.iter().rev())].concat()
}
