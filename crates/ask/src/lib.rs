#![doc = include_str!("../README.md")]

pub mod answer;
mod draft;
mod error;
mod library;
mod note;
mod playtests;
mod query;
mod referee;
mod setup;
mod source;
mod squares;
mod target;

pub use draft::Draft;
pub use error::Error;
pub use library::Library;
pub use note::{Input, Note};
pub use playtests::{Archive, Playtests};
pub use query::Query;
pub use referee::{Referee, records};
pub use setup::{Setting, Setup};
pub use source::{Source, legend, read_grid};
pub use target::Target;
