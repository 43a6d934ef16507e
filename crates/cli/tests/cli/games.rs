//! `play` and `perft`.

use rstest::rstest;
use serde_json::{Value, json};

use crate::Folder;

fn json(command: &str) -> Value {
    serde_json::from_str(&Folder::new().answer(&format!("{command} --json"))).unwrap()
}

#[rstest]
#[case("f2f3 e7e5 g2g4 d8h4")]
#[case("'1. f3 e5 2. g4 Qh4# 0-1'")]
#[case("position startpos moves f2f3 e7e5 g2g4 d8h4")]
#[case("Qh4 --fen 'rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2 moves g2g4'")]
fn a_game_in_any_form(#[case] moves: &str) {
    let fen = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";
    assert_eq!(
        json(&format!("play {moves}")),
        json!({"variant": "chess", "fen": fen, "legal": [], "check": true, "result": "0-1", "reason": "checkmate", "claim": null})
    );
}

#[test]
fn perft_divides_its_count() {
    let answer = json("perft 2 a3 --variant gardner");
    let shares =
        answer["divide"].as_object().unwrap().values().map(|count| count.as_u64().unwrap());
    assert_eq!(answer["nodes"], shares.sum::<u64>());
    assert_eq!(
        (json("perft 0")["nodes"].clone(), json("perft 3")["nodes"].clone()),
        (json!(1), json!(8902))
    );
}

#[test]
fn a_picture_shows_the_pockets() {
    let svg = Folder::new().answer("play e4 d5 exd5 --variant crazyhouse --svg - --no-legend");
    assert_eq!(svg.matches("\n1 in hand").count(), 1);
}

#[rstest]
#[case("play e4 e5 Ke3", "move 3 (2. Ke3) is illegal")]
#[case("play --fen '4k3/8/8/8/8/8/8/K3R3 w'", "black is not to move, and is in check")]
#[case("perft 1 --variant ataxx", "flipEnclosedPieces")]
#[case("play '[Variant \"Mine\"] 1. e4'", "--ini")]
#[case("play Sc3", "no piece S")]
#[case("play gone.pgn", "gone.pgn")]
#[case("play '1. e4 *' --game 2", "there is no game 2")]
#[case("play position startpos moves e2e4 --fen startpos", "expected one of them")]
fn what_is_refused(#[case] command: &str, #[case] cause: &str) {
    let run = Folder::new().run(command);
    assert!(
        run.out.is_empty() && run.err.starts_with("error: ") && run.err.contains(cause),
        "{}",
        run.err
    );
}

#[test]
fn only_a_command_that_does_not_play_notes_the_rules() {
    let notes = |command: &str| Folder::new().run(&format!("{command} --json")).err;
    assert_eq!(notes("play --variant janggi"), "");
    assert!(notes("position --variant janggi").contains(
        "`rayboard play`, janggi has game rules that are not applied: bikjangRule, pass"
    ));
    assert!(notes("position --variant ataxx").starts_with("note: ataxx has game rules"));
}

#[test]
fn castling_as_in_chess960_is_noted() {
    let notes = |rest: &str| Folder::new().run(&format!("play --json --fen {rest}")).err;
    let fen = "'4k3/8/8/8/8/8/8/R5K1 w Q'";
    assert!(notes(fen).contains("castle as in Chess960, to c1 and d1"));
    assert_eq!(notes(&format!("{fen} --variant fischerandom")) + &notes("startpos"), "");
}

#[test]
fn a_claim_ends_nothing() {
    let answer = json("play Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    assert_eq!(answer["claim"], json!({"result": "1/2-1/2", "reason": "repetition"}));
    assert_eq!((&answer["result"], answer["legal"].as_array().unwrap().len()), (&Value::Null, 20));
    assert!(Folder::new().run("play --variant makruk").err.contains("countingRule"));
}

const THREE_GAMES: &str = "[Event \"One\"]\r\n\r\n1. c4 1-0\r\n\r\n[Event \"Two\"]\r\n\r\n1. c5 *\r\n\r\n\
    [Event \"Three\"]\r\n[Variant \"King of the Hill\"]\r\n\r\n1. g3 g6 0-1\r\n";

#[test]
fn a_faulty_game_does_not_stop_the_others() {
    let utf16: Vec<_> =
        format!("\u{feff}{THREE_GAMES}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = Folder::new().with("games.pgn", utf16);
    assert!(folder.run("play games.pgn").err.contains("there are 3 games, and this is the first"));
    assert!(folder.answer("play games.pgn --game 3").starts_with("kingofthehill: White to move"));
    let run = folder.run("play games.pgn --all --pgn sound.pgn");
    run.assert_refused("game 2: move 1 (1. c5) is illegal");
    let lines: Vec<Value> =
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let plies: Vec<_> = lines
        .iter()
        .map(|line| json!([line["game"], line["plies"], line["error"].is_string()]))
        .collect();
    assert_eq!(json!(plies), json!([[1, 1, false], [2, null, true], [3, 2, false]]));
    assert_eq!(folder.answer("play sound.pgn --all").lines().count(), 2);
    folder.run("play games.pgn --pgn games.pgn").assert_refused("the same file");
}

#[test]
fn a_game_of_ones_own_variant_reads_back_with_its_ini() {
    let ini = "[zebra:chess]\ncustomPiece1 = z:Z\nstartFen = 4k3/p7/8/8/8/8/8/Z3K3 w";
    let folder = Folder::new().with("mine.ini", ini);
    let played = folder.answer("play Zc4 a5 --ini mine.ini --variant zebra --pgn game.pgn --json");
    assert_eq!(folder.answer("play game.pgn --ini mine.ini --json"), played);
}
