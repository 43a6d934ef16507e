//! What a game and its moves tell of themselves.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use game::{Game, Move, MoveFault, MoveKind};
use geometry::{Side, Square, Symbol};
use itertools::Itertools;
use rstest::rstest;

use crate::game_rules::game;
use crate::generate::square;

const BUSY: &str = "rn2k3/2P5/8/3pP3/8/8/8/R3K2R[NNp] w Kq d6 0 9";

#[test]
fn a_game_tells_its_position() {
    let busy = game("crazyhouse", BUSY);
    assert_eq!((busy.side_to_move(), busy.fullmove_number()), (Side::White, 9));
    let symbol_at = |square| busy.piece_at(square).map(rules::ArmyPiece::symbol);
    let squares = [square("b8"), square("b7"), Square::new(8, 0)];
    assert_eq!(squares.map(symbol_at), [Some(Symbol::from('n')), None, None]);
    assert_eq!(busy.position().pieces().count(), 9);
    assert_eq!(Side::BOTH.map(|side| busy.pocket(side)), [[('N'.into(), 2)], [('p'.into(), 1)]]);
    let rights = Side::BOTH.map(|side| busy.castling_rights(side).iter().flatten().join(" "));
    assert_eq!(rights, ["e1g1 h1f1", "e8c8 a8d8"]);
    assert_eq!(busy.checks_to_give(Side::White), None);
    assert_eq!(busy.to_string(), BUSY);
    assert_eq!(format!("{busy:?}"), format!("Game(\"crazyhouse\", {BUSY})"));
    assert_eq!(format!("{:?}", busy.rules()), "Rules(\"crazyhouse\")");

    let counted = game("3check", "7k/8/8/8/8/8/8/K7 b - - 2+3 0 1");
    assert_eq!(counted.side_to_move(), Side::Black);
    assert_eq!(Side::BOTH.map(|side| counted.checks_to_give(side)), [Some(2), Some(3)]);
}

#[rstest]
#[case::quiet("k7/8/8/8/8/8/8/K7 b", [false, false, false, false])]
#[case::check("k7/8/8/8/8/8/R7/K7 b", [true, false, false, false])]
#[case::checkmate("k6R/8/1K6/8/8/8/8/8 b", [true, true, true, false])]
#[case::stalemate("k7/8/1Q6/8/8/8/8/K7 b", [false, true, false, true])]
fn a_game_tells_how_it_stands(#[case] fen: &str, #[case] expected: [bool; 4]) {
    let game = game("chess", fen);
    let facts = [Game::is_check, Game::is_game_over, Game::is_checkmate, Game::is_stalemate];
    assert_eq!(facts.map(|fact| fact(&game)), expected);
    assert_eq!(game.checked_royals().contains(square("a8")), expected[0]);
}

#[test]
fn a_move_tells_what_it_does() {
    let busy = game("crazyhouse; pass = true", BUSY);
    let facts = [
        ("capture", Move::is_capture as fn(Move) -> bool),
        ("promotion", Move::is_promotion),
        ("en passant", Move::is_en_passant),
        ("castling", Move::is_castling),
        ("drop", Move::is_drop),
        ("pass", Move::is_pass),
    ];
    for (text, kind, captured, expected) in [
        ("a1a2", MoveKind::Plain, None, ""),
        ("c7b8q", MoveKind::Promotion('Q'.into()), Some('n'), "capture, promotion"),
        ("e5d6", MoveKind::EnPassant, Some('p'), "capture, en passant"),
        ("e1g1", MoveKind::Castling(square("h1")), None, "castling"),
        ("N@c3", MoveKind::Drop, None, "drop"),
        ("e1e1", MoveKind::Pass, None, "pass"),
    ] {
        let one = busy.parse_move(text).unwrap();
        let found = facts.iter().filter(|(_, fact)| fact(one)).map(|(name, _)| name).join(", ");
        assert_eq!(
            (one.kind(), one.captured(), &*found),
            (kind, captured.map(Into::into), expected)
        );
        assert_eq!(format!("{one:?}"), text);
    }
}

#[test]
fn a_move_of_another_position_is_refused() {
    let mut pinned = game("chess", "r6k/8/8/8/8/8/N7/K7 w");
    assert_eq!(pinned.pseudo_legal_moves().iter().join(" "), "a1b1 a1b2 a2c1 a2c3 a2b4");
    let illegal = pinned.pseudo_legal_moves()[2];
    assert!(!pinned.is_legal(illegal) && pinned.is_legal(pinned.legal_moves()[0]));
    assert_eq!(pinned.san(illegal).unwrap_err().fault(), MoveFault::Illegal);
    let capture = game("chess", "7k/8/8/8/8/8/8/Kn6 w").parse_move("Kxb1").unwrap();
    assert_eq!(
        pinned.play(capture).unwrap_err().to_string(),
        "\"a1b1\" is illegal: it is a move of another position"
    );
    assert_eq!(pinned.history().len(), 0);
}

#[rstest]
#[case("7k/8/8/8/8/8/8/1K6[N] w")]
#[case("7k/8/8/8/8/8/8/K7[B] w")]
#[case("7k/8/8/8/8/8/8/K7[N] b")]
fn games_differ_by_their_boards_their_pockets_and_their_turns(#[case] fen: &str) {
    let (one, hasher) = (game("crazyhouse", "7k/8/8/8/8/8/8/K7[N] w"), RandomState::new());
    let other = one.rules().game(fen).unwrap();
    assert_ne!(one, other);
    assert_ne!(hasher.hash_one(&one), hasher.hash_one(&other));
}

#[test]
fn a_count_reports_its_progress_and_can_be_stopped() {
    let (kings, done) = (game("chess", "k7/8/8/8/8/8/8/K7 w"), AtomicUsize::new(0));
    let counts = kings.divide_with(5, || _ = done.fetch_add(1, Ordering::Relaxed));
    assert_eq!(done.into_inner(), 3);
    for &(one, count) in &counts {
        let mut after = kings.clone();
        after.play(one).unwrap();
        assert_eq!(after.perft(4), count);
    }
    assert_eq!(kings.divide_until(5, &AtomicBool::new(false)), Some(counts));
    assert_eq!(kings.divide_until(40, &AtomicBool::new(true)), None);
}

#[test]
fn drops_fill_the_empty_squares_of_a_large_board() {
    let fen = format!("1k12/13P/{}K13[N] w", "14/".repeat(11));
    let large = game(&format!("crazyhouse; maxFile = 14; maxRank = 14; startFen = {fen}"), &fen);
    let drops = large.legal_moves().iter().filter(|one| one.is_drop());
    assert_eq!(drops.filter(|one| large.piece_at(one.to()).is_none()).count(), 14 * 14 - 3);
    assert_eq!(large.legal_moves().len(), 14 * 14 - 3 + 3 + 1);
}
