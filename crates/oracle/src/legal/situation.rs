//! The situations in which move generators go wrong, and how to tell each.

use std::fmt;

use game::{Game, Move, MoveKind};
use geometry::{Side, Square};
use itertools::Itertools;
use rules::{ArmyPiece, Facing, GameRules, Position, Variant};

use crate::reference::needs_hurdle;

macro_rules! situations {
    ($($name:ident $words:literal,)*) => {
        /// A rule, or a pair of rules, that bears on a position. It prints as a few words.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Situation {
            $(#[doc = concat!("A position with ", $words, ".")] $name,)*
        }

        impl Situation {
            const ALL: &[Self] = &[$(Self::$name,)*];
        }

        impl fmt::Display for Situation {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self {
                    $(Self::$name => $words,)*
                })
            }
        }
    };
}

situations! {
    Check "a check",
    DoubleCheck "a double check",
    Pin "a pin",
    HoppersCheck "a check over a screen",
    Screen "a move that would make a screen",
    Facing "a move that would leave the kings facing",
    EnPassant "en passant",
    EnPassantPinned "en passant by a pinned piece",
    EnPassantAlongRank "en passant that would open the king's rank",
    EnPassantOutOfCheck "en passant that ends a check",
    EnPassantInCheck "en passant that would not end a check",
    EnPassantAcrossEdge "a double step on an edge, with an enemy on the other edge",
    Castling "castling",
    CastlingInCheck "castling while in check",
    CastlingThroughCheck "castling through an attacked square",
    CastlingIntoCheck "castling onto an attacked square",
    CastlingPastAttack "castling with only the rook's way attacked",
    KingMoved "a right lost by the king's move",
    RookMoved "a right lost by a rook's move",
    RookTaken "a right lost by a rook's capture",
    Promotion "a promotion",
    PromotionWithCapture "a promotion with capture",
    PromotionForbidden "a promotion that check or a pin forbids",
    Drop "a drop",
    DropThatBlocks "a drop that ends a check",
    DropThatMates "a drop that may not mate",
    Gating "gating",
    Pass "a pass",
    Blast "a blast",
    BlastForbidden "a blast that is forbidden",
    ForcedCapture "a forced capture",
    Ending "a game that has ended",
}

impl Situation {
    /// Those that a variant has the rules for.
    pub(super) fn all_for(variant: &Variant, rules: &GameRules, start: &Game) -> Vec<Self> {
        let has_check =
            (rules.king.is_some() || rules.extinction.is_pseudo_royal) && rules.legality.may_check;
        let has = |is_it: fn(&ArmyPiece) -> bool| {
            start.position().pieces().any(|(_, piece)| is_it(piece))
        };
        let has_en_passant = has(|piece| !piece.first_moves().rays().is_empty())
            && rules.en_passant.types.iter().any(|types| !types.is_empty());
        let has_castling = rules.castling.is_allowed && rights(start) != "-";
        let has_promotion = rules.promotion.choices.iter().any(|choices| !choices.is_empty())
            || variant.pieces().iter().any(|piece| piece.symbol().is_promoted());
        let applies = |situation: &Self| match situation {
            Self::Check | Self::DoubleCheck | Self::Pin => has_check,
            Self::HoppersCheck | Self::Screen => has_check && has(needs_hurdle),
            Self::Facing => rules.legality.facing != Facing::Allowed,
            Self::EnPassant | Self::EnPassantAcrossEdge => has_en_passant,
            Self::EnPassantPinned
            | Self::EnPassantAlongRank
            | Self::EnPassantOutOfCheck
            | Self::EnPassantInCheck => has_en_passant && has_check,
            Self::Castling | Self::KingMoved | Self::RookMoved | Self::RookTaken => has_castling,
            Self::CastlingInCheck
            | Self::CastlingThroughCheck
            | Self::CastlingIntoCheck
            | Self::CastlingPastAttack => has_castling && has_check,
            Self::Promotion | Self::PromotionWithCapture => has_promotion,
            Self::PromotionForbidden => has_promotion && has_check,
            Self::Drop => rules.drops.are_allowed,
            Self::DropThatBlocks => rules.drops.are_allowed && has_check,
            Self::DropThatMates => {
                rules.drops.are_allowed && rules.legality.may_not_mate_by_drop.is_some()
            }
            Self::Gating => rules.drops.has_gating,
            Self::Pass => rules.passing.contains(&true),
            Self::Blast => rules.blast_on_capture,
            Self::BlastForbidden => rules.blast_on_capture && has_check,
            Self::ForcedCapture => rules.legality.must_capture,
            Self::Ending => true,
        };
        Self::ALL.iter().copied().filter(applies).collect()
    }
}

