#![doc = include_str!("../README.md")]

mod alternative;
mod diagram;
mod error;
mod example;
mod figures;
mod markings;
mod page;
mod palette;
mod picture;
mod playtest;
mod raster;
mod review;
mod svg;
mod terminal;
pub mod text;

pub use self::review::{Report, marked_value, value_caveat, values_caveat, warning_text};
pub use diagram::Diagram;
pub use error::{Error, Medium};
pub use example::{example_hurdles, example_victims, fitting_board, fitting_shape};
pub use figures::Figures;
pub use page::MAX_INTRO_BYTES;
pub use picture::{Colours, Picture};
pub use playtest::PlaytestReport;
pub use svg::piece_icon;

use picture::Overlay;
