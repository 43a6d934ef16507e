//! The oracle on legal moves: it passes right generators, and catches planted faults.

use std::num::{NonZeroU8, NonZeroU64};

use game::Game;
use itertools::Itertools;
use oracle::{Failure, LegalOracle, LegalPositions, LegalVector, Situation as S};
use rstest::rstest;
use rules::{Variants, variant};

use crate::mailbox::{Fault, Mailbox};

fn oracle(name: &str, positions: u64) -> LegalOracle {
    LegalOracle::new(&variant(name).unwrap()).with_budget(NonZeroU64::new(positions).unwrap())
}

fn failure_with(fault: Fault) -> Failure {
    failure_from(0, fault)
}

fn failure_from(seed: u64, fault: Fault) -> Failure {
    LegalOracle::new(&variant("chess").unwrap())
        .with_seed(seed)
        .check_perft(|fen, moves, depth| Mailbox::new(fen, moves, Some(fault)).divide(depth))
        .unwrap_err()
}

#[test]
fn the_generator_passes_with_no_fault_planted() {
    oracle("chess", 30)
        .check_perft(|fen, moves, depth| Mailbox::new(fen, moves, None).divide(depth))
        .unwrap();
}

#[rstest]
#[case(Fault::EnPassantIgnoresPins)]
#[case(Fault::EnPassantVictimStillBlocks)]
#[case(Fault::EnPassantNeverEndsCheck)]
#[case(Fault::EnPassantWrapsRound)]
#[case(Fault::MarkNeverExpires)]
#[case(Fault::CastlesOutOfCheck)]
#[case(Fault::CastlesThroughCheck)]
#[case(Fault::CastlingNeedsSafeRook)]
#[case(Fault::CastlesOverKnight)]
#[case(Fault::PawnsDoNotStopCastling)]
#[case(Fault::RightSurvivesRookMove)]
#[case(Fault::RightSurvivesRookCapture)]
#[case(Fault::RightSurvivesKingMove)]
#[case(Fault::CapturePromotesOnlyToQueen)]
#[case(Fault::PromotionListedTwice)]
#[case(Fault::KingMoveHasSuffix)]
#[case(Fault::DoubleStepJumps)]
#[case(Fault::DoubleCheckCanBeBlocked)]
#[case(Fault::UnmakeLosesRights)]
#[case(Fault::UnmakeKeepsPromotion)]
#[cfg_attr(debug_assertions, ignore = "slow unless optimised")]
fn the_default_run_catches_and_shrinks(#[case] fault: Fault) {
    let failure = failure_with(fault);
    let mismatch = failure.legal_mismatch().unwrap_or_else(|| panic!("{failure}"));
    assert!(mismatch.game().position().pieces().count() <= 6, "{mismatch}");
    let again = oracle("chess", 1).with_position(&mismatch.setup());
    let again =
        again.check_perft(|fen, moves, depth| Mailbox::new(fen, moves, Some(fault)).divide(depth));
    assert!(again.unwrap_err().legal_mismatch().is_some(), "{mismatch}");
}

#[rstest]
#[case(Fault::EnPassantVictimStillBlocks, "is listed, but leaves the king on ")]
#[case(Fault::PromotionListedTwice, "q is listed more than once")]
#[case(Fault::UnmakeKeepsPromotion, "how moves are made and taken back")]
fn a_mismatch_is_explained(#[case] fault: Fault, #[case] words: &str) {
    let message = failure_with(fault).to_string();
    assert!(message.contains(words), "{message}");
    assert!(message.lines().next_back().unwrap().starts_with("reproduce: rayboard perft "));
}

#[rstest]
#[case(Fault::RightWaitsForAnotherRook, "is at fault: the engine is right when set up after it")]
#[case(
    Fault::AnyRookOfTheFileEndsRight,
    "is not listed, but is a legal castling\nthe earlier move"
)]
#[case(Fault::CastlingKeepsMark, "the earlier move e")]
#[case(Fault::CastlingKeepsFileOfMark, "the earlier move e")]
#[case(Fault::EnPassantNeverAlongPin, "is not listed, but is a legal capture en passant")]
#[case(Fault::ListHolds100, "the engine has 100 of the 10")]
#[case(Fault::HashIgnoresRights, "look at the perft's hash table: ")]
#[case(Fault::HashIgnoresMark, "look at the perft's hash table: ")]
fn a_hard_fault_is_caught_from_any_seed(#[case] fault: Fault, #[case] words: &str) {
    let seeds = if cfg!(debug_assertions) { 1 } else { 30 };
    for seed in 0..seeds {
        let message = failure_from(seed, fault).to_string();
        assert!(message.contains(words), "seed {seed}: {message}");
    }
}

