#![doc = include_str!("../README.md")]

pub mod answer;
mod draft;
mod error;
mod level;
mod library;
mod note;
mod playtests;
mod proofreading;
mod query;
mod referee;
mod setup;
mod source;
mod squares;
mod target;

pub use draft::Draft;
pub use error::Error;
pub use level::Level;
pub use library::Library;
pub use note::{Input, Note};
pub use playtests::{Archive, Playtests};
pub use proofreading::{Finding, Severity, proofread};
pub use query::Query;
pub use referee::{Referee, records};
pub use setup::{Setting, Setup};
pub use source::{Source, legend, read_grid};
pub use target::Target;
