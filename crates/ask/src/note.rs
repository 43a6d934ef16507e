//! What a user should be told, in words that suit each front.

use std::fmt;

use game::{Game, MoveNote};
use geometry::{FenNote, GridNote, Numbering, PreparedPiece, Shape, Side};
use itertools::Itertools;
use rules::{ArmyPiece, IniNote, Variant};

/// A huge file is not read to its end just to say how many games it has.
const MOST_COUNTED: usize = 1000;

/// Something that a user gives, which each front has its own name for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Input {
    /// The squares with walls.
    Walls,
    /// The squares with enemies.
    Enemies,
    /// The holes.
    Holes,
    /// The zone.
    Zone,
    /// The square whose attackers are wanted.
    Attackers,
    /// The variant's name.
    Variant,
    /// A grid.
    Grid,
    /// A diagram.
    Diagram,
    /// The characters that are walls in a grid.
    WallCharacters,
    /// Those that are free squares.
    FreeCharacters,
    /// The choice to count from 0.
    ZeroBased,
    /// The choice to move as Black.
    Black,
    /// The choice to play a game.
    Play,
    /// A variants file.
    Ini,
    /// The choice among the games of a file.
    Games,
}

impl Input {
    /// What a message calls it, unless a front has a name of its own.
    #[must_use]
    pub fn plain_name(self) -> &'static str {
        match self {
            Self::Walls => "the walls",
            Self::Enemies => "the enemies",
            Self::Holes => "the holes",
            Self::Zone => "the zone",
            Self::Attackers => "the attacked square",
            Self::Variant => "variant",
            Self::Grid => "grid",
            Self::Diagram => "the reader of diagrams",
            Self::WallCharacters => "wall characters",
            Self::FreeCharacters => "free characters",
            Self::ZeroBased => "zero-based counting",
            Self::Black => "the choice of Black",
            Self::Play => "a game",
            Self::Ini => "variants file",
            Self::Games => "a reader of every game",
        }
    }
}

/// Something that was passed over, or read in one way where it may be meant in another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(pub(crate) Remark);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    Fen(FenNote),
    Grid(GridNote),
    SkippedLine(usize, String),
    /// The letters of a grid that no question names, each with its place.
    UnusedMarks(Vec<(char, String)>),
    EmptyStart(String, Numbering),
    BlackUnused,
    /// How many games there are, up to [`MOST_COUNTED`].
    MoreGames(usize),
    Preamble(String),
    OtherVariant {
        named: String,
        given: String,
    },
    RanksFromZero,
    GamesTwice(u64),
    SlowRules,
    CapturesLeftOut,
    Move(MoveNote),
    UnappliedClaims {
        variant: String,
        keys: Vec<&'static str>,
    },
    /// The king's move and the rook's.
    UnusualCastling([rules::Move; 2], Shape),
    Ini {
        file: String,
        note: IniNote,
    },
    MoreIniNotes {
        file: String,
        count: usize,
    },
    SkippedSection {
        file: String,
        line: usize,
        name: String,
    },
    UnappliedRules {
        variant: String,
        keys: Vec<&'static str>,
        is_playable: bool,
    },
}

impl Note {
    /// Tells that a file has more games than its first, given the others; `None` if there are none.
    pub fn more_games(others: impl Iterator) -> Option<Self> {
        let count = others.take(MOST_COUNTED - 1).count();
        (count > 0).then(|| Self(Remark::MoreGames(count + 1)))
    }

    /// Tells that a variant has rules of chasing or counting, which no claim applies; `None` if it has none.
    #[must_use]
    pub fn unapplied_claims(variant: &Variant) -> Option<Self> {
        let keys = &variant.known_rules().claims.others;
        (!keys.is_empty()).then(|| {
            Self(Remark::UnappliedClaims { variant: variant.name().to_owned(), keys: keys.clone() })
        })
    }

    /// Tells that games will be slow, since the rules have no tables; `None` if they have.
    #[must_use]
    pub fn slow_rules(rules: &game::Rules) -> Option<Self> {
        if rules.has_tables() { None } else { Some(Self(Remark::SlowRules)) }
    }

    /// Tells that a search leaves out a piece's captures on the way; `None` if it has none.
    #[must_use]
    pub fn captures_left_out(piece: &PreparedPiece) -> Option<Self> {
        piece.has_captures_on_the_way().then_some(Self(Remark::CapturesLeftOut))
    }

    /// Tells of each right to castle whose king or rook is not where the variant starts it.
    pub fn unusual_castling(game: &Game) -> impl Iterator<Item = Self> {
        let variant = game.variant();
        let is_at_home = |one: &rules::Move| {
            let at_start =
                variant.opening().symbol_at(one.from).and_then(|symbol| variant.piece(symbol));
            at_start.map(ArmyPiece::symbol) == game.piece_at(one.from).map(ArmyPiece::symbol)
        };
        let castling = &variant.known_rules().castling;
        let has_no_homes = castling.is_chess960 || castling.by_dropped_pieces;
        let rights = Side::BOTH.into_iter().flat_map(|side| game.castling_rights(side));
        rights
            .filter(move |moves| !has_no_homes && !moves.iter().all(is_at_home))
            .map(move |moves| Self(Remark::UnusualCastling(moves, variant.shape())))
    }

