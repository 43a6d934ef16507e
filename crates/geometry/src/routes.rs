use std::fmt;
use std::iter::FusedIterator;

use itertools::Itertools;

use crate::engine::words::{self, Word};
use crate::engine::{Plan, Rays, Walker};
use crate::layout::Layout;
use crate::{Board, History, Square, Start};

/// The squares that a piece stands on in turn, from its start to its target.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Route {
    squares: Vec<Square>,
}

impl Route {
    /// The squares, both ends included.
    #[must_use]
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The number of moves.
    #[must_use]
    #[expect(clippy::cast_possible_truncation, reason = "a board has at most 2^28 squares")]
    pub fn distance(&self) -> u32 {
        self.squares.len() as u32 - 1
    }
}

/// The squares, with spaces between them.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.squares.iter().format(" "))
    }
}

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
    rays: Rays,
    walker: Walker<'a>,
    layout: Layout,
    history: History,
    target: Square,
    distance: Option<u32>,
    /// The words of each layer before the target's, sorted by index within a layer.
    words: Vec<Word>,
    /// Where each layer begins in `words`, and where the last one ends.
    bounds: Vec<usize>,
}

impl<'a> ShortestRoutes<'a> {
    pub(crate) fn new(plan: &Plan, board: &'a Board, start: Start<'a>, target: Square) -> Self {
        let (mut words, mut bounds) = (Vec::new(), vec![0]);
        let distance = plan.approach(board, start, target, |search| {
            let first = words.len();
            search.for_each_word(|index, bits| words.push((index, bits)));
            words::sort_from(&mut words, first);
            bounds.push(words.len());
        });
        let (walker, layout) = (Walker::new(board, start), Layout::of(board.shape()));
        let (rays, history) = (plan.rays.clone(), start.history());
        Self { rays, walker, layout, history, target, distance, words, bounds }
    }

    /// The number of moves in each route; `None` if there is no route.
    #[must_use]
    pub fn distance(&self) -> Option<u32> {
        self.distance
    }

    /// The routes, one at a time and always in the same order.
    pub fn iter(&self) -> Routes<'_> {
        Routes {
            all: self,
            choices: self.distance.map(|_| vec![self.target]).into_iter().collect(),
        }
    }

    /// The exact number of routes, found without listing them. Needs the feature `bigint`.
    #[cfg(feature = "bigint")]
    #[must_use]
    pub fn count(&self) -> num_bigint::BigUint {
        use std::collections::HashMap;

        use num_bigint::BigUint;

        let Some(distance) = self.distance else { return BigUint::ZERO };
        let mut ways_on = HashMap::from([(self.target, BigUint::from(1_u8))]);
        for layer in (0..distance as usize).rev() {
            let mut earlier = HashMap::<Square, BigUint>::new();
            for (square, ways) in ways_on {
                for origin in self.origins(square, layer) {
                    *earlier.entry(origin).or_default() += &ways;
                }
            }
            ways_on = earlier;
        }
        ways_on.into_values().sum()
    }

    /// The squares of a layer from which one move reaches `square`.
    fn origins(&self, square: Square, layer: usize) -> Vec<Square> {
        let history = if layer == 0 { self.history } else { History::Moved };
        let words = &self.words[self.bounds[layer]..self.bounds[layer + 1]];
        let mut origins = Vec::new();
        self.walker.origins(&self.rays, square, history, |origin| {
            let (word, bit) = self.layout.locate(origin);
            origins.extend((words::get(words, word) & bit != 0).then_some(origin));
        });
        origins.sort_unstable();
        origins.dedup();
        origins
    }
}

impl fmt::Debug for ShortestRoutes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ShortestRoutes")
            .field("target", &self.target)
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
    /// From the target backwards, the squares left to try at each move; the last is being tried.
    choices: Vec<Vec<Square>>,
}

impl Iterator for Routes<'_> {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        // Each square of a layer has an origin in the one before, so no choice is a dead end.
        let mut square = *self.choices.last()?.last()?;
        for layer in (0..self.all.distance? as usize + 1 - self.choices.len()).rev() {
            let mut origins = self.all.origins(square, layer);
            origins.reverse();
            origins.shrink_to_fit();
            square = *origins.last()?;
            self.choices.push(origins);
        }
        let squares = self.choices.iter().rev().filter_map(|left| left.last().copied()).collect();
        while self.choices.pop_if(|left| left.pop().is_some() && left.is_empty()).is_some() {}
        Some(Route { squares })
    }
}

impl FusedIterator for Routes<'_> {}
