//! What a move diagram says of each square, whichever way it is drawn.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use geometry::{Board, Cell, PreparedPiece, Square, Start, Step, Way};
use itertools::Itertools;

/// A longer way is a slide, and shows by its line that it can be blocked.
const MOST_LAME_STEPS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    MoveOrCapture,
    MoveOnly,
    CaptureOnly,
    /// An enemy that can be captured.
    Prey,
    /// A square that the piece reaches only on its first move, or from certain squares.
    Conditional,
    /// A square that it passes and cannot stop on, where a piece would block it.
    Blocker,
}

impl Mark {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::MoveOrCapture => "moves or captures",
            Self::MoveOnly => "only moves",
            Self::CaptureOnly => "only captures",
            Self::Prey => "can be captured",
            Self::Conditional => "first move only",
            Self::Blocker => "must be empty",
        }
    }
}

#[derive(Default)]
pub struct Diagram {
    marks: BTreeMap<Square, Mark>,
    /// The steps of every way that is no leap, each with the square that it leaves.
    pub lines: BTreeSet<(Square, Step)>,
    /// The squares that the lines touch.
    on_lines: BTreeSet<Square>,
}

impl Diagram {
    pub fn new(piece: &PreparedPiece, board: &Board, start: Start<'_>) -> Result<Self> {
        let (moves, attacks) = (piece.moves(board, start)?, piece.attacks(board, start)?);
        let mut diagram = Self::default();
        for square in moves.all() | (&attacks & board.empty_squares()) {
            let mark = match (moves.quiet().contains(square), attacks.contains(square)) {
                (true, true) => Mark::MoveOrCapture,
                (true, false) => Mark::MoveOnly,
                (false, _) if moves.captures().contains(square) => Mark::Prey,
                (false, _) => Mark::CaptureOnly,
            };
            diagram.marks.insert(square, mark);
        }
        for way in shortest_ways(piece, board, start)? {
            if diagram.marks.contains_key(&way.end()) && !way.is_leap() {
                diagram.add_line(&way);
                diagram.add_blockers(piece, board, start, &way)?;
            }
        }
        Ok(diagram)
    }

    fn add_line(&mut self, way: &Way) {
        self.lines.extend(way.squares().zip(way.steps().iter().copied()));
        self.on_lines.extend(way.squares());
    }

    fn add_blockers(
        &mut self,
        piece: &PreparedPiece,
        board: &Board,
        start: Start<'_>,
        way: &Way,
    ) -> Result<()> {
        let passed = way.squares().skip(1).take(way.steps().len() - 1).collect_vec();
        if way.steps().len() > MOST_LAME_STEPS
            || passed.iter().any(|&square| board.get(square) != Some(Cell::Empty))
        {
            return Ok(());
        }
        for square in passed {
            if !self.marks.contains_key(&square) && square != way.start() {
                let blocked = board.clone().with_walls([square])?;
                if !piece.ways(&blocked, start)?.contains(way) {
                    self.marks.insert(square, Mark::Blocker);
                }
            }
        }
        Ok(())
    }

    /// Adds, as conditional, the squares that only another diagram of the piece has.
    pub fn with_conditional(mut self, fuller: &Self) -> Self {
        for (&square, &mark) in &fuller.marks {
            self.marks.entry(square).or_insert(if mark == Mark::Blocker {
                mark
            } else {
                Mark::Conditional
            });
        }
        self.lines.extend(&fuller.lines);
        self.on_lines.extend(&fuller.on_lines);
        self
    }

    pub fn mark(&self, square: Square) -> Option<Mark> {
        self.marks.get(&square).copied()
    }

    /// The kinds of mark that it has.
    pub fn kinds(&self) -> BTreeSet<Mark> {
        self.marks.values().copied().collect()
    }

    pub fn is_on_line(&self, square: Square) -> bool {
        self.on_lines.contains(&square)
    }
}

/// To each square the ways of fewest steps, for moving and for capturing. The others would only
/// tangle the picture.
fn shortest_ways<'a>(
    piece: &'a PreparedPiece,
    board: &'a Board,
    start: Start<'a>,
) -> Result<impl Iterator<Item = Way>> {
    let mut fewest = BTreeMap::new();
    for way in piece.ways(board, start)? {
        let steps = fewest.entry((way.end(), way.mode())).or_insert(usize::MAX);
        *steps = way.steps().len().min(*steps);
    }
    Ok(piece
        .ways(board, start)?
        .filter(move |way| fewest[&(way.end(), way.mode())] == way.steps().len()))
}
