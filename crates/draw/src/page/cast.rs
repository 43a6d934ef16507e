//! The pieces that take part in a game.

use std::collections::BTreeSet;

use geometry::{Side, Symbol};
use itertools::Itertools;
use rules::{ArmyPiece, Glyph, Style, Turn, Variant};

/// Those that start on the board or in hand, and all that promotion and capture can make of them.
pub(super) fn in_play(variant: &Variant) -> Vec<&ArmyPiece> {
    let (rules, opening) = (variant.known_rules(), variant.opening());
    let in_hand = opening.pockets().unwrap_or_default().chars().map(Symbol::from);
    let mut pending = opening.symbols().map(|(_, symbol)| symbol).chain(in_hand).collect_vec();
    let mut found = BTreeSet::new();
    while let Some(symbol) = pending.pop() {
        let Some(piece) = variant.piece(symbol).filter(|piece| found.insert(piece.symbol())) else {
            continue;
        };
        let (symbol, side) = (piece.symbol(), piece.side());
        pending.push(symbol.promoted());
        if rules.promotion.pawn_types[side as usize].contains(piece.kind()) {
            pending.extend(
                rules.promotion.choices[side as usize]
                    .iter()
                    .map(|letter| Symbol::from(letter).for_side(side)),
            );
        }
        if rules.drops.captures_to_hand {
            pending.push(Symbol::from(symbol.letter()).for_side(!side));
        }
    }
    variant.pieces().iter().filter(|piece| found.contains(&piece.symbol())).collect()
}

/// One type of piece, as a page presents it.
pub(super) struct Role<'a> {
    /// White's piece and Black's, or the only one that takes part.
    pub(super) pieces: Vec<&'a ArmyPiece>,
    pub(super) is_in_play: bool,
    /// Whether it has the name, the glyph and the moves of a chessman.
    pub(super) is_familiar: bool,
}

/// Each type once: what both sides have, then what only White and only Black have, and last what
/// only promotion makes. An author's piece that nothing brings into play is kept, as work in progress.
pub(super) fn roles(variant: &Variant) -> Vec<Role<'_>> {
    let in_play = in_play(variant);
    let is_spare = |piece: &&ArmyPiece| {
        !variant.is_builtin()
            && !is_familiar(piece, variant)
            && in_play.iter().all(|other| other.kind() != piece.kind())
    };
    let all = in_play.iter().copied().sorted_by_key(|piece| piece.symbol().is_promoted());
    let all = all
        .chain(variant.pieces().iter().filter(is_spare))
        .unique_by(|piece| (piece.kind(), piece.side()))
        .collect_vec();
    let role = |kind| {
        let pieces = all
            .iter()
            .copied()
            .filter(|piece| piece.kind() == kind)
            .sorted_by_key(|piece| piece.side())
            .collect_vec();
        Role {
            is_in_play: !is_spare(&pieces[0]),
            is_familiar: pieces.iter().all(|piece| is_familiar(piece, variant)),
            pieces,
        }
    };
    let roles = all.iter().map(|piece| piece.kind()).unique().map(role);
    roles
        .sorted_by_key(|role| {
            (!role.is_in_play, role.first().symbol().is_promoted(), role.only_side())
        })
        .collect()
}

fn is_familiar(piece: &ArmyPiece, variant: &Variant) -> bool {
    let Glyph::Single(man, Turn::Up) = piece.glyph() else { return false };
    variant.style() == Style::Chess
        && !variant.shape().lattice().is_hexagonal()
        && piece.title() == man.to_string()
        && piece.zone().is_none()
        && Glyph::fitting(&piece.usual_moves().for_side(piece.side())) == Some(piece.glyph())
}

impl<'a> Role<'a> {
    pub(super) fn first(&self) -> &'a ArmyPiece {
        self.pieces[0]
    }

    pub(super) fn only_side(&self) -> Option<Side> {
        (self.pieces.len() == 1).then(|| self.first().side())
    }

    /// How it moves: in one text if its sides differ only by their squares, and else in one for each.
    pub(super) fn moves(&self) -> Vec<String> {
        let own = |piece: &&ArmyPiece| {
            format!("{:?}: {}", piece.side(), piece.describe_with(piece).unwrap_or_default())
        };
        match self.first().describe_with(self.pieces[self.pieces.len() - 1]) {
            Some(shared) => vec![shared],
            None => self.pieces.iter().map(own).collect(),
        }
    }
}
