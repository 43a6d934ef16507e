//! A game that the user plays for both sides.

use anyhow::Result;
use ask::answer;
use game::{Game, Move, Record};
use geometry::{Side, Square};
use itertools::Itertools;
use protocol::{InHand, LegalMove, Play, Played, Ply, Wall};

use crate::design::{army_piece, piece_written, variant};
use crate::{drawing, side_for_page, side_named};

/// The game stops at a move that is not legal, as after a change to the variant.
pub fn play(Play { text, moves, selected, viewer }: &Play) -> Result<Played> {
    let variant = variant(text)?;
    let mut game = match Game::new(&variant) {
        Ok(game) => game,
        Err(error) => return Ok(Played { game: None, refusal: Some(error.to_string()) }),
    };
    let (mut records, mut history) = (Record::all(moves), Vec::new());
    let texts = records.next().unwrap_or_default().moves_in(&variant).into_owned();
    let mut fault = records.next().map(|_| "there is a second game after the result".to_owned());
    let mut played = game.clone();
    if let Err(error) = played.play_all(&texts) {
        played.play_all(&texts[..error.number().unwrap_or(1) - 1])?;
        fault = Some(error.to_string());
    }
    for one in played.history() {
        let (side, number) = (side_for_page(game.side_to_move()), game.fullmove_number());
        history.push(Ply { uci: one.uci(), san: game.san(one)?, side, number });
        game.play(one)?;
    }
    let pockets = Side::BOTH.into_iter().flat_map(|side| game.pocket(side));
    let pockets = pockets.filter_map(|(symbol, count)| {
        Some(InHand { piece: army_piece(variant.piece(symbol)?), count })
    });
    let play = answer::Play::new(game.clone());
    let squares: Result<Vec<Square>, _> =
        selected.split(' ').map(|name| variant.shape().parse_square(name)).collect();
    let play = match (squares.as_deref(), piece_written(&variant, selected)) {
        (Ok([from, victims @ ..]), _) => play.with_moves_after(*from, victims),
        (_, Some(piece)) => play.with_drops_of(piece.symbol()),
        _ => game.parse_move(selected).into_iter().fold(play, answer::Play::with_walls_of),
    };
    let alike = game.legal_moves().chunk_by(|a, b| a.without_wall() == b.without_wall());
    let shown = protocol::Game {
        drawing: drawing(&play.picture().seen_from(side_named(viewer)).without_legend())?,
        state: play.state(),
        claim: play.claim(),
        note: ask::Note::unapplied_claims(&variant).map(|note| note.to_string()),
        fen: game.fen(),
        turn: side_for_page(game.side_to_move()),
        history,
        fault,
        pockets: pockets.collect(),
        legal: alike.map(|forms| legal_move(&game, forms)).try_collect()?,
    };
    Ok(Played { game: Some(shown), refusal: None })
}

/// The forms differ only in their walls.
fn legal_move(game: &Game, forms: &[Move]) -> Result<LegalMove> {
    let (one, san) = (forms[0], game.san(forms[0])?);
    let gated = one.gated().map(|(symbol, _)| symbol);
    let is_held = game.pocket(game.side_to_move()).iter().any(|&(other, _)| other == one.piece());
    let held = if is_held { one.piece() } else { one.piece().letter().into() };
    let name = |square| game.variant().shape().name(square).to_string();
    let wall = |form: &Move| Some(Wall { square: name(form.wall()?), uci: form.uci() });
    Ok(LegalMove {
        uci: one.uci(),
        san: san.split(',').next().unwrap_or_default().to_owned(),
        is_pass: one.is_pass(),
        from: one.from().map_or(held.to_string(), name),
        victims: one.victims_on_the_way().map(name).collect(),
        to: name(one.to()),
        result: gated.or(one.promotion()).or(one.demotion()).unwrap_or(one.piece()).to_string(),
        walls: forms.iter().filter_map(wall).collect(),
    })
}
