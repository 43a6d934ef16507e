//! Work on every core, with the feature `parallel`.

#[cfg(feature = "parallel")]
use rayon::prelude::*;

pub(crate) fn map_all<A: Sync, B: Send>(
    items: &[A],
    work: impl Fn(&A) -> B + Sync + Send,
) -> Vec<B> {
    #[cfg(feature = "parallel")]
    let items = items.par_iter();
    #[cfg(not(feature = "parallel"))]
    let items = items.iter();
    items.map(work).collect()
}
