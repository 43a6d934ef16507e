//! The view of routes.

use anyhow::{Context, Result};
use ask::{Query, Setting, Setup, Source, Target};
use draw::{Figures, Medium, Picture};
use geometry::{Fen, History, Side, Square};
use itertools::{Either, Itertools};
use protocol::{Painted, Paste, Pasted, Route, Routes, Shortest};

use crate::{board, drawing, report_progress, side_for_page, side_named, texts};

/// The letters that mazes give their ends, the likeliest first.
const STARTS: &str = "SsAa";
const TARGETS: &str = "GgTtEeBbFfXx";

pub fn routes(Route { piece, frame, painted }: &Route) -> Result<Routes> {
    let whole = board::empty(frame)?;
    let gaps = board::squares(&whole, &painted.absent, None)?;
    let empty = whole.with_absent(gaps.iter().copied())?;
    let (from, to) = (board::square(&empty, &painted.from)?, board::square(&empty, &painted.to)?);
    let zone = board::squares(&empty, &painted.zone, None)?;
    let [walls, enemies] =
        [&painted.walls, &painted.enemies].map(|list| board::squares(&empty, list, None));
    let (walls, enemies) = (walls?, enemies?);
    let fen =
        Some(&painted.fen).filter(|fen| !fen.is_empty() && !empty.shape().lattice().is_hexagonal());
    let fen = fen.map(|text| text.parse::<Fen>()).transpose()?;
    // A FEN's men were listed as its side to move sees them. Those that have not been painted over keep their colours.
    let owner_of = |square: Square| {
        let (fen, side) = (fen.as_ref()?, fen.as_ref()?.side_at(square)?);
        let list = if side == fen.side_to_move() { &walls } else { &enemies };
        list.contains(&square).then_some(side)
    };
    let owner = from.and_then(owner_of);
    let side = owner.unwrap_or(side_named(&painted.side));
    let standing = walls
        .iter()
        .map(|&square| (square, true))
        .chain(enemies.iter().map(|&square| (square, false)));
    let standing = standing.filter(|&(square, _)| Some(square) != from);
    let (friends, foes): (Vec<_>, Vec<_>) = standing.partition_map(|(square, is_wall)| {
        if owner_of(square).map_or(is_wall, |owner| owner == side) {
            Either::Left(square)
        } else {
            Either::Right(square)
        }
    });
    let mut setup = Setup::new(board::setting(empty.clone()))?
        .with_mover(side, History::Moved)
        .with_walls(friends)?
        .with_holes(board::squares(&empty, &painted.holes, from)?)?
        .with_enemies(foes)?;
    if !zone.is_empty() {
        setup = setup.with_zone(zone)?;
    }
    let (board, owner) = (setup.board(side), owner.map(side_for_page));
    let mut figures = fen.as_ref().map(|fen| Figures::of_fen(fen, None)).unwrap_or_default();
    figures.retain(|square| Some(square) != from && owner_of(square).is_some());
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
            owner,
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
            owner,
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
    Ok(Routes { board: drawn(first.picture())?, map, reach, shortest, owner })
}

/// The fields that a grid or a position sets.
pub fn paste(Paste { text, wall_characters, free_characters }: &Paste) -> Result<Pasted> {
    let (mut setting, mut notes) = (Setting::default(), Vec::new());
    let legend = ask::legend(wall_characters, free_characters, &[])?;
    setting.source = Source::pasted(text, &legend, &mut notes)?;
    let fen = if let Source::Position(fen) = &setting.source { Some(fen.clone()) } else { None };
    let marks =
        if let Source::Grid(grid) = &setting.source { grid.marks().collect() } else { Vec::new() };
    fen.iter().try_for_each(|fen| Medium::Shapes.check(fen.shape()))?;
    let (side, setup) = (fen.as_ref().map_or(Side::White, Fen::side_to_move), Setup::new(setting)?);
    let board = setup.board(side);
    Medium::Shapes.check(board.shape()).context("the command has room for larger grids")?;
    let mark = |letters: &str| {
        let marked = |letter| marks.iter().find(|(mark, _)| *mark == letter);
        letters.chars().find_map(marked).map(|(_, square)| square.to_string())
    };
    let [from, to] = [STARTS, TARGETS].map(|letters| mark(letters).unwrap_or_default());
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
