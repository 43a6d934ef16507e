//! Values by play. The sides start with unequal armies, and the results are regressed on the difference.

mod odds;
mod regression;
mod trial;

use std::collections::BTreeMap;
use std::ops::AddAssign;
use std::sync::atomic::AtomicBool;

use game::{Game, Rules};
use geometry::{Board, Piece, Side, Symbol};
use player::Score;
use rules::Pawns;
use serde::{Deserialize, Serialize};

use self::odds::{Arrangement, Odds};
use self::regression::Fit;
use crate::self_play::{self, Opening, SelfPlay};
use crate::statistics::{GameResult, add_each};
use crate::{Estimate, PlaytestError, Results, Settings};

/// The starts differ already, so a short opening will do.
const OPENING_VARIETY: u64 = 16;
/// A game is given up once both players have seen such a lead for so many plies.
const HOPELESS: f64 = 5.0;
const PLIES_OF_LEAD: i32 = 4;
/// The player's games favour the queen more than masters' games do. This power of a piece's share of the queen brings
/// the knight, the bishop and the rook nearest to Kaufman's values. No other piece had a part in choosing it.
const QUEEN_CORRECTION: f64 = 0.92;

/// Games at odds, which measure what pieces are worth.
#[derive(Clone, Debug)]
pub struct OddsMatch {
    odds: Odds,
    self_play: SelfPlay,
    settings: Settings,
    scale: Scale,
}

/// What turns the regression's coefficients into pawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scale {
    /// One of each type adds up to what the formula says.
    Army,
    /// The queen is worth what the formula says, which is the same on every board.
    Queen,
}

/// The results of games at odds. They add, and their size does not grow with the games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OddsResults(
    /// White's results, by the men that each side has more than the other, as in `X X n b`.
    BTreeMap<String, Results>,
);

/// What games say that a type is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MeasuredValue {
    /// White's piece.
    pub symbol: Symbol,
    /// In pawns. It is `None` if the games are too few, or do not show that material helps at all.
    pub value: Option<Estimate>,
    /// What the [formula](rules::value()) says; `None` if the piece has too many paths for it.
    pub formula: Option<Pawns>,
}

impl OddsMatch {
    /// Measures every type of a game's variant, but the royal one, by giving odds in that position. The scale is such
    /// that one of each type adds up to what the formula says.
    #[must_use]
    pub fn of_army(start: &Game, settings: Settings) -> Self {
        let types = odds::types_in_play(start);
        let odds = Odds::new(start, &types, types.clone(), Arrangement::AsGiven);
        Self::new(odds, settings, Scale::Army)
    }

    /// Measures one piece among the men of chess, on a board whose queen is worth 9.5 pawns. That piece is the first of the
    /// [values](OddsMatch::values).
    ///
    /// # Errors
    ///
    /// If the board is too small or too large for a game, or the piece is past a limit on it.
    pub fn of_piece(
        piece: &Piece,
        board: &Board,
        settings: Settings,
    ) -> Result<Self, PlaytestError> {
        let start = Rules::new(&trial::variant(piece, board)?)?.start()?;
        let types = trial::TYPES.map(Symbol::from);
        let odds = Odds::new(
            &start,
            &types,
            trial::FOCUS.chars().map(Symbol::from).collect(),
            Arrangement::Shuffled,
        );
        Ok(Self::new(odds, settings, Scale::Queen))
    }

    fn new(odds: Odds, settings: Settings, scale: Scale) -> Self {
        Self { self_play: SelfPlay::new(odds.rules(), settings.nodes), odds, settings, scale }
    }

    /// The rules that it plays by.
    #[must_use]
    pub fn rules(&self) -> &Rules {
        self.odds.rules()
    }

