//! Turns the arguments into boards, pieces and squares.

mod example;
mod query;
mod squares;
mod target;
mod variants;

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail};
use geometry::{
    Bitboard, Board, Cell, Coordinates, Fen, History, Legend, Numbering, Piece, Shape, Side, Square,
};
use rules::{ArmyPiece, Mover, Position, Variant};

pub use self::example::{example_hurdles, fitting_shape};
pub use self::query::Query;
use self::squares::mark;
pub use self::target::Target;
pub use self::variants::{Library, position};
use crate::args::{BoardArgs, Counting, Frame};
use crate::input;
use crate::input::Flagged;
use crate::picture::Figures;

pub fn piece(text: &str) -> Result<Piece> {
    rules::piece(text).map_err(|error| match error {
        rules::PieceError::Unknown { .. } => anyhow!("{error} (`rayboard pieces` lists the names)"),
        _ => error.into(),
    })
}

impl Frame {
    /// The shape that `--size` and `--wrap` give.
    pub fn shape(&self) -> Shape {
        let shape = self.size.unwrap_or(Shape::STANDARD);
        self.surface.wrap.map_or(shape, |wrap| shape.with_wrap(wrap))
    }

    pub fn side(&self) -> Side {
        if self.black { Side::Black } else { Side::White }
    }

    pub fn history(&self) -> History {
        if self.unmoved { History::Unmoved } else { History::Moved }
    }
}

impl Counting {
    pub fn coordinates(&self, shape: Shape) -> Coordinates {
        let numbering = if self.zero_based { Numbering::FromZero } else { Numbering::FromOne };
        Coordinates::new(shape).with_numbering(numbering)
    }
}

impl BoardArgs {
    /// The files that the board is read from.
    pub fn files(&self) -> Vec<Flagged<'_>> {
        [("--grid", self.grid.as_deref())].into_iter().chain(self.position.files()).collect()
    }

    /// Whether anything says which board is meant.
    fn has_board(&self) -> bool {
        let lists = [&self.wall, &self.enemy, &self.frame.zone, &self.frame.surface.hole];
        self.frame.size.is_some()
            || self.grid.is_some()
            || lists.iter().any(|list| !list.is_empty())
    }
}

/// The board that the arguments describe.
pub struct Setup {
    /// The board as White sees it.
    board: Board,
    /// A FEN, and its board as Black sees it.
    fen: Option<(Fen, Board)>,
    variant: Option<Variant>,
    marks: BTreeMap<char, Square>,
    /// The squares that flags have filled, each with its flag.
    flagged: Vec<(&'static str, Bitboard)>,
    pub coordinates: Coordinates,
    /// The side that moves unless a FEN's piece on the start says otherwise.
    pub side: Side,
    pub history: History,
}

impl Setup {
    /// `named` is FROM and TO, where the arguments have them.
    pub fn new(args: &BoardArgs, named: &[&str]) -> Result<Self> {
        Self::with_default_shape(args, named, args.frame.shape())
    }

    fn with_default_shape(args: &BoardArgs, named: &[&str], shape: Shape) -> Result<Self> {
        input::check_one_stdin(&args.files())?;
        let (variant, fen) = args.position.read()?;
        let mut marks = BTreeMap::new();
        let board = match (&fen, &args.grid) {
            (Some(fen), _) => fen.board(Side::White),
            (_, Some(path)) => {
                let [walls, free] = [&args.wall_chars, &args.free_chars]
                    .map(|chars| chars.as_deref().unwrap_or(""));
                let digits =
                    named.iter().filter_map(|text| mark(text)).filter(char::is_ascii_digit);
                let grid = input::grid(path, &Legend::new(walls, free)?.with_marks(digits))?;
                marks = grid.marks().collect();
                grid.into_board()
            }
            _ => Board::new(shape),
        };
        let own_wrap = variant.as_ref().map(|variant| variant.shape().wrap());
        let wrap = args.frame.surface.wrap.or(own_wrap).unwrap_or(shape.wrap());
        let mut setup = Self {
            coordinates: args.counting.coordinates(board.shape().with_wrap(wrap)),
            board: board.with_wrap(wrap),
            fen: fen.map(|fen| {
                let black = fen.board(Side::Black).with_wrap(wrap);
                (fen, black)
            }),
            variant,
            marks,
            flagged: Vec::new(),
            side: args.frame.side(),
            history: args.frame.history(),
        };
        for hole in setup
            .variant
            .as_ref()
            .map(|variant| variant.empty_board().holes())
            .into_iter()
            .flatten()
        {
            setup.boards_mut().try_for_each(|board| board.set(hole, Cell::Hole))?;
        }
        setup.put("--wall", &args.wall, Cell::Wall)?;
        setup.put("--hole", &args.frame.surface.hole, Cell::Hole)?;
        setup.put("--enemy", &args.enemy, Cell::Enemy)?;
        if let Some(zone) = setup.all_squares(&args.frame.zone).context("in --zone")? {
            for board in setup.boards_mut() {
                *board = std::mem::take(board).with_zone(&zone)?;
            }
        }
        setup.mention_marks(named);
        Ok(setup)
    }

    fn boards_mut(&mut self) -> impl Iterator<Item = &mut Board> {
        std::iter::once(&mut self.board).chain(self.fen.as_mut().map(|(_, black)| black))
    }

    fn put(&mut self, flag: &'static str, texts: &[String], cell: Cell) -> Result<()> {
        let Some(squares) = self.all_squares(texts).with_context(|| format!("in {flag}"))? else {
            return Ok(());
        };
        for (other, earlier) in &self.flagged {
            if let Some(square) = (earlier & &squares).into_iter().next() {
                let square = self.coordinates.format(square);
                bail!("in {flag}: {square:?} is also given to {other}: expected one or the other");
            }
        }
        for board in self.boards_mut() {
            squares.iter().try_for_each(|square| board.set(square, cell))?;
        }
        self.flagged.push((flag, squares));
        Ok(())
    }

    pub fn board(&self, side: Side) -> &Board {
        match (&self.fen, side) {
            (Some((_, black)), Side::Black) => black,
            _ => &self.board,
        }
    }

    /// The position, for a command that names no piece.
    pub fn position(&self) -> Result<Position> {
        let (fen, _) = self
            .fen
            .as_ref()
            .context("expected a PIECE, or a position that says what stands on FROM")?;
        let variant = variants::or_chess(self.variant.clone(), fen)?;
        variants::position_of(
            &variant.with_wrap(self.board.shape().wrap()),
            fen,
            self.variant.is_some(),
        )
    }

    /// The piece that a position has on a start, on the board as the flags have changed it.
    pub fn mover(&self, position: &Position, text: &str, from: Square) -> Result<Mover> {
        let side = position.piece_at(from).map_or(self.side, ArmyPiece::side);
        position.mover_on(from, self.board(side).clone()).with_context(|| {
            format!("no piece stands on {text:?}: expected a PIECE before it; {}", self.rank_hint())
        })
    }

    /// The position's pieces, but for those that a flag has replaced.
    fn figures(&self) -> Figures {
        let Some((fen, _)) = &self.fen else { return Figures::default() };
        let mut figures = Figures::of_fen(fen, self.variant.as_ref());
        figures.retain(|square| !self.flagged.iter().any(|(_, squares)| squares.contains(square)));
        figures
    }
}
