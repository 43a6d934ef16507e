//! Variants and whole positions.

use rstest::rstest;
use serde_json::{Value, json};

use crate::Folder;

const INI: &str = "[mine:chess]\ncustomPiece1 = n:FyafsF\n\n[bad:chess]\nmaxRank = x\n[chess]\n";

fn folder() -> Folder {
    Folder::new().with("my.ini", INI).with("pairs", "b1 c3\nb8 b4")
}

fn json(arguments: &str) -> Value {
    serde_json::from_str(&folder().answer(&format!("{arguments} --json"))).unwrap()
}

#[rstest]
#[case(
    "moves b1 --fen startpos --json",
    r#"{"quiet":["a3","c3"],"captures":[],"attacks":["d2","a3","c3"]}"#
)]
#[case("route c1 g5 --variant xiangqi --all", "c1 e3 g5")]
#[case("distance c1 c9 --variant xiangqi", "unreachable")]
#[case("distance nA c1 c9 --variant xiangqi --fen 9/9/9/9/9/9/9/9/9/2B6", "4")]
#[case("distance e7 e4 --fen startpos", "2")]
#[case("distance e2 e4 --fen startpos --hole e3", "1")]
#[case("distance a1 h1 --fen 8/8/8/8/8/8/8/RP6 --wrap files", "1")]
#[case("distance --pairs pairs --variant chess", "1\n2")]
#[case("distance a1 b8 --variant mine --ini my.ini --fen 8/8/8/8/8/8/8/N7/PPPPpppp", "1")]
fn a_position_gives_the_piece(#[case] arguments: &str, #[case] expected: &str) {
    assert_eq!(folder().run(arguments).out.trim_end(), expected);
}

#[test]
fn a_key_in_the_wrong_letter_case_is_ignored_with_a_note() {
    let ini = "[base:chess]\nMaxFile = 9\nnMoveRule = 0\n[mine:base]\nmobilityregionwhiteking = *1";
    let run = Folder::new().with("my.ini", ini).run("variant mine --ini my.ini");
    assert!(run.out.starts_with("mine, 8x8"), "{}", run.out);
    assert_eq!(
        run.err,
        "note: my.ini: line 2 is ignored: write its key as maxFile\n\
         note: my.ini: line 5 is ignored: write its key as mobilityRegionWhiteKing\n"
    );
}

#[test]
fn a_position() {
    let answer = json("position --fen '7k/8/8/3p4/4P3/8/8/4R2K b' --attackers e4");
    assert_eq!(answer["moves"], json!(["d5d4", "d5e4", "h8g7", "h8h7", "h8g8"]));
    assert_eq!(
        (&answer["undefended"], &answer["attackers"]),
        (&json!(["e1", "d5", "h8"]), &json!(["e1", "d5"]))
    );
    assert_eq!(json("position --hole '*3'")["moves"].as_array().unwrap().len(), 8);
}

#[test]
fn a_review() {
    assert_eq!(json("variant")["variants"].as_array().unwrap().len(), 124);
    assert!(folder().answer("variant capablanca").contains("pawn i2"));
    let review = json("variant newzealand");
    let knight =
        review["pieces"].as_array().unwrap().iter().find(|piece| piece["letter"] == "n").unwrap();
    assert_eq!(
        (&knight["betza"], &knight["empty"]),
        (&json!("mNcR"), &json!({ "quiet": 5.25, "capturing": 14.0 }))
    );
    assert_eq!(review["totals"]["white"]["count"], 16);
}

#[test]
fn notes_and_errors() {
    let folder = folder();
    assert_eq!(folder.run("position --variant chess").err, "");
    assert!(folder.run("position --variant antichess").err.ends_with("not applied: mustCapture\n"));
    let list = folder.run("variant --ini my.ini");
    assert!(
        list.out.ends_with("PBRQNK\n") && list.err.contains("line 6") && list.err.contains("[bad]"),
        "{}",
        list.err
    );
    let refusals = [
        (
            "variant bad --ini my.ini",
            "my.ini: section [bad], line 5, key maxRank: expected a number",
        ),
        ("variant mine --ini my.ini --html my.ini", "name the same file"),
        ("variant chess --ini pairs", "has no sections"),
        ("position --variant xiangki", "did you mean \"xiangqi\"?"),
        ("position --fen 9/9", "give --variant"),
        ("position --variant xiangqi --fen 8/8", "the variant's board is 9x10"),
        ("moves a1 --fen 8/8/8/8/8/8/8/A7", "no piece \"A\""),
        ("moves e4 --fen startpos", "no piece stands on \"e4\""),
        ("map knight --fen startpos", "expected <FROM> after it"),
        ("vectors --variant chess --wrap both", "cannot be used with"),
    ];
    for (arguments, message) in refusals {
        folder.run(arguments).assert_refused(message);
    }
}

#[test]
fn vectors_of_whole_positions() {
    let vectors = folder().answer("vectors --variant mine --ini my.ini --count 30");
    assert!(vectors.starts_with(
        r#"{"variant":"mine","fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w","moves":["#
    ));
    let check = |answers: &str| folder().with("stdin", answers).run("check - --ini my.ini");
    assert_eq!(check(&vectors).out, "vectors: 30, mismatches: 0\n");
    let run = check(&vectors.replacen(r#""a2a4","#, "", 1));
    assert!(
        run.status == 1 && run.out.contains("for the white pawn on a2\nmissing moves: a2a4"),
        "{}",
        run.out
    );
    let command =
        run.out.lines().find_map(|line| line.strip_prefix("reproduce: rayboard ")).unwrap();
    assert!(folder().answer(command).contains(" a2a4 "));
    check(r#"{"fen":"8/8/8/8/8/8/8/8","moves":[]}"#).assert_refused("missing field `variant`");
    check(&vectors.replace("a2a4", "P@a4")).assert_refused("\"P@a4\" is not a move");
}

#[test]
fn shogi_as_its_programs_write_it() {
    let sfen = "position --variant shogi --fen 'sfen 4k4/9/9/9/9/9/9/9/4K4 b - 1'";
    assert_eq!(json(sfen)["moves"][0], "e1d1");
    let vectors = folder().answer("vectors --variant shogi --count 60");
    let boards =
        vectors.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["fen"].to_string());
    let boards: String = boards.collect();
    assert!(
        boards.contains("+B") && boards.contains("+r") && !boards.contains(['H', 'h', 'D', 'd'])
    );
}

#[test]
fn a_name_cannot_drive_the_terminal_or_reorder_a_page() {
    let name = "a\u{1b}[2J\u{202e}\u{9b}b";
    let folder = Folder::new().with("my.ini", format!("[{name}:chess]\npieceNames = n:{name}"));
    for command in [
        "variant",
        "variant @",
        "variant @ --json",
        "variant @ --html -",
        "position --svg - --variant @",
        "moves b1 --variant @",
        "vectors --variant @",
    ] {
        let run =
            folder.run(&format!("{} --ini my.ini", command.replace('@', &format!("'{name}'"))));
        assert_eq!(run.status, 0, "{}", run.err);
        assert!(!(run.out + &run.err).contains(['\u{1b}', '\u{202e}', '\u{9b}']), "{command}");
    }
}
