//! The rules that few games have, each in a position that shows it.

use game::{Game, Record, Rules, SetupError, Termination};
use geometry::Side;
use itertools::Itertools;
use rstest::rstest;

use crate::game_rules::{game, game_after};
use crate::generate::own_variant;

const BY_FILE: &str = "chess; promotionRegionWhiteQueen = d8; promotionRegionWhiteRook = a8 *7";
const FLEXIBLE: &str = "chess; castlingQueensideFile = b c d; castlingKingsideFileWhite = f g h";
pub const LEAPING_KING: &str = "chess; king = k:KiNiD; firstMoveTypes = k";
const UNMOVED_PAWNS: &str = "chess; firstMoveTypes = p";
const CORNERS: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq";

/// Each case has the start of some moves' text, and all the legal moves that begin so.
#[rstest]
#[case::arrow(
    "amazons; maxFile = 3; maxRank = 2; startFen = 1*q/Q2",
    "startpos",
    "a1b1",
    "a1b1,b1a1 a1b1,b1a2 a1b1,b1c1"
)]
#[case::duck_must_move(
    "duck; maxFile = 2; maxRank = 3; startFen = k*/2/K1",
    "startpos",
    "a1b1",
    "a1b1,b1a1 a1b1,b1a2 a1b1,b1b2"
)]
#[case::past("joust", "startpos", "d4b", "d4b3,b3d4 d4b5,b5d4")]
#[case::edge(
    "joust; wallingRule = edge; wallingRegion = *4",
    "n7/8/8/3*4/8/8/8/N7 w",
    "a1b3",
    "a1b3,b3a4 a1b3,b3d4 a1b3,b3h4"
)]
#[case::wall_shields(
    "chess; wallingRule = static",
    "k3r3/8/8/4*3/8/r7/8/K6R w",
    "h1h2",
    "h1h2,h2a2"
)]
#[case::no_room_for_a_wall("joust; wallingRegionWhite = a1", "startpos", "", "")]
#[case::one_of_two_kings_may_hang("spartan", "k6k/8/8/8/8/8/8/R3K3 b", "h8", "h8g7 h8g8 h8h7")]
#[case::duple_check("spartan", "k6k/8/8/8/8/8/8/R3K1R1 b", "h8", "h8h7")]
#[case::king_would_petrify("petrified", "7k/8/8/8/8/8/n7/K7 w", "a1", "a1b1 a1b2")]
#[case::petrifying_kings_touch("petrified", "8/8/8/8/8/k7/8/K7 w", "a1", "a1a2 a1b1 a1b2")]
#[case::a_blast_walls_too_late(
    "atomic; petrifyOnCaptureTypes = n; petrifyBlastPieces = true",
    "k3r3/8/8/8/3nR3/1N6/8/4K3 w",
    "b3",
    "b3a1 b3a5 b3c1 b3c5 b3d2"
)]
#[case::immune_among_walls("duck; mutuallyImmuneTypes = r", "r6k/8/8/8/8/8/8/R6K w", "a1a8", "")]
#[case::a_pass_places_no_wall("duck; pass = true", "7k/8/8/8/8/8/8/K7 w", "a1a1", "a1a1")]
#[case::like_is_immune("atomar", "8/8/8/8/8/8/kn6/K7 w", "a1", "a1b1 a1b2")]
#[case::makpong("makpong", "7k/8/8/8/8/r7/8/K1S5 w", "", "")]
#[case::makpong_takes("makpong", "7k/8/8/8/8/8/r7/K7 w", "", "a1a2")]
#[case::turns_both_ways("kyotoshogi", "startpos", "e1", "e1e2+")]
#[case::demotes("kyotoshogi", "startpos", "a1", "a1a2- a1b2-")]
#[case::only_by_capture("micro", "k3/4/4/p3/R2K[] w", "a1", "a1a2+ a1b1 a1c1")]
#[case::either_form("kyotoshogi", "k4/5/5/5/4K[P] w", "+P@c", "+P@c1 +P@c2 +P@c3 +P@c4 +P@c5")]
#[case::must_drop("placement", "k7/8/8/8/8/8/P7/KRRNNBB1[Q] w", "", "Q@h1")]
#[case::must_drop_king("koedem", "k7/8/8/8/8/8/8/K7[Qk] w", "a1", "a1a2 a1b1 a1b2")]
#[case::no_other_drop(
    "crazyhouse; mustDrop = true; mustDropType = p; dropRegionWhite = *1",
    "k7/8/8/8/8/8/8/K7[PN] w",
    "",
    "a1a2 a1b1 a1b2"
)]
#[case::other_colour("placement", "k7/8/8/8/8/8/8/BKRRN3[BNQ] w", "B", "B@f1 B@h1")]
#[case::room_for_a_bishop("placement", "k7/8/8/8/8/8/8/BKRRNN2[BQ] w", "", "B@h1 Q@g1")]
#[case::rook_on_first_rank("sittuyin", "k7/8/8/8/8/8/8/KSSNNF2[R] w", "", "R@g1 R@h1")]
#[case::promotes_in_place(
    "sittuyin",
    "k7/8/8/3P4/8/8/P7/K7 w",
    "d5",
    "d5c4f d5c6f d5d5f d5d6 d5e4f d5e6f"
)]
#[case::promotes_without_attack(
    "sittuyin",
    "k7/3n4/8/3P4/8/8/P7/K7 w",
    "d5",
    "d5c4f d5d5f d5d6 d5e4f"
)]
#[case::the_last_pawn_promotes_anywhere(
    "sittuyin",
    "k7/8/8/8/8/8/P7/7K w",
    "a2",
    "a2a2f a2a3 a2b1f a2b3f"
)]
#[case::but_not_with_a_fers("sittuyin", "k7/8/8/8/8/8/P7/6FK w", "a2", "a2a3")]
#[case::nor_beside_another("sittuyin", "k7/8/8/8/8/8/P6P/7K w", "a2", "a2a3")]
#[case::king_leaps("cambodian", "startpos", "d1", "d1b2 d1c2 d1d2 d1e2 d1f2")]
#[case::no_leap_in_check("cambodian", "k2r4/8/8/8/8/8/8/3K4 w D", "d1", "d1c1 d1c2 d1e1 d1e2")]
#[case::promoted_met_has_none("cambodian", "k7/8/8/8/8/8/3M4/3K4 w D", "d2", "d2c1 d2c3 d2e1 d2e3")]
#[case::stale_right("cambodian", "k7/8/8/8/8/3M4/8/7K w D", "d3", "d3c2 d3c4 d3e2 d3e4")]
#[case::passes_when_stuck("antichess; passOnStalemate = true", "8/8/8/p7/P7/8/8/8 w", "", "a4a4")]
#[case::passes_only_then("antichess; passOnStalemate = true", "8/8/p7/8/P7/8/8/8 w", "", "a4a5")]
#[case::queen_by_file(BY_FILE, "7k/P2P4/8/8/8/8/8/K7 w", "d7", "d7d8b d7d8n d7d8q")]
#[case::rook_by_file(BY_FILE, "7k/P2P4/8/8/8/8/8/K7 w", "a7", "a7a8b a7a8n a7a8r")]
#[case::before_the_zone(BY_FILE, "7k/8/P7/8/8/8/8/K7 w", "a6", "a6a7 a6a7r")]
#[case::several_files(
    FLEXIBLE,
    "4k3/8/8/8/8/8/8/R3K2R w KQ",
    "e1",
    "e1a1 e1b1 e1c1 e1d1 e1d2 e1e2 e1f1 e1f2 e1g1 e1h1 e1h1f1"
)]
#[case::first_move(
    LEAPING_KING,
    "k7/8/8/8/8/8/8/4K1n1 w E",
    "e1",
    "e1c1 e1c2 e1d1 e1d2 e1d3 e1e3 e1f1 e1f2 e1g2"
)]
#[case::wherever_it_stands(UNMOVED_PAWNS, "k7/8/8/8/7P/8/P7/K7 w H", "h4", "h4h5 h4h6")]
#[case::not_by_its_square(UNMOVED_PAWNS, "k7/8/8/8/7P/8/P7/K7 w H", "a2", "a2a3")]
fn the_legal_moves(
    #[case] name: &str,
    #[case] fen: &str,
    #[case] start: &str,
    #[case] moves: &str,
) {
    let game = game(name, fen);
    let legal = game.legal_moves().iter().map(|one| one.uci()).filter(|uci| uci.starts_with(start));
    assert_eq!(legal.sorted().join(" "), moves);
}

