use geometry::{Fen, FenNote, Side, Square};
use rstest::rstest;

use crate::assert_fails;

#[rstest]
fn fens_are_written_as_they_were_read(
    #[values(
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "12/p10*/+P~1Q~9[] b",
        "K[QQ+p]",
        "16384/16384"
    )]
    text: &str,
) {
    assert_eq!(
        format!("  {}\r\n", text.replace(' ', " \t")).parse::<Fen>().unwrap().to_string(),
        text
    );
}

#[test]
fn sides_and_walls() {
    let fen: Fen = "+p1*/2Q~".parse().unwrap();
    assert_eq!(fen.board(Side::White).to_string(), "e . #\n. . #\n");
    assert_eq!(fen.board(Side::Black).to_string(), "# . #\n. . e\n");
    let squares = ["a2", "b2", "c2", "c1", "d1"].map(|name| name.parse::<Square>().unwrap());
    assert_eq!(
        squares.map(|square| fen.side_at(square)),
        [Some(Side::Black), None, None, Some(Side::White), None]
    );
    assert_eq!(squares.map(|square| fen.has_wall_at(square)), [false, false, true, false, false]);

    let board = fen.board(Side::White);
    assert_eq!(Fen::from(&board).to_string(), "p1*/2*");
    assert_eq!(Fen::with_mover(&board, squares[3]).unwrap().to_string(), "p1P/2M");
    assert!(Fen::with_mover(&board, squares[4]).is_err());
}

#[rstest]
#[case("7/8/8", "rank 3 of the FEN has 7 squares: expected 8, as in rank 2")]
#[case("8/8/4P4", "rank 1 of the FEN has 9 squares")]
#[case("", "character 1 of the FEN: expected a rank")]
#[case("8/8/", "character 5 of the FEN: expected a rank")]
#[case("8/08", "\"08\" at character 3")]
#[case("王/4?3", "at character 1 of the FEN: expected a letter")]
#[case("7+", "a piece's letter after '+'")]
#[case("7+*", "a piece's letter after '+'")]
#[case("7*~", "\"~\" at character 3")]
#[case("8[Q", "then ']'")]
#[case("8[Q]w", "the side to move")]
#[case("8/8 8/8", "\"8/8\" at character 5")]
#[case("8/8 w - - 0 1 moves a2a4", "move lists are not played")]
#[case("position startpos moves e2e4", "move lists are not played")]
#[case("8/8_w_moves_a2a4", "move lists are not played")]
#[case("https://lichess.org/analysis/standard", "the URL has no FEN")]
#[case("8/8/8/8/8/8/8/RNBQKBN w", "rank 1 of the FEN has 7 squares")]
#[case("10000000000", "a side of 10000000000 squares")]
#[case("99999999999999999999P", "outside the limit")]
fn faults_are_named(#[case] text: &str, #[case] message: &str) {
    assert_fails(text.parse::<Fen>(), message);
}

#[test]
fn ten_billion_squares_are_refused() {
    assert_fails(vec!["100000"; 100_000].join("/").parse::<Fen>(), "past the limit of 268435456");
}

const BOARD: &str = "4k3/8/8/8/8/8/8/R3K3";

#[rstest]
#[case("@/Nq w", "@[Nq] w", Some(FenNote::Pocket))]
#[case("@/ w", "@ w", None)]
#[case("@/", "@", None)]
#[case("@/PPPNppbq w", "@/PPPNppbq w", Some(FenNote::MaybePocket))]
#[case("@_b_-_-_0_1", "@ b - - 0 1", None)]
#[case("@%20b%20-", "@ b -", None)]
#[case("position fen @ b", "@ b", None)]
#[case("position fen @ b moves", "@ b", None)]
#[case("@ b\tmoves", "@ b", None)]
#[case("@ b movesx moves", "@ b movesx", None)]
#[case("Fen: @ b", "@ b", None)]
#[case("@ b - - id \"a_b moves c\";", "@ b - - id \"a_b moves c\";", None)]
#[case("https://lichess.org/analysis/standard/@_b_-?color=black#0", "@ b -", None)]
#[case("lichess.org/editor/@_b", "@ b", None)]
#[case("https://lichess.org/analysis/crazyhouse/@/Nq_w", "@[Nq] w", Some(FenNote::Pocket))]
#[case("https://www.chess.com/analysis?flip=true&fen=k1%2F1K+b+-+-&x=1", "k1/1K b - -", None)]
#[case("fen w", "fen w", Some(FenNote::OneRank("3x1".parse().unwrap())))]
fn fens_as_people_paste_them(
    #[case] text: &str,
    #[case] read: &str,
    #[case] note: Option<FenNote>,
) {
    let (fen, found) = Fen::parse_noting(&text.replace('@', BOARD), None).unwrap();
    assert_eq!((fen.to_string(), found), (read.replace('@', BOARD), note));
}

#[test]
fn a_games_opening_settles_startpos_and_pockets() {
    assert!("startpos".parse::<Fen>().unwrap().to_string().starts_with("rnbqkbnr/pppppppp/8/"));
    let opening: Fen = "k1/1K b".parse().unwrap();
    let read = |text| Fen::parse_noting(text, Some(&opening)).unwrap();
    assert_eq!(read("position startpos"), (opening.clone(), None));
    assert_eq!(read("2/Kk/Pp w"), ("2/Kk[Pp] w".parse().unwrap(), None));
    assert_eq!(opening.side_to_move(), Side::Black);
}

#[rstest]
#[case("sfen @ b - 1", "@[] w - - 0 1")]
#[case("position sfen @ w R2Pp 12", "@[RPPp] b - - 0 6")]
#[case("Sfen: @ w", "@[] b - - 0 1")]
#[case("@ b 10p 3", "@[pppppppppp] w - - 0 2")]
#[case("https://lishogi.org/analysis/standard/@_b_2P", "@[PP] w - - 0 1")]
#[case("lishogi.org/editor/@_w_-_2", "@[] b - - 0 1")]
#[case("@[] b - - 0 1", "@[] b - - 0 1")]
#[case("sfen @[P] b 0 1", "@[P] b 0 1")]
#[case("@ b 0 1", "@ b 0 1")]
#[case("@ b - 0 1", "@ b - 0 1")]
#[case("@ b KQkq 7", "@ b KQkq 7")]
#[case("[FEN \"@ b - - 0 1\"]", "@ b - - 0 1")]
#[case("[SetUp \"1\"]\n[FEN \"@[P] b\"]\n[White \"A\"]\n\n*", "@[P] b")]
#[case("https://www.pychess.org/analysis/shogi?fen=.P1/1.b[-]_b_0_1", "+P1/1+b[-] b 0 1")]
fn shogi_and_pgn(#[case] text: &str, #[case] read: &str) {
    let board = "4k4/9/9/9/4+B4/9/9/9/4K4";
    let (fen, note) = Fen::parse_noting(&text.replace('@', board), None).unwrap();
    assert_eq!((fen.to_string(), note), (read.replace('@', board), None));
}

#[test]
fn a_doubtful_sfen_gets_a_note_and_a_bad_one_an_error() {
    let (fen, note) = Fen::parse_noting(&format!("{BOARD} b - 1"), None).unwrap();
    assert_eq!((fen.side_to_move(), note), (Side::White, Some(FenNote::Sfen)));
    assert_fails("sfen k/K b 2 1".parse::<Fen>(), "an SFEN's pieces in hand");
    assert_fails("[FEN \"k/K w\"]\n1. Ka1".parse::<Fen>(), "move lists are not played");
}
