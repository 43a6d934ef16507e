//! The engine's interface, which chooses between the search on small boards and that on tiles.

use std::sync::{Arc, OnceLock};

use super::fast::lanes::LanePlan;
use super::fast::lines::LinePlan;
use super::rows::{RowPlan, RowSearch};
use super::tile_search::{TilePlan, TileSearch};
use super::words::{Word, Words};
use super::{VectorPath, Walker};
use crate::board::layout::Layout;
use crate::board::{Bitboard, Board, Square, halves};
use crate::compile::{Bound, Colour, Description, Purpose, Track};
use crate::piece::{History, Origin, Start};

/// A description with its kernels. Its callers have checked their boards and squares against it.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub(crate) description: Description,
    backward: OnceLock<Arc<Description>>,
    /// Whether no move at all changes the colour of the mover's square.
    pub(super) keeps_colour: bool,
    bound: OnceLock<Option<Bound>>,
    pub(crate) vectors: VectorPath,
    kernels: Kernels,
    lines: LinePlan,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a small board must not allocate")]
enum Kernels {
    Rows { rows: RowPlan, stride: u32, lanes: Option<LanePlan> },
    Tiles(Arc<TilePlan>),
}

#[expect(clippy::inline_always, reason = "on 8 x 8 a call costs as much as the answer")]
impl Plan {
    pub(crate) fn new(description: Description) -> Self {
        let kernels = match Layout::of(description.shape) {
            Layout::Rows { stride } => Kernels::Rows {
                rows: RowPlan::new(&description, stride),
                stride,
                lanes: LanePlan::new(&description, stride),
            },
            Layout::Tiles(grid) => Kernels::Tiles(Arc::new(TilePlan::new(&description, grid))),
        };
        let keeps_colour = [Purpose::Quiet, Purpose::Capture]
            .into_iter()
            .all(|purpose| description.colour(purpose, History::Unmoved) == Colour::Keeps);
        Self {
            lines: LinePlan::new(&description),
            description,
            backward: OnceLock::new(),
            bound: OnceLock::new(),
            keeps_colour,
            vectors: VectorPath::best(),
            kernels,
        }
    }

    /// The description of the moves into a square.
    pub(crate) fn backward(&self) -> &Arc<Description> {
        self.backward.get_or_init(|| Arc::new(self.description.reversed()))
    }

    pub(crate) fn is_on_tiles(&self) -> bool {
        matches!(self.kernels, Kernels::Tiles(_))
    }

    pub(crate) fn bound(&self) -> Option<&Bound> {
        self.bound.get_or_init(|| Bound::new(&self.description)).as_ref()
    }

    /// Each fast kernel's name, and whether it serves.
    #[cfg(feature = "_vector-paths")]
    pub(crate) fn kernels(&self) -> Vec<(&'static str, bool)> {
        match &self.kernels {
            Kernels::Rows { lanes, .. } => {
                vec![("lines", self.lines.shape.is_some()), ("lanes", lanes.is_some())]
            }
            Kernels::Tiles(tiles) => tiles.kernels(),
        }
    }

    /// The stops of the quiet tracks and of the capturing ones, if tables serve the query. It checks
    /// its arguments itself, and declines those that are wrong.
    #[inline(always)]
    pub(crate) fn stops_by_table(&self, board: &Board, start: Start<'_>) -> Option<[u64; 2]> {
        let (Origin::One(from), History::Moved) = (start.origin(), start.history()) else {
            return None;
        };
        let is_served = Some(board.shape()) == self.lines.shape && board.is_plain();
        if !(is_served && board.shape().contains(from)) {
            return None;
        }
        Some(self.lines.stops(&self.description, from, !board.empty_squares().row_words()[0]))
    }

    /// The quiet moves and the captures.
    pub(crate) fn moves(&self, board: &Board, start: Start<'_>) -> [Bitboard; 2] {
        let walker = Walker::new(board, start);
        [Purpose::Quiet, Purpose::Capture].map(|purpose| {
            let wanted = |starts: u128| match purpose {
                Purpose::Quiet => board.empty_squares().rows() | starts,
                Purpose::Capture => board.enemies().rows() & !starts,
            };
            self.stops_on_rows(board, start, purpose, wanted).unwrap_or_else(|| {
                self.stops_by_walking(start, purpose, |track, from, stops| {
                    walker.stops(track, from, |stop| {
                        stops.extend((walker.purpose_at(stop) == Some(purpose)).then_some(stop));
                    });
                })
            })
        })
    }

    pub(crate) fn attacks(&self, board: &Board, start: Start<'_>) -> Bitboard {
        let mut tracks = self.description.serving(Purpose::Capture, start.history());
        let absent = board.absent().filter(|_| !self.is_on_tiles()).map_or(0, Bitboard::rows);
        let no_holes =
            |starts| !(board.passable().rows() | absent) | board.empty_squares().rows() | starts;
        if !tracks.any(|track| track.may_cross_itself)
            && let Some(attacks) = self.stops_on_rows(board, start, Purpose::Capture, no_holes)
        {
            return attacks;
        }
        self.stops_by_walking(start, Purpose::Capture, |track, from, stops| {
            Walker::new(board, start).attacks(track, from, |stop, _| _ = stops.insert(stop));
        })
    }

