//! Lets a long job end in good order on Ctrl-C.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// A flag that a signal to end the program sets, in place of ending it.
pub fn stop_flag() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::<AtomicBool>::default();
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&stop))?;
    Ok(stop)
}