#[rstest]
#[case::duck(
    "duck",
    "startpos",
    "1. e4,d5 e5@d4",
    "rnbqkbnr/pppp1ppp/8/4p3/3*P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
)]
#[case::duck_behind(
    "duck",
    "k7/8/8/8/3p4/8/4P3/K7 w",
    "e4,e2",
    "k7/8/8/8/3pP3/8/4*3/K7 b - e3 0 1"
)]
#[case::duck_on_the_mark(
    "duck",
    "k7/8/8/8/3p4/8/4P3/K7 w",
    "e4,e3",
    "k7/8/8/8/3pP3/4*3/8/K7 b - - 0 1"
)]
#[case::duck_after_castling("duck", CORNERS, "e1g1,g1h1", "r3k2r/8/8/8/8/8/8/R4RK* b kq - 1 1")]
#[case::petrifies("petrified", "n6k/8/8/8/8/8/8/R6K w", "Rxa8", "*6k/8/8/8/8/8/8/7K b - - 0 1")]
#[case::blast_petrifies(
    "atomic; petrifyBlastPieces = true",
    "nn5k/8/8/8/8/8/8/R6K w",
    "Rxa8",
    "1*5k/8/8/8/8/8/8/7K b - - 0 1"
)]
#[case::a_pawn_stays(
    "petrified",
    "7k/8/8/8/8/1n6/P7/7K w",
    "axb3",
    "7k/8/8/8/8/1P6/8/7K b - - 0 1"
)]
#[case::immune_to_its_own_blast(
    "atomic; petrifyOnCaptureTypes = r; blastImmuneTypes = r",
    "n7/7k/8/8/8/8/8/R5K1 w",
    "Rxa8",
    "R7/7k/8/8/8/8/8/6K1 b - - 0 1"
)]
#[case::immune_to_blasts("atomar", "7k/8/8/8/8/8/nn6/K7 w", "Kxa2", "7k/8/8/8/8/8/K7/8 b - - 0 1")]
#[case::turning_is_no_progress(
    "kyotoshogi",
    "1k3/5/5/5/P3K[p] w",
    "Pa2=R +P@c3 +Pa3=P",
    "1k3/5/P1+p2/5/4K[] b - - 1 2"
)]
#[case::dropped_rights(
    "placement",
    "startpos",
    "R@a1 K@e8 K@e1 R@h8",
    "4k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K3[QRBBNNqrbbnn] w Qk - 0 3"
)]
#[case::opposite(
    "chess; oppositeCastling = true",
    CORNERS,
    "O-O",
    "r3k2r/8/8/8/8/8/8/R4RK1 b q - 1 1"
)]
#[case::opposite_ends_the_last_right(
    "chess; oppositeCastling = true",
    "r3k3/8/8/8/8/8/8/R3K2R w KQq",
    "O-O-O",
    "r3k3/8/8/8/8/8/8/2KR3R b - - 1 1"
)]
#[case::another_drop_gives_no_right(
    "placement",
    "4k3/8/8/8/8/8/8/R3K3[Q] w -",
    "Q@b1",
    "4k3/8/8/8/8/8/8/RQ2K3[] b - - 0 1"
)]
#[case::two_boards(
    "bughouse",
    "n6k/1P6/8/8/8/8/8/K7[] w",
    "bxa8=Q",
    "Q~6k/8/8/8/8/8/8/K7[] b - - 0 1"
)]
#[case::rook_aims(
    "cambodian",
    "3mk3/4n3/8/8/8/8/8/K6R w de",
    "Re1",
    "3mk3/4n3/8/8/8/8/8/K3R3 b d - 1 1"
)]
#[case::rook_aims_along_the_rank(
    "cambodian",
    "3mk3/8/8/8/8/8/8/R6K w de",
    "Ra8",
    "R2mk3/8/8/8/8/8/8/7K b d - 1 1"
)]
#[case::rook_aims_elsewhere(
    "cambodian",
    "3mk3/8/8/8/8/8/8/R6K w de",
    "Ra7",
    "3mk3/R7/8/8/8/8/8/7K b de - 1 1"
)]
#[case::only_a_rook_aims(
    "cambodian",
    "3mk3/8/8/8/8/8/8/3K4 w de",
    "Ke1",
    "3mk3/8/8/8/8/8/8/4K3 b de - 1 1"
)]
#[case::named_castling(FLEXIBLE, CORNERS, "O-O-Ob1 O-O", "r4rk1/8/8/8/8/8/8/1KR4R w - - 2 2")]
#[case::first_move_is_lost(
    LEAPING_KING,
    "4k3/8/8/8/8/8/8/4K3 w Ee",
    "Ke3",
    "4k3/8/8/8/8/4K3/8/8 b e - 1 1"
)]
#[case::it_outlives_castling(
    LEAPING_KING,
    "r3k3/8/8/8/8/8/8/4K2R w Kq",
    "Rh2",
    "r3k3/8/8/8/8/8/7R/4K3 b Eq - 1 1"
)]
#[case::one_of_a_file(
    "chess; king = k:KiN; firstMoveTypes = kp",
    "k7/8/8/8/8/8/4P3/4K3 w E2",
    "",
    "k7/8/8/8/8/8/4P3/4K3 w E2 - 0 1"
)]
#[case::its_double_step_is_marked(
    UNMOVED_PAWNS,
    "k7/8/6p1/8/7P/8/8/K7 w H",
    "h6",
    "k7/8/6pP/8/8/8/8/K7 b - h5 0 1"
)]
fn the_position_after(
    #[case] name: &str,
    #[case] fen: &str,
    #[case] moves: &str,
    #[case] after: &str,
) {
    let game = game_after(name, fen, moves);
    assert_eq!(game.fen(), after);
    assert_eq!(game.rules().game(after).unwrap(), game);
}

