//! Counts the engine's steps, so that tests can hold its cost to the board's size with no clock.

#[cfg(feature = "_vector-paths")]
thread_local! {
    static DONE: std::cell::Cell<u64> = const { std::cell::Cell::new(0) };
}

/// Notes that so many squares, or tiles, took a step. Outside the tests it does nothing.
#[inline]
pub(crate) fn count(steps: usize) {
    #[cfg(feature = "_vector-paths")]
    DONE.set(DONE.get() + steps as u64);
    #[cfg(not(feature = "_vector-paths"))]
    let _ = steps;
}

/// The answer of a job, and the steps that it takes on this thread.
///
/// # Panics
///
/// If the job fails, since a query that is refused costs nothing.
#[cfg(feature = "_vector-paths")]
pub fn work_of<T>(job: impl FnOnce() -> Result<T, crate::error::Error>) -> (T, u64) {
    let before = DONE.get();
    let answer = job().expect("the job succeeds");
    (answer, DONE.get() - before)
}
