//! A game, which the user plays for both sides or against the player.

use anyhow::Result;
use ask::{Library, Note, Referee, Setting, answer};
use game::{Game, Move, MoveKind, Record, SetupError};
use geometry::{Side, Square};
use itertools::Itertools;
use protocol::{
    InHand, LegalMove, Level, Line, OpenGame, Opened, Play, Played, Ply, SaveGame, Think, Turning,
    Wall,
};
use rules::Variant;

use crate::design::{army_piece, piece_written, variant};
use crate::{drawing, side_for_page, side_named, texts};

/// The game stops at a move that is not legal, as after a change to the variant. The text then says why.
fn played(
    variant: &Variant,
    Line { start, moves, .. }: &Line,
) -> Result<(Game, Option<String>), SetupError> {
    let mut game = Game::new(variant)?;
    if !start.is_empty() {
        match game.rules().game(start) {
            Ok(own_start) => game = own_start,
            Err(error) => {
                return Ok((
                    game,
                    Some(format!("the game's start does not fit the variant: {error}")),
                ));
            }
        }
    }
    let mut records = Record::all(moves);
    let texts = records.next().unwrap_or_default().moves_in(variant).into_owned();
    let mut fault = records.next().map(|_| "there is a second game after the result".to_owned());
    if let Err(error) = game.play_all(&texts) {
        _ = game.play_all(&texts[..error.number().unwrap_or(1) - 1]);
        fault = Some(error.to_string());
    }
    Ok((game, fault))
}

fn plies(end: &Game) -> Result<Vec<Ply>> {
    let (mut game, mut plies) = (end.clone(), Vec::new());
    game.undo_to(0);
    for one in end.history() {
        let (side, number) = (side_for_page(game.side_to_move()), game.fullmove_number());
        plies.push(Ply { uci: one.uci(), san: game.san(one)?, side, number });
        game.play(one)?;
    }
    Ok(plies)
}

pub fn play(Play { line, hint, selected, viewer }: &Play) -> Result<Played> {
    let variant = variant(&line.text)?;
    let (game, fault) = match played(&variant, line) {
        Ok(played) => played,
        Err(error) => return Ok(Played { game: None, refusal: Some(error.to_string()) }),
    };
    let drops = &variant.known_rules().drops;
    let hint = game.parse_move(hint).ok().and_then(|one| Some((one.from()?, one.to())));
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
        drawing: drawing(
            &play.picture().with_arrows(hint).seen_from(side_named(viewer)).without_legend(),
        )?,
        state: play.state(),
        claim: play.claim(),
        note: Note::unapplied_claims(&variant).map(|note| note.to_string()),
        fen: game.fen(),
        turn: side_for_page(game.side_to_move()),
        history: plies(&game)?,
        fault,
        pockets: (drops.are_allowed || drops.has_gating).then(|| pockets.collect()),
        legal: alike.map(|forms| legal_move(&game, forms)).try_collect()?,
    };
    Ok(Played { game: Some(shown), refusal: None })
}

pub fn think(Think { line, level, dice }: &Think) -> Result<Option<LegalMove>> {
    let (game, _) = played(&variant(&line.text)?, line)?;
    let level = match level {
        Level::Beginner => ask::Level::Beginner,
        Level::Casual => ask::Level::Casual,
        Level::Club => ask::Level::Club,
        Level::Strong => ask::Level::Strong,
    };
    level.choose(&game, *dice as usize).map(|one| legal_move(&game, &[one])).transpose()
}

/// The first game of a PGN, as one of this variant.
pub fn open(OpenGame { text, pgn }: &OpenGame) -> Result<Opened> {
    let (mut setting, mut notes) = (Setting::default(), Vec::new());
    setting.variant = Some(variant(text)?);
    let library = Library::with_ini("variants.ini", &text.ini)?;
    let mut game = Referee::new(setting, library).first_game(pgn, &mut notes)?;
    let moves = game.history().join(" ");
    game.undo_to(0);
    let start = if game == game.rules().start()? { String::new() } else { game.fen() };
    anyhow::ensure!(!moves.is_empty() || !start.is_empty(), "the file has no moves");
    Ok(Opened { start, moves, notes: texts(notes) })
}

pub fn save(SaveGame { line, white, black }: &SaveGame) -> Result<String> {
    let (game, _) = played(&variant(&line.text)?, line)?;
    Ok(game.pgn_with_tags(&[("White", white.as_str()), ("Black", black)]))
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
        rook: if let MoveKind::Castling(rook) = one.kind() { Some(name(rook)) } else { None },
        turning: match one.kind() {
            MoveKind::Promotion(symbol) if symbol.is_promoted() => Some(Turning::Promotes),
            MoveKind::Demotion(_) => Some(Turning::Demotes),
            _ => None,
        },
        result: gated.or(one.promotion()).or(one.demotion()).unwrap_or(one.piece()).to_string(),
        walls: forms.iter().filter_map(wall).collect(),
    })
}