fn rights(game: &Game) -> String {
    game.fen().split(' ').nth(2).unwrap_or_default().to_owned()
}

/// A position with the moves that its rules forbid.
pub(super) struct Facts<'a> {
    game: &'a Game,
    rules: &'a GameRules,
    is_check: bool,
    illegal: Vec<Move>,
}

impl<'a> Facts<'a> {
    pub(super) fn of(game: &'a Game, rules: &'a GameRules) -> Self {
        let mut illegal = game.pseudo_legal_moves();
        illegal.retain(|&one| !game.is_legal(one) && !game.is_game_over());
        Self { game, rules, is_check: game.is_check(), illegal }
    }

    pub(super) fn show(&self, situation: Situation) -> bool {
        let Self { game, is_check, .. } = *self;
        let allows =
            |is_it: &dyn Fn(Move) -> bool| game.legal_moves().iter().any(|&one| is_it(one));
        let forbids = |is_it: &dyn Fn(Move) -> bool| self.illegal.iter().any(|&one| is_it(one));
        let is_attacked =
            |square| game.position().attacked_by(!game.side_to_move()).contains(square);
        let is_beside_king = |one: Move| {
            one.from().zip(self.king()).is_some_and(|(from, king)| from.rank() == king.rank())
        };
        let is_of = |one: Move, types: &dyn Fn(&ArmyPiece) -> bool| {
            game.variant().piece(one.piece()).is_some_and(types)
        };
        match situation {
            Situation::Check => is_check,
            Situation::DoubleCheck => is_check && game.checkers().len() > 1,
            Situation::Pin => {
                !is_check && forbids(&|one| !one.is_drop() && one.from() != self.king())
            }
            Situation::HoppersCheck => {
                is_check
                    && game
                        .checkers()
                        .iter()
                        .filter_map(|square| game.piece_at(square))
                        .any(needs_hurdle)
            }
            Situation::Screen => !is_check && forbids(&|one| self.makes_screen(one)),
            Situation::Facing => {
                forbids(&|one| self.after(one).is_some_and(|after| self.kings_face(&after)))
            }
            Situation::EnPassant => allows(&Move::is_en_passant),
            Situation::EnPassantPinned => {
                !is_check && forbids(&|one| one.is_en_passant() && !is_beside_king(one))
            }
            Situation::EnPassantAlongRank => {
                !is_check && forbids(&|one| one.is_en_passant() && is_beside_king(one))
            }
            Situation::EnPassantOutOfCheck => is_check && allows(&Move::is_en_passant),
            Situation::EnPassantInCheck => is_check && forbids(&Move::is_en_passant),
            Situation::EnPassantAcrossEdge => self.is_double_step_across_edge(),
            Situation::Castling => allows(&Move::is_castling),
            Situation::CastlingInCheck => is_check && forbids(&Move::is_castling),
            Situation::CastlingThroughCheck => {
                !is_check && forbids(&|one| one.is_castling() && !is_attacked(one.to()))
            }
            Situation::CastlingIntoCheck => {
                !is_check && forbids(&|one| one.is_castling() && is_attacked(one.to()))
            }
            Situation::CastlingPastAttack => allows(&|one| rooks_way(one).any(is_attacked)),
            Situation::KingMoved => self.has_lost_right(&|one| {
                !one.is_castling() && is_of(one, &|piece| self.is_castling_king(piece))
            }),
            Situation::RookMoved => self.has_lost_right(&|one| {
                !one.is_capture() && is_of(one, &|piece| self.is_rook(piece))
            }),
            Situation::RookTaken => self.has_lost_right(&|one| {
                one.captured()
                    .and_then(|symbol| game.variant().piece(symbol))
                    .is_some_and(|piece| self.is_rook(piece))
            }),
            Situation::Promotion => allows(&Move::is_promotion),
            Situation::PromotionWithCapture => {
                allows(&|one| one.is_promotion() && one.is_capture())
            }
            Situation::PromotionForbidden => forbids(&Move::is_promotion),
            Situation::Drop => allows(&Move::is_drop),
            Situation::DropThatBlocks => is_check && allows(&Move::is_drop),
            Situation::DropThatMates => {
                !is_check && forbids(&|one| one.is_drop() && !self.makes_screen(one))
            }
            Situation::Gating => allows(&|one| one.gated().is_some()),
            Situation::Pass => allows(&Move::is_pass),
            Situation::Blast => allows(&Move::is_capture),
            Situation::BlastForbidden => !is_check && forbids(&Move::is_capture),
            Situation::ForcedCapture => {
                allows(&Move::is_capture) && forbids(&|one| !one.is_capture())
            }
            Situation::Ending => game.is_game_over(),
        }
    }

