//! The colour scale of distances.

use colorous::{Color, VIRIDIS};

/// Viridis from yellow to blue. Its lightness falls steadily, so it reads without telling hues
/// apart; its darkest end is left out, so that no distance looks like a wall.
pub(crate) fn heat(distance: u32, greatest: u32) -> Color {
    VIRIDIS.eval_continuous(1.0 - 0.8 * f64::from(distance) / f64::from(greatest.max(1)))
}

/// Whether black text reads better on a colour than white does.
pub(crate) fn is_light(colour: Color) -> bool {
    299 * u32::from(colour.r) + 587 * u32::from(colour.g) + 114 * u32::from(colour.b) > 110_000
}
