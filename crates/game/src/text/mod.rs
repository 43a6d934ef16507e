//! Positions and moves as text.

pub(crate) mod fen_reader;
pub(crate) mod fen_writer;
mod reasons;
pub(crate) mod record;
mod rights;
mod san;
mod spelling;

pub(crate) use self::spelling::Speller;
