//! Each key of a variant's rules, in a position where it decides something.

use itertools::Itertools;
use rstest::rstest;

use crate::game_rules::{game, game_after};

/// Moves are played from a FEN. Then each listed move is legal, unless it follows a `!`.
#[rstest]
#[case("dropChecks = false", "7k/8/8/8/8/8/8/KR6[R] w", "", "R@a7 b1b8 !R@a8")]
#[case("dropRegionWhite = *1 *2", "7k/8/8/8/8/8/8/K7[N] w", "", "N@c2 !N@c3")]
#[case("", "7k/8/8/8/8/8/8/K7[Pp] w", "", "P@c2 P@c7 !P@c1 !P@c8")]
#[case("", "7k/8/8/8/8/8/8/K7[Pp] b", "", "P@c2 P@c7 !P@c1 !P@c8")]
#[case("firstRankPawnDrops = true", "7k/8/8/8/8/8/8/K7[Pp] b", "", "P@c8 !P@c1")]
#[case("promotionZonePawnDrops = true", "7k/8/8/8/8/8/8/K7[Pp] b", "", "P@c1 !P@c8")]
#[case("dropNoDoubled = p", "7k/3p4/8/8/8/8/2P5/K7[PN] w", "", "P@d4 N@c4 !P@c4")]
#[case(
    "dropNoDoubled = p; dropNoDoubledCount = 2",
    "7k/8/8/8/8/3P4/2PP4/K7[P] w",
    "",
    "P@c5 !P@d5"
)]
#[case("mobilityRegionWhiteKnight = a*", "7k/8/8/8/8/8/8/K7[N] w", "", "N@a4 !N@b4")]
#[case("dropLoop = true", "1r5k/P7/8/8/8/8/8/K7 w", "a8=Q Rxa8 Kb1", "Q@e4 !P@e4")]
#[case("", "Q~r5k/8/8/8/8/8/8/K7 b", "Rxa8 Kb1", "P@e4 !Q@e4")]
#[case("dropLoop = true", "Q~r5k/8/8/8/8/8/8/K7 b", "Rxa8 Kb1", "Q@e4 !P@e4")]
#[case(
    "promotedPieceType = n:q",
    "1r5k/8/N~7/8/8/8/8/K7 w",
    "Nc7 Kh7 c7a8+ Rxa8 Kb1",
    "P@e4 !N@e4"
)]
fn drops(#[case] keys: &str, #[case] fen: &str, #[case] played: &str, #[case] listed: &str) {
    check(&format!("crazyhouse; {keys}"), fen, played, listed);
}

#[rstest]
#[case("", "7k/P7/8/8/8/8/8/K7 w", "a7a8q !a7a8")]
#[case("mandatoryPawnPromotion = false", "7k/P7/8/8/8/8/8/K7 w", "a7a8q a7a8")]
#[case("promotionRegionWhite = *6", "7k/8/P7/1P6/8/8/8/K7 w", "a6a7 b5b6q !a6a7q !b5b6")]
#[case("promotionLimit = q:1 r:2", "7k/P7/8/8/8/8/8/KQR5 w", "a7a8r !a7a8q")]
#[case("promotionPawnTypes = pn", "7k/8/1N6/8/8/8/8/K7 w", "b6a8q b6a4 !b6a8")]
#[case("promotedPieceType = n:r", "N6k/8/4N3/8/8/8/8/K7 w", "a8b6 a8b6+ e6d8 e6d8+ !e6d4+")]
#[case(
    "promotedPieceType = n:r; mandatoryPiecePromotion = true",
    "N6k/8/4N3/8/8/8/8/K7 w",
    "a8b6+ e6d8+ e6d4 !a8b6 !e6d8"
)]
#[case("promotedPieceType = n:r; promotionLimit = r:1", "N6k/8/8/8/8/8/8/KR6 w", "a8b6 !a8b6+")]
#[case(
    "promotedPieceType = p:r; promotionRegionWhite = *6; mandatoryPawnPromotion = false; mandatoryPiecePromotion = true",
    "7k/8/P7/1P6/8/8/8/K7 w",
    "b5b6 b5b6+ a6a7 !a6a7+"
)]
fn promotion(#[case] keys: &str, #[case] fen: &str, #[case] listed: &str) {
    check(&format!("chess; {keys}"), fen, "", listed);
}

