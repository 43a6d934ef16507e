//! Writes out every path of a track that stays near its start.

use itertools::iproduct;

use super::Track;

/// How far from its start a short path may go, along either axis.
const FARTHEST: i32 = 8;
/// A track with longer stages, or more paths, is not worth writing out.
const MOST_STEPS: u64 = 16;
const MOST_PATHS: usize = 64;

/// The squares that a move lands on, as files and ranks from its start. All but the last must be
/// empty.
pub(crate) type ShortPath = Vec<(i32, i32)>;

impl Track {
    /// `None` unless it has few paths, which are all short and pass only empty squares.
    pub(crate) fn short_paths(&self) -> Option<Vec<ShortPath>> {
        let turns_on_empty = self.stages.iter().skip(1).all(|stage| !stage.pivot.allows(true));
        let is_plain = self.stages.iter().all(|stage| !stage.hops() && stage.reach <= MOST_STEPS);
        if !(self.is_everywhere() && turns_on_empty && is_plain) {
            return None;
        }
        let mut paths = vec![ShortPath::new()];
        for stage in &self.stages {
            for (mut path, first) in iproduct!(std::mem::take(&mut paths), stage.firsts()) {
                for (state, _) in stage.over_empty_from(first).zip(0..stage.reach) {
                    let (file, rank) = path.last().copied().unwrap_or_default();
                    path.push((file + state.step.dx(), rank + state.step.dy()));
                    paths.extend(state.is_last.then(|| path.clone()));
                }
            }
            let is_near = |&(file, rank): &(i32, i32)| file.abs().max(rank.abs()) <= FARTHEST;
            if paths.len() > MOST_PATHS || !paths.iter().flatten().all(is_near) {
                return None;
            }
        }
        Some(paths)
    }
}
