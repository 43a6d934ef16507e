//! Castling that leaves the enemy only the other wing.

use super::castling;
use crate::position::{PackedMove, Rights};

/// Ends the enemy's right on the wing of a castling.
pub(crate) fn end_right(enemy: &mut Rights, one: PackedMove) {
    enemy.rooks[castling::wing(one) as usize] = None;
    if enemy.rooks == [None; 2] {
        enemy.king = None;
    }
}
