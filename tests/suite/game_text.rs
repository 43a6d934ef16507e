//! Moves and positions as text: what is written reads back, and what is refused says why.

use game::{MoveFault, Record, Rules};
use rstest::rstest;
use rules::variant;

use crate::game_rules::{game, game_after, playable};

#[test]
fn every_notation_of_a_move_and_every_fen_reads_back() {
    let mut rng = fastrand::Rng::with_seed(2);
    for rules in playable() {
        let mut game = rules.start().unwrap();
        for _ in 0..40 {
            let read = rules.game(&game.fen()).unwrap();
            assert_eq!(read.fen(), game.fen(), "{rules:?}");
            let is_rare =
                |one: &&game::Move| one.is_promotion() || one.is_castling() || one.is_en_passant();
            let rare = game.legal_moves().iter().find(is_rare);
            let Some(&one) = rare.or(rng.choice(game.legal_moves())) else { break };
            for text in [one.uci(), one.usi(), game.san(one).unwrap()] {
                assert_eq!(game.parse_move(&text), Ok(one), "{game:?}");
            }
            game.play(one).unwrap();
        }
    }
}

#[rstest]
#[case("chess", "4k3/8/8/8/8/5N2/8/1N2K3 w", "b1d2", "Nbd2")]
#[case("chess", "4k3/8/8/R7/8/8/8/R3K3 w", "a1a3", "R1a3")]
#[case("chess", "7k/8/8/8/Q1Q5/8/Q7/4K3 w", "a4b3", "Qa4b3")]
#[case("chess", "3rk3/4P3/8/8/8/8/8/4K3 w", "e7d8q", "exd8=Q+")]
#[case("chess", "4k3/8/8/8/8/8/8/R3K3 w Q", "e1a1", "O-O-O")]
#[case("crazyhouse", "4k3/8/8/8/8/8/8/4K3[N] w", "n@f6", "N@f6+")]
#[case("seirawan", "startpos", "b1c3h", "Nc3/H")]
#[case("seirawan", "1n2k3/p7/8/8/8/8/8/4K3[h] b b", "7a6ch", "Nc6/H")]
#[case("seirawan", "k7/8/8/8/8/8/8/4K2R[H] w K", "e1h1h", "O-O/He1")]
#[case("seirawan", "1k6/8/8/8/8/8/8/4K2R[H] w K", "0-0/Hh1", "O-O/Hh1")]
#[case("chess", "k7/8/1K6/8/8/8/8/7R w", "Rh1-h8", "Rh8#")]
#[case("3check", "7k/8/8/8/8/8/8/KR6 w - - 1+1", "b1b8", "Rb8#")]
#[case("chess", "7k/8/8/3pP3/8/8/8/K7 w - d6", "ed6e.p.", "exd6")]
#[case("chess", "7k/P7/8/8/8/8/8/K7 w", "a7a8N", "a8=N")]
#[case("chess", "7k/8/8/8/8/1p6/8/K1N5 w", "N:b3", "Nxb3")]
#[case("chess; pass = true", "startpos", "0000", "--")]
#[case("crazyhouse", "7k/8/8/8/8/8/8/K7[P] w", "@e4", "P@e4")]
#[case("fischerandom", "k7/8/8/8/8/8/8/5K1R w H", "f1g1", "Kg1")]
#[case("berolina", "startpos", "a2b3", "ab3")]
#[case("chess; customPiece1 = p:vW; pawnTypes = p", "k7/8/4P3/8/4P3/8/8/K7 w", "e4e5", "e4e5")]
#[case("shogi", "startpos", "c3c4", "Pc4")]
fn san(#[case] name: &str, #[case] fen: &str, #[case] text: &str, #[case] expected: &str) {
    let game = game(name, fen);
    assert_eq!(game.san(game.parse_move(text).unwrap()).unwrap(), expected);
}

#[test]
fn shogi_is_written_as_its_programs_write_it() {
    let mut game = game("shogi", "startpos");
    game.play_text("7g7f 3c3d 8h2b+ 3a2b B*4e").unwrap();
    let written: Vec<_> = game.history().map(|one| [one.uci(), one.usi()].join("=")).collect();
    assert_eq!(written.join(" "), "c3c4=7g7f g7g6=3c3d b2h8+=8h2b+ g9h8=3a2b B@f5=B*4e");
    assert_eq!(game.sfen(), "lnsgkg1nl/1r5s1/pppppp1pp/6p2/5B3/2P6/PP1PPPPPP/7R1/LNSGKGSNL w b 6");
    assert_eq!(game.rules().game(&game.sfen()).unwrap(), game);
}

