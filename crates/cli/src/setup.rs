//! Turns the arguments into boards, pieces and squares.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail};
use geometry::{Board, Cell, Fen, History, Legend, Notation, Piece, Shape, Side, Square, Start};
use itertools::Itertools;

use crate::args::{BoardArgs, Frame, Mover};
use crate::{input, output};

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
        self.wrap.map_or(shape, |wrap| shape.with_wrap(wrap))
    }

    pub fn side(&self) -> Side {
        if self.black { Side::Black } else { Side::White }
    }

    pub fn history(&self) -> History {
        if self.unmoved { History::Unmoved } else { History::Moved }
    }
}

/// The board that the arguments describe.
pub struct Setup {
    /// The board as White sees it.
    board: Board,
    /// A FEN, and its board as Black sees it.
    fen: Option<(Fen, Board)>,
    marks: BTreeMap<char, Square>,
    flagged_walls: Vec<Square>,
    /// The side that moves unless a FEN's piece on the start says otherwise.
    pub side: Side,
    pub history: History,
}

impl Setup {
    pub fn new(args: &BoardArgs) -> Result<Self> {
        let fen: Option<Fen> = args.fen.as_deref().map(str::parse).transpose()?;
        let mut marks = BTreeMap::new();
        let board = match (&fen, &args.grid) {
            (Some(fen), _) => fen.board(Side::White),
            (_, Some(path)) => {
                let [walls, free] = [&args.wall_chars, &args.free_chars]
                    .map(|chars| chars.as_deref().unwrap_or(""));
                let grid = input::grid(path, &Legend::new(walls, free)?)?;
                for (number, text) in grid.skipped_lines() {
                    output::tell(
                        "note",
                        format_args!("{}: passed over line {number}: {text:?}", input::name(path)),
                    );
                }
                marks = grid.marks().collect();
                grid.into_board()
            }
            _ => Board::new(args.frame.shape()),
        };
        let wrap = args.frame.shape().wrap();
        let mut setup = Self {
            board: board.with_wrap(wrap),
            fen: fen.map(|fen| {
                let black = fen.board(Side::Black).with_wrap(wrap);
                (fen, black)
            }),
            marks,
            flagged_walls: Vec::new(),
            side: args.frame.side(),
            history: args.frame.history(),
        };
        setup.flagged_walls = setup.put(&args.wall, Cell::Wall).context("in --wall")?;
        setup.put(&args.enemy, Cell::Enemy).context("in --enemy")?;
        Ok(setup)
    }

    fn put(&mut self, texts: &[String], cell: Cell) -> Result<Vec<Square>> {
        let mut squares = Vec::new();
        for text in texts {
            let square = self.square(text)?;
            if self.flagged_walls.contains(&square) {
                bail!("{text:?} is also given to --wall: expected one or the other");
            }
            for board in
                std::iter::once(&mut self.board).chain(self.fen.as_mut().map(|(_, black)| black))
            {
                board.set(square, cell)?;
            }
            squares.push(square);
        }
        Ok(squares)
    }

    pub fn board(&self, side: Side) -> &Board {
        match (&self.fen, side) {
            (Some((_, black)), Side::Black) => black,
            _ => &self.board,
        }
    }

    pub fn square(&self, text: &str) -> Result<Square> {
        match letter(text) {
            Some(letter) => self.marks.get(&letter).copied().with_context(|| {
                format!("{text:?} is not a square: expected e4, ROW,COL, or a letter that stands once, on a free square, in a --grid")
            }),
            None => Ok(self.board.shape().parse_square(text)?),
        }
    }

    /// A start square, and the side that moves from it.
    pub fn start(&self, text: &str) -> Result<(Square, Side)> {
        let square = self.square(text)?;
        let owner = self.fen.as_ref().and_then(|(fen, _)| fen.side_at(square));
        if self.flagged_walls.contains(&square)
            || owner.is_none() && self.board.get(square) == Some(Cell::Wall)
        {
            bail!("the start {text:?} is a wall: expected a free square");
        }
        Ok((square, owner.unwrap_or(self.side)))
    }

    /// Says which of a grid's letters no argument names, since one could be a typing error.
    pub fn mention_marks(&self, named: &[&str]) {
        let is_named = |mark: char| named.iter().any(|text| letter(text) == Some(mark));
        let place = |square| Notation::RowColumn.format(square, self.board.shape());
        let others = self.marks.iter().filter(|&(&mark, _)| !is_named(mark));
        let others =
            others.map(|(mark, &square)| format!("{mark} at {}", place(square))).join(", ");
        if !others.is_empty() {
            output::tell("note", format_args!("letters read as free squares: {others}"));
        }
    }
}

fn letter(text: &str) -> Option<char> {
    text.trim().chars().exactly_one().ok().filter(|c| c.is_alphabetic())
}

/// One piece on its start square.
pub struct Query {
    setup: Setup,
    side: Side,
    /// The piece as the user wrote it.
    pub name: String,
    pub piece: Piece,
    pub from: Square,
    pub notation: Notation,
}

impl Query {
    pub fn new(mover: &Mover, to: Option<&str>, board: &BoardArgs) -> Result<Self> {
        let (piece, setup) = (piece(&mover.piece)?, Setup::new(board)?);
        let (from, side) = setup.start(&mover.from)?;
        setup.mention_marks(&[&mover.from, to.unwrap_or_default()]);
        if board.frame.black && side == Side::White {
            output::tell(
                "note",
                "the piece on the start square is White's, so --black is not used",
            );
        }
        let notation =
            letter(&mover.from).map_or(Notation::of(&mover.from), |_| Notation::RowColumn);
        Ok(Self {
            setup,
            side,
            name: mover.piece.trim().to_owned(),
            piece: piece.for_side(side),
            from,
            notation,
        })
    }

    pub fn board(&self) -> &Board {
        self.setup.board(self.side)
    }

    pub fn start(&self) -> Start<'static> {
        Start::from(self.from).with_history(self.setup.history)
    }

    pub fn square(&self, text: &str) -> Result<Square> {
        self.setup.square(text)
    }

    /// A square in the start's notation.
    pub fn write(&self, square: Square) -> String {
        self.notation.format(square, self.board().shape())
    }
}
