//! The playground's questions and answers, as JSON. The crate `protocol` has their types.

mod board;
mod design;
mod piece;
mod play;
mod route;

use anyhow::Result;
use draw::Picture;
use itertools::Itertools;
use protocol::{Catalogue, Drawing, Exchange, Lists, NamedPiece, Question};
use rules::Variants;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(text: &str);
    #[wasm_bindgen(js_name = reportPanic)]
    fn report_panic(text: &str);
}

/// Sends the message of any panic to the page, which then starts a new worker.
#[wasm_bindgen(start)]
pub fn start() {
    std::panic::set_hook(Box::new(|panic| report_panic(&panic.to_string())));
}

/// Gives `{"answer": ...}`, or `{"error": ...}` for bad input.
///
/// # Panics
///
/// If the question is none that the page asks.
#[wasm_bindgen]
#[must_use]
pub fn answer(question: &str) -> String {
    match &serde_json::from_str(question).expect("the page asks only known questions") {
        Question::Catalogue(question) => reply(question, |Catalogue {}| Ok(lists())),
        Question::Diagram(question) => reply(question, piece::diagram),
        Question::Figures(question) => reply(question, piece::figures),
        Question::Mate(question) => reply(question, piece::mate),
        Question::Compare(question) => reply(question, piece::compare),
        Question::Route(question) => reply(question, route::routes),
        Question::Paste(question) => reply(question, route::paste),
        Question::Derive(question) => reply(question, design::derive),
        Question::Check(question) => reply(question, design::check),
        Question::Arrange(question) => reply(question, design::arrange),
        Question::AddPiece(question) => reply(question, design::add_piece),
        Question::Review(question) => reply(question, design::review),
        Question::Page(question) => reply(question, design::page),
        Question::Play(question) => reply(question, play::play),
    }
}

fn reply<Q: Exchange>(question: &Q, answer: fn(&Q) -> Result<Q::Answer>) -> String {
    match answer(question) {
        Ok(answer) => json!({ "answer": answer }),
        Err(error) => json!({ "error": format!("{error:#}") }),
    }
    .to_string()
}

fn lists() -> Lists {
    let named = |entry: &rules::Entry| NamedPiece {
        name: entry.name().to_owned(),
        game: entry.game().to_string(),
    };
    Lists {
        pieces: rules::catalogue().iter().map(named).collect(),
        variants: texts(Variants::builtin().names().sorted()),
    }
}

fn drawing(picture: &Picture<'_>) -> Result<Drawing> {
    Ok(Drawing { html: picture.html()?, svg: picture.svg()? })
}

fn side_for_page(side: geometry::Side) -> protocol::Side {
    match side {
        geometry::Side::White => protocol::Side::White,
        geometry::Side::Black => protocol::Side::Black,
    }
}

/// The page's fields are all text.
fn side_named(name: &str) -> geometry::Side {
    if name == "black" { geometry::Side::Black } else { geometry::Side::White }
}

fn texts(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