const WHITE: Option<Side> = Some(Side::White);
const BLACK: Option<Side> = Some(Side::Black);
const SQUATTER: &str = "chess; flagRegionWhite = *8; flagPieceSafe = true";
const WITH_REPLY: &str = "chess; flagRegionWhite = *8; flagPieceSafe = true; flagMove = true";
const TWO_CORNERS: &str = "chess; flagRegionWhite = a8 b8; flagPieceCount = 2";
const BLOCKED: &str =
    "chess; flagRegionWhite = a8 b8; flagPieceCount = 2; flagPieceBlockedWin = true";
const CASTLE: &str = "chess; castlingWins = Qq";

#[rstest]
#[case::safe(SQUATTER, "8/7k/8/8/8/8/8/RK6 w", "Ra8", Some((WHITE, Termination::Flag)))]
#[case::attacked(SQUATTER, "1k6/8/8/8/8/8/8/R6K w", "Ra8+", None)]
#[case::left_alone(SQUATTER, "7r/7k/8/8/8/8/8/RK6 w", "Ra8 Kg6", None)]
#[case::attacker_leaves(SQUATTER, "1k6/8/8/8/8/8/8/R6K w", "Ra8+ Kc7", Some((WHITE, Termination::Flag)))]
#[case::one_to_spare(SQUATTER, "R2r4/7k/8/8/8/8/8/1K4R1 w", "Rg8", Some((WHITE, Termination::Flag)))]
#[case::awaits_the_reply(WITH_REPLY, "1k6/8/8/8/8/8/8/R6K w", "Ra8+", None)]
#[case::survives_the_reply(WITH_REPLY, "1k6/8/8/8/8/8/8/R6K w", "Ra8+ Kb7", Some((WHITE, Termination::Flag)))]
#[case::needs_both(TWO_CORNERS, "1n6/7k/8/8/8/8/8/RK6 w", "Ra8", None)]
#[case::shut_out(BLOCKED, "nn6/7k/8/8/8/8/8/RK6 w", "Ra2", None)]
#[case::blocked(BLOCKED, "1n6/7k/8/8/8/8/8/RK6 w", "Ra8", Some((WHITE, Termination::Flag)))]
#[case::castles(CASTLE, "r3k3/3p4/8/8/8/8/8/R3K2R w KQq", "O-O-O", Some((WHITE, Termination::Castling)))]
#[case::wrong_wing(CASTLE, CORNERS, "O-O", Some((BLACK, Termination::CastlingRights)))]
#[case::both_rights_go(CASTLE, CORNERS, "Rxa8+", Some((BLACK, Termination::CastlingRights)))]
#[case::shak("shatar", "7k/6pp/8/8/8/8/8/RK6 w", "Ra8", Some((WHITE, Termination::Checkmate)))]
#[case::niol("shatar", "6bk/7p/8/8/8/8/8/K1B5 w", "Bb2", Some((None, Termination::Niol)))]
#[case::earlier_shak("shatar", "6b1/6kp/8/8/8/8/8/K1B2R1R w", "Rhg1+ Kh8 Bb2", Some((WHITE, Termination::Checkmate)))]
#[case::a_shak_lapses("shatar", "6b1/p5kp/8/8/8/8/8/K1B2R1R w", "Rhg1+ Kh8 Kb1 a6 Bb2", Some((None, Termination::Niol)))]
#[case::knight("shatar", "6rk/6pp/8/4N3/8/8/8/K7 w", "Nf7", Some((BLACK, Termination::ForbiddenMate)))]
fn the_outcome(
    #[case] name: &str,
    #[case] fen: &str,
    #[case] moves: &str,
    #[case] expected: Option<(Option<Side>, Termination)>,
) {
    let outcome = game_after(name, fen, moves).outcome();
    assert_eq!(outcome.map(|outcome| (outcome.winner, outcome.termination)), expected);
}

