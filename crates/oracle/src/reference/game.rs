//! A game's rules, run on the reference's moves.

use std::collections::{BTreeMap, BTreeSet};

use game::{PlainMoves, Rules, SetupError};
use geometry::{CaptureOnTheWay, LocalMoves, Path, Piece, Pivot, Ray, Square, Symbol};
use rules::{ArmyPiece, Position, Variant};

use super::Question;
use super::position::{can_pass, position_captures_on_the_way, targets};

/// A variant's rules with none of the engine's tables and short cuts: each of the reference's moves is made, and
/// the position after it is looked at.
///
/// # Errors
///
/// If the variant has a rule that is unsupported or faulty.
pub fn rules(variant: &Variant) -> Result<Rules, SetupError> {
    Rules::with_plain_moves(variant, Reference::new(variant))
}

/// A larger board's attacks would take longer to list than they save.
const MOST_SQUARES: usize = 256;

/// A piece that needs no hurdle attacks the most when it is alone. Those squares are kept, so that
/// the walker is not sent after a king that is nowhere near.
struct Reference {
    attacks_when_alone: BTreeMap<Symbol, BTreeMap<Square, BTreeSet<Square>>>,
}

impl Reference {
    fn new(variant: &Variant) -> Self {
        let when_alone = |symbol, from| {
            let mut alone = Position::empty(variant);
            alone.put(from, symbol).ok()?;
            Some((from, targets(&alone, from, Question::Attacks)))
        };
        let by_square = |symbol| {
            (
                symbol,
                variant.shape().squares().filter_map(|from| when_alone(symbol, from)).collect(),
            )
        };
        let pieces = variant.pieces().iter().filter(|piece| {
            variant.shape().area() <= MOST_SQUARES
                && !needs_hurdle(piece)
                && !piece.has_captures_on_the_way()
        });
        Self { attacks_when_alone: pieces.map(ArmyPiece::symbol).map(by_square).collect() }
    }
}

/// Whether one of its moves might need some other piece on its way.
pub(crate) fn needs_hurdle(piece: &ArmyPiece) -> bool {
    let moves = piece.local_moves().iter().map(LocalMoves::piece).chain([piece.piece()]);
    let mut legs = moves.flat_map(Piece::rays).flat_map(Ray::legs);
    legs.any(|leg| {
        !matches!((leg.path(), leg.pivot()), (Path::Plain | Path::Lame, Pivot::Empty | Pivot::Any))
            && leg.pivot() != Pivot::Victim
    })
}

impl PlainMoves for Reference {
    fn moves_from(&self, position: &Position, from: Square) -> Vec<Square> {
        targets(position, from, Question::Moves).into_iter().collect()
    }

    fn first_moves_from(&self, position: &Position, from: Square) -> Vec<Square> {
        let Some(mover) = position.piece_at(from) else { return Vec::new() };
        let Some(piece) = mover.moves_until_moved() else { return Vec::new() };
        let targets = super::quiet_moves(piece, position.board(mover.side()), from).into_iter();
        targets.filter(|&to| mover.zone().is_none_or(|zone| zone.contains(to))).collect()
    }

    fn captures_on_the_way(&self, position: &Position, from: Square) -> Vec<CaptureOnTheWay> {
        position_captures_on_the_way(position, from).into_iter().collect()
    }

    fn can_pass(&self, position: &Position, from: Square) -> bool {
        can_pass(position, from)
    }

    fn attacks(&self, position: &Position, from: Square, target: Square) -> bool {
        if let Some(piece) = position.piece_at(from).filter(|piece| piece.has_captures_on_the_way())
        {
            let mut with_enemy = position.clone();
            return with_enemy.put(target, piece.symbol().for_side(!piece.side())).is_ok()
                && (targets(&with_enemy, from, Question::Captures).contains(&target)
                    || position_captures_on_the_way(&with_enemy, from)
                        .iter()
                        .any(|one| one.victims.contains(&target)));
        }
        let at_most = position
            .symbol_at(from)
            .and_then(|symbol| self.attacks_when_alone.get(&symbol)?.get(&from));
        at_most.is_none_or(|squares| squares.contains(&target))
            && targets(position, from, Question::Attacks).contains(&target)
    }
}
