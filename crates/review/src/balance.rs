//! Which army is ahead, as far as the estimated values can tell.

use geometry::Side;
use rules::{Departure, Pawns, PieceReview, Review, ValueModel, Variant};

/// Of errors with a normal distribution, 95% are within so many times their mean size.
const MEAN_ERRORS_IN_MARGIN: f64 = 2.46;

/// How the armies of a start position compare.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Balance {
    /// They have the same pieces.
    Level,
    /// One has all that the other has and more, or its lead is beyond the margin.
    #[non_exhaustive]
    Ahead {
        /// Whose army it is.
        side: Side,
        /// The difference of their values.
        lead: Pawns,
        /// How far off that may be, at 95%; `None` if a value is untested.
        margin: Option<Pawns>,
    },
    /// The difference of their values is within its margin.
    #[non_exhaustive]
    TooClose {
        /// How far off the difference may be, at 95%.
        margin: Pawns,
    },
    /// They differ by a piece whose estimate is [untested](rules::Untested).
    Untested,
    /// A piece has no value.
    Unvalued,
    /// Material does not decide this game, for this reason.
    NotByMaterial(Departure),
}

/// Pieces that move alike, with how many more of them White has than Black.
struct Surplus<'a> {
    row: &'a PieceReview<'a>,
    count: f64,
}

impl Balance {
    /// Compares the armies in a variant's review. The errors of different pieces are taken to be independent.
    #[must_use]
    pub fn of(variant: &Variant, review: &Review<'_>) -> Self {
        let surpluses = surpluses(review);
        let [Some(white), Some(black)] = Side::BOTH.map(|side| review.army_value(side)) else {
            return Self::Unvalued;
        };
        if surpluses.is_empty() {
            return Self::Level;
        }
        if let Some(departure) =
            variant.departures().into_iter().find(|one| one.outweighs_material())
        {
            return Self::NotByMaterial(departure);
        }
        let (side, lead) =
            if white > black { (Side::White, white - black) } else { (Side::Black, black - white) };
        let margin = margin(&surpluses, variant);
        let is_one_sided = surpluses.iter().all(|one| (one.count > 0.0) == (side == Side::White));
        match margin {
            _ if is_one_sided && lead.0 > 0.0 => Self::Ahead { side, lead, margin },
            Some(bound) if lead > bound => Self::Ahead { side, lead, margin },
            Some(margin) => Self::TooClose { margin },
            None => Self::Untested,
        }
    }
}

/// Like pieces cancel, and so do their errors.
fn surpluses<'a>(review: &'a Review<'a>) -> Vec<Surplus<'a>> {
    let moves = |row: &PieceReview<'_>| row.piece.usual_moves().for_side(row.piece.side());
    let worth = |row: &PieceReview<'_>| row.value_in_army().map_or(0.0, |value| value.0);
    let mut surpluses = Vec::<Surplus<'_>>::new();
    for row in &review.pieces {
        #[expect(clippy::cast_precision_loss, reason = "an army has far fewer than 2^53 pieces")]
        let count = (row.count + row.in_hand) as f64;
        let count = if row.piece.side() == Side::White { count } else { -count };
        // A zone may make the same moves worth less to one side.
        let is_alike = |other: &&mut Surplus<'_>| {
            moves(other.row) == moves(row) && (worth(other.row) - worth(row)).abs() < 1e-6
        };
        match surpluses.iter_mut().find(is_alike) {
            Some(other) => other.count += count,
            None => surpluses.push(Surplus { row, count }),
        }
    }
    surpluses.retain(|one| one.count != 0.0);
    surpluses
}

fn margin(surpluses: &[Surplus<'_>], variant: &Variant) -> Option<Pawns> {
    let mut variance = 0.0;
    for Surplus { row, count } in surpluses {
        // The pawn of chess is the unit, and so has no error.
        if variant.known_rules().pawn.is_some_and(|pawn| row.piece.kind() == pawn) {
            continue;
        }
        if !row.untested.is_empty() && !row.is_pawn {
            return None;
        }
        variance += (count * row.value_in_army()?.0 * ValueModel::MEAN_ERROR).powi(2);
    }
    Some(Pawns(MEAN_ERRORS_IN_MARGIN * variance.sqrt()))
}
