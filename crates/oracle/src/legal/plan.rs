//! How a position is begun, for each situation.

use geometry::{Side, Square};
use rules::WallingRule;

use super::Situation;
use super::setter::Setter;

/// The move that might bring a situation about, as far as that settles it.
pub(super) struct Plan {
    pub(super) from: Option<Square>,
    pub(super) to: Option<Square>,
    /// A square to line a king and an enemy up on.
    pub(super) middle: Option<Square>,
}

impl Setter<'_> {
    /// Puts the pieces that `side` needs for a situation, after one move of its enemy. `toss` is 0, 1 or 2.
    #[expect(clippy::too_many_lines, reason = "it is a table of the situations")]
    pub(super) fn plan(&mut self, side: Side, situation: Situation, toss: usize) -> Option<Plan> {
        use Situation as S;
        let (mut from, mut to) = (None, None);
        let middle = match situation {
            S::EnPassant
            | S::EnPassantPinned
            | S::EnPassantAlongRank
            | S::EnPassantOutOfCheck
            | S::EnPassantAcrossEdge
            | S::EnPassantInCheck
            | S::WallAgainstEnPassant => {
                let squares = self.en_passant(side, situation)?;
                (from, to) = (Some(squares[0]), Some(squares[1]));
                Some(squares[toss])
            }
            S::Castling
            | S::CastlingInCheck
            | S::CastlingThroughCheck
            | S::CastlingIntoCheck
            | S::CastlingPastAttack
            | S::KingMoved
            | S::RookMoved
            | S::RookTaken
            | S::Gating
            | S::OppositeCastling
            | S::SecondCastling
            | S::CastlingThatWins => {
                [side, !side].into_iter().take(1 + toss).for_each(|side| self.castling(side));
                None
            }
            S::Promotion
            | S::PromotionWithCapture
            | S::PromotionForbidden
            | S::PromotionByRegion
            | S::NoPromotionWithinZone
            | S::SittuyinAttack => {
                (0..toss / 2).for_each(|_| self.castling(!side));
                Some(self.promotion(side)?)
            }
            S::DropThatMates => {
                self.pocket(side, self.stock.rules.legality.may_not_mate_by_drop);
                self.cornered_king(!side);
                None
            }
            S::Ending
                if self.stock.rules.walling.rule.is_some_and(|rule| rule != WallingRule::Duck) =>
            {
                self.walled_in(side)?;
                None
            }
            S::Ending | S::MateThatFails => {
                self.cornered_king(side);
                None
            }
            S::DoubleCheck => {
                from = self.any_man(!side);
                from
            }
            S::DupleCheck | S::MutualImmunity | S::BlastImmunity => {
                self.kings_together(if situation == S::DupleCheck { [side; 2] } else { Side::BOTH })
            }
            S::ForcedDrop => {
                self.hold(side, self.stock.rules.drops.forced?)?;
                None
            }
            S::BishopsColour => {
                let bishop = self.stock.rules.drops.on_opposite_colours?;
                self.hold(side, bishop)?;
                self.scatter(|piece| piece.side() == side && piece.kind() == bishop)
            }
            S::RightByDrop => {
                to = Some(self.castling_by_drop(!side)?);
                None
            }
            S::FirstMove | S::LeapInCheck | S::LeapLostToRook => {
                self.unmoved_piece(side)?;
                None
            }
            S::FirstMoveLost => {
                from = Some(self.unmoved_piece(!side)?);
                None
            }
            S::PassInStalemate => {
                self.blocked_piece(side)?;
                None
            }
            S::GoalUnderAttack | S::GoalBlocked => {
                to = Some(self.racer(!side, situation == S::GoalBlocked)?);
                None
            }
            S::CaptureOnTheWay => {
                let piece =
                    self.scatter(|piece| piece.side() == side && piece.has_captures_on_the_way())?;
                (0..=toss).for_each(|_| _ = self.man_near(piece, !side));
                Some(piece)
            }
            S::CheckOnTheWay => {
                from =
                    Some(self.scatter(|piece| {
                        piece.side() != side && piece.has_captures_on_the_way()
                    })?);
                from
            }
            S::ProtectedLion => {
                let own = self.lion(side, None)?;
                let enemy = self.lion(!side, Some(own))?;
                (0..=toss).for_each(|_| _ = self.man_near(enemy, !side));
                None
            }
            S::CounterStrike => {
                let [own, enemy] = [self.lion(side, None)?, self.lion(!side, None)?];
                self.man_near(enemy, side)?;
                (from, to) = (Some(self.man_near(own, !side)?), Some(own));
                None
            }
            S::Wall
            | S::WallThatShields
            | S::Petrifying
            | S::Makpong
            | S::Demotion
            | S::PromotedDrop
            | S::Check
            | S::Pin
            | S::HoppersCheck
            | S::Screen
            | S::Facing
            | S::Drop
            | S::DropThatBlocks
            | S::Pass
            | S::Blast
            | S::BlastForbidden
            | S::ForcedCapture => self.any_man(side),
        };
        Some(Plan { from, to, middle })
    }
}
