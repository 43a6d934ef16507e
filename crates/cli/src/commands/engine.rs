use std::fmt::Display;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use anyhow::{Result, bail};
use oracle::{Failure, LegalOracle, UciEngine};
use serde::Serialize;

use super::Format;
use crate::output::{self, Out};
use crate::{args, setup};

/// How long a stopped check has to end its engine and itself.
const GRACE: Duration = Duration::from_millis(500);

pub fn check(
    args: &args::Check,
    format: Format,
    out: &mut Out,
    mismatches: &mut u64,
) -> Result<()> {
    let args::Engine { command, variant, count, seed, fen, timeout } = &args.engine;
    let library = setup::library(args.ini.as_deref())?;
    let oracle = LegalOracle::new(&setup::variant_to_play(&library, variant)?)
        .with_budget(*count)
        .with_seed(*seed);
    let oracle = fen.iter().fold(oracle, |oracle, fen| oracle.with_position(fen));
    // A signal must end the engine too, so it only sets a flag.
    let stop = Arc::<AtomicBool>::default();
    #[cfg(unix)]
    for &signal in signal_hook::consts::TERM_SIGNALS.iter().chain(&[signal_hook::consts::SIGHUP]) {
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    let engine = UciEngine::new(command.as_deref().unwrap_or_default())
        .with_timeout(Duration::from_secs(*timeout))
        .with_stop_flag(Arc::clone(&stop));
    let engine = args.ini_name().into_iter().fold(engine, UciEngine::with_ini_file);
    match unless_stopped(&stop, move || oracle.check_engine(&engine))? {
        Ok(report) => print(&report, format, out),
        Err(Failure::Legal(mismatch)) => {
            *mismatches = 1;
            print(&mismatch, format, out)
        }
        Err(other) => Err(other.into()),
    }
}

fn print(answer: &(impl Display + Serialize), format: Format, out: &mut Out) -> Result<()> {
    match format {
        Format::Json => output::json(out, answer),
        Format::Text => Ok(writeln!(out, "{answer}")?),
    }
}

/// One position of a huge board may take minutes, so a check that is stopped is not waited for.
fn unless_stopped<T: Send + 'static>(
    stop: &AtomicBool,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let (finish, finished) = mpsc::channel();
    std::thread::spawn(move || _ = finish.send(work()));
    loop {
        let was_stopped = stop.load(Ordering::Relaxed);
        match finished.recv_timeout(GRACE) {
            Err(mpsc::RecvTimeoutError::Timeout) if was_stopped => bail!("the check was stopped"),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            outcome => return Ok(outcome?),
        }
    }
}
