//! Says why a move cannot be made.

use geometry::Symbol;
use itertools::{Itertools, iproduct};

use super::spelling::squares_of;
use crate::board::{Index, PieceId};
use crate::compiled::Compiled;
use crate::moves::{Action, Gate, PackedMove};
use crate::node::Node;
use crate::rule::{Fault, Placed};
use crate::{Move, MoveError, MoveFault};

/// In bytes. Reading a move's text takes time that grows faster than its length.
const LONGEST_MOVE: usize = 64;

impl Node<'_> {
    /// The one legal move that some text means.
    pub(crate) fn parse_move(&mut self, text: &str, legal: &[Move]) -> Result<Move, MoveError> {
        let text = text.trim();
        if text.len() > LONGEST_MOVE {
            let (fault, reason) = (MoveFault::Unreadable, "it is too long".to_owned());
            let text = text.chars().take(LONGEST_MOVE).collect();
            return Err(MoveError { text, fault, reason, place: None });
        }
        let (fault, reason) = match self.meant_by(text, legal)[..] {
            [one] => return Ok(one),
            [] if legal.is_empty() => {
                let outcome = self.outcome();
                (
                    MoveFault::Illegal,
                    format!("the game is over, {outcome} by {}", outcome.termination),
                )
            }
            [] => self.reason_against(text),
            ref several => {
                (MoveFault::Ambiguous, format!("it could be {}", several.iter().join(" or ")))
            }
        };
        Err(MoveError { text: text.to_owned(), fault, reason, place: None })
    }

    fn reason_against(&mut self, text: &str) -> (MoveFault, String) {
        let uci = self.as_uci(text);
        let attempts = self.attempts(&uci).into_iter().map(|one| self.unpack(one)).collect_vec();
        if let Some(attempt) = self.meant_by(text, &attempts).first() {
            let fault = self.first_fault_in(attempt.packed);
            return (MoveFault::Illegal, self.rules.words_for(fault));
        }
        let (rules, mover) = (self.rules, self.state.mover);
        let reason = match squares_of(&uci).filter(|_| uci.starts_with(char::is_lowercase)) {
            Some((from, to)) if !rules.shape.contains(from) || !rules.shape.contains(to) => {
                format!("it leaves the {} board", rules.shape)
            }
            Some((from, to)) => match self.board.cell(rules.index(from)).piece() {
                None => format!("no piece stands on {from}"),
                Some(piece) => {
                    let name = rules.name_of((piece, rules.index(from)));
                    if rules.piece(piece).side == mover {
                        format!("{name} cannot move to {to} in that way")
                    } else {
                        format!("{name} is {}'s, and {mover} is to move", !mover)
                    }
                }
            },
            None if names_a_square(&uci) || uci.starts_with("O-O") => {
                format!("no {mover} piece can make it")
            }
            None => {
                return (
                    MoveFault::Unreadable,
                    "expected UCI such as e2e4, SAN such as Nf3, or USI such as 7g7f".to_owned(),
                );
            }
        };
        (MoveFault::Illegal, reason)
    }

    /// The moves that a player might try: those of the pieces, with no regard to any other rule.
    fn attempts(&self, uci: &str) -> Vec<PackedMove> {
        let (rules, mover, mut attempts) = (self.rules, self.state.mover, Vec::new());
        let own = &rules.army(mover).all;
        let lettered =
            || own.iter().copied().filter(|&piece| !rules.piece(piece).symbol.is_promoted());
        self.add_en_passant(&mut attempts);
        for from in self.board.squares_of(mover) {
            let promoted =
                own.iter().copied().find(|&piece| rules.piece(piece).symbol.is_promoted());
            let promoted = self.piece_at(from).and_then(|piece| piece.promoted).or(promoted);
            let actions =
                lettered().map(Action::PawnPromotion).chain(promoted.map(Action::PiecePromotion));
            let actions = actions
                .filter(|action| !rules.game.drops.has_gating || self.could_promote(from, *action))
                .chain([Action::Plain])
                .collect_vec();
            self.for_each_target(from, |to| {
                attempts.extend(actions.iter().map(|&action| PackedMove::new(from, to, action)));
            });
        }
        let rights = self.state.rights[mover as usize];
        if let Some(king) = rights.king.or_else(|| self.castling_king(mover)) {
            let rank = rules.castling_rank(mover);
            let rooks = [
                rights.rooks[0].or(rank.clone().next_back()),
                rights.rooks[1].or(rank.clone().next()),
            ];
            attempts.extend(
                rooks
                    .into_iter()
                    .flatten()
                    .filter(|&rook| rook != king)
                    .map(|rook| PackedMove::new(king, rook, Action::Castling)),
            );
        }
        let gates = lettered()
            .filter(|_| rules.game.drops.has_gating)
            .flat_map(|piece| [Gate::AtStart(piece), Gate::AtRook(piece)]);
        let gatings = iproduct!(gates, &attempts).filter(|(gate, one)| {
            one.action == Action::Castling
                || one.action == Action::Plain && matches!(gate, Gate::AtStart(_))
        });
        attempts.extend(gatings.map(|(gate, &one)| PackedMove { gate, ..one }).collect_vec());
        attempts.extend(
            self.passing_square().map(|square| PackedMove::new(square, square, Action::Pass)),
        );
        attempts.extend(
            self.drop_in(uci).map(|(piece, to)| PackedMove::new(to, to, Action::Drop(piece))),
        );
        attempts
    }

    /// With gating, a letter after a move is a promotion only for a piece that has one.
    fn could_promote(&self, from: Index, action: Action) -> bool {
        !matches!(action, Action::PawnPromotion(_))
            || self.piece_at(from).is_some_and(|piece| piece.promotes_as_pawn)
    }

    fn drop_in(&self, uci: &str) -> Option<(PieceId, Index)> {
        let (letter, to) = uci.trim_end_matches(['+', '#', '!', '?']).split_once('@')?;
        let piece = self
            .rules
            .piece_with(Symbol::from(letter.parse::<char>().ok()?).for_side(self.state.mover))?;
        Some((piece, self.rules.index(self.rules.shape.parse_square(to).ok()?)))
    }

    /// The first rule that an illegal attempt breaks.
    fn first_fault_in(&mut self, attempt: PackedMove) -> Fault {
        let (one, mut pseudo_legal) = (PackedMove { gate: Gate::None, ..attempt }, Vec::new());
        self.add_pseudo_legal_moves(&mut pseudo_legal);
        if pseudo_legal.contains(&one) {
            let mut legal = Vec::new();
            self.add_legal_moves(&mut legal);
            return self.fault_in(one).unwrap_or(if legal.contains(&one) {
                Fault::NoGating
            } else {
                Fault::MustCapture
            });
        }
        match one.action {
            Action::Plain => {
                let piece = self.rules.piece(self.mover_of(one));
                let may_promote =
                    pseudo_legal.iter().any(|other| (other.from, other.to) == (one.from, one.to));
                let is_dead_end =
                    piece.dead_ends.as_ref().is_some_and(|squares| squares.contains(one.to));
                if is_dead_end && !may_promote { Fault::DeadEnd } else { Fault::MustPromote }
            }
            Action::PawnPromotion(_) | Action::PiecePromotion(_) | Action::EnPassant => {
                Fault::NoSuchPromotion
            }
            Action::Castling
                if !self.state.rights[self.state.mover as usize].rooks.contains(&Some(one.to)) =>
            {
                Fault::NoRight
            }
            Action::Castling => self.fault_in_room(one).unwrap_or(Fault::NoRight),
            Action::Drop(_) if !self.rules.game.drops.are_allowed => Fault::NoDrops,
            Action::Drop(piece) if self.board.in_pocket(&[piece]) == 0 => Fault::NotInPocket,
            Action::Drop(_) if !self.board.is_empty(one.to) => Fault::Occupied,
            Action::Drop(piece) => self.fault_in_place(piece, one.to).unwrap_or(Fault::NoDropThere),
            Action::Pass => Fault::NoPassing,
        }
    }
}

