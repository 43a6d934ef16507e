use super::GridError;

const WALLS: &str = "#@X*";
const FREE: &str = ".";
/// What may stand between cells. `"` is how a spreadsheet quotes them.
const PADDING: &str = " \u{a0}\"";
const DELIMITERS: &str = ",;\t";

/// Which characters of a [`Grid`](crate::Grid) are walls and which are free.
///
/// By default `#`, `@`, `X` and `*` are walls and `.` is free.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Legend {
    walls: String,
    free: String,
}

/// What a character means in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Wall,
    Free,
    /// Ends a cell, so that two in a row enclose an empty one.
    Delimiter,
    /// May stand around a cell, any number of times.
    Padding,
    Unknown,
}

impl Legend {
    /// The default legend with more characters, which override it.
    ///
    /// Naming just one of `0` and `1` gives the other the opposite meaning.
    ///
    /// # Errors
    ///
    /// If a character is in both lists.
    pub fn new(wall_chars: &str, free_chars: &str) -> Result<Self, GridError> {
        if let Some(character) = wall_chars.chars().find(|&c| free_chars.contains(c)) {
            return Err(GridError::Contradiction { character });
        }
        let (mut walls, mut free) = (wall_chars.to_owned(), free_chars.to_owned());
        for (digit, other) in [('0', '1'), ('1', '0')] {
            match (walls.contains(digit), free.contains(digit)) {
                _ if walls.contains(other) || free.contains(other) => {}
                (true, _) => free.push(other),
                (_, true) => walls.push(other),
                _ => {}
            }
        }
        Ok(Self { walls, free })
    }

    pub(super) fn meaning(&self, character: char) -> Meaning {
        let lists = [
            (self.walls.as_str(), Meaning::Wall),
            (self.free.as_str(), Meaning::Free),
            (WALLS, Meaning::Wall),
            (FREE, Meaning::Free),
            (DELIMITERS, Meaning::Delimiter),
            (PADDING, Meaning::Padding),
        ];
        let found = lists.into_iter().find(|(list, _)| list.contains(character));
        found.map_or(Meaning::Unknown, |(_, meaning)| meaning)
    }
}

/// A [`Legend`] with its ASCII characters in a table.
pub(super) struct Decoder<'a> {
    legend: &'a Legend,
    ascii: [Meaning; 128],
    /// By byte: 1 for a wall, 0 for a free square, and `NOT_PLAIN` for whatever needs more care.
    plain: [u16; 256],
}

const NOT_PLAIN: u16 = 0x100;

impl<'a> Decoder<'a> {
    pub(super) fn new(legend: &'a Legend) -> Self {
        let (mut ascii, mut plain) = ([Meaning::Unknown; 128], [NOT_PLAIN; 256]);
        for character in '\0'..='\x7f' {
            ascii[character as usize] = legend.meaning(character);
            plain[character as usize] = match ascii[character as usize] {
                Meaning::Wall => 1,
                // A free letter may be a mark, whose place is wanted.
                Meaning::Free if !character.is_alphabetic() => 0,
                _ => NOT_PLAIN,
            };
        }
        Self { legend, ascii, plain }
    }

    #[inline]
    pub(super) fn meaning(&self, character: char) -> Meaning {
        self.ascii
            .get(character as usize)
            .copied()
            .unwrap_or_else(|| self.legend.meaning(character))
    }

    /// Appends a bit for each cell of a row that has only walls and free squares. For any other
    /// row it appends nothing, and returns false.
    pub(super) fn pack_plain(&self, row: &[u8], walls: &mut Vec<u8>) -> bool {
        let (first, mut all) = (walls.len(), 0);
        let mut pack = |cells: &[u8]| {
            let bits =
                cells.iter().rev().fold(0, |bits, &cell| bits << 1 | self.plain[usize::from(cell)]);
            all |= bits;
            bits.to_le_bytes()[0]
        };
        let (whole, rest) = row.as_chunks::<8>();
        walls.extend(whole.iter().map(|cells| pack(cells)));
        walls.extend((!rest.is_empty()).then(|| pack(rest)));
        if all >= NOT_PLAIN {
            walls.truncate(first);
        }
        all < NOT_PLAIN
    }
}
