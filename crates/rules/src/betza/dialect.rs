//! Where Fairy-Stockfish reads notation otherwise. `docs/dialects.md` has the whole table.

use std::fmt;

use geometry::{Mode, Path, Range, Ray, Step, Usage};
use itertools::{Itertools, iproduct};

use super::direction::Direction;
use super::modifiers::Modifiers;
use super::reader::{Body, Reader};
use super::{Leap, leap_of, legs};

const LAME_LEAPS: [Leap; 4] = [(0, 2), (2, 2), (1, 2), (2, 3)];

/// Why Fairy-Stockfish would not move a piece as Rayboard does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialect {
    /// The piece is given by its name.
    Name,
    /// It has legs, a curve or a ski.
    Bent,
    /// It has an atom `(m,n)`.
    NumberedLeap,
    /// It has a rider or a hopper that Fairy-Stockfish lacks.
    Rider,
    /// It has a lame move that Fairy-Stockfish lacks.
    Lame,
    /// It has a range that Fairy-Stockfish reads otherwise.
    Range,
    /// It has direction letters that Fairy-Stockfish pairs.
    Directions,
    /// Two of its terms share a line, and there one alters the other.
    SharedLine,
}

/// A clause that begins with "it", which is Fairy-Stockfish.
impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Name => "it takes only Betza notation, and no names",
            Self::Bent => "it has no bent, curved or skipping moves",
            Self::NumberedLeap => "it has no leaps written as (m,n)",
            Self::Rider => "its riders are those of W, F and N, and its hoppers those of W and F",
            Self::Lame => "its only lame leaps are nD, nA, nN and nZ",
            Self::Range => "it reads a range of one digit, and none after a doubled atom or g",
            Self::Directions => "it reads the direction letters as another pair",
            Self::SharedLine => "it lets one term alter another that moves along the same line",
        })
    }
}

/// `None` if both programs read a piece's text alike.
pub(crate) fn dialect(text: &str) -> Option<Dialect> {
    if super::parse(text).is_err() {
        return Some(Dialect::Name);
    }
    if text.contains(['a', 'z', 'q', 'j', '[']) {
        return Some(Dialect::Bent);
    }
    if text.contains('(') {
        return Some(Dialect::NumberedLeap);
    }
    let (mut reader, mut rays) = (
        Reader { characters: text.chars().collect(), at: 0, lattice: geometry::Lattice::Square },
        Vec::new(),
    );
    while reader.peek().is_some() {
        let (modifiers, body) = (reader.modifiers(), reader.body().ok()?);
        let range = &reader.characters[body.range_index.unwrap_or(reader.at)..reader.at];
        if let Some(dialect) = of_term(&modifiers, &body, range) {
            return Some(dialect);
        }
        rays.extend(legs::one_leg(&modifiers, &body).ok()?);
    }
    let rays = rays.into_iter().unique().collect_vec();
    let mixes = |(can, usage): (fn(Mode) -> bool, Usage)| {
        lets_terms_mix(
            &rays.iter().filter(|ray| can(ray.mode()) && ray.usage() == usage).collect_vec(),
        )
    };
    let kinds = iproduct!([Mode::moves, Mode::captures], [Usage::Always, Usage::FirstMove]);
    kinds.into_iter().any(mixes).then_some(Dialect::SharedLine)
}

/// `range` is what follows the term's atom.
fn of_term(modifiers: &Modifiers, body: &Body, range: &[char]) -> Option<Dialect> {
    let leap = leap_of(body.leaps[0]);
    let (is_unit, is_rider) = (leap.1 == 1, body.range != Range::ONE || !range.is_empty());
    let hops = modifiers.has('p') || modifiers.has('g');
    let is_paired =
        |(&(at, first), &(next_at, second)): (&(usize, Direction), &(usize, Direction))| {
            matches!(
                (first, second),
                (Direction::Single('s'), Direction::Single('f' | 'b' | 'v'))
                    | (Direction::Single('v'), Direction::Single('l' | 'r' | 's'))
            ) && next_at == at + 1
        };
    if !is_unit && (hops || is_rider && leap != (1, 2)) {
        Some(Dialect::Rider)
    } else if modifiers.has('n')
        && if is_unit { !is_rider } else { is_rider || !LAME_LEAPS.contains(&leap) }
    {
        Some(Dialect::Lame)
    } else if !matches!(range, [] | [_] | ['A'..='Z', '0'])
        || modifiers.has('g') && !matches!(range, [] | ['2' | 'A'..='Z'])
    {
        Some(Dialect::Range)
    } else if body.leaps.iter().any(|leap| leap.dx() != 0)
        && modifiers.directions.iter().tuple_windows().any(is_paired)
    {
        Some(Dialect::Directions)
    } else {
        None
    }
}

/// Fairy-Stockfish has one set of squares for each line, and applies to all of it each way of
/// passing that any term has there. Of two terms with one step and one way, the later counts.
fn lets_terms_mix(rays: &[&Ray]) -> bool {
    let is_leap = |ray: &Ray| (ray.path(), ray.range()) == (Path::Plain, Range::ONE);
    let is_lame = |ray: &Ray| ray.path() == Path::Lame;
    let is_overridden = |[earlier, later]: [&&Ray; 2]| {
        let is_shorter =
            earlier.path() == later.path() && !is_leap(later) && later.range() < earlier.range();
        earlier.step() == later.step() && (is_shorter || is_leap(earlier) && is_lame(later))
    };
    let spreads = |(passing, other): (&&Ray, &&Ray)| {
        let (step, line) = (passing.step(), other.step());
        let is_diagonal = |step: Step| step.dx().abs() == step.dy().abs();
        let shares_line = step.dx() * line.dy() == step.dy() * line.dx()
            || is_diagonal(step) && is_diagonal(line);
        let covers = |ray: &&Ray| {
            (ray.path(), ray.step()) == (passing.path(), line) && ray.range() >= other.range()
        };
        let is_ride = |ray: &Ray| !is_leap(ray) && !is_lame(ray);
        shares_line && is_ride(passing) && is_ride(other) && !rays.iter().any(covers)
    };
    rays.iter().array_combinations().any(is_overridden) || iproduct!(rays, rays).any(spreads)
}
