use std::fmt::Display;
use std::num::{NonZeroU8, NonZeroU64};

use game::Game;
use rules::Variant;

use super::generator::{Generator, Question};
use super::judge::{Judge, Unanswered};
use super::questions::Questions;
use super::{LegalReport, Line};
use crate::{Failure, reference};

/// Holds an engine's legal moves to the [reference](crate::reference), on the positions of [`LegalPositions`](crate::LegalPositions).
///
/// Each move must be listed once, in any order, and spelled exactly as in UCI or USI. A mismatch is
/// shrunk until no piece, right or move can go.
///
/// ```
/// let no_en_passant = |game: &game::Game| {
///     let mut moves = game.legal_moves().to_vec();
///     moves.retain(|one| !one.is_en_passant());
///     moves
/// };
/// let failure = oracle::LegalOracle::new(&rules::variant("chess")?).check_moves(no_en_passant).unwrap_err();
/// assert!(failure.to_string().contains("is not listed, but is a legal capture en passant"));
/// assert_eq!(failure.legal_mismatch().unwrap().game().position().pieces().count(), 4);
/// # Ok::<(), rules::VariantError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "an oracle does nothing until it checks"]
pub struct LegalOracle {
    pub(super) variant: Variant,
    pub(super) budget: u64,
    pub(super) seed: u64,
    pub(super) only: Option<String>,
    pub(super) depth: Option<NonZeroU8>,
}

impl LegalOracle {
    /// How many positions are tried, unless [`with_budget`](Self::with_budget) says otherwise.
    pub const DEFAULT_BUDGET: NonZeroU64 = NonZeroU64::new(1000).unwrap();

    /// An oracle with seed 0.
    pub fn new(variant: &Variant) -> Self {
        Self {
            variant: variant.clone(),
            budget: Self::DEFAULT_BUDGET.get(),
            seed: 0,
            only: None,
            depth: None,
        }
    }

    /// How many positions to try.
    pub fn with_budget(self, positions: NonZeroU64) -> Self {
        Self { budget: positions.get(), ..self }
    }

    /// The seed of the positions.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Tries only one position, and more deeply: a FEN, maybe followed by `moves` and some moves.
    pub fn with_position(self, setup: &str) -> Self {
        Self { only: Some(setup.to_owned()), ..self }
    }

    /// Counts every position to this depth. By default each is counted as deep as a few thousand nodes allow.
    /// The checks of a list of moves have no depth.
    pub fn with_depth(self, plies: NonZeroU8) -> Self {
        Self { depth: Some(plies), ..self }
    }

    /// Checks a function from a position to its legal moves.
    ///
    /// # Errors
    ///
    /// At the first mismatch or panic, or if the variant cannot be played.
    pub fn check_moves<Moves>(
        &self,
        mut moves: impl FnMut(&Game) -> Moves,
    ) -> Result<LegalReport, Failure>
    where
        Moves: IntoIterator<Item: Display>,
    {
        self.clone().with_depth(NonZeroU8::MIN).run(&mut |question: &Question| {
            moves(&question.game).into_iter().map(|one| (one.to_string(), 1)).collect()
        })
    }

    /// Checks a function from a whole FEN to its legal moves.
    ///
    /// # Errors
    ///
    /// As [`check_moves`](Self::check_moves).
    pub fn check_fens<Moves>(
        &self,
        mut moves: impl FnMut(&str) -> Moves,
    ) -> Result<LegalReport, Failure>
    where
        Moves: IntoIterator<Item: Display>,
    {
        // A FEN cannot show that the last move was a pass.
        let is_beyond_a_fen = |game: &Game| {
            game.is_game_over() && game.history().next_back().is_some_and(game::Move::is_pass)
        };
        self.check_moves(|game| {
            if is_beyond_a_fen(game) {
                Vec::new()
            } else {
                moves(&game.fen()).into_iter().map(|one| one.to_string()).collect()
            }
        })
    }

    /// Checks a function from a FEN, some moves to make and a depth, to the perft count for each
    /// legal move. This finds faults in making moves and taking them back too.
    ///
    /// # Errors
    ///
    /// As [`check_moves`](Self::check_moves).
    pub fn check_perft<Counts, Move: Display>(
        &self,
        mut divide: impl FnMut(&str, &[String], u8) -> Counts,
    ) -> Result<LegalReport, Failure>
    where
        Counts: IntoIterator<Item = (Move, u64)>,
    {
        self.run(&mut |question: &Question| {
            let Line { fen, moves } = Line::of(&question.game);
            let counts = divide(&fen, &moves, question.depth).into_iter();
            counts.map(|(one, count)| (one.to_string(), count)).collect()
        })
    }

    pub(super) fn run(&self, generator: &mut dyn Generator) -> Result<LegalReport, Failure> {
        let mut judge = Judge::new(generator, reference::rules(&self.variant)?);
        let mut questions = Questions::new(self)?;
        let first = questions.by_ref().find_map(|question| judge.compare(&question).transpose());
        let Some(first) = first else { return Ok(questions.report) };
        let asked = questions.report.positions;
        let earlier = || {
            let again = Questions::new(self).into_iter().flatten();
            (1..asked).zip(again).map(|(_, question)| question).collect()
        };
        Err(match first.and_then(|first| judge.verdict(first, earlier)) {
            Ok(mut mismatch) => {
                let questions = mismatch.earlier.iter().chain([&mismatch.question]);
                let input = questions.map(|question| judge.generator.input(question));
                (mismatch.input, mismatch.place) = (Some(itertools::join(input, "\n")), asked);
                Failure::Legal(Box::new(mismatch))
            }
            Err(unanswered) => without_answer(&mut judge, unanswered),
        })
    }
}

fn without_answer(judge: &mut Judge<'_>, unanswered: Unanswered) -> Failure {
    let (question, breakdown) = *judge.shrunk_crash(unanswered);
    Failure::Engine {
        cause: breakdown.cause(),
        question: Some((Line::of(&question.game).to_string(), question.depth)),
        input: Some(judge.generator.input(&question)),
    }
}
