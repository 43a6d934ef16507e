//! The view of routes.

use anyhow::{Context, Result};
use ask::{Query, Setting, Setup, Source, Target};
use draw::{Figures, Medium, Picture};
use geometry::{Cell, Fen, History, Side};
use itertools::Itertools;
use protocol::{Painted, Paste, Pasted, Route, Routes, Shortest};

use crate::{board, drawing, report_progress, side_named, texts};

pub fn routes(Route { piece, frame, painted }: &Route) -> Result<Routes> {
    let whole = board::empty(frame)?;
    let gaps = board::squares(&whole, &painted.absent, None)?;
    let empty = whole.with_absent(gaps.iter().copied())?;
    let (from, to) = (board::square(&empty, &painted.from)?, board::square(&empty, &painted.to)?);
    let (side, zone) = (side_named(&painted.side), board::squares(&empty, &painted.zone, None)?);
    let mut setup = Setup::new(board::setting(empty.clone()))?
        .with_mover(side, History::Moved)
        .with_walls(board::squares(&empty, &painted.walls, from)?)?
        .with_holes(board::squares(&empty, &painted.holes, from)?)?
        .with_enemies(board::squares(&empty, &painted.enemies, from)?)?;
    if !zone.is_empty() {
        setup = setup.with_zone(zone)?;
    }
    let (board, mut figures) = (setup.board(side), Figures::default());
    if !painted.fen.is_empty() && !setup.lattice().is_hexagonal() {
        let fen: Fen = painted.fen.parse()?;
        let pasted = fen.board(side);
        figures = Figures::of_fen(&fen, None);
        figures.retain(|square| {
            board.get(square).is_some_and(|cell| cell != Cell::Empty && cell == pasted[square])
        });
    }
    let drawn = |picture: Picture<'_>| {
        drawing(&picture.with_figures(figures.clone()).with_gaps(gaps.iter().copied()))
    };
    let Some(from) = from else {
        setup.piece(piece)?;
        return Ok(Routes {
            board: drawn(Picture::new(board).with_marks(to))?,
            map: None,
            reach: None,
            shortest: None,
        });
    };
    let query = Query::at(setup.clone(), piece, from)?;
    let distances = query.map()?;
    let (map, reach) = (Some(drawn(distances.picture())?), Some(distances.summary()));
    let note = ask::Note::captures_left_out(query.piece());
    let reach =
        reach.map(|reach| note.iter().fold(reach, |reach, note| format!("{reach} Note: {note}.")));
    let Some(to) = to else {
        return Ok(Routes {
            board: drawn(query.moves().plain_picture())?,
            map,
            reach,
            shortest: None,
        });
    };
    report_progress("counting the routes");
    let first = query.routes_to(Target::One(to))?.counted().into_first();
    let route = first
        .route()
        .into_iter()
        .flat_map(geometry::Route::iter)
        .map(|square| query.write(square))
        .collect();
    let shortest = Some(Shortest { route, count: first.count().iter().join("") });
    Ok(Routes { board: drawn(first.picture())?, map, reach, shortest })
}

/// The fields that a grid or a position sets.
pub fn paste(Paste { text, wall_characters, free_characters }: &Paste) -> Result<Pasted> {
    let (mut setting, mut notes) = (Setting::default(), Vec::new());
    let legend = ask::legend(wall_characters, free_characters, &[])?;
    setting.source = Source::pasted(text, &legend, &mut notes)?;
    let fen = if let Source::Position(fen) = &setting.source { Some(fen.clone()) } else { None };
    fen.iter().try_for_each(|fen| Medium::Shapes.check(fen.shape()))?;
    let (side, setup) = (fen.as_ref().map_or(Side::White, Fen::side_to_move), Setup::new(setting)?);
    let board = setup.board(side);
    Medium::Shapes.check(board.shape()).context("the command has room for larger grids")?;
    let mark =
        |letters: [&str; 3]| letters.into_iter().find_map(|letter| setup.square(letter).ok());
    let [from, to] =
        [["S", "s", "A"], ["G", "T", "E"]].map(|letters| mark(letters).iter().join(""));
    let painted = Painted {
        side: side.to_string(),
        walls: board.walls().iter().join(" "),
        enemies: board.enemies().iter().join(" "),
        holes: board.holes().iter().join(" "),
        absent: board::listed(board, !board.cells()),
        zone: String::new(),
        fen: fen.iter().join(""),
        from,
        to,
    };
    let [files, ranks] =
        [board.shape().width(), board.shape().height()].map(|length| length.to_string());
    Ok(Pasted { files, ranks, painted, notes: texts(notes) })
}
