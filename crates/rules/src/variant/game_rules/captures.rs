//! What a capture may not do, and what it leaves behind.

use super::Letters;

/// The rules of captures, besides [blasts](super::GameRules::blast_on_capture).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Captures {
    /// The types that no blast removes, not even their own: `blastImmuneTypes`.
    pub blast_immune: Letters,
    /// The types that may not capture their like: `mutuallyImmuneTypes`.
    pub mutually_immune: Letters,
    /// The types that turn into a wall when they capture: `petrifyOnCaptureTypes`.
    pub petrifying: Letters,
    /// Whether the pieces that a blast removes around a capture turn into walls: `petrifyBlastPieces`.
    pub petrifies_blasted: bool,
}
