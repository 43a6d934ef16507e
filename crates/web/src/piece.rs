//! The view of one piece.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use ask::{Query, Setup, answer};
use geometry::{Cell, Density, History, Side};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::board::Frame;
use crate::{Drawing, report_progress, texts};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Diagram {
    piece: String,
    frame: Frame,
    at: String,
    friends: String,
    enemies: String,
    is_unmoved: bool,
}

impl Diagram {
    pub fn answer(&self) -> Result<Value> {
        let (frame, mut setting) = (&self.frame, self.frame.setting()?);
        let at = frame.squares(&self.at)?.pop();
        setting.history = if self.is_unmoved { History::Unmoved } else { History::Moved };
        let query = if let Some(at) = at {
            setting.walls = frame.list(&self.friends, Some(at))?;
            setting.enemies = frame.list(&self.enemies, Some(at))?;
            Query::new(Setup::new(setting)?, Some(&self.piece), &at.to_string(), &mut Vec::new())?
        } else {
            Query::example(&self.piece, setting)?
        };
        let board = query.board();
        Ok(json!({
            "drawing": diagram(&query)?,
            "sentence": query.sentence(),
            "betza": rules::betza::print(&rules::piece(&self.piece)?).ok(),
            "at": query.from().to_string(),
            "friends": board.walls().iter().join(" "),
            "enemies": board.enemies().iter().join(" "),
        }))
    }
}

/// The piece's moves, with pawns for its friends and enemies.
fn diagram(query: &Query) -> Result<Drawing> {
    let (board, pawn) = (query.board(), rules::pawn());
    let mut figures =
        draw::Figures::default().with_piece(query.from(), 'M'.into(), &rules::piece(query.name())?);
    for square in board.walls().iter().chain(board.enemies()) {
        figures = figures.with_piece(
            square,
            if board[square] == Cell::Enemy { 'p' } else { 'P' }.into(),
            &pawn,
        );
    }
    Drawing::of(&query.moves().picture().with_figures(figures))
}

#[derive(Deserialize)]
pub struct Figures {
    piece: String,
    frame: Frame,
}

impl Figures {
    pub fn answer(&self) -> Result<Value> {
        let setup = self.frame.setup()?;
        let (squares, done) = (setup.board(Side::White).shape().area(), AtomicUsize::new(0));
        let on_square = || {
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            if done.is_multiple_of(128) {
                report_progress(&format!("{done} of {squares} squares measured"));
            }
        };
        let value = setup.value(&self.piece)?;
        let analysis = setup.analyze(&self.piece, None, on_square)?;
        let figures = analysis.figures();
        let crowded = rules::piece(&self.piece)?.expected_mobility(
            setup.board(Side::White),
            History::Moved,
            Density::MIDDLE_GAME,
        );
        Ok(json!({
            "value": value.marked().trim(),
            "caveat": value.caveat(),
            "meanMoves": figures.mean_mobility(),
            "mostMoves": figures.greatest_mobility(),
            "crowdedMoves": crowded.ok().map(geometry::ExpectedMobility::total),
            "isColourbound": figures.is_wholly_colourbound(),
        }))
    }
}

#[derive(Deserialize)]
pub struct Mate {
    pieces: Vec<String>,
    frame: Frame,
}

impl Mate {
    pub fn answer(&self) -> Result<Value> {
        let mate = solved(&self.frame.setup()?, &self.pieces)?;
        let steps = (0..)
            .map_while(|ply| mate.picture(ply))
            .map(|picture| Drawing::of(&picture.without_legend()));
        Ok(json!({
            "verdict": mate.verdict()[0],
            "details": texts(mate.verdict().into_iter().skip(1).chain(mate.notes()).chain(mate.cases()).chain(mate.longest())),
            "line": mate.line(),
            "steps": steps.collect::<Result<Vec<_>>>()?,
        }))
    }
}

fn solved(setup: &Setup, pieces: &[String]) -> Result<answer::Mate, ask::Error> {
    setup.mate(pieces, None, |progress| {
        report_progress(&progress.to_string());
        ControlFlow::Continue(())
    })
}

#[derive(Deserialize)]
pub struct Compare {
    pieces: Vec<String>,
    frame: Frame,
}

impl Compare {
    /// A faulty piece does not hide the others.
    pub fn answer(&self) -> Result<Value> {
        let setup = self.frame.setup()?;
        let card = |piece: &String| {
            let query = Query::example(piece, self.frame.setting()?)?;
            let mate = solved(&setup, std::slice::from_ref(piece));
            anyhow::Ok(json!({
                "piece": piece,
                "drawing": diagram(&query)?,
                "sentence": query.sentence(),
                "value": setup.value(piece).ok().map(|answer| answer.marked().trim().to_owned()),
                "meanMoves": setup.analyze(piece, None, || {})?.figures().mean_mobility(),
                "mates": mate.ok().map(|mate| mate.brief()),
            }))
        };
        let or_fault = |piece| {
            card(piece)
                .unwrap_or_else(|error| json!({ "piece": piece, "sentence": error.to_string() }))
        };
        Ok(self.pieces.iter().map(or_fault).collect_vec().into())
    }
}
