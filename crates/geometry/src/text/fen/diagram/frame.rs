//! Finds the squares inside a frame, where the empty ones are blank.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::DiagramError;
use super::line::square;

/// How programs space their squares: the pitch, and the blanks to the left and to the right.
const SPACINGS: [(usize, usize, usize); 7] =
    [(3, 1, 1), (3, 2, 1), (2, 1, 1), (2, 1, 0), (2, 0, 1), (2, 0, 0), (1, 0, 0)];
/// Pieces in so many columns seldom keep to a wide pitch by chance.
const TELLING_COLUMNS: usize = 4;

/// The columns of a frame's inside that hold its squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Columns {
    first: usize,
    pitch: usize,
    count: usize,
}

impl Columns {
    /// `None` if no square is blank. `files` is the number of file labels, if there are any.
    pub(super) fn of(
        insides: &[&str],
        files: Option<usize>,
        height: usize,
    ) -> Result<Option<Self>, DiagramError> {
        let Ok(length) = insides.iter().map(|inside| inside.chars().count()).all_equal_value()
        else {
            return Ok(None);
        };
        let used: BTreeSet<usize> = insides.iter().flat_map(|inside| marked(inside)).collect();
        let has_signs = insides.iter().any(|inside| inside.contains(['+', '~']));
        let fitting = SPACINGS.into_iter().filter_map(|(pitch, first, right)| {
            let span = length.checked_sub(first + 1 + right)?;
            let columns = Self { first, pitch, count: span / pitch + 1 };
            let fits =
                span % pitch == 0 && used.iter().all(|&column| columns.file_at(column).is_some());
            (fits && !(has_signs && pitch == 1)).then_some(columns)
        });
        let fitting = fitting.unique_by(|columns| columns.count).collect_vec();
        let is_full = insides.iter().all(|inside| marked(inside).count() == used.len())
            && used.iter().tuple_windows().map(|(a, b)| b - a).all_equal()
            && used
                .first()
                .zip(used.last())
                .is_some_and(|(&first, &last)| first <= 2 && length <= last + 3)
            && files.is_none_or(|files| files == used.len());
        let with_width = |width| fitting.iter().copied().find(|columns| columns.count == width);
        match (files, &fitting[..]) {
            _ if is_full => Ok(None),
            (_, []) => Ok(None),
            (Some(files), _) => Ok(with_width(files)),
            (None, &[widest_pitch, ref others @ ..]) => {
                let is_telling = others.is_empty() || used.len() >= TELLING_COLUMNS;
                let columns = with_width(height).or(is_telling.then_some(widest_pitch));
                columns.map(Some).ok_or(DiagramError::UnclearWidth)
            }
        }
    }

    fn file_at(self, column: usize) -> Option<usize> {
        let offset = column.checked_sub(self.first)?;
        Some(offset / self.pitch).filter(|&file| offset % self.pitch == 0 && file < self.count)
    }

    pub(super) fn read(self, inside: &str) -> Option<Vec<String>> {
        let mut squares = vec![String::new(); self.count];
        for (column, character) in inside.chars().enumerate().filter(|(_, c)| !c.is_whitespace()) {
            let letters_column = match character {
                '+' => column + 1,
                '~' => column.checked_sub(1)?,
                _ => column,
            };
            squares[self.file_at(letters_column)?].push(character);
        }
        squares.iter().map(|text| square(text)).collect()
    }
}

/// The columns that have a piece or a mark for an empty square.
fn marked(inside: &str) -> impl Iterator<Item = usize> {
    inside.chars().positions(|c| !c.is_whitespace() && c != '+' && c != '~')
}
