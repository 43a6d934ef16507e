//! Says why a move cannot be made.

use geometry::{Side, Square, Symbol};
use itertools::{Itertools, iproduct};

use crate::MoveFault;
use crate::compiled::Compiled;
use crate::generate::{self, Selection, walled};
use crate::position::{Action, Gate, Index, PackedMove, PieceId, Position, Rights};
use crate::rule::{
    Fault, Placed, castling, drops, en_passant, first_moves, must_drop, on_the_way, passing,
    sittuyin,
};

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

/// For a move that would be legal with another wall.
pub(super) fn against_wall(rules: &Compiled, position: &Position, one: PackedMove) -> String {
    let (mut position, mut forms) = (position.without_past(), Vec::new());
    walled::add_forms(rules, &mut position, one.without_wall(), &mut forms);
    let fault =
        if forms.contains(&one) { generate::fault_in(rules, &mut position, one) } else { None };
    words_for(
        rules,
        fault.or(one.wall_index().map(Fault::NoWallThere)).unwrap_or(Fault::NoRoomForWall),
    )
}

/// For text that is not even an attempt. `squares` are its two, if it has the form of UCI.
pub(super) fn against_text(
    rules: &Compiled,
    Position { board, state }: &Position,
    uci: &str,
    squares: Option<(Square, Square)>,
) -> (MoveFault, String) {
    let mover = state.mover;
    let first = uci.chars().next().unwrap_or_default();
    let lacks_piece = first.is_uppercase() && rules.variant.piece(first).is_none();
    let reason = match squares {
        Some((from, to)) if uci.starts_with(char::is_lowercase) => {
            if !rules.shape.contains(from) || !rules.shape.contains(to) {
                return (MoveFault::Illegal, format!("it leaves the {} board", rules.shape));
            }
            let name = |piece| name_of(rules, (piece, rules.index(from)));
            let to = rules.shape.name(to);
            match board.cell(rules.index(from)).piece() {
                None => format!("no piece stands on {}", rules.shape.name(from)),
                Some(piece) if board.side_of(piece) == mover => {
                    format!("{} cannot move to {to} in that way", name(piece))
                }
                Some(piece) => format!("{} is {}'s, and {mover} is to move", name(piece), !mover),
            }
        }
        _ if lacks_piece && names_a_square(uci) && !uci.starts_with("O-O") => {
            let (name, own) = (rules.variant.name().escape_debug(), &rules.army(Side::White).all);
            let letters = own.iter().map(|&piece| rules.piece(piece).symbol).join(" ");
            let reason = format!("{name} has no piece {first}, and its letters are {letters}");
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
    first_moves::add_pseudo_legal(rules, position, &mut attempts);
    if rules.game.promotion.is_sittuyin {
        sittuyin::add_pseudo_legal(rules, position, &mut attempts);
    }
    for from in board.squares_of(mover) {
        let (piece, mut actions) = (rules.piece(board.piece_on(from)), Vec::new());
        // With gating, a letter after a move is a promotion only for a piece that has one.
        if piece.promotes_as_pawn || !has_gating {
            actions.extend(lettered.iter().copied().map(Action::PawnPromotion));
        }
        actions.extend(piece.promoted.or(promoted.first().copied()).map(Action::PiecePromotion));
        actions.extend(piece.demoted.map(Action::Demotion));
        actions.push(Action::Plain);
        rules.source.for_each_target(board, from, &mut |to| {
            attempts.extend(actions.iter().map(|&action| PackedMove::new(from, to, action)));
        });
        if rules.army(mover).capturing_on_the_way.contains(&board.piece_on(from)) {
            on_the_way::for_each_plain(rules, board, from, |plain| {
                attempts.extend(actions.iter().map(|&action| plain.with_action(action)));
            });
        }
    }
    let rights = position.state.rights[mover as usize];
    if let Some(king) = rights.king.or_else(|| castling::king(rules, board, mover)) {
        let rank = castling::rank(rules, mover);
        let rooks =
            [rights.rooks[0].or(rank.clone().next_back()), rights.rooks[1].or(rank.clone().next())];
        let rooks = rooks.map(|rook| rook.filter(|&rook| rook != king));
        attempts.extend(castling::by_right(rules, mover, Rights { king: Some(king), rooks }));
    }
    if has_gating {
        let gates = lettered.iter().flat_map(|&piece| [Gate::AtStart(piece), Gate::AtRook(piece)]);
        let gatings = iproduct!(gates, &attempts).filter(|(gate, one)| {
            one.is_castling() || one.action == Action::Plain && matches!(gate, Gate::AtStart(_))
        });
        attempts.extend(gatings.map(|(gate, &one)| one.with_gate(gate)).collect_vec());
    }
    attempts.extend(passing::pseudo_legal(rules, position).or(passing::as_move(rules, position)));
    attempts.extend(
        drop_in(rules, position, uci)
            .map(|(piece, to)| PackedMove::new(to, to, Action::Drop(piece))),
    );
    attempts
}

fn drop_in(rules: &Compiled, position: &Position, uci: &str) -> Option<(PieceId, Index)> {
    let (letter, to) = uci.trim_end_matches(['+', '#', '!', '?']).split_once('@')?;
    let symbol = Symbol::from(letter.trim_start_matches('+').parse::<char>().ok()?);
    let symbol = if letter.starts_with('+') { symbol.promoted() } else { symbol };
    let piece = rules.piece_with(symbol.for_side(position.state.mover))?;
    Some((piece, rules.index(rules.shape.parse_square(to).ok()?)))
}

/// The first rule that an illegal attempt breaks.
fn first_fault_in(rules: &Compiled, position: &mut Position, attempt: PackedMove) -> Fault {
    let one = if attempt.gating().is_some() { attempt.with_gate(Gate::None) } else { attempt };
    let mut pseudo_legal = Vec::new();
    generate::add_pseudo_legal(rules, position, &mut pseudo_legal);
    if pseudo_legal.contains(&one) {
        let mut legal = Vec::new();
        generate::add_legal(rules, position, Selection::All, &mut legal);
        let otherwise = if legal.contains(&one) {
            Fault::NoGating
        } else if rules.game.legality.must_capture
            && !position.is_capture(one)
            && legal.iter().any(|&other| position.is_capture(other))
        {
            Fault::MustCapture
        } else if must_drop::applies(rules, position) {
            Fault::MustDrop
        } else {
            Fault::NoRoomForWall
        };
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
            match piece.demoted {
                _ if is_dead_end && !may_promote => Fault::DeadEnd,
                Some(_) => Fault::MustDemote,
                None => Fault::MustPromote,
            }
        }
        Action::PawnPromotion(_)
        | Action::PiecePromotion(_)
        | Action::Demotion(_)
        | Action::SittuyinPromotion(_)
        | Action::EnPassant => Fault::NoSuchPromotion,
        Action::Castling(_)
            if !state.rights[state.mover as usize].rooks.contains(&Some(one.to)) =>
        {
            Fault::NoRight
        }
        Action::Castling(_) => {
            castling::fault_in_room(rules, position, one).unwrap_or(Fault::NoRight)
        }
        Action::Drop(_) if !rules.game.drops.are_allowed => Fault::NoDrops,
        Action::Drop(piece) if !drops::droppable(rules, board, state.mover).contains(&piece) => {
            Fault::NotInPocket
        }
        Action::Drop(_) if !board.is_empty(one.to) => Fault::Occupied,
        Action::Drop(piece) => {
            drops::fault_in_place(rules, board, piece, one.to).unwrap_or(Fault::NoDropThere)
        }
        Action::Pass | Action::Null => Fault::NoPassing,
    }
}

fn names_a_square(text: &str) -> bool {
    text.chars().all(|c| c.is_alphanumeric() || "+#!?=-:@/.".contains(c))
        && text
            .chars()
            .tuple_windows()
            .any(|(file, rank)| file.is_ascii_lowercase() && rank.is_ascii_digit())
}

/// `the rook on h5`.
pub(super) fn name_of(rules: &Compiled, (piece, index): Placed) -> String {
    format!("the {} on {}", rules.army_piece(piece).name().escape_debug(), rules.name(index))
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
        Fault::TakesProtectedLion { lion, protector } => {
            let [lion, protector] = [lion, protector].map(|piece| name_of(rules, piece));
            return format!("it takes {lion} from afar, and {protector} protects that");
        }
        Fault::StrikesBack(lion) => {
            return format!(
                "it takes {} in reply to the capture of a lion elsewhere",
                name_of(rules, lion)
            );
        }
        Fault::BlastsOwn(royal) => return format!("it blasts {}", name_of(rules, royal)),
        Fault::PetrifiesOwn(royal) => {
            return format!("it turns {} into a wall", name_of(rules, royal));
        }
        Fault::PromotionAttacks(enemy) => {
            return format!("it attacks {}, which a promotion may not", name_of(rules, enemy));
        }
        Fault::NoWallThere(index) => {
            return format!("it cannot place a wall on {}", rules.name(index));
        }
        Fault::CastlingBlocked(index) => {
            return format!("it needs {} to be empty", rules.name(index));
        }
        Fault::CastlesThroughCheck { square, attacker } => {
            return format!(
                "it castles from or through {}, which {} attacks",
                rules.name(square),
                name_of(rules, attacker)
            );
        }
        Fault::GivesCheck => "it gives check, which is forbidden",
        Fault::KingsFace => "it leaves the kings facing each other",
        Fault::MustCapture => "it does not capture, and a capture is possible",
        Fault::TakesItsLike => "it captures its like, which that piece may not",
        Fault::FleesCheck => "it flees from check, and a king may only capture its one attacker",
        Fault::LeapsFromCheck => "it leaps out of check",
        Fault::BishopsOnOneColour => "it would leave too many bishops on one colour",
        Fault::MustDrop => "a piece that must be dropped is still in the pocket",
        Fault::MustDemote => "it must demote",
        Fault::NoRoomForWall => "it leaves no square for a wall",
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
