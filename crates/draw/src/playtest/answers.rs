//! A designer's questions, answered in sentences.

use itertools::Itertools;
use player::Score;
use review::{Comparison, Estimate, Findings, FirstMove, Playtest, Sample, Spoiler};

use super::Column;
use super::numbers::{decimal, games, percent, roughly};
use crate::text::{all_of, grouped, moves_phrase, numbered_line};

/// A side that surely scores more than this is well ahead. In chess between masters White scores about 55%.
const UNFAIR: f64 = 0.6;
const MOST_NAMED: usize = 3;
const NO_GAME: &str = "No game has finished, so there is no telling.";

pub(super) struct Answer {
    pub(super) question: &'static str,
    pub(super) sentences: Vec<String>,
}

pub(super) fn of(findings: &Findings, chess: Option<&Findings>) -> Vec<Answer> {
    let chess = if findings.is_chess() { None } else { chess.map(Findings::sample) };
    let all = [
        ("Is it fair?", fairness(findings, chess)),
        ("Is it drawish?", draws(findings.sample(), chess)),
        ("How does a game go?", course(findings.sample(), chess)),
        ("Is there a quick forced win?", forced_win(findings)),
        ("Which first moves are best?", first_moves(findings)),
        ("Does skill tell?", skill(findings.sample(), chess)),
        ("Does every piece play?", pieces(findings)),
        ("What are the pieces worth?", values(findings)),
    ];
    let answered = all.into_iter().filter(|(_, sentences)| !sentences.is_empty());
    answered.map(|(question, sentences)| Answer { question, sentences }).collect()
}

/// `, against ... in chess`, if that is known.
fn against(chess: Option<Estimate>, write: impl Fn(Option<Estimate>) -> String) -> String {
    if chess.is_some() { format!(", against {} in chess", write(chess)) } else { String::new() }
}

fn to_settle(comparison: Comparison, played: u64) -> Option<String> {
    let Comparison::TooClose { gap, times_the_games } = comparison else { return None };
    Some(format!(
        "About {} games would settle a gap of {:.0} points.",
        roughly(played, times_the_games),
        100.0 * gap
    ))
}

fn fairness(findings: &Findings, chess: Option<&Sample>) -> Vec<String> {
    let (sample, results) = (findings.sample(), findings.sample().results());
    let Some(score) = results.score() else { return vec![NO_GAME.to_owned()] };
    let comparison = score.compared_with(Estimate::exact(0.5));
    let forced = findings.forced_win().map(|win| format!("No, {:?} can force a win.", win.side));
    let verdict = forced.as_deref().unwrap_or(match comparison {
        Comparison::Above if score.low > UNFAIR => "No, White is well ahead.",
        Comparison::Below if score.high < 1.0 - UNFAIR => "No, Black is well ahead.",
        Comparison::Above => "White has an edge.",
        Comparison::Below => "Black has an edge.",
        Comparison::TooClose { .. } => "It is too close to tell.",
        Comparison::Level => "Yes.",
    });
    let in_chess = against(chess.and_then(|chess| chess.results().score()), percent);
    let mut sentences =
        vec![verdict.to_owned(), format!("White scores {}{in_chess}.", percent(Some(score)))];
    if forced.is_none() {
        sentences.extend(to_settle(comparison, results.games()));
    }
    if sample.repeats() > 0 {
        sentences.push(format!(
            "It has so few sound moves that {} of the games repeat others, and the intervals are too narrow.",
            grouped(sample.repeats())
        ));
    }
    sentences
}

