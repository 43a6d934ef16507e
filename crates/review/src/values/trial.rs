//! The game in which a lone piece is measured: chess without castling, fitted to any board.

use std::collections::BTreeMap;

use geometry::{Board, Cell, Fen, Piece, Side, Square, Symbol};
use itertools::Itertools;
use rules::{PieceType, Variant};

use crate::PlaytestError;

/// The piece on trial, and the men of chess.
pub(super) const TYPES: [char; 6] = ['X', 'Q', 'R', 'B', 'N', 'P'];
/// What the games are about, in turn. The queen is the unit, so it must be measured too.
pub(super) const FOCUS: &str = "XXXQ";
/// A narrower board has no room for one of each piece, and on a lower one the pawns would start in contact.
const LEAST_SIDE: usize = 5;

pub(super) fn variant(piece: &Piece, board: &Board) -> Result<Variant, PlaytestError> {
    let (shape, last) = (board.shape(), board.shape().height() - 1);
    let is_free = |file, rank| board.get(Square::new(file, rank)) == Some(Cell::Empty);
    let files =
        (0..shape.width()).filter(|&file| is_free(file, 0) && is_free(file, last)).collect_vec();
    if files.len() < LEAST_SIDE || (shape.height() as usize) < LEAST_SIDE {
        return Err(PlaytestError::BoardTooSmall);
    }
    let mut men = BTreeMap::new();
    let officers = files.into_iter().zip("kqrbnrbn".chars().chain("nbr".chars().cycle()));
    for (file, rank, letter) in officers
        .map(|(file, letter)| (file, 0, letter))
        .chain((0..shape.width()).map(|file| (file, 1, 'p')))
    {
        if is_free(file, rank) && is_free(file, last - rank) {
            men.insert(Square::new(file, rank), Symbol::from(letter).for_side(Side::White));
            men.insert(Square::new(file, last - rank), Symbol::from(letter));
        }
    }
    men.extend(board.walls().iter().map(|square| (square, Symbol::WALL)));
    let army = [
        ('p', rules::pawn()),
        ('n', rules::knight()),
        ('b', rules::bishop()),
        ('r', rules::rook()),
        ('q', rules::queen()),
        ('x', piece.clone()),
        ('k', rules::king()),
    ];
    let fen = format!("{} w - - 0 1", Fen::from_fn(shape, |square| men.get(&square).copied()));
    let variant =
        Variant::new("trial", &fen, army.map(|(letter, piece)| (letter, PieceType::new(piece))))?;
    let mut rules = variant.known_rules().clone();
    rules.castling.is_allowed = false;
    rules.promotion.choices = ["q".into(), "q".into()];
    Ok(variant.with_game_rules(rules).with_wrap(shape.wrap()).with_holes(board.holes()))
}
