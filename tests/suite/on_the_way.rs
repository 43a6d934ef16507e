//! Pieces that capture on the way: their moves, their words, and their games.

use std::cell::Cell;

use game::{Rules, SetupError, Termination};
use geometry::{Board, Error, Fen, Side};
use itertools::Itertools;
use oracle::reference;
use rstest::rstest;

use crate::game_rules::{game, game_after};
use crate::generate::{
    capturing_pieces, case_count, cases_of, empty, for_all, own_variant, piece, shapes, square,
};

pub const FAIRIES: &str = "chess; customPiece1 = l:chu lion; customPiece2 = s:siren; customPiece3 = f:mNcabN; \
    customPiece4 = c:fmFfcafmFfcafmascafmF; pawnTypes = pc; \
    startFen = rfslksfr/pcpppppp/8/8/8/8/PCPPPPPP/RFSLKSFR w KQkq - 0 1";

#[test]
fn two_paths_with_the_same_victims_are_one_move() {
    let game = crate::game_rules::game(
        "chess; customPiece1 = l:cacaK; startFen = 7k/8/8/8/8/8/8/L6K",
        "7k/8/8/8/8/8/pp6/L6K w",
    );
    let ends = game.legal_moves().iter().map(|one| one.uci()).filter(|uci| uci.len() > 4);
    assert_eq!(ends.map(|uci| uci[6..].to_owned()).sorted().join(" "), "a1 a3 b1 b3 c1 c2 c3");
}

#[test]
fn the_engine_agrees_with_the_reference() {
    let found = Cell::new(0);
    for_all(1500, &cases_of(capturing_pieces(), shapes(1..=7_u32, 1..=6_u32)), |case| {
        // Half of the walls become enemies, so that there is much to take.
        let enemies = case.board.walls().iter().step_by(2).collect_vec();
        let (board, start) = (case.board.clone().with_enemies(enemies).unwrap(), case.start());
        let (own, prepared) = (&case.piece, case.piece.prepare(board.shape()));
        let moves = prepared.captures_on_the_way(&board, start).unwrap();
        assert_eq!(
            moves,
            reference::captures_on_the_way(own, &board, start).into_iter().collect_vec()
        );
        assert_eq!(prepared.can_pass(&board, start), Ok(reference::can_pass(own, &board, start)));
        let attacks = prepared.attacks(&board, start).unwrap().iter().collect_vec();
        assert_eq!(attacks, reference::attacks(own, &board, start).into_iter().collect_vec());
        let distances = prepared.distance_map(&board, start).unwrap();
        let expected = reference::distances(own, &board, start);
        assert!(board.shape().squares().all(|to| distances.get(to) == expected.get(&to).copied()));
        found.set(found.get() + u32::from(!moves.is_empty()));
    });
    assert!(found.get() > case_count(1500) / 10, "only {} cases had such a move", found.get());
}

/// The mover is on a1.
#[rstest]
#[case::checker("checker", "3/1p1/M2", "a1b2c3")]
#[case::no_room_beyond("checker", "2P/1p1/M2", "")]
#[case::locust("locust", "M1p2", "a1c1d1")]
#[case::spares_a_friend("locust", "M1P2", "")]
#[case::rifle("mNcabN", "1p/2/M1", "a1b3a1")]
#[case::rifle_rook("mRcaibR", "M2pp", "a1d1a1")]
#[case::lion("chu lion", "Mpp", "a1b1a1 a1b1c1")]
#[case::victim_blocks_nothing("cabyafmW", "Mp", "")]
#[case::two_orders_are_one_move("cacamK", "p1/Mp", "a1b1a2a1 a1b1a2b2")]
#[case::a_plain_capture_is_not_repeated("WcafmabW", "Mp1", "")]
#[case::but_is_listed_if_it_is_the_only_way("cafmabW", "Mp1", "a1b1")]
fn its_moves(#[case] name: &str, #[case] fen: &str, #[case] expected: &str) {
    let board = fen.parse::<Fen>().unwrap().board(Side::White);
    let moves = piece(name).captures_on_the_way(&board, square("a1")).unwrap();
    assert_eq!(moves.iter().join(" "), expected);
}

#[test]
fn a_route_uses_none_of_them() {
    let board = "M1p2".parse::<Fen>().unwrap().board(Side::White);
    assert_eq!(piece("siren").reachable(&board, square("a1")).unwrap().iter().join(" "), "a1 b1");
}

#[test]
fn too_many_paths_are_refused() {
    assert_eq!(piece("mRcaibR").attacks(&empty("1000"), square("a1")), Err(Error::TooManyPaths));
    assert_eq!(piece("locust").attacks(&empty("1000"), square("a1")).unwrap().len(), 3 * 998);
}

#[rstest]
#[case(
    "locust",
    "Moves only to capture: it may go any distance in any direction onto an enemy, which it takes, and then one square in the same direction to an empty square."
)]
#[case(
    "mRcaibR",
    "Moves like a rook. To capture, it must go any distance orthogonally onto an enemy, which it takes, and then back to its own square."
)]
#[case(
    "horned falcon",
    "Moves and captures like a bishop, or any distance backward or sideways, or one square forward, or by a leap of 2 squares forward. \
    It may also go one square forward onto an enemy, which it takes, and then one square in the same direction or back, where it may capture again. \
    It may pass, by going one square forward to an empty square and back."
)]
fn its_sentence(#[case] name: &str, #[case] sentence: &str) {
    assert_eq!(rules::describe(&piece(name)), sentence);
}