#[rstest]
#[case("duck", "startpos", "e2e4", "it must also place a wall, as in e2e4,e4e2")]
#[case("duck", "startpos", "e4,d7", "it cannot place a wall on d7")]
#[case("duck", "startpos", "e4,z9", "expected a square of the board for the wall, as in e2e4,e4e2")]
#[case(
    "chess; wallingRule = static",
    "k7/8/8/8/8/r7/8/K6R w",
    "Rh2,b2",
    "it leaves the king on a1 attacked by the rook on a3"
)]
#[case(
    "joust; wallingRegionWhite = a1",
    "n7/8/8/8/8/8/8/N6N w",
    "h1g3,g3h1",
    "it leaves no square for a wall"
)]
#[case("petrified", "7k/8/8/8/8/8/n7/K7 w", "Kxa2", "it turns the commoner on a1 into a wall")]
#[case(
    "makpong",
    "7k/8/8/8/8/r7/6R1/K7 w",
    "Kb1",
    "it flees from check, and a king may only capture its one attacker"
)]
#[case("kyotoshogi", "startpos", "a1a2", "it must demote")]
#[case("placement", "startpos", "e4", "a piece that must be dropped is still in the pocket")]
#[case(
    "sittuyin",
    "k7/3n4/8/3P4/8/8/P7/K7 w",
    "d5e6f",
    "it attacks the knight on d7, which a promotion may not"
)]
#[case("cambodian", "k2r4/8/8/8/8/8/8/3K4 w D", "Kb2", "it leaps out of check")]
#[case("crazyhouse", "k7/8/8/8/8/8/8/K7[] w", "N@c3", "it drops a piece that is not in the pocket")]
fn the_reason(#[case] name: &str, #[case] fen: &str, #[case] text: &str, #[case] reason: &str) {
    assert_eq!(game(name, fen).parse_move(text).unwrap_err().reason(), reason);
}

