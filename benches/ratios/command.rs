//! The whole command, beside a program that reads the same grid and runs the queue search.

use std::process::Command;

use geometry::{Shape, Square};

use crate::boards::scattered;
use crate::queue::{self, Moves, Padded, Search, for_piece};
use crate::table::{mean_row, race_each, row};

/// The argument that makes this program the peer.
pub const PEER: &str = "--be-the-peer";
const SIDE: u32 = 4096;

pub fn whole_command() {
    let rayboard = build_the_command();
    let (shape, corners) =
        (Shape::square(SIDE).unwrap(), [Square::new(0, SIDE - 1), Square::new(SIDE - 1, 0)]);
    let ratios =
        [("knight", 20), ("king", 20), ("queen", 20), ("bishop", 10)].map(|(name, percent)| {
            let board = scattered(shape, percent, &corners, 8, &mut fastrand::Rng::with_seed(1));
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, board.to_string().replace(' ', "")).unwrap();
            let race = race_each(
                &[file.path()],
                |file| {
                    answer(
                        Command::new(std::env::current_exe().unwrap()).args([PEER, name]).arg(file),
                    )
                },
                |file| {
                    answer(
                        Command::new(&rayboard)
                            .args(["distance", name, "1,1", &format!("{SIDE},{SIDE}"), "--grid"])
                            .arg(file),
                    )
                },
            );
            row(&format!("4096² command, {name}, {percent}% walls"), "read, then queue", race)
        });
    mean_row("4096² command", &ratios);
}

fn answer(command: &mut Command) -> u32 {
    String::from_utf8(command.output().unwrap().stdout).unwrap().trim().parse().expect("a distance")
}

fn build_the_command() -> String {
    let arguments =
        ["build", "--release", "--quiet", "--package", "rayboard", "--message-format", "json"];
    let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    let messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    let mut executables =
        messages.filter_map(|message| Some(message.ok()?["executable"].as_str()?.to_owned()));
    executables.next().expect("the command builds")
}

/// Prints the distance from the first square of the file to the last.
pub fn be_the_peer(name: &str, file: &str) {
    let text = std::fs::read(file).unwrap();
    let width = text.iter().position(|&byte| byte == b'\n').unwrap();
    let mut padded = Padded::<u32>::walled(width, text.len() / (width + 1));
    let mut last = 0;
    for (rank, line) in (0..).zip(text.chunks(width + 1)) {
        let first = padded.index(Square::new(0, rank));
        for (mark, &cell) in padded.marks[first..].iter_mut().zip(&line[..width]) {
            *mark = if cell == b'.' { u32::MAX } else { 0 };
        }
        last = first + width - 1;
    }
    println!("{}", for_piece!(name, corner_to_corner(padded, last)).unwrap());
}

fn corner_to_corner<P: Moves>(mut padded: Padded<u32>, last: usize) -> Option<u32> {
    let mut search = Search::in_place(&mut padded);
    search.distances::<P>(&padded, padded.index(Square::new(0, 0)), Some(last));
    queue::distance(search.marks[last])
}