#[test]
fn the_earlier_move_that_is_named_is_the_capture_or_the_castling() {
    for fault in [Fault::RightWaitsForAnotherRook, Fault::CastlingKeepsMark] {
        let failure = failure_with(fault);
        let mut moves = failure.legal_mismatch().unwrap().game().history();
        let culprit = moves.find(|one| one.is_capture() || one.is_castling()).unwrap();
        assert!(failure.to_string().contains(&format!("the earlier move {culprit} ")), "{failure}");
    }
}

#[test]
fn a_panic_is_shrunk() {
    let Failure::Engine { cause, question: Some((fen, 1)), .. } =
        failure_with(Fault::ListOverflows)
    else {
        panic!("expected a crash at depth 1")
    };
    let game = Game::from_fen(&variant("chess").unwrap(), &fen).unwrap();
    assert!(cause.contains("the list is full") && (101..120).contains(&game.legal_moves().len()));
}

#[test]
fn the_published_positions_are_tried_and_a_depth_is_obeyed() {
    let mut totals = Vec::new();
    let report = oracle("chess", 13).with_depth(NonZeroU8::new(2).unwrap()).check_perft(
        |fen, moves, depth| {
            let counts = Mailbox::new(fen, moves, None).divide(depth);
            totals.push(counts.iter().map(|(_, count)| count).sum::<u64>());
            counts
        },
    );
    assert_eq!(
        totals.iter().copied().step_by(2).collect_vec(),
        [400, 2039, 191, 264, 264, 1486, 2079]
    );
    assert_eq!(report.unwrap().nodes(), totals.iter().sum::<u64>());
}

/// Its reader refuses a position with a wrong number of kings, a false right or an impossible check.
#[test]
fn cozy_chess_accepts_every_position_and_passes() {
    let legal_moves = |fen: &str| {
        let (board, mut moves) = (fen.parse::<cozy_chess::Board>().unwrap(), Vec::new());
        board.generate_moves(|some| {
            moves.extend(
                some.into_iter()
                    .map(|one| cozy_chess::util::display_uci_move(&board, one).to_string()),
            );
            false
        });
        moves
    };
    let report = oracle("chess", 300).check_fens(legal_moves).unwrap();
    assert_eq!((report.positions(), report.situations().count()), (300, 25));
    assert!(report.situations().all(|(_, count)| count >= 7), "{report}");
}

#[rstest]
fn every_situation_is_tried(
    #[values("shogi", "xiangqi", "janggi", "atomic", "seirawan", "crazyhouse")] name: &str,
) {
    let report = oracle(name, 100)
        .check_moves(|game| game.legal_moves().iter().map(|one| one.usi()).collect_vec())
        .unwrap();
    assert!(report.situations().all(|(_, count)| count > 0), "{report}");
}

#[rstest]
#[case("duck", &[S::Wall, S::WallAgainstEnPassant])]
#[case("gardner; wallingRule = static", &[S::WallThatShields])]
#[case("spartan", &[S::DupleCheck])]
#[case("petrified", &[S::Petrifying])]
#[case("atomar", &[S::BlastImmunity, S::MutualImmunity])]
#[case("makpong", &[S::Makpong])]
#[case("kyotoshogi", &[S::Demotion, S::PromotedDrop])]
#[case("sittuyin", &[S::SittuyinAttack, S::ForcedDrop])]
#[case("placement", &[S::BishopsColour, S::RightByDrop])]
#[case("cambodian", &[S::FirstMove, S::FirstMoveLost, S::LeapInCheck, S::LeapLostToRook])]
#[case("shatar", &[S::MateThatFails])]
#[case("dobutsu", &[S::GoalUnderAttack])]
#[case("antichess; passOnStalemate = true", &[S::PassInStalemate])]
#[case("chess; oppositeCastling = true; castlingQueensideFile = b c", &[S::OppositeCastling, S::SecondCastling])]
#[case("chess; castlingWins = q; promotionRegionWhiteQueen = d8", &[S::CastlingThatWins, S::PromotionByRegion])]
#[case("chess; flagRegionWhite = a8 b8; flagPieceCount = 2; flagPieceBlockedWin = true", &[S::GoalBlocked])]
fn positions_are_built_for_a_rare_rule(#[case] name: &str, #[case] situations: &[S]) {
    let start = crate::game_rules::game(name, "startpos");
    let oracle = LegalOracle::new(start.variant()).with_budget(NonZeroU64::new(70).unwrap());
    let report =
        oracle.check_fens(|fen| start.rules().game(fen).unwrap().legal_moves().to_vec()).unwrap();
    for wanted in situations {
        assert!(
            report.situations().any(|(other, count)| other == *wanted && count > 0),
            "{wanted}: {report}"
        );
    }
}

