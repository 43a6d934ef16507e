//! A piece's moves in plain English.

mod bent;
mod straight;

use geometry::{Mode, Path, Piece, Ray, Usage};

/// How a piece moves, in a sentence; and in a second one, any moves for its first move only.
///
/// ```
/// assert_eq!(rules::describe(&rules::piece("mQcN")?), "Moves like a queen; captures like a knight.");
/// # Ok::<(), rules::PieceError>(())
/// ```
#[must_use]
pub fn describe(piece: &Piece) -> String {
    describe_named(piece, "")
}

/// The same for a piece that has a name, which is then no model for its own moves.
pub(crate) fn describe_named(piece: &Piece, name: &str) -> String {
    let (lasting, first): (Vec<Ray>, _) =
        piece.rays().iter().partition(|ray| ray.usage() == Usage::Always);
    let sentence = match phrases(&lasting, name) {
        [None, None] if first.is_empty() => "Never moves.".to_owned(),
        [None, None] => "Never moves twice.".to_owned(),
        [Some(moves), None] => format!("Moves {moves}; never captures."),
        [None, Some(captures)] => format!("Captures {captures}; never moves without capturing."),
        [Some(moves), Some(captures)] if moves == captures => {
            format!("Moves and captures {moves}.")
        }
        [Some(moves), Some(captures)] => format!("Moves {moves}; captures {captures}."),
    };
    match further_moves(&first) {
        Some(more) => format!("{sentence} On its first move it may also {more}."),
        None => sentence,
    }
}

/// What some rays add, to follow "it may also"; `None` if there are none.
pub(crate) fn further_moves(rays: &[Ray]) -> Option<String> {
    Some(match phrases(rays, "") {
        [None, None] => return None,
        [Some(moves), None] => format!("move {moves}"),
        [None, Some(captures)] => format!("capture {captures}"),
        [Some(moves), Some(captures)] if moves == captures => format!("move or capture {moves}"),
        [Some(moves), Some(captures)] => format!("move {moves}, or capture {captures}"),
    })
}

/// How the rays move, and how they capture.
fn phrases(rays: &[Ray], name: &str) -> [Option<String>; 2] {
    [Mode::moves, Mode::captures].map(|can| {
        let (bent, straight): (Vec<Ray>, _) =
            rays.iter().filter(|ray| can(ray.mode())).partition(|ray| ray.path() == Path::Bent);
        let ways = with_continuations_joined(
            [straight::phrases(&straight, name), bent::phrases(&bent)].concat(),
        );
        (!ways.is_empty()).then(|| ways.join(", or "))
    })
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
