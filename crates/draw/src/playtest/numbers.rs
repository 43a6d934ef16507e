//! Figures as the report writes them.

use review::Estimate;

use crate::text::grouped;

pub(super) fn games(count: u64) -> String {
    format!("{} game{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `53% (47 to 59)`, with a decimal once the interval is narrow.
pub(super) fn percent(estimate: Option<Estimate>) -> String {
    let Some(Estimate { value, low, high, .. }) =
        estimate.map(|share| share.map(|share| 100.0 * share))
    else {
        return "-".to_owned();
    };
    let places = usize::from(high - low < 3.0);
    format!("{value:.places$}% ({low:.places$} to {high:.places$})")
}

/// `3.2 (2.9 to 3.5)`.
pub(super) fn decimal(estimate: Option<Estimate>, places: usize) -> String {
    match estimate {
        Some(Estimate { value, high, .. }) if high.is_infinite() => format!("{value:.places$}"),
        Some(Estimate { value, low, high, .. }) => {
            format!("{value:.places$} ({low:.places$} to {high:.places$})")
        }
        None => "-".to_owned(),
    }
}

/// So many times some games, rounded up to two digits.
#[expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "it is a rough count"
)]
pub(super) fn roughly(games: u64, times: f64) -> String {
    let games = (games as f64 * times).ceil() as u64;
    grouped(games.next_multiple_of(10_u64.pow(games.max(10).ilog10() - 1)))
}
