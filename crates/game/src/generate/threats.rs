//! The attacks on a king that stand, or that one move could open: checks, pins and missing screens.
//!
//! A plain move or a drop empties at most one square and fills one. So it can open an enemy's path
//! to the king only if that path has at most one blocker, and lacks at most one screen.

use crate::plain::tables::{Occupancy, Path, Tables};
use crate::position::{Board, Index};
use crate::set::Set;
use geometry::Side;

/// What can attack the king of the side to move.
pub(super) struct Attackers<'a, const W: usize> {
    pub(super) tables: &'a Tables<W>,
    pub(super) board: &'a Board,
    pub(super) side: Side,
    pub(super) squares: Set<W>,
    /// Their kings, if those may not be faced.
    pub(super) generals: Set<W>,
}

/// Such a path.
struct Threat<const W: usize> {
    blocker: Set<W>,
    screens: Set<W>,
    /// Where a piece leaves it closed by landing, if nothing else does.
    safe_ends: Set<W>,
    /// Whether it is a cannon's of janggi, for which another is no screen.
    is_cannons: bool,
}

/// What the threats to a king mean for most moves.
#[derive(Clone, Copy)]
pub(super) struct Pins<const W: usize> {
    /// The squares of the blockers and the screens.
    pub(super) involved: Set<W>,
    /// Where any other piece may land, unless it is a cannon of janggi.
    pub(super) safe_ends: Set<W>,
}

impl<const W: usize> Pins<W> {
    pub(super) const NONE: Self = Self { involved: Set::EMPTY, safe_ends: Set::FULL };
}

impl<const W: usize> Attackers<'_, W> {
    /// Visits each path to a target, with its start and whether a cannon of janggi stands there, until `visit` says true.
    #[inline]
    fn any_path(
        &self,
        target: Index,
        mut visit: impl FnMut(Index, bool, &Path<W>) -> bool,
    ) -> bool {
        for from in (self.squares & self.tables.origins(self.side, target)).squares() {
            let table = self.tables.piece(self.board.piece_on(from));
            if table
                .paths
                .between(from, target)
                .iter()
                .any(|path| visit(from, table.is_cannon, path))
            {
                return true;
            }
        }
        let Some(lines) = &self.tables.facing else { return false };
        self.generals
            .squares()
            .any(|from| lines.between(from, target).iter().any(|path| visit(from, false, path)))
    }

    /// Whether the king may stand on a square, if the others stand so.
    #[inline]
    pub(super) fn leave_safe(&self, target: Index, occupancy: &Occupancy<W>) -> bool {
        !self.any_path(target, |_, is_cannon, path| occupancy.opens(path, is_cannon))
    }

    #[inline]
    fn for_each_threat(
        &self,
        king: Index,
        occupancy: &Occupancy<W>,
        mut visit: impl FnMut(Threat<W>),
    ) {
        self.any_path(king, |from, is_cannons, path| {
            let (blocker, lacking) =
                (path.empty & occupancy.occupied, path.screens - occupancy.hurdles(is_cannons));
            if !blocker.has_several() && !lacking.has_several() {
                let safe_ends =
                    if lacking.is_empty() { path.empty | Set::single(from) } else { !lacking };
                visit(Threat { blocker, screens: path.screens, safe_ends, is_cannons });
            }
            false
        });
    }

    #[inline]
    pub(super) fn pins(&self, king: Index, occupancy: &Occupancy<W>) -> Pins<W> {
        let mut pins = Pins::NONE;
        self.for_each_threat(king, occupancy, |threat| {
            pins.involved |= threat.blocker | threat.screens;
            if threat.blocker.is_empty() {
                pins.safe_ends &= threat.safe_ends;
            }
        });
        pins
    }

    /// Where any piece may land. `from` is its square, or none for a drop.
    #[inline(never)]
    pub(super) fn safe_ends(
        &self,
        king: Index,
        occupancy: &Occupancy<W>,
        from: Set<W>,
        is_cannon: bool,
    ) -> Set<W> {
        let mut safe = Set::FULL;
        self.for_each_threat(king, occupancy, |threat| {
            let stays_closed =
                !(threat.blocker - from).is_empty() || threat.screens.intersects(from);
            if !stays_closed {
                safe &= if is_cannon && threat.is_cannons {
                    threat.safe_ends | threat.screens
                } else {
                    threat.safe_ends
                };
            }
        });
        safe
    }
}
