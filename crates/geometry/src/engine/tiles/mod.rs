//! The search on a large board, whose frontier lists only the tiles that it touches.

mod crawl;
mod leap;
mod mover;
mod parts;
mod slide;
mod walk;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::engine::vector::{VectorPath, on_path};

use self::crawl::Crawl;
use self::mover::{Mover, Workspace};
use super::sparse::{Marks, Packets};
use super::{FittedRay, Purpose, Rays};
use crate::layout::{Layout, TileGrid};
use crate::{Bitboard, Board, History, Path, Start};

/// A flood with no more tiles than this in its frontier is taken to be in a corridor.
const THIN_FRONTIER: usize = 2;

/// The board as the kernels see it during one move.
#[derive(Clone, Copy)]
struct View<'a> {
    grid: TileGrid,
    empty: &'a [u64],
    seen: &'a [u64],
}

impl<'a> View<'a> {
    #[inline]
    fn new(grid: TileGrid, board: &'a Board, seen: &'a Marks) -> Self {
        let seen = seen.words();
        // Equal lengths let one bounds check serve both.
        Self { grid, empty: &board.empty_squares().words()[..seen.len()], seen }
    }

    /// The starts are seen, and all else that is seen is empty: this lifts the mover.
    #[inline]
    fn empty(self, tile: u32) -> u64 {
        self.seen[tile as usize] | self.empty[tile as usize]
    }

    #[inline]
    fn occupied(self, tile: u32) -> u64 {
        let (column, band) = self.grid.position(tile);
        self.grid.on_board(column, band) & !self.empty(tile)
    }

    /// The squares that a ray should go on from. At a seen square it may end, since the same ray
    /// starts afresh from there, no later and with no less range.
    #[inline]
    fn open(self, tile: u32) -> u64 {
        !self.seen[tile as usize] & self.empty[tile as usize]
    }
}

/// The moves of one purpose. Each is compiled when a query first needs it.
#[derive(Debug, Default)]
struct Movers {
    first: OnceLock<Mover>,
    later: OnceLock<Mover>,
}

#[derive(Debug)]
pub(crate) struct TilePlan {
    grid: TileGrid,
    rays: Rays,
    quiet: Movers,
    captures: Movers,
    /// The quiet moves with every plain ray cut to one step, and with every one unlimited. Both
    /// reach the same squares as the piece does, in another number of moves.
    floods: OnceLock<[Mover; 2]>,
    /// Clean buffers of earlier searches, so that a short one never pays for the board's area.
    idle: Mutex<Vec<Lent>>,
}

impl TilePlan {
    pub(super) fn new(rays: &Rays, grid: TileGrid) -> Self {
        Self {
            grid,
            rays: rays.clone(),
            quiet: Movers::default(),
            captures: Movers::default(),
            floods: OnceLock::new(),
            idle: Mutex::default(),
        }
    }

    #[inline]
    fn mover(&self, purpose: Purpose, history: History) -> &Mover {
        let movers = match purpose {
            Purpose::Quiet => &self.quiet,
            Purpose::Capture => &self.captures,
        };
        let mover = match history {
            History::Unmoved => &movers.first,
            History::Moved => &movers.later,
        };
        mover.get_or_init(|| {
            Mover::new(self.rays.serving(purpose, history).copied(), purpose, self.grid)
        })
    }

    fn floods(&self) -> &[Mover; 2] {
        self.floods.get_or_init(|| {
            [1, u32::MAX].map(|reach| {
                let rays =
                    self.rays.serving(Purpose::Quiet, History::Moved).map(|&ray| match ray.path {
                        Path::Plain => FittedRay { reach, is_unlimited: true, ..ray },
                        _ => ray,
                    });
                Mover::new(rays, Purpose::Quiet, self.grid)
            })
        })
    }

