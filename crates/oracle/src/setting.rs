//! What stays the same on every board of a check.

use geometry::{Bitboard, Board, Cell, Shape, Square};

use crate::random::put;

#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub(crate) shape: Shape,
    pub(crate) holes: Vec<Square>,
    pub(crate) absent: Vec<Square>,
    pub(crate) zone: Option<Vec<Square>>,
    /// The squares that the mover stands on in turn; `None` for all.
    pub(crate) starts: Option<Vec<Square>>,
}

impl Setting {
    pub(crate) fn new(shape: Shape) -> Self {
        Self { shape, holes: Vec::new(), absent: Vec::new(), zone: None, starts: None }
    }

    /// Why no board can be set up, if none can.
    pub(crate) fn misfit(&self) -> Option<String> {
        let squares = self
            .holes
            .iter()
            .chain(&self.absent)
            .chain(self.zone.iter().chain(&self.starts).flatten());
        match Bitboard::from_squares(self.shape, squares.copied()) {
            Err(error) => Some(error.to_string()),
            Ok(_) => {
                self.movers().is_empty().then(|| "there is no square to start from".to_owned())
            }
        }
    }

    /// Whether the mover may stand anywhere.
    pub(crate) fn is_open(&self) -> bool {
        self.holes.is_empty() && self.absent.is_empty() && self.starts.is_none()
    }

    /// The squares that the mover may stand on.
    pub(crate) fn movers(&self) -> Bitboard {
        let on_board = |squares: &[Square]| {
            let mut set = Bitboard::new(self.shape);
            set.extend(squares.iter().copied().filter(|&square| self.shape.contains(square)));
            set
        };
        self.starts.as_deref().map_or_else(|| Bitboard::full(self.shape), on_board)
            - on_board(&self.holes)
            - on_board(&self.absent)
    }

    /// The board with the holes, the outline and the zone.
    pub(crate) fn applied_to(&self, mut board: Board) -> Board {
        for &hole in &self.holes {
            put(&mut board, hole, Cell::Hole);
        }
        for &square in &self.absent {
            put(&mut board, square, Cell::Absent);
        }
        match &self.zone {
            Some(zone) => board.with_zone(zone.iter().copied()).expect("the squares were checked"),
            None => board,
        }
    }
}
