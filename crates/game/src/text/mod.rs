//! Positions and moves as text.

mod fen_reader;
mod fen_writer;
mod reasons;
pub(crate) mod record;
mod san;
mod spelling;
