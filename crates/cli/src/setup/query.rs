//! One piece on its start square.

use anyhow::{Context, Result, bail};
use geometry::{
    Board, Cell, Coordinates, History, Notation, Piece, PreparedPiece, Side, Square, Start,
};

use super::{Setup, Target, example_hurdles, fitting_shape, mark, piece};
use crate::args::{BoardArgs, Drawing};
use crate::output;
use crate::picture::{Figures, Overlay, Scene};

pub struct Query {
    setup: Setup,
    side: Side,
    /// The piece as the user wrote it, or as its variant names it.
    pub name: String,
    /// How it moves.
    pub sentence: String,
    pub piece: PreparedPiece,
    /// The board with the piece's own zone, where a position gives the piece.
    zoned: Option<Board>,
    pub from: Square,
    /// In the start's notation.
    pub coordinates: Coordinates,
    /// The hurdles that were set out, if the piece is shown on an example board.
    pub example: Option<Vec<Square>>,
}

impl Query {
    /// `words` are PIECE, unless a position gives it, and then the `squares` that the command takes.
    pub fn new(words: &[String], squares: &[&str], board: &BoardArgs) -> Result<Self> {
        let (name, named) = match words.len().checked_sub(squares.len()) {
            Some(1) => (Some(words[0].as_str()), &words[1..]),
            Some(0) if board.position.is_given() => (None, words),
            _ => bail!(
                "expected <PIECE> <{}>, and found {} of them; only with a position can PIECE be left out",
                squares.join("> <"),
                words.len()
            ),
        };
        let given = name.map(|name| piece(name).map(|piece| (name, piece))).transpose()?;
        let setup = Setup::new(board, &named.iter().map(String::as_str).collect::<Vec<_>>())?;
        let text = &named[0];
        let (from, side) = match setup.start(text) {
            Err(_) if name.is_none() && piece(text).is_ok() && setup.square(text).is_err() => {
                bail!(
                    "{text:?} is a piece, and no square: expected <{}> after it",
                    squares.join("> <")
                )
            }
            start => start?,
        };
        if board.frame.black && side == Side::White {
            output::tell(
                "note",
                "the piece on the start square is White's, so --black is not used",
            );
        }
        let notation = mark(text).map_or(Notation::of(text), |_| Notation::RowColumn);
        let mut query = match given {
            Some((name, piece)) => {
                setup.mention_empty_start(text, from);
                Self::of_piece(setup, name, &piece, from, side)
            }
            None => Self::of_position(setup, text, from)?,
        };
        query.coordinates = query.coordinates.with_notation(notation);
        Ok(query)
    }

    fn of_piece(setup: Setup, name: &str, piece: &Piece, from: Square, side: Side) -> Self {
        Self {
            side,
            name: name.trim().to_owned(),
            sentence: rules::describe(piece),
            piece: piece.for_side(side).prepare(setup.board.shape()),
            zoned: None,
            from,
            coordinates: setup.coordinates,
            example: None,
            setup,
        }
    }

    fn of_position(setup: Setup, text: &str, from: Square) -> Result<Self> {
        let position = setup.position()?;
        let mover = setup.mover(&position, text, from)?;
        let piece = position.piece_at(from).context("the mover stands there")?;
        Ok(Self {
            sentence: piece.describe(),
            piece: mover.piece,
            zoned: Some(mover.board),
            ..Self::of_piece(setup, piece.name(), &Piece::default(), from, piece.side())
        })
    }

    /// A piece in the middle of the board, or of one that fits it, with any hurdles that it needs.
    pub fn example(name: &str, board: &BoardArgs) -> Result<Self> {
        let (piece, side) = (piece(name)?, board.frame.side());
        let shape = if board.has_board() {
            board.frame.shape()
        } else {
            fitting_shape(&piece).with_wrap(board.frame.shape().wrap())
        };
        let mut setup = Setup::with_default_shape(board, &[], shape)?;
        let shape = setup.board.shape();
        let middle = Square::new((shape.width() - 1) / 2, (shape.height() - 1) / 2);
        let (from, _) = setup.start(&setup.coordinates.format(middle))?;
        let hurdles = example_hurdles(&piece.for_side(side), &setup.board, from);
        hurdles.iter().try_for_each(|&hurdle| setup.board.set(hurdle, Cell::Wall))?;
        Ok(Self { example: Some(hurdles), ..Self::of_piece(setup, name, &piece, from, side) })
    }

    pub fn board(&self) -> &Board {
        self.zoned.as_ref().unwrap_or(self.setup.board(self.side))
    }

    pub fn history(&self) -> History {
        self.setup.history
    }

    pub fn start(&self) -> Start<'static> {
        Start::from(self.from).with_history(self.history())
    }

    pub fn target(&self, text: &str) -> Result<Target> {
        self.setup.target(text)
    }

    /// A square in the start's notation.
    pub fn write(&self, square: Square) -> String {
        self.coordinates.format(square)
    }

    /// The picture of an answer, whose title is the piece's name and then `rest`.
    pub fn scene<'a>(&'a self, overlay: Overlay<'a>, rest: &str, drawing: &Drawing) -> Scene<'a> {
        let figures = self
            .example
            .as_ref()
            .map_or_else(|| self.setup.figures(), |hurdles| Figures::of_hurdles(hurdles));
        let title = format!("{}{rest}", self.name);
        Scene {
            figures,
            mover: Some(self.from),
            ..Scene::new(self.board(), self.coordinates, overlay, &title)
        }
        .drawn_as(drawing)
    }
}