#[rstest]
#[case(
    "chess",
    "8/8/8/K2pP2r/8/8/8/7k w - d6",
    "e5d6",
    "it leaves the king on a5 attacked by the rook on h5"
)]
#[case("chess", "startpos", "e2e5", "the pawn on e2 cannot move to e5 in that way")]
#[case("chess", "startpos", "e7e5", "the pawn on e7 is black's, and white is to move")]
#[case("chess", "startpos", "e4e5", "no piece stands on e4")]
#[case("chess", "startpos", "e2e9", "it leaves the 8x8 board")]
#[case("chess", "startpos", "Nd4", "no white piece can make it")]
#[case("chess", "startpos", "O-O", "it needs f1 to be empty")]
#[case("chess", "startpos", "N@f3", "it is a drop, and the variant has none")]
#[case("chess", "4k3/8/8/8/8/8/8/4K2R w", "e1g1", "it castles without the right to")]
#[case(
    "chess",
    "4kr2/8/8/8/8/8/8/4K2R w K",
    "O-O",
    "it castles from or through f1, which the rook on f8 attacks"
)]
#[case("chess", "7k/P7/8/8/8/8/8/K7 w", "a7a8", "it must promote")]
#[case("chess", "7k/P7/8/8/8/8/8/K7 w", "a8=K", "it cannot make that promotion")]
#[case("chess", "k7/8/1Q6/8/8/8/8/K7 b", "Ka7", "the game is over, 1/2-1/2 by stalemate")]
#[case(
    "antichess",
    "8/8/8/3p4/4P3/8/8/K7 w",
    "e5",
    "it does not capture, and a capture is possible"
)]
#[case("atomic", "7k/8/8/8/8/8/p7/K7 w", "a1a2", "it blasts the commoner on a1")]
#[case("xiangqi", "4k4/9/9/9/9/9/9/9/9/3K5 w", "d1e1", "it leaves the kings facing each other")]
#[case(
    "minishogi",
    "4k/5/5/P4/K4[P] w",
    "P@a3",
    "it drops on a file that already has such a piece"
)]
#[case("chess", "startpos", "e9e2", "it leaves the 8x8 board")]
#[case("chess", "startpos", "e9e2+", "it leaves the 8x8 board")]
#[case("chess", "startpos", "e3xe4", "no white piece can make it")]
#[case("seirawan", "startpos", "c3b1h", "no piece stands on c3")]
#[case("chess", "startpos", "--", "it passes, which is not allowed")]
#[case("chess", "7k/8/8/8/8/8/K7/8 w", "O-O", "no white piece can make it")]
#[case("chess", "7k/8/8/3pP3/8/8/8/K7 w - d6", "d6", "no white piece can make it")]
#[case("chess", "k7/8/8/8/8/8/8/4KB1R w", "O-O", "it castles without the right to")]
#[case("chess", "startpos", "g1f3q", "it cannot make that promotion")]
#[case("chess; immobilityIllegal = true", "7k/P7/8/8/8/8/8/K7 w", "a7a8", "it must promote")]
#[case(
    "chess; immobilityIllegal = true; promotionRegionWhite = b8",
    "7k/P7/8/8/8/8/8/K7 w",
    "a7a8",
    "it goes where the piece could never move again"
)]
#[case("shogi", "startpos", "c3c4+", "it cannot make that promotion")]
#[case("racingkings", "8/8/8/8/k7/8/8/1N5K w", "Nc3", "it gives check, which is forbidden")]
#[case(
    "crazyhouse",
    "7k/8/8/8/8/8/8/K7[N] w",
    "B@e4",
    "it drops a piece that is not in the pocket"
)]
#[case("crazyhouse", "7k/8/8/8/8/8/8/K7[N] w", "N@h8", "it drops on an occupied square")]
#[case("seirawan", "startpos", "e2e4h", "it cannot make that promotion")]
#[case("seirawan", "k7/8/8/8/8/8/8/1N2K3[H] w B", "b1c3e", "it cannot bring that piece in there")]
#[case("seirawan", "k7/8/8/8/8/8/8/4K2R[H] w K", "h1e1e", "it cannot bring that piece in there")]
#[case("minishogi", "4k/5/5/5/K4[P] w", "P@a5", "it drops where that piece may not be dropped")]
#[case(
    "shogi",
    "7lk/9/7G1/9/9/9/9/9/K8[P] w",
    "P@i8",
    "it mates, which a drop of that piece may not"
)]
fn an_illegal_move_has_its_reason(
    #[case] name: &str,
    #[case] fen: &str,
    #[case] text: &str,
    #[case] reason: &str,
) {
    let error = game(name, fen).parse_move(text).unwrap_err();
    assert_eq!((error.fault(), error.reason()), (MoveFault::Illegal, reason));
}

