//! An army's piece in plain English.

use geometry::{Bitboard, Coordinates, Piece};
use itertools::{Itertools, izip};

use super::ArmyPiece;
use crate::describe::{cell_word, describe_named, further_moves};

/// The most squares and rectangles that a sentence lists.
const MOST_LISTED: usize = 24;

impl ArmyPiece {
    /// How it moves, as its own side sees the board, and where.
    ///
    /// ```
    /// let xiangqi = rules::variant("xiangqi")?;
    /// assert_eq!(
    ///     xiangqi.piece('A').unwrap().describe(),
    ///     "Moves and captures one square diagonally. Every move must end within d1-f3."
    /// );
    /// # Ok::<(), rules::VariantError>(())
    /// ```
    #[must_use]
    pub fn describe(&self) -> String {
        self.sentences(self, self.name()).unwrap_or_default()
    }

    /// How White's piece and Black's move, in one text for a player; `None` if they differ in more than
    /// their squares. A piece that only one side has is its own twin.
    ///
    /// ```
    /// let xiangqi = rules::variant("xiangqi")?;
    /// let text = xiangqi.piece('B').unwrap().describe_with(xiangqi.piece('b').unwrap());
    /// assert!(text.unwrap().ends_with("Every move must end within its first 5 ranks."));
    /// # Ok::<(), rules::VariantError>(())
    /// ```
    #[must_use]
    pub fn describe_with(&self, twin: &Self) -> Option<String> {
        self.sentences(twin, &self.title())
    }

    fn sentences(&self, twin: &Self, name: &str) -> Option<String> {
        let form = |piece: &Self| {
            let local = piece
                .local_moves()
                .iter()
                .map(|moves| (moves.piece().for_side(piece.side()), moves.ends().is_some()));
            let own = |moves: &Piece| moves.for_side(piece.side());
            let until_moved = piece.moves_until_moved().map(own);
            (own(piece.piece()), local.collect_vec(), until_moved, piece.zone().is_some())
        };
        let (moves, local, until_moved, _) = Some(form(self)).filter(|own| *own == form(twin))?;
        let place =
            |own: Option<&Bitboard>, other: Option<&Bitboard>| Some(describe_region(own?, other?));
        let lattice = self.prepared().shape().lattice();
        let (mut sentences, cell) =
            (vec![describe_named(&moves, name, lattice)], cell_word(lattice));
        for ((more, _), own, other) in izip!(local, self.local_moves(), twin.local_moves()) {
            let Some(more) = further_moves(more.rays(), lattice) else { continue };
            let from = place(own.starts(), other.starts()).unwrap_or(format!("any {cell}"));
            let to = match place(own.ends(), other.ends()) {
                None => String::new(),
                Some(to) if to == from => format!(", to another of those {cell}s"),
                Some(to) => format!(", to {to}"),
            };
            sentences.push(format!("From {from} it may also {more}{to}."));
        }
        if let Some(more) = until_moved.and_then(|moves| further_moves(moves.rays(), lattice)) {
            sentences.push(format!("Until it first moves it may also {more}."));
        }
        sentences.extend(
            place(self.zone(), twin.zone())
                .map(|zone| format!("Every move must end within {zone}.")),
        );
        if self.shuns_its_kind() {
            sentences.push(format!("It neither jumps nor captures another {name}."));
        }
        Some(sentences.join(" "))
    }
}

/// White's squares and Black's, in one phrase that a piece can own: `its second rank`, `the last 3 ranks`,
/// `ranks 4 to 5`, or `d1-f3 (d8-f10 for Black)`.
#[must_use]
pub fn describe_region(white: &Bitboard, black: &Bitboard) -> String {
    let height = white.shape().height();
    let from_the_top = whole_ranks(black).map(|(low, high)| (height + 1 - high, height + 1 - low));
    match whole_ranks(white).filter(|&ranks| Some(ranks) == from_the_top) {
        _ if white == black => region(white),
        Some((low, _)) if low == height => "the last rank".to_owned(),
        Some((low, high)) if low == high => format!("its {} rank", ordinal(low)),
        Some((low, high)) if high == height => format!("the last {} ranks", high + 1 - low),
        Some((1, high)) => format!("its first {high} ranks"),
        Some((low, high)) => format!("its {} to {} ranks", ordinal(low), ordinal(high)),
        None => format!("{} ({} for Black)", region(white), region(black)),
    }
}

fn ordinal(number: u32) -> String {
    const WORDS: [&str; 10] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
        "tenth",
    ];
    let suffix = match (number % 10, number % 100) {
        (_, 11..=13) | (0 | 4.., _) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
    };
    WORDS.get(number as usize - 1).map_or(format!("{number}{suffix}"), |&word| word.to_owned())
}

/// The first and the last rank, from 1, if the squares are all of those and of the ranks between.
fn whole_ranks(squares: &Bitboard) -> Option<(u32, u32)> {
    if squares.shape().has_glinskis_names() {
        return None;
    }
    let (low, high) = squares.iter().map(|square| square.rank() + 1).minmax().into_option()?;
    (squares.len() == ((high - low + 1) * squares.shape().width()) as usize).then_some((low, high))
}

fn region(squares: &Bitboard) -> String {
    let items = Coordinates::new(squares.shape()).format_set(squares);
    let cell = cell_word(squares.shape().lattice());
    match whole_ranks(squares) {
        Some((low, high)) if low == high => format!("rank {low}"),
        Some((low, high)) => format!("ranks {low} to {high}"),
        None if squares.is_empty() => format!("no {cell}"),
        None if items.split(' ').count() > MOST_LISTED => {
            format!("{} certain {cell}s", squares.len())
        }
        None => items.replace(' ', ", "),
    }
}
