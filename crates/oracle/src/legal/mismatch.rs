use std::collections::HashMap;
use std::fmt;

use game::{Game, Move, MoveKind};
use geometry::{Side, Square};
use itertools::Itertools;

use super::Line;
use super::generator::{Question, as_for_stockfish};
use crate::picture;
use crate::reproduce::variant_flags;

/// The most moves that are explained, and the longest text that is shown of one.
const MOST_EXPLAINED: usize = 8;
const LONGEST_MOVE: usize = 20;

/// A position where an engine's legal moves, or its count of them, differ from the reference's.
///
/// It prints, by `Debug` too, as an explanation, a picture, and a command that shows it again.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
pub struct LegalMismatch {
    pub(super) question: Question,
    missing: Vec<Move>,
    extra: Vec<String>,
    pub(super) miscount: Option<Miscount>,
    /// Sentences on the likely cause.
    pub(super) hints: Vec<String>,
    /// Whether a fresh process is right; and one question that makes it go wrong here, if one is enough.
    pub(super) needs_earlier_questions: bool,
    pub(super) earlier: Option<Question>,
    /// The number of the position that first showed it.
    pub(super) place: u64,
    /// The lines that the engine was sent.
    pub(super) input: Option<String>,
    pub(super) ini_file: Option<String>,
    /// The command that asks the engine again.
    pub(super) command: Option<String>,
}

/// A wrong count: of one move, or of them all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Miscount {
    pub(super) one: Option<Move>,
    pub(super) given: u64,
    pub(super) right: u64,
}

/// Whether text is just how UCI or USI writes a move.
pub(super) fn spells(text: &str, one: Move) -> bool {
    text == one.uci() || text == one.usi()
}

impl LegalMismatch {
    fn new(question: Question) -> Self {
        Self {
            question,
            missing: Vec::new(),
            extra: Vec::new(),
            miscount: None,
            hints: Vec::new(),
            needs_earlier_questions: false,
            earlier: None,
            place: 0,
            input: None,
            ini_file: None,
            command: None,
        }
    }

    pub(super) fn in_list<'a>(
        game: &Game,
        depth: u8,
        given: impl Iterator<Item = &'a String> + Clone,
    ) -> Option<Self> {
        let legal = game.legal_moves();
        let in_uci = legal.iter().map(|one| one.uci()).sorted_unstable().collect_vec();
        if given.clone().sorted_unstable().eq(&in_uci) {
            return None;
        }
        let places = legal
            .iter()
            .enumerate()
            .flat_map(|(place, one)| [(one.uci(), place), (one.usi(), place)]);
        let places: HashMap<_, _> = places.collect();
        let (mut unlisted, mut extra) = (legal.iter().copied().map(Some).collect_vec(), Vec::new());
        for text in given {
            if places.get(text).and_then(|&place| unlisted[place].take()).is_none() {
                extra.push(text.clone());
            }
        }
        let missing = unlisted.into_iter().flatten().collect_vec();
        (!missing.is_empty() || !extra.is_empty()).then(|| Self {
            missing,
            extra,
            ..Self::new(Question { game: game.clone(), depth })
        })
    }

    pub(super) fn in_count(question: &Question, miscount: Miscount) -> Self {
        Self { miscount: Some(miscount), ..Self::new(question.clone()) }
    }

    /// Whether the engine seems to know the moves, and only to write them otherwise: it lists as many, and
    /// either most are wrong, or each wrong one is unreadable or has the squares of one that is missing.
    pub(super) fn is_of_notation(&self) -> bool {
        let is_misspelled = |text: &String| {
            let squares = self.squares_in(text);
            self.missing.iter().any(|one| squares.is_none_or(|both| both == (one.from(), one.to())))
        };
        let are_most_wrong = self.missing.len() > 2.max(self.game().legal_moves().len() / 2);
        !self.extra.is_empty()
            && self.extra.len() == self.missing.len()
            && (are_most_wrong || self.extra.iter().all(is_misspelled))
    }

    /// The two squares of a move that the engine listed.
    fn squares_in(&self, text: &str) -> Option<(Option<Square>, Square)> {
        let text = without_wall(text);
        let mut pseudo_legal = self.game().pseudo_legal_moves().into_iter();
        let known = pseudo_legal.find(|&one| spells(text, one));
        known.map(|one| (one.from(), one.to())).or_else(|| {
            let one = rules::Move::parse_on(text, self.game().variant().shape()).ok()?;
            Some((Some(one.from), one.to))
        })
    }

    /// The mismatch with the name of its variant's file, which the command needs.
    #[must_use]
    pub fn with_ini_file(self, name: &str) -> Self {
        Self { ini_file: Some(name.to_owned()), ..self }
    }

    /// The position. Its history has the moves that the engine must make first, if it needs any to go wrong.
    #[must_use]
    pub fn game(&self) -> &Game {
        &self.question.game
    }

    /// What follows `position fen` to set it up: a FEN, and any moves.
    #[must_use]
    pub fn setup(&self) -> String {
        Line::of(self.game()).to_string()
    }

    /// The depth of the perft that shows it.
    #[must_use]
    pub fn depth(&self) -> u8 {
        self.question.depth
    }

    /// The legal moves that the engine left out.
    #[must_use]
    pub fn missing(&self) -> &[Move] {
        &self.missing
    }

    /// What the engine listed and should not have, repeats included.
    #[must_use]
    pub fn extra(&self) -> &[String] {
        &self.extra
    }

    /// A sentence for each thing that is wrong, and then any on the likely cause.
    pub fn explanations(&self) -> impl Iterator<Item = String> {
        self.faults().chain(self.hints.iter().cloned())
    }

    fn faults(&self) -> impl Iterator<Item = String> {
        let extra = self.extra.iter().unique().map(|text| {
            let fault = match self.game().parse_move(text) {
                Ok(one) if spells(text, one) => return format!("{text} is listed more than once"),
                Ok(one) => format!("that move is written {one}"),
                Err(error) if error.fault() == game::MoveFault::Illegal => {
                    error.reason().trim_start_matches("it ").to_owned()
                }
                Err(_) => "is no move in UCI or USI".to_owned(),
            };
            format!(
                "{} is listed, but {fault}",
                text.escape_debug().take(LONGEST_MOVE).collect::<String>()
            )
        });
        let missing = self
            .missing
            .iter()
            .map(|&one| format!("{one} is not listed, but is a legal {}", kind_of(one)));
        let miscount = self.miscount.map(|Miscount { one, given, right }| {
            let counted = one.map_or("a total".to_owned(), |one| format!("{one} a count"));
            format!("perft {} gives {counted} of {given}, which should be {right}", self.depth())
        });
        extra.chain(missing).chain(miscount)
    }

    fn draw(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let squares = |one: Move| (one.from(), one.to());
        let extra = self
            .extra
            .iter()
            .take(MOST_EXPLAINED)
            .filter_map(|text| self.squares_in(text))
            .map(|squares| (squares, '+'));
        let missing = self.missing.iter().take(MOST_EXPLAINED).map(|&one| (squares(one), '-'));
        let marked = extra
            .chain(missing)
            .chain(self.miscount.and_then(|count| count.one).map(|one| (squares(one), '?')))
            .collect_vec();
        let (position, shape) = (self.game().position(), self.game().variant().shape());
        let width =
            1 + usize::from(position.pieces().any(|(_, piece)| piece.symbol().is_promoted()));
        let middle = marked.iter().map(|&((_, to), _)| to).find(|&to| shape.contains(to));
        picture::draw_cells(
            f,
            position.board(Side::White),
            middle.unwrap_or(Square::new(0, 0)),
            width + 1,
            |square| {
                let start =
                    marked.iter().any(|&((from, _), _)| from == Some(square)).then_some('<');
                let mark = marked
                    .iter()
                    .find(|&&((_, to), _)| to == square)
                    .map(|&(_, mark)| mark)
                    .or(start);
                let symbol = position.piece_at(square).map(|piece| piece.symbol().to_string());
                let symbol = symbol.unwrap_or_else(|| {
                    picture::glyph(position.board(Side::White), square).to_string()
                });
                format!("{symbol:>width$}{}", mark.unwrap_or(' '))
            },
        )?;
        match self.miscount {
            None => write!(f, "\n< the piece; - missing, + extra"),
            Some(Miscount { one: Some(_), .. }) => write!(f, "\n< the piece; ? its move"),
            Some(Miscount { one: None, .. }) => Ok(()),
        }
    }
}

