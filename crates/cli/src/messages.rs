//! Notes and errors, in the command's own terms.

use std::fmt::Display;
use std::io::{self, Write};

use ask::{Input, Note};
use draw::text::printable;
use itertools::Itertools;
use rules::{PieceError, VariantError};

/// Says something that is no answer. If standard error is gone too, nobody is left to tell.
pub fn tell(kind: &str, message: impl Display) {
    let message = message.to_string().split('\n').map(printable).join("\n");
    _ = writeln!(io::stderr(), "{kind}: {message}");
}

pub fn tell_notes(notes: impl IntoIterator<Item = Note>) {
    for note in notes {
        tell("note", note.worded(flag));
    }
}

/// Runs some work and tells its notes, even if it then fails.
pub fn noting<T>(work: impl FnOnce(&mut Vec<Note>) -> T) -> T {
    let mut notes = Vec::new();
    let outcome = work(&mut notes);
    tell_notes(notes);
    outcome
}

pub fn flag(input: Input) -> &'static str {
    match input {
        Input::Walls => "--wall",
        Input::Enemies => "--enemy",
        Input::Holes => "--hole",
        Input::Zone => "--zone",
        Input::Attackers => "--attackers",
        Input::Variant => "--variant",
        Input::Grid => "--grid",
        Input::Diagram => "--diagram",
        Input::WallCharacters => "--wall-chars",
        Input::FreeCharacters => "--free-chars",
        Input::ZeroBased => "--zero-based",
        Input::Black => "--black",
        Input::Play => "`rayboard play`",
        Input::Ini => "--ini",
        Input::Games => "`play --game N` or `play --all`",
        other => other.plain_name(),
    }
}

/// An error after its contexts, with the command that lists the names if one is unknown.
pub fn of_error(error: &anyhow::Error) -> String {
    let worded = |cause: &(dyn std::error::Error + 'static)| {
        let asked = cause.downcast_ref::<ask::Error>();
        let piece = cause.downcast_ref().or(asked.and_then(ask::Error::as_piece_error));
        let hint = match (piece, asked.and_then(ask::Error::as_variant_error)) {
            (Some(PieceError::Unknown { .. }), _) => " (`rayboard pieces` lists the names)",
            (_, Some(VariantError::Unknown { .. })) => {
                " (`rayboard variant` lists the names, and --ini adds a file's)"
            }
            _ => "",
        };
        asked.map_or(cause.to_string(), |error| error.worded(flag)) + hint
    };
    error.chain().map(worded).join(": ")
}
