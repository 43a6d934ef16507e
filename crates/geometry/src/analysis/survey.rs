//! What one search tells of the whole board.

use crate::engine::{Plan, Search};
use crate::layout::Layout;
use crate::{Board, History, Square, Start, Usage};

/// The quiet routes from one square.
#[derive(Clone, Copy, Debug)]
pub(super) struct Survey {
    pub(super) from: Square,
    pub(super) mobility: usize,
    pub(super) changes_colour: bool,
    /// The number of squares reached, `from` included.
    pub(super) reached: usize,
    /// The same by the lasting rays alone.
    pub(super) reached_when_moved: usize,
    pub(super) distance_sum: u64,
    pub(super) eccentricity: u32,
    pub(super) farthest: Square,
}

impl Survey {
    pub(super) fn new(plan: &Plan, board: &Board, from: Square, history: History) -> Self {
        let layout = Layout::of(board.shape());
        let squares = |search: &Search| {
            search.words().flat_map(|(word, bits)| layout.squares(word, bits)).collect::<Vec<_>>()
        };
        let mut survey = Self {
            from,
            mobility: 0,
            changes_colour: false,
            reached: 1,
            reached_when_moved: 0,
            distance_sum: 0,
            eccentricity: 0,
            farthest: from,
        };
        let mut last_word = None;
        let mut search = plan.search(board, Start::from(from).with_history(history));
        search.skip_captures();
        while search.advance(plan, board) {
            let size = search.len(plan);
            survey.eccentricity += 1;
            survey.reached += size;
            survey.distance_sum += size as u64 * u64::from(survey.eccentricity);
            last_word = search.words().find(|&(_, bits)| bits != 0);
            if survey.eccentricity == 1 {
                survey.mobility = size;
                survey.changes_colour =
                    squares(&search).iter().any(|to| to.is_dark() != from.is_dark());
            }
        }
        drop(search);
        survey.farthest =
            last_word.and_then(|(word, bits)| layout.squares(word, bits).next()).unwrap_or(from);
        let has_first_moves = plan.rays.all().iter().any(|ray| ray.usage == Usage::FirstMove);
        survey.reached_when_moved = if history == History::Unmoved && has_first_moves {
            Self::new(plan, board, from, History::Moved).reached
        } else {
            survey.reached
        };
        survey
    }
}