    /// Plays the game of some number; `None` if another thread sets `stop` first.
    #[must_use]
    pub fn play(&self, number: u32, stop: &AtomicBool) -> Option<OddsResults> {
        let seed = self_play::mixed(self.settings.seed, number.into());
        let Some((start, surplus)) = self.odds.start(number, seed) else {
            return Some(OddsResults::default());
        };
        // It counts up while White leads, and down while Black does.
        let mut streak = 0_i32;
        let is_decided = |mover, score| {
            let own = match score {
                Score::Pawns(lead) if lead.0.abs() < HOPELESS => 0,
                Score::Pawns(lead) if lead.0 < 0.0 => -1,
                Score::Loses(_) => -1,
                Score::Pawns(_) | Score::Wins(_) => 1,
            };
            let sign = if mover == Side::White { own } else { -own };
            streak = if streak.signum() == sign { streak + sign } else { sign };
            streak.abs() == PLIES_OF_LEAD
        };
        let mut opening = Opening::new(seed, 0, OPENING_VARIETY);
        let game = self.self_play.play(start, &mut opening, [1, 1], stop, is_decided)?;
        let result = match self_play::result(&game) {
            _ if streak == PLIES_OF_LEAD => GameResult::Won(Side::White),
            _ if streak == -PLIES_OF_LEAD => GameResult::Won(Side::Black),
            // Neither side could make anything of its army.
            GameResult::Unfinished => GameResult::Drawn,
            result => result,
        };
        Some(OddsResults([(surplus, Results::of(result, Side::White))].into()))
    }

    /// Plays all its games, or those before another thread sets `stop`. It calls `on_game` after each.
    pub fn play_all(&self, stop: &AtomicBool, on_game: impl Fn() + Sync) -> OddsResults {
        let mut results = OddsResults::default();
        let numbers =
            (0..self.settings.games.get()).take_while(|_| self_play::heed(stop).is_continue());
        let take = |more: Option<OddsResults>| {
            results += more.unwrap_or_default();
            on_game();
        };
        crate::each_in_order(numbers, |number| self.play(number, stop), take);
        results
    }

    /// What some of its games say of each type.
    #[must_use]
    pub fn values(&self, results: &OddsResults) -> Vec<MeasuredValue> {
        let types: Vec<_> = self.odds.types().collect();
        let surplus_of = |men: &str, symbol: Symbol| -> f64 {
            let [white, black] = Side::BOTH.map(|side| symbol.for_side(side).to_string());
            men.split(' ').map(|man| f64::from(man == white) - f64::from(man == black)).sum()
        };
        let row = |men: &str| types.iter().map(|&(symbol, _)| surplus_of(men, symbol)).collect();
        let rows: Vec<(Vec<f64>, Results)> =
            results.0.iter().map(|(men, &results)| (row(men), results)).collect();
        let is_varied = |place: usize| rows.iter().any(|(row, _)| row[place] != 0.0);
        let (mut standard, mut worth) = (vec![0.0; types.len()], 0.0);
        for (place, (symbol, formula)) in types.iter().enumerate() {
            if let Some(formula) = formula
                && is_varied(place)
                && (self.scale == Scale::Army || *symbol == 'Q')
            {
                standard[place] = 1.0;
                worth += formula.0;
            }
        }
        let fit = Fit::new(&rows, types.len());
        let in_pawns = |share: f64| match self.scale {
            Scale::Army => worth * share,
            Scale::Queen => worth * share.abs().powf(QUEEN_CORRECTION).copysign(share),
        };
        let measured = |(place, &(symbol, formula))| {
            let ratio = if is_varied(place) { fit.ratio(place, &standard) } else { None };
            MeasuredValue { symbol, value: ratio.map(|ratio| ratio.map(in_pawns)), formula }
        };
        types.iter().enumerate().map(measured).collect()
    }
}

impl OddsResults {
    /// How many games there are.
    #[must_use]
    pub fn games(&self) -> u64 {
        self.0.values().map(|results| results.games()).sum()
    }
}

impl AddAssign for OddsResults {
    fn add_assign(&mut self, other: Self) {
        add_each(&mut self.0, other.0);
    }
}
