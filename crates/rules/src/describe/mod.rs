//! A piece's moves in plain English.

mod bent;
mod hexagonal;
mod on_the_way;
mod straight;

use geometry::{Lattice, Mode, Path, Piece, Ray, Usage};
use itertools::Itertools;

/// How a piece moves, in a sentence. Further ones tell any captures on the way, and any moves for its first move only.
///
/// ```
/// assert_eq!(rules::describe(&rules::piece("mQcN")?), "Moves like a queen; captures like a knight.");
/// # Ok::<(), rules::PieceError>(())
/// ```
#[must_use]
pub fn describe(piece: &Piece) -> String {
    describe_on(piece, Lattice::Square)
}

/// The same for a piece of some lattice, in its words.
#[must_use]
pub fn describe_on(piece: &Piece, lattice: Lattice) -> String {
    describe_named(piece, "", lattice)
}

/// The same for a piece that has a name, which is then no model for its own moves.
pub(crate) fn describe_named(piece: &Piece, name: &str, lattice: Lattice) -> String {
    let (lasting, first): (Vec<Ray>, _) =
        piece.rays().iter().partition(|ray| ray.usage() == Usage::Always);
    let (taking, rest): (Vec<Ray>, Vec<_>) =
        lasting.into_iter().partition(Ray::captures_on_the_way);
    let on_the_way = on_the_way::captures(&taking, lattice);
    let (passes, rest): (Vec<Ray>, Vec<_>) =
        rest.into_iter().partition(|ray| on_the_way.is_some() && on_the_way::is_pass(ray));
    let plain = phrases(&rest, name, lattice);
    let sentence = match (&plain, on_the_way) {
        ([None, None], None) if first.is_empty() => "Never moves.".to_owned(),
        ([None, None], None) => "Never moves twice.".to_owned(),
        ([None, None], Some(way)) => format!("Moves only to capture: it may {way}."),
        ([Some(moves), None], None) => format!("Moves {moves}; never captures."),
        ([Some(moves), None], Some(way)) => format!("Moves {moves}. To capture, it must {way}."),
        ([moves, Some(captures)], way) => {
            let sentence = match moves {
                None => format!("Captures {captures}; never moves without capturing."),
                Some(moves) if moves == captures => format!("Moves and captures {moves}."),
                Some(moves) => format!("Moves {moves}; captures {captures}."),
            };
            way.iter().fold(sentence, |sentence, way| format!("{sentence} It may also {way}."))
        }
    };
    let more =
        further_moves(&first, lattice).map(|more| format!("On its first move it may also {more}."));
    [Some(sentence), on_the_way::pass(&passes, lattice), more].into_iter().flatten().join(" ")
}

/// What some rays add, to follow "it may also"; `None` if there are none.
pub(crate) fn further_moves(rays: &[Ray], lattice: Lattice) -> Option<String> {
    let (taking, rest): (Vec<Ray>, Vec<_>) = rays.iter().partition(|ray| ray.captures_on_the_way());
    let plain = match phrases(&rest, "", lattice) {
        [None, None] => None,
        [Some(moves), None] => Some(format!("move {moves}")),
        [None, Some(captures)] => Some(format!("capture {captures}")),
        [Some(moves), Some(captures)] if moves == captures => {
            Some(format!("move or capture {moves}"))
        }
        [Some(moves), Some(captures)] => Some(format!("move {moves}, or capture {captures}")),
    };
    plain
        .into_iter()
        .chain(on_the_way::captures(&taking, lattice))
        .reduce(|a, b| format!("{a}; or {b}"))
}

/// How the rays move, and how they capture.
fn phrases(rays: &[Ray], name: &str, lattice: Lattice) -> [Option<String>; 2] {
    [Mode::moves, Mode::captures].map(|can| {
        let rays = rays.iter().copied().filter(|ray| can(ray.mode())).collect_vec();
        let ways = with_continuations_joined(ways(&rays, name, lattice));
        (!ways.is_empty()).then(|| ways.join(", or "))
    })
}

/// A phrase for each kind of ray.
fn ways(rays: &[Ray], name: &str, lattice: Lattice) -> Vec<String> {
    if lattice.is_hexagonal() {
        return hexagonal::phrases(rays, lattice);
    }
    let (bent, straight): (Vec<Ray>, _) = rays.iter().partition(|ray| ray.path() == Path::Bent);
    [straight::phrases(&straight, name), bent::phrases(&bent)].concat()
}

/// What a lattice calls one of its cells.
#[must_use]
pub fn cell_word(lattice: Lattice) -> &'static str {
    if lattice.is_hexagonal() { "cell" } else { "square" }
}

/// "X, or X and then Y" is better said as "X, and may go on Y".
fn with_continuations_joined(phrases: Vec<String>) -> Vec<String> {
    // Each phrase as it was, and as it is to be said.
    let mut joined = Vec::<(String, String)>::new();
    for phrase in phrases {
        let continued = joined.iter_mut().find_map(|(plain, said)| {
            let rest = phrase.strip_prefix(plain.as_str())?.strip_prefix(" and then ")?;
            Some((plain, said, rest))
        });
        match continued {
            Some((plain, said, rest)) => {
                (*said, *plain) = (format!("{said}, and may go on {rest}"), phrase.clone());
            }
            None => joined.push((phrase.clone(), phrase)),
        }
    }
    joined.into_iter().map(|(_, said)| said).collect()
}

/// Another crate's kinds cannot be matched exhaustively, and a new one must not borrow an old one's words.
fn unknown(kind: impl std::fmt::Debug) -> ! {
    unreachable!("{kind:?} has no description yet")
}
