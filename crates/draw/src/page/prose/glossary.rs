//! The terms in the descriptions of moves that a reader may not know.

use itertools::Itertools;
use rules::Variant;

use crate::page::cast::Role;

const CHESSMEN: [(&str, &str); 4] = [
    ("rook", "A rook, in chess, goes any distance along a file or a rank."),
    ("bishop", "A bishop, in chess, goes any distance diagonally."),
    ("queen", "A queen, in chess, goes any distance along a file, a rank or a diagonal."),
    ("knight", "A knight, in chess, leaps 2 squares one way and 1 the other."),
];

/// Explains the terms that these pieces' descriptions use, but for the names of the pieces themselves.
pub(in crate::page) fn glossary(variant: &Variant, roles: &[Role<'_>]) -> String {
    let text = roles.iter().flat_map(Role::moves).join(" ");
    let names_a_block =
        text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_digit() && pair[1] == b'-');
    let is_hexagonal = variant.shape().lattice().is_hexagonal();
    let general = super::those_that_hold([
        (
            is_hexagonal,
            "Forward is toward the opponent. A step through an edge leads to one of the six neighbours. A step through a corner passes between two of those, which never block it, to the nearest cell of the same colour.",
        ),
        (
            !is_hexagonal,
            "Forward is toward the opponent, and a player's first rank is the nearest to that player.",
        ),
        (text.contains("orthogonal"), "Orthogonally means along a file or a rank."),
        (
            names_a_block,
            "Two squares with a dash between them stand for the whole block that has those corners.",
        ),
    ]);
    let is_foreign = |name: &str| {
        text.contains(&format!("a {name}")) && roles.iter().all(|role| role.first().title() != name)
    };
    let chessmen = CHESSMEN.iter().filter(|(name, _)| is_foreign(name));
    let all =
        general.iter().map(String::as_str).chain(chessmen.map(|&(_, meaning)| meaning)).join(" ");
    super::in_words_of(variant, &all)
}
