//! The playtests of one version of a design or of several, played together or read from saved games.

use std::num::{NonZeroU32, NonZeroU64};
use std::sync::atomic::{AtomicBool, Ordering};

use draw::PlaytestReport;
use game::{Game, Record};
use itertools::Itertools;
use review::{Findings, Played, Playtest, SavedGame, Settings, Tally, Task};

use crate::note::Remark;
use crate::{Error, Note};

/// A report has room for so many versions side by side.
const MOST_VERSIONS: usize = 8;

/// The playtests of some versions.
///
/// ```
/// let start = game::Game::new(&rules::variant("gardner")?)?;
/// let settings = review::Settings::PLAYTEST.with_games(2.try_into()?).with_nodes(50.try_into()?);
/// let report = ask::Playtests::new(&[start], settings, &mut Vec::new())?.run(&Default::default(), |_| {});
/// assert!(report.to_string().starts_with("gardner: 2 games"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playtests(Vec<Version>);

#[derive(Clone, Debug)]
struct Version {
    playtest: Playtest,
    tally: Tally,
    games: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    ToPlay,
    /// They were saved by playtests with these settings' nodes.
    Saved,
    /// They were saved, and no one effort could stand beside them.
    SavedOfUnknownEffort,
}

impl Playtests {
    /// A playtest from each game's position.
    ///
    /// # Errors
    ///
    /// If a game has ended, or there are more than eight.
    pub fn new(starts: &[Game], settings: Settings, notes: &mut Vec<Note>) -> Result<Self, Error> {
        check_count(starts.len())?;
        let version =
            |start| Version::new(start, settings, Tally::default(), Source::ToPlay, notes);
        Ok(Self(starts.iter().map(version).try_collect()?))
    }

    /// The same, with each type's value measured too.
    #[must_use]
    pub fn with_values(self) -> Self {
        Self(
            self.0
                .into_iter()
                .map(|one| Version { playtest: one.playtest.with_values(), ..one })
                .collect(),
        )
    }

    /// Each version's start.
    pub fn starts(&self) -> impl Iterator<Item = &Game> {
        self.0.iter().map(|version| version.playtest.start())
    }

    /// How many games and searches there are to do.
    #[must_use]
    pub fn task_count(&self) -> usize {
        self.tasks().count()
    }

    /// Each with its version's place. The versions take turns, and the first plays chess for all.
    fn tasks(&self) -> impl Iterator<Item = (usize, Task)> + Send + use<> {
        let has_chess = self.0.iter().any(|version| version.playtest.is_chess());
        let own_tasks = |(place, version): (usize, &Version)| {
            let games = version.games;
            let is_wanted = move |&(_, task): &(usize, Task)| match task {
                Task::Game(_) => games == Source::ToPlay,
                Task::Skill(_) => games != Source::SavedOfUnknownEffort,
                Task::ChessGame(_) | Task::ChessSkill(_) => {
                    games != Source::SavedOfUnknownEffort && place == 0 && !has_chess
                }
                _ => true,
            };
            let tasks = version.playtest.tasks().enumerate().filter(is_wanted);
            tasks.map(move |(turn, task)| (turn, place, task))
        };
        let merged =
            self.0.iter().enumerate().map(own_tasks).kmerge_by(|a, b| (a.0, a.1) < (b.0, b.1));
        merged.map(|(_, place, task)| (place, task))
    }

    /// Does the work, or as much as it can before another thread sets `stop`. It uses every core if
    /// `rayboard-review` has the feature `parallel`. It shows each outcome to `on_played`, in an order that is always the same.
    #[expect(clippy::missing_panics_doc, reason = "no two tasks play one game")]
    pub fn run(
        self,
        stop: &AtomicBool,
        mut on_played: impl FnMut(&Played) + Send,
    ) -> PlaytestReport {
        let mut tallies = self.0.iter().map(|version| version.tally.clone()).collect_vec();
        review::each_in_order(
            self.tasks().take_while(|_| !stop.load(Ordering::Relaxed)),
            |(place, task)| Some((place, self.0[place].playtest.run(task, stop)?)),
            |outcome| {
                if let Some((place, played)) = outcome {
                    on_played(&played);
                    tallies[place].add(played.tally).expect("no task is given twice");
                }
            },
        );
        PlaytestReport::new(
            self.starts().zip(tallies).map(|(start, tally)| Findings::new(start, tally)).collect(),
        )
    }
}

impl Version {
    fn new(
        start: &Game,
        settings: Settings,
        tally: Tally,
        games: Source,
        notes: &mut Vec<Note>,
    ) -> Result<Self, Error> {
        notes.extend(Note::unapplied_claims(start.variant()));
        notes.extend(Note::slow_rules(start.rules()));
        Ok(Self { playtest: Playtest::new(start, settings)?, tally, games })
    }
}

fn check_count(versions: usize) -> Result<(), Error> {
    if versions > MOST_VERSIONS {
        return Err(Error::plain(format_args!(
            "a report compares at most {MOST_VERSIONS} variants or start positions, and there are more"
        )));
    }
    Ok(())
}

/// Adds up saved games, by their variant and their start. It keeps sums, and not the games.
#[derive(Clone, Debug, Default)]
pub struct Archive {
    /// Each start with its games' tally, and the least seed among them.
    versions: Vec<(Game, Tally, Option<u64>)>,
    twice: u64,
}

impl Archive {
    /// Adds the game that a record's moves have made, unless its tags show that it is there already.
    ///
    /// # Errors
    ///
    /// If it is of a ninth variant or start.
    pub fn add(&mut self, record: &Record, game: Game) -> Result<(), Error> {
        let mut start = game.clone();
        start.undo_to(0);
        let place = self
            .versions
            .iter()
            .position(|(known, ..)| *known == start)
            .unwrap_or(self.versions.len());
        if place == self.versions.len() {
            check_count(place + 1)?;
            self.versions.push((start, Tally::default(), None));
        }
        let (saved, (_, tally, seed)) =
            (SavedGame::of_record(record, game), &mut self.versions[place]);
        self.twice += u64::from(tally.add(saved.tally()).is_err());
        *seed = seed.iter().copied().chain(saved.seed()).min();
        Ok(())
    }

    /// The playtests that complete a report on its games: the proof, the games for skill and those of chess. They have
    /// the saved games' seed and nodes, if those are known, and no more games than the settings say.
    ///
    /// # Errors
    ///
    /// If it has no game, or one has ended at its start.
    pub fn playtests(self, settings: Settings, notes: &mut Vec<Note>) -> Result<Playtests, Error> {
        if self.versions.is_empty() {
            return Err(Error::plain("there are no games to report on"));
        }
        if self.twice > 0 {
            notes.push(Note(Remark::GamesTwice(self.twice)));
        }
        let version = |(start, tally, seed): (Game, Tally, Option<u64>)| {
            let games = u32::try_from(tally.games())
                .ok()
                .and_then(NonZeroU32::new)
                .map(|games| games.min(settings.games));
            let effort = tally.nodes().exactly_one().ok().and_then(NonZeroU64::new);
            let source = if effort.is_some() && tally.foreign_games() == 0 {
                Source::Saved
            } else {
                Source::SavedOfUnknownEffort
            };
            let settings = settings
                .with_games(games.unwrap_or(settings.games))
                .with_nodes(effort.unwrap_or(settings.nodes))
                .with_seed(seed.unwrap_or(settings.seed));
            Version::new(&start, settings, tally, source, notes)
        };
        Ok(Playtests(self.versions.into_iter().map(version).try_collect()?))
    }
}