    /// On a small board, the stops in the zone that are `wanted`, given the starts' bits.
    fn stops_on_rows(
        &self,
        board: &Board,
        start: Start<'_>,
        purpose: Purpose,
        wanted: impl Fn(u128) -> u128,
    ) -> Option<Bitboard> {
        let Kernels::Rows { rows, .. } = &self.kernels else { return None };
        let (starts, usage) = (rows.bits(start), (purpose, start.history()));
        let passable = board.passable().rows() | starts;
        let ground = [passable, board.absent().map_or(0, Bitboard::rows)];
        // Each start goes alone, since a path that ends on its own start is no move.
        let stops = start.squares().map(|from| rows.bits(from.into())).fold(0, |stops, from| {
            stops | rows.stops(&self.description, from, ground, usage) & !from
        });
        let zone = board.zone().map_or(u128::MAX, Bitboard::rows);
        Some(Bitboard::from_rows(board.shape(), stops & zone & wanted(starts)))
    }

    /// All that `walk` adds, for each track from each start.
    fn stops_by_walking(
        &self,
        start: Start<'_>,
        purpose: Purpose,
        walk: impl Fn(&Track, Square, &mut Bitboard),
    ) -> Bitboard {
        let mut stops = Bitboard::new(self.description.shape);
        for from in start.squares() {
            for track in self.description.serving(purpose, start.history()) {
                walk(track, from, &mut stops);
            }
        }
        stops
    }

    #[inline(always)]
    pub(crate) fn distance(&self, board: &Board, start: Start<'_>, to: Square) -> Option<u32> {
        if let Kernels::Rows { stride, lanes: Some(lanes), .. } = &self.kernels
            && let (Origin::One(from), History::Moved) = (start.origin(), start.history())
            && board.is_plain()
        {
            let is_hopeless = self.keeps_colour && from.is_dark() != to.is_dark();
            let [from, to] = [from, to].map(|square| square.rank() * stride + square.file());
            let empty = board.empty_squares().row_words();
            if empty[to as usize / 64 % 2] >> (to % 64) & 1 == 1 {
                return if is_hopeless {
                    None
                } else {
                    lanes.distance(self.vectors, empty, from, to)
                };
            }
        }
        self.distance_by_layers(board, start, to)
    }

    fn distance_by_layers(&self, board: &Board, start: Start<'_>, to: Square) -> Option<u32> {
        match &self.kernels {
            Kernels::Rows { rows, .. } => RowSearch::new(rows, board, start).distance(
                rows,
                &self.description,
                rows.bits(to.into()),
            ),
            Kernels::Tiles(_) => self.distance_on_tiles(board, start, to).0,
        }
    }

    /// The distance to the nearest targets, and those targets. `on_layer` is shown each layer
    /// before theirs.
    pub(crate) fn nearest<E>(
        &self,
        board: &Board,
        start: Start<'_>,
        targets: &Bitboard,
        mut on_layer: impl FnMut(&Search) -> Result<(), E>,
    ) -> Result<Option<(u32, Vec<Word>)>, E> {
        let (mut search, mut distance, mut found) = (self.search(board, start), 0, Vec::new());
        loop {
            search.for_each_word(|index, bits| {
                let shared = bits & targets.words()[index as usize];
                found.extend((shared != 0).then_some((index, shared)));
            });
            if !found.is_empty() {
                return Ok(Some((distance, found)));
            }
            on_layer(&search)?;
            if !search.advance(self, board) {
                return Ok(None);
            }
            distance += 1;
        }
    }

    pub(crate) fn reachable(&self, board: &Board, start: Start<'_>) -> Bitboard {
        match &self.kernels {
            Kernels::Rows { rows, .. } => Bitboard::from_rows(
                board.shape(),
                RowSearch::new(rows, board, start).flood(rows, &self.description),
            ),
            Kernels::Tiles(tiles) => TileSearch::new(tiles, start).flood(self.vectors, board),
        }
    }

    /// A search whose layer is the start squares.
    pub(crate) fn search(&self, board: &Board, start: Start<'_>) -> Search {
        match &self.kernels {
            Kernels::Rows { rows, .. } => Search::Rows(RowSearch::new(rows, board, start)),
            Kernels::Tiles(tiles) => Search::Tiles(TileSearch::new(tiles, start)),
        }
    }
}

/// A breadth-first search, stopped at one layer.
#[derive(Debug)]
pub(crate) enum Search {
    Rows(RowSearch),
    Tiles(TileSearch),
}

impl Search {
    /// Moves to the next layer, and tells whether it has any square.
    #[inline]
    pub(crate) fn advance(&mut self, plan: &Plan, board: &Board) -> bool {
        match (self, &plan.kernels) {
            (Self::Rows(search), Kernels::Rows { rows, .. }) => {
                search.advance(rows, &plan.description)
            }
            (Self::Tiles(search), _) => search.advance(plan.vectors, board),
            (Self::Rows(_), Kernels::Tiles(_)) => unreachable!("a search keeps to its own plan"),
        }
    }

    /// Whether a search that has come to so many layers has met no more tiles than that.
    pub(crate) fn is_thin(&self, layers: usize) -> bool {
        matches!(self, Self::Tiles(search) if search.seen().len() <= layers)
    }

    /// Leaves captures out of the layers to come.
    pub(crate) fn skip_captures(&mut self) {
        match self {
            Self::Rows(search) => search.prey = 0,
            Self::Tiles(search) => search.skip_captures(),
        }
    }
}

/// The newest layer.
impl Words for Search {
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "in a corridor a call costs as much as a layer")]
    fn for_each_word(&self, mut visit: impl FnMut(u32, u64)) {
        match self {
            Self::Rows(search) => {
                for (index, bits) in (0..).zip(halves(search.layer)).filter(|&(_, bits)| bits != 0)
                {
                    visit(index, bits);
                }
            }
            Self::Tiles(search) => search.for_each_word(visit),
        }
    }
}
