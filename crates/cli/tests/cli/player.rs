//! `best`, `solve` and `engine`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use rstest::rstest;
use serde_json::{Value, json};

use crate::Folder;

fn json(command: &str) -> Value {
    serde_json::from_str(&Folder::new().answer(&format!("{command} --json"))).unwrap()
}

fn engine(commands: &str) -> String {
    let ini = "[zebra:gardner]\ncustomPiece1 = z:Z\nstartFen = k4/p4/5/5/Z3K w";
    Folder::new().with("my variants.ini", ini).with("stdin", commands).answer("engine")
}

#[test]
fn best_tells_of_a_mate_and_of_a_game_that_is_over() {
    let fields =
        |answer: Value| json!([answer["move"], answer["mate"], answer["line"], answer["score"]]);
    assert_eq!(fields(json("best f3 e5 g4 --depth 3")), json!(["d8h4", 1, ["d8h4"], 300.0]));
    assert_eq!(fields(json("best f3 e5 g4 Qh4")), json!([null, 0, [], -300.0]));
    assert!(json("best --time 0.01")["move"].is_string());
}

#[test]
fn a_helpmate_begins_with_black_unless_the_fen_says() {
    let keys = |fen: &str| json(&format!("solve h#1 --fen '{fen}'"))["keys"].clone();
    assert_eq!(
        [keys("k7/8/1K6/8/8/8/8/7R"), keys("k7/8/1K6/8/8/8/8/7R w")],
        [json!(["a8b8"]), json!([])]
    );
}

#[test]
fn every_command_with_a_position_takes_a_piece() {
    let position = "--piece g:grasshopper --fen 7k/1P6/8/8/8/8/P7/G6K";
    assert!(
        json(&format!("play {position}"))["legal"].as_array().unwrap().contains(&json!("b7b8g"))
    );
    assert_eq!(json(&format!("moves a1 {position}"))["quiet"], json!(["a3"]));
    assert_eq!(json(&format!("perft 1 {position}"))["nodes"], 11);
    for command in
        ["position", "best --nodes 100", "solve '#1'", "route a1 a3", "distance a1 a3", "map a1"]
    {
        json(&format!("{command} {position}"));
    }
}

#[rstest]
#[case("solve", "a shell needs the quotes")]
#[case("solve '=2'", "is no stipulation")]
#[case("solve '#0'", "is no stipulation")]
#[case("solve '#2' --piece grasshopper", "as in g:grasshopper")]
#[case("solve '#2' --piece g:grasshoper", "grasshopper")]
#[case("best --time -1", "seconds above 0")]
#[case("best --variant ataxx", "flipEnclosedPieces")]
fn what_is_refused(#[case] command: &str, #[case] cause: &str) {
    Folder::new().run(command).assert_refused(cause);
}

#[rstest]
#[case("uci", "var xiangqi")]
#[case("position startpos moves f2f3 e7e5 g2g4\r\ngo depth 2\r\n", "score mate 1")]
#[case("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo nodes 9", "bestmove (none)")]
#[case("go wtime 100 btime -5 winc 0 binc 0 searchmoves a2a3", "bestmove a2a3")]
#[case(
    "setoption name Hash value 1\nsetoption name UCI_Variant value shogi\ngo perft 2",
    "Nodes searched: 900"
)]
#[case(
    "setoption name UCI_Chess960 value true\nposition fen 4k3/8/8/8/8/8/8/4K2R w K -\ngo perft 1",
    "e1h1: 1"
)]
#[case("setoption name VariantPath value my variants.ini", "var zebra")]
#[case(
    "setoption name VariantPath value my variants.ini\nsetoption name UCI_Variant value zebra\ngo perft 1",
    "a1c4: 1"
)]
#[case("position startpos moves e2e5\ngo depth 1", "the last position was faulty\nbestmove (none)")]
#[case("hello\nisready", "is no command\nreadyok")]
#[case("go perft 4\nquit", "Nodes searched: 197281")]
#[case("go infinite", "bestmove")]
fn the_engine_answers(#[case] commands: &str, #[case] expected: &str) {
    let answer = engine(commands);
    assert!(answer.contains(expected), "{answer}");
}

#[test]
fn the_engine_survives_garbled_commands() {
    let commands = [
        "position startpos moves e2e4 e7e5 g1f3",
        "position fen 4k3/1P6/8/3pP3/8/8/8/4K2R[Pn] w K d6 0 1 moves e1g1 N@e4",
        "position sfen 4k/5/5/5/K4 b P 1 moves P*3c",
        "setoption name UCI_Variant value crazyhouse",
        "setoption name UCI_Variant value minishogi",
        "setoption name UCI_Variant value chess",
        "setoption name UCI_Chess960 value true",
        "go wtime 9223372036854775807 btime -1 winc 9223372036854775807 binc 0 movestogo 0",
        "go nodes 0 depth 0 mate 300 movetime 1 searchmoves e2e4 b7b8q",
        "go perft 1",
        "ucinewgame",
    ];
    let (mut random, alphabet) = (fastrand::Rng::with_seed(7), commands.concat().into_bytes());
    let mut input = b"setoption name Hash value 1\n".to_vec();
    for _ in 0..500 {
        let mut bytes = commands[random.usize(..commands.len())].as_bytes().to_vec();
        for _ in 0..random.usize(..3) {
            let at = random.usize(..bytes.len());
            let byte = [random.u8(..), alphabet[random.usize(..alphabet.len())]][random.usize(..2)];
            bytes.splice(at..=at, std::iter::repeat_n(byte, random.usize(..3)));
        }
        input.extend(bytes.iter().chain(b"\nstop\nisready\n"));
    }
    let answer = Folder::new().with("stdin", input).answer("engine");
    assert_eq!(answer.lines().filter(|&line| line == "readyok").count(), 500);
    assert!(answer.matches("info string error").count() > 100 && answer.contains(" pv "));
}

#[test]
fn the_engine_is_ready_while_it_thinks_and_answers_only_when_stopped() {
    let folder = Folder::new();
    let mut engine =
        folder.command("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut lines) =
        (engine.stdin.take().unwrap(), BufReader::new(engine.stdout.take().unwrap()).lines());
    let mut ask = |commands: &str| {
        writeln!(input, "{commands}").unwrap();
        lines.by_ref().map(Result::unwrap).find(|line| !line.starts_with("info")).unwrap()
    };
    for position in ["startpos", "startpos moves f2f3 e7e5 g2g4"] {
        assert_eq!(
            [ask(&format!("position {position}\ngo infinite\nisready")), ask("isready")],
            ["readyok"; 2]
        );
        assert!(ask("stop").starts_with("bestmove "));
    }
    assert!(ask("go infinite\nquit").starts_with("bestmove "));
    assert!(engine.wait().unwrap().success());
}

#[rstest]
fn the_engine_passes_our_own_check(
    #[values("chess", "fischerandom", "crazyhouse", "xiangqi")] name: &str,
) {
    let engine = shlex::try_quote(env!("CARGO_BIN_EXE_rayboard")).unwrap() + " engine";
    Folder::new().answer(&format!(
        "check --engine {} --variant {name} --count 20",
        shlex::try_quote(&engine).unwrap()
    ));
}
