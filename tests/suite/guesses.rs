//! What a new user would try first compiles, and means what it seems to.

use std::collections::HashSet;

use geometry::{Bitboard, Board, Cell, Piece, Route, Shape, Square, Step};
use itertools::Itertools;
use rules::{Move, PieceType, Variant};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::generate::{cases, empty, for_all, piece, shapes, square};

#[test]
fn pieces_combine() {
    let (knight, mut amazon) = (rules::knight(), rules::rook() | &rules::bishop());
    amazon |= &knight;
    amazon |= &knight | rules::king();
    assert_eq!((amazon, rules::pawn()), (piece("QN"), piece("fmWfcFifmnD")));
}

#[test]
fn answers_iterate() {
    let board = empty("3").with_enemies([square("b1")]).unwrap();
    let moves = rules::rook().moves(&board, square("a1")).unwrap();
    assert_eq!(
        (moves.len(), moves.contains(square("b1")), moves.contains(square("c1"))),
        (3, true, false)
    );
    assert_eq!([(&moves).into_iter().join(" "), moves.into_iter().join(" ")], ["b1 a2 a3"; 2]);
    let route = rules::rook().route(&board, square("a1"), square("c3")).unwrap().unwrap();
    assert_eq!([(&route).into_iter().join(" "), route.into_iter().join(" ")], ["a1 a3 c3"; 2]);
}

#[test]
fn squares_shapes_and_boards() {
    let (b3, shape) = (Square::from((1, 2)), Shape::try_from((9, 10)).unwrap());
    assert_eq!(
        [b3 + Step::new(1, -2).unwrap(), b3 + Step::new(-2, 0).unwrap()],
        [Some(square("c1")), None]
    );
    assert_eq!(
        ["b1", "e6", "c5", "b3"].map(|to| b3.between(square(to)).join(" ")),
        ["b2", "c4 d5", "", ""]
    );
    let board = Board::new(shape).with_holes([b3]).unwrap();
    assert_eq!([board[b3], board[square("a1")]], [Cell::Hole, Cell::Empty]);
    assert_eq!(board.holes().to_u128(), Some(1 << 19));
    assert_eq!(Bitboard::from_u128(shape, 1 << 19), Ok(board.holes()));
    assert!(
        Bitboard::from_u128(shape, 1 << 90).is_err() && empty("12").walls().to_u128().is_none()
    );
}

#[test]
#[expect(
    clippy::mutable_key_type,
    reason = "a variant fills its tables on first use, and they are not hashed"
)]
fn a_game_of_ones_own() {
    let army = [('k', PieceType::from(rules::king())), ('g', "FyafsF".parse().unwrap())];
    let variant = Variant::new("keep", "gk2/4/1*2/GK1G", army).unwrap();
    let mut position = variant.start();
    assert_eq!(format!("{variant} {}", position.shape()), "keep 4x4");
    let squares = [position.squares_with('G'), position.squares_with('*'), position.occupied()];
    assert_eq!(squares.map(|set| set.iter().join(" ")), ["a1 d1", "b2", "a1 b1 d1 b2 a4 b4"]);
    let king = position.symbol_at(square("b4")).unwrap();
    assert!(king == 'k' && king != 'K' && king.promoted() != 'k');
    assert_eq!(Move::new(square("b1"), square("c1")), "b1c1".parse().unwrap());
    assert_eq!(<(_, _)>::from(position.moves()[0]), (square("b1"), square("c1")));

    let mut seen = HashSet::from([position.clone()]);
    let is_new = ["b1c1", "b4c4", "c1b1", "c4b4"].map(|text| {
        position.play(text.parse().unwrap()).unwrap();
        seen.insert(position.clone())
    });
    assert_eq!(is_new, [true, true, true, false]);
}

fn restored<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

#[test]
fn data_survives_serde() {
    for_all(100, &cases(shapes(1..=14_u32, 1..=14_u32)), |case| {
        let stored = (case.piece, case.board, case.starts, case.history, case.targets);
        assert_eq!(restored(&stored), stored);
    });
}

#[test]
fn serde_uses_the_text_forms() {
    #[derive(Deserialize, Serialize)]
    struct Puzzle {
        #[serde(with = "rules::betza")]
        piece: Piece,
        board: Board,
        route: Route,
        first: rules::Move,
    }
    let text = r#"{"piece":"FyafsF","board":{"shape":"9x4 wrap files","walls":"a2-c3","enemies":"-","holes":"d1","zone":null},"route":"e1 f4","first":"e1f4"}"#;
    let read = |text: &str| serde_json::from_str::<Puzzle>(text);
    assert_eq!(serde_json::to_string(&read(text).unwrap()).unwrap(), text);
    assert!(read(&text.replace("d1", "d9")).is_err() && read(&text.replace("e1 f4", "")).is_err());
}
