//! Sets of squares whose cost follows the tiles that they touch, not the board.

/// A list of tiles, each with some of its squares.
#[derive(Debug, Default)]
pub(crate) struct Packets {
    tiles: Vec<u32>,
    bits: Vec<u64>,
    len: usize,
}

impl Packets {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub(crate) fn tiles(&self) -> &[u32] {
        &self.tiles[..self.len]
    }

    #[inline]
    pub(crate) fn bits(&self) -> &[u64] {
        &self.bits[..self.len]
    }

    #[inline]
    pub(crate) fn split_mut(&mut self) -> (&[u32], &mut [u64]) {
        (&self.tiles[..self.len], &mut self.bits[..self.len])
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (u32, u64)> + Clone {
        self.tiles().iter().copied().zip(self.bits().iter().copied())
    }

    /// The packets eight at a time, each time with how many of the eight are in the list.
    #[inline]
    pub(crate) fn eights(&self) -> impl Iterator<Item = (usize, &[u32; 8], &[u64; 8])> {
        let counts = (0..self.len.div_ceil(8)).map(|eight| (self.len - 8 * eight).min(8));
        itertools::izip!(counts, self.tiles.as_chunks().0, self.bits.as_chunks().0)
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    /// Changes each packet's squares, and drops the packets that have none left.
    #[inline]
    pub(crate) fn retain(&mut self, mut kept: impl FnMut(u32, u64) -> u64) {
        let (tiles, bits) = (&mut self.tiles[..self.len], &mut self.bits[..self.len]);
        let mut count = 0;
        for index in 0..tiles.len() {
            let (tile, left) = (tiles[index], kept(tiles[index], bits[index]));
            (tiles[count], bits[count]) = (tile, left);
            count += usize::from(left != 0);
        }
        self.len = count;
    }

    pub(crate) fn copy_from(&mut self, other: &Self) {
        let mut copy = self.refill(other.len);
        copy.tiles.copy_from_slice(other.tiles());
        copy.bits.copy_from_slice(other.bits());
        copy.count = other.len;
    }

    /// For at most `room` pushes after the packets that it has.
    #[inline]
    pub(crate) fn extend(&mut self, room: usize) -> Refill<'_> {
        let len = self.len;
        let mut longer = self.refill(len + room);
        longer.count = len;
        longer
    }

    /// Empties the list, for at most `room` pushes.
    #[inline]
    pub(crate) fn refill(&mut self, room: usize) -> Refill<'_> {
        if self.tiles.len() < room {
            self.tiles.resize(room.next_multiple_of(8), 0);
            self.bits.resize(room.next_multiple_of(8), 0);
        }
        Refill {
            tiles: &mut self.tiles[..room],
            bits: &mut self.bits[..room],
            count: 0,
            len: &mut self.len,
        }
    }
}

/// Writes [`Packets`]. Its slices and its count stay in registers.
pub(crate) struct Refill<'a> {
    tiles: &'a mut [u32],
    bits: &'a mut [u64],
    count: usize,
    len: &'a mut usize,
}

impl Refill<'_> {
    /// Keeps a packet unless it is empty. A branch on that would often be mispredicted, so the
    /// packet is always written, and only the count depends on it.
    #[inline]
    pub(crate) fn push(&mut self, tile: u32, bits: u64) {
        self.tiles[self.count] = tile;
        self.bits[self.count] = bits;
        self.count += usize::from(bits != 0);
    }
}

impl Drop for Refill<'_> {
    #[inline]
    fn drop(&mut self) {
        *self.len = self.count;
    }
}

/// A bitboard that lists its non-empty tiles.
#[derive(Debug)]
pub(crate) struct Marks {
    words: Vec<u64>,
    /// One longer than `words`, since a tile is written here before it is known to be new.
    tiles: Vec<u32>,
    len: usize,
}

impl Marks {
    pub(crate) fn new(word_count: usize) -> Self {
        Self { words: vec![0; word_count], tiles: vec![0; word_count + 1], len: 0 }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    #[inline]
    pub(crate) fn marker(&mut self) -> Marker<'_> {
        Marker {
            words: &mut self.words,
            tiles: &mut self.tiles,
            count: self.len,
            len: &mut self.len,
        }
    }

    #[inline]
    pub(crate) fn for_each(&self, mut visit: impl FnMut(u32, u64)) {
        self.tiles[..self.len].iter().for_each(|&tile| visit(tile, self.words[tile as usize]));
    }

    /// Empties the set, tile by tile.
    #[inline]
    pub(crate) fn drain(&mut self, mut visit: impl FnMut(u32, u64)) {
        let words = self.words.as_mut_slice();
        for &tile in &self.tiles[..std::mem::take(&mut self.len)] {
            visit(tile, std::mem::take(&mut words[tile as usize]));
        }
    }

    pub(crate) fn clear(&mut self) {
        self.drain(|_, _| {});
    }
}

/// Adds to [`Marks`]. Its slices and its count stay in registers.
pub(crate) struct Marker<'a> {
    words: &'a mut [u64],
    tiles: &'a mut [u32],
    count: usize,
    len: &'a mut usize,
}

impl Marker<'_> {
    #[inline]
    pub(crate) fn add(&mut self, tile: u32, bits: u64) {
        let word = &mut self.words[tile as usize];
        self.tiles[self.count] = tile;
        self.count += usize::from(*word == 0) & usize::from(bits != 0);
        *word |= bits;
    }

    #[inline]
    pub(crate) fn word(&self, tile: u32) -> u64 {
        self.words[tile as usize]
    }

    /// Adds squares, and returns those that are new.
    #[inline]
    pub(crate) fn add_new(&mut self, tile: u32, bits: u64) -> u64 {
        let new = bits & !self.words[tile as usize];
        self.add(tile, new);
        new
    }
}

impl Drop for Marker<'_> {
    #[inline]
    fn drop(&mut self) {
        *self.len = self.count;
    }
}
