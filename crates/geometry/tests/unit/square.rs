use geometry::{Coordinates, Density, Notation, Numbering, Shape, Square, Wrap};
use rstest::rstest;

use crate::assert_fails;

#[rstest]
#[case("a1", 0, 0)]
#[case("z9", 25, 8)]
#[case("aa10", 26, 9)]
#[case("az1", 51, 0)]
#[case("ba1", 52, 0)]
#[case("aaa1", 702, 0)]
#[case("mwlqkwv4294967296", u32::MAX, u32::MAX)]
fn names(#[case] name: &str, #[case] file: u32, #[case] rank: u32) {
    assert_eq!(name.to_uppercase().parse(), Ok(Square::new(file, rank)));
    assert_eq!(format!("{:?}", Square::new(file, rank)), name);
}

#[rstest]
fn notations(#[values("b5", " B5 ", "4,2", "[4,2]", "(4, 2)", " 4 , 2 ", "9d")] text: &str) {
    let shape = Shape::new(10, 8).unwrap();
    assert_eq!(shape.parse_square(text), Ok(Square::new(1, 4)));
    assert_eq!(Notation::RowColumn.format(Square::new(1, 4), shape), "4,2");
}

#[rstest]
fn malformed_squares(
    #[values("", "e", "4", "4e4", "e4x", "e-4", "é4", "[4,2)", "1,2,3", "-1,2", "+1,2", "4,")] text: &str,
) {
    assert_fails(
        Shape::STANDARD.parse_square(text),
        &format!("{text:?} is not a square: expected"),
    );
    assert!(text.parse::<Square>().is_err());
}

#[rstest]
#[case("k1", "a1 to j8")]
#[case("a9", "a1 to j8")]
#[case("a0", "a1 to j8")]
#[case("zzzzzzzzzzzzzzzzzzzzzz1", "a1 to j8")]
#[case("0,1", "1,1 to 8,10")]
#[case("1,0", "1,1 to 8,10")]
#[case("9,1", "1,1 to 8,10")]
#[case("1,11", "1,1 to 8,10")]
#[case("1,4294967297", "1,1 to 8,10")]
fn squares_off_the_board(#[case] text: &str, #[case] range: &str) {
    assert_fails(
        Shape::new(10, 8).unwrap().parse_square(text),
        &format!("{text:?} is off the 10x8 board: expected {range}"),
    );
}

#[test]
fn long_text_is_cut_short() {
    assert_fails("é".repeat(999).parse::<Square>(), &format!("\"{}...\"", "é".repeat(60)));
}

#[test]
fn a1_is_dark() {
    assert_eq!(
        ["a1", "b1", "b2", "a2"].map(|name| name.parse::<Square>().unwrap().is_dark()),
        [true, false, true, false]
    );
}

#[rstest]
#[case("8", "8x8")]
#[case("10X8", "10x8")]
#[case("1048576x256", "1048576x256")]
#[case("3 x 2 wrap Ranks", "3x2 wrap ranks")]
fn shapes(#[case] shape: Shape, #[case] printed: &str) {
    assert_eq!(format!("{shape:?}"), printed);
    assert_eq!(shape.with_wrap(Wrap::Both).with_wrap(shape.wrap()), shape);
}

#[rstest]
#[case("0", "a side of 0 squares")]
#[case("1048577x1", "1 to 1048576")]
#[case("4294967304", "a side of 4294967304 squares")]
#[case("99999999999999999999999", "within the limit of 1048576")]
#[case("16385x16384", "past the limit of 268435456")]
#[case("8x", "expected N or WIDTHxHEIGHT")]
#[case("8 wrap round", "\"round\" is not a wrap")]
fn bad_shapes(#[case] text: &str, #[case] message: &str) {
    assert_fails(text.parse::<Shape>(), message);
}

#[test]
fn densities() {
    assert_eq!(
        ["0", "-0", "25%", "1"].map(|text| text.parse::<Density>().unwrap().to_string()),
        ["0", "0", "0.25", "1"]
    );
    for text in ["1.1", "-0.1", "NaN", "30", "half"] {
        assert_fails(text.parse::<Density>(), "is not a density");
    }
}

#[rstest]
#[case(Notation::Algebraic, "c2", "a0 to i8")]
#[case(Notation::RowColumn, "6,2", "0,0 to 8,8")]
#[case(Notation::Shogi, "7g", "1a to 9i")]
fn counting_from_zero(#[case] notation: Notation, #[case] text: &str, #[case] range: &str) {
    let coordinates =
        Coordinates::new(Shape::square(9).unwrap()).with_numbering(Numbering::FromZero);
    assert_eq!(coordinates.parse(text), Ok(Square::new(2, 2)));
    assert_eq!(coordinates.with_notation(notation).format(Square::new(2, 2)), text);
    assert_fails(coordinates.parse(&text.replace(['2', '7'], "10")), range);
}
