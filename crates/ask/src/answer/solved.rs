//! A problem's solution, set out as problemists do.

use std::fmt;

use game::{Game, Move, Termination};
use itertools::Itertools;
use player::{Attack, Defence, Extent, Genre, Solution, Stipulation, Try};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::in_san;

/// A problem with what has been proved of it. It prints as its solution.
#[derive(Clone, Debug)]
pub struct Solved {
    game: Game,
    stipulation: Stipulation,
    solution: Solution,
}

impl Solved {
    /// The answer for what a search of this problem has proved.
    #[must_use]
    pub fn new(game: Game, stipulation: Stipulation, solution: Solution) -> Self {
        Self { game, stipulation, solution }
    }

    /// How far a proof has come, in words.
    #[must_use]
    pub fn progress(extent: Extent) -> String {
        match extent {
            Extent::Partial { moves, done, total } => {
                format!("{done} of {total} first moves are settled at length {moves}")
            }
            _ => "all keys are found".to_owned(),
        }
    }

    fn heading(&self) -> String {
        let Solution { count, extent, .. } = self.solution;
        let found = match (self.stipulation.genre, count) {
            (_, 0) => "no solution".to_owned(),
            (Genre::Helpmate, 1) => "1 solution".to_owned(),
            (Genre::Helpmate, u64::MAX) => format!("at least {count} solutions"),
            (Genre::Helpmate, _) => format!("{count} solutions"),
            (_, 1) => "1 key".to_owned(),
            _ => format!("{count} keys, so it is cooked"),
        };
        match extent {
            Extent::Partial { moves: 1, .. } => {
                format!("stopped, with {found} so far: {}", Self::progress(extent))
            }
            Extent::Partial { moves, .. } => {
                format!(
                    "stopped, with {found} so far: all are settled up to length {}, and {}",
                    moves - 1,
                    Self::progress(extent)
                )
            }
            Extent::Keys => format!("{found}; some variations or tries are left out"),
            _ => found,
        }
    }

    fn lines(&self) -> Vec<String> {
        let (Solution { keys, attacks, lines, tries, count, .. }, game) =
            (&self.solution, &self.game);
        let mut text = vec![format!("{}: {}", self.stipulation, self.heading())];
        if self.stipulation.genre == Genre::Helpmate {
            for line in lines {
                let moves = in_san(game, line);
                let numbered = (1..)
                    .zip(moves.chunks(2))
                    .map(|(number, pair)| format!("{number}. {}", pair.join(" ")))
                    .join(" ");
                text.push(numbered + self.if_short(line.len().div_ceil(2)));
            }
            text.extend(
                (*count > lines.len() as u64)
                    .then(|| format!("and {} more", count - lines.len() as u64)),
            );
            return text;
        }
        for attack in attacks {
            let mut play = attack_lines(&mut game.clone(), attack, 1, "!");
            play[0] += self.if_short(attack.length.into());
            text.extend(play);
        }
        text.extend(keys[attacks.len()..].iter().map(|&key| format!("1. {}!", san(game, key))));
        text.extend((!tries.is_empty()).then(|| "tries:".to_owned()));
        for &Try { played: one, refutation, .. } in tries {
            text.push(format!("1. {}!", in_san(game, &[one, refutation]).join("? ")));
        }
        text
    }

    fn if_short(&self, moves: usize) -> &'static str {
        if moves < self.stipulation.moves.get().into() { " (short)" } else { "" }
    }
}

/// With the ending that it brings about, unless `#` says so.
fn san(game: &Game, one: Move) -> String {
    let mut after = game.clone();
    after.play(one).expect("a solution's moves are legal");
    let ending = after
        .outcome()
        .map(|outcome| outcome.termination)
        .filter(|&ending| ending != Termination::Checkmate);
    in_san(game, &[one]).concat()
        + &ending.map_or(String::new(), |ending| format!(" (by {ending})"))
}

/// The move with its threat, and then a line for each variation. `sign` follows the move.
fn attack_lines(game: &mut Game, attack: &Attack, number: u16, sign: &str) -> Vec<String> {
    let (before, mut first) =
        (game.history().len(), format!("{number}. {}{sign}", san(game, attack.played)));
    game.play(attack.played).expect("a solution's moves are legal");
    if !attack.threats.is_empty() {
        let mut passed = game.clone();
        passed
            .play(passed.null_move().expect("a threat follows a null move"))
            .expect("a null move can be made");
        first = format!(
            "{first} threat: {}. {}",
            number + 1,
            attack.threats.iter().map(|&one| san(&passed, one)).join(", ")
        );
    } else if !game.is_check() && game.legal_moves().len() > 1 {
        first += " zugzwang";
    }
    // Defences that are met in the same way share a line.
    let mut variations = Vec::<(Vec<String>, Vec<String>)>::new();
    for defence in &attack.defences {
        let (text, play) = (san(game, defence.played), defence_lines(game, defence, number + 1));
        match variations.iter_mut().find(|(_, other)| *other == play) {
            Some((defences, _)) => defences.push(text),
            None => variations.push((vec![text], play)),
        }
    }
    game.undo_to(before);
    let mut lines = vec![first];
    for (defences, play) in variations {
        let mut play = play.into_iter();
        lines.push(
            format!("   {number}... {} {}", defences.join(", "), play.next().unwrap_or_default())
                .trim_end()
                .to_owned(),
        );
        lines.extend(play.map(|line| format!("   {line}")));
    }
    lines
}

fn defence_lines(game: &mut Game, defence: &Defence, number: u16) -> Vec<String> {
    let Some(answer) = &defence.answer else { return Vec::new() };
    game.play(defence.played).expect("a solution's moves are legal");
    let duals = defence.duals.iter().map(|&one| san(game, one)).join(", ");
    let lines = attack_lines(
        game,
        answer,
        number,
        &if duals.is_empty() { duals } else { format!(" (dual: {duals})") },
    );
    game.undo();
    lines
}

impl fmt::Display for Solved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines().join("\n"))
    }
}

impl Serialize for Solved {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (solution, mut object) = (&self.solution, serializer.serialize_map(None)?);
        let in_uci = |moves: &[Move]| moves.iter().map(|one| one.uci()).collect_vec();
        object.serialize_entry("stipulation", &self.stipulation.to_string())?;
        object.serialize_entry("keys", &in_uci(&solution.keys))?;
        object.serialize_entry("solutions", &solution.count)?;
        object.serialize_entry(
            "lines",
            &solution.lines.iter().map(|line| in_uci(line)).collect_vec(),
        )?;
        object.serialize_entry(
            "tries",
            &solution.tries.iter().map(|one| in_uci(&[one.played, one.refutation])).collect_vec(),
        )?;
        let (is_complete, proved) = match solution.extent {
            Extent::Partial { moves, .. } => (false, moves - 1),
            _ => (true, self.stipulation.moves.get()),
        };
        object.serialize_entry("complete", &is_complete)?;
        object.serialize_entry("proved_length", &proved)?;
        object.serialize_entry("nodes", &solution.nodes)?;
        object.end()
    }
}
