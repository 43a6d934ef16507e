//! The playground's questions and answers, as JSON. `page/engine/protocol.ts` has their types.

mod board;
mod design;
mod piece;
mod play;
mod route;

use anyhow::Result;
use ask::answer::NamedPiece;
use draw::Picture;
use itertools::Itertools;
use rules::Variants;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(text: &str);
    #[wasm_bindgen(js_name = reportPanic)]
    fn report_panic(text: &str);
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Question {
    Catalogue,
    Diagram(piece::Diagram),
    Figures(piece::Figures),
    Mate(piece::Mate),
    Compare(piece::Compare),
    Route(route::Route),
    Paste(route::Paste),
    Derive(design::Derive),
    Check(design::Text),
    Arrange(design::Arrange),
    AddPiece(design::AddPiece),
    Review(design::Text),
    Page(design::Page),
    Play(play::Play),
}

/// A picture for the page, and the same as a file.
#[derive(Serialize)]
struct Drawing {
    html: String,
    svg: String,
}

impl Drawing {
    fn of(picture: &Picture<'_>) -> Result<Self> {
        Ok(Self { html: picture.html()?, svg: picture.svg()? })
    }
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
    let answer = match serde_json::from_str(question).expect("the page asks only known questions") {
        Question::Catalogue => Ok(catalogue()),
        Question::Diagram(question) => question.answer(),
        Question::Figures(question) => question.answer(),
        Question::Mate(question) => question.answer(),
        Question::Compare(question) => question.answer(),
        Question::Route(question) => question.answer(),
        Question::Paste(question) => question.answer(),
        Question::Derive(question) => question.answer(),
        Question::Check(text) => text.check(),
        Question::Arrange(question) => question.answer(),
        Question::AddPiece(question) => question.answer(),
        Question::Review(text) => text.review(),
        Question::Page(question) => question.answer(),
        Question::Play(question) => question.answer(),
    };
    match answer {
        Ok(answer) => json!({ "answer": answer }),
        Err(error) => json!({ "error": format!("{error:#}") }),
    }
    .to_string()
}

fn catalogue() -> Value {
    json!({
        "pieces": rules::catalogue().iter().map(NamedPiece::from).collect_vec(),
        "variants": Variants::builtin().names().sorted().collect_vec(),
    })
}

fn texts(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
