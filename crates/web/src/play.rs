//! A game that the user plays for both sides.

use anyhow::Result;
use ask::answer;
use game::{Game, Move, Record};
use geometry::Side;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Drawing;
use crate::design::{Text, army_piece, piece_written};

#[derive(Deserialize)]
pub struct Play {
    text: Text,
    moves: String,
    /// A square, or the symbol of a piece in hand.
    selected: String,
    viewer: Side,
}

impl Play {
    /// The game stops at a move that is not legal, as after a change to the variant.
    pub fn answer(&self) -> Result<Value> {
        let variant = self.text.variant()?;
        let mut game = match Game::new(&variant) {
            Ok(game) => game,
            Err(error) => return Ok(json!({ "refusal": error.to_string() })),
        };
        let (mut history, mut fault) = (Vec::new(), None);
        for text in Record::new(&self.moves).moves {
            let Ok(one) =
                game.parse_move(&text).inspect_err(|error| fault = Some(error.to_string()))
            else {
                break;
            };
            history.push(json!({ "uci": one.uci(), "san": game.san(one)?, "side": game.side_to_move(), "number": game.fullmove_number() }));
            game.play(one)?;
        }
        let pockets = Side::BOTH.into_iter().flat_map(|side| game.pocket(side));
        let pockets = pockets.filter_map(|(symbol, count)| {
            Some(json!({ "piece": army_piece(variant.piece(symbol)?), "count": count }))
        });
        let mut reply = json!({
            "fen": game.fen(),
            "turn": game.side_to_move(),
            "history": history,
            "fault": fault,
            "pockets": pockets.collect_vec(),
            "legal": game.legal_moves().iter().map(|&one| legal_move(&game, one)).collect::<Result<Vec<_>>>()?,
        });
        let play = answer::Play::new(game);
        let play = match (self.selected.parse(), piece_written(&variant, &self.selected)) {
            (Ok(square), _) => play.with_moves_from(square),
            (_, Some(piece)) => play.with_drops_of(piece.symbol()),
            _ => play,
        };
        reply["state"] = play.state().into();
        reply["drawing"] =
            json!(Drawing::of(&play.picture().seen_from(self.viewer).without_legend())?);
        Ok(json!({ "game": reply }))
    }
}

fn legal_move(game: &Game, one: Move) -> Result<Value> {
    let result = one.gated().map(|(symbol, _)| symbol).or(one.promotion()).unwrap_or(one.piece());
    Ok(json!({
        "uci": one.uci(),
        "san": game.san(one)?,
        "isPass": one.is_pass(),
        "from": one.from().map_or(one.piece().to_string(), |square| square.to_string()),
        "to": one.to().to_string(),
        "result": result.to_string(),
    }))
}