    fn idle(&self) -> std::sync::MutexGuard<'_, Vec<Lent>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Boxed, so that a search is small to move.
type Lent = Box<Buffers>;

#[derive(Debug)]
struct Buffers {
    /// The starts, and the squares that quiet moves have reached.
    seen: Marks,
    frontier: Box<Packets>,
    spare: Box<Packets>,
    memories: Vec<Marks>,
    work: Workspace,
    /// Made for the first board that has enemies.
    hunt: Option<Hunt>,
}

/// The captures, kept apart from the frontier because no move starts from one.
#[derive(Debug)]
struct Hunt {
    taken: Marks,
    newest: Packets,
    memories: Vec<Marks>,
}

#[derive(Debug)]
pub(crate) struct TileSearch {
    plan: Arc<TilePlan>,
    /// `None` only once dropped.
    buffers: Option<Lent>,
    history: History,
    wants_captures: bool,
}

impl TileSearch {
    pub(super) fn new(plan: &Arc<TilePlan>, start: Start<'_>) -> Self {
        let grid = plan.grid;
        let idle = plan.idle().pop();
        let mut buffers = idle.unwrap_or_else(|| {
            Box::new(Buffers {
                seen: Marks::new(grid.word_count()),
                frontier: Box::default(),
                spare: Box::default(),
                memories: plan.mover(Purpose::Quiet, History::Moved).memories(grid),
                work: Workspace::new(grid),
                hunt: None,
            })
        });
        let mut starts = buffers.work.stops.marker();
        for (tile, bit) in start.squares().map(|square| Layout::Tiles(grid).locate(square)) {
            starts.add(tile, bit);
        }
        drop(starts);
        sift(&mut buffers.work.stops, |_| u64::MAX, &mut buffers.seen, &mut buffers.frontier);
        Self {
            plan: Arc::clone(plan),
            buffers: Some(buffers),
            history: start.history(),
            wants_captures: true,
        }
    }

    pub(super) fn skip_captures(&mut self) {
        self.wants_captures = false;
    }

    #[inline]
    fn buffers(&self) -> &Buffers {
        self.buffers.as_ref().expect("a search has its buffers until it is dropped")
    }

    /// The number of tiles in the frontier.
    #[inline]
    pub(super) fn width(&self) -> usize {
        self.buffers().frontier.len()
    }

    #[inline]
    pub(super) fn seen(&self) -> &[u64] {
        self.buffers().seen.words()
    }

    /// The frontier, and then the newest captures.
    #[inline]
    pub(super) fn for_each_word(&self, mut visit: impl FnMut(u32, u64)) {
        let Buffers { frontier, hunt, .. } = self.buffers();
        frontier.iter().for_each(|(tile, bits)| visit(tile, bits));
        if let Some(hunt) = hunt {
            hunt.newest.iter().for_each(|(tile, bits)| visit(tile, bits));
        }
    }

    #[inline]
    pub(super) fn advance(&mut self, path: VectorPath, board: &Board) -> bool {
        self.advance_by(path, board, |plan, history| plan.mover(Purpose::Quiet, history))
    }

    #[inline]
    fn advance_by(
        &mut self,
        path: VectorPath,
        board: &Board,
        quiet: impl Fn(&TilePlan, History) -> &Mover,
    ) -> bool {
        let Self { plan, buffers: Some(buffers), history, wants_captures } = self else {
            return false;
        };
        let history = std::mem::take(history);
        let has_captured =
            *wants_captures && board.has_enemies() && buffers.capture(plan, path, board, history);
        let Buffers { seen, frontier, spare, memories, work, .. } = &mut **buffers;
        let (mover, empty) = (quiet(plan, history), board.empty_squares().words());
        if let Some(crawl) = mover.crawl.as_ref().filter(|_| Crawl::suits(frontier)) {
            crawl.advance(frontier, empty, seen, spare);
            std::mem::swap(frontier, spare);
        } else {
            let view = View::new(plan.grid, board, seen);
            spread(mover, path, frontier, view, lasting(memories, history), work);
            sift(&mut work.stops, |tile| empty[tile as usize], seen, frontier);
        }
        has_captured || !frontier.is_empty()
    }

