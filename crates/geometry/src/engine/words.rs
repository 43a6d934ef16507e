//! A few words of a bitboard, as a sorted list.

/// A word's index, and its bits.
pub(crate) type Word = (u32, u64);

/// Some words of a bitboard. None is empty, but an index may come twice.
pub(crate) trait Words {
    fn for_each_word(&self, visit: impl FnMut(u32, u64));
}

impl Words for [Word] {
    fn for_each_word(&self, mut visit: impl FnMut(u32, u64)) {
        for &(index, bits) in self {
            visit(index, bits);
        }
    }
}

/// Adds to a list that is yet to be sorted. One ray can wind over a whole torus and meet each word
/// many times. So duplicates are merged whenever the list is full, before it is made longer.
pub(crate) fn add(words: &mut Vec<Word>, (index, bits): Word) {
    match words.last_mut() {
        Some(last) if last.0 == index => last.1 |= bits,
        _ => {
            if words.len() == words.capacity() {
                sort_from(words, 0);
                words.reserve(words.len().max(32));
            }
            words.push((index, bits));
        }
    }
}

/// Sorts the words from `first` on, and unites those that have one index.
pub(crate) fn sort_from(words: &mut Vec<Word>, first: usize) {
    words[first..].sort_unstable_by_key(|&(index, _)| index);
    let mut kept = first;
    for next in first + 1..words.len() {
        let (index, bits) = words[next];
        if words[kept].0 == index {
            words[kept].1 |= bits;
        } else {
            kept += 1;
            words[kept] = (index, bits);
        }
    }
    words.truncate(kept + 1);
}

/// The bits at an index of a sorted list.
#[inline]
pub(crate) fn get(words: &[Word], index: u32) -> u64 {
    words.binary_search_by_key(&index, |&(index, _)| index).map_or(0, |found| words[found].1)
}
