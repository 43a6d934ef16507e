use std::fmt::{self, Write};
use std::str::FromStr;

use itertools::Itertools;

use crate::error::excerpt;
use crate::{Board, Cell, Error, Shape, Side, Square, Wrap};

/// A position in Forsyth-Edwards notation, on any rectangle.
///
/// It reads the board field alone or a whole FEN, with runs of several digits, `*` for a wall,
/// `+P`, `Q~` and `[pockets]`. Pockets and later fields do not bear on moves; they are kept to be
/// written back.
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Token {
    row: u64,
    column: u64,
    symbol: char,
    has_plus: bool,
    has_tilde: bool,
}

/// Text that is not a FEN.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// A character does not belong where it stands.
    #[error("unexpected {found:?} at character {position} of the FEN: expected {expected}")]
    #[non_exhaustive]
    Unexpected {
        /// What was found, cut short if long.
        found: String,
        /// Where it begins, in characters from 1.
        position: usize,
        /// What could stand there.
        expected: &'static str,
    },
    /// A rank's width differs from that of the others.
    #[error("rank {rank} of the FEN has {width} squares: expected {expected}, as in rank {model}")]
    #[non_exhaustive]
    UnequalRanks {
        /// The rank, from 1 at the bottom.
        rank: usize,
        /// Its width.
        width: u64,
        /// The commonest width.
        expected: u64,
        /// A rank that has the commonest width.
        model: usize,
    },
    /// The board is empty, or past a limit.
    #[error("in the FEN, {0}")]
    Limit(Error),
}

impl Fen {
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
        let shape = board.shape().with_wrap(Wrap::None);
        let tokens = shape.rows().flatten().filter_map(|square| {
            let symbol = match board.get(square)? {
                _ if mover == Some(square) => 'M',
                Cell::Empty => return None,
                Cell::Wall => wall,
                Cell::Enemy => 'p',
            };
            let (row, column) = place(shape, square)?;
            Some(Token { row, column, symbol, has_plus: false, has_tilde: false })
        });
        Self { shape, tokens: tokens.collect(), rest: String::new() }
    }

    /// The board's size. A FEN has no wrap: use [`Board::with_wrap`].
    #[must_use]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Whose piece stands on a square; `None` if it is empty, a `*` or off the board.
    #[must_use]
    pub fn side_at(&self, square: Square) -> Option<Side> {
        self.token_at(square)?.side()
    }

    /// Whether a `*` stands on a square.
    #[must_use]
    pub fn has_wall_at(&self, square: Square) -> bool {
        self.token_at(square).is_some_and(|token| token.side().is_none())
    }

    fn token_at(&self, square: Square) -> Option<Token> {
        let place = place(self.shape, square)?;
        let found = self.tokens.binary_search_by_key(&place, |token| (token.row, token.column));
        Some(self.tokens[found.ok()?])
    }

    /// The board for one side: its own pieces and each `*` are walls, and the rest are enemies.
    #[must_use]
    pub fn board(&self, mover: Side) -> Board {
        let mut board = Board::new(self.shape);
        for token in &self.tokens {
            let is_enemy = token.side().is_some_and(|side| side != mover);
            let rank = u64::from(self.shape.height()) - token.row;
            let placed = crate::square::from_ordinals(token.column + 1, rank)
                .map(|square| board.set(square, if is_enemy { Cell::Enemy } else { Cell::Wall }));
            debug_assert_eq!(placed, Some(Ok(())), "every token is on the board");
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

impl Token {
    fn side(self) -> Option<Side> {
        match self.symbol {
            'A'..='Z' => Some(Side::White),
            'a'..='z' => Some(Side::Black),
            _ => None,
        }
    }
}

/// A board with `*` for a wall and `p` for an enemy.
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
                let (plus, tilde) =
                    (if token.has_plus { "+" } else { "" }, if token.has_tilde { "~" } else { "" });
                write!(f, "{plus}{}{tilde}", token.symbol)?;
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
        let mut reader = Reader { text, rest: text.trim_start() };
        let (mut tokens, mut widths) = (Vec::new(), Vec::new());
        loop {
            widths.push(reader.rank(widths.len() as u64, &mut tokens)?);
            if !reader.eat('/') {
                break;
            }
        }
        let rest = reader.tail()?;
        let width = common_width(&widths)?;
        let shape = Shape::from_lengths(width, widths.len() as u64).map_err(FenError::Limit)?;
        Ok(Self { shape, tokens, rest })
    }
}