    /// The line of a variants file that it is about, from 1.
    #[must_use]
    pub fn ini_line(&self) -> Option<usize> {
        match &self.0 {
            Remark::Ini { note, .. } => Some(note.line()),
            Remark::SkippedSection { line, .. } => Some(*line),
            _ => None,
        }
    }

    /// The note, with a front's own name for each input.
    #[must_use]
    pub fn worded(&self, name_of: fn(Input) -> &'static str) -> String {
        match &self.0 {
            Remark::Fen(note) => note.to_string(),
            Remark::Grid(note @ (GridNote::EmptyRow(_) | GridNote::EmptyColumn(_))) => {
                format!("{note}; {}", empty_cell_hint(name_of))
            }
            Remark::Grid(note) => note.to_string(),
            Remark::SkippedLine(number, text) => format!("passed over line {number}: {text:?}"),
            Remark::UnusedMarks(marks) => {
                let list =
                    marks.iter().map(|(letter, place)| format!("{letter} at {place}")).join(", ");
                let are_pieces =
                    marks.len() > 1 && marks.iter().all(|&(letter, _)| is_chess_letter(letter));
                let hint = format!("; {} reads them as pieces", name_of(Input::Diagram));
                format!(
                    "letters read as free squares: {list}{}",
                    if are_pieces { &hint } else { "" }
                )
            }
            Remark::EmptyStart(text, numbering) => format!(
                "the start {text:?} is an empty square of the position: {}",
                rank_hint(*numbering, name_of)
            ),
            Remark::BlackUnused => {
                format!(
                    "the piece on the start square is White's, so {} is not used",
                    name_of(Input::Black)
                )
            }
            Remark::MoreGames(count) => format!(
                "there are {count}{} games, and this is the first: {} gives the others",
                if *count == MOST_COUNTED { " or more" } else { "" },
                name_of(Input::Games)
            ),
            Remark::Preamble(words) => format!("passed over the words before the tags: {words:?}"),
            Remark::OtherVariant { named, given } => {
                format!(
                    "the record is a game of {named:?}, and is played as {given:?}, which {} names",
                    name_of(Input::Variant)
                )
            }
            Remark::RanksFromZero => {
                "the moves make sense only with the ranks counted from 0, and are read so"
                    .to_owned()
            }
            Remark::GamesTwice(count) => format!(
                "{count} of the games have the seed, the nodes and the round of an earlier one, and are left out"
            ),
            Remark::SlowRules => "past 256 squares, or with a piece of thousands of paths, games are hundreds of times slower".to_owned(),
            Remark::CapturesLeftOut => "a search never changes the board, so it uses no move that captures on the way".to_owned(),
            Remark::Move(note) => note.to_string(),
            Remark::UnappliedClaims { variant, keys } => {
                format!("no claim takes account of these rules of {variant}: {}", keys.join(", "))
            }
            Remark::UnusualCastling([king, rook], shape) => format!(
                "the king on {} and the rook on {} do not start there, so they castle as in Chess960, to {} and {}",
                shape.name(king.from), shape.name(rook.from), shape.name(king.to), shape.name(rook.to)
            ),
            Remark::Ini { file, note } => format!("{file}: {note}"),
            Remark::MoreIniNotes { file, count } => format!("{file}: and {count} more such lines"),
            Remark::SkippedSection { file, line, name } => format!(
                "{file}: line {line}: the section {name:?} is passed over, as its name is taken or its parent unknown"
            ),
            Remark::UnappliedRules { variant, keys, is_playable } => {
                let note =
                    format!("{variant} has game rules that are not applied: {}", keys.join(", "));
                if *is_playable {
                    format!("outside {}, {note}", name_of(Input::Play))
                } else {
                    note
                }
            }
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Input::plain_name))
    }
}

pub(crate) fn is_chess_letter(letter: char) -> bool {
    "pnbrqkPNBRQK".contains(letter)
}

pub(crate) fn empty_cell_hint(name_of: fn(Input) -> &'static str) -> String {
    format!("with {} ' ' an empty cell is free", name_of(Input::FreeCharacters))
}

pub(crate) fn rank_hint(numbering: Numbering, name_of: fn(Input) -> &'static str) -> String {
    let zero_based = name_of(Input::ZeroBased);
    match numbering {
        Numbering::FromZero => format!("ranks count from 0 here, since {zero_based} is given"),
        Numbering::FromOne => {
            format!("if your ranks count from 0, as in xiangqi programs, give {zero_based}")
        }
    }
}
