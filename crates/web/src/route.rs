//! The view of routes.

use anyhow::{Context, Result};
use ask::{Query, Setting, Setup, Source};
use draw::{Figures, Medium, Picture};
use geometry::{Cell, Fen, Side};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::board::Frame;
use crate::{Drawing, report_progress, texts};

#[derive(Deserialize)]
pub struct Route {
    piece: String,
    frame: Frame,
    side: Side,
    walls: String,
    enemies: String,
    holes: String,
    zone: String,
    /// The position that the walls and enemies came from, which gives them their glyphs.
    fen: String,
    from: String,
    to: String,
}

impl Route {
    pub fn answer(&self) -> Result<Value> {
        let (frame, mut setting) = (&self.frame, self.frame.setting()?);
        let (from, to) = (frame.squares(&self.from)?.pop(), frame.squares(&self.to)?.pop());
        setting.side = self.side;
        setting.walls = frame.list(&self.walls, from)?;
        setting.enemies = frame.list(&self.enemies, from)?;
        setting.holes = frame.list(&self.holes, from)?;
        setting.zone = frame.list(&self.zone, None)?;
        let setup = Setup::new(setting)?;
        let (board, mut figures) = (setup.board(self.side), Figures::default());
        if !self.fen.is_empty() {
            let fen: Fen = self.fen.parse()?;
            let pasted = fen.board(self.side);
            figures = Figures::of_fen(&fen, None);
            figures.retain(|square| {
                board.get(square).is_some_and(|cell| cell != Cell::Empty && cell == pasted[square])
            });
        }
        let drawn = |picture: Picture<'_>| Drawing::of(&picture.with_figures(figures.clone()));
        let Some(from) = from else {
            rules::piece(&self.piece)?;
            return Ok(json!({ "board": drawn(Picture::new(board).with_marks(to))? }));
        };
        let query =
            Query::new(setup.clone(), Some(&self.piece), &from.to_string(), &mut Vec::new())?;
        let map = query.map()?;
        let mut answer = json!({ "map": drawn(map.picture())?, "reach": map.summary() });
        let Some(to) = to else {
            answer["board"] = json!(drawn(query.moves().plain_picture())?);
            return Ok(answer);
        };
        report_progress("counting the routes");
        let route = query.routes(&to.to_string())?.counted().into_first();
        answer["board"] = json!(drawn(route.picture())?);
        answer["route"] = json!(route);
        Ok(answer)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Paste {
    text: String,
    wall_characters: String,
    free_characters: String,
}

impl Paste {
    /// The fields that a grid or a position sets.
    pub fn answer(&self) -> Result<Value> {
        let (mut setting, mut notes) = (Setting::default(), Vec::new());
        let legend = ask::legend(&self.wall_characters, &self.free_characters, &[])?;
        setting.source = Source::pasted(&self.text, &legend, &mut notes)?;
        let fen =
            if let Source::Position(fen) = &setting.source { Some(fen.clone()) } else { None };
        fen.iter().try_for_each(|fen| Medium::Shapes.check(fen.shape()))?;
        let (side, setup) =
            (fen.as_ref().map_or(Side::White, Fen::side_to_move), Setup::new(setting)?);
        let board = setup.board(side);
        Medium::Shapes.check(board.shape()).context("the command has room for larger grids")?;
        let mark =
            |letters: [&str; 3]| letters.into_iter().find_map(|letter| setup.square(letter).ok());
        let [from, to] =
            [["S", "s", "A"], ["G", "T", "E"]].map(|letters| mark(letters).iter().join(""));
        Ok(json!({
            "fields": {
                "files": board.shape().width().to_string(),
                "ranks": board.shape().height().to_string(),
                "side": side,
                "walls": board.walls().iter().join(" "),
                "enemies": board.enemies().iter().join(" "),
                "holes": board.holes().iter().join(" "),
                "zone": "",
                "fen": fen.iter().join(""),
                "from": from,
                "to": to,
            },
            "notes": texts(notes),
        }))
    }
}
