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
#[case("é/4?3", "at character 1 of the FEN: expected a letter")]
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