#[rstest]
fn every_move_is_read_back_from_each_notation_and_from_pgn(
    #[values(
        "duck",
        "isolation",
        "kyotoshogi",
        "sittuyin",
        "cambodian",
        "placement",
        "chu",
        crate::on_the_way::FAIRIES,
        FLEXIBLE,
        LEAPING_KING
    )]
    name: &str,
) {
    let (variant, random) =
        (game(name, "startpos").variant().clone(), &mut fastrand::Rng::with_seed(1));
    for game in oracle::LegalPositions::new(&variant, 1).unwrap().take(40) {
        let every = game.legal_moves().len() / 60 + 1;
        for &one in game.legal_moves().iter().skip(random.usize(..every)).step_by(every) {
            for text in [one.uci(), one.usi(), game.san(one).unwrap()] {
                assert_eq!(game.parse_move(&text), Ok(one), "{text} in {game}");
            }
        }
        let record = Record::new(&game.pgn());
        let mut read = game.rules().game(record.start.as_deref().unwrap_or("startpos")).unwrap();
        read.play_all(record.moves_in(&variant).iter()).unwrap();
        assert!(read.history().eq(game.history()), "{}", game.pgn());
    }
}

#[test]
fn a_comma_joins_a_wall_only_where_moves_place_walls() {
    let record = Record::new("e4,d5,e5,d4, Nf3,a3");
    assert_eq!(*record.moves_in(game("chess", "startpos").variant()), record.moves);
    assert_eq!(*record.moves_in(game("duck", "startpos").variant()), ["e4,d5", "e5,d4", "Nf3,a3"]);
    assert!(game("duck", "startpos").play_text("e4 d5").is_err());
}

