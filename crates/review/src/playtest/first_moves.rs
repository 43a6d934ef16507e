//! Which first moves are best, by a longer search of each and by their games.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use game::{Game, Move};
use geometry::Side;
use player::{Limits, Score};
use rules::Pawns;
use serde::{Deserialize, Serialize};

use super::Sample;
use crate::self_play::{OPENING_MARGIN, SelfPlay, heed};
use crate::statistics::Z;
use crate::{Estimate, Results};

/// The first moves share the nodes of so many moves of a game.
const SURVEY_TIMES: u64 = 600;
/// A first move spoils the game if it gains so many pawns, and so many more than the middle one of all the moves.
const SPOILING_LEAD: f64 = 1.5;
/// A score in hundredths of a pawn. An ending counts as this, less its moves.
const WON: i32 = 1_000_000;

/// A legal first move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FirstMove {
    /// The move.
    pub played: Move,
    /// What a longer search makes of it, for the side that moves; `None` if that search has not been done.
    pub search: Option<Score>,
    /// That side's results in the games that began so. A move that looks unsound has none.
    pub results: Results,
}

/// Why a first move spoils the game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Spoiler {
    /// The search finds that it wins, or gains much more than most moves do.
    BySearch(FirstMove),
    /// It scores clearly more than half, and clearly more than the other moves.
    ByGames(FirstMove),
}

impl Spoiler {
    /// The move.
    #[must_use]
    pub fn first_move(self) -> FirstMove {
        let (Self::BySearch(first) | Self::ByGames(first)) = self;
        first
    }
}

/// One with more nodes is greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Survey {
    nodes: u64,
    /// By the move in UCI.
    scores: BTreeMap<String, i32>,
}

impl Survey {
    /// `None` if it was stopped.
    pub(super) fn new(start: &Game, self_play: &SelfPlay, stop: &AtomicBool) -> Option<Self> {
        let (usual, mut scores) = (self_play.nodes(), BTreeMap::new());
        // The moves that differ only in their walls share a search, and the best stands for them.
        let alike = || start.legal_moves().chunk_by(|a, b| a.without_wall() == b.without_wall());
        let nodes = (usual.saturating_mul(SURVEY_TIMES) / alike().count() as u64).max(usual);
        for forms in alike() {
            let mut limits = Limits::nodes(nodes);
            limits.first_moves.extend(forms);
            let choice = self_play.player().choose_with(start, &limits, |_| heed(stop));
            heed(stop).continue_value()?;
            scores.insert(choice.best_move()?.uci(), packed(choice.score));
        }
        Some(Self { nodes, scores })
    }

    /// The moves that are nearly as good as the best.
    pub(super) fn good_moves(&self, start: &Game) -> Vec<Move> {
        let least =
            self.scores.values().max().map(|best| best - packed(Score::Pawns(OPENING_MARGIN)));
        start
            .legal_moves()
            .iter()
            .copied()
            .filter(|one| self.scores.get(&one.uci()).copied() >= least)
            .collect()
    }
}

fn packed(score: Score) -> i32 {
    match score {
        #[expect(clippy::cast_possible_truncation, reason = "a score has two decimals")]
        Score::Pawns(lead) => (100.0 * lead.0).round() as i32,
        Score::Wins(moves) => WON.saturating_sub_unsigned(moves),
        Score::Loses(moves) => (-WON).saturating_add_unsigned(moves),
    }
}

fn unpacked(score: i32) -> Score {
    match score {
        _ if score > WON / 2 => Score::Wins(WON.abs_diff(score)),
        _ if score < -WON / 2 => Score::Loses((-WON).abs_diff(score)),
        _ => Score::Pawns(Pawns(f64::from(score) / 100.0)),
    }
}

/// Every legal first move, the best by the search first, and otherwise the most played. Of those with walls it has
/// the ones that were searched or played.
pub(super) fn ranked(start: &Game, survey: Option<&Survey>, sample: &Sample) -> Vec<FirstMove> {
    let first_move = |&one: &Move| {
        let mut results = sample.first_moves.get(&one.uci()).copied().unwrap_or_default();
        if start.side_to_move() == Side::Black {
            (results.wins, results.losses) = (results.losses, results.wins);
        }
        let search = survey.and_then(|survey| survey.scores.get(&one.uci()));
        FirstMove { played: one, search: search.copied().map(unpacked), results }
    };
    let mut moves: Vec<_> = start.legal_moves().iter().map(first_move).collect();
    moves.retain(|first| {
        first.played.wall().is_none() || first.search.is_some() || first.results.games() > 0
    });
    moves.sort_by_key(|first| std::cmp::Reverse((first.search.map(packed), first.results.games())));
    moves
}

/// The moves are ranked.
pub(super) fn spoiler(moves: &[FirstMove]) -> Option<Spoiler> {
    let pawns = |first: &FirstMove| first.search.map(|score| f64::from(packed(score)) / 100.0);
    let (best, middle) = (moves.first()?, moves[moves.len() / 2]);
    if let Some((lead, usual)) = pawns(best).zip(pawns(&middle))
        && lead >= SPOILING_LEAD + usual.max(0.0)
    {
        return Some(Spoiler::BySearch(*best));
    }
    let stands_out = |first: &&FirstMove| {
        let mut others = Results::default();
        moves
            .iter()
            .filter(|other| other.played != first.played)
            .for_each(|other| others += other.results);
        first
            .results
            .score()
            .zip(others.score())
            .is_some_and(|(own, others)| is_far_above(own, others))
    };
    moves.iter().find(stands_out).copied().map(Spoiler::ByGames)
}

/// Of many moves one will lead by chance, so this asks for 3.3 standard errors: once in 100 tests of 20 like moves.
fn is_far_above(own: Estimate, others: Estimate) -> bool {
    let error = (own.value - own.low).hypot(others.high - others.value) / Z;
    own.low > 0.5 && own.value - others.value > 3.3 * error
}