fn draws(sample: &Sample, chess: Option<&Sample>) -> Vec<String> {
    let (results, mut sentences) = (sample.results(), Vec::new());
    let (rate, usual) = (results.draw_rate(), chess.and_then(|chess| chess.results().draw_rate()));
    let comparison = rate.zip(usual).map(|(rate, usual)| rate.compared_with(usual));
    let verdict = comparison.map(|comparison| match comparison {
        Comparison::Above => "More than chess.",
        Comparison::Below => "Less than chess.",
        Comparison::TooClose { .. } => "Beside chess, it is too close to tell.",
        Comparison::Level => "As much as chess.",
    });
    sentences.extend(verdict.map(str::to_owned));
    sentences.push(match rate {
        Some(_) => format!("Draws are {} of the games{}.", percent(rate), against(usual, percent)),
        None => NO_GAME.to_owned(),
    });
    sentences.extend(comparison.and_then(|comparison| to_settle(comparison, results.games())));
    if let stalemates @ 1.. = results.three_quarters + results.quarters {
        sentences
            .push(format!("They include {} in which a stalemate scored ¾.", games(stalemates)));
    }
    if results.unfinished > 0 {
        sentences
            .push(format!("The figures leave out {} that did not end.", games(results.unfinished)));
    }
    sentences
}

fn course(sample: &Sample, chess: Option<&Sample>) -> Vec<String> {
    let (finished, whole) = (sample.results().finished(), |figure| decimal(figure, 0));
    if finished == 0 {
        return Vec::new();
    }
    let reasons = sample.reasons().into_iter().take(MOST_NAMED);
    let reasons = reasons
        .map(|(reason, games)| format!("{}% by {reason}", (100 * games + finished / 2) / finished));
    vec![
        format!(
            "It lasts {} plies{}.",
            whole(sample.plies()),
            against(chess.and_then(Sample::plies), whole)
        ),
        format!(
            "A player has {} moves to choose from{}.",
            whole(sample.choices()),
            against(chess.and_then(Sample::choices), whole)
        ),
        format!("Games end {}.", all_of(reasons)),
    ]
}

fn forced_win(findings: &Findings) -> Vec<String> {
    let Some(win) = findings.forced_win() else {
        return match findings.no_forced_win_within() {
            Some(0) | None => vec!["The search has proved nothing.".to_owned()],
            Some(moves) => vec![format!(
                "There is none within {}, for either side.",
                moves_phrase(moves.into())
            )],
        };
    };
    let moves = win.line.iter().filter(|one| one.piece().side() == Some(win.side)).count();
    let moves = moves_phrase(moves.try_into().unwrap_or(u32::MAX));
    vec![
        format!("Yes, {:?} wins within {moves} against any defence.", win.side),
        format!("The longest defence is {}.", numbered_line(findings.start(), &win.line)),
    ]
}

fn first_moves(findings: &Findings) -> Vec<String> {
    let (moves, side) = (findings.first_moves(), findings.start().side_to_move());
    let san = |first: &FirstMove| findings.start().san(first.played).unwrap_or_default();
    let is_lost = |first: &&FirstMove| matches!(first.search, Some(Score::Loses(_)));
    let (lost, mut sentences) = (moves.iter().filter(is_lost).count(), Vec::new());
    if moves.len() == 1 {
        return vec![format!("There is only {}.", san(&moves[0]))];
    }
    if lost == moves.len() {
        return vec![format!("The search finds that all {lost} lose.")];
    }
    let liked = moves
        .iter()
        .filter(|first| first.search.is_some() && !is_lost(first))
        .take(MOST_NAMED)
        .collect_vec();
    if !liked.is_empty() {
        sentences.push(format!("The search ranks {} highest.", all_of(liked.into_iter().map(san))));
    }
    if lost > 0 {
        sentences.push(format!("It finds a forced loss after {lost} of the {}.", moves.len()));
    }
    sentences.push(match findings.spoiler() {
        Some(Spoiler::BySearch(first)) => {
            let gain = match first.search {
                Some(Score::Pawns(lead)) => format!("a lead of {lead} pawns"),
                _ => "a forced win".to_owned(),
            };
            format!("{} spoils the game: it gives {side:?} {gain}.", san(&first))
        }
        Some(Spoiler::ByGames(first)) => format!(
            "{} may spoil the game: {side:?} scores {} with it, clearly more than with the others.",
            san(&first),
            percent(first.results.score())
        ),
        _ => "None is shown to spoil the game.".to_owned(),
    });
    sentences
}

