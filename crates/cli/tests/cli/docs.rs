//! Runs the commands that the docs show, and compares what they print.
//!
//! In a `console` block, `$ cat FILE` makes the file that follows it, and `$ rayboard ...` must
//! print what follows it: standard error first. A last line of `...` stands for the rest.

use std::path::{Path, PathBuf};

use rstest::rstest;

use crate::Folder;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn read(path: &str) -> String {
    std::fs::read_to_string(root().join(path)).unwrap().replace("\r\n", "\n")
}

fn replay(page: &str) -> Folder {
    let (text, mut folder, mut count) = (read(page), Folder::new(), 0);
    for block in text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap()) {
        for exchange in block.split("\n$ ").skip(1) {
            let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            if let Some(name) = command.strip_prefix("cat ") {
                folder = folder.with(name, shown);
                continue;
            }
            let (arguments, file) = command.split_once(" > ").unwrap_or((command, ""));
            let mut run = folder.run(arguments.strip_prefix("rayboard ").unwrap());
            if !file.is_empty() {
                folder = folder.with(file, std::mem::take(&mut run.out));
            }
            let (printed, shown) = (run.err + &run.out, shown.trim_end());
            match shown.strip_suffix("\n...") {
                Some(start) => assert!(printed.starts_with(start), "{command}\n{printed}"),
                None => assert_eq!(printed.trim_end(), shown, "{command}"),
            }
            count += 1;
        }
    }
    assert!(count > 0, "{page} shows no command");
    folder
}

#[rstest]
fn pages_show_true_output(
    #[values(
        "docs/command.md",
        "docs/tutorial.md",
        "docs/oracle.md",
        "docs/variants.md",
        "docs/pages.md",
        "docs/games.md",
        "docs/records.md",
        "docs/player.md",
        "docs/playtest.md",
        "docs/strength.md",
        "docs/betza.md",
        "docs/boards.md",
        "docs/input.md"
    )]
    page: &str,
) {
    replay(page);
}

#[test]
fn the_readme_shows_true_output_and_its_own_picture() {
    let folder = replay("README.md");
    assert_eq!(folder.read("knight.svg"), read("docs/knight.svg"));
}

#[test]
fn the_examples_in_the_help_and_the_package_readme_run() {
    let folder = Folder::new().with("maze.txt", "S..\n...\n..G").with("pairs.txt", "S G");
    let vectors = folder.answer("vectors N");
    let folder = folder.with("answers.jsonl", vectors).with("perftsuite.epd", "startpos ;D1 20");
    let commands = [
        "",
        "queen",
        "bishop",
        "moves",
        "distance",
        "route",
        "map",
        "analyze",
        "mate",
        "value",
        "position",
        "play",
        "perft",
        "playtest",
        "best",
        "solve",
        "engine",
        "variant",
        "vectors",
        "check",
        "completions",
    ];
    let help = commands.map(|command| folder.answer(&format!("{command} --help")));
    for text in help.into_iter().chain([read("crates/cli/README.md")]) {
        let examples: Vec<_> = text
            .lines()
            .filter_map(|line| line.trim().strip_prefix("rayboard "))
            .filter(|line| !line.contains("[OPTIONS]") && !line.contains("--engine"))
            .collect();
        assert!(!examples.is_empty(), "{text}");
        for example in examples {
            folder.answer(example.split(" > ").next().unwrap());
        }
    }
}
