//! `check --engine`, on shell scripts that stand in for engines.

use rstest::rstest;

use crate::Folder;

/// An engine that runs `go` for each `go perft`, with its position in `$setup` and its depth in `$depth`.
fn with_engine(go: &str) -> Folder {
    let script = format!(
        r"while read -r command kind rest; do
  case $command in
    uci) echo 'id name script'; echo uciok ;;
    isready) echo readyok ;;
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
fn an_engine_need_not_know_isready() {
    let folder = with_engine(&perft("gardner"));
    folder.answer("check --engine 'sh -c \"grep --line-buffered -v isready | sh engine.sh\"' --variant gardner --count 3 --timeout 4");
}

/// Each is a `sed` script for Stockfish's way. The position has castling, en passant and promotions.
#[rstest]
#[case("s/: / /; /Nodes/d")]
#[case(r"s/^\([a-h]\)/move 1 : \1/; s/Nodes searched:/Total/")]
#[case(r"s/^\(..\)\(.*\):/\1-\2 =/; s/ \([0-9]\)\([0-9]\{3\}\)$/ \1,\2/")]
#[case(r"s/^\([a-h].\)\(..\)\(.*\):/\1 \2 \3\t/; s/Nodes searched: \(.*\)/\1 nodes in 3 ms/")]
#[case(r"s/e1g1/O-O/; s/e1c1/0-0-0/; s/^b7a8q/bxa8=Q+/; s/^e5d6/exd6/; s/^a1b1/Rb1/")]
#[case(r"s/^e1g1/e1h1/; s/^e1c1/e1a1/; s/Nodes searched/perft(2) took 0.01 s, leaves/")]
#[case(r"s/\(.*\): \(.*\)/\U\1\E -> \2 nodes/")]
#[case("/^[a-h]/d")]
#[case("/^[a-h]/d; s/Nodes searched: //")]
fn any_way_to_print_a_perft_is_read(#[case] way: &str) {
    let position = "--depth 3 --fen 'r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQ d6 0 1'";
    for (variant, status) in [("chess", 0), ("nocastle", 1)] {
        let folder = with_engine(&format!("{} | sed '{way}'", perft(variant)));
        let run = folder.run(&format!("check --engine 'sh engine.sh' {position}"));
        assert_eq!(run.status, status, "{}{}", run.out, run.err);
        assert!(status == 0 || run.out.contains("e1g1") || run.out.contains("e1c1"), "{}", run.out);
    }
}

#[test]
fn an_engine_may_have_other_words_and_be_ready_before_it_has_counted() {
    let folder = with_engine(&format!("(sleep 0.1; {}) & :", perft("gardner")))
        .with("other.sh", "sed -u 's/^go.*//; s/^divide/go perft/' | sh engine.sh");
    let engine = "--engine 'sh other.sh'";
    folder.answer(&format!("check {engine} --perft-command divide --variant gardner --count 3"));
}

#[test]
fn a_script_is_run_as_perftree_runs_it() {
    let script = format!(
        r#"depth=$1 setup="$2${{3:+ moves $3}}"; {} | sed 's/Nodes searched: //; s/://'"#,
        perft("nocastle")
    );
    let folder = Folder::new().with("perft.sh", script);
    folder.answer("check --script 'sh perft.sh' --variant nocastle --count 16");
    let run = folder.run("check --script 'sh perft.sh'");
    assert!(run.status == 1 && run.out.contains("check --script 'sh perft.sh' "), "{}", run.out);
}

#[test]
fn a_usi_engine_is_answered_in_usi() {
    let script = format!(
        r#"while read -r command kind rest; do
  case $command in
    usi) echo usiok ;;
    isready) echo readyok ;;
    position) echo "$kind $rest" >>log; setup=$rest ;;
    go) depth=$rest; {} ;;
  esac
