//! How a position is begun, for each situation.

use game::Move;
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
    /// The moves that must follow it.
    pub(super) sequel: Vec<Sequel>,
}

/// What a move of a planned line must do.
#[derive(Clone, Copy)]
pub(super) enum Sequel {
    GoesTo(Square),
    LeavesFile(Square),
    Castles,
    IsQuiet,
}

impl Sequel {
    pub(super) fn fits(self, one: Move) -> bool {
        match self {
            Self::GoesTo(square) => one.to() == square,
            Self::LeavesFile(square) => {
                one.from() == Some(square) && one.to().file() != square.file()
            }
            Self::Castles => one.is_castling(),
            Self::IsQuiet => !one.is_capture(),
        }
    }
}

impl Setter<'_> {
    /// Puts the pieces that `side` needs for a situation, after one move of its enemy. `toss` is 0, 1 or 2.
    #[expect(clippy::too_many_lines, reason = "it is a table of the situations")]
    pub(super) fn plan(&mut self, side: Side, situation: Situation, toss: usize) -> Option<Plan> {
        use Situation as S;
        let (mut from, mut to, mut sequel) = (None, None, Vec::new());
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
                let [start, end, capturer] = squares;
                match situation {
                    S::EnPassantOutOfCheck => self.king_in_reach(side, start, end)?,
                    S::EnPassantInCheck => self.line_up(side, start, situation)?,
                    S::EnPassantPinned | S::EnPassantAlongRank => {
                        self.line_up(side, capturer, situation)?
                    }
                    _ => self.line_up(side, squares[toss], situation).unwrap_or(start),
                };
                None
            }
            S::EnPassantAlongPin => {
                let [start, end, capturer] = self.en_passant(side, situation)?;
                (from, to) = (Some(start), Some(end));
                let passed = Square::new(end.file(), start.rank().midpoint(end.rank()));
                self.pin_along(side, capturer, passed)?;
                None
            }
            S::RookTaken => {
                to = Some(self.rook_under_attack(side)?);
                None
            }
            S::RookReplaced => {
                let (corner, _) = self.rooks_on_one_file(side)?;
                self.attacker_of(corner, !side)?;
                (to, sequel) = (Some(corner), vec![Sequel::GoesTo(corner), Sequel::IsQuiet]);
                None
            }
            S::OtherRookMoved => {
                let (_, other) = self.rooks_on_one_file(side)?;
                sequel = vec![Sequel::LeavesFile(other), Sequel::IsQuiet];
                None
            }
            S::CastlingAfterDoubleStep => {
                for side in Side::BOTH {
                    self.castling(side);
                }
                let [start, end, _] = self.en_passant(side, situation)?;
                self.captors_of_stale_mark(!side, start, end)?;
                (from, to) = (Some(start), Some(end));
                sequel = vec![Sequel::Castles; 1 + toss / 2];
                None
            }
            S::Castling
            | S::CastlingInCheck
            | S::CastlingThroughCheck
            | S::CastlingIntoCheck
            | S::CastlingPastAttack
            | S::KingMoved
            | S::RookMoved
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
                from = Some(self.screen_before_king(side, !side)?);
                None
            }
            S::Pin | S::HoppersCheck | S::Screen if toss > 0 => {
                self.screen_before_king(side, side)?;
                None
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
        Some(Plan { from, to, middle, sequel })
    }
}
