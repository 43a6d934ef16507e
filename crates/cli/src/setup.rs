//! Turns the arguments into boards, pieces and squares.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail};
use geometry::{
    Bitboard, Board, Cell, Coordinates, Fen, History, Legend, Notation, Numbering, Piece,
    PreparedPiece, Shape, ShortestRoutes, Side, Square, Start,
};
use itertools::Itertools;

use crate::args::{BoardArgs, Counting, Frame, Mover};
use crate::destination::Flagged;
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

impl Counting {
    pub fn coordinates(&self, shape: Shape) -> Coordinates {
        let numbering = if self.zero_based { Numbering::FromZero } else { Numbering::FromOne };
        Coordinates::new(shape).with_numbering(numbering)
    }
}

impl BoardArgs {
    /// The files that the board is read from.
    pub fn files(&self) -> [Flagged<'_>; 2] {
        [("--grid", self.grid.as_deref()), ("--diagram", self.diagram.as_deref())]
    }

    fn position(&self) -> Result<Option<Fen>> {
        if let Some(text) = &self.fen {
            let (fen, note) = Fen::parse_noting(text, None)?;
            note.inspect(|note| output::tell("note", note));
            return Ok(Some(fen));
        }
        self.diagram.as_deref().map(input::diagram).transpose()
    }
}

/// Where a route is to end.
pub enum Target {
    One(Square),
    Nearest(Bitboard),
}

impl Target {
    pub fn contains(&self, square: Square) -> bool {
        match self {
            Self::One(target) => *target == square,
            Self::Nearest(targets) => targets.contains(square),
        }
    }

    pub fn distance(
        &self,
        piece: &PreparedPiece,
        board: &Board,
        start: Start<'_>,
    ) -> Result<Option<u32>> {
        Ok(match self {
            Self::One(to) => piece.distance(board, start, *to),
            Self::Nearest(to) => piece.distance_to_nearest(board, start, to),
        }?)
    }

    pub fn routes<'a>(
        &self,
        piece: &PreparedPiece,
        board: &'a Board,
        start: Start<'a>,
    ) -> Result<ShortestRoutes<'a>> {
        Ok(match self {
            Self::One(to) => piece.shortest_routes(board, start, *to),
            Self::Nearest(to) => piece.shortest_routes_to_nearest(board, start, to),
        }?)
    }
}

