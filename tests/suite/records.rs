//! Records of games: reading them as people and programs write them, and writing PGN.

use std::io::Read;

use ask::{Library, Referee, Setting};
use game::{Game, Record, RecordError, Records};
use itertools::Itertools;
use rstest::rstest;

use crate::game_rules::{game, game_after, playable};

fn refereed(text: &str) -> (Game, String) {
    let mut notes = Vec::new();
    let game = Referee::new(Setting::default(), Library::default()).first_game(text, &mut notes);
    (game.unwrap(), notes.iter().join("; "))
}

fn history(game: &Game) -> String {
    game.history().join(" ")
}

#[rstest]
#[case("1.e4 e5* 1. d4", "e4 e5 | d4")]
#[case("1. e4 1-0\n1. d4 ½–½\n1. c4 0:1", "e4 | d4 | c4")]
#[case("[Event \"a\"]\n1. e4\n[Event \"b\"]\n1. d4", "e4 | d4")]
#[case("[Event \"a\"]\n\n[Event \"b\"]\n1. d4", " | d4")]
#[case("1. e4 {[FEN \"8/8\"] 1-0} e5 (1... c5 (1... d5 1-0) {)}) 2 Nf3$1 +- *", "e4 e5 Nf3")]
#[case("% a program's line\r1. e4 ; no more\r1... e5", "e4 e5")]
#[case("[Event \"a\"]\n1. e4 {oops\n[Event \"b\"]\n1. d4 {fine} *", "e4 {oops | d4")]
#[case("1. e4 (1. d4\n[Event \"b\"]\n1. c4 *", "e4 (1. d4 | c4")]
#[case("\u{feff}[Event \"a\"]\r\n1. e4 *\r\n\u{feff}[Event \"b\"]\r\n1. d4 *\u{1a}", "e4 | d4")]
#[case("[\"d4\", \"d5\"]", "d4 d5")]
#[case("position startpos moves e2e4\nposition startpos moves d2d4", "e2e4 | d2d4")]
fn a_game_ends_at_its_result_or_at_the_next_tags(#[case] text: &str, #[case] expected: &str) {
    assert_eq!(Record::all(text).map(|record| record.moves.join(" ")).join(" | "), expected);
    assert!(Records::new(text.as_bytes()).map(Result::unwrap).eq(Record::all(text)));
}

#[rstest]
#[case("[ Site  \"x\" ]", "x")]
#[case("[site\t\"a [\\\"b\\\"] \\\\\"]", "a [\"b\"] \\")]
#[case("[Site \"the \"Inn\" here\"]", "the \"Inn\" here")]
#[case("[Site “Köln”]", "Köln")]
#[case("[Site \"C:\\\"]", "C:\\")]
fn tags(#[case] tag: &str, #[case] value: &str) {
    let record = Record::new(&format!("{tag}\n1. e4 *"));
    assert_eq!((record.tag("Site"), &record.moves[..]), (Some(value), &["e4".to_owned()][..]));
    assert_eq!(Record::new(&record.pgn_of(&game("chess", "startpos"))).tag("Site"), Some(value));
}

#[rstest]
#[case("chess", "startpos", "1. ♘c3 ♞c6!? 2. e2–e4 ±", "b1c3 b8c6 e2e4")]
#[case("chess", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6ep", "e5d6")]
#[case("chess", "4k3/1p6/8/8/8/8/8/R3K3 w", "Ra1-a6! b7*a6", "a1a6 b7a6")]
#[case("chess", "4k3/P7/8/8/8/8/8/4K3 w", "a8(Q)ch", "a7a8q")]
#[case("chess", "4k3/8/8/8/8/8/8/4K2R w K", "0–0", "e1g1")]
#[case("seirawan", "4k3/8/8/8/8/8/8/R3K2R[H] w KQ", "O-O/H", "e1g1h")]
#[case("xiangqi", "startpos", "Hg3 Ece8", "h1g3 c10e8")]
#[case("xiangqi", "startpos", "C8=5 H2+3 C2+4 P3+1 C2.5", "b3e3 b10c8 h3h7 c7c6 h7e7")]
#[case("xiangqi", "3k5/9/9/9/R8/9/9/R8/9/4K4 w", "+R=5 K4+1 R9-1", "a6e6 d10d9 a3a2")]
#[case("janggi", "startpos", "i5 a6 Ke2", "i4i5 a7a6 e2e2")]
#[case("shogi", "startpos", "P-76 P-3d Bx22+ Sx22 B*45", "c3c4 g7g6 b2h8+ g9h8 B@f5")]
#[case("shogi", "k8/9/9/4P4/9/9/9/9/8K w", "Pe7+", "e6e7+")]
#[case("shogi", "k8/9/9/4P4/9/9/9/9/8K w", "P-53=", "e6e7")]
fn moves_as_books_and_programs_write_them(
    #[case] name: &str,
    #[case] fen: &str,
    #[case] moves: &str,
    #[case] expected: &str,
) {
    assert_eq!(history(&game_after(name, fen, moves)), expected);
}

