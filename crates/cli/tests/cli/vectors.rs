use rstest::rstest;

use crate::Folder;

const WRONG: &str = r#"{"piece":"W","fen":"M1","from":"a1","quiet":[],"captures":[]}"#;

#[rstest]
#[case("cannon --size 9x10", "cannon")]
#[case("nNgQ --size 3x5 --wrap both", "nNgQ")]
#[case("lance --black", "bR")]
#[case("ifmnD --unmoved", "fmnD")]
#[case("imAnN --unmoved", "mAnN")]
#[case("gryphon --hole c3-d4 --zone a1-e5 --wrap files", "gryphon")]
#[case("fyafsF --black", "byafsF")]
#[case("pawn --attacks", "pawn")]
fn vectors_pass_their_own_check(#[case] arguments: &str, #[case] piece: &str) {
    let write =
        |seed| Folder::new().answer(&format!("vectors {arguments} --count 50 --seed {seed}"));
    let vectors = write(1);
    assert!(vectors == write(1) && vectors != write(2));
    assert!(vectors.starts_with(&format!(r#"{{"piece":"{piece}","#)));
    assert_eq!(
        Folder::new().with("stdin", vectors).answer("check -"),
        "vectors: 50, mismatches: 0"
    );
}

#[test]
fn each_mismatch_has_its_line_and_a_command_that_works() {
    let right = WRONG.replace("\"W\"", "\"F\"");
    let folder =
        Folder::new().with("answers", format!("\u{feff}{WRONG}\r\n\r\n{right}\r\n{WRONG}"));
    let run = folder.run("check answers");
    assert_eq!(run.status, 1);
    assert!(
        run.out
            .lines()
            .filter_map(|line| line.split_once(": mismatch"))
            .map(|(line, _)| line)
            .eq(["line 1", "line 4"])
    );
    let command =
        run.out.lines().find_map(|line| line.strip_prefix("reproduce: rayboard ")).unwrap();
    assert!(folder.answer(command).starts_with("quiet (1): b1\n"));
    let json = folder.run("check answers --json").out;
    assert!(json.ends_with(
        "{\"line\":4,\"missing\":[\"b1\"],\"extra\":[]}\n{\"vectors\":3,\"mismatches\":2}\n"
    ));
}

#[test]
fn malformed_and_empty_files_are_bad_input() {
    let check = |contents: &str| Folder::new().with("answers", contents).run("check answers");
    check("\n \n").assert_refused("answers has no vectors");
    check(&format!("{WRONG}\n{{\"piece\"")).assert_refused("answers: line 2: ");
    check(&WRONG.replace("\"W\"", "\"wazzir\"")).assert_refused("line 1: unknown piece");
}

#[rstest]
#[case(r#"["a1"]"#, 1)]
#[case(r#"["b1"]"#, 0)]
#[case(r#""0x02""#, 0)]
#[case("[1]", 0)]
fn attacks_are_judged_where_they_are_squares(#[case] attacks: &str, #[case] status: i32) {
    let line = format!(
        r#"{{"piece":"-wazir","fen":"MP","from":"a1","quiet":[],"captures":[],"attacks":{attacks}}}"#
    );
    let folder = Folder::new().with("stdin", line);
    let run = folder.run("check -");
    assert_eq!(run.status, status);
    if let Some(command) =
        run.out.lines().find_map(|line| line.strip_prefix("reproduce: rayboard "))
    {
        assert!(folder.answer(command).contains("attacks (1): b1\n"));
    }
}

#[test]
fn only_the_first_few_mismatches_are_drawn() {
    let folder = Folder::new().with("stdin", [WRONG; 8].join("\n"));
    let count = |arguments, text| folder.run(arguments).out.matches(text).count();
    assert_eq!([count("check -", "reproduce"), count("check -", "and 3 more")], [5, 1]);
    assert_eq!([count("check - --all", "reproduce"), count("check - --json", "missing")], [8, 8]);
}

#[test]
fn an_answer_that_no_line_could_list_is_refused() {
    let fen = format!("{}M2046", "2047/".repeat(2047));
    let line = WRONG.replace("M1", &fen).replace(r#""W""#, r#""B","wrap":"both""#);
    Folder::new().with("stdin", line).run("check -").assert_refused("limit of 2097152");
}
