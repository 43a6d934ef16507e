//! The positions that are one step simpler than a mismatch's, and that an engine still accepts.

use game::Game;
use geometry::{Side, Square};
use itertools::Itertools;

use super::Line;
use super::draft::Draft;
use super::facts::is_vital;
use super::generator::Question;

/// Those of less depth come first.
pub(super) fn simpler_than(question: &Question) -> impl Iterator<Item = Question> {
    let shallower = (1..question.depth).map(|depth| question.at_depth(depth));
    shallower
        .chain(simpler_games(&question.game).map(|game| Question { game, depth: question.depth }))
}

/// A crash does not tell which move led to it, so each is tried.
pub(super) fn crash_candidates(question: &Question) -> impl Iterator<Item = Question> {
    let moves = question.game.legal_moves().iter().filter(|_| question.depth > 1);
    let shallower = (1..question.depth).map(|depth| question.at_depth(depth));
    let smaller = simpler_than(question).filter(|simpler| simpler.depth == question.depth);
    shallower.chain(moves.map(|&one| question.after(one))).chain(smaller)
}

/// Those with fewer moves come first, and then those with fewer pieces or rights.
fn simpler_games(game: &Game) -> impl Iterator<Item = Game> {
    let (rules, Line { fen, moves }) = (game.rules(), Line::of(game));
    let start = rules.game(&fen).expect("the game began there");
    let later_starts = (0..moves.len()).map(|kept| Line::ending(game, kept));
    let earlier_ends =
        (0..moves.len()).map(|kept| Line { fen: fen.clone(), moves: moves[..kept].to_vec() });
    let without_pairs = (1..moves.len()).map(|second| Line {
        fen: fen.clone(),
        moves: [&moves[..second - 1], &moves[second + 1..]].concat(),
    });
    let shorter = later_starts
        .chain(earlier_ends)
        .chain(without_pairs)
        .collect_vec()
        .into_iter()
        .filter_map(|line| line.played(rules));
    let smaller = smaller_drafts(&start).into_iter().filter_map(move |draft| {
        // A new check could be one that no move gives.
        let mut smaller =
            draft.game(rules).filter(|smaller| smaller.checkers().is_subset(&start.checkers()))?;
        smaller.play_all(&moves).ok().map(|()| smaller)
    });
    shorter.chain(smaller).filter(|simpler| game.is_game_over() || !simpler.is_game_over())
}

fn smaller_drafts(start: &Game) -> Vec<Draft> {
    let draft = Draft::of(start);
    let fields: [fn(&mut Draft) -> &mut String; 2] =
        [|draft| &mut draft.pockets, |draft| &mut draft.rights];
    let mut drafts = draft
        .pieces
        .keys()
        .filter_map(|&square| without_piece(&draft, start, square))
        .collect_vec();
    for field in fields {
        for (index, _) in field(&mut draft.clone()).char_indices() {
            let mut smaller = draft.clone();
            field(&mut smaller).remove(index);
            drafts.push(smaller);
        }
    }
    drafts.extend((!draft.marks.is_empty()).then(|| {
        let mut smaller = draft.clone();
        smaller.marks.clear();
        smaller
    }));
    drafts
}

/// `None` for a wall, and for a piece that its side must have.
fn without_piece(draft: &Draft, start: &Game, square: Square) -> Option<Draft> {
    let (piece, rules, mut smaller) =
        (start.piece_at(square)?, start.variant().game_rules().ok()?, draft.clone());
    smaller.pieces.remove(&square);
    let left = smaller.pieces.values().filter(|&&symbol| symbol == piece.symbol()).count();
    // Without this, the letter would pass to another rook on the rank.
    if start.variant().opening().symbol_at(square) == Some(piece.symbol())
        && rules.castling.rooks[piece.side() as usize].contains(piece.kind())
    {
        let wing = if 2 * square.file() < draft.shape.width() { 'q' } else { 'k' };
        smaller.rights.retain(|letter| {
            letter != if piece.side() == Side::White { wing.to_ascii_uppercase() } else { wing }
        });
    }
    (!is_vital(piece, rules) || left > rules.extinction.count as usize).then_some(smaller)
}
