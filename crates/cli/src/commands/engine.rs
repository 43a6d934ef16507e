use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use anyhow::{Result, bail};
use geometry::Numbering;
use oracle::{Failure, LegalOracle, UciEngine};

use super::{Format, print};
use crate::output::Out;
use crate::{args, setup, signals};

/// How long a stopped check has to end its engine and itself.
const GRACE: Duration = Duration::from_millis(500);

pub fn check(
    args: &args::Check,
    format: Format,
    out: &mut Out,
    mismatches: &mut u64,
) -> Result<()> {
    let args::Engine {
        command,
        perft_command,
        script,
        zero_based,
        variant,
        count,
        seed,
        fen,
        depth,
        timeout,
    } = &args.engine;
    let library = setup::library(args.ini.as_deref())?;
    let oracle = LegalOracle::new(&setup::variant_to_play(&library, variant)?)
        .with_budget(*count)
        .with_seed(*seed);
    let oracle = fen.iter().fold(oracle, |oracle, fen| oracle.with_position(fen));
    let oracle = depth.iter().copied().fold(oracle, LegalOracle::with_depth);
    // A signal must end the engine too, so it only sets a flag.
    let stop = signals::stop_flag()?;
    let engine = match script {
        Some(script) => UciEngine::script(script),
        None => {
            UciEngine::new(command.as_deref().unwrap_or_default()).with_perft_command(perft_command)
        }
    };
    let engine = engine
        .with_numbering(if *zero_based { Numbering::FromZero } else { Numbering::FromOne })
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
