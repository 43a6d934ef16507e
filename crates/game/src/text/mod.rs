//! Positions and moves as text.

pub(crate) mod castling;
pub(crate) mod fen_reader;
pub(crate) mod fen_writer;
mod loose;
pub(crate) mod paths;
mod reasons;
mod rights;
mod san;
mod shogi;
mod spelling;
mod walls;
mod wxf;

pub(crate) use self::loose::Annotated;
pub(crate) use self::san::is_pass;
pub(crate) use self::spelling::Speller;
