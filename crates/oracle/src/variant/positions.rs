use geometry::{Side, Square, Symbol};
use rules::{ArmyPiece, Position, Variant};

use crate::random::{DENSITIES, Random};
use crate::reference;

/// A random game starts afresh after this many moves.
const LONGEST_GAME: usize = 120;
const OWN_SQUARE: &str = "the square is a free one of the variant's board";

/// An endless, seeded stream of a variant's positions.
///
/// It begins with the start position. Then two of every three come from a game of random moves,
/// and the third has pieces scattered over the board, each within its zone.
///
/// ```
/// let chess = rules::variant("chess")?;
/// assert_eq!(oracle::VariantPositions::new(&chess, 7).next(), Some(chess.start()));
/// # Ok::<(), rules::VariantError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct VariantPositions {
    start: Position,
    game: Position,
    game_length: usize,
    random: Random,
    count: usize,
}

impl VariantPositions {
    /// The stream that a seed gives for a variant.
    pub fn new(variant: &Variant, seed: u64) -> Self {
        let start = variant.start();
        Self { game: start.clone(), start, game_length: 0, random: Random::new(seed), count: 0 }
    }

    /// `None` if the game is over, as it is at once where all pieces start in hand.
    fn play_on(&mut self) -> Option<Position> {
        let moves = reference::position_moves(&self.game);
        let chosen = moves.iter().nth(self.random.below(moves.len().try_into().ok()?) as usize);
        let Some(chosen) = chosen.filter(|_| self.game_length < LONGEST_GAME) else {
            (self.game, self.game_length) = (self.start.clone(), 0);
            return None;
        };
        // `Position::play` would ask the fast engine whether the move is sound.
        let symbol = self.game.remove(chosen.from)?;
        self.game.put(chosen.to, symbol).expect(OWN_SQUARE);
        self.game = self.game.clone().with_side_to_move(!self.game.side_to_move());
        self.game_length += 1;
        Some(self.game.clone())
    }

    fn scatter(&mut self) -> Position {
        let (variant, random) = (self.start.variant(), &mut self.random);
        let mut position =
            Position::empty(variant).with_side_to_move(Side::BOTH[random.below(2) as usize]);
        let percent = DENSITIES[self.count / 3 % DENSITIES.len()];
        let count = variant.pieces().len().try_into().unwrap_or(u32::MAX);
        let mut draw = |square: Square| {
            let piece = variant.pieces().get(random.below(count) as usize)?;
            let is_at_home = piece.zone().is_none_or(|zone| zone.contains(square));
            (random.below(100) < percent && is_at_home).then(|| as_written(variant, piece))
        };
        for square in variant.empty_board().empty_squares() {
            let wall = self.start.symbol_at(square).filter(|&symbol| symbol == Symbol::WALL);
            if let Some(symbol) = wall.or_else(|| draw(square)) {
                position.put(square, symbol).expect(OWN_SQUARE);
            }
        }
        position
    }
}

/// A piece that arises only by promotion is written as promoted: shogi programs know `+B`, and not `H`.
fn as_written(variant: &Variant, piece: &ArmyPiece) -> Symbol {
    let (opening, symbol) = (variant.opening(), piece.symbol());
    let is_it = |letter: char| Symbol::from(letter).for_side(piece.side()) == symbol.letter();
    let starts = opening.symbols().any(|(_, other)| !other.is_promoted() && is_it(other.letter()))
        || opening.pockets().is_some_and(|pockets| pockets.contains(is_it));
    let promoted = variant.pieces().iter().find(|other| {
        other.symbol().is_promoted()
            && (other.side(), other.name(), other.piece())
                == (piece.side(), piece.name(), piece.piece())
    });
    promoted.filter(|_| !starts && !symbol.is_promoted()).map_or(symbol, ArmyPiece::symbol)
}

impl Iterator for VariantPositions {
    type Item = Position;

    fn next(&mut self) -> Option<Position> {
        self.count += 1;
        Some(match self.count {
            1 => self.start.clone(),
            count if count % 3 == 0 => self.scatter(),
            _ => self.play_on().unwrap_or_else(|| self.scatter()),
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}
