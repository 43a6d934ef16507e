//! Says why a move cannot be made.

use geometry::{Side, Square, Symbol};
use itertools::{Itertools, iproduct};

use crate::MoveFault;
use crate::compiled::Compiled;
use crate::generate::{self, Selection};
use crate::position::{Action, Gate, Index, PackedMove, PieceId, Position};
use crate::rule::{Fault, Placed, castling, drops, en_passant, passing};

pub(super) fn game_over(rules: &Compiled, position: &Position) -> String {
    let outcome = generate::outcome_without_moves(rules, &mut position.without_past());
    format!("the game is over, {outcome} by {}", outcome.termination)
}

/// For what a record leaves among its moves because it is never closed.
pub(super) fn against_punctuation(text: &str) -> Option<&'static str> {
    match text.as_bytes().first()? {
        b'{' => Some("it begins a comment that is never closed"),
        b'(' => Some("it begins a variation that is never closed"),
        b')' => Some("it closes a variation that was never begun"),
        b'[' => Some("expected a tag such as [Event \"name\"]"),
        _ => None,
    }
}

/// For one of the [`attempts`] that is not legal.
pub(super) fn against_attempt(
    rules: &Compiled,
    position: &Position,
    attempt: PackedMove,
) -> String {
    words_for(rules, first_fault_in(rules, &mut position.without_past(), attempt))
}

/// For text that is not even an attempt. `squares` are its two, if it has the form of UCI.
pub(super) fn against_text(
    rules: &Compiled,
    Position { board, state }: &Position,
    uci: &str,
    squares: Option<(Square, Square)>,
) -> (MoveFault, String) {
    let mover = state.mover;
    let lacks_piece = uci.starts_with(|letter: char| {
        letter.is_ascii_uppercase() && rules.variant.piece(letter).is_none()
    });
    let reason = match squares {
        Some((from, to)) if uci.starts_with(char::is_lowercase) => {
            if !rules.shape.contains(from) || !rules.shape.contains(to) {
                return (MoveFault::Illegal, format!("it leaves the {} board", rules.shape));
            }
            let name = |piece| name_of(rules, (piece, rules.index(from)));
            match board.cell(rules.index(from)).piece() {
                None => format!("no piece stands on {from}"),
                Some(piece) if board.side_of(piece) == mover => {
                    format!("{} cannot move to {to} in that way", name(piece))
                }
                Some(piece) => format!("{} is {}'s, and {mover} is to move", name(piece), !mover),
            }
        }
        _ if lacks_piece && names_a_square(uci) && !uci.starts_with("O-O") => {
            let (name, own) = (rules.variant.name().escape_debug(), &rules.army(Side::White).all);
            let letters = own.iter().map(|&piece| rules.piece(piece).symbol).join(" ");
            let reason =
                format!("{name} has no piece {}, and its letters are {letters}", &uci[..1]);
            return (MoveFault::Unreadable, reason);
        }
        _ if names_a_square(uci) || uci.starts_with("O-O") => {
            format!("no {mover} piece can make it")
        }
        _ => {
            let expected = "expected UCI such as e2e4, SAN such as Nf3, or USI such as 7g7f";
            return (MoveFault::Unreadable, expected.to_owned());
        }
    };
    (MoveFault::Illegal, reason)
}

/// The moves that a player might try: those of the pieces, with no regard to any other rule.
pub(super) fn attempts(rules: &Compiled, position: &Position, uci: &str) -> Vec<PackedMove> {
    let (board, mover, mut attempts) = (&position.board, position.state.mover, Vec::new());
    let (promoted, lettered): (Vec<PieceId>, Vec<PieceId>) =
        rules.army(mover).all.iter().partition(|&&piece| rules.piece(piece).symbol.is_promoted());
    let has_gating = rules.game.drops.has_gating;
    en_passant::add_pseudo_legal(rules, position, &mut attempts);
    for from in board.squares_of(mover) {
        let (piece, mut actions) = (rules.piece(board.piece_on(from)), Vec::new());
        // With gating, a letter after a move is a promotion only for a piece that has one.
        if piece.promotes_as_pawn || !has_gating {
            actions.extend(lettered.iter().copied().map(Action::PawnPromotion));
        }
        actions.extend(piece.promoted.or(promoted.first().copied()).map(Action::PiecePromotion));
        actions.push(Action::Plain);
        rules.source.for_each_target(board, from, &mut |to| {
            attempts.extend(actions.iter().map(|&action| PackedMove::new(from, to, action)));
        });
    }
    let rights = position.state.rights[mover as usize];
    if let Some(king) = rights.king.or_else(|| castling::king(rules, board, mover)) {
        let rank = castling::rank(rules, mover);
        let rooks =
            [rights.rooks[0].or(rank.clone().next_back()), rights.rooks[1].or(rank.clone().next())];
        let rooks = rooks.into_iter().flatten().filter(|&rook| rook != king);
        attempts.extend(rooks.map(|rook| PackedMove::new(king, rook, Action::Castling)));
    }
    if has_gating {
        let gates = lettered.iter().flat_map(|&piece| [Gate::AtStart(piece), Gate::AtRook(piece)]);
        let gatings = iproduct!(gates, &attempts).filter(|(gate, one)| {
            one.action == Action::Castling
                || one.action == Action::Plain && matches!(gate, Gate::AtStart(_))
        });
        attempts.extend(gatings.map(|(gate, &one)| PackedMove { gate, ..one }).collect_vec());
    }
    attempts.extend(passing::as_move(rules, position));
    attempts.extend(
        drop_in(rules, position, uci)
            .map(|(piece, to)| PackedMove::new(to, to, Action::Drop(piece))),
    );
    attempts
}

