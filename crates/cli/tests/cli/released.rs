//! What the released commands answered, they answer alike.
//!
//! A transcript has commands, each followed by what a release printed for it. `released-1.txt` is
//! from commit 0a889c9, `released-2.txt` from c3a5a9f, and `released-3.txt` from e34d645.

use rstest::rstest;
use serde_json::Value;

use crate::Folder;

/// Whether an answer has all that a released one had. Later releases may add fields.
fn extends(answer: &Value, released: &Value) -> bool {
    match (answer, released) {
        (Value::Object(answer), Value::Object(released)) => {
            released.iter().all(|(key, old)| answer.get(key).is_some_and(|new| extends(new, old)))
        }
        (Value::Array(answer), Value::Array(released)) => {
            answer.len() == released.len()
                && answer.iter().zip(released).all(|(new, old)| extends(new, old))
        }
        _ => answer == released,
    }
}

fn lines_of(json: &str) -> Value {
    json.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
}

#[rstest]
#[case::first(include_str!("released-1.txt"))]
#[case::second(include_str!("released-2.txt"))]
#[case::third(include_str!("released-3.txt"))]
fn the_released_answers_stand(#[case] transcript: &str) {
    let transcript = transcript.replace("\r\n", "\n");
    for exchange in transcript.strip_prefix("$ ").unwrap().split("\n$ ") {
        let (command, printed) = exchange.split_once('\n').unwrap();
        let answer = Folder::new().answer(command);
        if command.contains("--json") {
            assert!(extends(&lines_of(&answer), &lines_of(printed)), "{command}: {answer}");
        } else if !command.contains("--legal") {
            // Which positions are built for the rules is no promise. Stored ones are checked below.
            assert_eq!(answer, printed.trim_end(), "{command}");
        }
        if command.starts_with("vectors") {
            assert!(
                Folder::new().with("stdin", printed).answer("check -").ends_with("mismatches: 0")
            );
        }
    }
}