#[test]
fn a_mark_for_en_passant_changes_the_key_among_walls() {
    let key = |mark| game("duck", &format!("k7/8/8/8/3pP3/8/4*3/K7 b - {mark}")).key();
    assert_ne!(key("e3"), key("-"));
}

#[test]
fn a_shak_changes_the_key_but_not_a_repetition() {
    let played = game_after("shatar", "7k/p7/8/8/8/8/8/KR6 w", "Rh1+ Kg8");
    assert_ne!(played.key(), game("shatar", &played.fen()).key());
    let checks = game_after("shatar", &played.fen(), &"Rg1+ Kh8 Rh1+ Kg8 ".repeat(2));
    assert_eq!(checks.claim().map(|claim| claim.termination), Some(Termination::Repetition));
}

#[rstest]
#[case("wallingRule = duck")]
#[case("firstMoveTypes = p")]
fn gating_goes_with_neither_walls_nor_first_moves(#[case] key: &str) {
    let variant = own_variant(&format!("[own:seirawan]\n{key}"));
    assert!(matches!(Rules::new(&variant), Err(SetupError::Clash { .. })));
}

/// These were all passed over, or taken to be off, before the rules were played.
#[test]
fn a_file_whose_rules_are_off_is_played_whatever_else_it_says_of_them() {
    let keys = "dupleCheck = 0\nblastImmuneTypes = none\nwallingRule = false\ncastlingWins = none\n\
        wallingRegionWhite = ?\nmustDropType = z\npetrifyBlastPieces = maybe";
    assert_eq!(Game::new(&own_variant(&format!("[own:chess]\n{keys}"))).unwrap().perft(2), 400);
}
