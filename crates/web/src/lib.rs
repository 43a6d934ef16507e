//! The playground's questions and answers, as JSON. The crate `protocol` has their types.

mod board;
mod design;
mod piece;
mod play;
mod playtest;
mod problem;
mod route;

use std::fmt::Display;
use std::str::FromStr;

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

/// Gives `{"answer": ...}`, or `{"error": ..., "field": ...}` for bad input.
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
        Question::CompareMates(question) => reply(question, piece::compare_mates),
        Question::Route(question) => reply(question, route::routes),
        Question::Paste(question) => reply(question, route::paste),
        Question::Derive(question) => reply(question, design::derive),
        Question::Check(question) => reply(question, design::check),
        Question::Proofread(question) => {
            reply(question, |question| Ok(design::proofread(question)))
        }
        Question::Replace(question) => reply(question, design::replace),
        Question::Arrange(question) => reply(question, design::arrange),
        Question::AddPiece(question) => reply(question, design::add_piece),
        Question::Review(question) => reply(question, design::review),
        Question::Page(question) => reply(question, design::page),
        Question::Play(question) => reply(question, play::play),
        Question::Think(question) => reply(question, play::think),
        Question::OpenGame(question) => reply(question, play::open),
        Question::SaveGame(question) => reply(question, play::save),
        Question::Problem(question) => reply(question, problem::draw),
        Question::ArrangeProblem(question) => reply(question, problem::arrange),
        Question::Solve(question) => reply(question, problem::solve),
        Question::PlanPlaytest(question) => reply(question, playtest::plan),
        Question::RunTask(question) => reply(question, playtest::run),
        Question::AddTallies(question) => reply(question, playtest::add),
        Question::PlaytestReport(question) => reply(question, playtest::report),
    }
}

fn reply<Q: Exchange>(question: &Q, answer: fn(&Q) -> Result<Q::Answer>) -> String {
    match answer(question) {
        Ok(answer) => json!({ "answer": answer }),
        Err(error) => {
            let field = error.downcast_ref::<InField>().map(|fault| fault.field);
            json!({ "error": format!("{error:#}"), "field": field })
        }
    }
    .to_string()
}

/// A fault that the page shows beside one of its fields.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
struct InField {
    field: &'static str,
    message: String,
}

fn in_field<E: Display>(field: &'static str) -> impl Fn(E) -> InField {
    move |cause| InField { field, message: format!("{cause:#}") }
}

/// A number from 1, typed in a field.
fn count_in<T: FromStr>(field: &'static str, text: &str) -> Result<T, InField> {
    let fault = || in_field(field)(format!("expected a whole number from 1, and found {text:?}"));
    text.trim().parse().map_err(|_| fault())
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