#[test]
fn every_variant_has_positions_and_a_seed_repeats_them() {
    for variant in Variants::builtin().names().map(|name| variant(name).unwrap()) {
        let Ok(positions) = LegalPositions::new(&variant, 3) else { continue };
        let fens = positions.take(4).map(|game| game.fen()).collect_vec();
        assert!(
            fens.iter().all(|fen| Game::from_fen(&variant, fen).is_ok())
                && !fens.iter().all_equal()
        );
    }
    let fens =
        |seed| LegalPositions::new(&variant("chess").unwrap(), seed).unwrap().take(9).collect_vec();
    assert!(fens(1) == fens(1) && fens(1) != fens(2));
}

#[test]
fn a_wrapped_board_with_holes_has_positions_too() {
    let holes = [geometry::Square::new(3, 3)];
    let cylinder = variant("chess").unwrap().with_wrap(geometry::Wrap::Files).with_holes(holes);
    let oracle = LegalOracle::new(&cylinder).with_budget(NonZeroU64::new(12).unwrap());
    let tables = game::Rules::new(&cylinder).unwrap();
    oracle.check_fens(|fen| tables.game(fen).unwrap().legal_moves().to_vec()).unwrap();
}

#[test]
fn a_panic_names_its_position() {
    let failure = oracle("gardner", 5)
        .check_fens(|_| -> Vec<String> { panic!("index out of bounds") })
        .unwrap_err();
    assert_eq!(
        failure.to_string(),
        "the function panicked with \"index out of bounds\"\nposition fen rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1\ngo perft 1"
    );
}

#[rstest]
#[case(r#"["a1b1"]"#, "")]
#[case(r#"["a1b1","a1b1"]"#, "a1b1 is listed more than once")]
#[case(
    r#"["a1b1","a1a2"]"#,
    "a1a2 is listed, but leaves the king on a2 attacked by the rook on h2"
)]
#[case(
    r#"["a1b1q"]"#,
    "a1b1q is listed, but cannot make that promotion; a1b1 is not listed, but is a legal move"
)]
#[case(
    r#"["Kb1"]"#,
    "Kb1 is listed, but that move is written a1b1; a1b1 is not listed, but is a legal move"
)]
fn a_vector_is_judged_strictly(#[case] legal: &str, #[case] explanations: &str) {
    let line =
        format!(r#"{{"variant":"chess","fen":"k7/8/8/8/8/8/7r/K7 w - - 0 1","legal":{legal}}}"#);
    let rules = oracle::reference::rules(&variant("chess").unwrap()).unwrap();
    let mismatch = line.parse::<LegalVector>().unwrap().try_judge(&rules).unwrap();
    assert_eq!(
        mismatch.iter().flat_map(|mismatch| mismatch.explanations()).join("; "),
        explanations
    );
}

#[rstest]
#[case("1. e2e4 20", "e2e4", 20)]
#[case("move1=e2e4,nodes=1'200", "e2e4", 1200)]
#[case("e2e4,20", "e2e4", 20)]
#[case("\"e2e4\": 20,", "e2e4", 20)]
#[case("info string Nf3 (g1f3) - 1.200 nodes in 0.5 s", "g1f3", 1200)]
#[case("e7 - e8 q | 3", "e7e8q", 3)]
#[case("exd8=Q+=3", "exd8=Q+", 3)]
#[case("g7g8q,g8a1: 3", "g7g8q,g8a1", 3)]
#[case("d2c2-->3", "d2c2-", 3)]
#[case("P*5e 3", "P*5e", 3)]
#[case("0-0-0 3", "0-0-0", 3)]
fn a_line_of_a_move_and_a_count_is_read(
    #[case] line: &str,
    #[case] text: &str,
    #[case] count: u64,
) {
    let others = ["Fen: k7/8/8/8/4P3/8/8/K7 b - e3 0 1", "D2 400", "perft2 400 12ms 3"];
    let lines = others.into_iter().chain([line]).map(str::to_owned).collect_vec();
    assert_eq!(oracle::UciEngine::counts_in(&lines), Ok(vec![(text.to_owned(), count)]));
}
