//! Sorts tracks among the kernels, and runs them.

#![expect(clippy::inline_always, reason = "the kernels must inline into their dispatch")]

use fearless_simd::Simd;

use super::interpreter::{InterpretedTrack, Memory, Scene, Scratch};
use crate::board::Wrap;
use crate::board::layout::TileGrid;
use crate::compile::{Pattern, Purpose, Track};
use crate::engine::fast::crawl::Crawl;
use crate::engine::fast::leap::Leaps;
use crate::engine::fast::short::ShortMoves;
use crate::engine::fast::slide::Slide;
use crate::engine::tile_data::sparse::Marks;

/// A [`KernelSet`] has memories of this many words in all, 256 MiB or so, but at least a queen's eight.
const MEMORY_WORDS: usize = 20 << 20;
const FEWEST_MEMORIES: usize = 8;

/// Makes one move, with some tracks, from every square of a frontier.
#[derive(Debug)]
pub(super) struct KernelSet {
    pub(super) leaps: Leaps,
    short: Option<ShortMoves>,
    slides: Vec<Slide>,
    /// Each with the number of its memories.
    interpreted: Vec<(InterpretedTrack, usize)>,
    /// Replaces the other kernels while the frontier is thin, if all the tracks are short leaps.
    pub(super) crawl: Option<Crawl>,
}

/// What a [`KernelSet`] writes to.
#[derive(Debug)]
pub(super) struct Workspace {
    /// Where the tracks stopped; not yet sifted for what stands there or was seen before.
    pub(super) stops: Marks,
    scratch: Scratch,
    sources: Vec<[u64; 8]>,
    /// Lent for one move to a track that has no memories of its own.
    spare_memories: Vec<Memory>,
}

impl Workspace {
    pub(super) fn new(grid: TileGrid) -> Self {
        Self {
            stops: Marks::new(grid.word_count()),
            scratch: Scratch::default(),
            sources: Vec::new(),
            spare_memories: Vec::new(),
        }
    }
}

impl KernelSet {
    /// `pattern` tells which kernel may serve a track.
    pub(super) fn new<'a>(
        tracks: impl Iterator<Item = &'a Track>,
        pattern: impl Fn(&Track) -> Pattern,
        purpose: Purpose,
        grid: TileGrid,
    ) -> Self {
        let (mut leaps, mut slides, mut interpreted) = (Vec::new(), Vec::new(), Vec::new());
        let (mut short, is_flat) = (Vec::new(), grid.shape.wrap() == Wrap::None);
        let mut memories_left = FEWEST_MEMORIES.max(MEMORY_WORDS / grid.word_count());
        for track in tracks {
            match (pattern(track), purpose) {
                (Pattern::Leap(step), _) => leaps.push(step),
                (Pattern::Ride(step), Purpose::Quiet) => slides.push(Slide::new(step, grid)),
                (Pattern::Ride(_) | Pattern::LameLeap(_) | Pattern::Other, _) => {
                    if is_flat && let Some(mut paths) = track.short_paths() {
                        short.append(&mut paths);
                        continue;
                    }
                    let other = InterpretedTrack::new(track, purpose, grid);
                    let memories = Some(other.memory_count())
                        .filter(|&count| count <= memories_left)
                        .unwrap_or(0);
                    memories_left -= memories;
                    interpreted.push((other, memories));
                }
            }
        }
        let short = (!short.is_empty()).then(|| ShortMoves::new(&short, grid));
        let only_leaps = short.is_none() && slides.is_empty() && interpreted.is_empty();
        let crawl = if only_leaps { Crawl::new(&leaps, grid) } else { None };
        Self { leaps: Leaps::new(&leaps, grid), short, slides, interpreted, crawl }
    }

    #[cfg(feature = "_vector-paths")]
    pub(super) fn kernels(&self) -> Vec<(&'static str, bool)> {
        vec![
            ("crawl", self.crawl.is_some()),
            ("short", self.short.is_some()),
            ("slide", !self.slides.is_empty()),
            ("hop", self.interpreted.iter().any(|(other, _)| other.hop.is_some())),
        ]
    }

    /// The memories of its interpreted tracks, which serve one search at a time.
    pub(super) fn memories(&self, grid: TileGrid) -> Vec<Memory> {
        self.interpreted
            .iter()
            .flat_map(|(other, count)| (0..*count).map(move |_| other.new_memory(grid)))
            .collect()
    }

    /// With no `memories` the answer is the same, but each move may pass where earlier ones did.
    #[inline(always)]
    pub(super) fn spread<S: Simd>(
        &self,
        simd: S,
        scene: Scene<'_>,
        mut memories: &mut [Memory],
        work: &mut Workspace,
    ) {
        let Workspace { stops, scratch, sources, spare_memories } = work;
        self.leaps.spread(simd, scene.frontier, scene.view.grid, stops);
        if let Some(short) = &self.short {
            short.spread(simd, (scene.frontier, scene.view), stops, sources);
        }
        for slide in &self.slides {
            slide.spread(scene.frontier, scene.view, stops, &mut scratch.carries);
        }
        for (other, count) in &self.interpreted {
            match (&other.hop, memories.split_off_mut(..*count).unwrap_or_default()) {
                (Some(hop), [memory]) => {
                    let (entered, spare) = (&mut memory.departed, &mut scratch.carries);
                    hop.spread((scene.frontier, scene.view), entered, stops, spare);
                }
                (_, []) => other.spread_forgetting(scene, spare_memories, stops, scratch),
                (_, memories) => other.spread(scene, memories, stops, scratch),
            }
        }
    }
}
