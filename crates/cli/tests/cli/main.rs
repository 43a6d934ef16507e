//! The command, run as a user runs it.

mod answers;
mod bad_input;
mod docs;
#[cfg(unix)]
mod engines;
mod files;
mod games;
mod hexagons;
mod pages;
mod pictures;
mod player;
mod playtests;
mod reading;
mod released;
mod strength;
mod variants;
mod vectors;

use std::path::PathBuf;
use std::process::{Command, Stdio};

/// A folder to run the command in.
struct Folder(tempfile::TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The command with these arguments. A file named `stdin` is its standard input.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_rayboard"));
        command.args(shlex::split(arguments).unwrap()).current_dir(self.0.path());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command.stdin(std::fs::File::open(self.path("stdin")).map_or(Stdio::null(), Stdio::from));
        command
    }

    fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    #[track_caller]
    fn answer(&self, arguments: &str) -> String {
        let run = self.run(arguments);
        assert_eq!(run.status, 0, "{}", run.err);
        run.out.trim_end().to_owned()
    }
}

impl Run {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    fn assert_refused(&self, message: &str) {
        assert_eq!(self.status, 2, "{}", self.err);
        assert!(self.err.contains(message), "{}", self.err);
    }
}
