//! What a variant paints on its board: its ground, and the edges of its zones.

use geometry::{Bitboard, Lattice, Side};
use itertools::Itertools;
use rules::{ArmyPiece, Style, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Region {
    /// The only squares where some piece may go.
    Zone,
    Palace,
    /// One bank of it.
    River,
    Promotion,
    Goal,
}

impl Region {
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::Zone => "edge of a piece's zone",
            Self::Palace => "palace",
            Self::River => "river",
            Self::Promotion => "promotion zone",
            Self::Goal => "goal",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Markings {
    pub(crate) style: Style,
    pub(crate) regions: Vec<(Region, Bitboard)>,
}

impl Markings {
    pub(crate) fn of(variant: &Variant) -> Self {
        let (style, rules, shape) = (variant.style(), variant.known_rules(), variant.shape());
        let zones = variant.pieces().iter().filter_map(ArmyPiece::zone).map(|zone| {
            let ranks = zone.iter().map(geometry::Square::rank).dedup().count();
            let kind = match zone.len() {
                _ if style != Style::Xiangqi => Region::Zone,
                _ if shape.lattice().is_hexagonal()
                    || !zone.is_subset(&variant.empty_board().cells()) =>
                {
                    Region::Zone
                }
                9 if ranks == 3 => Region::Palace,
                count if count == ranks * shape.width() as usize => Region::River,
                _ => Region::Zone,
            };
            (kind, zone.clone())
        });
        let promotes = |side: Side| {
            let is_pawn = |piece: &ArmyPiece| {
                rules.promotion.pawn_types[side as usize].contains(piece.kind())
            };
            variant.pieces().iter().any(|piece| piece.symbol().is_promoted() || is_pawn(piece))
        };
        let promoting = Side::BOTH.into_iter().filter(|&side| promotes(side));
        let promotion =
            promoting.map(|side| (side, rules.promotion.zones[side as usize].on(shape)));
        // Everyone expects the last rank, so it needs no line.
        let promotion = promotion.filter(|(side, zone)| {
            let last = if *side == Side::White { shape.height() - 1 } else { 0 };
            zone.iter().any(|square| square.rank() != last)
                && !is_ends_of_files(variant, *side, zone)
        });
        let goals = rules.flag.regions.iter().map(|goal| (Region::Goal, goal.on(shape)));
        let all = zones.chain(promotion.map(|(_, zone)| (Region::Promotion, zone))).chain(goals);
        let cells = variant.empty_board().cells();
        let has_edge = |(_, squares): &(Region, Bitboard)| !squares.is_empty() && *squares != cells;
        let all = all.map(|(region, squares)| (region, squares & &cells));
        Self { style, regions: all.filter(has_edge).unique().collect() }
    }
}

/// Whether a region is what flat hexagons have for a last rank: a side's last cell of each file.
pub(crate) fn is_ends_of_files(variant: &Variant, side: Side, region: &Bitboard) -> bool {
    let (cells, forward) =
        (variant.empty_board().cells(), (0, if side == Side::White { 1 } else { -1 }));
    let ends = cells.iter().filter(|&cell| !cells.contains(crate::svg::beside(cell, forward)));
    cells.shape().lattice() == Lattice::HexFlat && ends.eq(region & &cells)
}