fn without_wall(text: &str) -> &str {
    text.split_once(',').map_or(text, |(bare, _)| bare)
}

fn kind_of(one: Move) -> &'static str {
    match one.kind() {
        MoveKind::EnPassant => "capture en passant",
        MoveKind::Castling(_) => "castling",
        MoveKind::Promotion(_) => "promotion",
        MoveKind::Demotion(_) => "demotion",
        MoveKind::Drop => "drop",
        MoveKind::Pass => "pass",
        _ if one.packed().captures_on_the_way() => "capture on the way",
        _ if one.is_capture() => "capture",
        _ => "move",
    }
}

impl fmt::Display for LegalMismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (variant, setup) = (self.game().variant(), self.setup());
        writeln!(
            f,
            "mismatch in {}, with {} to move",
            variant.name().escape_debug(),
            self.game().side_to_move()
        )?;
        let mut faults = self.faults();
        let mut lines = faults.by_ref().take(MOST_EXPLAINED).collect_vec();
        lines.extend(faults.next().map(|_| "and more".to_owned()));
        writeln!(f, "{}\n", lines.iter().chain(&self.hints).join("\n"))?;
        self.draw(f)?;
        write!(f, "\n{}", self.input.clone().unwrap_or_else(|| as_for_stockfish(&self.question)))?;
        let command = self.command.clone().or_else(|| {
            let flags = variant_flags(variant, self.ini_file.as_deref(), Some(&setup))?;
            Some(format!("rayboard perft {} --divide {flags}", self.depth()))
        });
        command.map_or(Ok(()), |command| write!(f, "\nreproduce: {command}"))
    }
}

impl fmt::Debug for LegalMismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

/// As the JSON of `rayboard check --engine`. Needs the feature `json`.
#[cfg(feature = "json")]
impl serde::Serialize for LegalMismatch {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = serde_json::json!({
            "mismatches": 1,
            "setup": self.setup(),
            "depth": self.depth(),
            "missing": self.missing.iter().map(|one| one.uci()).collect_vec(),
            "extra": self.extra,
            "explanations": self.explanations().collect_vec(),
        });
        json.serialize(serializer)
    }
}
