//! A game's rules in plain sentences.

mod captures;
mod castling;
mod differences;
mod drops;
mod en_passant;
mod endings;
mod glossary;
mod play;
mod promotion;
mod walls;

use crate::text::joined;
use game::{Game, SetupError};
use geometry::{Bitboard, Side};
use itertools::Itertools;
use rules::{ArmyPiece, GameRules, Letters, RuleError, SquareList, Variant};

pub(super) use self::differences::differences;
pub(super) use self::glossary::glossary;
use super::cast;
use crate::markings::is_ends_of_files;
use crate::text::capitalised;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Turns,
    Check,
    Promotion,
    EnPassant,
    Castling,
    Drops,
    Winning,
    Draws,
    Undescribed,
}

impl Topic {
    pub(super) fn heading(self) -> &'static str {
        match self {
            Self::Turns => "Moving and capturing",
            Self::Check => "Check",
            Self::Promotion => "Promotion",
            Self::EnPassant => "En passant",
            Self::Castling => "Castling",
            Self::Drops => "Pieces in hand",
            Self::Winning => "Winning",
            Self::Draws => "Draws",
            Self::Undescribed => "Rules that this page cannot describe",
        }
    }
}

/// The sentences of each topic that has any.
pub(super) fn topics(variant: &Variant) -> Vec<(Topic, Vec<String>)> {
    let rules = variant.known_rules();
    let start = Game::new(&variant.with_game_rules(rules.clone()));
    let prose = Prose { variant, rules, pieces: cast::in_play(variant), start };
    let (winning, draws) = prose.endings();
    let topics = [
        (Topic::Turns, prose.turns()),
        (Topic::Check, prose.check()),
        (Topic::Promotion, prose.promotion()),
        (Topic::EnPassant, prose.en_passant()),
        (Topic::Castling, prose.castling()),
        (Topic::Drops, prose.drops()),
        (Topic::Winning, winning),
        (Topic::Draws, draws),
        (Topic::Undescribed, prose.undescribed()),
    ];
    let worded =
        |sentences: Vec<String>| sentences.iter().map(|text| in_words_of(variant, text)).collect();
    topics
        .into_iter()
        .filter(|(_, sentences)| !sentences.is_empty())
        .map(|(topic, sentences)| (topic, worded(sentences)))
        .collect()
}

/// Rules are written for squares, and on hexagons these words of theirs change.
const ON_HEXAGONS: [(&str, &str); 4] = [
    ("eight squares", "six cells"),
    ("next to a wall along a file or a rank", "next to a wall"),
    ("light and dark squares", "the colours"),
    (" square", " cell"),
];

pub(super) fn in_words_of(variant: &Variant, text: &str) -> String {
    let changes = ON_HEXAGONS.iter().filter(|_| variant.shape().lattice().is_hexagonal());
    changes.fold(text.to_owned(), |text, (usual, own)| text.replace(usual, own))
}

struct Prose<'a> {
    variant: &'a Variant,
    rules: &'a GameRules,
    /// Those that take part.
    pieces: Vec<&'a ArmyPiece>,
    start: Result<Game, SetupError>,
}

/// One side's view of a rule, for a sentence that may be meant for both.
#[derive(Clone, Copy)]
struct View<'a> {
    prose: &'a Prose<'a>,
    side: Side,
    is_for_both: bool,
}

impl<'a> Prose<'a> {
    /// One sentence if the sides have the same, and else one for each side that has any.
    fn by_side(&self, sentence: impl Fn(View<'_>) -> Option<String>) -> Vec<String> {
        let said =
            |is_for_both| Side::BOTH.map(|side| sentence(View { prose: self, side, is_for_both }));
        let [white, black] = said(true);
        if white == black {
            return white.into_iter().collect();
        }
        let own = Side::BOTH.into_iter().zip(said(false));
        own.filter_map(|(side, text)| Some(format!("For {side:?}: {}", text?))).collect()
    }

    /// The names of the pieces that pass a test.
    fn names(&self, is_meant: impl Fn(&ArmyPiece) -> bool) -> Vec<String> {
        self.pieces
            .iter()
            .filter(|piece| is_meant(piece))
            .map(|piece| piece.title())
            .unique()
            .collect()
    }

    /// The name of a type, if it takes part.
    fn name(&self, letter: Option<char>) -> Option<String> {
        self.names(|piece| letter.is_some_and(|letter| piece.kind() == letter)).pop()
    }

    /// The names of some types, or `piece` for all together.
    fn types(&self, letters: &Letters) -> Vec<String> {
        let name = |letter| {
            if letter == Letters::ALL { Some("piece".to_owned()) } else { self.name(Some(letter)) }
        };
        letters.iter().filter_map(name).unique().collect()
    }

    /// The pieces that have a promoted form, each with it.
    fn promotable(&self) -> impl Iterator<Item = (&'a ArmyPiece, &'a ArmyPiece)> {
        let unpromoted = self.pieces.iter().filter(|piece| !piece.symbol().is_promoted());
        unpromoted
            .filter_map(|&piece| Some((piece, self.variant.piece(piece.symbol().promoted())?)))
    }

    fn unsupported(&self) -> Vec<&'static str> {
        if let Err(RuleError::Unsupported(keys)) = self.variant.game_rules() {
            keys
        } else {
            Vec::new()
        }
    }