done"#,
        perft("minishogi")
    );
    let folder = Folder::new().with("engine.sh", script);
    folder.answer("check --engine 'sh engine.sh' --variant minishogi --fen 'startpos moves a2a3'");
    assert!(folder.read("log").ends_with("sfen rbsgk/4p/5/P4/KGSBR b - 1 moves 5d5c\n"));
}

#[test]
fn ranks_may_count_from_zero() {
    let go = format!(
        r#"setup=$(echo "$setup" | sed 's/moves a1a2/moves a2a3/'); {} | sed -E 's/^(.)([0-9])(.)([0-9])/\1-\2\3-\4/; s/-1/0/g; s/-2/1/g; s/-3/2/g; s/-4/3/g; s/-5/4/g'"#,
        perft("gardner")
    );
    let (folder, check) = (
        with_engine(&go),
        "check --engine 'sh engine.sh' --variant gardner --fen 'startpos moves a2a3' --depth 2",
    );
    folder.answer(&format!("{check} --zero-based"));
    let run = folder.run(&check.replace(" moves a2a3", ""));
    assert!(
        run.out.contains("a fault of notation; if the engine's ranks count from 0"),
        "{}",
        run.out
    );
}

#[test]
fn a_fault_of_notation_and_a_missing_variant_are_told_from_faults_of_moves() {
    let folder = with_engine(&format!(r"{} | sed 's/[qrbn]:/:/'", perft("chess")));
    let run = folder.run("check --engine 'sh engine.sh' --fen '8/P7/8/8/8/8/8/K1k5 w'");
    assert!(run.status == 1 && run.out.contains("looks like a fault of notation"), "{}", run.out);
    let run = with_engine(&perft("chess"))
        .run("check --engine 'sh engine.sh' --variant antichess --timeout 2");
    run.assert_refused("the engine has no option UCI_Variant");
}

/// It remembers its counts by the board alone.
#[test]
fn a_fresh_process_is_tried_before_an_engine_is_blamed() {
    let go = format!(
        r#"key=${{setup%% *}}$depth; if [ "$key" != "$known" ]; then known=$key; counts=$({}); fi; echo "$counts""#,
        perft("chess")
    );
    let run =
        with_engine(&go).run("check --engine 'sh engine.sh' --fen 'startpos moves e2e4' --depth 2");
    assert!(run.status == 1 && run.out.contains("a fresh process is right here"), "{}", run.out);
}

#[test]
fn a_crash_is_shrunk() {
    let go = format!(
        r#"counts=$({}); case $counts in *e1g1*) exit 9;; esac; echo "$counts""#,
        perft("chess")
    );
    let run = with_engine(&go)
        .run("check --engine 'sh engine.sh' --fen '4k3/p7/8/8/8/8/PP6/4K2R w K - 0 1'");
    run.assert_refused("(exit status: 9)");
    run.assert_refused("position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo perft 1\nreproduce: ");
}

#[test]
fn a_suite_is_checked_and_its_line_is_a_position() {
    let line = "4k3/8/8/8/8/8/8/4K2R w K - 0 1; D1 15; D2 66; id \"a\"";
    let wrong = format!("# Two lines\n{line}\n4k3/8/8/8/8/8/8/4K2R w - - D1 14;D2 99");
    let folder =
        Folder::new().with("wrong.epd", wrong).with("faulty.epd", "k7/8/8/8/8/8/8/K7 w ;D1 x");
    assert_eq!(
        folder.answer("perft 1 --suite wrong.epd"),
        "positions: 2, counts: 2, mismatches: 0"
    );
    let run = folder.run("perft --suite wrong.epd");
    assert!(
        run.status == 1 && run.out.starts_with("line 3: perft 2 is 63, but the suite has 99"),
        "{}",
        run.out
    );
    folder.run("perft --suite faulty.epd").assert_refused("line 1: found \"D1 x\"");
    assert_eq!(folder.answer(&format!("perft 2 --fen '{line}'")), "66");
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