    /// Everything that can be reached. With no moves to count, it may take any short cut.
    pub(super) fn flood(mut self, path: VectorPath, board: &Board) -> Bitboard {
        if self.history == History::Unmoved {
            self.advance(path, board);
        }
        while self.width() > 0 {
            let is_thin = self.width() <= THIN_FRONTIER;
            if !is_thin && let Some(buffers) = &mut self.buffers {
                buffers.saturate(&self.plan, path, board);
            }
            self.advance_by(path, board, |plan, _| &plan.floods()[usize::from(is_thin)]);
        }
        let mut reached = Bitboard::new(self.plan.grid.shape);
        if let Some(buffers) = &mut self.buffers {
            let words = reached.words_mut();
            for marks in std::iter::once(&mut buffers.seen)
                .chain(buffers.hunt.as_mut().map(|hunt| &mut hunt.taken))
            {
                marks.drain(|tile, bits| words[tile as usize] |= bits);
            }
        }
        reached
    }
}

impl Buffers {
    /// Finds the enemies that the frontier is the first to attack, and tells whether there are any.
    fn capture(
        &mut self,
        plan: &TilePlan,
        path: VectorPath,
        board: &Board,
        history: History,
    ) -> bool {
        let hunt = self.hunt.get_or_insert_with(|| Hunt {
            taken: Marks::new(plan.grid.word_count()),
            newest: Packets::default(),
            memories: plan.mover(Purpose::Capture, History::Moved).memories(plan.grid),
        });
        let view = View::new(plan.grid, board, &self.seen);
        let mover = plan.mover(Purpose::Capture, history);
        spread(
            mover,
            path,
            &self.frontier,
            view,
            lasting(&mut hunt.memories, history),
            &mut self.work,
        );
        let enemies = board.enemies().words();
        let prey = |tile| enemies[tile as usize] & !view.empty(tile);
        sift(&mut self.work.stops, prey, &mut hunt.taken, &mut hunt.newest);
        !hunt.newest.is_empty()
    }

    fn saturate(&mut self, plan: &TilePlan, path: VectorPath, board: &Board) {
        let view = View::new(plan.grid, board, &self.seen);
        on_path!(path, simd => plan.floods()[0].leaps.saturate(simd, &mut self.frontier, view));
        let mut seen = self.seen.marker();
        self.frontier.iter().for_each(|(tile, bits)| seen.add(tile, bits));
    }

    fn clean(&mut self) {
        self.seen.clear();
        self.memories.iter_mut().for_each(Marks::clear);
        if let Some(hunt) = &mut self.hunt {
            hunt.taken.clear();
            hunt.newest.clear();
            hunt.memories.iter_mut().for_each(Marks::clear);
        }
    }
}

impl Drop for TileSearch {
    fn drop(&mut self) {
        if let Some(mut buffers) = self.buffers.take().filter(|_| !std::thread::panicking()) {
            buffers.clean();
            self.plan.idle().push(buffers);
        }
    }
}

/// Memories belong to the lasting rays; a first move has other rays, and uses none.
#[inline]
fn lasting(memories: &mut [Marks], history: History) -> &mut [Marks] {
    if history == History::Moved { memories } else { &mut [] }
}

fn spread(
    mover: &Mover,
    path: VectorPath,
    frontier: &Packets,
    view: View<'_>,
    memories: &mut [Marks],
    work: &mut Workspace,
) {
    on_path!(path, simd => mover.spread(simd, frontier, view, memories, work));
}

/// Empties `stops`. Those that are `wanted` and not `known` become known, and are the new `layer`.
#[inline]
fn sift(stops: &mut Marks, wanted: impl Fn(u32) -> u64, known: &mut Marks, layer: &mut Packets) {
    let (mut layer, mut known) = (layer.refill(stops.len()), known.marker());
    stops.drain(|tile, bits| layer.push(tile, known.add_new(tile, bits & wanted(tile))));
}
