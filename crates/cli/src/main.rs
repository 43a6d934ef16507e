//! The `rayboard` command: arguments, files and printing.

mod args;
mod commands;
mod destination;
mod games;
mod input;
mod messages;
mod output;
mod pictures;
mod progress;
mod setup;
mod signals;
mod uci;

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use draw::text::{is_unprintable, printable};

const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    let arguments = args::Arguments::try_parse().unwrap_or_else(|error| exit_with_usage(&error));
    let mut out = BufWriter::new(output::Stdout::lock());
    let outcome = commands::run(arguments, &mut out);
    // What was answered before an error still goes out, and ahead of the message.
    let flushed = out.flush();
    let is_closed = out.get_ref().is_closed();
    let error = match (outcome, flushed) {
        (Ok(status), Ok(())) => return status,
        (outcome, _) if is_closed => return outcome.unwrap_or(ExitCode::SUCCESS),
        (Err(error), _) => error,
        (_, Err(error)) => error.into(),
    };
    messages::tell("error", messages::of_error(&error));
    ExitCode::from(BAD_INPUT)
}

/// clap repeats an argument as it was given, so one with a control character is shown escaped.
fn exit_with_usage(error: &clap::Error) -> ! {
    let given: Vec<_> =
        std::env::args_os().map(|text| text.to_string_lossy().into_owned()).collect();
    if given.iter().any(|text| text.contains(is_unprintable))
        && let Err(escaped) =
            args::Arguments::try_parse_from(given.iter().map(|text| printable(text)))
    {
        escaped.exit()
    }
    error.exit()
}
