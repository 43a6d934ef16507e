use std::fmt::Display;
use std::num::NonZeroU64;
use std::panic::{AssertUnwindSafe, catch_unwind};

use game::{Game, Record, Rules};
use itertools::Itertools;
use rules::Variant;

use super::mismatch::spells;
use super::shrink::simpler_than;
use super::{LegalMismatch, LegalPositions, LegalReport, Line};
use crate::{Failure, reference};

/// What the counts may come to, on average for each position; and for a position that is tried alone.
const NODES_EACH: u64 = 1500;
const NODES_ALONE: u64 = 200_000;
const DEEPEST: u8 = 4;

/// An engine's count for each move of a game, to some depth; or why it gave none.
type Ask<'a> = dyn FnMut(&Game, u8) -> Result<Vec<(String, u64)>, String> + 'a;

/// Holds an engine's legal moves to the [reference](crate::reference), on the positions of [`LegalPositions`].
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
    budget: u64,
    seed: u64,
    only: Option<String>,
}

impl LegalOracle {
    /// How many positions are tried, unless [`with_budget`](Self::with_budget) says otherwise.
    pub const DEFAULT_BUDGET: NonZeroU64 = NonZeroU64::new(1000).unwrap();

    /// An oracle with seed 0.
    pub fn new(variant: &Variant) -> Self {
        Self { variant: variant.clone(), budget: Self::DEFAULT_BUDGET.get(), seed: 0, only: None }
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
        self.run(1, &mut |game, _| {
            caught(|| moves(game).into_iter().map(|one| (one.to_string(), 1)).collect())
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
        self.run_deep(&mut |game, depth| {
            let Line { fen, moves } = Line::of(game);
            caught(|| {
                divide(&fen, &moves, depth)
                    .into_iter()
                    .map(|(one, count)| (one.to_string(), count))
                    .collect()
            })
        })
    }

    pub(super) fn run_deep(&self, ask: &mut Ask<'_>) -> Result<LegalReport, Failure> {
        self.run(DEEPEST, ask)
    }

    fn run(&self, deepest: u8, ask: &mut Ask<'_>) -> Result<LegalReport, Failure> {
        let (rules, mut positions) =
            (reference::rules(&self.variant)?, LegalPositions::new(&self.variant, self.seed)?);
        let only = self.only.as_deref().map(|setup| set_up(&self.variant, setup)).transpose()?;
        let (budget, nodes_each) =
            if only.is_some() { (1, NODES_ALONE) } else { (self.budget, NODES_EACH) };
        let mut report = LegalReport { seed: self.seed, ..LegalReport::default() };
        while report.positions < budget {
            let Some(built) = only.clone().or_else(|| positions.next()) else { break };
            report.positions += 1;
            for (situation, is_shown) in positions.situations_in(&built) {
                *report.situations.entry(situation).or_default() += u64::from(is_shown);
            }
            // Every third one is given as a FEN alone, which tries the engine's reading of rights and marks.
            let line = if report.positions.is_multiple_of(3) {
                Line::ending(&built, 0)
            } else {
                Line::of(&built)
            };
            let [game, on_tables] = [&rules, built.rules()]
                .map(|rules| line.played(rules).expect("the tables agree with the reference"));
            let allowance =
                nodes_each.saturating_mul(report.positions).saturating_sub(report.nodes);
            let (depth, nodes) = depth_within(&on_tables, deepest, allowance);
            report.nodes += nodes;
            if let Some(mismatch) = mismatch_in(&game, depth, ask)? {
                return Err(Failure::Legal(Box::new(shrunk(mismatch, ask))));
            }
        }
        Ok(report)
    }
}

fn set_up(variant: &Variant, setup: &str) -> Result<Game, Failure> {
    let record = Record::new(setup);
    let mut game = Rules::new(variant)?.game(record.start.as_deref().unwrap_or(setup))?;
    if record.start.is_some() {
        let played = game.play_all(record.moves_in(variant).iter());
        played.map_err(|error| Failure::Misfit(error.to_string()))?;
    }
    Ok(game)
}

/// The greatest depth whose count is within the allowance, and that count.
fn depth_within(game: &Game, deepest: u8, allowance: u64) -> (u8, u64) {
    let (mut depth, mut nodes) = (1, game.legal_moves().len() as u64);
    while depth < deepest && nodes <= allowance / 2 {
        let deeper = game.perft(depth + 1);
        if deeper > allowance {
            break;
        }
        (depth, nodes) = (depth + 1, deeper);
    }
    (depth, nodes)
}

fn caught<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let message = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(payload.downcast_ref::<&str>().copied());
        format!("the function panicked with {:?}", message.unwrap_or_default())
    })
}

/// From a wrong count it descends to the position whose list of moves is wrong.
fn mismatch_in(
    game: &Game,
    depth: u8,
    ask: &mut Ask<'_>,
) -> Result<Option<LegalMismatch>, Failure> {
    let given = ask(game, depth).map_err(|cause| Failure::Engine {
        cause,
        question: Some((Line::of(game).to_string(), depth)),
    })?;
    if let Some(mismatch) = LegalMismatch::in_list(game, depth, given.iter().map(|(text, _)| text))
    {
        return Ok(Some(mismatch));
    }
    let miscounted = game.divide(depth).into_iter().find_map(|(one, right)| {
        let &(_, count) =
            given.iter().find(|&(text, count)| *count != right && spells(text, one))?;
        Some((one, count, right))
    });
    let Some(miscounted) = miscounted else { return Ok(None) };
    let mut next = game.clone();
    next.play(miscounted.0).expect("the move is legal");
    let deeper = if depth > 1 { mismatch_in(&next, depth - 1, ask)? } else { None };
    Ok(deeper.or_else(|| Some(LegalMismatch::in_count(game, depth, miscounted))))
}

/// Each step lessens the depth, or keeps it and has fewer moves, pieces or rights; so it ends.
/// If the engine fails on the way, the mismatch stands as it is.
fn shrunk(mut mismatch: LegalMismatch, ask: &mut Ask<'_>) -> LegalMismatch {
    loop {
        let LegalMismatch { game, depth, .. } = &mismatch;
        let shallower = (1..*depth).map(|depth| (game.clone(), depth));
        let tries = shallower.chain(simpler_than(game).map(|simpler| (simpler, *depth)));
        let found = tries
            .map(|(game, depth)| mismatch_in(&game, depth, ask))
            .filter_map_ok(|found| found)
            .next();
        match found {
            Some(Ok(simpler)) => mismatch = simpler,
            Some(Err(_)) | None => return mismatch,
        }
    }
}
