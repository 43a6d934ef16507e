//! A tally, read in the light of its start.

use game::{Game, Move};
use geometry::Side;

use super::tally::Proof;
use super::{
    Example, FirstMove, PieceActivity, Sample, Spoiler, Tally, chess, first_moves, is_chess, pieces,
};
use crate::{MeasuredValue, OddsMatch, Settings};

/// What a playtest has found.
#[derive(Clone, Debug)]
pub struct Findings {
    start: Game,
    tally: Tally,
    values: Option<Vec<MeasuredValue>>,
}

/// A win against any defence, from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ForcedWin {
    /// Who wins.
    pub side: Side,
    /// The quickest win against the longest defence.
    pub line: Vec<Move>,
}

impl Findings {
    /// The findings of a tally whose games start from this position.
    #[must_use]
    pub fn new(start: &Game, tally: Tally) -> Self {
        let start = start.rules().game(&start.fen()).unwrap_or_else(|_| start.clone());
        let values = tally
            .odds
            .as_ref()
            .map(|odds| OddsMatch::of_army(&start, Settings::PLAYTEST).values(odds));
        Self { start, tally, values }
    }

    /// The position that the games start from.
    #[must_use]
    pub fn start(&self) -> &Game {
        &self.start
    }

    /// All that they rest on.
    #[must_use]
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The variant's games.
    #[must_use]
    pub fn sample(&self) -> &Sample {
        &self.tally.own
    }

    /// Whether those are games of chess, from its usual start.
    #[must_use]
    pub fn is_chess(&self) -> bool {
        is_chess(&self.start)
    }

    /// What the games of chess at the same effort show; `None` if there are none, or if
    /// [these are](Findings::is_chess) such games.
    #[must_use]
    pub fn chess(&self) -> Option<Self> {
        if self.tally.chess.results().games() == 0 {
            return None;
        }
        let tally = Tally { own: self.tally.chess.clone(), ..Tally::default() };
        Some(Self { start: chess(), tally, values: None })
    }

    /// The forced win, if one has been proved.
    #[must_use]
    pub fn forced_win(&self) -> Option<ForcedWin> {
        let (side, line) = match self.tally.proof.as_ref()? {
            Proof::NoneWithin(_) => return None,
            Proof::WhiteWins(line) => (Side::White, line),
            Proof::BlackWins(line) => (Side::Black, line),
        };
        Some(ForcedWin { side, line: self.after(line)?.history().collect() })
    }

    /// Neither side can force a win within so many moves of its own; `None` if one can, or if nothing is proved.
    #[must_use]
    pub fn no_forced_win_within(&self) -> Option<u8> {
        if let Some(Proof::NoneWithin(moves)) = self.tally.proof { Some(moves) } else { None }
    }

    /// Every legal first move, the best by the search first.
    #[must_use]
    pub fn first_moves(&self) -> Vec<FirstMove> {
        first_moves::ranked(&self.start, self.tally.survey.as_ref(), self.sample())
    }

    /// A first move that spoils the game, if there is ground to name one.
    #[must_use]
    pub fn spoiler(&self) -> Option<Spoiler> {
        first_moves::spoiler(&self.first_moves())
    }

    /// What each type does that is in the start or has moved. There are none until a game has finished.
    #[must_use]
    pub fn pieces(&self) -> Vec<PieceActivity<'_>> {
        pieces::activities(&self.start, self.sample())
    }

    /// Each type's value by play, with the number of games at odds; `None` if they were not measured.
    #[must_use]
    pub fn values(&self) -> Option<(&[MeasuredValue], u64)> {
        Some((self.values.as_ref()?, self.tally.odds.as_ref()?.games()))
    }

    /// A few games to look at, each at its end.
    #[must_use]
    pub fn examples(&self) -> Vec<(Example, Game)> {
        let examples = self.sample().examples.iter();
        examples.filter_map(|(&example, kept)| Some((example, self.after(&kept.moves)?))).collect()
    }

    /// `None` only if the tally is of another start.
    fn after(&self, moves: &str) -> Option<Game> {
        let mut game = self.start.clone();
        game.play_all(moves.split_whitespace()).ok().map(|()| game)
    }
}
