use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use itertools::Itertools;

use super::Route;
use super::depths::{DepthWriter, Depths};
use crate::board::layout::Layout;
use crate::board::{Bitboard, Board, Square};
use crate::compile::Description;
use crate::engine::{Plan, Tracer, Walker};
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
        let distance = plan.approach(board, start, target, |layer, number| {
            if number == 0 {
                writer = DepthWriter::new(board.shape());
            }
            writer.add_layer(layer)
        })?;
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
        // Check now that there is memory to list a route, since the iterator cannot return an error.
        reserved::<(Square, bool, Square)>(distance.unwrap_or(0) as usize)?;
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
        Routes { all: self, squares: Vec::new(), forks: Vec::new(), targets_done: 0 }
    }

    /// The exact number of routes, found without listing them. Needs the feature `bigint`.
    #[cfg(feature = "bigint")]
    #[must_use]
    pub fn count(&self) -> num_bigint::BigUint {
        self.count_until(&false.into()).unwrap_or_default()
    }

    /// As [`count`](Self::count); but `None`, soon after another thread has set `stop`.
    #[cfg(feature = "bigint")]
    #[must_use]
    pub fn count_until(&self, stop: &std::sync::atomic::AtomicBool) -> Option<num_bigint::BigUint> {
        use std::collections::HashMap;

        use num_bigint::BigUint;

        let Some(distance) = self.distance else { return Some(BigUint::ZERO) };
        let mut ways_on = self
            .targets
            .iter()
            .map(|&target| (target, BigUint::from(1_u8)))
            .collect::<HashMap<_, _>>();
        let mut tracer = self.tracer();
        for layer in (0..distance).rev() {
            if stop.load(std::sync::atomic::Ordering::Relaxed) {
                return None;
            }
            let mut earlier = HashMap::<Square, BigUint>::new();
            for (square, ways) in ways_on {
                for origin in self.origins(&mut tracer, square, layer) {
                    *earlier.entry(origin).or_default() += &ways;
                }
            }
            ways_on = earlier;
        }
        Some(ways_on.into_values().sum())
    }

    fn tracer(&self) -> Tracer<'_> {
        Tracer::new(self.walker, &self.backward)
    }

    /// The squares of a layer from which one move reaches `square`, in order.
    fn origins(&self, tracer: &mut Tracer<'_>, square: Square, layer: u32) -> Vec<Square> {
        let history = if layer == 0 { self.history } else { History::Moved };
        tracer.origins(square, (layer, history), |origin| self.depths.has(origin, layer))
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
    /// For each of its moves, whether there is an origin left that has not been tried.
    forks: Vec<bool>,
    /// How many targets the routes so far have led to.
    targets_done: usize,
}

impl Routes<'_> {
    /// Takes the least origin in a layer that is greater than `after`.
    fn choose(&mut self, tracer: &mut Tracer<'_>, layer: u32, after: Option<Square>) {
        let place = layer as usize;
        let origins = self.all.origins(tracer, self.squares[place + 1], layer);
        let mut untried = origins.into_iter().filter(|&origin| Some(origin) > after);
        self.squares[place] = untried.next().expect("each square has an origin a layer earlier");
        self.forks[place] = untried.next().is_some();
    }

    /// Changes the earliest square that has another choice left, and returns its layer.
    fn turn_aside(&mut self, tracer: &mut Tracer<'_>) -> Option<u32> {
        let (layer, _) = (0..).zip(&self.forks).find(|&(_, &is_fork)| is_fork)?;
        self.choose(tracer, layer, Some(self.squares[layer as usize]));
        Some(layer)
    }

    /// Begins on the next target, and returns its layer.
    fn turn_to_next_target(&mut self) -> Option<u32> {
        let (&target, distance) = (self.all.targets.get(self.targets_done)?, self.all.distance?);
        self.squares = vec![target; distance as usize + 1];
        self.forks = vec![false; distance as usize];
        self.targets_done += 1;
        Some(distance)
    }
}

impl Iterator for Routes<'_> {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        let mut tracer = self.all.tracer();
        let settled = self.turn_aside(&mut tracer).or_else(|| self.turn_to_next_target())?;
        for layer in (0..settled).rev() {
            self.choose(&mut tracer, layer, None);
        }
        Some(Route { squares: self.squares.clone() })
    }
}

impl FusedIterator for Routes<'_> {}
