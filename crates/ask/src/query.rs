//! One piece on its start square.

use std::sync::Arc;

use draw::{Figures, Picture, example_hurdles, example_victims, fitting_board};
use geometry::{
    Bitboard, Board, Cell, Coordinates, Notation, Piece, PreparedPiece, Side, Square, Start,
};

use crate::note::Remark;
use crate::squares::mark;
use crate::{Error, Note, Setting, Setup, Source};

/// A piece on its start square, ready for any [question](crate::answer). It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Query(Arc<Parts>);

#[derive(Debug)]
struct Parts {
    setup: Setup,
    side: Side,
    name: String,
    sentence: String,
    piece: PreparedPiece,
    /// The board with the piece's own zone, where a position gives the piece.
    zoned: Option<Board>,
    from: Square,
    /// In the start's notation.
    coordinates: Coordinates,
    hurdles: Option<Vec<Square>>,
}

impl Parts {
    fn new(setup: Setup, name: &str, piece: &Piece, from: Square, side: Side) -> Self {
        Self {
            side,
            name: name.trim().to_owned(),
            sentence: rules::describe_on(piece, setup.lattice()),
            piece: piece.for_side(side).prepare(setup.board.shape()),
            zoned: None,
            from,
            coordinates: setup.coordinates,
            hurdles: None,
            setup,
        }
    }
}

impl Query {
    /// A piece, by its name or its notation, on a square. With no piece, a position says what stands there.
    ///
    /// # Errors
    ///
    /// If the piece is faulty, or the start is no free square.
    pub fn new(
        setup: Setup,
        piece: Option<&str>,
        from: &str,
        notes: &mut Vec<Note>,
    ) -> Result<Self, Error> {
        let given = piece.map(|name| setup.piece(name).map(|piece| (name, piece))).transpose()?;
        let (square, side) = setup.start(from)?;
        if (setup.side, side) == (Side::Black, Side::White) {
            notes.push(Note(Remark::BlackUnused));
        }
        let mut parts = if let Some((name, piece)) = given {
            notes.extend(setup.note_on_start(from));
            Parts::new(setup, name, &piece, square, side)
        } else {
            let position = setup.position()?;
            let mover = setup.mover(&position, from)?;
            let piece =
                position.piece_at(square).ok_or_else(|| Error::plain("the mover is gone"))?;
            Parts {
                sentence: piece.describe(),
                piece: mover.piece,
                zoned: Some(mover.board),
                ..Parts::new(setup, piece.name(), &Piece::default(), square, piece.side())
            }
        };
        let notation = mark(from).map_or(Notation::of(from), |_| Notation::RowColumn);
        parts.coordinates = parts.coordinates.with_notation(notation);
        Self::of(parts)
    }

    fn of(parts: Parts) -> Result<Self, Error> {
        let query = Self(Arc::new(parts));
        // No later question can then be past the limit for captures on the way.
        query.piece().can_pass(query.board(), query.start())?;
        Ok(query)
    }

    /// A piece, by its name or its notation, on a square that needs no reading.
    ///
    /// # Errors
    ///
    /// As [`Query::new`].
    pub fn at(setup: Setup, piece: &str, from: Square) -> Result<Self, Error> {
        Bitboard::from_squares(setup.board.shape(), [from])?;
        let side = setup
            .owner_of_start(from, format_args!("\"{}\"", setup.board.shape().name(from)))?
            .unwrap_or(setup.side);
        let moves = setup.piece(piece)?;
        Self::of(Parts::new(setup, piece, &moves, from, side))
    }

    /// A piece in the middle of the board, with any hurdles and victims that it needs. If the setting says
    /// nothing of the board, it gets one that fits it.
    ///
    /// # Errors
    ///
    /// If the piece or the setting is faulty, or the middle is no free square.
    pub fn example(name: &str, mut setting: Setting) -> Result<Self, Error> {
        let lists = [&setting.walls, &setting.enemies, &setting.zone, &setting.holes];
        if matches!((&setting.source, &setting.variant), (Source::Usual, None))
            && lists.iter().all(|list| list.is_empty())
        {
            setting.source = Source::Board(Box::new(fitting_board(
                &rules::piece_on(name, setting.lattice)?,
                setting.lattice,
            )));
        }
        let setup = Setup::new(setting)?;
        let shape = setup.board.shape();
        Self::example_at(
            setup,
            name,
            Square::new((shape.width() - 1) / 2, (shape.height() - 1) / 2),
        )
    }

    /// A piece on a square, with any hurdles and victims that it needs.
    ///
    /// # Errors
    ///
    /// If the piece is faulty, or the square is not free.
    pub fn example_at(mut setup: Setup, name: &str, from: Square) -> Result<Self, Error> {
        let (piece, side) = (setup.piece(name)?, setup.side);
        Bitboard::from_squares(setup.board.shape(), [from])?;
        setup.owner_of_start(from, format_args!("{:?}", setup.coordinates.format(from)))?;
        let victims = example_victims(&piece.for_side(side), &setup.board, from);
        victims.into_iter().try_for_each(|victim| setup.board.set(victim, Cell::Enemy))?;
        let hurdles = example_hurdles(&piece.for_side(side), &setup.board, from);
        hurdles.iter().try_for_each(|&hurdle| setup.board.set(hurdle, Cell::Wall))?;
        Self::of(Parts { hurdles: Some(hurdles), ..Parts::new(setup, name, &piece, from, side) })
    }

    /// The piece as the user wrote it, or as its variant names it.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// How it moves, in plain English.
    #[must_use]
    pub fn sentence(&self) -> &str {
        &self.0.sentence
    }

    /// The piece, turned for its side.
    #[must_use]
    pub fn piece(&self) -> &PreparedPiece {
        &self.0.piece
    }

    /// The board as the piece sees it.
    #[must_use]
    pub fn board(&self) -> &Board {
        self.0.zoned.as_ref().unwrap_or(self.0.setup.board(self.0.side))
    }

    /// The board as it was set up, which reads further squares.
    #[must_use]
    pub fn setup(&self) -> &Setup {
        &self.0.setup
    }

    /// The square that the piece stands on.
    #[must_use]
    pub fn from(&self) -> Square {
        self.0.from
    }

    /// That square, with the piece's history.
    #[must_use]
    pub fn start(&self) -> Start<'static> {
        Start::from(self.0.from).with_history(self.0.setup.history)
    }

    /// The hurdles that were set out; `None` unless this is an [example](Query::example).
    #[must_use]
    pub fn hurdles(&self) -> Option<&[Square]> {
        self.0.hurdles.as_deref()
    }

    /// Writes a square of the board in the start's notation.
    #[must_use]
    pub fn write(&self, square: Square) -> String {
        self.0.coordinates.format(square)
    }

    /// The board with the piece on it. The title is the piece's name, and then `rest`.
    pub(crate) fn picture(&self, rest: &str) -> Picture<'_> {
        let figures = self.hurdles().map_or_else(|| self.0.setup.figures(), Figures::of_hurdles);
        self.0
            .setup
            .picture_of(self.board())
            .with_figures(figures)
            .with_coordinates(self.0.coordinates)
            .with_mover(self.0.from)
            .with_title(&format!("{}{rest}", self.0.name))
    }
}