    fn is_castling_king(&self, piece: &ArmyPiece) -> bool {
        self.rules.castling.kings[piece.side() as usize].is_some_and(|king| piece.kind() == king)
    }

    fn is_rook(&self, piece: &ArmyPiece) -> bool {
        self.rules.castling.rooks[piece.side() as usize].contains(piece.kind())
    }

    fn king(&self) -> Option<Square> {
        self.king_in(&self.game.position(), self.game.side_to_move())
    }

    fn king_in(&self, position: &Position, side: Side) -> Option<Square> {
        let mut pieces = position.pieces();
        pieces
            .find(|(_, piece)| piece.side() == side && is_vital(piece, self.rules))
            .map(|(square, _)| square)
    }

    /// The board after a plain move or a drop, legal or not.
    fn after(&self, one: Move) -> Option<Position> {
        let mut position = self.game.position();
        one.from().and_then(|from| position.remove(from));
        position.put(one.to(), one.piece()).ok().map(|()| position)
    }

    fn makes_screen(&self, one: Move) -> bool {
        let (Some(mut after), Some(king)) = (self.after(one), self.king()) else { return false };
        let is_attacked =
            |position: &Position| position.attacked_by(!self.game.side_to_move()).contains(king);
        let with_piece = one.from() != Some(king) && is_attacked(&after);
        after.remove(one.to());
        with_piece && !is_attacked(&after)
    }

    fn kings_face(&self, position: &Position) -> bool {
        let [Some(white), Some(black)] = Side::BOTH.map(|side| self.king_in(position, side)) else {
            return false;
        };
        let between = white.rank().min(black.rank()) + 1..white.rank().max(black.rank());
        white.file() == black.file()
            && between
                .into_iter()
                .all(|rank| position.symbol_at(Square::new(white.file(), rank)).is_none())
    }

    /// A careless shift of a bitboard takes the two edges for neighbours.
    fn is_double_step_across_edge(&self) -> bool {
        let (side, last_file) = (self.game.side_to_move(), self.game.variant().shape().width() - 1);
        let types = &self.rules.en_passant.types[side as usize];
        self.game.history().next_back().is_some_and(|one| {
            let (to, is_pawn) = (one.to(), |symbol| {
                self.game.variant().piece(symbol).is_some_and(|piece| types.contains(piece.kind()))
            });
            let mut across = (to.rank().saturating_sub(1)..=to.rank() + 1)
                .filter_map(|rank| self.game.piece_at(Square::new(last_file - to.file(), rank)));
            is_pawn(one.piece())
                && [0, last_file].contains(&to.file())
                && one.from().is_some_and(|from| from.rank().abs_diff(to.rank()) > 1)
                && across.any(|piece| piece.side() == side && is_pawn(piece.symbol()))
        })
    }

    /// Whether such a move, among the last four, has ended a right to castle.
    fn has_lost_right(&self, is_it: &dyn Fn(Move) -> bool) -> bool {
        self.game.history().rev().take(4).enumerate().filter(|&(_, one)| is_it(one)).any(
            |(later, _)| {
                let mut earlier = self.game.clone();
                (0..later).for_each(|_| _ = earlier.undo());
                let after = rights(&earlier);
                earlier.undo();
                rights(&earlier) != after
            },
        )
    }
}

/// Whether a side must keep a piece of this type.
pub(super) fn is_vital(piece: &ArmyPiece, rules: &GameRules) -> bool {
    rules.king.into_iter().chain(rules.extinction.types.iter()).any(|letter| piece.kind() == letter)
}

/// The squares from a castling rook to its king; none for another move.
fn rooks_way(one: Move) -> impl Iterator<Item = Square> {
    let ends = if let MoveKind::Castling(rook) = one.kind() {
        one.from().map(|king| (rook, king))
    } else {
        None
    };
    ends.into_iter().flat_map(|(rook, king)| {
        let files = rook.file().min(king.file())..=rook.file().max(king.file());
        files.map(move |file| Square::new(file, rook.rank())).collect_vec()
    })
}
