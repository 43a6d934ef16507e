//! A playtest, task by task. The page hands the tasks out to its workers.

use std::cell::RefCell;
use std::rc::Rc;

use anyhow::{Context, Result};
use ask::Note;
use game::Game;
use itertools::Itertools;
use protocol::{AddTallies, Effort, Plan, PlanPlaytest, PlaytestReport, RunTask, Text, Version};
use review::{Findings, Playtest, Settings, Tally};

use crate::design::variant;
use crate::{count_in, in_field};

/// The page keeps the number of each task that is done.
const MOST_GAMES: u32 = 10_000;

thread_local! {
    /// The last playtest is kept, so that a worker searches the first moves once for all its tasks.
    static LAST: RefCell<Option<(Text, Effort, Rc<Playtest>)>> = const { RefCell::new(None) };
}

fn prepared(text: &Text, effort: &Effort) -> Result<Rc<Playtest>> {
    let last = LAST.take().filter(|(known, settings, _)| (known, settings) == (text, effort));
    let playtest = if let Some((.., playtest)) = last {
        playtest
    } else {
        let (games, nodes) = (count_in("games", &effort.games)?, count_in("nodes", &effort.nodes)?);
        if u32::from(games) > MOST_GAMES {
            Err(in_field("games")(format!(
                "the page plays at most {MOST_GAMES} games, and the command any number"
            )))?;
        }
        let settings = Settings::PLAYTEST.with_games(games).with_nodes(nodes);
        let playtest = Playtest::new(&Game::new(&variant(text)?)?, settings)?;
        Rc::new(if effort.has_values { playtest.with_values() } else { playtest })
    };
    LAST.set(Some((text.clone(), effort.clone(), Rc::clone(&playtest))));
    Ok(playtest)
}

pub fn plan(PlanPlaytest { text, effort }: &PlanPlaytest) -> Result<Plan> {
    let playtest = prepared(text, effort)?;
    let rules = playtest.start().rules();
    let notes = Note::unapplied_claims(rules.variant()).into_iter().chain(Note::slow_rules(rules));
    Ok(Plan { tasks: playtest.tasks().count(), notes: crate::texts(notes) })
}

pub fn run(RunTask { text, effort, task }: &RunTask) -> Result<String> {
    let playtest = prepared(text, effort)?;
    let played = playtest.tasks().nth(*task).and_then(|task| playtest.run(task, &false.into()));
    Ok(serde_json::to_string(&played.context("the playtest has no such task")?.tally)?)
}

pub fn add(AddTallies { tallies }: &AddTallies) -> Result<String> {
    let mut sum = Tally::default();
    for tally in tallies {
        sum.add(serde_json::from_str(tally)?)?;
    }
    Ok(serde_json::to_string(&sum)?)
}

pub fn report(PlaytestReport { versions }: &PlaytestReport) -> Result<String> {
    let findings = |Version { text, tally }: &Version| {
        anyhow::Ok(Findings::new(&Game::new(&variant(text)?)?, serde_json::from_str(tally)?))
    };
    Ok(draw::PlaytestReport::new(versions.iter().map(findings).try_collect()?).page()?)
}