#[test]
fn each_is_spelled_and_described() {
    for name in [
        "[cQ-mK]",
        "mQ[cQ-mK]",
        "fmFfcafmF",
        "mNcabN",
        "mRcaibR",
        "KNADcaKmcabK",
        "[cN-B]",
        "[cR2-ibR]",
        "cpafW",
    ] {
        assert_eq!(
            rules::betza::parse(&rules::betza::print(&piece(name)).unwrap()),
            Ok(piece(name))
        );
    }
    assert_eq!(piece("cyafmQ"), piece("locust"));
    for_all(300, &capturing_pieces(), |own| {
        let sentence = rules::describe(&own);
        assert!(
            sentence.contains("which it takes") || sentence.contains("capturing on the way"),
            "{sentence}"
        );
    });
}

#[test]
fn its_value_counts_them() {
    let value = |name| rules::value(&piece(name), &Board::default()).unwrap().0;
    assert!((value("mRcaibR") - value("R")).abs() < 1e-9);
    assert!(value("mQ") < value("siren") && value("siren") < value("Q") && value("locust") > 1.0);
    assert!(value("chu lion") > value("KNAD") + 2.0);
}

/// Each case has the start of some moves' text, and all the legal moves that begin so.
#[rstest]
#[case::no_check_against_the_edge("k7/8/8/8/8/8/P7/K6s w", "a2", "a2a3 a2a4")]
#[case::check("k7/8/8/8/8/8/P7/1K5s w", "a2", "")]
#[case::filling_the_landing_square("7k/8/8/8/8/8/R7/1K5s w", "a2", "a2a1")]
#[case::pinned_behind_the_king("7k/8/8/8/8/8/8/RK5s w", "a1", "")]
#[case::the_attacker_is_shot("k7/8/8/8/8/6F1/8/1K5s w", "g3", "g3f1 g3h1g3")]
#[case::promotes_after_a_jump("8/1p6/C7/8/8/8/8/K6k w", "a6b7c8q", "a6b7c8q")]
#[case::passes("k7/8/8/8/8/8/8/K6L w", "h1h1", "h1h1")]
#[case::but_not_in_check("k7/8/8/8/8/8/r7/K6L w", "h1h1", "")]
fn legal_moves(#[case] fen: &str, #[case] start: &str, #[case] expected: &str) {
    let all = game(FAIRIES, fen).legal_moves().iter().map(|one| one.uci()).collect_vec();
    assert_eq!(all.iter().filter(|uci| uci.starts_with(start)).sorted().join(" "), expected);
}

#[rstest]
#[case("d4e5d4", "Lxe5-d4", "k7/8/5p2/8/3L4/8/8/K7 b - - 0 1")]
#[case("d4e5f6", "Lxe5xf6", "k7/8/5L2/8/8/8/8/K7 b - - 0 1")]
#[case("d4f6", "Lxf6", "k7/8/5L2/4p3/8/8/8/K7 b - - 0 1")]
fn its_text(#[case] uci: &str, #[case] san: &str, #[case] after: &str) {
    let mut played = game(FAIRIES, "k7/8/5p2/4p3/3L4/8/8/K7 w - - 9 1");
    assert_eq!(played.san(played.parse_move(uci).unwrap()).unwrap(), san);
    played.play_text(san).unwrap();
    assert_eq!(played.fen(), after);
}

#[test]
fn a_jump_must_name_its_victim() {
    let error = game(FAIRIES, "k7/8/8/8/8/2p5/1C6/K7 w").parse_move("b2d4").unwrap_err();
    assert_eq!(error.reason(), "it must name its victim, as in b2c3d4");
}

#[test]
fn two_passes_end_the_game_unless_a_key_says_otherwise() {
    let ending = |name: &str| {
        game_after(name, "k6l/8/8/8/8/8/8/K6L w", "-- --")
            .outcome()
            .map(|outcome| outcome.termination)
    };
    assert_eq!(
        [ending(FAIRIES), ending(&format!("{FAIRIES}; playOnAfterPasses = true"))],
        [Some(Termination::Passes), None]
    );
}

#[test]
fn every_victim_goes_to_the_pocket() {
    let played = game_after(
        "crazyhouse; customPiece1 = l:chu lion",
        "k7/8/5n2/4p3/3L4/8/8/K7[] w",
        "d4e5f6",
    );
    assert_eq!(played.pocket(Side::White), [('N'.into(), 1), ('P'.into(), 1)]);
}

#[rstest]
fn they_go_with_neither_gates_nor_walls(#[values("seirawan", "duck")] parent: &str) {
    let variant = own_variant(&format!("[own:{parent}]\ncustomPiece1 = l:locust"));
    assert!(matches!(Rules::new(&variant), Err(SetupError::Clash { .. })));
}

#[test]
fn the_player_takes_both() {
    let start = game(FAIRIES, "k7/8/5q2/4r3/3L4/8/8/K7 w");
    let best = player::Player::new(start.rules()).choose(&start, &player::Limits::nodes(3000));
    assert_eq!(best.best_move().unwrap().uci(), "d4e5f6");
}