fn drop_in(rules: &Compiled, position: &Position, uci: &str) -> Option<(PieceId, Index)> {
    let (letter, to) = uci.trim_end_matches(['+', '#', '!', '?']).split_once('@')?;
    let piece = rules
        .piece_with(Symbol::from(letter.parse::<char>().ok()?).for_side(position.state.mover))?;
    Some((piece, rules.index(rules.shape.parse_square(to).ok()?)))
}

/// The first rule that an illegal attempt breaks.
fn first_fault_in(rules: &Compiled, position: &mut Position, attempt: PackedMove) -> Fault {
    let (one, mut pseudo_legal) = (PackedMove { gate: Gate::None, ..attempt }, Vec::new());
    generate::add_pseudo_legal(rules, position, &mut pseudo_legal);
    if pseudo_legal.contains(&one) {
        let mut legal = Vec::new();
        generate::add_legal(rules, position, Selection::All, &mut legal);
        let otherwise = if legal.contains(&one) { Fault::NoGating } else { Fault::MustCapture };
        return generate::fault_in(rules, position, one).unwrap_or(otherwise);
    }
    let Position { board, state } = &*position;
    match one.action {
        Action::Plain => {
            let piece = rules.piece(position.mover_of(one));
            let may_promote =
                pseudo_legal.iter().any(|other| (other.from, other.to) == (one.from, one.to));
            let is_dead_end =
                piece.dead_ends.as_ref().is_some_and(|squares| squares.contains(one.to));
            if is_dead_end && !may_promote { Fault::DeadEnd } else { Fault::MustPromote }
        }
        Action::PawnPromotion(_) | Action::PiecePromotion(_) | Action::EnPassant => {
            Fault::NoSuchPromotion
        }
        Action::Castling if !state.rights[state.mover as usize].rooks.contains(&Some(one.to)) => {
            Fault::NoRight
        }
        Action::Castling => castling::fault_in_room(rules, position, one).unwrap_or(Fault::NoRight),
        Action::Drop(_) if !rules.game.drops.are_allowed => Fault::NoDrops,
        Action::Drop(piece) if board.in_pocket(&[piece]) == 0 => Fault::NotInPocket,
        Action::Drop(_) if !board.is_empty(one.to) => Fault::Occupied,
        Action::Drop(piece) => {
            drops::fault_in_place(rules, board, piece, one.to).unwrap_or(Fault::NoDropThere)
        }
        Action::Pass | Action::Null => Fault::NoPassing,
    }
}

fn names_a_square(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphanumeric() || "+#!?=-:@/.".contains(c))
        && text
            .chars()
            .tuple_windows()
            .any(|(file, rank)| file.is_ascii_lowercase() && rank.is_ascii_digit())
}

/// `the rook on h5`.
pub(super) fn name_of(rules: &Compiled, (piece, index): Placed) -> String {
    format!("the {} on {}", rules.army_piece(piece).name().escape_debug(), rules.square(index))
}

fn words_for(rules: &Compiled, fault: Fault) -> String {
    let words = match fault {
        Fault::LeavesInCheck { royal, attacker } => {
            return format!(
                "it leaves {} attacked by {}",
                name_of(rules, royal),
                name_of(rules, attacker)
            );
        }
        Fault::BlastsOwn(royal) => return format!("it blasts {}", name_of(rules, royal)),
        Fault::CastlingBlocked(index) => {
            return format!("it needs {} to be empty", rules.square(index));
        }
        Fault::CastlesThroughCheck { square, attacker } => {
            return format!(
                "it castles from or through {}, which {} attacks",
                rules.square(square),
                name_of(rules, attacker)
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
