//! What a move diagram says of each square, whichever way it is drawn.

use std::collections::{BTreeMap, BTreeSet};

use geometry::{Board, Cell, Error, Lattice, PreparedPiece, Square, Start, Step, Way};
use itertools::Itertools;

pub(crate) const ALSO_BY_A_LEAP: &str = "also by a leap";

/// A longer way is a slide, and shows by its line that it can be blocked.
const MOST_LAME_STEPS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    MoveOrCapture,
    MoveOnly,
    CaptureOnly,
    /// An enemy that can be captured.
    Prey,
    /// A square that the piece reaches only on its first move, or from certain squares.
    Conditional,
    /// A square that it passes and cannot stop on, where a piece would block it.
    Blocker,
    /// Where it ends after a capture on the way, and by no quiet move.
    Landing,
}

impl Mark {
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::MoveOrCapture => "moves or captures",
            Self::MoveOnly => "only moves",
            Self::CaptureOnly => "only captures",
            Self::Prey => "can be captured",
            Self::Conditional => "first move only",
            Self::Blocker => "must be empty",
            Self::Landing => "lands after a capture",
        }
    }
}

/// Where a piece moves and captures from one square, and along which lines.
#[derive(Clone, Debug, Default)]
pub struct Diagram {
    marks: BTreeMap<Square, Mark>,
    /// The steps of every way that is no leap, each with the square that it leaves.
    pub(crate) lines: BTreeSet<(Square, Step)>,
    /// The last square of each line that only the edge of the board ends, with its step.
    pub(crate) open_ends: BTreeSet<(Square, Step)>,
    /// The squares that the lines touch.
    on_lines: BTreeSet<Square>,
    /// The squares of a line that the piece also reaches by leaping along it, or onto it.
    leapt_to: BTreeSet<Square>,
}

impl Diagram {
    /// The diagram of a piece on a board.
    ///
    /// # Errors
    ///
    /// If the start is off the board, or the piece was prepared for another shape.
    pub fn new<'a>(
        piece: &PreparedPiece,
        board: &Board,
        from: impl Into<Start<'a>>,
    ) -> Result<Self, Error> {
        let start = from.into();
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
        for one in piece.captures_on_the_way(board, start)? {
            if one.to != one.from && board[one.to] == Cell::Empty && !moves.quiet().contains(one.to)
            {
                diagram.marks.insert(one.to, Mark::Landing);
            }
            diagram.marks.extend(one.victims.into_iter().map(|victim| (victim, Mark::Prey)));
        }
        for way in piece.capturing_ways(board, start)? {
            diagram.add_line(&way, board);
        }
        let ways = shortest_ways(piece, board, start)?;
        let mut last_leaps = Vec::new();
        for way in ways {
            if !diagram.marks.contains_key(&way.end()) {
                continue;
            }
            if !way.is_leap() {
                diagram.add_line(&way, board);
                diagram.add_blockers(piece, board, start, &way)?;
            }
            last_leaps.extend(way.steps().last().map(|&step| (way.end(), step, way.is_leap())));
        }
        let arrivals = diagram.lines.iter();
        let arrivals =
            arrivals.filter_map(|&(from, step)| Some((board.shape().step(from, step)?, step)));
        let arrivals = arrivals.into_group_map();
        let lattice = board.shape().lattice();
        let is_hidden = |&(to, leap, is_whole_move): &(Square, Step, bool)| {
            let hides = |&step: &Step| {
                let is_parallel = step.dx() * leap.dy() == step.dy() * leap.dx();
                length(step, lattice) < length(leap, lattice) && (is_whole_move || is_parallel)
            };
            arrivals.get(&to).is_some_and(|steps| steps.iter().any(hides))
        };
        diagram.leapt_to = last_leaps.into_iter().filter(is_hidden).map(|(to, ..)| to).collect();
        Ok(diagram)
    }

    fn add_line(&mut self, way: &Way, board: &Board) {
        // A zigzag goes on by the step before its last.
        let steps = way.steps();
        let is_zigzag = steps.len() > 2 && steps[steps.len() - 3] == steps[steps.len() - 1];
        let next = steps[steps.len() - if is_zigzag { 2 } else { 1 }];
        let is_open = board.get(way.end()) == Some(Cell::Empty)
            && board.shape().step(way.end(), next).is_none_or(|next| board.is_absent(next));
        self.open_ends.extend((way.is_unlimited() && is_open).then_some((way.end(), next)));
        self.lines.extend(way.squares().zip(way.steps().iter().copied()));
        self.on_lines.extend(way.squares());
    }

    fn add_blockers(
        &mut self,
        piece: &PreparedPiece,
        board: &Board,
        start: Start<'_>,
        way: &Way,
    ) -> Result<(), Error> {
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
    #[must_use]
    pub fn with_conditional(mut self, fuller: &Self) -> Self {
        for (&square, &mark) in &fuller.marks {
            self.marks.entry(square).or_insert(if matches!(mark, Mark::Blocker | Mark::Prey) {
                mark
            } else {
                Mark::Conditional
            });
        }
        self.lines.extend(&fuller.lines);
        self.open_ends.extend(&fuller.open_ends);
        self.on_lines.extend(&fuller.on_lines);
        self.leapt_to.extend(&fuller.leapt_to);
        self
    }

    pub(crate) fn mark(&self, square: Square) -> Option<Mark> {
        self.marks.get(&square).copied()
    }

    /// The kinds of mark that it has.
    pub(crate) fn kinds(&self) -> BTreeSet<Mark> {
        self.marks.values().copied().collect()
    }

    pub(crate) fn is_on_line(&self, square: Square) -> bool {
        self.on_lines.contains(&square)
    }

    /// The squares that lie on a line, and that a leap reaches too.
    pub(crate) fn leapt_to(&self) -> &BTreeSet<Square> {
        &self.leapt_to
    }
}

/// How many rings of cells out a step lands.
pub(crate) fn length(step: Step, lattice: Lattice) -> u32 {
    let (short, long) = lattice.leap_of(step);
    if lattice.is_hexagonal() { short + long } else { long }.unsigned_abs()
}

/// To each square the straight ways, and of the others those of fewest steps, for moving and for
/// capturing. The rest would only tangle the picture.
fn shortest_ways<'a>(
    piece: &'a PreparedPiece,
    board: &'a Board,
    start: Start<'a>,
) -> Result<impl Iterator<Item = Way>, Error> {
    let mut fewest = BTreeMap::new();
    for way in piece.ways(board, start)? {
        let steps = fewest.entry((way.end(), way.mode())).or_insert(usize::MAX);
        *steps = way.steps().len().min(*steps);
    }
    Ok(piece.ways(board, start)?.filter(move |way| {
        way.steps().iter().all_equal() || fewest[&(way.end(), way.mode())] == way.steps().len()
    }))
}
