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

    /// The squares between this one and another, in order, if they share a file, a rank or a
    /// diagonal; otherwise none.
    ///
    /// ```
    /// use geometry::Square;
    ///
    /// assert!(Square::new(0, 3).between(Square::new(3, 0)).eq([Square::new(1, 2), Square::new(2, 1)]));
    /// ```
    pub fn between(self, other: Self) -> impl Iterator<Item = Self> + Clone {
        let (files, ranks) = (self.file.abs_diff(other.file), self.rank.abs_diff(other.rank));
        let is_in_line = files == 0 || ranks == 0 || files == ranks;
        let towards = |from: u32, to: u32, by: u32| {
            if from < to { from + by } else { from - by.min(from - to) }
        };
        let steps = 1..if is_in_line { files.max(ranks) } else { 0 };
        steps.map(move |by| {
            Self::new(towards(self.file, other.file, by), towards(self.rank, other.rank, by))
        })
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

/// A file and a rank, as [`Square::new`] takes them.
impl From<(u32, u32)> for Square {
    fn from((file, rank): (u32, u32)) -> Self {
        Self::new(file, rank)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Lists of moves are mostly of such names, which need no allocation.
        if let (Ok(file @ ..26), Ok(rank @ ..9)) =
            (u8::try_from(self.file), u8::try_from(self.rank))
        {
            return f.pad(str::from_utf8(&[b'a' + file, b'1' + rank]).map_err(|_| fmt::Error)?);
        }
        f.pad(&format!("{}{}", self.file_name(), u64::from(self.rank) + 1))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
