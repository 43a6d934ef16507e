#![doc = include_str!("../README.md")]

mod diagram;
mod error;
mod example;
mod figures;
mod page;
mod palette;
mod picture;
mod raster;
mod review;
mod svg;
mod terminal;
pub mod text;

pub use diagram::Diagram;
pub use error::{Error, Medium};
pub use example::{example_hurdles, fitting_shape};
pub use figures::Figures;
pub use picture::{Colours, Picture};
pub use review::{Report, value_caveat, warning_text};

use picture::Overlay;