#[rstest]
#[case("", "7k/8/8/8/1p6/8/P7/K7 w", "a4", "b4a3")]
#[case("", "7k/8/8/8/1p6/P7/8/K7 w", "a4", "!b4a3")]
#[case("enPassantRegion = b3", "7k/8/8/8/1p6/8/P7/K7 w", "a4", "!b4a3")]
#[case("tripleStepRegionWhite = *2", "7k/8/8/1p6/1p6/8/P7/K7 w", "a5", "b4a3 b5a4")]
#[case("tripleStepRegionWhite = *2", "7k/8/8/Pp6/1p6/8/8/K7 b - a3a4", "", "b4a3 b5a4")]
#[case("tripleStepRegionBlack = *7", "7k/8/8/1P6/pP6/8/8/K7 w - a5a6", "", "b4a5 b5a6")]
#[case("", "7k/8/8/Pp6/1p6/8/8/K7 b - a3a4", "", "!b4a3 !b5a4")]
#[case("", "7k/8/8/8/Pp6/8/N7/K7 b - a3", "", "!b4a3")]
#[case("", "7k/8/8/8/pp6/8/8/K7 b - a3", "", "!b4a3")]
#[case("", "7k/8/8/8/1pP5/8/8/7K b - a1c3", "", "b4c3")]
#[case("customPiece1 = a:mWcF; enPassantTypes = a", "7k/8/8/8/8/8/Pa6/7K w", "a4", "b2a3")]
#[case("customPiece1 = a:F; enPassantTypes = a", "7k/8/8/8/8/8/Pa6/7K w", "a4", "b2a3")]
#[case("promotionRegionWhite = *4", "7k/8/8/8/1p6/8/P7/K7 w", "a4=Q", "!b4a3")]
#[case(
    "maxRank = 12; startFen = 8/8/8/8/8/8/8/8/8/8/8/8; doubleStepRegionBlack = *11; promotionRegionWhite = *12",
    "7k/8/8/pP6/8/8/8/8/8/8/8/K7 w - a10",
    "",
    "b9a10"
)]
#[case("customPiece1 = a:mWcF", "7k/8/8/8/8/8/Pa6/7K w", "a4", "!b2a3")]
#[case("customPiece1 = a:WifmnA", "7k/8/8/8/p7/8/A7/7K w", "Ac4", "a4b3")]
#[case("customPiece1 = a:WifmnD", "7k/8/8/8/p7/8/1A6/7K w", "Ab4", "a4b3")]
#[case("customPiece1 = a:WifmnD", "7k/8/8/8/pA6/8/8/7K b - b3b4", "", "a4b3")]
#[case("customPiece1 = a:WDifmnD", "7k/8/8/8/p7/8/1A6/7K w", "Ab4", "!a4b3")]
#[case("customPiece1 = a:WifmN", "7k/8/8/8/p7/8/A7/7K w", "Ab4", "!a4b3")]
#[case("customPiece1 = a:WismnD", "7k/8/8/8/8/p7/A7/7K w", "Ac2", "a3b2")]
#[case("customPiece1 = a:WifmnA", "7k/8/8/8/4p3/8/4A3/7K w", "Ac4", "e4d3")]
#[case("king = k:KifmnD", "7k/8/8/8/8/p7/1K6/8 w", "b2b4", "a3a2 !a3b2")]
fn en_passant(#[case] keys: &str, #[case] fen: &str, #[case] played: &str, #[case] listed: &str) {
    check(&format!("chess; {keys}"), fen, played, listed);
}

