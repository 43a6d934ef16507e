//! Shows how far a long job has come.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Runs `work` with a bar that appears after a second, if standard error is a terminal.
pub fn with_progress<T>(
    length: usize,
    unit: &str,
    work: impl FnOnce(&ProgressBar) -> Result<T>,
) -> Result<T> {
    showing(
        Some(length as u64),
        &format!("{{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left"),
        work,
    )
}

/// The same for work of unknown length, which tells how it goes by the bar's message.
pub fn with_messages<T>(work: impl FnOnce(&ProgressBar) -> Result<T>) -> Result<T> {
    showing(None, "{elapsed}: {msg}", work)
}

fn showing<T>(
    length: Option<u64>,
    template: &str,
    work: impl FnOnce(&ProgressBar) -> Result<T>,
) -> Result<T> {
    let style = ProgressStyle::with_template(template)?;
    let bar =
        &ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden()).with_style(style);
    let (running, ended) = mpsc::channel::<()>();
    let outcome = std::thread::scope(|scope| {
        scope.spawn(move || {
            if ended.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.tick();
            }
        });
        let _running = running;
        work(bar)
    });
    bar.finish_and_clear();
    outcome
}
