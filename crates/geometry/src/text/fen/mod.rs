//! Positions as FENs.

mod diagram;
mod error;
mod outline;
mod reader;
mod sfen;
mod symbol;
mod wrapping;

use std::fmt::{self, Write};
use std::str::FromStr;

pub use self::diagram::DiagramError;
pub use self::error::{FenError, FenNote};
pub use self::symbol::Symbol;
use self::wrapping::Label;
use super::words::from_ordinals;
use crate::board::{Board, Cell, Shape, Square, Wrap};
use crate::error::Error;
use crate::piece::Side;

/// What `startpos` means where no game is named.
const CHESS_OPENING: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// A position in Forsyth-Edwards notation, on any rectangle.
///
/// It reads the board field alone or a whole FEN, with runs of several digits, `*` for a wall, `-` for an absent cell,
/// `+P`, `Q~` and `[pockets]`. Pockets and later fields do not bear on moves; they are kept to be
/// written back. It may be given as people paste it: as `startpos`, after `position fen` or
/// `Fen:`, with `_` or `%20` for its spaces, in a PGN's tag, or in a URL. Shogi's SFEN is read as
/// the FEN of its position.
///
/// ```
/// use geometry::{Fen, Side, Square};
///
/// let fen: Fen = "r2*/+P3[Nn] w - - 0 1".parse()?;
/// assert_eq!(fen.side_at(Square::new(0, 1)), Some(Side::Black));
/// assert_eq!(fen.board(Side::Black).to_string(), "# . . #\ne . . .\n");
/// assert_eq!(fen.to_string(), "r2*/+P3[Nn] w - - 0 1");
/// # Ok::<(), geometry::FenError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fen {
    shape: Shape,
    /// In the order that they are written.
    tokens: Vec<Token>,
    /// The pockets and the later fields.
    rest: String,
    /// An SFEN's number, if the move's number and the side to move do not tell it.
    ply: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Token {
    row: u64,
    column: u64,
    symbol: Symbol,
    has_tilde: bool,
}

impl Token {
    fn square(self, shape: Shape) -> Option<Square> {
        from_ordinals(self.column + 1, u64::from(shape.height()) - self.row)
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.symbol, if self.has_tilde { "~" } else { "" })
    }
}

impl Fen {
    /// Reads a FEN, and tells where it may have been meant otherwise.
    ///
    /// A game's `opening` position is what `startpos` means, and its size tells a pocket after a
    /// last `/` from a rank. A FEN of that size gets its lattice, its names and its outline, and may fill the absent cells with `*`
    /// or leave them out.
    ///
    /// ```
    /// use geometry::{Fen, FenNote};
    ///
    /// let (fen, note) = Fen::parse_noting("8/8/8/8/8/8/8/8/PPPNppbq", None)?;
    /// assert_eq!((fen.shape().height(), note), (9, Some(FenNote::MaybePocket)));
    /// # Ok::<(), geometry::FenError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is no FEN, or has moves to play.
    pub fn parse_noting(
        text: &str,
        opening: Option<&Self>,
    ) -> Result<(Self, Option<FenNote>), FenError> {
        let (text, label) = wrapping::unwrap(text)?;
        let without_pockets =
            opening.filter(|opening| opening.pockets().is_none()).map(Self::shape);
        if let Some((fen, ply)) = sfen::to_fen(&text, label, without_pockets)? {
            let (mut fen, note) = reader::read(&fen, opening)?;
            fen.ply = Some(ply)
                .filter(|ply| *ply > 0 && (ply % 2 == 1) != (fen.side_to_move() == Side::White));
            // Off shogi's own board, three such fields could be a FEN that was cut short.
            let is_doubtful =
                label != Label::Sfen && (fen.shape.width(), fen.shape.height()) != (9, 9);
            return Ok((fen, note.or(is_doubtful.then_some(FenNote::Sfen))));
        }
        if !text.trim().eq_ignore_ascii_case("startpos") {
            return reader::read(&text, opening);
        }
        match opening {
            Some(opening) => Ok((opening.clone(), None)),
            None => reader::read(CHESS_OPENING, None),
        }
    }

    /// The side to move: Black if the second field is `b`, and otherwise White.
    #[must_use]
    pub fn side_to_move(&self) -> Side {
        if self.rest.split(' ').nth(1) == Some("b") { Side::Black } else { Side::White }
    }

    /// The FEN with this side to move, unless it names one already.
    #[must_use]
    pub fn or_side_to_move(mut self, side: Side) -> Self {
        if !self.rest.contains(' ') {
            self.rest += if side == Side::White { " w" } else { " b" };
        }
        self
    }

    /// What stands between the brackets after the board; `None` if there are none.
    #[must_use]
    pub fn pockets(&self) -> Option<&str> {
        Some(self.rest.strip_prefix('[')?.split_once(']')?.0)
    }

    /// The fields after the side to move, such as the castling rights and the clock.
    pub fn later_fields(&self) -> impl Iterator<Item = &str> {
        self.rest.split(' ').skip(2)
    }

    /// The number of an SFEN that has an odd one with the small letters to move, as a handicap game does, or an even
    /// one with the capitals. Otherwise the move's number tells it, and this is `None`.
    #[must_use]
    pub fn ply(&self) -> Option<u32> {
        self.ply
    }

    /// Whether a `~` follows the piece on a square, which tells that it was a pawn.
    #[must_use]
    pub fn has_tilde_at(&self, square: Square) -> bool {
        self.token_at(square).is_some_and(|token| token.has_tilde)
    }

    /// The board field alone, without the pockets and the later fields.
    #[must_use]
    pub fn board_field(&self) -> String {
        Self { rest: String::new(), ..self.clone() }.to_string()
    }