    fn undescribed(&self) -> Vec<String> {
        let keys = [self.unsupported(), self.rules.claims.others.clone()].concat();
        let glossed = |key| match key {
            "chasingRule" => format!("{key} (a limit on chasing a piece again and again)"),
            "countingRule" => format!("{key} (a limit on the moves that an endgame may take)"),
            _ => key.to_owned(),
        };
        let mut sentences = Vec::new();
        if !keys.is_empty() {
            let keys = joined(&keys.into_iter().map(glossed).collect_vec(), "and");
            sentences
                .push(format!("The variant also sets {keys}, which this page cannot describe."));
        }
        if let Err(RuleError::BadValue(fault)) = self.variant.game_rules() {
            sentences.push(format!("A faulty rule is left out: {fault}."));
        }
        if let Err(error) = &self.start {
            sentences.push(format!(
                "Castling and any count of checks are left out, because play cannot begin: {error}."
            ));
        }
        sentences
    }
}

impl View<'_> {
    /// This side's part of a rule.
    fn own<T>(self, both: &[T; 2]) -> &T {
        &both[self.side as usize]
    }

    /// The names of the side's pieces that pass a test.
    fn names(self, is_meant: impl Fn(&ArmyPiece) -> bool) -> Vec<String> {
        self.prose.names(|piece| piece.side() == self.side && is_meant(piece))
    }

    /// The side's region in words; `None` if it has no square.
    fn place(self, regions: &[SquareList; 2]) -> Option<String> {
        let regions: [Bitboard; 2] =
            regions.each_ref().map(|list| list.on(self.prose.variant.shape()));
        let own = Some(self.own(&regions)).filter(|own| !own.is_empty())?;
        if is_ends_of_files(self.prose.variant, self.side, own) {
            return Some("the last cell of a file".to_owned());
        }
        let [white, black] = if self.is_for_both { regions.each_ref() } else { [own, own] };
        Some(rules::describe_region(white, black))
    }

    /// Words that limit a rule to a region, which are empty if it holds anywhere; `None` if it holds nowhere.
    fn limit(self, regions: &[Option<SquareList>; 2]) -> Option<String> {
        let anywhere = SquareList::ranks(0..=self.prose.variant.shape().height() - 1);
        let lists = regions.clone().map(|region| region.unwrap_or(anywhere.clone()));
        if self.own(regions).is_none() {
            Some(String::new())
        } else {
            self.place(&lists).map(|place| format!(" within {place}"))
        }
    }
}

/// `a rook`, `an archbishop`, `an L piece`.
fn a(name: &str) -> String {
    let is_letter = name.chars().nth(1) == Some(' ');
    let vowels = if is_letter { "aefhilmnorsx" } else { "aeiou" };
    let name_in_lower_case = name.to_lowercase();
    let is_vowel = name_in_lower_case.starts_with(|c| vowels.contains(c))
        && !name_in_lower_case.starts_with("uni");
    format!("{} {name}", if is_vowel { "an" } else { "a" })
}

/// `a rook`, `2 rooks`, `3 ferses`.
fn counted(count: usize, name: &str) -> String {
    match count {
        1 => a(name),
        _ if name.ends_with(['s', 'x', 'z']) => format!("{count} {name}es"),
        _ => format!("{count} {name}s"),
    }
}

/// `a rook or a bishop`; `None` if there are no names.
fn any(names: &[String]) -> Option<String> {
    (!names.is_empty()).then(|| joined(&names.iter().map(|name| a(name)).collect_vec(), "or"))
}

/// The same, to begin a sentence.
fn subject(names: &[String]) -> Option<String> {
    any(names).map(|words| capitalised(&words))
}

/// Sentences that are each said only if their rule is on.
fn those_that_hold<const N: usize>(sentences: [(bool, &str); N]) -> Vec<String> {
    sentences.into_iter().filter(|&(holds, _)| holds).map(|(_, text)| text.to_owned()).collect()
}

fn times(count: u32) -> String {
    match count {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{count} times"),
    }
}
