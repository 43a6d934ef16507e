//! The board that a user describes.

use std::collections::BTreeMap;

use draw::{Figures, Picture};
use game::Game;
use geometry::{
    Bitboard, Board, Cell, Coordinates, Fen, History, Lattice, Numbering, Piece, Shape, Side,
    Square, Wrap,
};
use rules::{ArmyPiece, Mover, PieceType, Position, Variant};

use crate::error::Fault;
use crate::{Error, Input, Library, Note, Referee, Source};

/// All that a user says of a board. Each list of squares is text such as `a1 c3-e5 *8`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Setting {
    /// What stands on the board.
    pub source: Source,
    /// The variant, which gives the letters of a position their meaning.
    pub variant: Option<Variant>,
    /// Types to [add](Variant::with_piece) to the variant, or else to chess, each as in `g:grasshopper`.
    pub pieces: Vec<String>,
    /// The joined edges, in place of the variant's or the shape's own.
    pub wrap: Option<Wrap>,
    /// Lists of squares to put walls on.
    pub walls: Vec<String>,
    /// Lists of squares to put enemies on.
    pub enemies: Vec<String>,
    /// Lists of squares to make holes of.
    pub holes: Vec<String>,
    /// Lists of the only squares where a move may end. With none, a move may end anywhere.
    pub zone: Vec<String>,
    /// The side that moves, unless a position's piece on the start says otherwise.
    pub side: Side,
    /// Whether the piece still has its first moves.
    pub history: History,
    /// The number of the first row, column and rank.
    pub numbering: Numbering,
    /// The form of the cells, where no variant gives it.
    pub lattice: Lattice,
}

impl Setting {
    /// The variant with the setting's pieces, wrap and holes. With none it is chess.
    ///
    /// # Errors
    ///
    /// If a hole is no square of the board.
    pub fn changed_variant(&self) -> Result<Variant, Error> {
        let mut variant = self.variant_with_pieces()?;
        let coordinates = Coordinates::new(variant.shape()).with_numbering(self.numbering);
        if let Some(wrap) = self.wrap {
            check_can_wrap(variant.shape(), wrap)?;
            variant = variant.with_wrap(wrap);
        }
        for holes in &self.holes {
            let holes = coordinates
                .parse_set(holes)
                .map_err(|error| Error::from(error).within(Input::Holes))?;
            variant = variant.with_holes(holes);
        }
        Ok(variant)
    }

    fn variant_with_pieces(&self) -> Result<Variant, Error> {
        let variant = self.variant.clone().map_or_else(|| rules::variant("chess"), Ok)?;
        self.pieces.iter().try_fold(variant, |variant, text| {
            let parts = text.split_once([':', '=']).and_then(|(letter, piece)| Some((letter.trim().parse().ok()?, piece)));
            let Some((letter, piece)) = parts.filter(|&(letter, _)| geometry::Symbol::is_letter(letter)) else {
                return Err(Error::plain(format_args!("{text:?} is no piece to add: expected a letter and its moves, as in g:grasshopper")));
            };
            Ok(variant.with_piece(letter, PieceType::named_on(piece, variant.shape().lattice())?)?)
        })
    }

    /// The whole position, of the [changed variant](Setting::changed_variant).
    ///
    /// # Errors
    ///
    /// If the position does not fit the variant, or a piece stands on a hole.
    pub fn position(&self) -> Result<Position, Error> {
        let fen = self.fen()?.map_or_else(|| "startpos".parse(), Ok)?;
        check_has_variant(self.variant.as_ref(), &fen)?;
        position_of(&self.changed_variant()?, &fen, self.variant.is_some())
    }

    /// The game after some moves, as a [`Referee`] plays them. They may bring their own start and variant.
    ///
    /// # Errors
    ///
    /// If the variant cannot be played, the position is impossible, or a move is illegal.
    pub fn game(&self, moves: &str, notes: &mut Vec<Note>) -> Result<Game, Error> {
        Referee::new(self.clone(), Library::default()).first_game(moves, notes)
    }

    /// The position's FEN, if that fits the variant as the setting has changed it.
    pub(crate) fn checked_fen(&self, changed: &Variant) -> Result<Option<Fen>, Error> {
        let Some(fen) = self.fen()? else { return Ok(None) };
        check_has_variant(self.variant.as_ref(), &fen)?;
        position_of(changed, &fen, self.variant.is_some()).map(|_| Some(fen))
    }

    /// The position's FEN; `None` for a board that has no pieces.
    fn fen(&self) -> Result<Option<Fen>, Error> {
        let size = |fen: &Fen| (fen.shape().width(), fen.shape().height());
        match (&self.source, self.variant.as_ref().map(Variant::opening)) {
            (Source::Position(fen), Some(opening)) if size(fen) != size(opening) => {
                Err(Error::plain(format_args!(
                    "the position is {}, and the variant's board is {}",
                    fen.shape(),
                    opening.shape()
                )))
            }
            // A diagram knows neither the variant's cells nor its outline.
            (Source::Position(fen), Some(opening))
                if fen.shape() != opening.shape()
                    || fen.absent().count() < opening.absent().count() =>
            {
                Ok(Some(Fen::parse_noting(&fen.to_string(), Some(opening))?.0))
            }
            (Source::Position(fen), _) => Ok(Some(fen.clone())),
            (Source::Usual, opening) => Ok(opening.cloned()),
            (Source::Empty(_) | Source::Grid(_) | Source::Board(_) | Source::Regular(_), None) => {
                Ok(None)
            }
            (
                Source::Empty(_) | Source::Grid(_) | Source::Board(_) | Source::Regular(_),
                Some(_),
            ) => Err(Error::plain(
                "a variant has its own board: expected a position, and no size or grid",
            )),
        }
    }
}

