//! Long work, which releases the GIL and which Ctrl-C stops.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use geometry::Shape;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

const POLL: Duration = Duration::from_millis(20);
/// A search of so few squares ends before anyone could press Ctrl-C.
const QUICK_SQUARES: usize = 1 << 20;

type Call = Box<dyn FnOnce(Python<'_>) -> PyResult<()> + Send>;

/// What work on another thread knows of the thread that waits for it.
pub struct Caller {
    has_left: Arc<AtomicBool>,
    calls: Sender<Call>,
}

impl Caller {
    /// It is set once nobody waits for the work.
    pub fn stop_flag(&self) -> &AtomicBool {
        &self.has_left
    }

    /// Ends the work if nobody waits for it. Unwinding reaches through a library's callback.
    pub fn check(&self) {
        if self.has_left.load(Ordering::Relaxed) {
            abandon();
        }
    }

    /// Runs the user's code on the user's own thread. An exception there ends the work.
    pub fn ask<T: Send + 'static>(
        &self,
        call: impl FnOnce(Python<'_>) -> PyResult<T> + Send + 'static,
    ) -> T {
        let (give, given) = mpsc::channel();
        _ = self.calls.send(Box::new(move |py| call(py).map(|answer| _ = give.send(answer))));
        given.recv().unwrap_or_else(|_| abandon())
    }
}

/// Unlike a panic, this prints nothing.
pub fn abandon() -> ! {
    panic::resume_unwind(Box::new("the caller has left"))
}

/// Runs work on every core, while this thread heeds Python's signals.
pub fn long<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(&Caller) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    // A pool that outlived the call would hang in a forked child, and in a call from a callback.
    let pool = rayon::ThreadPoolBuilder::new().build();
    let pool = pool.map_err(|error| PyOSError::new_err(error.to_string()))?;
    let ((calls, mut asked), (finish, finished)) = (mpsc::channel(), mpsc::channel());
    let has_left = Arc::new(AtomicBool::new(false));
    let caller = Caller { has_left: Arc::clone(&has_left), calls };
    pool.spawn(move || _ = finish.send(panic::catch_unwind(AssertUnwindSafe(|| work(&caller)))));
    loop {
        let asked = &mut asked;
        let outcome = match py.detach(move || asked.recv_timeout(POLL)) {
            Ok(call) => call(py),
            Err(RecvTimeoutError::Timeout) => Ok(()),
            Err(RecvTimeoutError::Disconnected) => break,
        };
        outcome
            .and_then(|()| py.check_signals())
            .inspect_err(|_| has_left.store(true, Ordering::Relaxed))?;
    }
    let outcome = finished.recv().expect("the work sends its outcome before it ends");
    outcome.unwrap_or_else(|payload| panic::resume_unwind(payload))
}

/// Runs one search of a board, which is long only if the board is large.
pub fn search<T: Send + 'static>(
    py: Python<'_>,
    shape: Shape,
    work: impl FnOnce() -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    if shape.area() <= QUICK_SQUARES { py.detach(work) } else { long(py, |_| work()) }
}
