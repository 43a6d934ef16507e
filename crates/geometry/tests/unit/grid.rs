use geometry::{Grid, GridNote, Legend, Square};
use rstest::rstest;

use crate::assert_fails;

const CLEAN: &str = "S.#.\n.##.\n...G\n";

fn with_legend(text: &str, walls: &str, free: &str) -> Result<String, geometry::GridError> {
    Ok(Grid::parse_with(text, &Legend::new(walls, free)?)?.to_string())
}

#[rstest]
#[case::crlf("S.#.\r\n.##.\r\n...G", &[])]
#[case::cr("S.#.\r.##.\r...G\r", &[])]
#[case::bom("\u{feff}S.#.\n.##.\n...G\n", &[])]
#[case::blanks("\n  S.#. \n\n  .##.\t\n \n  ...G\n\n", &[])]
#[case::spaces("S . # .\n.  #  #  .\n. . . G", &[])]
#[case::tabs("S\t.\t#\t.\n.\t#\t#\t.\n.\t.\t.\tG", &[])]
#[case::spreadsheet("My maze;;;;\n;;;;\n;S;.;\"#\";.\n;.;#;#;.;\n;.; .; .; G", &[1])]
#[case::other_walls("S.@.\n.X*.\n...G", &[])]
#[case::titles("Level 12\n# the hard one\nmaze.txt\nLabyrinth\nS.#.\n.##.\n...G", &[1, 2, 3, 4])]
#[case::capitals("MAZE #3\n3x4\nS.#.\n.##.\n...G", &[1, 2])]
#[case::column_numbers("1234\nS.#.\n.##.\n...G", &[1])]
#[case::contest("3 4\n1 1\n-1 10\nS.#.\n.##.\n...G\n0 0\n", &[1, 2, 3, 7])]
#[case::map_header("type octile\nheight 3\nwidth 4\nmap\nS.@.\n.@@.\n...G", &[1, 2, 3, 4])]
fn saved_grids_read_as_clean_ones(#[case] text: &str, #[case] skipped: &[usize]) {
    let grid: Grid = text.parse().unwrap();
    assert_eq!(grid.to_string(), CLEAN);
    assert_eq!((grid.mark('S'), grid.mark('T')), (Some(Square::new(0, 2)), None));
    assert!(grid.skipped_lines().map(|(number, _)| number).eq(skipped.iter().copied()));
}

#[cfg(feature = "encoding")]
#[rstest]
fn utf16(#[values(u16::to_le_bytes, u16::to_be_bytes)] order: fn(u16) -> [u8; 2]) {
    let bytes: Vec<u8> = format!("\u{feff}{CLEAN}").encode_utf16().flat_map(order).collect();
    assert_eq!(Grid::from_bytes(&bytes, &Legend::default()).unwrap().to_string(), CLEAN);
}

#[rstest]
fn wide_rows(
    #[values(1, 7, 8, 9, 16, 17, 70)] width: usize,
    #[values(1, 3, 20)] height: usize,
    #[values("#", "@")] wall: &str,
) {
    let row = |row: usize| {
        (0..width).map(
            move |column| if (row * 5 + column * column).is_multiple_of(3) { '#' } else { '.' },
        )
    };
    let text: String = (0..height).flat_map(|index| row(index).chain(['\n'])).collect();
    assert_eq!(with_legend(&text.replace('#', wall), "", "").unwrap(), text);
    let swapped: String = text
        .chars()
        .map(|c| match c {
            '#' => '.',
            '.' => '#',
            other => other,
        })
        .collect();
    assert_eq!(with_legend(&swapped, ".", "#").unwrap(), text);
}

#[rstest]
fn small_grids(
    #[values(".\n", "S\n.\nG\n", "SG\n", "S.G\n", "SK\n..\n", "Sa.K\n....\n", "XYZ\n")] text: &str,
) {
    assert_eq!(text.parse::<Grid>().unwrap().to_string(), text.replace('X', "#"));
}

#[rstest]
#[case("010\n001", "1", "", ".#.\n..#\n")]
#[case("010\n001", "", "1", "#.#\n##.\n")]
#[case("2 3\n0 1 0\n0 0 1\n7", "1", "0", ".#.\n..#\n")]
#[case("1 1\n. .\n# .", "", "", "..\n#.\n")]
#[case("1 1\n010\n001", "1", "", ".#.\n..#\n")]
#[case("10\n0100000000", "1", "", ".#........\n")]
#[case("T.T\nooG", "T", "oG", "#.#\n..G\n")]
#[case("█ █\n█ █", "█", " ", "#.#\n#.#\n")]
#[case("type a\nheight 1\nwidth 3\nmap\n.#.", "", "", ".#.\n")]
#[case("type octile\nheight 2\nwidth 4\nmap\n.T.W\nGGO@", "", "", ".#.#\n..##\n")]
#[case("type octile\nheight 1\nwidth 4\nmap\nWW.T", "", "W", "...#\n")]
#[case(",,\n,#,\n#,\"\",#", "", " ", "...\n.#.\n#.#\n")]
fn legends(#[case] text: &str, #[case] walls: &str, #[case] free: &str, #[case] expected: &str) {
    assert_eq!(with_legend(text, walls, free).unwrap(), expected);
}