#[rstest]
#[case("chess; castling = false", "7k/8/8/8/8/8/8/R3K1R1 w KQ", "!e1c1")]
#[case("chess; castlingRank = 2", "8/r3k3/8/8/8/8/4K2R/8 w Kq", "e2g2")]
#[case("chess; castlingRank = 2", "8/r3k3/8/8/8/8/4K2R/8 b Kq", "e7c7")]
#[case("seirawan; dropNoDoubled = h", "k7/8/8/8/8/8/8/1N2K3[H] w B", "b1c3h")]
#[case("chess; castlingRookPieces = n", "3k4/8/8/8/8/8/8/R3K2N w KQ", "e1g1 !e1c1")]
#[case("chess; castlingKingPiece = q", "3r3k/8/8/8/8/8/K7/R3Q3 w Q", "e1a1")]
#[case("chess; castlingKingPiece = q", "7k/8/8/8/8/8/K7/R3QQ2 w Q", "e1a1")]
#[case("chess; castlingRookKingsideFile = g", "k7/8/8/8/8/8/8/4K1RR w K", "e1g1")]
#[case("chess; castlingRookQueensideFile = b", "7k/8/8/8/8/8/8/RR2K3 w Q", "e1c1")]
#[case("chess; flyingGeneral = true", "5k2/8/8/8/8/8/8/R3K2R w KQ", "e1c1 !e1g1")]
#[case("chess", "4k3/8/8/8/8/8/8/R3K2r w KQ", "!e1c1 !e1g1")]
#[case("chess", "1r2k1r1/8/8/8/8/8/8/R3K2R w KQ", "e1c1 !e1g1")]
#[case("chess", "4k3/8/8/8/8/8/8/R3K3 w K", "e1d1 !e1c1")]
#[case("chess", "4k3/8/8/8/8/8/8/4K2R w Q", "e1f1 !e1g1")]
#[case("fischerandom", "k7/8/8/8/8/8/8/r5KR w H", "!g1h1")]
#[case("atomic", "k4r2/8/8/8/8/8/8/R3K2R w KQ", "e1c1 !e1g1")]
#[case("atomic", "5r2/8/8/8/8/8/6k1/4K2R w K", "e1g1")]
#[case("seirawan", "k7/8/8/8/8/8/8/4K2R[H] w K", "e1g1h h1e1h e1e2h h1h2h")]
#[case("seirawan", "k7/8/8/8/8/8/8/4K2R[H] w EH", "e1g1 e1e2h")]
#[case("seirawan", "k7/8/8/8/8/8/8/4K2R[H] w H", "h1h2h !e1g1 !e1e2h")]
#[case("seirawan", "1k6/8/8/8/8/8/8/R3K2R[H] w KA", "a1a2h e1g1 !e1c1")]
#[case("seirawan; chess960 = true", "k7/8/8/8/8/8/8/4K1R1[H] w EG", "e1g1h !g1e1h")]
fn castling_and_gating(#[case] name: &str, #[case] fen: &str, #[case] listed: &str) {
    check(name, fen, "", listed);
}

#[rstest]
#[case("chess; passWhite = true", "7k/8/8/8/8/8/8/K7 w", "a1a1")]
#[case("chess; passWhite = true", "7k/8/8/8/8/8/8/K7 b", "!h8h8")]
#[case("chess; pass = true", "r6k/8/8/8/8/8/8/K7 w", "!a1a1")]
#[case("chess; flyingGeneral = true", "8/8/8/8/8/8/8/K2N3k w", "a1a2 !d1c3")]
#[case("chess; flyingGeneral = true", "8/8/8/8/8/8/8/k1NN3K w", "d1c3")]
#[case("chess; flyingGeneral = true", "K7/8/8/8/N7/8/8/k7 w", "a8b8 !a4c3")]
#[case("chess; bikjangRule = true", "k7/8/8/8/8/8/8/KN6 w", "b1a3 a1b2 !b1c3 !a1a2")]
#[case("chess; mustCapture = true", "7k/8/8/8/8/p7/8/KN6 w", "b1a3 !b1c3")]
#[case("atomic", "r7/8/8/8/8/8/k7/K6N w", "h1g3")]
#[case("atomic", "r6k/6p1/8/8/8/8/8/K5R1 w", "g1g7 !g1g6")]
#[case("atomic", "7k/8/8/8/8/8/1n6/K6R w", "h1h2")]
#[case("atomic", "7k/8/8/8/8/8/1n4R1/K7 w", "!g2b2")]
#[case(
    "chess; customPiece1 = h:fpR; immobilityIllegal = true",
    "7k/8/P7/8/H7/8/8/7K w",
    "!a4a7 !a4a8"
)]
#[case("chess; customPiece1 = h:fgR; immobilityIllegal = true", "7k/8/8/P7/H7/8/8/7K w", "a4a6")]
#[case("chess; customPiece1 = h:fgR; immobilityIllegal = true", "7k/8/P7/8/H7/8/8/7K w", "!a4a7")]
fn legality(#[case] name: &str, #[case] fen: &str, #[case] listed: &str) {
    check(name, fen, "", listed);
}

