//! Vectors as JSON lines.

use itertools::Itertools;
use oracle::{Positions, Vector};
use rstest::rstest;

use crate::generate::{piece, square};

fn judged(line: &str) -> Result<(), String> {
    let vector: Vector = line.parse().unwrap();
    vector.judge(&piece(vector.piece())).map_err(|mismatch| mismatch.to_string())
}

#[test]
fn a_seed_gives_the_same_vectors_in_every_release() {
    let positions = Positions::new("5x4".parse().unwrap(), 1);
    assert_eq!(positions.size_hint(), (usize::MAX, None));
    let movers = positions
        .skip(4)
        .take(14)
        .map(|(board, from)| format!("{from}:{}", board.walls().len()))
        .join(" ");
    assert_eq!(movers, "a3:0 a2:6 a4:0 e4:9 e1:2 e4:4 c1:0 c3:8 e3:0 e3:8 a1:0 a3:10 e4:0 e4:6");
    let (board, from) = Positions::new("5x4 wrap files".parse().unwrap(), 1).nth(10).unwrap();
    let vector = Vector::solved("nN", &piece("nN"), &board, from).unwrap();
    assert_eq!(
        vector.to_string(),
        r#"{"piece":"nN","fen":"1pp2/p4/5/2Mpp","wrap":"files","from":"c1","quiet":["a2","b3","d3"],"captures":[]}"#
    );
    assert_eq!(vector.to_string().parse(), Ok(vector));
}

#[test]
fn order_notation_and_unknown_fields_are_free() {
    let line = r#"{"id":[1],"from":"2,2","captures":["B2"],"quiet":["c1","2,1","c1"],"fen":"1p1/1M1","piece":"wazir","wrap":"ranks"}"#;
    assert_eq!(judged(line), Ok(()));
    let vector: Vector = line.parse().unwrap();
    assert_eq!((vector.square(), vector.wrap()), (square("b1"), geometry::Wrap::Ranks));
    assert_eq!(
        [vector.quiet(), vector.captures()].map(|squares| squares.iter().join(" ")),
        ["a1 c1", "b2"]
    );
}

#[test]
fn holes_and_a_zone_survive() {
    let line = r#"{"piece":"R","fen":"M4","wrap":"ranks","holes":["b1"],"zone":["c1","d1"],"from":"a1","quiet":["c1","d1"],"captures":[]}"#;
    assert_eq!(
        (judged(line), line.parse::<Vector>().unwrap().to_string()),
        (Ok(()), line.to_owned())
    );
    assert_eq!(judged(&line.replace(r#""zone":["c1","d1"]"#, r#""zone":"a1-d1""#)), Ok(()));
    let stored = line.replace(r#""zone":["c1","d1"]"#, r#""zone":"north""#);
    assert!(judged(&stored).unwrap_err().contains("missing quiet moves: e1"));
}

#[test]
fn a_small_letter_moves_as_black() {
    assert_eq!(
        judged(r#"{"piece":"pawn","fen":"1p1/P1p","from":"b2","quiet":["b1"],"captures":["a1"]}"#),
        Ok(())
    );
}

#[test]
fn a_mismatch_tells_the_lists_apart() {
    let message = judged(
        r#"{"piece":"W","fen":"1q1/1K1","from":"b1","quiet":["a1","b2","d1"],"captures":[]}"#,
    )
    .unwrap_err();
    assert_eq!(
        message,
        "mismatch for W on b1 of the 3x2 board
missing quiet moves: c1
extra quiet moves: d1 (off the board) b2
missing captures: b2

  2  .  e! .
  1  .* M  .-
     a  b  c

M mover, # wall, e enemy; * right, - missing, + extra, ! in the wrong list
FEN: 1q1/1K1
reproduce: rayboard moves 'W' b1 --fen '1q1/1K1'"
    );
}

#[rstest]
#[case("nonsense", "at column 2: expected a JSON object")]
#[case(r#"{"piece":"W","fen":"M","from":"a1","quiet":[]}"#, "missing field `captures`")]
#[case(r#"{"piece":"W","fen":"M/2","from":"a1","quiet":[],"captures":[]}"#, "rank 1 of the FEN")]
#[case(
    r#"{"piece":"W","fen":"M","from":"b1","quiet":[],"captures":[]}"#,
    "in \"from\", \"b1\" is off the 1x1 board"
)]
#[case(r#"{"piece":"W","fen":"*","from":"a1","quiet":[],"captures":[]}"#, "a1, which is a wall")]
#[case(
    r#"{"piece":"W","fen":"M","from":"a1","quiet":["?"],"captures":[]}"#,
    "in \"quiet\", \"?\" is not a square"
)]
#[case(
    r#"{"piece":"W","fen":"M","from":"a1","quiet":[],"captures":[],"wrap":"up"}"#,
    "in \"wrap\""
)]
fn malformed_lines(#[case] line: &str, #[case] message: &str) {
    let error = line.parse::<Vector>().unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}

#[test]
fn the_longest_line() {
    let line = r#"{"piece":"W","fen":"M","from":"a1","quiet":[],"captures":[]}"#;
    let padded =
        |length: usize| format!("{line}{}", " ".repeat(length - line.len())).parse::<Vector>();
    assert!(padded(1 << 20).is_ok());
    assert_eq!(padded((1 << 20) + 1), Err(oracle::VectorError::TooLong));
}
