use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use itertools::Itertools;

use super::Route;
use super::depths::{DepthWriter, Depths};
use crate::board::layout::Layout;
use crate::board::{Bitboard, Board, Square};
use crate::compile::Description;
use crate::engine::{Plan, Walker};
use crate::error::{Error, reserved};
use crate::piece::{History, Start};

/// All the shortest routes from a start to a target. Routes differ if their squares do.
///
/// ```
/// use geometry::{Board, Piece, Range, Ray, Square, Step};
///
/// let leaper = Piece::symmetric(Ray::new(Step::new(1, 2)?, Range::ONE))?;
/// let board = Board::default();
/// let routes = leaper.shortest_routes(&board, Square::new(0, 0), Square::new(7, 7))?;
/// assert_eq!((routes.distance(), routes.iter().count()), (Some(6), 108));
/// # Ok::<(), geometry::Error>(())
/// ```
#[derive(Clone)]
pub struct ShortestRoutes<'a> {
    backward: Arc<Description>,
    walker: Walker<'a>,
    history: History,
    /// The targets that the routes end on, in order.
    targets: Vec<Square>,
    distance: Option<u32>,
    /// The layers before the target's.
    depths: Depths,
}

impl<'a> ShortestRoutes<'a> {
    pub(crate) fn new(
        plan: &Plan,
        board: &'a Board,
        start: Start<'a>,
        target: Square,
    ) -> Result<Self, Error> {
        let mut writer = DepthWriter::new(board.shape());
        let distance = plan.approach(board, start, target, |layer| writer.add_layer(layer))?;
        Self::through(writer, plan, board, start, distance.map(|distance| (distance, vec![target])))
    }

    pub(super) fn to_nearest(
        plan: &Plan,
        board: &'a Board,
        start: Start<'a>,
        targets: &Bitboard,
    ) -> Result<Self, Error> {
        let (mut writer, layout) = (DepthWriter::new(board.shape()), Layout::of(board.shape()));
        let nearest = plan.nearest(board, start, targets, |layer| writer.add_layer(layer))?;
        let nearest = nearest.map(|(distance, words)| {
            let squares = words.into_iter().flat_map(|(word, bits)| layout.squares(word, bits));
            (distance, squares.sorted_unstable().collect())
        });
        Self::through(writer, plan, board, start, nearest)
    }

    fn through(
        layers: DepthWriter,
        plan: &Plan,
        board: &'a Board,
        start: Start<'a>,
        found: Option<(u32, Vec<Square>)>,
    ) -> Result<Self, Error> {
        let (depths, (distance, targets)) = (layers.finish(), found.unzip());
        // Listing holds a route and its copy, and has no way to fail.
        reserved::<Square>(2 * distance.unwrap_or(0) as usize)?;
        Ok(Self {
            backward: Arc::clone(plan.backward()),
            walker: Walker::new(board, start),
            history: start.history(),
            targets: targets.unwrap_or_default(),
            distance,
            depths,
        })
    }

    /// The number of moves in each route; `None` if there is no route.
    #[must_use]
    pub fn distance(&self) -> Option<u32> {
        self.distance
    }

    /// The routes, one at a time and always in the same order.
    pub fn iter(&self) -> Routes<'_> {
        Routes { all: self, squares: Vec::new(), targets_done: 0 }
    }

    /// The exact number of routes, found without listing them. Needs the feature `bigint`.
    #[cfg(feature = "bigint")]
    #[must_use]
    pub fn count(&self) -> num_bigint::BigUint {
        use std::collections::HashMap;

        use num_bigint::BigUint;

        let Some(distance) = self.distance else { return BigUint::ZERO };
        let mut ways_on = self
            .targets
            .iter()
            .map(|&target| (target, BigUint::from(1_u8)))
            .collect::<HashMap<_, _>>();
        for layer in (0..distance).rev() {
            let mut earlier = HashMap::<Square, BigUint>::new();
            for (square, ways) in ways_on {
                let mut origins = Vec::new();
                self.for_each_origin(square, layer, |origin| origins.push(origin));
                origins.sort_unstable();
                for origin in origins.into_iter().dedup() {
                    *earlier.entry(origin).or_default() += &ways;
                }
            }
            ways_on = earlier;
        }
        ways_on.into_values().sum()
    }

    /// Visits the squares of a layer from which one move reaches `square`; some more than once.
    fn for_each_origin(&self, square: Square, layer: u32, mut visit: impl FnMut(Square)) {
        let history = if layer == 0 { self.history } else { History::Moved };
        self.walker.origins(&self.backward, square, history, |origin| {
            if self.depths.has(origin, layer) {
                visit(origin);
            }
        });
    }

    /// The least such square that is greater than `after`.
    fn next_origin(&self, square: Square, layer: u32, after: Option<Square>) -> Option<Square> {
        let mut least = None;
        self.for_each_origin(square, layer, |origin| {
            if Some(origin) > after && least.is_none_or(|least| origin < least) {
                least = Some(origin);
            }
        });
        least
    }
}

impl fmt::Debug for ShortestRoutes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ShortestRoutes")
            .field("targets", &self.targets)
            .field("distance", &self.distance)
            .finish_non_exhaustive()
    }
}

impl<'a> IntoIterator for &'a ShortestRoutes<'_> {
    type Item = Route;
    type IntoIter = Routes<'a>;

    fn into_iter(self) -> Routes<'a> {
        self.iter()
    }
}

/// The iterator of [`ShortestRoutes`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Routes<'a> {
    all: &'a ShortestRoutes<'a>,
    /// The last route that was given.
    squares: Vec<Square>,
    /// How many targets the routes so far have led to.
    targets_done: usize,
}

impl Routes<'_> {
    /// Changes the earliest square that has another choice left, and returns its layer.
    fn turn_aside(&mut self) -> Option<u32> {
        for (layer, (&tried, &next)) in (0..).zip(self.squares.iter().tuple_windows()) {
            if let Some(other) = self.all.next_origin(next, layer, Some(tried)) {
                self.squares[layer as usize] = other;
                return Some(layer);
            }
        }
        None
    }

    /// Begins on the next target, and returns its layer.
    fn turn_to_next_target(&mut self) -> Option<u32> {
        self.squares.clear();
        let (&target, distance) = (self.all.targets.get(self.targets_done)?, self.all.distance?);
        self.squares.resize(distance as usize + 1, target);
        self.targets_done += 1;
        Some(distance)
    }
}

impl Iterator for Routes<'_> {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        let settled = self.turn_aside().or_else(|| self.turn_to_next_target())?;
        // Each square of a layer has an origin in the one before, so no choice is a dead end.
        for layer in (0..settled).rev() {
            let next = self.squares[layer as usize + 1];
            self.squares[layer as usize] = self.all.next_origin(next, layer, None)?;
        }
        Some(Route { squares: self.squares.clone() })
    }
}

impl FusedIterator for Routes<'_> {}