/// The board that the arguments describe.
pub struct Setup {
    /// The board as White sees it.
    board: Board,
    /// A FEN, and its board as Black sees it.
    fen: Option<(Fen, Board)>,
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
        let fen = args.position()?;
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
            _ => Board::new(args.frame.shape()),
        };
        let wrap = args.frame.shape().wrap();
        let mut setup = Self {
            coordinates: args.counting.coordinates(board.shape().with_wrap(wrap)),
            board: board.with_wrap(wrap),
            fen: fen.map(|fen| {
                let black = fen.board(Side::Black).with_wrap(wrap);
                (fen, black)
            }),
            marks,
            flagged: Vec::new(),
            side: args.frame.side(),
            history: args.frame.history(),
        };
        setup.put("--wall", &args.wall, Cell::Wall)?;
        setup.put("--hole", &args.frame.hole, Cell::Hole)?;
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

    /// The union of some lists; `None` if there are none.
    fn all_squares(&self, lists: &[String]) -> Result<Option<Bitboard>> {
        let mut all = None;
        for list in lists {
            let all = all.get_or_insert_with(|| Bitboard::new(self.board.shape()));
            match self.target(list)? {
                Target::One(square) => _ = all.insert(square),
                Target::Nearest(squares) => *all |= squares,
            }
        }
        Ok(all)
    }

    /// A square, or a list of them.
    pub fn target(&self, text: &str) -> Result<Target> {
        match self.square(text) {
            Ok(square) => return Ok(Target::One(square)),
            Err(error) if mark(text).is_some() => return Err(error),
            Err(_) => {}
        }
        let is_mark = |word: &&str| mark(word).is_some_and(char::is_alphabetic);
        let (marks, others): (Vec<&str>, Vec<&str>) = text.split_whitespace().partition(is_mark);
        let others =
            if others.is_empty() && !marks.is_empty() { "-".to_owned() } else { others.join(" ") };
        let mut squares = self.coordinates.parse_set(&others)?;
        for mark in marks {
            squares.insert(self.square(mark)?);
        }
        Ok(Target::Nearest(squares))
    }

    pub fn board(&self, side: Side) -> &Board {
        match (&self.fen, side) {
            (Some((_, black)), Side::Black) => black,
            _ => &self.board,
        }
    }

    pub fn square(&self, text: &str) -> Result<Square> {
        match mark(text) {
            Some(mark) => self.marks.get(&mark).copied().with_context(|| {
                format!("{text:?} is not a square: expected e4, ROW,COL, or a letter that stands once, on a free square, in a --grid")
            }),
            None => Ok(self.coordinates.parse(text)?),
        }
    }

    /// A start square, and the side that moves from it.
    pub fn start(&self, text: &str) -> Result<(Square, Side)> {
        let square = self.square(text)?;
        let owner = self.fen.as_ref().and_then(|(fen, _)| fen.side_at(square));
        let is_walled =
            self.flagged.iter().any(|(flag, set)| *flag == "--wall" && set.contains(square));
        match self.board.get(square) {
            Some(Cell::Hole) => bail!("the start {text:?} is a hole: expected a free square"),
            Some(Cell::Wall) if is_walled || owner.is_none() => {
                bail!("the start {text:?} is a wall: expected a free square")
            }
            _ => {}
        }
        Ok((square, owner.unwrap_or(self.side)))
    }

    /// Says so if a position has no piece on a start, and tells whether it did.
    pub fn mention_empty_start(&self, text: &str, square: Square) -> bool {
        let is_empty = self.fen.as_ref().is_some_and(|(fen, _)| fen.side_at(square).is_none());
        if is_empty {
            let has_rank_zero = self.coordinates.parse("a0").is_ok();
            let hint = if has_rank_zero {
                "ranks count from 0 here, since --zero-based is given"
            } else {
                "if your ranks count from 0, as in xiangqi programs, give --zero-based"
            };
            output::tell(
                "note",
                format_args!("the start {text:?} is an empty square of the position: {hint}"),
            );
        }
        is_empty
    }

    /// Says which of a grid's letters no argument names, since one could be a typing error.
    fn mention_marks(&self, named: &[&str]) {
        let is_named = |letter: char| named.iter().any(|text| mark(text) == Some(letter));
        let place = |square| self.coordinates.with_notation(Notation::RowColumn).format(square);
        let others = self.marks.iter().filter(|&(&letter, _)| !is_named(letter)).collect_vec();
        let are_pieces =
            others.len() > 1 && others.iter().all(|(c, _)| "pnbrqkPNBRQK".contains(**c));
        let hint = if are_pieces { "; --diagram reads them as pieces" } else { "" };
        let others = others
            .iter()
            .map(|(letter, square)| format!("{letter} at {}", place(**square)))
            .join(", ");
        if !others.is_empty() {
            output::tell("note", format_args!("letters read as free squares: {others}{hint}"));
        }
    }
}

/// The letter or digit that names a square of a grid.
fn mark(text: &str) -> Option<char> {
    text.trim().chars().exactly_one().ok().filter(|c| c.is_alphabetic() || c.is_ascii_digit())
}

/// One piece on its start square.
pub struct Query {
    setup: Setup,
    side: Side,
    /// The piece as the user wrote it.
    pub name: String,
    pub piece: PreparedPiece,
    pub from: Square,
    /// In the start's notation.
    pub coordinates: Coordinates,
}

impl Query {
    pub fn new(mover: &Mover, to: Option<&str>, board: &BoardArgs) -> Result<Self> {
        let (piece, setup) =
            (piece(&mover.piece)?, Setup::new(board, &[&mover.from, to.unwrap_or_default()])?);
        let (from, side) = setup.start(&mover.from)?;
        setup.mention_empty_start(&mover.from, from);
        if board.frame.black && side == Side::White {
            output::tell(
                "note",
                "the piece on the start square is White's, so --black is not used",
            );
        }
        let notation = mark(&mover.from).map_or(Notation::of(&mover.from), |_| Notation::RowColumn);
        Ok(Self {
            coordinates: setup.coordinates.with_notation(notation),
            piece: piece.for_side(side).prepare(setup.board.shape()),
            setup,
            side,
            name: mover.piece.trim().to_owned(),
            from,
        })
    }

    pub fn board(&self) -> &Board {
        self.setup.board(self.side)
    }

    pub fn start(&self) -> Start<'static> {
        Start::from(self.from).with_history(self.setup.history)
    }

    pub fn target(&self, text: &str) -> Result<Target> {
        self.setup.target(text)
    }

    /// A square in the start's notation.
    pub fn write(&self, square: Square) -> String {
        self.coordinates.format(square)
    }
}
