//! The property that each reader must have on any bytes: it does not panic, and what it accepts
//! prints and parses back the same. Each function tells whether the bytes were accepted.

#![expect(clippy::missing_panics_doc, reason = "a panic is how a property fails")]
#![expect(clippy::must_use_candidate, reason = "a fuzzer needs only the panic")]

use geometry::{Coordinates, Fen, Grid, GridError, Legend, Notation, Shape, Side, Square};
use oracle::{PositionVector, Vector};
use rules::Variants;

/// Boards larger than this are parsed and printed, but not built.
const LARGEST_BUILT: usize = 1 << 14;

/// Betza notation, and names.
pub fn betza(bytes: &[u8]) -> bool {
    match rules::piece(&String::from_utf8_lossy(bytes)) {
        Ok(piece) if piece.rays().is_empty() => {}
        Ok(piece) => {
            let printed = rules::betza::print(&piece).expect("what parses has rays");
            assert_eq!(rules::piece(&printed), Ok(piece), "printed as {printed}");
        }
        Err(error) => return refused(&error),
    }
    true
}

/// FENs.
pub fn fen(bytes: &[u8]) -> bool {
    match String::from_utf8_lossy(bytes).parse::<Fen>() {
        Ok(fen) => {
            assert_eq!(fen.to_string().parse().as_ref(), Ok(&fen));
            if fen.shape().area() <= LARGEST_BUILT {
                let board = fen.board(Side::White);
                assert_eq!(Fen::from(&board).board(Side::White), board);
            }
        }
        Err(error) => return refused(&error),
    }
    true
}

/// Diagrams of positions.
pub fn diagram(bytes: &[u8]) -> bool {
    match Fen::from_diagram(&String::from_utf8_lossy(bytes)) {
        Ok(fen) => assert_eq!(
            format!("{}[]", fen.board_field()).parse::<Fen>().map(|read| read.shape()),
            Ok(fen.shape())
        ),
        Err(error) => return refused(&error),
    }
    true
}

/// Grids, under the default legend and under one for `0` and `1`.
pub fn grid(bytes: &[u8]) -> bool {
    let mut is_accepted = false;
    for wall_chars in ["", "1"] {
        let legend = Legend::new(wall_chars, "").expect("no character is in both lists");
        match Grid::from_bytes(bytes, &legend) {
            Ok(grid) => {
                let again = match grid.to_string().parse::<Grid>() {
                    // JSON can have a row of marks, which alone on a line could be a title.
                    Err(GridError::Doubtful { .. }) if bytes.contains(&b'[') => continue,
                    again => again.expect("a printed grid parses"),
                };
                is_accepted = true;
                assert_eq!(again.board(), grid.board());
                assert!(again.marks().eq(grid.marks()));
            }
            Err(error) => _ = refused(&error),
        }
    }
    is_accepted
}

/// Squares, in each notation, sets of them, and board sizes.
pub fn square(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(square) = text.parse::<Square>() {
        assert_eq!(square.to_string().parse(), Ok(square));
    }
    if let Ok(shape) = text.parse::<Shape>() {
        assert_eq!(shape.to_string().parse(), Ok(shape));
    }
    let shape = Shape::new(100, 30).expect("the shape is within the limits");
    let coordinates = Coordinates::new(shape);
    if let Some(set) = coordinates.parse_set(&text).ok().filter(|set| !set.is_empty()) {
        assert_eq!(coordinates.parse_set(&coordinates.format_set(&set)), Ok(set));
    }
    match shape.parse_square(&text) {
        Ok(square) => {
            assert_eq!(shape.parse_square(&Notation::of(&text).format(square, shape)), Ok(square));
        }
        Err(error) => return refused(&error),
    }
    true
}

/// Vectors, which are judged too.
pub fn vector(bytes: &[u8]) -> bool {
    match String::from_utf8_lossy(bytes).parse::<Vector>() {
        Ok(vector) => {
            assert_eq!(vector.to_string().parse().as_ref(), Ok(&vector));
            if vector.fen().shape().area() <= LARGEST_BUILT
                && let Ok(piece) = rules::piece(vector.piece())
                && let Err(mismatch) = vector.judge(&piece)
            {
                assert!(mismatch.to_string().contains("reproduce: rayboard moves"));
            }
        }
        Err(error) => return refused(&error),
    }
    true
}

/// Variants files. Each variant that loads agrees with the reference on its start position.
pub fn ini(bytes: &[u8]) -> bool {
    let variants = match String::from_utf8_lossy(bytes).parse::<Variants>() {
        Ok(variants) => variants,
        Err(error) => return refused(&error),
    };
    let mut is_accepted = false;
    for name in variants.names().skip(Variants::builtin().names().count()) {
        match variants.get(name) {
            Ok(variant) => {
                let start = variant.start();
                assert_eq!(variant.position(&start.to_string()).as_ref(), Ok(&start));
                assert!(start.moves().into_iter().eq(oracle::reference::position_moves(&start)));
                is_accepted = true;
            }
            Err(error) => return refused(&error),
        }
    }
    is_accepted
}

/// Vectors of whole positions, which are judged too.
pub fn position(bytes: &[u8]) -> bool {
    let vector = match String::from_utf8_lossy(bytes).parse::<PositionVector>() {
        Ok(vector) => vector,
        Err(error) => return refused(&error),
    };
    assert_eq!(vector.to_string().parse().as_ref(), Ok(&vector));
    match rules::variant(vector.variant()).and_then(|variant| vector.try_judge(&variant)) {
        Ok(Some(mismatch)) => {
            assert!(mismatch.to_string().contains("reproduce: rayboard position"));
        }
        Ok(None) => {}
        Err(error) => return refused(&error),
    }
    true
}

fn refused(error: &impl std::error::Error) -> bool {
    assert_ne!(error.to_string(), "");
    false
}