fn check(name: &str, fen: &str, played: &str, listed: &str) {
    let game = game_after(name, fen, played);
    let legal = game.legal_moves().iter().map(|one| one.uci()).collect_vec();
    assert!(legal.iter().all_unique(), "{legal:?}");
    for one in listed.split(' ') {
        let is_legal = legal.iter().any(|other| other == one.trim_start_matches('!'));
        assert_eq!(is_legal, !one.starts_with('!'), "{one} among {legal:?}");
    }
}

/// Black's cannon has a screen on the way to White's royal piece, and janggi's may not take a cannon.
#[rstest]
#[case('C', false)]
#[case('N', true)]
fn a_janggi_cannon_gives_no_check_to_a_royal_cannon(#[case] royal: char, #[case] is_check: bool) {
    let keys = format!(
        "chess; janggiCannon = c; extinctionValue = loss; extinctionPieceTypes = {royal}; extinctionPseudoRoyal = true"
    );
    assert_eq!(game(&keys, &format!("c6k/8/p7/8/8/8/8/{royal}6K w")).is_check(), is_check);
}

const BARE_KING: &str =
    "extinctionValue = loss; extinctionPieceTypes = *; extinctionPieceCount = 1";

#[rstest]
#[case("checkmateValue = win", "k7/8/1K6/8/8/8/8/7R w", "Rh8", "0-1 by checkmate")]
#[case("stalemateValue = loss", "k7/8/8/1Q6/8/8/8/K7 w", "Qb6", "1-0 by stalemate")]
#[case(
    "stalemateValue = win; stalematePieceCount = true",
    "k7/P7/K7/8/8/8/8/8 b",
    "",
    "0-1 by stalemate"
)]
#[case(
    "stalemateValue = win; stalematePieceCount = true",
    "8/8/8/8/p7/p7/p1K5/k7 w",
    "Kc1",
    "1-0 by stalemate"
)]
#[case("materialCounting = unweighted", "k7/8/8/1Q6/8/8/8/K7 w", "Qb6", "1-0 by stalemate")]
#[case("pass = true", "7k/8/8/8/8/8/8/K7 w", "-- --", "1/2-1/2 by two passes")]
#[case("pass = true", "7k/8/8/8/8/8/8/K7 w", "-- Kh7 --", "")]
#[case("pass = true", "k7/8/8/8/8/8/8/K7 w", "--", "")]
#[case("pass = true; bikjangRule = true", "k7/8/8/8/8/8/8/K7 w", "--", "1/2-1/2 by bikjang")]
#[case("checkCounting = true", "7k/8/8/8/8/8/8/KR6 w - - 1+1", "Rb2", "")]
#[case("checkCounting = true", "7k/8/8/8/8/8/8/KR6 w", "Rb8", "1-0 by the count of checks")]
#[case(BARE_KING, "7k/8/8/8/8/8/n7/K6N w", "Kxa2", "1-0 by extinction")]
#[case(&format!("{BARE_KING}; pieceDrops = true"), "7k/8/8/8/8/8/n7/K6N[p] w", "Kxa2", "")]
#[case(&format!("{BARE_KING}; extinctionOpponentPieceCount = 3"), "7k/8/8/8/8/8/n7/K6N w", "Kxa2", "")]
#[case(&format!("{BARE_KING}; extinctionOpponentPieceCount = 2; extinctionClaim = true"), "7k/8/8/8/8/8/n7/K6N w", "Kxa2", "")]
#[case(&format!("{BARE_KING}; extinctionOpponentPieceCount = 2; extinctionClaim = true"), "7k/8/8/8/8/8/n7/K6N w", "Kxa2 Kh7", "1-0 by extinction")]
#[case("flagRegionWhite = *8; flagPieceCount = 2", "8/NR6/8/8/7k/8/8/K7 w", "Nc8", "")]
#[case(
    "flagRegionWhite = *8; flagPieceCount = 2",
    "8/NR6/8/8/7k/8/8/K7 w",
    "Nc8 Kh3 Rb8",
    "1-0 by reaching the goal"
)]
fn endings(#[case] keys: &str, #[case] fen: &str, #[case] played: &str, #[case] expected: &str) {
    assert_eq!(ending(&format!("chess; {keys}"), fen, played), expected);
}

