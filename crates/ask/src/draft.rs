//! A variant that is being designed.

use geometry::{Cell, Fen, Square, Symbol};
use itertools::Itertools;
use rules::{ArmyPiece, Position, Variant};

use crate::{Error, Library, Note};

/// What messages call the text.
pub(crate) const FILE_NAME: &str = "variants.ini";
/// The letters for new pieces once a to z are taken. They are Greek and Cyrillic, and look like no Latin one.
const MORE_LETTERS: &str = "γδθλξπσφψωбджзилцчшщэюя";

/// One variant of an ini's text. Each change gives a new text, in which all else stays as it was typed.
///
/// ```
/// let draft = ask::Draft::child_of("gardner")?.with_piece("gryphon")?;
/// assert!(draft.text().contains("customPiece1 = g:FyafsF"));
/// # Ok::<(), ask::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Draft {
    text: String,
    name: String,
    library: Library,
}

impl Draft {
    /// The text's variant of this name, or else its last.
    ///
    /// # Errors
    ///
    /// If the text has no section of its own, or is past a limit.
    pub fn new(text: &str, name: &str) -> Result<Self, Error> {
        let library = Library::with_ini(FILE_NAME, text)?;
        let name = library.own_names().find_or_last(|&own| own == name).map(str::to_owned);
        let name = name.ok_or_else(|| Error::plain("each section has the name of a built-in variant: expected a new name, as in [mine:chess]"))?;
        Ok(Self { text: text.to_owned(), name, library })
    }

    /// A new variant that is just like a built-in one.
    ///
    /// # Errors
    ///
    /// If there is none of this name.
    pub fn child_of(parent: &str) -> Result<Self, Error> {
        let opening = rules::variant(parent)?.opening().clone();
        Self::new(&format!("[my-{parent}:{parent}]\nstartFen = {opening}\n"), "")
    }

    /// The whole text.
    #[must_use]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The variant's name.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// All the text's variants.
    #[must_use]
    pub fn library(&self) -> &Library {
        &self.library
    }

    /// The variant, with notes on the slips in its sections.
    ///
    /// # Errors
    ///
    /// If its section or an ancestor's is faulty.
    pub fn variant(&self, notes: &mut Vec<Note>) -> Result<Variant, Error> {
        self.library.get(&self.name, notes)
    }

    /// The draft with another board in its start position. The pockets and the later fields stay,
    /// and so does the whole text if the board is the same.
    ///
    /// # Errors
    ///
    /// If the draft is faulty.
    pub fn with_start(&self, position: &Position) -> Result<Self, Error> {
        let variant = self.variant(&mut Vec::new())?;
        if *position == variant.start() {
            return Ok(self.clone());
        }
        self.with_key(
            "startFen",
            &position.board_fen().with_fields_of(variant.opening()).to_string(),
        )
    }

    /// The draft whose board has an empty cell on a square if `cell` is [`Cell::Empty`], or none there if it is
    /// [`Cell::Absent`]. A cell that is there already keeps what stands on it.
    ///
    /// # Errors
    ///
    /// If the draft is faulty or would be so, or `cell` is neither.
    pub fn with_cell(&self, square: Square, cell: Cell) -> Result<Self, Error> {
        let variant = self.variant(&mut Vec::new())?;
        let (board, opening) = (variant.empty_board(), variant.opening());
        let symbol = match cell {
            Cell::Absent => Some(Symbol::ABSENT),
            Cell::Empty => opening.symbol_at(square),
            _ => return Err(Error::plain("a cell is either empty or absent")),
        };
        if board.is_absent(square) == (cell == Cell::Absent) {
            return Ok(self.clone());
        }
        let old =
            |other| opening.symbol_at(other).or(board.is_absent(other).then_some(Symbol::ABSENT));
        let fen = Fen::from_fn(
            opening.shape(),
            |other| if other == square { symbol } else { old(other) },
        );
        let changed = self.with_key("startFen", &fen.with_fields_of(opening).to_string())?;
        changed.variant(&mut Vec::new()).map(|_| changed)
    }

    /// The draft with one more piece, by its name or its notation. It gets a free letter, from those if it can.
    /// If it has that piece already, and not yet on its board, it stays as it is.
    ///
    /// # Errors
    ///
    /// If the draft or the piece is faulty, or no letter is left.
    pub fn with_piece(&self, piece: &str) -> Result<Self, Error> {
        let (variant, moves) = (self.variant(&mut Vec::new())?, rules::piece(piece)?);
        rules::piece_on(piece, variant.shape().lattice())?;
        // Notation is what Fairy-Stockfish reads too.
        let notation = match rules::betza::parse(piece) {
            Ok(_) => piece.trim().to_owned(),
            Err(_) => match rules::catalogue().iter().find(|entry| entry.piece() == moves) {
                Some(entry) => entry.betza().to_owned(),
                None => rules::betza::print(&moves).map_err(Error::plain)?,
            },
        };
        // One that has been added and is not yet on the board is not added again.
        let is_waiting = |other: &ArmyPiece| {
            other.betza() == Some(&notation)
                && self.text.contains(&format!("= {}:{notation}", other.symbol()))
                && variant.start().pieces().all(|(_, placed)| placed.kind() != other.kind())
        };
        if variant.pieces().iter().any(is_waiting) {
            return Ok(self.clone());
        }
        let own_letters = piece
            .chars()
            .filter(char::is_ascii_alphabetic)
            .map(|letter| letter.to_ascii_lowercase());
        let letter = own_letters
            .chain('a'..='z')
            .chain(MORE_LETTERS.chars())
            .find(|&letter| variant.piece(Symbol::from(letter)).is_none());
        let mut keys = (1..=u16::MAX).map(|number| format!("customPiece{number}"));
        let key = keys.find(|key| self.library.variants().value(&self.name, key).is_none());
        let (key, letter) = key
            .zip(letter)
            .ok_or_else(|| Error::plain("the variant has no letter left for another piece"))?;
        self.with_key(&key, &format!("{letter}:{notation}"))
    }

    /// The draft in which one type stands [wherever another did](rules::with_type_replaced).
    ///
    /// # Errors
    ///
    /// If the draft is faulty or lacks either type, or `old` is its king.
    pub fn with_type_replaced(&self, old: char, new: char) -> Result<Self, Error> {
        let text = rules::with_type_replaced(&self.text, &self.name, old, new);
        Self::new(&text.map_err(Error::plain)?, &self.name)
    }

    fn with_key(&self, key: &str, value: &str) -> Result<Self, Error> {
        let text = rules::with_ini_key(&self.text, &self.name, key, value);
        Self::new(
            &text.ok_or_else(|| Error::plain(format_args!("{value:?} is not one line")))?,
            &self.name,
        )
    }
}
