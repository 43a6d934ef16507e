//! What the released command answered, it answers alike.
//!
//! `released.txt` has commands, each followed by what commit 0a889c9 printed for it.

use crate::Folder;

#[test]
fn the_released_answers_stand() {
    let transcript = include_str!("released.txt").replace("\r\n", "\n");
    assert!(transcript.starts_with("$ "));
    for exchange in transcript[2..].split("\n$ ") {
        let (command, printed) = exchange.split_once('\n').unwrap();
        assert_eq!(Folder::new().answer(command), printed.trim_end(), "{command}");
        if command.starts_with("vectors") {
            assert!(
                Folder::new().with("stdin", printed).answer("check -").ends_with("mismatches: 0")
            );
        }
    }
}
