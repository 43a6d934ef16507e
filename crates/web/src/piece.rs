//! The view of one piece.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use ask::{Query, Setup, answer};
use geometry::{Cell, Density, History, Side};
use itertools::Itertools;
use protocol::{
    Card, Compare, CompareMates, Diagram, Drawing, DrawnPiece, Figures, Mate, Mating, PieceFigures,
};

use crate::{board, drawing, report_progress};

pub fn diagram(
    Diagram { piece, frame, at, friends, enemies, is_unmoved }: &Diagram,
) -> Result<DrawnPiece> {
    let empty = board::empty(frame)?;
    let mut setting = board::setting(empty.clone());
    setting.history = if *is_unmoved { History::Unmoved } else { History::Moved };
    let at = match board::square(&empty, at)? {
        Some(at) => at,
        None => Query::example(piece, setting.clone())?.from(),
    };
    let (friends, enemies) =
        (board::squares(&empty, friends, Some(at))?, board::squares(&empty, enemies, Some(at))?);
    let has_own_men = !friends.is_empty() || !enemies.is_empty();
    let setup = Setup::new(setting)?;
    let example = Query::example_at(setup.clone(), piece, at)?;
    let needs_men = !example.board().walls().is_empty() || !example.board().enemies().is_empty();
    let query = if has_own_men {
        Query::at(setup.with_walls(friends)?.with_enemies(enemies)?, piece, at)?
    } else {
        example
    };
    let hint = match (needs_men, has_own_men) {
        (true, false) => Some("The pawns are only examples, and go when you put down your own."),
        (true, true) => Some(
            "Some of its moves need a man in the way. Put one down, or reset the board to see examples.",
        ),
        (false, _) => None,
    };
    Ok(DrawnPiece {
        drawing: moves_drawn(&query)?,
        sentence: query.sentence().to_owned(),
        betza: if empty.shape().lattice().is_hexagonal() {
            Some(rules::notation(piece)?.to_owned())
        } else {
            rules::betza::print(&rules::piece(piece)?).ok()
        },
        at: board::listed(&empty, [query.from()]),
        hint: hint.map(str::to_owned),
    })
}

/// The piece's moves, with pawns for its friends and enemies.
fn moves_drawn(query: &Query) -> Result<Drawing> {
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
    drawing(&query.moves().picture().with_figures(figures))
}

pub fn figures(Figures { piece, frame }: &Figures) -> Result<PieceFigures> {
    let setup = board::setup(frame)?;
    let (squares, done) = (setup.board(Side::White).cells().len(), AtomicUsize::new(0));
    let on_square = || {
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        if done.is_multiple_of(128) {
            report_progress(&format!("{done} of {squares} squares measured"));
        }
    };
    let (value, analysis) = (setup.value(piece)?, setup.analyze(piece, None, on_square)?);
    Ok(PieceFigures {
        value: value.marked().trim().to_owned(),
        caveat: value.caveat(),
        mean_moves: analysis.figures().mean_mobility().unwrap_or(0.0),
        most_moves: analysis.figures().greatest_mobility().unwrap_or(0),
        crowded_moves: crowded_moves(&setup, piece),
        is_colourbound: analysis.figures().is_wholly_colourbound(),
    })
}

fn crowded_moves(setup: &Setup, piece: &str) -> Option<f64> {
    let (piece, board) = (setup.piece(piece).ok()?, setup.board(Side::White));
    Some(piece.expected_mobility(board, History::Moved, Density::MIDDLE_GAME).ok()?.total())
}

pub fn mate(Mate { pieces, frame }: &Mate) -> Result<Mating> {
    let mate = solved(&board::setup(frame)?, pieces)?;
    let steps =
        (0..).map_while(|ply| mate.picture(ply)).map(|picture| drawing(&picture.without_legend()));
    let [verdict, share] = mate.verdict();
    Ok(Mating {
        verdict,
        details: [share]
            .into_iter()
            .chain(mate.notes())
            .chain(mate.cases())
            .chain(mate.longest())
            .collect(),
        line: mate.line(),
        steps: steps.try_collect()?,
    })
}

fn solved(setup: &Setup, pieces: &[String]) -> Result<answer::Mate, ask::Error> {
    setup.mate(pieces, None, |progress| {
        report_progress(&progress.to_string());
        ControlFlow::Continue(())
    })
}

/// A faulty piece does not hide the others.
pub fn compare(Compare { pieces, frame }: &Compare) -> Result<Vec<Card>> {
    let setup = board::setup(frame)?;
    let card = |piece: &String| {
        let query = Query::example(piece, board::setting(board::empty(frame)?))?;
        anyhow::Ok(Card {
            piece: piece.clone(),
            drawing: Some(moves_drawn(&query)?),
            sentence: query.sentence().to_owned(),
            value: setup.value(piece).ok().map(|answer| answer.marked().trim().to_owned()),
            mean_moves: setup.analyze(piece, None, || {})?.figures().mean_mobility(),
            crowded_moves: crowded_moves(&setup, piece),
        })
    };
    let or_fault = |piece: &String| {
        card(piece).unwrap_or_else(|error| Card {
            piece: piece.clone(),
            sentence: error.to_string(),
            ..Card::default()
        })
    };
    Ok(pieces.iter().map(or_fault).collect())
}

/// These take far longer than the rest of a card.
pub fn compare_mates(CompareMates { pieces, frame }: &CompareMates) -> Result<Vec<Option<String>>> {
    let setup = board::setup(frame)?;
    Ok(pieces.chunks(1).map(|piece| Some(solved(&setup, piece).ok()?.brief())).collect())
}
