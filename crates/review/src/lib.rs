#![doc = include_str!("../README.md")]

mod balance;
mod figures;

pub use balance::Balance;
pub use figures::Figures;
