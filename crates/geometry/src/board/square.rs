use std::fmt;

/// A file and a rank, both counted from 0 at the bottom left. Squares sort rank by rank.
///
/// A square belongs to no board: a query with one that is off its board is an error.
/// [`Shape::parse_square`](crate::Shape::parse_square) also reads `ROW,COL`.
///
/// ```
/// use geometry::Square;
///
/// assert_eq!("e4".parse(), Ok(Square::new(4, 3)));
/// assert_eq!(Square::new(26, 99).to_string(), "aa100");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    rank: u32,
    file: u32,
}

impl Square {
    /// The square on `file` and `rank`; a1 is `(0, 0)`.
    #[must_use]
    #[inline]
    pub const fn new(file: u32, rank: u32) -> Self {
        Self { rank, file }
    }

    /// The file, from 0 at the left.
    #[must_use]
    #[inline]
    pub const fn file(self) -> u32 {
        self.file
    }

    /// The rank, from 0 at the bottom.
    #[must_use]
    #[inline]
    pub const fn rank(self) -> u32 {
        self.rank
    }

    /// Whether the square has a1's colour.
    #[must_use]
    pub const fn is_dark(self) -> bool {
        self.file % 2 == self.rank % 2
    }

    /// The file's letters: a to z, then aa, ab and so on.
    #[must_use]
    pub fn file_name(self) -> String {
        let mut letters = Vec::new();
        let mut rest = Some(self.file);
        while let Some(file) = rest {
            letters.extend(('a'..='z').nth(file as usize % 26));
            rest = (file / 26).checked_sub(1);
        }
        letters.iter().rev().collect()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.file_name(), u64::from(self.rank) + 1))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
