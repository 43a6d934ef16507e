//! The layers of a search, kept so that routes can be traced back through them.

use crate::board::layout::Layout;
use crate::board::{Shape, Square};
use crate::engine::words::{self, Word, Words};
use crate::error::Error;
use crate::query::DistanceMap;
use crate::query::map_writer::MapWriter;

/// Lists are kept up to this many words, or one for every [`SQUARES_A_WORD`] squares.
const FEW_WORDS: usize = 1 << 10;
/// So many words take as much room as two planes of a map.
const SQUARES_A_WORD: usize = 64;

/// A short search keeps each layer as a list, so that it costs only what it visits. A long one
/// switches to a distance map, which then takes less memory than the lists would.
#[derive(Clone)]
pub(crate) enum Depths {
    Listed(Lists),
    Mapped(Box<DistanceMap>),
}

#[derive(Clone)]
pub(crate) struct Lists {
    shape: Shape,
    /// The words of each layer, sorted by index within it.
    words: Vec<Word>,
    /// Where each layer begins in `words`, and where the last one ends.
    bounds: Vec<usize>,
}

impl Lists {
    fn layer(&self, depth: usize) -> &[Word] {
        &self.words[self.bounds[depth]..self.bounds[depth + 1]]
    }
}

impl Depths {
    pub(crate) fn has(&self, square: Square, depth: u32) -> bool {
        match self {
            Self::Listed(lists) => {
                let (word, bit) = Layout::of(lists.shape).locate(square);
                words::get(lists.layer(depth as usize), word) & bit != 0
            }
            Self::Mapped(map) => map.get(square) == Some(depth),
        }
    }
}

pub(crate) enum DepthWriter {
    Listing(Lists),
    Mapping(Box<MapWriter>),
}

impl DepthWriter {
    pub(crate) fn new(shape: Shape) -> Self {
        Self::Listing(Lists { shape, words: Vec::new(), bounds: vec![0] })
    }

    pub(crate) fn add_layer(&mut self, layer: &impl Words) -> Result<(), Error> {
        let lists = match self {
            Self::Listing(lists) => lists,
            Self::Mapping(writer) => return writer.add_layer(layer),
        };
        let first = lists.words.len();
        layer.for_each_word(|index, bits| lists.words.push((index, bits)));
        words::sort_from(&mut lists.words, first);
        lists.bounds.push(lists.words.len());
        if lists.words.len() > FEW_WORDS.max(lists.shape.area() / SQUARES_A_WORD) {
            let mut writer = MapWriter::new(lists.shape);
            for depth in 0..lists.bounds.len() - 1 {
                writer.add_layer(lists.layer(depth))?;
            }
            *self = Self::Mapping(Box::new(writer));
        }
        Ok(())
    }

    pub(crate) fn finish(self) -> Depths {
        match self {
            Self::Listing(lists) => Depths::Listed(lists),
            Self::Mapping(writer) => Depths::Mapped(Box::new(writer.finish())),
        }
    }
}
