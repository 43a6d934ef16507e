//! The game in which a lone piece is measured: chess without castling, fitted to any board.

use std::collections::BTreeMap;

use geometry::{Board, Cell, Fen, Lattice, Piece, Side, Square, Symbol};
use rules::{PieceType, Variant};

use crate::PlaytestError;

/// The piece on trial, and the men of chess.
pub(super) const TYPES: [char; 6] = ['X', 'Q', 'R', 'B', 'N', 'P'];
/// What the games are about, in turn. The queen is the unit, so it must be measured too.
pub(super) const FOCUS: &str = "XXXQ";
/// A narrower board has no room for one of each piece, and on a lower one the pawns would start in contact.
const LEAST_SIDE: usize = 5;
/// The pawn of chess, which on hexagons captures along its two forward diagonals.
const PAWN_ON_HEXAGONS: &str = "mfWcfsFimfnD";

pub(super) fn variant(piece: &Piece, board: &Board) -> Result<Variant, PlaytestError> {
    let (shape, cells) = (board.shape(), board.cells());
    let lattice = shape.lattice();
    let file_of = |file| {
        (0..shape.height())
            .map(move |rank| Square::new(file, rank))
            .filter(|&square| cells.contains(square))
    };
    // Black is mirrored on squares, and turned on hexagons.
    let opposite = |square: Square| {
        let file =
            if lattice.is_hexagonal() { shape.width() - 1 - square.file() } else { square.file() };
        Square::new(file, shape.height() - 1 - square.rank())
    };
    let is_free = |&square: &Square| {
        [square, opposite(square)].iter().all(|&one| board.get(one) == Some(Cell::Empty))
    };
    // Pointy hexagons have level ranks, and the others upright files.
    let has_level_ends = lattice == Lattice::HexPointy;
    let row = |from_edge: u32| {
        let place = move |file| {
            if has_level_ends {
                Some(Square::new(file, from_edge))
            } else {
                file_of(file).nth(from_edge as usize)
            }
        };
        (0..shape.width())
            .filter(|&file| file_of(file).count() >= LEAST_SIDE)
            .filter_map(place)
            .filter(is_free)
    };
    if row(0).count() < LEAST_SIDE {
        return Err(PlaytestError::BoardTooSmall);
    }
    let mut men = BTreeMap::new();
    let officers = row(0).zip("kqrbnrbn".chars().chain("nbr".chars().cycle()));
    for (square, letter) in officers.chain(row(1).map(|square| (square, 'p'))) {
        men.insert(square, Symbol::from(letter).for_side(Side::White));
        men.insert(opposite(square), Symbol::from(letter));
    }
    men.extend(board.walls().iter().map(|square| (square, Symbol::WALL)));
    men.extend((!&cells).iter().map(|square| (square, Symbol::ABSENT)));
    let pawn = if lattice.is_hexagonal() { PAWN_ON_HEXAGONS } else { "pawn" };
    let chessman =
        |name| rules::piece_on(name, lattice).expect("every lattice has the men of chess");
    let army =
        [pawn, "N", "B", "R", "Q"].map(chessman).into_iter().chain([piece.clone(), chessman("K")]);
    let opening = Fen::from_fn(shape, |square| men.get(&square).copied());
    let opening =
        opening.with_fields_of(&"1 w - - 0 1".parse().map_err(rules::VariantError::from)?);
    let variant =
        Variant::from_opening("trial", opening, "pnbrqxk".chars().zip(army.map(PieceType::new)))?;
    let mut rules = variant.known_rules().clone();
    rules.castling.is_allowed = false;
    rules.promotion.choices = ["q".into(), "q".into()];
    if !has_level_ends {
        let files = || (0..shape.width()).map(file_of);
        rules.promotion.zones = [
            files().filter_map(Iterator::last).collect(),
            files().filter_map(|mut file| file.next()).collect(),
        ];
    }
    Ok(variant.with_game_rules(rules).with_wrap(shape.wrap()).with_holes(board.holes()))
}
