//! Work on every core, with the feature `parallel`.

/// Does some work for each item, on every core if the feature `parallel` is on. Each outcome goes to `take` as soon
/// as those before it have, so that nothing depends on the number of cores.
#[cfg(feature = "parallel")]
#[expect(clippy::missing_panics_doc, reason = "only a panic of the caller's own poisons the lock")]
pub fn each_in_order<A: Send, B: Send>(
    items: impl Iterator<Item = A> + Send,
    work: impl Fn(A) -> B + Sync,
    take: impl FnMut(B) + Send,
) {
    use rayon::iter::{ParallelBridge, ParallelIterator};

    let queue = std::sync::Mutex::new((0, std::collections::BTreeMap::new(), take));
    items.enumerate().par_bridge().for_each(|(index, item)| {
        let outcome = work(item);
        let (next, waiting, take) = &mut *queue.lock().expect("no other thread has panicked");
        waiting.insert(index, outcome);
        while let Some(outcome) = waiting.remove(next) {
            take(outcome);
            *next += 1;
        }
    });
}

/// Does some work for each item, and gives each outcome to `take`. The feature `parallel` spreads it over every core.
#[cfg(not(feature = "parallel"))]
pub fn each_in_order<A: Send, B: Send>(
    items: impl Iterator<Item = A> + Send,
    work: impl Fn(A) -> B + Sync,
    take: impl FnMut(B) + Send,
) {
    items.map(work).for_each(take);
}
