//! Tells which part of an engine a mismatch points to.

use std::collections::HashMap;

use game::{Game, Move};
use itertools::Itertools;

use super::generator::{Counts, Question};
use super::judge::{Judge, Unanswered};
use super::mismatch::Miscount;
use super::{LegalMismatch, Line};

/// Few positions have more legal moves, so a list may well be too short for them.
const LONG_LIST: usize = 64;
/// The most moves that are named as the likely ones.
const MOST_SUSPECTS: usize = 4;

impl Judge<'_> {
    /// The simplest form of a mismatch, with its likely cause. `earlier` gives the questions before this one.
    pub(super) fn verdict(
        &mut self,
        first: LegalMismatch,
        earlier: impl FnOnce() -> Vec<Question>,
    ) -> Result<LegalMismatch, Unanswered> {
        let found = self.mismatch_in(&first.question)?.unwrap_or_else(|| first.clone());
        let mut smallest = self.shrunk(found);
        // What the engine has kept from one question to the next may have misled the shrinking.
        self.restarts = self.generator.restart();
        if self.restarts && self.mismatch_in(&smallest.question)?.as_ref() != Some(&smallest) {
            let Some(found) = self.mismatch_in(&first.question)? else {
                return Ok(self.blame_earlier_questions(first, &earlier()));
            };
            smallest = self.shrunk(found);
        }
        smallest.hints = if smallest.is_of_notation() {
            vec![about_notation(&first)]
        } else {
            let about_count =
                smallest.miscount.and_then(|count| self.about_count(&smallest, count));
            let hints = [about_count, about_length(&smallest), self.about_earlier_move(&smallest)];
            hints.into_iter().flatten().collect()
        };
        Ok(smallest)
    }

    /// Halves the earlier questions, while one half is enough to bring the mismatch about.
    fn blame_earlier_questions(
        &mut self,
        mut mismatch: LegalMismatch,
        mut earlier: &[Question],
    ) -> LegalMismatch {
        self.restarts = false;
        while !earlier.is_empty() {
            let halves = <[_; 2]>::from(earlier.split_at(earlier.len() / 2));
            let Some((half, found)) = halves.into_iter().rev().find_map(|half| {
                self.generator.restart();
                half.iter().try_for_each(|question| self.ask(question).map(drop)).ok()?;
                Some((half, self.compare(&mismatch.question).ok()??))
            }) else {
                break;
            };
            (earlier, mismatch) = (half, found);
            if let [only] = half {
                mismatch.earlier = Some(only.clone());
                break;
            }
        }
        mismatch.hints = vec![
            "a fresh process is right here, so look at what the engine keeps from an earlier \
             position, such as a hash table whose key lacks the rights or en passant"
                .to_owned(),
        ];
        mismatch.needs_earlier_questions = true;
        mismatch
    }

    fn about_count(&mut self, mismatch: &LegalMismatch, count: Miscount) -> Option<String> {
        let question = &mismatch.question;
        if question.depth == 1 {
            return count.one.is_none().then(|| self.suspects(question, count))?;
        }
        let moves = if count.one.is_some() { "that move" } else { "each move" };
        let cause = match twin_lines(question) {
            Some([one, other]) => format!(
                "the perft's hash table: {one} and {other} lead to the same board, but to other \
                 rights of castling or en passant"
            ),
            None if self.restarts => "how moves are made and taken back".to_owned(),
            None => "how moves are made and taken back, and at any hash table".to_owned(),
        };
        Some(format!("it is right when set up after {moves}, so look at {cause}"))
    }

    /// For an engine that prints only a total: the moves that would explain it.
    fn suspects(&mut self, question: &Question, count: Miscount) -> Option<String> {
        let game = &question.game;
        if count.given > count.right {
            let forbidden =
                game.forbidden_moves().into_iter().sorted_by_key(|&one| !is_special(one));
            let with_reason = |one: Move| {
                let error = game.parse_move(&one.uci()).err()?;
                Some(format!("{one}, which {}", error.reason().trim_start_matches("it ")))
            };
            let named = forbidden.filter_map(with_reason).take(MOST_SUSPECTS).join("; or ");
            return (!named.is_empty()).then(|| format!("it may allow {named}"));
        }
        // A move that is left out takes its whole count with it.
        let mut suspects = game.legal_moves().to_vec();
        for depth in 2..=3 {
            let Ok(Counts::Total(given)) = self.ask(&question.at_depth(depth)) else { break };
            let lacking = game.perft(depth).checked_sub(given);
            let fits =
                |&(one, count): &(Move, u64)| Some(count) == lacking && suspects.contains(&one);
            let fitting =
                game.divide(depth).into_iter().filter(fits).map(|(one, _)| one).collect_vec();
            if !fitting.is_empty() {
                suspects = fitting;
            }
        }
        if suspects.len() > MOST_SUSPECTS {
            suspects.retain(|&one| is_special(one));
        }
        let named = suspects.iter().take(MOST_SUSPECTS).join(" or ");
        (!named.is_empty()).then(|| format!("it may leave out {named}"))
    }

    /// The first move of a line is at fault, if the engine is right when it is given the position after that.
    fn about_earlier_move(&mut self, mismatch: &LegalMismatch) -> Option<String> {
        let Question { game, depth } = &mismatch.question;
        let later_moves = game.history().len().checked_sub(1)?;
        let later = Line::ending(game, later_moves).played(game.rules())?;
        let Ok(None) = self.compare(&Question { game: later, depth: *depth }) else { return None };
        // A FEN leaves out a square for en passant that nothing can use, so it hides a move that keeps one.
        let moves = game.history().collect_vec();
        let place = usize::from(matches!(moves[..], [first, second, ..]
            if is_double_step(game, first) && second.is_castling()));
        let mut after = game.clone();
        after.undo_to(place + 1);
        Some(format!(
            "the earlier move {} is at fault: the engine is right when set up after it, from {after}",
            moves[place]
        ))
    }
}