/// A [`Setting`], checked and made into a board.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The board as White sees it.
    pub(crate) board: Board,
    /// A FEN, and its board as Black sees it.
    pub(crate) fen: Option<(Fen, Board)>,
    pub(crate) variant: Option<Variant>,
    pub(crate) marks: BTreeMap<char, Square>,
    /// The squares that lists have filled, each with its kind of list.
    pub(crate) filled: Vec<(Input, Bitboard)>,
    pub(crate) coordinates: Coordinates,
    pub(crate) numbering: Numbering,
    pub(crate) side: Side,
    pub(crate) history: History,
}

impl Setup {
    /// Makes the board.
    ///
    /// # Errors
    ///
    /// If a list is faulty, two lists share a square, or the position does not fit the variant.
    pub fn new(mut setting: Setting) -> Result<Self, Error> {
        if !setting.pieces.is_empty() {
            setting.variant = Some(setting.variant_with_pieces()?);
        }
        match &setting.variant {
            _ if !setting.lattice.is_hexagonal() => {}
            None => setting.source = setting.source.on_hexagons(setting.lattice)?,
            Some(variant) if variant.shape().lattice() == setting.lattice => {}
            Some(variant) => {
                return Err(Error::plain(format_args!(
                    "a variant has its own cells, and these are {}",
                    variant.shape().lattice()
                )));
            }
        }
        let fen = setting.fen()?;
        let Setting { source, variant, wrap, side, history, numbering, .. } = setting;
        let (board, marks) = match (&fen, source) {
            (Some(fen), _) => (fen.board(Side::White), BTreeMap::new()),
            (None, Source::Grid(grid)) => {
                let marks = grid.marks().collect();
                (grid.into_board(), marks)
            }
            (None, Source::Board(board)) => (*board, BTreeMap::new()),
            (None, Source::Empty(shape)) => (Board::new(shape), BTreeMap::new()),
            (None, Source::Regular(side)) => (Board::new(Shape::square(side)?), BTreeMap::new()),
            (None, Source::Usual | Source::Position(_)) => (Board::default(), BTreeMap::new()),
        };
        let wrap = wrap.unwrap_or(variant.as_ref().map_or(board.shape(), Variant::shape).wrap());
        check_can_wrap(board.shape(), wrap)?;
        let holes = variant.as_ref().map(|variant| variant.empty_board().holes());
        let mut setup = Self {
            coordinates: Coordinates::new(board.shape().with_wrap(wrap)).with_numbering(numbering),
            board: board.with_wrap(wrap),
            fen: fen.map(|fen| {
                let black = fen.board(Side::Black).with_wrap(wrap);
                (fen, black)
            }),
            variant,
            marks,
            filled: Vec::new(),
            numbering,
            side,
            history,
        };
        for hole in holes.into_iter().flatten() {
            setup.boards_mut().try_for_each(|board| board.set(hole, Cell::Hole))?;
        }
        for (input, lists, cell) in [
            (Input::Walls, &setting.walls, Cell::Wall),
            (Input::Holes, &setting.holes, Cell::Hole),
            (Input::Enemies, &setting.enemies, Cell::Enemy),
        ] {
            if let Some(squares) = setup.all_squares(lists).map_err(|error| error.within(input))? {
                setup = setup.with_cells(input, cell, squares)?;
            }
        }
        match setup.all_squares(&setting.zone).map_err(|error| error.within(Input::Zone))? {
            Some(zone) => setup.with_zone(zone),
            None => Ok(setup),
        }
    }

    /// The board with more walls.
    ///
    /// # Errors
    ///
    /// If a square is off the board, or has been given for something else.
    pub fn with_walls(self, squares: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        let squares = Bitboard::from_squares(self.board.shape(), squares)?;
        self.with_cells(Input::Walls, Cell::Wall, squares)
    }

    /// The board with more enemies.
    ///
    /// # Errors
    ///
    /// As [`Setup::with_walls`].
    pub fn with_enemies(self, squares: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        let squares = Bitboard::from_squares(self.board.shape(), squares)?;
        self.with_cells(Input::Enemies, Cell::Enemy, squares)
    }

    /// The board with more holes.
    ///
    /// # Errors
    ///
    /// As [`Setup::with_walls`].
    pub fn with_holes(self, squares: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        let squares = Bitboard::from_squares(self.board.shape(), squares)?;
        self.with_cells(Input::Holes, Cell::Hole, squares)
    }

