use super::GridError;

const WALLS: &str = "#@X*";
const FREE: &str = ".";
/// What may stand between cells. `"` is how a spreadsheet quotes them.
const PADDING: &str = " \u{a0}\"";
pub(super) const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// Out of bounds, trees and water; and ground and swamp.
const OCTILE_WALLS: &str = "@OTW";
const OCTILE_FREE: &str = ".GS";

/// Which characters of a [`Grid`](crate::Grid) are walls and which are free.
///
/// By default `#`, `@`, `X` and `*` are walls and `.` is free.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Legend {
    walls: String,
    free: String,
    marks: String,
}

/// What a character means in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Wall,
    Free,
    /// A free square that must stand just once.
    Mark,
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
        Ok(Self { walls, free, marks: String::new() })
    }

    /// The legend with characters, such as digits, that mark a free square as a letter does.
    #[must_use]
    pub fn with_marks(self, marks: impl IntoIterator<Item = char>) -> Self {
        Self { marks: marks.into_iter().collect(), ..self }
    }

    /// The legend with the terrain of a `type octile` map, where it does not say otherwise.
    pub(super) fn for_octile_map(&self) -> Self {
        let mut legend = self.clone();
        legend.walls.extend(OCTILE_WALLS.chars().filter(|&c| !self.free.contains(c)));
        legend.free.extend(OCTILE_FREE.chars().filter(|&c| !self.walls.contains(c)));
        legend
    }

    fn may_mark(&self, character: char) -> bool {
        character.is_alphabetic() || self.marks.contains(character)
    }

    pub(super) fn is_cell(&self, character: char) -> bool {
        matches!(self.meaning(character), Meaning::Wall | Meaning::Free | Meaning::Mark)
    }

    pub(super) fn meaning(&self, character: char) -> Meaning {
        let lists = [
            (self.walls.as_str(), Meaning::Wall),
            (self.free.as_str(), Meaning::Free),
            (WALLS, Meaning::Wall),
            (FREE, Meaning::Free),
            (self.marks.as_str(), Meaning::Mark),
            (PADDING, Meaning::Padding),
        ];
        let found = lists.into_iter().find(|(list, _)| list.contains(character));
        match found {
            Some((_, meaning)) => meaning,
            None if DELIMITERS.contains(&character) => Meaning::Delimiter,
            None => Meaning::Unknown,
        }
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
                // A mark's place is wanted.
                Meaning::Free if !legend.may_mark(character) => 0,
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

    pub(super) fn may_mark(&self, character: char) -> bool {
        self.legend.may_mark(character)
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
