//! What a player of chess must learn, to play a variant.

use itertools::Itertools;
use rules::Variant;

use super::{Topic, joined, topics};
use crate::page::cast::{Role, roles};

/// With fewer chessmen than this, a game is better learnt afresh.
const LEAST_FAMILIAR: usize = 2;

/// Each difference as a paragraph. There are none for chess itself, and for a game that is not like it.
pub(in crate::page) fn differences(
    variant: &Variant,
    own_roles: &[Role<'_>],
    own_topics: &[(Topic, Vec<String>)],
) -> Vec<String> {
    let chess = rules::variant("chess").expect("chess is built in");
    if own_roles.iter().filter(|role| role.is_familiar).count() < LEAST_FAMILIAR {
        return Vec::new();
    }
    let mut paragraphs = Vec::new();
    if variant.open_board() != chess.open_board() {
        paragraphs.push(crate::page::board_text(variant));
    } else if !variant.opening().symbols().eq(chess.opening().symbols()) {
        paragraphs.push("The pieces start as the diagram shows.".to_owned());
    }
    paragraphs.extend(in_pieces(own_roles, &roles(&chess)));
    let usual = topics(&chess);
    let sentences = |topics: &[(Topic, Vec<String>)], topic| {
        topics.iter().find(|(other, _)| *other == topic).map(|(_, sentences)| sentences.clone())
    };
    for (topic, own) in own_topics {
        let known = sentences(&usual, *topic).unwrap_or_default();
        paragraphs.push(own.iter().filter(|sentence| !known.contains(sentence)).join(" "));
    }
    let claims = &variant.known_rules().claims;
    let lacking = [Topic::Promotion, Topic::EnPassant, Topic::Castling]
        .into_iter()
        .filter(|&topic| sentences(own_topics, topic).is_none());
    let lacking = lacking.map(|topic| topic.heading().to_lowercase());
    let lacking =
        lacking.chain(claims.repetitions.is_none().then(|| "rule on repetition".to_owned()));
    let lacking = lacking.chain(claims.move_limit.is_none().then(|| "fifty-move rule".to_owned()));
    paragraphs.extend(there_is_no(lacking));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs
}

fn in_pieces(own: &[Role<'_>], usual: &[Role<'_>]) -> Vec<String> {
    let own = own.iter().filter(|role| role.is_in_play).collect_vec();
    let is_named =
        |role: &Role<'_>, other: &Role<'_>| role.first().title() == other.first().title();
    let new = own.iter().filter(|role| !role.is_familiar).map(|role| {
        let side = role.only_side().map_or("the".to_owned(), |side| format!("{side:?}'s"));
        format!("{side} {}", role.first().title())
    });
    let mut paragraphs = match &new.collect_vec()[..] {
        [] => Vec::new(),
        [one] => vec![format!("There is one new piece, {one}.")],
        several => vec![format!("The new pieces are {}.", joined(several, "and"))],
    };
    let missing = usual.iter().filter(|usual| !own.iter().any(|role| is_named(role, usual)));
    paragraphs.extend(there_is_no(missing.map(|role| role.first().title())));
    for role in own.iter().filter(|role| role.is_familiar) {
        let twin = usual.iter().find(|usual| is_named(role, usual));
        // A side that is alone with its piece names its squares otherwise, so compare it with its own side's.
        let twin = twin.map(|twin| Role {
            pieces: twin
                .pieces
                .iter()
                .copied()
                .filter(|piece| role.only_side().is_none_or(|side| side == piece.side()))
                .collect(),
            ..*twin
        });
        if twin.is_some_and(|twin| twin.moves() != role.moves()) {
            paragraphs.push(format!(
                "The {} is changed. {}",
                role.first().title(),
                role.moves().join(" ")
            ));
        }
    }
    paragraphs
}

fn there_is_no(things: impl Iterator<Item = String>) -> Option<String> {
    let things = things.map(|thing| format!("no {thing}")).collect_vec();
    (!things.is_empty()).then(|| format!("There is {}.", joined(&things, "and")))
}