fn common_width(widths: &[u64]) -> Result<u64, FenError> {
    let counts = widths.iter().counts();
    let ranks = || (1..=widths.len()).rev().zip(widths.iter().copied());
    let commonest = ranks().min_by_key(|(_, width)| std::cmp::Reverse(counts[width]));
    let (model, expected) = commonest.unwrap_or_default();
    match ranks().find(|&(_, width)| width != expected) {
        Some((rank, width)) => Err(FenError::UnequalRanks { rank, width, expected, model }),
        None => Ok(expected),
    }
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn eat(&mut self, wanted: char) -> bool {
        self.rest.strip_prefix(wanted).map(|rest| self.rest = rest).is_some()
    }

    fn eat_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|c| !is_wanted(c)).unwrap_or(self.rest.len());
        let eaten;
        (eaten, self.rest) = self.rest.split_at(end);
        eaten
    }

    fn unexpected(&self, expected: &'static str) -> FenError {
        let position = self.text[..self.text.len() - self.rest.len()].chars().count() + 1;
        let found = if self.rest.is_empty() { "end".to_owned() } else { excerpt(self.rest) };
        FenError::Unexpected { found, position, expected }
    }

    /// Reads one rank, and returns its width.
    fn rank(&mut self, row: u64, tokens: &mut Vec<Token>) -> Result<u64, FenError> {
        let mut column = 0_u64;
        loop {
            let has_plus = self.eat('+');
            match self.rest.chars().next() {
                Some(symbol) if symbol.is_ascii_alphabetic() || symbol == '*' && !has_plus => {
                    self.eat(symbol);
                    let has_tilde = symbol != '*' && self.eat('~');
                    tokens.push(Token { row, column, symbol, has_plus, has_tilde });
                    column = column.saturating_add(1);
                }
                _ if has_plus => return Err(self.unexpected("a piece's letter after '+'")),
                Some('1'..='9') => {
                    let run = self.eat_while(|c| c.is_ascii_digit());
                    column = column.saturating_add(run.parse().unwrap_or(u64::MAX));
                }
                Some(next) if next != '/' && next != '[' && !next.is_whitespace() => {
                    return Err(self.unexpected("a letter, a number from 1, '*' or '/'"));
                }
                _ if column == 0 => return Err(self.unexpected("a rank of one square or more")),
                _ => return Ok(column),
            }
        }
    }

    /// Reads the pockets and the later fields.
    fn tail(&mut self) -> Result<String, FenError> {
        let mut tail = String::new();
        if self.eat('[') {
            let pieces = self.eat_while(|c| c.is_ascii_alphanumeric() || "+~-#".contains(c));
            if !self.eat(']') {
                return Err(self.unexpected("pieces in the pockets, then ']'"));
            }
            tail = format!("[{pieces}]");
        }
        let has_space = !self.eat_while(char::is_whitespace).is_empty();
        // Insisting on a side keeps a space typed in the board from cutting it short unnoticed.
        let side = self.rest.split_whitespace().next();
        if side.is_some_and(|side| !has_space || !matches!(side, "w" | "b" | "r")) {
            return Err(self.unexpected("the end, or a space and the side to move (w or b)"));
        }
        tail.extend(self.rest.split_whitespace().flat_map(|field| [" ", field]));
        Ok(tail)
    }
}
