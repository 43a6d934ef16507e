//! A variant's own pieces, and the squares where each could stand.

use std::collections::{BTreeMap, BTreeSet};

use game::Game;
use geometry::{Square, Symbol};
use itertools::Itertools;
use rules::{ArmyPiece, GameRules, Position, Variant};

use super::draft::Draft;

/// What every position of a variant is made from.
#[derive(Clone, Debug)]
pub(super) struct Stock {
    pub(super) variant: Variant,
    pub(super) rules: GameRules,
    pub(super) start: Draft,
    /// The start with only its walls and its pockets.
    pub(super) bare: Draft,
    /// The pieces of its board, by their places in the army. Those of a type stand together.
    pub(super) men: Vec<usize>,
    pub(super) homes: BTreeMap<Symbol, Vec<Square>>,
}

impl Stock {
    pub(super) fn new(start: &Game, rules: &GameRules) -> Self {
        let (variant, position) = (start.variant(), start.position());
        let homes = variant
            .pieces()
            .iter()
            .map(|piece| (piece.symbol(), homes_of(piece, &position, rules)))
            .collect();
        let place = |piece: &ArmyPiece| {
            variant.pieces().iter().position(|other| other.symbol() == piece.symbol())
        };
        let men = position.pieces().filter_map(|(_, piece)| place(piece)).sorted().collect();
        let (start, mut bare) = (Draft::of(start), Draft::of(start));
        bare.pieces.retain(|_, symbol| *symbol == Symbol::WALL);
        (bare.rights, bare.marks) = (String::new(), String::new());
        Self { variant: variant.clone(), rules: rules.clone(), start, bare, men, homes }
    }
}

/// The squares that a piece could have come to, and could go on from.
fn homes_of(piece: &ArmyPiece, start: &Position, rules: &GameRules) -> Vec<Square> {
    let (variant, side, mut alone) =
        (start.variant(), piece.side(), Position::empty(start.variant()));
    let mut targets = |from| {
        let targets = alone
            .put(from, piece.symbol())
            .map(|()| alone.moves_from(from) | alone.attacks_from(from));
        alone.remove(from);
        targets.into_iter().flatten().collect_vec()
    };
    let starts = start.squares_with(piece.symbol());
    let (mut homes, mut open) =
        (starts.iter().collect::<BTreeSet<_>>(), starts.iter().collect_vec());
    while let Some(from) = open.pop() {
        open.extend(targets(from).into_iter().filter(|&to| homes.insert(to)));
    }
    let (is_pawn, needs_hurdle) =
        (rules.pawn.is_some_and(|pawn| piece.kind() == pawn), homes.len() == starts.len());
    if needs_hurdle || rules.drops.captures_to_hand && !is_pawn {
        let squares = variant.empty_board().empty_squares().iter();
        homes.extend(
            squares.filter(|&square| piece.zone().is_none_or(|zone| zone.contains(square))),
        );
    }
    let promotes = is_pawn || rules.promotion.pawn_types[side as usize].contains(piece.kind());
    let must_promote = |square| {
        promotes
            && rules.promotion.is_mandatory_for_pawns
            && rules.promotion.zones[side as usize].contains(square)
    };
    homes
        .into_iter()
        .filter(|&square| !must_promote(square) && (needs_hurdle || !targets(square).is_empty()))
        .collect()
}