fn names_a_square(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphanumeric() || "+#!?=-:@/.".contains(c))
        && text
            .chars()
            .tuple_windows()
            .any(|(file, rank)| file.is_ascii_lowercase() && rank.is_ascii_digit())
}

impl Compiled {
    /// `the rook on h5`.
    pub(crate) fn name_of(&self, (piece, index): Placed) -> String {
        format!("the {} on {}", self.army_piece(piece).name().escape_debug(), self.square(index))
    }

    fn words_for(&self, fault: Fault) -> String {
        let words = match fault {
            Fault::LeavesInCheck { royal, attacker } => {
                return format!(
                    "it leaves {} attacked by {}",
                    self.name_of(royal),
                    self.name_of(attacker)
                );
            }
            Fault::BlastsOwn(royal) => return format!("it blasts {}", self.name_of(royal)),
            Fault::CastlingBlocked(index) => {
                return format!("it needs {} to be empty", self.square(index));
            }
            Fault::CastlesThroughCheck { square, attacker } => {
                return format!(
                    "it castles from or through {}, which {} attacks",
                    self.square(square),
                    self.name_of(attacker)
                );
            }
            Fault::GivesCheck => "it gives check, which is forbidden",
            Fault::KingsFace => "it leaves the kings facing each other",
            Fault::MustCapture => "it does not capture, and a capture is possible",
            Fault::MustPromote => "it must promote",
            Fault::NoSuchPromotion => "it cannot make that promotion",
            Fault::DeadEnd => "it goes where the piece could never move again",
            Fault::NoRight => "it castles without the right to",
            Fault::NoRoomToCastle => "it castles onto a square that the board lacks",
            Fault::NoDrops => "it is a drop, and the variant has none",
            Fault::NotInPocket => "it drops a piece that is not in the pocket",
            Fault::Occupied => "it drops on an occupied square",
            Fault::NoDropThere => "it drops where that piece may not be dropped",
            Fault::Doubled => "it drops on a file that already has such a piece",
            Fault::DropMates => "it mates, which a drop of that piece may not",
            Fault::NoGating => "it cannot bring that piece in there",
            Fault::NoPassing => "it passes, which is not allowed",
        };
        words.to_owned()
    }
}
