//! A playtest: tasks that can be done anywhere and in any order, and a tally that adds their outcomes.

mod findings;
mod first_moves;
mod pieces;
mod sample;
mod saved;
mod tally;

use std::num::NonZeroU32;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use game::{Game, Rules};
use geometry::Side;

pub use self::findings::{Findings, ForcedWin};
use self::first_moves::Survey;
pub use self::first_moves::{FirstMove, Spoiler};
pub use self::pieces::PieceActivity;
pub use self::sample::{Example, Sample};
use self::saved::Origin;
pub use self::saved::SavedGame;
use self::tally::Proof;
pub use self::tally::Tally;
use crate::self_play::{self, Opening, SelfPlay, heed};
use crate::{OddsMatch, Results, Settings};

/// An opening is one of at least so many, if the game has them.
const OPENING_VARIETY: u64 = 1 << 20;
/// For so many games there is one between unequal players, and one of chess.
const GAMES_PER_SKILL_GAME: u32 = 6;
const GAMES_PER_CHESS_GAME: u32 = 2;
/// With values, each game comes with so many at odds.
const ODDS_GAMES_PER_GAME: u32 = 6;
/// The search for a forced win has this many nodes for each that a game gives a move, within these bounds.
const PROOF_TIMES: u64 = 25;
const PROOF_NODES: [u64; 2] = [1 << 20, 1 << 26];

/// Why there is nothing to test.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaytestError {
    /// The game is over, or can be claimed, before its first move.
    #[error("there is nothing to play: the game has ended at its start, by {0}")]
    Ended(game::Termination),
    /// There is no room for the men that a piece is measured against.
    #[error(
        "the board is too small for games: expected 5 ranks, and 5 files that are free at both ends"
    )]
    BoardTooSmall,
    /// Two tallies have some game in common.
    #[error("the same games would count twice: expected another seed")]
    SameGames,
    /// No variant can be made of the piece and the board.
    #[error(transparent)]
    Variant(#[from] rules::VariantError),
    /// Its rules cannot be played.
    #[error(transparent)]
    Setup(#[from] game::SetupError),
}

/// A test of a variant by games of the player against itself.
///
/// ```
/// use review::{Findings, Playtest, Settings};
///
/// let start = game::Game::new(&rules::variant("gardner")?)?;
/// let settings = Settings::PLAYTEST.with_games(4.try_into()?).with_nodes(100.try_into()?);
/// let playtest = Playtest::new(&start, settings)?;
/// let tally = playtest.run_all(playtest.tasks(), &Default::default(), |_| {});
/// assert_eq!(Findings::new(&start, tally).sample().results().games(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playtest {
    own: Table,
    /// It is made when it is first needed.
    chess: OnceLock<Table>,
    odds: Option<OddsMatch>,
    settings: Settings,
}

/// A start, and a player for its rules.
#[derive(Clone, Debug)]
struct Table {
    start: Game,
    self_play: SelfPlay,
    survey: OnceLock<Survey>,
}

/// One piece of a playtest's work. A number is that of a game, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Task {
    /// The search for a forced win.
    Proof,
    /// A longer search of each first move.
    FirstMoves,
    /// A game between equal players.
    Game(u32),
    /// A game in which one has [more nodes](Playtest::SKILL_TIMES).
    Skill(u32),
    /// A game of chess between equal players.
    ChessGame(u32),
    /// A game of chess in which one has more nodes.
    ChessSkill(u32),
    /// A game at odds, for the values.
    Odds(u32),
}

/// What a task has come to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    /// What it adds to the playtest.
    pub tally: Tally,
    /// The game, if the task is a [`Task::Game`].
    pub game: Option<SavedGame>,
}

impl Playtest {
    /// The stronger player has so many times the nodes.
    pub const SKILL_TIMES: u64 = 4;

    /// A playtest from a game's position. The moves that led there do not count.
    ///
    /// # Errors
    ///
    /// If the game has ended.
    pub fn new(start: &Game, settings: Settings) -> Result<Self, PlaytestError> {
        let start = start.rules().game(&start.fen())?;
        if let Some(outcome) = self_play::ending(&start) {
            return Err(PlaytestError::Ended(outcome.termination));
        }
        Ok(Self { own: Table::new(start, settings), chess: OnceLock::new(), odds: None, settings })
    }

    /// The same playtest, which also measures each type's value by games at odds.
    #[must_use]
    pub fn with_values(self) -> Self {
        Self { odds: Some(OddsMatch::of_army(&self.own.start, self.settings)), ..self }
    }

    /// The position that its games start from.
    #[must_use]
    pub fn start(&self) -> &Game {
        &self.own.start
    }

    /// Whether that is the usual start of chess, which needs no other games of chess beside it.
    #[must_use]
    pub fn is_chess(&self) -> bool {
        is_chess(self.start())
    }

