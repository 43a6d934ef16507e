//! Published perft counts, and each rule of a game in a position that shows it.

use game::{Game, Rules, SetupError, Termination};
use geometry::Wrap;
use itertools::Itertools;
use rstest::rstest;
use rules::{Variant, variant};

use crate::generate::{own_variant, square};

/// A variant's name may be followed by keys that change it, as in `chess; pass = true`.
pub fn game(name: &str, fen: &str) -> Game {
    let variant = match name.split_once(';') {
        Some((parent, keys)) => child_of(parent, &keys.replace(';', "\n")),
        None => variant(name).unwrap(),
    };
    Game::from_fen(&variant, fen).unwrap()
}

pub fn game_after(name: &str, fen: &str, moves: &str) -> Game {
    let mut game = game(name, fen);
    game.play_text(moves).unwrap();
    game
}

/// The rules of each built-in variant that can be played.
pub fn playable() -> impl Iterator<Item = Rules> {
    rules::Variants::builtin().names().filter_map(|name| Rules::new(&variant(name).unwrap()).ok())
}

fn child_of(parent: &str, ini: &str) -> Variant {
    own_variant(&format!("[own:{parent}]\n{ini}"))
}

fn legal(game: &Game) -> String {
    game.legal_moves().iter().map(|one| one.uci()).sorted().join(" ")
}

/// These are the widely published positions that engines' authors test against, and then
/// start positions from the perft script of Fairy-Stockfish 11.1.
#[rstest]
#[case("chess", "startpos", 5, 4_865_609)]
#[case("chess", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603)]
#[case("chess", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624)]
#[case("chess", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333)]
#[case("chess", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487)]
#[case(
    "fischerandom",
    "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9",
    4,
    326_672
)]
#[case("shogi", "startpos", 4, 719_731)]
#[case("shogi", "R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1", 1, 593)]
#[case("shogi", "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1", 2, 28_684)]
#[case("xiangqi", "startpos", 4, 3_290_240)]
#[case("antichess", "startpos", 5, 2_732_672)]
#[case("capablanca", "startpos", 4, 805_128)]
#[case("courier", "startpos", 4, 500_337)]
#[case("crazyhouse", "startpos", 5, 4_888_832)]
#[case("grand", "startpos", 3, 259_514)]
#[case("horde", "startpos", 6, 5_396_554)]
#[case("janggi", "startpos", 4, 1_065_277)]
#[case("knightmate", "startpos", 5, 3_249_033)]
#[case("losalamos", "startpos", 6, 2_549_164)]
#[case("makruk", "startpos", 5, 6_223_994)]
#[case("minishogi", "startpos", 5, 533_203)]
#[case("shatranj", "startpos", 5, 1_164_248)]
fn published_perft_counts(
    #[case] name: &str,
    #[case] fen: &str,
    #[case] depth: u8,
    #[case] nodes: u64,
) {
    assert_eq!(game(name, fen).perft(depth), nodes);
}

#[rstest]
#[case::en_passant_pinned("chess", "8/8/8/K2pP2r/8/8/8/7k w - d6", "a5a4 a5a6 a5b4 a5b5 a5b6 e5e6")]
#[case::forced_capture("antichess", "8/8/8/3p4/4P3/8/8/K7 w", "e4d5")]
#[case::promotion_to_a_king("antichess", "8/P7/8/8/8/8/8/7k w", "a7a8b a7a8k a7a8n a7a8q a7a8r")]
#[case::no_checks("racingkings", "8/8/8/8/k7/8/8/1N5K w", "b1a3 b1d2 h1g1 h1g2 h1h2")]
#[case::facing("xiangqi", "4k4/9/9/9/9/9/9/9/9/3K5 w", "d1d2")]
#[case::screen_ends_two_checks("xiangqi", "4c4/5k3/9/9/9/9/9/3nR4/9/3AKA3 w", "e3d3")]
#[case::king_may_not_blast("atomic", "7k/8/8/8/8/8/p7/K7 w", "a1b2")]
#[case::drops_that_block("crazyhouse", "7k/8/8/8/8/8/PP6/K2r4[NP] w", "N@b1 N@c1")]
#[case::dead_end("minishogi", "4k/P4/5/3r1/K4 w", "a1b1 a4a5+")]
fn the_legal_moves(#[case] name: &str, #[case] fen: &str, #[case] expected: &str) {
    let found = Game::from_fen(&variant(name).unwrap(), fen).map(|game| legal(&game));
    assert_eq!(found.unwrap(), expected);
}

#[rstest]
#[case(
    "chess",
    "startpos",
    "e4 a6 e5 d5",
    "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3"
)]
#[case(
    "chess",
    "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 4 9",
    "Rxa8+",
    "R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 9"
)]
#[case("fischerandom", "7k/8/8/8/8/8/8/RK4R1 w GA", "b1a1", "7k/8/8/8/8/8/8/2KR2R1 b - - 1 1")]
#[case("crazyhouse", "1r5k/P7/8/8/8/8/8/K7 w", "a8=Q Rxa8", "r6k/8/8/8/8/8/8/K7[p] w - - 0 2")]
#[case("atomic", "7k/8/2pnb3/3r4/8/8/8/K2R4 w", "Rxd5", "7k/8/2p5/8/8/8/8/K7 b - - 0 1")]
#[case(
    "seirawan",
    "4k3/8/8/8/8/8/8/1N2K2R[EH] w KB",
    "O-O/Eh1",
    "4k3/8/8/8/8/8/8/1N3RKE[H] b B - 1 1"
)]
#[case(
    "3check",
    "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +1+0",
    "Ra8+",
    "R3k3/8/8/8/8/8/8/4K3 b - - 1+3 1 1"
)]
fn the_position_after(
    #[case] name: &str,
    #[case] fen: &str,
    #[case] moves: &str,
    #[case] expected: &str,
) {
    let (mut played, before) = (game_after(name, fen, moves), game(name, fen));
    assert_eq!(played.fen(), expected);
    while played.undo().is_some() {}
    assert_eq!((played.legal_moves(), &played), (before.legal_moves(), &before));
}

