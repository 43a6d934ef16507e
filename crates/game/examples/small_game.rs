//! A small variant, built by hand, to play in a terminal. Black answers with a mate, a capture or any move.
//!
//! `cargo run --example small_game`

use game::{Game, Move};
use rules::{PieceType, Variant};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let mut game = Game::new(&variant()?)?;
    let mut lines = std::io::stdin().lines();
    while !game.is_game_over() {
        let legal: Vec<_> = game
            .legal_moves()
            .iter()
            .map(|&one| game.san(one))
            .collect::<std::result::Result<_, _>>()?;
        println!("\n{}\nYour move, of {}:", board(&game), legal.join(" "));
        let Some(line) = lines.next() else { return Ok(()) };
        if let Err(error) = game.parse_move(&line?).and_then(|one| game.play(one)) {
            println!("{error}");
        } else if let Some(reply) = best_move(&mut game)? {
            println!("Black plays {}", game.san(reply)?);
            game.play(reply)?;
        }
    }
    if let Some(outcome) = game.outcome() {
        println!("\n{}\n{outcome} by {}", board(&game), outcome.termination);
    }
    Ok(())
}

/// A gryphon stands in for the queen, and what is captured can be dropped.
fn variant() -> Result<Variant> {
    let mut army = Vec::new();
    for (letter, name) in
        [('k', "king"), ('g', "gryphon"), ('r', "rook"), ('n', "knight"), ('p', "fmWfcF")]
    {
        army.push((letter, PieceType::named(name)?));
    }
    let variant = Variant::new("gryphonhouse", "rngknr/pppppp/6/6/PPPPPP/RNGKNR w - - 0 1", army)?;
    let mut rules = variant.game_rules()?.clone();
    rules.drops.are_allowed = true;
    rules.drops.captures_to_hand = true;
    Ok(variant.with_game_rules(rules))
}

fn best_move(game: &mut Game) -> Result<Option<Move>> {
    let mut scored = Vec::new();
    for one in game.legal_moves().to_vec() {
        game.play(one)?;
        // The hash breaks ties, so that the replies vary.
        scored.push(((game.is_checkmate(), one.is_capture(), game.key()), one));
        game.undo();
    }
    Ok(scored.into_iter().max_by_key(|&(score, _)| score).map(|(_, one)| one))
}

fn board(game: &Game) -> String {
    let sign = |square| {
        game.piece_at(square).map_or(" .".to_owned(), |piece| format!(" {}", piece.symbol()))
    };
    game.variant().shape().rows().map(|row| row.map(sign).collect::<String>() + "\n").collect()
}