    /// All its work, mixed so that any first part of it gives a whole report.
    pub fn tasks(&self) -> impl Iterator<Item = Task> + Clone + Send + use<> {
        let odds_games = if self.odds.is_some() { ODDS_GAMES_PER_GAME } else { 0 };
        let needs_chess = !self.is_chess();
        let with_game = move |number: u32| {
            let mut tasks = vec![Task::Game(number)];
            if number.is_multiple_of(GAMES_PER_SKILL_GAME) {
                tasks.push(Task::Skill(number / GAMES_PER_SKILL_GAME));
            }
            if needs_chess && number.is_multiple_of(GAMES_PER_CHESS_GAME) {
                let number = number / GAMES_PER_CHESS_GAME;
                tasks.push(Task::ChessGame(number));
                if number.is_multiple_of(GAMES_PER_SKILL_GAME) {
                    tasks.push(Task::ChessSkill(number / GAMES_PER_SKILL_GAME));
                }
            }
            let first = number.wrapping_mul(odds_games);
            tasks.extend((0..odds_games).map(|more| Task::Odds(first.wrapping_add(more))));
            tasks
        };
        let games = 0..NonZeroU32::get(self.settings.games);
        [Task::Proof, Task::FirstMoves].into_iter().chain(games.flat_map(with_game))
    }

    /// Does one task, with the same outcome wherever it is done. It is `None` if another thread sets `stop` first,
    /// unless it is the proof, which then tells how far it has come.
    #[must_use]
    pub fn run(&self, task: Task, stop: &AtomicBool) -> Option<Played> {
        let (Settings { games, nodes, seed }, own) = (self.settings, &self.own);
        let (mut tally, mut saved) = (Tally::default(), None);
        let chess = || self.chess.get_or_init(|| Table::new(chess(), self.settings));
        match task {
            Task::Proof => {
                let wanted = nodes.get().saturating_mul(PROOF_TIMES * u64::from(games.get()));
                let nodes = wanted.clamp(PROOF_NODES[0], PROOF_NODES[1]);
                tally.proof =
                    Some(Proof::from(player::quick_win(&own.start, nodes, || heed(stop))));
            }
            Task::FirstMoves => tally.survey = Some(own.survey(stop)?.clone()),
            Task::Game(number) => {
                let game = own.game(self.settings, number, stop)?;
                (tally, saved) = (game.tally(), Some(game));
            }
            Task::Skill(number) => tally.own.skill = own.skill_game(seed, number, stop)?,
            Task::ChessGame(number) => {
                tally.chess = chess().game(self.settings, number, stop)?.tally().own;
            }
            Task::ChessSkill(number) => {
                tally.chess.skill = chess().skill_game(seed, number, stop)?;
            }
            Task::Odds(number) => tally.odds = Some(self.odds.as_ref()?.play(number, stop)?),
        }
        Some(Played { tally, game: saved })
    }

    /// Does some tasks, or those before another thread sets `stop`, on every core if the feature `parallel` is on.
    /// It shows each outcome to `on_played`, in the tasks' order.
    #[expect(clippy::missing_panics_doc, reason = "no two tasks play one game")]
    pub fn run_all(
        &self,
        tasks: impl Iterator<Item = Task> + Send,
        stop: &AtomicBool,
        mut on_played: impl FnMut(&Played) + Send,
    ) -> Tally {
        let mut tally = Tally::default();
        let take = |played: Option<Played>| {
            if let Some(played) = played {
                on_played(&played);
                tally.add(played.tally).expect("no task is given twice");
            }
        };
        crate::each_in_order(
            tasks.take_while(|_| heed(stop).is_continue()),
            |task| self.run(task, stop),
            take,
        );
        tally
    }
}

impl Table {
    fn new(start: Game, settings: Settings) -> Self {
        Self {
            self_play: SelfPlay::new(start.rules(), settings.nodes),
            start,
            survey: OnceLock::new(),
        }
    }

    /// A search that is stopped is not kept, so each thread that finds none makes its own.
    fn survey(&self, stop: &AtomicBool) -> Option<&Survey> {
        if self.survey.get().is_none() {
            _ = self.survey.set(Survey::new(&self.start, &self.self_play, stop)?);
        }
        self.survey.get()
    }

    fn opening(&self, seed: u64, number: u32, stop: &AtomicBool) -> Option<Opening> {
        Some(
            Opening::new(seed, number, OPENING_VARIETY)
                .with_first_moves(self.survey(stop)?.good_moves(&self.start)),
        )
    }

    fn game(
        &self,
        Settings { seed, nodes, .. }: Settings,
        number: u32,
        stop: &AtomicBool,
    ) -> Option<SavedGame> {
        let mut opening = self.opening(seed, number, stop)?;
        let game =
            self.self_play.play(self.start.clone(), &mut opening, [1, 1], stop, |_, _| false)?;
        Some(SavedGame::new(
            game,
            Origin { seed, nodes, number, is_repeat: opening.has_digits_left() },
        ))
    }

    /// The result for the stronger player, who has each colour in turn.
    fn skill_game(&self, seed: u64, number: u32, stop: &AtomicBool) -> Option<Results> {
        let stronger = Side::BOTH[number as usize % 2];
        let times = Side::BOTH.map(|side| if side == stronger { Playtest::SKILL_TIMES } else { 1 });
        let mut opening = self.opening(self_play::mixed(seed, number.into()), 0, stop)?;
        let game =
            self.self_play.play(self.start.clone(), &mut opening, times, stop, |_, _| false)?;
        Some(Results::of(self_play::result(&game), stronger))
    }
}

fn chess() -> Game {
    static RULES: OnceLock<Rules> = OnceLock::new();
    let rules =
        || Rules::new(&rules::variant("chess").expect("it is built in")).expect("it can be played");
    RULES.get_or_init(rules).start().expect("it can be played")
}

fn is_chess(start: &Game) -> bool {
    start.variant().name() == "chess" && *start == chess()
}