    /// The board on which a move may end only on these squares.
    ///
    /// # Errors
    ///
    /// If one is off the board.
    pub fn with_zone(mut self, squares: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        let zone = Bitboard::from_squares(self.board.shape(), squares)?;
        for board in self.boards_mut() {
            *board = std::mem::take(board).with_zone(&zone)?;
        }
        Ok(self)
    }

    fn boards_mut(&mut self) -> impl Iterator<Item = &mut Board> {
        std::iter::once(&mut self.board).chain(self.fen.as_mut().map(|(_, black)| black))
    }

    fn with_cells(mut self, input: Input, cell: Cell, squares: Bitboard) -> Result<Self, Error> {
        let squares = squares & self.board.cells();
        for &(other, ref earlier) in self.filled.iter().filter(|(other, _)| *other != input) {
            if let Some(square) = (earlier & &squares).into_iter().next() {
                let fault = Fault::GivenTwice { square: self.coordinates.format(square), other };
                return Err(Error::from(fault).within(input));
            }
        }
        for board in self.boards_mut() {
            squares.iter().try_for_each(|square| board.set(square, cell))?;
        }
        self.filled.push((input, squares));
        Ok(self)
    }

    /// The same board, with another [side](Setting::side) and [history](Setting::history) for its mover.
    #[must_use]
    pub fn with_mover(self, side: Side, history: History) -> Self {
        Self { side, history, ..self }
    }

    /// The board as a side sees it.
    #[must_use]
    pub fn board(&self, side: Side) -> &Board {
        match (&self.fen, side) {
            (Some((_, black)), Side::Black) => black,
            _ => &self.board,
        }
    }

    /// The form of its cells.
    #[must_use]
    pub fn lattice(&self) -> Lattice {
        self.board.shape().lattice()
    }

    /// What a name or some notation means on its lattice.
    ///
    /// # Errors
    ///
    /// If it is faulty, or needs squares.
    pub fn piece(&self, text: &str) -> Result<Piece, Error> {
        Ok(rules::piece_on(text, self.lattice())?)
    }

    /// Whether the piece still has its first moves.
    #[must_use]
    pub fn history(&self) -> History {
        self.history
    }

    /// The position, for a question that names no piece.
    ///
    /// # Errors
    ///
    /// If the board has no pieces, or ones that its variant lacks.
    pub fn position(&self) -> Result<Position, Error> {
        let no_position =
            || Error::plain("expected a PIECE, or a position that says what stands on FROM");
        let (fen, _) = self.fen.as_ref().ok_or_else(no_position)?;
        check_has_variant(self.variant.as_ref(), fen)?;
        let variant = self.variant.clone().map_or_else(|| rules::variant("chess"), Ok)?;
        position_of(&variant.with_wrap(self.board.shape().wrap()), fen, self.variant.is_some())
    }

    /// The piece that the [position](Setup::position) has on a square, on the board as the lists
    /// have changed it.
    ///
    /// # Errors
    ///
    /// If the text is no square, or no piece stands there.
    pub fn mover(&self, position: &Position, from: &str) -> Result<Mover, Error> {
        let square = self.square(from)?;
        let side = position.piece_at(square).map_or(self.side, ArmyPiece::side);
        let mover = position.mover_on(square, self.board(side).clone());
        mover.ok_or_else(|| Fault::NoPieceOnStart(from.to_owned(), self.numbering).into())
    }

    /// The board as a side sees it, with any position's pieces.
    pub fn picture(&self, side: Side) -> Picture<'_> {
        self.picture_of(self.board(side)).with_figures(self.figures())
    }

    /// A board of this shape, in the variant's style.
    pub(crate) fn picture_of<'a>(&self, board: &'a Board) -> Picture<'a> {
        let variant = self.variant.iter().filter(|variant| variant.shape() == board.shape());
        variant.fold(Picture::new(board), Picture::with_variant).with_coordinates(self.coordinates)
    }

    /// The position's pieces, but for those that a list has replaced.
    pub(crate) fn figures(&self) -> Figures {
        let Some((fen, _)) = &self.fen else { return Figures::default() };
        let mut figures = Figures::of_fen(fen, self.variant.as_ref());
        figures.retain(|square| !self.filled.iter().any(|(_, squares)| squares.contains(square)));
        figures
    }
}

fn check_can_wrap(shape: Shape, wrap: Wrap) -> Result<(), Error> {
    if shape.lattice().is_hexagonal() && wrap != Wrap::None {
        return Err(Error::plain(
            "the edges of a hexagonal board cannot be joined: a wrap needs squares",
        ));
    }
    Ok(())
}

fn check_has_variant(variant: Option<&Variant>, fen: &Fen) -> Result<(), Error> {
    let is_known = variant.is_some() || fen.shape() == Shape::STANDARD;
    if is_known { Ok(()) } else { Err(Fault::NotChess(fen.shape()).into()) }
}

fn position_of(variant: &Variant, fen: &Fen, is_named: bool) -> Result<Position, Error> {
    let fault =
        |error| if is_named { Fault::Variant(error, None) } else { Fault::UnfitForChess(error) };
    Position::from_fen(variant, fen).map_err(|error| fault(error).into())
}