#[rstest]
#[case("chess", "startpos", "f3 e5 g4 Qh4", "0-1", Termination::Checkmate)]
#[case("chess", "k7/8/8/1Q6/8/8/8/K7 w", "Qb6", "1/2-1/2", Termination::Stalemate)]
#[case("armageddon", "k7/8/8/1Q6/8/8/8/K7 w", "Qb6", "0-1", Termination::Stalemate)]
#[case("atomic", "startpos", "Nf3 a6 Ne5 a5 Nxf7", "1-0", Termination::Extinction)]
#[case("antichess", "8/8/8/3p4/4P3/8/8/8 w", "exd5", "0-1", Termination::Extinction)]
#[case("kingofthehill", "k7/8/8/8/8/4K3/8/8 w", "Ke4", "1-0", Termination::Flag)]
#[case("racingkings", "8/k5K1/8/8/8/8/8/8 w", "Kg8 Ka8", "1/2-1/2", Termination::Flag)]
#[case("3check", "4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1", "Ra8", "1-0", Termination::Checks)]
#[case("janggi", "startpos", "e2e2 e9e9", "0-1", Termination::Passes)]
#[case("janggi", "9/4k4/9/9/9/9/9/9/4K4/R8 w", "e2e2", "1-0", Termination::Bikjang)]
fn the_endings(
    #[case] name: &str,
    #[case] fen: &str,
    #[case] moves: &str,
    #[case] result: &str,
    #[case] termination: Termination,
) {
    let game = game_after(name, fen, moves);
    let outcome = game.outcome().unwrap();
    assert_eq!((&*outcome.to_string(), outcome.termination), (result, termination));
    assert_eq!((game.perft(0), game.perft(1)), (1, 0));
}

#[test]
fn the_rules_hold_on_other_boards() {
    let cylinder = variant("chess").unwrap().with_wrap(Wrap::Files);
    let round_the_back = Game::from_fen(&cylinder, "4k3/8/8/8/8/8/8/KN5r w").unwrap();
    assert_eq!(round_the_back.checkers().iter().collect_vec(), [square("h1")]);
    let en_passant = Game::from_fen(&cylinder, "4k3/8/8/P6p/8/8/8/4K3 w - h6").unwrap();
    assert!(en_passant.parse_move("a5h6").unwrap().is_en_passant());

    let holed = variant("chess").unwrap().with_holes([square("g1"), square("b1")]);
    let castlings = Game::from_fen(&holed, "4k3/8/8/8/8/8/8/R3K2R w KQ").unwrap();
    assert_eq!(castlings.legal_moves().iter().filter(|one| one.is_castling()).join(" "), "e1c1");

    let large = child_of(
        "chess",
        &format!(
            "maxFile = 14\nmaxRank = 14\npromotionRegionWhite = *14\ncastlingKingsideFile = l\nstartFen = 1k12/13P/{}R6K5R w KQ",
            "14/".repeat(11)
        ),
    );
    let mut game = Game::new(&large).unwrap();
    game.play_text("O-O Kc14 n14=Q+").unwrap();
    assert_eq!(game.fen(), format!("2k10Q/{}R9RK2 b - - 0 2", "14/".repeat(12)));
    assert_eq!(legal(&game), "c14b13 c14c13 c14d13");
}

#[rstest]
#[case("wallingRule = goose", "expected arrow, duck")]
#[case("castlingKingsideFile = g 0", "expected a number from 1")]
#[case("connectN = 4", "own cannot be played: ")]
#[case("mustCapture = perhaps", "mustCapture")]
#[case("promotionPieceTypes = qz", "promotionPieceTypes")]
#[case("gating = true", "gating")]
fn a_rule_that_is_lacking_or_faulty_stops_only_the_game(#[case] line: &str, #[case] named: &str) {
    let variant = child_of("chess", line);
    assert_eq!(variant.start().moves().len(), 20);
    let message = Rules::new(&variant).unwrap_err().to_string();
    assert!(
        message.contains(named) && message.contains(line.split(' ').next().unwrap()),
        "{message}"
    );
}

#[rstest]
#[case(
    "chess",
    "4k3/8/8/8/8/8/8/K3R3 w",
    "black is not to move, and is in check: the rook on e1 attacks the king on e8"
)]
#[case("chess", "4k3/8/8/8/8/8/8/K1K5 w", "white has more than one king")]
#[case("crazyhouse", "4k3/8/8/8/8/8/8/K7[k] w", "black has more than one king")]
#[case("xiangqi", "4k4/9/9/9/9/9/9/9/9/4K4 w", "the kings face each other")]
fn an_impossible_position(#[case] name: &str, #[case] fen: &str, #[case] reason: &str) {
    assert_eq!(
        Game::from_fen(&variant(name).unwrap(), fen),
        Err(SetupError::Impossible(reason.to_owned()))
    );
}

#[test]
fn a_hash_is_the_same_for_a_transposition_and_differs_by_a_right() {
    let hash = |moves| game_after("chess", "startpos", moves).key();
    assert_eq!(hash("Nf3 Nf6 Ng1 Ng8"), hash(""));
    assert_ne!(hash("Nf3 Nf6 Rg1 Ng8 Rh1 Nf6 Ng1 Ng8"), hash(""));
}