#[test]
fn a_list_of_moves_is_made_whole_or_not_at_all() {
    let mut played = game("chess", "startpos");
    let errors = ["1. d4 d5 2. Nf3 Nf6 3. Nd2", "e4 hello", "e4 {e5 Nf3"]
        .map(|moves| played.play_text(moves).unwrap_err());
    assert_eq!(errors[0].to_string(), "move 5 (3. Nd2) is ambiguous: it could be b1d2 or f3d2");
    assert!(
        errors[1..]
            .iter()
            .all(|error| (error.fault(), error.number()) == (MoveFault::Unreadable, Some(2)))
    );
    assert_eq!(played, game("chess", "startpos"));
}

#[test]
fn a_pgn_as_a_site_exports_it() {
    let pgn = "\u{feff}[Event \"A (casual) game\"]\r\n[Variant \"Atomic\"]\r\n[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 0 7\"]\r\n\r\n\
        7... Kd7 { [%clk 0:03:00] } 8. O-O-O+!? $1 (8. Ra7+ (8. Ra2) Kc6) ; the end\r\n8... Kc6 1/2-1/2";
    let record = Record::new(pgn);
    assert_eq!(record.moves, ["Kd7", "O-O-O+!?", "Kc6"]);
    assert_eq!(record.variant.as_deref(), Some("Atomic"));
    game("atomic", &record.start.unwrap()).play_all(record.moves).unwrap();
}

#[rstest]
#[case("position fen 8/8/8 w - - moves a1a2 b1b2", Some("fen 8/8/8 w - -"), "a1a2 b1b2")]
#[case("8/8/8 b moves a1a2", Some("8/8/8 b"), "a1a2")]
#[case("O-O/Hh1 e5", None, "O-O/Hh1 e5")]
#[case("1/2-1/2", None, "")]
#[case("{a/b/c} moves e4,e5", None, "e4 e5")]
#[case("[Variant \"Standard\"]e4 e5 ; d4", None, "e4 e5")]
#[case("e4 ) e5 (d5", None, "e4 ) e5 (d5")]
#[case("e4 {e5 (c5) d4", None, "e4 {e5 (c5) d4")]
fn a_record(#[case] text: &str, #[case] start: Option<&str>, #[case] moves: &str) {
    let record = Record::new(text);
    assert_eq!((record.start.as_deref(), &*record.moves.join(" ")), (start, moves));
    assert_eq!(record.variant, None);
}

#[rstest]
#[case("chess", "KQkq - bm Ra2; id x;", "KQkq - 0 1")]
#[case("chess", "Qk - 7", "Qk - 7 1")]
#[case("chess", "7 0", "- - 7 1")]
#[case("chess", "- - 64 3 20", "- - 0 20")]
#[case("chess", "HAe", "KQ - 0 1")]
#[case("3check", "+1+0", "- - 2+3 0 1")]
#[case("fischerandom", "KQq", "HAa - 0 1")]
#[case("chess", "B", "- - 0 1")]
#[case("seirawan", "KAE", "KA - 0 1")]
#[case("seirawan", "KAB", "KA - 0 1")]
#[case("seirawan; chess960 = true", "Kk", "HEh - 0 1")]
fn the_later_fields_of_a_fen(#[case] name: &str, #[case] fields: &str, #[case] expected: &str) {
    let fen = game(name, &format!("r3k2r/8/8/8/8/8/8/R3K2R[Q] w {fields}")).fen();
    assert_eq!(fen.split_once(" w ").unwrap().1, expected);
}