fn skill(sample: &Sample, chess: Option<&Sample>) -> Vec<String> {
    let Some(score) = sample.skill().score() else {
        return if sample.skill().games() > 0 { vec![NO_GAME.to_owned()] } else { Vec::new() };
    };
    let comparison = score.compared_with(Estimate::exact(0.5));
    let verdict = match comparison {
        Comparison::Above => "Yes.",
        Comparison::Below | Comparison::Level => "No, so chance or the opening decides a game.",
        Comparison::TooClose { .. } => "It is too close to tell.",
    };
    let figure = format!(
        "A player with {} times the nodes scores {}{}.",
        Playtest::SKILL_TIMES,
        percent(Some(score)),
        against(chess.and_then(|chess| chess.skill().score()), percent)
    );
    [verdict.to_owned(), figure]
        .into_iter()
        .chain(to_settle(comparison, sample.results().games()))
        .collect()
}

fn pieces(findings: &Findings) -> Vec<String> {
    let pieces = findings.pieces();
    let warning = |one: &review::PieceActivity<'_>| {
        let each = one.moves.map(|moves| moves / f64::from(one.count));
        format!(
            "The {} hardly plays: each makes {} moves in a game.",
            one.piece.title(),
            decimal(Some(each), 1)
        )
    };
    let warnings = pieces.iter().filter(|one| one.hardly_plays).map(warning).collect_vec();
    match (pieces.is_empty(), warnings.is_empty()) {
        (true, _) => Vec::new(),
        (false, true) => vec!["None is shown to be idle.".to_owned()],
        (false, false) => [vec!["No.".to_owned()], warnings].concat(),
    }
}

fn values(findings: &Findings) -> Vec<String> {
    let Some((values, played)) = findings.values() else { return Vec::new() };
    if values.iter().all(|one| one.value.is_none()) {
        return vec![format!(
            "In {} at odds, more material did not clearly help, so there is no scale.",
            games(played)
        )];
    }
    let mut sentences =
        vec![format!("The table gives their values from {} at odds.", games(played))];
    sentences
        .push("They are scaled so that one of each adds up to what the formula says.".to_owned());
    let title = |symbol| {
        findings.start().variant().piece(symbol).map(|piece| format!("the {}", piece.title()))
    };
    for (word, sign) in [("underrates", 1.0), ("overrates", -1.0)] {
        let is_off = |one: &&review::MeasuredValue| {
            let bounds = one
                .value
                .zip(one.formula)
                .map(|(value, formula)| [value.low, value.high].map(|bound| bound - formula.0));
            bounds.is_some_and(|gaps| gaps.iter().all(|gap| sign * gap > 0.0))
        };
        let titles = values.iter().filter(is_off).filter_map(|one| title(one.symbol)).collect_vec();
        if !titles.is_empty() {
            sentences.push(format!("The formula {word} {}.", all_of(titles.into_iter())));
        }
    }
    sentences
}

/// How each later version stands to the first.
pub(super) fn differences(versions: &[Column<'_>]) -> Vec<Answer> {
    let Some((first, later)) = versions.split_first() else { return Vec::new() };
    let answer = |question, figure: fn(&Sample) -> Option<Estimate>| {
        let mut sentences = Vec::new();
        for version in later {
            let [new, old] = [version, first].map(|column| figure(column.findings.sample()));
            let Some(comparison) = new.zip(old).map(|(new, old)| new.compared_with(old)) else {
                continue;
            };
            let (one, other) = (&version.name, &first.name);
            let verdict = match comparison {
                Comparison::Above => format!("In {one} more than in {other}"),
                Comparison::Below => format!("In {one} less than in {other}"),
                Comparison::TooClose { .. } => {
                    format!("Between {one} and {other} it is too close to tell")
                }
                Comparison::Level => format!("In {one} as much as in {other}"),
            };
            sentences.push(format!("{verdict}: {} against {}.", percent(new), percent(old)));
            sentences.extend(to_settle(comparison, version.findings.sample().results().games()));
        }
        Answer { question, sentences }
    };
    let answers = [
        answer("Where does White score more?", |sample| sample.results().score()),
        answer("Where are more games drawn?", |sample| sample.results().draw_rate()),
        answer("Where does skill tell more?", |sample| sample.skill().score()),
    ];
    answers.into_iter().filter(|answer| !answer.sentences.is_empty()).collect()
}
