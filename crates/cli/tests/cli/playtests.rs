//! `playtest`, and `value --play`.

use rstest::rstest;
use serde_json::{Value, json};

use crate::{Folder, Run};

/// It has a forced win, which ends the proof early.
const SMALL: &str = "[small:gardner]\nmaxFile = c\nmaxRank = 4\nking = -\nflagPiece = p\n\
    promotionPieceTypes = -\nmandatoryPawnPromotion = false\nflagRegionWhite = *4\nflagRegionBlack = *1\nstalemateValue = loss\n\
    startFen = ppp/3/3/PPP w\n[<b>:small]\nstartFen = pp1/3/3/PPP w";
const PLAYTEST: &str = "playtest --ini small.ini --games 4 --nodes 20";

fn folder() -> Folder {
    Folder::new().with("small.ini", SMALL)
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn one_seed_gives_one_result_on_any_number_of_threads() {
    let folder = folder();
    let on = |threads: &str| {
        let command = format!("{PLAYTEST} --variant small --values --json --pgn games.pgn");
        let run = Run::of(folder.command(&command).env("RAYON_NUM_THREADS", threads));
        (parsed(&run.out), folder.read("games.pgn"))
    };
    let (answer, games) = on("1");
    assert_eq!((&answer["games"], games.matches("[Round ").count()), (&json!(4), 4));
    assert_eq!(
        (answer["chess"]["games"].as_u64(), answer["value_games"].as_u64()),
        (Some(2), Some(24))
    );
    assert_eq!(
        answer["forced_win"]["plies"],
        answer["forced_win"]["line"].as_array().unwrap().len()
    );
    assert_eq!(on("3"), (answer, games));
}

#[test]
fn saved_games_give_the_same_report_and_add_up() {
    let folder = folder();
    let report = folder.answer(&format!("{PLAYTEST} --variant small --pgn a.pgn"));
    assert_eq!(folder.answer("playtest --ini small.ini --from a.pgn"), report);
    folder.answer(&format!("{PLAYTEST} --variant small --pgn b.pgn --seed 1"));
    let run = folder.run("playtest --ini small.ini --from a.pgn --from b.pgn --from a.pgn --json");
    assert_eq!(parsed(&run.out)["games"], 8);
    assert!(run.err.contains("4 of the games have the seed"), "{}", run.err);
}

#[test]
fn versions_stand_side_by_side_and_their_names_stay_text() {
    let folder = folder();
    let report =
        folder.answer(&format!("{PLAYTEST} --variant small --variant '<b>' --html a.html"));
    assert!(report.starts_with("Where does White score more?"), "{report}");
    let heading = report.lines().find(|line| line.starts_with("figure")).unwrap();
    assert_eq!(
        heading.split_whitespace().collect::<Vec<_>>(),
        ["figure", "small", "<b>", "usual", "chess"]
    );
    let page = folder.read("a.html");
    assert!(page.contains("Playtest of small and &lt;b&gt;") && !page.contains("<b>"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_reports_on_the_games_that_are_saved() {
    let folder = folder();
    let mut command = folder.command(
        "playtest --ini small.ini --variant small --games 1000000 --nodes 20 --pgn a.pgn --json",
    );
    let child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    while std::fs::metadata(folder.path("a.pgn")).map_or(0, |file| file.len()) == 0 {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    std::process::Command::new("sh")
        .arg("-c")
        .arg(format!("kill -INT {}", child.id()))
        .status()
        .unwrap();
    let answer: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(answer["games"], folder.read("a.pgn").matches("[Round ").count());
}

#[test]
fn a_value_by_play_has_its_interval() {
    let answer =
        parsed(&Folder::new().answer("value R --play --size 5 --games 120 --nodes 30 --json"));
    let [low, value, high] = [&answer["interval"][0], &answer["value"], &answer["interval"][1]]
        .map(|number| number.as_f64().unwrap());
    assert!(low < value && value < high && answer["games"] == 120, "{answer}");
}

#[rstest]
#[case("playtest f3 e5 g4 Qh4", "has ended at its start, by checkmate")]
#[case("playtest --games 0", "--games")]
#[case("playtest --from empty.pgn", "no games to report on")]
#[case("playtest --from illegal.pgn", "illegal.pgn: game 1")]
#[case("playtest --html - --json", "both go to standard output")]
#[case("playtest --html no/such/folder.html", "no/such")]
#[case("playtest --from illegal.pgn --html illegal.pgn", "name the same file")]
#[case("value N --games 5", "--play")]
#[case("value N --play --size 4", "too small for games")]
fn refusals(#[case] command: &str, #[case] message: &str) {
    Folder::new()
        .with("empty.pgn", "")
        .with("illegal.pgn", "1. e5 *")
        .run(command)
        .assert_refused(message);
}