#[rstest]
#[case::empty("\n\n", "no rows")]
#[case::other_characters("ooo-\n-ooo", "line 2, column 1")]
#[case::short_first("...\n....\n....", "line 1, column 4: the row has 3 cells, expected 4")]
#[case::long_row("....\n......\n....", "line 2, column 5: the row has 6 cells")]
#[case::damaged_first("..?.\n....", "line 1, column 3: '?'")]
#[case::badly_damaged_first("??.?\n....", "line 1, column 1: '?'")]
#[case::wholly_damaged_first("????\n....", "line 1, column 1: \"????\" could be a damaged row")]
#[case::word_as_wide("Maze\n....", "line 1, column 1: \"Maze\" could be")]
#[case::column_names("a b c\n. . .", "line 1, column 1")]
#[case::words_in_a_row("#S abc#\n#.....#\n#######", "line 1, column 2")]
#[case::short_row_with_a_word("#Sabc#\n#.....#\n#######", "line 1, column 2")]
#[case::zeros_above("0010\n....", "line 1, column 1")]
#[case::space_in_row(". ..\n....\n....", "line 1, column 4")]
#[case::space_among_marks("S. K\n....\n....", "line 1, column 4")]
#[case::marks_that_spell_a_word("a b c .\n. . . .", "line 1, column 1")]
#[case::underline("--1-\n.....", "line 1, column 1")]
#[case::numbers_between("....\n12\n....", "line 2, column 1")]
#[case::text_between("....\nsome words here\n....", "line 2, column 1")]
#[case::text_below("....\nthe end", "line 2, column 1")]
#[case::letter_twice("T...\n..T.", "line 2, column 3: 'T'")]
#[case::small_x("....\n.x..", "line 2, column 2: 'x'")]
#[case::empty_cell("#,,#\n#,#", "line 1, column 4: expected one character in each cell")]
#[case::shifted_row("#,#\n,#,#", "line 2, column 2")]
#[case::binary("2 3\n010\n001", "line 2: a grid of 0 and 1 is ambiguous")]
#[case::lost_rows("height 3\nwidth 2\n..\n..", "line 1: the header says \"height 3\"")]
#[case::wrong_width("width 3\n..\n..", "2 wide and 2 high")]
fn faults_are_named(#[case] text: &str, #[case] message: &str) {
    assert_fails(text.parse::<Grid>(), message);
}

#[rstest]
#[case::short_first("010\n0100\n0001", "line 1, column 4")]
#[case::short_last("0100\n0001\n010", "line 3, column 4")]
#[case::other_digit("0120\n0100\n0001", "line 1, column 3")]
#[case::other_digit_apart("0 1 3\n0 1 0\n0 0 1", "line 1, column 5")]
fn a_damaged_row_of_digits_is_no_header(#[case] text: &str, #[case] message: &str) {
    assert_fails(with_legend(text, "1", ""), message);
}

#[test]
fn limits_and_contradictions() {
    assert_fails(Legend::new("ab", "b"), "'b' is given both");
    assert_fails(".".repeat((1 << 20) + 1).parse::<Grid>(), "a side of 1048577 squares");
    assert_fails(".\n".repeat((1 << 20) + 1).parse::<Grid>(), "a side of 1048577 squares");
    let under_titles = |count| format!("{}..", "A title\n".repeat(count)).parse::<Grid>();
    assert!(under_titles(4096).is_ok());
    assert_fails(under_titles(4097), "line 4097");
    assert!(".".repeat(1 << 20).parse::<Grid>().is_ok());
}

#[cfg(feature = "encoding")]
#[test]
fn the_limit_holds_for_the_bytes_and_for_their_text() {
    // Each byte that is no UTF-8 becomes three.
    let mut swelling = vec![0; 300 << 20];
    swelling[..8].fill(0xff);
    for bytes in [vec![0; (300 << 20) + 1], swelling] {
        assert_fails(Grid::from_bytes(&bytes, &Legend::default()), "limit of 300 MiB");
    }
}

#[rstest]
#[case("\n..\n\n\n#.\n\n", &[GridNote::BlankLine(3)])]
#[case(".,.\n,\n#,.", &[GridNote::EmptyRow(2)])]
#[case(";;\n;.;.\n;#;.", &[GridNote::EmptyRow(1), GridNote::EmptyColumn(2)])]
#[case(".\t.\t\n#\t.\t", &[GridNote::EmptyColumn(1)])]
#[case("\t..\n\t#.", &[])]
fn what_is_dropped_is_noted(#[case] text: &str, #[case] notes: &[GridNote]) {
    let grid: Grid = text.parse().unwrap();
    assert_eq!((grid.to_string().as_str(), grid.notes()), ("..\n#.\n", notes));
}

#[test]
fn a_named_digit_is_a_mark() {
    let legend = Legend::new("1", "").unwrap().with_marks(['2', '3']);
    let grid = Grid::parse_with("2 3\n2 1 0\n0 0 3", &legend).unwrap();
    assert_eq!(grid.to_string(), "2#.\n..3\n");
    assert_fails(Grid::parse_with("210\n002", &legend), "line 2, column 3: '2'");
}

#[cfg(feature = "json")]
#[rstest]
#[case("[[0,1],[0,0]]", Ok(".#\n..\n"))]
#[case(" [\n [\".\", \"#\"],\n [\"S\", \".\"]\n]\n", Ok(".#\nS.\n"))]
#[case("[\".#\",\"..\"]", Ok(".#\n..\n"))]
#[case("[[0,1],[0]]", Err("line 2, column 2: the row has 1 cells"))]
#[case("[[0,1],[]]", Err("line 2, column 1: the row has 0 cells"))]
#[case("[[0,10]]", Err("in row 1, \"10\" is not one character"))]
#[case(r#"[". ."]"#, Err("column 2: ' '"))]
#[case("[[0,1],[0,0]", Err("EOF while parsing"))]
fn json(#[case] text: &str, #[case] expected: Result<&str, &str>) {
    match expected {
        Ok(rows) => assert_eq!(with_legend(text, "1", "").unwrap(), rows),
        Err(message) => assert_fails(with_legend(text, "1", ""), message),
    }
}
