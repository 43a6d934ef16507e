//! Reads a move that places a wall: `e2e4,e4d5`, `e4,d5` or `e4@d5`.

use itertools::Itertools;

use super::loose::{Annotated, as_uci};
use super::{Speller, reasons};
use crate::{Move, MoveFault};

pub(super) fn find(speller: Speller<'_>, text: &str) -> Result<Move, (MoveFault, String)> {
    let Speller { rules, position, legal } = speller;
    let signs: &[char] = if rules.game.drops.are_allowed { &[','] } else { &[',', '@'] };
    let (body, wall) = match text.rsplit_once(signs) {
        Some((body, wall)) if !body.starts_with('@') => (body.trim(), Some(wall.trim())),
        _ => (text, None),
    };
    let bare = legal.iter().map(|one| one.without_wall()).dedup().collect_vec();
    let one = Speller { legal: &bare, ..speller }.find(body)?;
    let example = legal.iter().find(|other| other.without_wall() == one.packed);
    let example = speller.unpacked(*example.expect("it is the bare form of a legal move"));
    let Some(wall) = wall.map(|wall| as_uci(Annotated::new(wall).body, rules.shape)) else {
        if one == example {
            return Ok(one);
        }
        return Err((MoveFault::Illegal, format!("it must also place a wall, as in {example}")));
    };
    let square = |name: &str| rules.shape.parse_square(name).ok();
    let after_end = |end: geometry::Square| square(wall.strip_prefix(&one.name(end))?);
    let Some(wall) = [one.written[1], one.to()].into_iter().find_map(after_end).or(square(&wall))
    else {
        return Err((
            MoveFault::Unreadable,
            format!("expected a square of the board for the wall, as in {example}"),
        ));
    };
    let walled = one.packed.with_wall(rules.index(wall));
    if legal.contains(&walled) {
        Ok(speller.unpacked(walled))
    } else {
        Err((MoveFault::Illegal, reasons::against_wall(rules, position, walled)))
    }
}
