//! Puts a question to a generator, and follows a wrong answer down to its simplest form.

use game::{Game, Rules};

use super::generator::{Breakdown, Counts, Generator, Question};
use super::mismatch::{Miscount, spells};
use super::shrink::{crash_candidates, simpler_than};
use super::{LegalMismatch, Line};

/// A question, and why it got no answer.
pub(super) type Unanswered = Box<(Question, Breakdown)>;

pub(super) struct Judge<'a> {
    pub(super) generator: &'a mut dyn Generator,
    reference: Rules,
    /// Whether each question goes to a fresh process.
    pub(super) restarts: bool,
}

impl<'a> Judge<'a> {
    pub(super) fn new(generator: &'a mut dyn Generator, reference: Rules) -> Self {
        Self { generator, reference, restarts: false }
    }

    pub(super) fn ask(&mut self, question: &Question) -> Result<Counts, Unanswered> {
        if self.restarts {
            self.generator.restart();
        }
        self.generator.count(question).map_err(|breakdown| Box::new((question.clone(), breakdown)))
    }

    /// The list of moves is held to the reference's. The counts come from the tables, and only point the way:
    /// a wrong one leads down to a wrong list, or to two answers of the generator that contradict each other.
    pub(super) fn compare(
        &mut self,
        question: &Question,
    ) -> Result<Option<LegalMismatch>, Unanswered> {
        let on_reference = self.where_tables_differ(&question.game);
        let on_reference = on_reference.map(|game| Question { game, depth: question.depth });
        let question @ Question { game, depth } = on_reference.as_ref().unwrap_or(question);
        let miscount = match self.ask(question)? {
            Counts::Total(given) => {
                let right = game.perft(*depth);
                (given != right).then_some(Miscount { one: None, given, right })
            }
            Counts::ByMove(given) => {
                let listed = given.iter().map(|(text, _)| text);
                if let Some(mismatch) = LegalMismatch::in_list(game, *depth, listed) {
                    return Ok(Some(mismatch));
                }
                miscount_in(question, &given)
            }
        };
        Ok(miscount.map(|miscount| LegalMismatch::in_count(question, miscount)))
    }

    /// The game on the reference's rules, unless its legal moves are the same there. The FEN is quicker to set
    /// up than the moves are to make, but it may leave something out, such as a pass.
    fn where_tables_differ(&self, game: &Game) -> Option<Game> {
        let by_fen = self.reference.game(&game.fen());
        if by_fen.is_ok_and(|by_fen| by_fen.legal_moves() == game.legal_moves()) {
            return None;
        }
        Some(Line::of(game).played(&self.reference).expect("the tables agree with the reference"))
    }

    /// As `compare`, but from a wrong count it descends to the position whose list of moves is wrong.
    pub(super) fn mismatch_in(
        &mut self,
        question: &Question,
    ) -> Result<Option<LegalMismatch>, Unanswered> {
        let Some(mismatch) = self.compare(question)? else { return Ok(None) };
        let deeper = match mismatch.miscount.filter(|_| question.depth > 1) {
            None => Vec::new(),
            Some(Miscount { one: Some(one), .. }) => vec![question.after(one)],
            // The list comes first, since a move that the engine does not know cannot be sent to it.
            Some(Miscount { one: None, .. }) => {
                let after = question.game.legal_moves().iter().map(|&one| question.after(one));
                [question.at_depth(1)].into_iter().chain(after).collect()
            }
        };
        for question in deeper {
            if let Some(deeper) = self.mismatch_in(&question)? {
                return Ok(Some(deeper));
            }
        }
        Ok(Some(mismatch))
    }

    /// Each step lessens the depth, or keeps it and has fewer moves, pieces or rights; so it ends.
    /// If the engine hangs on the way, the mismatch stands as it is.
    pub(super) fn shrunk(&mut self, mismatch: LegalMismatch) -> LegalMismatch {
        let is_of_notation = mismatch.is_of_notation();
        let mut smallest = mismatch;
        'shrink: loop {
            for simpler in simpler_than(&smallest.question.clone()) {
                match self.mismatch_in(&simpler).map_err(|unanswered| unanswered.1) {
                    Ok(Some(found)) if found.is_of_notation() == is_of_notation => {
                        smallest = found;
                        continue 'shrink;
                    }
                    Ok(_) | Err(Breakdown::Crash(_)) => {}
                    Err(Breakdown::Other(_)) => break,
                }
            }
            return smallest;
        }
    }

    /// The same for a crash. One in the start position is taken to be a crash in any, and stands as it is.
    pub(super) fn shrunk_crash(&mut self, mut smallest: Unanswered) -> Unanswered {
        let (Question { game, .. }, breakdown) = &*smallest;
        let is_start = game.rules().start().is_ok_and(|start| start == *game);
        if is_start || !matches!(breakdown, Breakdown::Crash(_)) {
            return smallest;
        }
        'shrink: loop {
            for simpler in crash_candidates(&smallest.0.clone()) {
                let Err(unanswered) = self.ask(&simpler) else { continue };
                if !matches!(unanswered.1, Breakdown::Crash(_)) {
                    break;
                }
                smallest = unanswered;
                continue 'shrink;
            }
            return smallest;
        }
    }
}

/// For counts that name just the legal moves.
fn miscount_in(question: &Question, given: &[(String, u64)]) -> Option<Miscount> {
    let Question { game, depth } = question;
    if *depth == 1 {
        let (text, given) = given.iter().find(|(_, count)| *count != 1)?;
        let one = game.legal_moves().iter().copied().find(|&one| spells(text, one));
        return Some(Miscount { one, given: *given, right: 1 });
    }
    let given: std::collections::HashMap<_, _> =
        given.iter().map(|(text, count)| (text, *count)).collect();
    game.divide(*depth).into_iter().find_map(|(one, right)| {
        let &given = given.get(&one.uci()).or_else(|| given.get(&one.usi()))?;
        (given != right).then_some(Miscount { one: Some(one), given, right })
    })
}