/// Such moves are the likeliest to go wrong.
fn is_special(one: Move) -> bool {
    one.is_en_passant() || one.is_castling() || one.is_promotion()
}

/// Whether it is a long first move, of a piece that could be captured en passant.
pub(super) fn is_double_step(game: &Game, one: Move) -> bool {
    game.variant().piece(one.piece()).is_some_and(|piece| !piece.first_moves().rays().is_empty())
        && one.from().is_some_and(|from| from.rank().abs_diff(one.to().rank()) > 1)
}

fn about_notation(first: &LegalMismatch) -> String {
    let has_rank_zero = |text: &String| {
        text.chars().tuple_windows().any(|(file, rank)| file.is_ascii_lowercase() && rank == '0')
    };
    let advice = if first.extra().iter().any(has_rank_zero) {
        "; if the engine's ranks count from 0, give --zero-based"
    } else {
        ""
    };
    format!("the number of moves is right, so this looks like a fault of notation{advice}")
}

fn about_length(mismatch: &LegalMismatch) -> Option<String> {
    let legal = mismatch.game().legal_moves().len();
    let given = match mismatch.miscount {
        Some(Miscount { one: None, given, .. }) if mismatch.depth() == 1 => {
            given.try_into().ok()?
        }
        _ => legal - mismatch.missing().len() + mismatch.extra().len(),
    };
    (LONG_LIST..legal).contains(&given).then(|| {
        format!("the engine has {given} of the {legal} legal moves: its list may be too short")
    })
}

/// Two lines of three moves that lead to the same board, from which the rest of the count differs.
fn twin_lines(question: &Question) -> Option<[String; 2]> {
    const PLIES: u8 = 3;
    if question.depth <= PLIES {
        return None;
    }
    let children = |question: Question| {
        let moves = question.game.legal_moves().to_vec();
        moves.into_iter().map(move |one| question.after(one))
    };
    let text = |end: &Question| end.game.history().skip(question.game.history().len()).join(" ");
    let mut by_board = HashMap::<_, Question>::new();
    for end in children(question.clone()).flat_map(children).flat_map(children) {
        let board = end.game.fen().split(' ').next().map(str::to_owned);
        let first = by_board.entry(board).or_insert_with(|| end.clone());
        if first.game.key() != end.game.key()
            && first.game.perft(end.depth) != end.game.perft(end.depth)
        {
            return Some([text(first), text(&end)]);
        }
    }
    None
}