/// Black has one reply to White's arrival, and White has none to Black's.
#[rstest]
#[case("racingkings", "8/k5K1/8/8/8/8/8/8 w", "Kg8", "")]
#[case("racingkings", "8/k5K1/8/8/8/8/8/8 w", "Kg8 Ka6", "1-0 by reaching the goal")]
#[case("racingkings", "8/6K1/k7/1r6/8/8/8/8 w", "Kg8", "1-0 by reaching the goal")]
#[case("racingkings", "8/k5K1/8/8/8/8/8/8 b", "Ka8", "0-1 by reaching the goal")]
#[case("racingkings", "k5K1/8/8/8/8/8/8/8 b", "", "0-1 by reaching the goal")]
#[case("racingkings; flagPiece = n", "8/8/n5N1/8/8/8/8/K6k w", "Nh8", "")]
#[case(
    "racingkings; flagPiece = n",
    "8/8/n5N1/8/8/8/8/K6k w",
    "Nh8 Nb8",
    "1-0 by reaching the goal"
)]
fn a_race(#[case] name: &str, #[case] fen: &str, #[case] played: &str, #[case] expected: &str) {
    assert_eq!(ending(name, fen, played), expected);
}

fn ending(name: &str, fen: &str, played: &str) -> String {
    let game = game_after(name, fen, played);
    game.outcome().map_or(String::new(), |end| format!("{end} by {}", end.termination))
}

#[rstest]
#[case("chess", "a3", 0)]
#[case("chess", "Nc3", 8)]
#[case("chess; nMoveRuleTypes = n", "a3", 8)]
#[case("chess; nMoveRuleTypes = n", "Nc3", 8)]
#[case("chess; promotedPieceType = r:q", "h7h8+", 0)]
#[case("crazyhouse", "N@e4", 0)]
fn the_clock(#[case] name: &str, #[case] played: &str, #[case] clock: u32) {
    let mut game = game(name, "8/7R/8/8/7k/8/P7/KN6[N] b - - 6 9");
    game.play_all(["Kg3", played]).unwrap();
    assert_eq!(game.halfmove_clock(), clock);
}

/// A side with no king gains one, which may not stand in check.
#[rstest]
#[case("chess; promotionPieceTypes = qk", "1r5k/P7/8/8/8/8/8/8 w", "a7a8q a7b8k !a7a8k")]
#[case("chess; promotedPieceType = n:k", "1r5k/8/1N6/8/8/8/8/8 w", "b6a8 !b6a8+")]
#[case("crazyhouse", "1r5k/8/8/8/8/8/8/8[K] w", "K@a1 !K@b1")]
fn a_new_king(#[case] name: &str, #[case] fen: &str, #[case] listed: &str) {
    check(name, fen, "", listed);
}
