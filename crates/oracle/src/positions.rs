use geometry::{Bitboard, Board, Cell, Shape, Square};

use crate::random::{DENSITIES, Random};
use crate::setting::Setting;

/// An endless, seeded stream of boards, each with the square of a mover on it.
///
/// It begins with the corners of the empty board. Then the mover stands in a corner, on an edge
/// or anywhere, on boards from empty to full.
///
/// ```
/// let positions = || oracle::Positions::new(geometry::Shape::STANDARD, 7).take(20);
/// assert!(positions().eq(positions()));
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Positions {
    setting: Setting,
    /// The squares that the mover may stand on, unless it may stand on any.
    movers: Option<Vec<Square>>,
    random: Random,
    count: usize,
}

impl Positions {
    /// The stream that a seed gives on a shape.
    pub fn new(shape: Shape, seed: u64) -> Self {
        Self::in_setting(Setting::new(shape), seed)
    }

    /// The stream on boards that have the shape, the outline, the holes and the zone of `like`, with the mover
    /// on one of `starts`. It is empty if none of those is a square that a mover can stand on.
    pub fn like(like: &Board, starts: &Bitboard, seed: u64) -> Self {
        let is_anywhere = *starts == Bitboard::full(like.shape());
        let setting = Setting {
            shape: like.shape(),
            holes: like.holes().iter().collect(),
            absent: like.absent().into_iter().flatten().collect(),
            zone: like.zone().map(|zone| zone.iter().collect()),
            starts: (!is_anywhere).then(|| starts.iter().collect()),
        };
        Self::in_setting(setting, seed)
    }

    pub(crate) fn in_setting(setting: Setting, seed: u64) -> Self {
        let movers = (!setting.is_open()).then(|| setting.movers().iter().collect());
        Self { setting, movers, random: Random::new(seed), count: 0 }
    }

    /// The square itself if the mover may stand there, and otherwise one where it may.
    fn allowed(&mut self, square: Square) -> Option<Square> {
        match &self.movers {
            Some(movers) if movers.binary_search(&square).is_err() => {
                movers.get(self.random.below(movers.len().try_into().ok()?) as usize).copied()
            }
            _ => Some(square),
        }
    }

    fn corner(&self, which: usize) -> Square {
        let end = |side: u32, is_far: bool| if is_far { side - 1 } else { 0 };
        Square::new(
            end(self.setting.shape.width(), which % 2 == 1),
            end(self.setting.shape.height(), which % 4 >= 2),
        )
    }
}

impl Iterator for Positions {
    type Item = (Board, Square);

    fn next(&mut self) -> Option<(Board, Square)> {
        let index = self.count;
        self.count += 1;
        if index < 4 {
            let mover = self.allowed(self.corner(index))?;
            return Some((self.setting.applied_to(Board::new(self.setting.shape)), mover));
        }
        let which = self.random.below(4) as usize;
        let (corner, anywhere) = (self.corner(which), self.random.square(self.setting.shape));
        let mover = match index % 7 {
            0 => corner,
            1 => Square::new(corner.file(), anywhere.rank()),
            2 => Square::new(anywhere.file(), corner.rank()),
            _ => anywhere,
        };
        let percent = match index % 8 {
            6 => 0,
            7 => 100,
            turn => DENSITIES[turn],
        };
        let mover = self.allowed(mover)?;
        let board =
            self.random.board(self.setting.shape, mover, percent, [Cell::Wall, Cell::Enemy]);
        Some((self.setting.applied_to(board), mover))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        if self.movers.as_ref().is_some_and(Vec::is_empty) {
            (0, Some(0))
        } else {
            (usize::MAX, None)
        }
    }
}
