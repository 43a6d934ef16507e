//! `check --engine`, on shell scripts that stand in for engines.

use rstest::rstest;

use crate::Folder;

/// An engine that runs `go` for each `go perft`, with its position in `$setup` and its depth in `$depth`.
fn with_engine(go: &str) -> Folder {
    let script = format!(
        r"while read -r command kind rest; do
  case $command in
    uci) echo 'id name script'; echo uciok ;;
    position) setup=$rest ;;
    go) depth=$rest; {go} ;;
  esac
done"
    );
    Folder::new().with("engine.sh", script)
}

fn perft(variant: &str) -> String {
    format!(
        r#"'{}' perft "$depth" --divide --variant {variant} --fen "$setup""#,
        env!("CARGO_BIN_EXE_rayboard")
    )
}

#[test]
fn a_right_engine_passes() {
    let folder = with_engine(&format!("echo 'info string ready'; {}", perft("gardner")));
    let report =
        folder.answer("check --engine 'sh engine.sh' --variant gardner --count 6 --seed 4");
    assert!(
        report.starts_with("positions: 6, ") && report.contains("a promotion with capture"),
        "{report}"
    );
}

#[test]
fn a_wrong_engine_is_shown_a_line_that_reproduces_its_fault() {
    let folder = with_engine(&perft("nocastle"));
    let run = folder.run("check --engine 'sh engine.sh' --fen '4k3/p7/8/8/8/8/P7/4K2R w K - 0 1'");
    assert_eq!(run.status, 1, "{}", run.err);
    assert!(run.out.contains("e1g1 is not listed, but is a legal castling"), "{}", run.out);
    let line = run.out.trim_end().rsplit_once("reproduce: rayboard ").unwrap().1;
    assert!(line.ends_with("--fen '4k3/8/8/8/8/8/8/4K2R w K - 0 1'"), "{line}");
    assert_eq!(folder.run(line).out, run.out);
}

/// The script's child would keep standard error open, and so hang this test, if it were left running.
#[rstest]
#[case("sleep 600", "the engine took more than 1 s")]
#[case("exit 3", "the engine ended (exit status: 3)")]
#[case("yes banana", "its last line was \"banana\"")]
#[case("echo bestmove e2e4", "the engine printed something else")]
#[case("echo 'e2e4: many'; echo 'Nodes searched: 20'", "add up to 0")]
fn a_broken_engine_is_reported_with_its_position(#[case] go: &str, #[case] message: &str) {
    let run = with_engine(go).run("check --engine 'sh engine.sh' --timeout 1");
    run.assert_refused(message);
    run.assert_refused("position fen rnbqkbnr/pppppppp/");
}

#[rstest]
#[case("--engine ./missing", "cannot start the engine")]
#[case("--engine ''", "the engine's command is empty")]
#[case("--engine true --variant ataxx", "flipEnclosedPieces")]
#[case("--engine true answers.jsonl", "cannot be used with")]
#[case("answers.jsonl --seed 1", "cannot be used with")]
fn bad_input(#[case] arguments: &str, #[case] message: &str) {
    Folder::new().run(&format!("check {arguments}")).assert_refused(message);
}

#[test]
fn vectors_of_legal_moves_pass_and_an_older_line_may_have_its_own_legal_field() {
    let vectors = Folder::new().answer("vectors --variant crazyhouse --legal --count 20");
    let older =
        r#"{"variant":"chess","fen":"8/8/8/8/8/8/P7/8 w","moves":["a2a3","a2a4"],"legal":[]}"#;
    let folder = Folder::new().with("answers.jsonl", format!("{vectors}\n{older}"));
    assert_eq!(folder.answer("check answers.jsonl"), "vectors: 21, mismatches: 0");
}

/// The engine asks for its own end, while the command is busy with a position of a huge board.
#[test]
fn a_signal_ends_a_busy_check_and_its_engine() {
    let ini = "[wide:chess]\nmaxFile = 65536\nmaxRank = 1\nstartFen = KR65532rk w";
    let engine = "read -r line; echo uciok; sleep 1; kill $PPID; sleep 600";
    let folder = Folder::new().with("wide.ini", ini).with("engine.sh", engine);
    let run = folder.run("check --engine 'sh engine.sh' --ini wide.ini --variant wide");
    run.assert_refused("the check was stopped");
}
