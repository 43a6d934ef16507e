//! A playtest's figures.

use draw::PlaytestReport;
use game::Move;
use review::{Estimate, Findings, FirstMove, PieceActivity, Sample, Spoiler};
use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use super::{rounded, score_and_mate};

/// What a playtest has found of one version. It serialises as the command's JSON, where a figure `x` has its 95%
/// interval in `x_interval`, and both are null if there is no game to give them.
#[derive(Clone, Copy, Debug)]
pub struct Playtest<'a> {
    findings: &'a Findings,
    chess: Option<&'a Findings>,
}

impl<'a> Playtest<'a> {
    /// The answer for each version of a report.
    pub fn each(report: &'a PlaytestReport) -> impl Iterator<Item = Self> {
        report.versions().iter().map(|findings| Self { findings, chess: report.chess() })
    }
}

fn write_estimate<M: SerializeMap>(
    object: &mut M,
    name: &str,
    estimate: Option<Estimate>,
) -> Result<(), M::Error> {
    object.serialize_entry(name, &estimate.map(|estimate| estimate.value))?;
    object.serialize_entry(&format!("{name}_interval"), &estimate.and_then(super::interval))
}

/// The figures that chess has too.
fn write_figures<M: SerializeMap>(object: &mut M, findings: &Findings) -> Result<(), M::Error> {
    let (sample, results) = (findings.sample(), findings.sample().results());
    object.serialize_entry("games", &results.games())?;
    object.serialize_entry("white_wins", &results.wins)?;
    object.serialize_entry("draws", &results.draws)?;
    object.serialize_entry("black_wins", &results.losses)?;
    object.serialize_entry("unfinished", &results.unfinished)?;
    object.serialize_entry("repeats", &sample.repeats())?;
    write_estimate(object, "white_score", results.score())?;
    write_estimate(object, "draw_rate", results.draw_rate())?;
    write_estimate(object, "mean_plies", sample.plies())?;
    write_estimate(object, "mean_choices", sample.choices())?;
    object.serialize_entry("reasons", &Reasons(sample))?;
    write_estimate(object, "skill", sample.skill().score())?;
    object.serialize_entry("skill_games", &sample.skill().games())?;
    object.serialize_entry("pieces", &findings.pieces().into_iter().map(Piece).collect::<Vec<_>>())
}

impl Serialize for Playtest<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (findings, mut object) = (self.findings, serializer.serialize_map(None)?);
        object.serialize_entry("variant", findings.start().variant().name())?;
        object.serialize_entry("fen", &findings.start().fen())?;
        object.serialize_entry("nodes", &findings.tally().nodes().collect::<Vec<_>>())?;
        write_figures(&mut object, findings)?;
        let first_moves: Vec<_> =
            findings.first_moves().into_iter().map(|first| First(findings, first)).collect();
        object.serialize_entry("first_moves", &first_moves)?;
        let spoiler = findings.spoiler().map(Spoiler::first_move);
        object.serialize_entry("spoiler", &spoiler.map(|first| first.played.uci()))?;
        let forced_win = findings.forced_win().map(|win| ForcedWin {
            side: win.side.to_string(),
            plies: win.line.len(),
            line: win.line.into_iter().map(Move::uci).collect(),
        });
        object.serialize_entry("forced_win", &forced_win)?;
        object.serialize_entry("no_forced_win_within", &findings.no_forced_win_within())?;
        object.serialize_entry("values", &values(findings))?;
        object.serialize_entry("value_games", &findings.values().map_or(0, |(_, games)| games))?;
        object.serialize_entry("chess", &self.chess.map(Chess))?;
        object.end()
    }
}

#[derive(Serialize)]
struct ForcedWin {
    side: String,
    plies: usize,
    line: Vec<String>,
}

#[derive(Serialize)]
struct Worth {
    letter: String,
    name: String,
    value: Option<f64>,
    interval: Option<[f64; 2]>,
    formula: Option<f64>,
}

fn values(findings: &Findings) -> Option<Vec<Worth>> {
    let value = |one: &review::MeasuredValue| {
        let measured = one.value.map(|value| value.map(rounded));
        Some(Worth {
            letter: one.symbol.to_string(),
            name: findings.start().variant().piece(one.symbol)?.title(),
            value: measured.map(|measured| measured.value),
            interval: measured.and_then(super::interval),
            formula: one.formula.map(|formula| rounded(formula.0)),
        })
    };
    findings.values()?.0.iter().map(value).collect()
}

struct Chess<'a>(&'a Findings);

impl Serialize for Chess<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        write_figures(&mut object, self.0)?;
        object.end()
    }
}

struct Reasons<'a>(&'a Sample);

impl Serialize for Reasons<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.reasons())
    }
}

struct Piece<'a>(PieceActivity<'a>);

impl Serialize for Piece<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self(one), mut object) = (self, serializer.serialize_map(None)?);
        object.serialize_entry("letter", &one.piece.symbol().to_string())?;
        object.serialize_entry("name", &one.piece.title())?;
        object.serialize_entry("count", &one.count)?;
        write_estimate(&mut object, "moves", Some(one.moves))?;
        write_estimate(&mut object, "captures", Some(one.captures))?;
        write_estimate(&mut object, "mates", one.mates)?;
        write_estimate(&mut object, "survival", one.survival)?;
        object.serialize_entry("hardly_plays", &one.hardly_plays)?;
        object.end()
    }
}

struct First<'a>(&'a Findings, FirstMove);

impl Serialize for First<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self(findings, first), mut object) = (self, serializer.serialize_map(None)?);
        let search = first.search.map(score_and_mate);
        object.serialize_entry("move", &first.played.uci())?;
        object.serialize_entry("san", &findings.start().san(first.played).ok())?;
        object.serialize_entry("games", &first.results.games())?;
        write_estimate(&mut object, "score", first.results.score())?;
        object.serialize_entry("search", &search.map(|(pawns, _)| pawns))?;
        object.serialize_entry("mate", &search.and_then(|(_, mate)| mate))?;
        object.end()
    }
}
