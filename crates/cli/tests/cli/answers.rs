use std::io::{BufRead, BufReader};
use std::process::Stdio;

use rstest::rstest;
use serde_json::{Value, json};

use crate::{Folder, Run};

#[rstest]
#[case("queen 4,2 1,3", "2")]
#[case("queen a1 [1,8] --json", r#"{"distance":1}"#)]
#[case("bishop 5,5 1,1", "Yes")]
#[case("bishop e4 e5", "No")]
#[case("--json bishop a1 a1", r#"{"can_take":true}"#)]
#[case("distance KNIGHT A1 h8", "6")]
#[case("distance bishop a1 a2", "unreachable")]
#[case("distance rook a1 a2 --wall a2 --json", r#"{"distance":null}"#)]
#[case("distance nN a1 z26 --size 26 --wrap both", "2")]
#[case("distance pawn a7 a1 --black --unmoved", "5")]
#[case("distance pawn a3 b1 --fen p1/2/1P", "2")]
#[case("distance pawn a3 b1 --fen 2/2/1P --black", "2")]
#[case("distance pawn a3 b1 --fen 2/2/1P", "unreachable")]
#[case("distance rook a1 c1 --fen r2 --wall b1", "unreachable")]
#[case(
    "moves pawn 2,1 --size 2 --enemy b2 --json",
    r#"{"quiet":["1,1"],"captures":["1,2"],"attacks":["1,2"]}"#
)]
#[case("distance knight b1 '*8'", "4")]
#[case("route W b1 'a3 c*' --all", "b1 c1")]
#[case("route R a1 a4 --hole 'a2 a3' --wall 'b1-b4' --all", "a1 a4")]
#[case("distance W a1 a3 --hole '*2'", "unreachable")]
#[case("map advisor d1 --size 6x3 --zone d1-f3 --csv", ",,,2,,2\n,,,,1,\n,,,0,,2")]
#[case("route knight a1 h8 --count", "108")]
#[case("route W a1 b2 --all", "a1 b1 b2\na1 a2 b2")]
#[case("route W a1 a1 --json", r#"{"distance":0,"route":["a1"]}"#)]
#[case("route B a1 a2 --count --json", r#"{"distance":null,"route":null,"count":"0"}"#)]
#[case(
    "route W a1 a2 --all --json",
    r#"{"distance":1,"route":["a1","a2"],"routes":[["a1","a2"]]}"#
)]
#[case("map N a1 --size 3 --csv", "2,1,4\n3,,1\n0,3,2")]
#[case(
    "map F a1 --size 3x2 --json",
    r#"{"width":3,"height":2,"distances":[[null,1,null],[0,null,2]]}"#
)]
#[case("route B a1 a2 --size 2", "unreachable\n\n2  ? .\n1  M .\n   a b\n\nM mover, ? target")]
fn answers(#[case] arguments: &str, #[case] expected: &str) {
    assert_eq!(Folder::new().answer(arguments), expected);
}

#[test]
fn analysis_as_json() {
    let answer = Folder::new().answer("analyze bishop fW --size 2 --density 50% --json");
    let objects: Vec<Value> =
        answer.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(objects[0]["colourbound"], true);
    assert_eq!(
        objects[1],
        json!({
            "piece": "fW", "squares": 4, "moves": 2, "components": 4, "diameter": 1, "distance_sum": 2,
            "least_mobility": 0, "mean_mobility": 0.5, "greatest_mobility": 1,
            "dead_squares": ["a2", "b2"], "component_sizes": [1, 1, 1, 1], "colourbound": false, "wholly_colourbound": false,
            "diameter_pair": ["a1", "a2"], "reachable_pairs": 2, "mean_distance": 1.0, "density": 0.5,
            "expected_mobility": 0.5, "expected_quiet": 0.25, "expected_captures": 0.25,
        })
    );
}

#[test]
fn listings() {
    let folder = Folder::new();
    assert_eq!(folder.answer("pieces").lines().count(), rules::catalogue().len() + 1);
    assert!(
        folder.answer("pieces --json").contains(r#"{"name":"lance","betza":"fR","game":"shogi""#)
    );
    assert_eq!(folder.answer("--version"), format!("rayboard {}", env!("CARGO_PKG_VERSION")));
    assert!(folder.answer("completions bash").contains("--wall-chars"));
}

#[test]
fn colour_only_repeats_the_text() {
    let folder = Folder::new();
    let forced = |no_color| {
        Run::of(folder.command("map N a1").env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color)).out
    };
    assert!(forced("").contains("\x1b[48;5;"));
    assert_eq!(forced("1"), folder.run("map N a1").out);
    assert_eq!(anstream::adapter::strip_str(&forced("")).to_string(), forced("1"));
}

#[test]
fn a_wide_board_gets_a_summary_and_a_hint() {
    let run = Folder::new().run("map K a1 --size 300");
    assert_eq!(run.out, "90000 of 90000 squares reached, the farthest in 299 moves\n");
    assert!(run.err.contains("try --png FILE or --csv or --json"), "{}", run.err);
    assert!(Folder::new().answer("moves R a1 --size 300").contains(" and 98 more"));
}

#[rstest]
fn a_closed_pipe_ends_the_run_quietly(
    #[values(
        "route W a1 z26 --size 26 --all",
        "map K a1 --size 900 --csv",
        "vectors N --count 99999999"
    )]
    arguments: &str,
) {
    let folder = Folder::new();
    let mut child =
        folder.command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
}
