//! Tells which situations a position shows.

use std::cell::OnceCell;

use game::{Game, Move, MoveKind, Termination};
use geometry::{Side, Square, Symbol};
use itertools::Itertools;
use rules::{ArmyPiece, GameRules, Letters, Position};

use super::blame::is_double_step;
use super::draft::Draft;
use super::situation::{Situation, rights};
use crate::reference::needs_hurdle;

/// A position with the moves that its rules forbid.
pub(super) struct Facts<'a> {
    game: &'a Game,
    rules: &'a GameRules,
    is_check: bool,
    illegal: OnceCell<Vec<Move>>,
    position: OnceCell<Position>,
}

impl<'a> Facts<'a> {
    pub(super) fn of(game: &'a Game, rules: &'a GameRules) -> Self {
        let (illegal, position) = (OnceCell::new(), OnceCell::new());
        Self { game, rules, is_check: game.is_check(), illegal, position }
    }

    fn illegal(&self) -> &[Move] {
        if self.game.is_game_over() {
            return &[];
        }
        self.illegal.get_or_init(|| self.game.forbidden_moves())
    }

    fn position(&self) -> &Position {
        self.position.get_or_init(|| self.game.position())
    }

    #[expect(clippy::too_many_lines, reason = "it is a table of the situations")]
    pub(super) fn show(&self, situation: Situation) -> bool {
        let Self { game, is_check, .. } = *self;
        let allows =
            |is_it: &dyn Fn(Move) -> bool| game.legal_moves().iter().any(|&one| is_it(one));
        let forbids = |is_it: &dyn Fn(Move) -> bool| self.illegal().iter().any(|&one| is_it(one));
        let is_attacked =
            |square| self.position().attacked_by(!game.side_to_move()).contains(square);
        let is_beside_king = |one: Move| {
            one.from().zip(self.king()).is_some_and(|(from, king)| from.rank() == king.rank())
        };
        let is_of = |one: Move, types: &dyn Fn(&ArmyPiece) -> bool| {
            game.variant().piece(one.piece()).is_some_and(types)
        };
        let has_ended_by = |ways: &[Termination]| {
            game.outcome().is_some_and(|outcome| ways.contains(&outcome.termination))
        };
        let (last, captures) = (game.history().next_back(), &self.rules.captures);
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
            Situation::EnPassantAlongPin => {
                !is_check && allows(&|one| one.is_en_passant() && self.is_pinned(one))
            }
            Situation::RookReplaced => self.has_replaced_rook(),
            Situation::OtherRookMoved => game.history().nth_back(1).is_some_and(|gone| {
                let is_on_its_file = |rook: Square| {
                    gone.from().is_some_and(|from| from.file() == rook.file() && gone.to().file() != rook.file())
                };
                is_of(gone, &|piece| self.is_rook(piece))
                    && allows(&|one| matches!(one.kind(), MoveKind::Castling(rook) if is_on_its_file(rook)))
            }),
            Situation::CastlingAfterDoubleStep => {
                last.is_some_and(Move::is_castling)
                    && game.history().rfind(|one| !one.is_castling()).is_some_and(|one| is_double_step(game, one))
            }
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
            Situation::Wall => allows(&|one| one.wall().is_some()),
            Situation::WallThatShields => is_check && allows(&|one| self.is_left_in_check(one)),
            Situation::WallAgainstEnPassant => last.is_some_and(|one| self.has_walled_its_way(one)),
            Situation::DupleCheck => game.checked_royals().len() > 1,
            Situation::Petrifying => allows(&|one| {
                one.is_capture() && is_of(one, &|piece| captures.petrifying.contains(piece.kind()))
            }),
            Situation::BlastImmunity => {
                allows(&|one| one.is_capture() && self.is_by_immune_piece(one.to()))
            }
            Situation::MutualImmunity => forbids(&|one| {
                one.captured() == Some(one.piece().for_side(!game.side_to_move()))
                    && is_of(one, &|piece| captures.mutually_immune.contains(piece.kind()))
            }),
            Situation::Makpong => {
                is_check && forbids(&|one| one.from() == self.king() && !self.is_left_in_check(one))
            }
            Situation::Demotion => allows(&|one| one.demotion().is_some()),
            Situation::PromotionByRegion => {
                allows(&|one| one.is_promotion() && self.lacks_a_choice(one.to()))
            }
            Situation::SittuyinAttack => {
                allows(&Move::is_promotion) && forbids(&Move::is_promotion)
            }
            Situation::PromotedDrop => allows(&|one| one.is_drop() && one.piece().is_promoted()),
            Situation::ForcedDrop => allows(&Move::is_drop) && !allows(&|one| !one.is_drop()),
            Situation::BishopsColour => {
                let is_bishop = |piece: &ArmyPiece| {
                    self.rules.drops.on_opposite_colours == Some(piece.kind().letter())
                };
                !is_check && forbids(&|one| one.is_drop() && is_of(one, &is_bishop))
            }
            Situation::RightByDrop => last.is_some_and(Move::is_drop) && self.has_changed_rights(),
            Situation::OppositeCastling => {
                last.is_some_and(Move::is_castling) && self.has_lost_castling()
            }
            Situation::SecondCastling => {
                let castlings = game.legal_moves().iter().filter(|one| one.is_castling());
                !castlings
                    .unique_by(|one| (one.kind(), one.to()))
                    .map(|one| one.kind())
                    .all_unique()
            }
            Situation::CastlingThatWins => has_ended_by(&[Termination::Castling]),
            Situation::FirstMove => allows(&|one| self.is_first_move(one)),
            Situation::FirstMoveLost => {
                self.has_lost_right(&|one| is_of(one, &|piece| piece.moves_until_moved().is_some()))
            }
            Situation::LeapInCheck => {
                is_check && forbids(&|one| one.from() == self.king() && self.is_first_move(one))
            }
            Situation::LeapLostToRook => {
                let rook = self.rules.first_moves.cambodian.as_ref().and_then(|moves| moves.rook);
                self.has_lost_right(&|one| {
                    !one.is_capture() && is_of(one, &|piece| Some(piece.kind().letter()) == rook)
                })
            }
            Situation::PassInStalemate => matches!(game.legal_moves(), [only] if only.is_pass()),
            Situation::GoalUnderAttack => !game.is_game_over() && self.racers_at_home() > 0,
            Situation::GoalBlocked => {
                has_ended_by(&[Termination::Flag])
                    && self.racers_at_home() < self.rules.flag.count as usize
            }
            Situation::MateThatFails => {
                has_ended_by(&[Termination::Niol, Termination::ForbiddenMate])
            }
            Situation::CaptureOnTheWay => allows(&|one| one.packed().captures_on_the_way()),
            Situation::CheckOnTheWay => {
                let (position, royals) = (self.position(), game.checked_royals());
                let mut captures =
                    game.checkers().into_iter().flat_map(|from| position.captures_on_the_way(from));
                captures.any(|one| {
                    one.victims.iter().any(|&victim| victim != one.to && royals.contains(victim))
                })
            }
            Situation::ProtectedLion => {
                !is_check && forbids(&|one| self.is_lion(one.piece()) && self.takes_lion(one))
            }
            Situation::CounterStrike => {
                last.is_some_and(|one| self.takes_lion(one))
                    && forbids(&|one| !self.is_lion(one.piece()) && self.takes_lion(one))
            }
            Situation::NoPromotionWithinZone => allows(&|one| {
                let zone = &self.rules.promotion.zones[game.side_to_move() as usize];
                one.from().is_some_and(|from| zone.contains(from))
                    && is_of(one, &|piece| game.variant().promotes(piece))
                    && !allows(&|other| {
                        other.is_promotion() && (other.from(), other.to()) == (one.from(), one.to())
                    })
            }),
        }
    }

    fn is_lion(&self, symbol: Symbol) -> bool {
        self.game
            .variant()
            .piece(symbol)
            .is_some_and(|piece| self.rules.lions.types.contains(piece.kind()))
    }

    fn takes_lion(&self, one: Move) -> bool {
        one.captured().is_some_and(|symbol| self.is_lion(symbol))
    }

    fn is_castling_king(&self, piece: &ArmyPiece) -> bool {
        self.rules.castling.kings[piece.side() as usize].is_some_and(|king| piece.kind() == king)
    }

    fn is_rook(&self, piece: &ArmyPiece) -> bool {
        self.rules.castling.rooks[piece.side() as usize].contains(piece.kind())
    }

    fn king(&self) -> Option<Square> {
        self.king_in(self.position(), self.game.side_to_move())
    }

    fn king_in(&self, position: &Position, side: Side) -> Option<Square> {
        let mut pieces = position.pieces();
        pieces
            .find(|(_, piece)| piece.side() == side && is_vital(piece, self.rules))
            .map(|(square, _)| square)
    }

    /// The board after a plain move or a drop, legal or not.
    fn after(&self, one: Move) -> Option<Position> {
        let mut position = self.position().clone();
        one.from().and_then(|from| position.remove(from));
        position.put(one.to(), one.piece()).ok().map(|()| position)
    }

    /// Whether a plain move or a drop would leave the king attacked, but for any wall that it places.
    fn is_left_in_check(&self, one: Move) -> bool {
        let side = self.game.side_to_move();
        self.after(one).is_some_and(|after| {
            self.king_in(&after, side).is_some_and(|king| after.attacked_by(!side).contains(king))
        })
    }

    /// Whether the king would be attacked, but for the piece that moves.
    fn is_pinned(&self, one: Move) -> bool {
        let mut without = self.position().clone();
        one.from().and_then(|from| without.remove(from));
        self.king()
            .is_some_and(|king| without.attacked_by(!self.game.side_to_move()).contains(king))
    }

    /// Whether a rook has taken its twin's captor, and could castle if that capture had not ended the right.
    fn has_replaced_rook(&self) -> bool {
        let Some((_, recapture, capture)) = self.game.history().rev().next_tuple() else {
            return false;
        };
        let is_rook =
            self.game.variant().piece(recapture.piece()).is_some_and(|piece| self.is_rook(piece));
        if !is_rook || !capture.is_capture() || capture.to() != recapture.to() {
            return false;
        }
        let (mut earlier, mut draft) = (self.game.clone(), Draft::of(self.game));
        earlier.undo_to(self.game.history().len() - 3);
        draft.rights = Draft::of(&earlier).rights;
        draft.game(self.game.rules()).is_some_and(|game| {
            game.legal_moves().iter().any(|one| one.kind() == MoveKind::Castling(capture.to()))
        })
    }

    fn is_first_move(&self, one: Move) -> bool {
        one.kind() == MoveKind::Plain
            && one.from().is_some_and(|from| !self.position().moves_from(from).contains(one.to()))
    }

    fn is_by_immune_piece(&self, square: Square) -> bool {
        self.position().pieces().any(|(other, piece)| {
            other.file().abs_diff(square.file()) <= 1
                && other.rank().abs_diff(square.rank()) <= 1
                && self.rules.captures.blast_immune.contains(piece.kind())
        })
    }

    fn lacks_a_choice(&self, square: Square) -> bool {
        let regions = &self.rules.promotion.regions[self.game.side_to_move() as usize];
        regions.values().any(|region| !region.contains(square))
    }

    /// How many pieces the waiting side has in its goal.
    fn racers_at_home(&self) -> usize {
        let (side, flag) = (!self.game.side_to_move(), &self.rules.flag);
        let racers = Letters::from_iter([flag.pieces[side as usize]]);
        let is_home = |&(square, piece): &(Square, &ArmyPiece)| {
            piece.side() == side
                && racers.contains(piece.kind())
                && flag.regions[side as usize].contains(square)
        };
        self.position().pieces().filter(is_home).count()
    }

    fn has_walled_its_way(&self, one: Move) -> bool {
        let (Some(from), to, Some(wall)) = (one.from(), one.to(), one.wall()) else { return false };
        let types = &self.rules.en_passant.types[!self.game.side_to_move() as usize];
        self.game.piece_at(to).is_some_and(|piece| types.contains(piece.kind()))
            && from.rank().abs_diff(to.rank()) == 2
            && wall == Square::new(to.file(), from.rank().midpoint(to.rank()))
    }

    fn before_last_move(&self) -> Game {
        let mut earlier = self.game.clone();
        earlier.undo();
        earlier
    }

    fn has_changed_rights(&self) -> bool {
        rights(&self.before_last_move()) != rights(self.game)
    }

    /// Whether the last move has cost the side to move a castling.
    fn has_lost_castling(&self) -> bool {
        let side = self.game.side_to_move();
        self.before_last_move().castling_rights(side) != self.game.castling_rights(side)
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