#[rstest]
#[case("1. e4+", "move 1 (e4+) is marked as a check")]
#[case("1. e4 f5 2. Qh5#", "move 3 (Qh5#) is marked as a mate")]
#[case("1. d4 Z0 2. c4", "is a null move")]
#[case("1. e4 * 1. d4 *", "there are 2 games")]
#[case("My best games\n\n[Event \"a\"]\n1. e4 *", "My best games")]
#[case("[Variant \"xiangqi\"] h2e2 h9g7", "counted from 0")]
fn what_is_odd_is_noted(#[case] text: &str, #[case] note: &str) {
    let (game, notes) = refereed(text);
    assert!(game.history().len() > 0 && notes.contains(note), "{notes}");
}

#[rstest]
#[case("Standard", "chess")]
#[case("From Position", "chess")]
#[case("Chess960", "fischerandom")]
#[case("Three-check", "3check")]
#[case("threecheck", "3check")]
#[case("King of the Hill", "kingofthehill")]
#[case("Racing Kings", "racingkings")]
#[case("Atomic chess", "atomic")]
fn a_tag_names_the_variant(#[case] tag: &str, #[case] name: &str) {
    let (game, notes) = refereed(&format!("[Variant \"{tag}\"] *"));
    assert_eq!((game.variant().name(), notes.as_str()), (name, ""));
}

#[test]
fn a_game_of_any_variant_reads_back() {
    let mut random = fastrand::Rng::with_seed(3);
    for rules in playable() {
        let mut game = rules.start().unwrap();
        for ply in 0..60 {
            let Some(&one) = random.choice(game.legal_moves()) else { break };
            game.play(one).unwrap();
            if ply == 2 && random.bool() {
                game = rules.game(&game.fen()).unwrap();
            }
        }
        let pgn = game.pgn();
        let (read, notes) = refereed(&pgn);
        assert_eq!(
            (history(&read), read.fen(), notes.as_str()),
            (history(&game), game.fen(), ""),
            "{pgn}"
        );
        assert!(pgn.lines().all(|line| line.starts_with('[') || line.len() < 80));
    }
}

#[test]
fn a_tag_stays_one_tag() {
    let pgn = game_after("chess", "startpos", "e4")
        .pgn_with_tags(&[("White", "x\"]\n[FEN \"8/8"), ("a b]", "c")]);
    let record = Record::new(&pgn);
    assert_eq!(
        (record.tag("White"), record.tag("a_b_"), record.tag("FEN")),
        (Some("x\"] [FEN \"8/8"), Some("c"), None)
    );
}

#[test]
fn a_stream_is_read_across_its_buffers_and_past_a_game_that_is_too_long() {
    let small = "[Event \"é♞\"]\n1. e4 {♞♞♞} e5 *\n".repeat(60_000);
    let long = format!("[Event \"long\"]\n{{{}}} 1. d4 *\n", "♞".repeat(1 << 20));
    let file = small.as_bytes().chain(long.as_bytes()).chain(small.as_bytes());
    let is_whole = |record: Result<Record, _>| match record {
        Ok(record) => record.tag("Event") == Some("é♞") && record.moves == ["e4", "e5"],
        Err(error) => !matches!(error, RecordError::TooLong),
    };
    let runs = Records::new(file).map(is_whole).dedup_with_count().collect_vec();
    assert_eq!(runs, [(60_000, true), (1, false), (60_000, true)]);
}

#[test]
fn memory_does_not_grow_with_the_file() {
    let peak = |games: usize| {
        let file = format!("[Event \"a\"]\n1. e4 {{{}}} *\n", "x".repeat(4000)).repeat(games);
        allocation_counter::measure(|| assert_eq!(Records::new(file.as_bytes()).count(), games))
            .bytes_max
    };
    assert!(peak(5000) < peak(1000) + 100_000);
}