#[rstest]
#[case("e4", "-")]
#[case("e4 a6 e5 d5", "d6")]
fn a_fen_marks_only_a_square_that_a_pawn_attacks(#[case] played: &str, #[case] marks: &str) {
    assert_eq!(game_after("chess", "startpos", played).fen().split(' ').nth(3), Some(marks));
}

#[rstest]
#[case("FH", "F")]
#[case("HF", "H")]
fn of_two_rooks_on_one_wing_the_first_written_may_castle(#[case] rights: &str, #[case] kept: &str) {
    let game = game("fischerandom", &format!("k7/8/8/8/8/8/8/3K1R1R w {rights}"));
    assert_eq!(game.fen().split(' ').nth(2), Some(kept));
}

#[test]
fn a_gate_does_not_take_the_right_of_another_rook_on_its_wing() {
    let fen = "k7/8/8/8/8/8/8/1K1R3R[H] w DBH - 0 1";
    assert_eq!(game("seirawan", fen).fen(), fen);
}

#[rstest]
#[case(" w K?", "\"K?\" in the FEN: expected castling rights")]
#[case(" w - e9", "\"e9\" in the FEN: expected the squares for en passant")]
#[case(" w - - 1+2+3", "\"1+2+3\" in the FEN: expected the checks")]
#[case(" w - - 0 x", "\"x\" in the FEN: expected the clock")]
#[case(" w - - 1 2 3 4", "\"4\" in the FEN: expected the end")]
#[case("[Z] w", "\"Z\" in the FEN: expected letters")]
fn a_faulty_field_is_named(#[case] rest: &str, #[case] expected: &str) {
    let rules = Rules::new(&variant("crazyhouse").unwrap()).unwrap();
    let message = rules.game(&format!("7k/8/8/8/8/8/8/K7{rest}")).unwrap_err().to_string();
    assert!(message.contains(expected), "{message}");
}

#[test]
fn an_sfen_counts_the_pieces_in_hand_and_the_plies() {
    let sfen = "4k/5/5/5/K4 b 2Pg 5";
    assert_eq!(game("minishogi", sfen).sfen(), sfen);
}

#[test]
fn a_right_of_an_inner_rook_is_written_as_its_file() {
    let fen = "r1r1k3/8/8/8/8/8/8/4K2R b Kc - 0 1";
    assert_eq!(game("chess", fen).fen(), fen);
}

#[test]
fn a_game_without_pockets_has_nothing_in_them() {
    assert_eq!(game("chess", "4k3/8/8/8/8/8/8/4K3[Qk] w"), game("chess", "4k3/8/8/8/8/8/8/4K3 w"));
}

#[rstest]
#[case("3check", "", 3)]
#[case("5check", "", 5)]
#[case("5check", "- - 2+2 0 1", 2)]
#[case("3check", "- - 0 1 +1+0", 2)]
#[case("5check", "- - 0 1 +1+0", 4)]
fn checks_count_from_the_variants_own(#[case] name: &str, #[case] fields: &str, #[case] left: u32) {
    let game = game(name, &format!("4k3/8/8/8/8/8/8/R3K3 w {fields}"));
    assert_eq!(game.checks_to_give(geometry::Side::White), Some(left));
}

/// From 24 files on one of them is `x`, and from 27 on some have two letters.
#[rstest]
fn san_reads_back_on_a_wide_board(#[values(25, 30, 60, 630)] files: usize) {
    let rank = |men: &str| format!("{men}{}", files - men.len());
    let fen = [rank("k"), rank("pp"), rank("nRP"), format!("n22R{}", files - 24), rank("RRK")];
    let fen = fen.join("/");
    let game =
        game(&format!("chess; maxFile = {files}; maxRank = 5; startFen = {fen} w"), "startpos");
    for &one in game.legal_moves() {
        assert_eq!(game.parse_move(&game.san(one).unwrap()), Ok(one));
    }
}

#[test]
fn a_long_word_is_refused_unread() {
    let error = game("chess", "startpos").parse_move(&"1a".repeat(20_000)).unwrap_err();
    assert_eq!((error.fault(), error.reason()), (MoveFault::Unreadable, "it is too long"));
}
