//! Input as people have it.

use rstest::rstest;

use crate::Folder;

const POSITION: &str = "r . k\n. p p\nR . K";

#[rstest]
#[case("queen 4 2 1 3", "2")]
#[case("bishop 5 5 1 1", "Yes")]
#[case("queen 0,0 7,7 --zero-based", "1")]
#[case("route N 0,0 1,2 --zero-based --all", "0,0 1,2")]
#[case(
    "route W a0 a1 --zero-based --size 2",
    "1 move: a0 a1\n\n1  1 .\n0  M .\n   a b\n\nM mover, 1 2 ... its moves"
)]
#[case("route fW 7g 7e --size 9 --all", "7g 7f 7e")]
#[case("distance N b1 c3 --fen startpos", "1")]
#[case("distance R a1 a3 --diagram position", "1")]
#[case("route W 1 2 --grid digits --all", "1,1 1,2 2,2")]
#[case("distance W 1,1 2,2 --grid json --wall-chars 1", "2")]
fn answers(#[case] arguments: &str, #[case] expected: &str) {
    let folder = Folder::new()
        .with("position", POSITION)
        .with("digits", "1.\n#2")
        .with("json", "[[0,1],[0,0]]");
    assert_eq!(folder.answer(arguments), expected);
}

#[rstest]
#[case("moves N a1 --fen knight", "the board is 6x1")]
#[case("moves R a2 --fen 4k3/8/8/8/8/8/8/R3K3/PPPNppbq", "may be a pocket")]
#[case("moves N b2 --fen 2/1N/2/2", "give --zero-based")]
#[case("moves N a1 --grid stdin", "line 2 is blank")]
fn notes(#[case] arguments: &str, #[case] note: &str) {
    let run = Folder::new().with("stdin", "..\n\n..").run(arguments);
    assert!(run.status == 0 && run.err.contains(note), "{}", run.err);
}

#[rstest]
#[case(POSITION.as_bytes(), "--diagram reads")]
#[case(b"#####\n#   #\n#####", "give --free-chars ' '")]
#[case(b"[[0,1]]", "give --wall-chars 1")]
#[case(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is an image")]
fn a_refused_grid_gets_a_hint(#[case] grid: &[u8], #[case] hint: &str) {
    Folder::new().with("grid", grid).run("moves N a1 --grid grid").assert_refused(hint);
}

#[rstest]
fn lines_above_pairs(
    #[values("1", "sep=;", "Knight puzzles, set B2", "Puzzles", "from_row,from_col,to_row,to_col")]
    above: &str,
) {
    let run = Folder::new().with("stdin", format!("{above}\n8;1;1;8")).run("distance N --pairs -");
    assert_eq!((run.out.as_str(), run.err.lines().count()), ("6\n", 1), "{}", run.err);
}

#[rstest]
fn headings_give_the_order_of_the_columns(
    #[values(
        "to,from\na4,a1",
        "To From\n5,1 8,1",
        "from_col,from_row,to_x,to_y\n1,8,1,5",
        "id,to,note,from\n7,a4,\"up, and up\",a1",
        "from;to;moves\n8,1;5,1;",
        "from to moves\na1 a4 9"
    )]
    pairs: &str,
) {
    assert_eq!(Folder::new().with("stdin", pairs).answer("distance fW --pairs -"), "3");
}

#[rstest]
#[case("a1 hhh8\na1 h8", "line 1, \"a1 hhh8\"")]
#[case("a1 h8\nThe end", "line 2, \"The end\"")]
fn doubtful_pairs_are_refused(#[case] pairs: &str, #[case] message: &str) {
    Folder::new().with("stdin", pairs).run("distance N --pairs -").assert_refused(message);
}

#[rstest]
fn no_escape_character_reaches_the_terminal(
    #[values(
        "check \x1b[2J",
        "check stdin",
        "moves N a1 --size \x1b[2J",
        "moves N a1 --svg \x1b/x"
    )]
    arguments: &str,
) {
    let line =
        r#"{"piece":"wa\u0085zir","fen":"M1 w \u001b[2J","from":"a1","quiet":[],"captures":[]}"#;
    let run = Folder::new().with("stdin", line).run(arguments);
    assert_ne!(run.status, 0);
    assert!(!(run.out + &run.err).contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn a_map_header_needs_no_note() {
    let map = "type octile\nheight 1\nwidth 3\nmap\n...";
    let run = Folder::new().with("stdin", map).run("distance W a1 c1 --grid -");
    assert_eq!((run.out.as_str(), run.err.as_str()), ("2\n", ""));
}