    /// A board as its mover sees it: `M` for the mover, `P` for a wall and `p` for an enemy.
    ///
    /// # Errors
    ///
    /// If the mover is off the board.
    pub fn with_mover(board: &Board, mover: Square) -> Result<Self, Error> {
        board.shape().check_square(mover)?;
        Ok(Self::describe(board, Some(mover), 'P'))
    }

    fn describe(board: &Board, mover: Option<Square>, wall: char) -> Self {
        Self::from_fn(board.shape(), |square| match board[square] {
            _ if mover == Some(square) => Some('M'.into()),
            Cell::Empty | Cell::Hole => None,
            Cell::Absent => Some(Symbol::ABSENT),
            Cell::Wall => Some(wall.into()),
            Cell::Enemy => Some('p'.into()),
        })
    }

    /// A board field alone, with what stands on each square.
    ///
    /// ```
    /// let diagonal = geometry::Fen::from_fn("3x2".parse()?, |square| (square.file() == square.rank()).then(|| 'Q'.into()));
    /// assert_eq!(diagonal.with_tildes(|square| square.rank() == 0).to_string(), "1Q1/Q~2");
    /// # Ok::<(), geometry::ParseError>(())
    /// ```
    #[must_use]
    pub fn from_fn(shape: Shape, mut symbol_at: impl FnMut(Square) -> Option<Symbol>) -> Self {
        let tokens = shape.rows().flatten().filter_map(|square| {
            let (symbol, (row, column)) = (symbol_at(square)?, place(shape, square)?);
            Some(Token { row, column, symbol, has_tilde: false })
        });
        Self {
            shape: shape.with_wrap(Wrap::None),
            tokens: tokens.collect(),
            rest: String::new(),
            ply: None,
        }
    }

    /// The FEN with the pockets and the later fields of another.
    #[must_use]
    pub fn with_fields_of(self, other: &Self) -> Self {
        Self { rest: other.rest.clone(), ply: other.ply, ..self }
    }

    /// The FEN with a `~` after just the pieces on certain squares.
    #[must_use]
    pub fn with_tildes(mut self, mut has_tilde: impl FnMut(Square) -> bool) -> Self {
        for token in &mut self.tokens {
            token.has_tilde = token.square(self.shape).is_some_and(&mut has_tilde);
        }
        self
    }

    /// The board's size. A FEN has no wrap: use [`Board::with_wrap`].
    #[must_use]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Whose piece stands on a square; `None` if it is empty, a `*` or off the board.
    #[must_use]
    pub fn side_at(&self, square: Square) -> Option<Side> {
        self.token_at(square)?.symbol.side()
    }

    /// What is written on a square; `None` if it is empty or off the board.
    #[must_use]
    pub fn symbol_at(&self, square: Square) -> Option<Symbol> {
        self.token_at(square).map(|token| token.symbol)
    }

    /// The pieces and the walls with their squares, in the order that they are written.
    pub fn symbols(&self) -> impl Iterator<Item = (Square, Symbol)> {
        let standing = self.tokens.iter().filter(|token| token.symbol != Symbol::ABSENT);
        standing.filter_map(|token| Some((token.square(self.shape)?, token.symbol)))
    }

    /// Whether a `*` stands on a square.
    #[must_use]
    pub fn has_wall_at(&self, square: Square) -> bool {
        self.token_at(square).is_some_and(|token| token.symbol.side().is_none())
    }

    fn token_at(&self, square: Square) -> Option<Token> {
        self.written_at(square).filter(|token| token.symbol != Symbol::ABSENT)
    }

    fn written_at(&self, square: Square) -> Option<Token> {
        let place = place(self.shape, square)?;
        let found = self.tokens.binary_search_by_key(&place, |token| (token.row, token.column));
        Some(self.tokens[found.ok()?])
    }

    /// The board for one side: its own pieces and each `*` are walls, and the rest are enemies.
    #[must_use]
    pub fn board(&self, mover: Side) -> Board {
        let mut board = Board::new(self.shape);
        let cell =
            |symbol: Symbol| if symbol.side() == Some(!mover) { Cell::Enemy } else { Cell::Wall };
        let standing = self.symbols().map(|(square, symbol)| (square, cell(symbol)));
        for (square, cell) in standing.chain(self.absent().map(|square| (square, Cell::Absent))) {
            let placed = board.set(square, cell);
            debug_assert_eq!(placed, Ok(()), "every token is on the board");
        }
        board
    }
}

/// The row and the column, from 0 at the top left.
fn place(shape: Shape, square: Square) -> Option<(u64, u64)> {
    shape
        .contains(square)
        .then(|| ((shape.height() - 1 - square.rank()).into(), square.file().into()))
}

/// A board with `*` for a wall and `p` for an enemy. A FEN has no holes and no zone.
impl From<&Board> for Fen {
    fn from(board: &Board) -> Self {
        Self::describe(board, None, '*')
    }
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = |f: &mut fmt::Formatter<'_>, length: u64| {
            if length > 0 { write!(f, "{length}") } else { Ok(()) }
        };
        let mut tokens = self.tokens.iter().peekable();
        for row in 0..u64::from(self.shape.height()) {
            if row > 0 {
                f.write_char('/')?;
            }
            let mut column = 0;
            while let Some(token) = tokens.next_if(|token| token.row == row) {
                gap(f, token.column - column)?;
                write!(f, "{token}")?;
                column = token.column + 1;
            }
            gap(f, u64::from(self.shape.width()) - column)?;
        }
        f.write_str(&self.rest)
    }
}

impl FromStr for Fen {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        Self::parse_noting(text, None).map(|(fen, _)| fen)
    }
}
