use std::collections::HashMap;
use std::fmt;

use game::{Game, Move, MoveKind};
use geometry::{Side, Square};
use itertools::Itertools;

use super::Line;
use crate::picture;
use crate::reproduce::{quoted, variant_flags};

/// The most moves that are explained, and the longest text that is shown of one.
const MOST_EXPLAINED: usize = 8;
const LONGEST_MOVE: usize = 20;

/// A position where an engine's legal moves, or its count of them, differ from the reference's.
///
/// It prints, by `Debug` too, as an explanation, a picture, and a command that shows it again.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
pub struct LegalMismatch {
    pub(super) game: Game,
    /// The depth that the engine was asked for.
    pub(super) depth: u8,
    missing: Vec<Move>,
    extra: Vec<String>,
    /// A move with the engine's count, and the right one.
    miscounted: Option<(Move, u64, u64)>,
    pub(super) ini_file: Option<String>,
    pub(super) engine: Option<String>,
}

/// Whether text is just how UCI or USI writes a move.
pub(super) fn spells(text: &str, one: Move) -> bool {
    text == one.uci() || text == one.usi()
}

impl LegalMismatch {
    fn new(game: &Game, depth: u8) -> Self {
        Self {
            game: game.clone(),
            depth,
            missing: Vec::new(),
            extra: Vec::new(),
            miscounted: None,
            ini_file: None,
            engine: None,
        }
    }

    pub(super) fn in_list<'a>(
        game: &Game,
        depth: u8,
        given: impl Iterator<Item = &'a String>,
    ) -> Option<Self> {
        let legal = game.legal_moves();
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
            ..Self::new(game, depth)
        })
    }

    pub(super) fn in_count(game: &Game, depth: u8, miscounted: (Move, u64, u64)) -> Self {
        Self { miscounted: Some(miscounted), ..Self::new(game, depth) }
    }

    /// The mismatch with the name of its variant's file, which the command needs.
    #[must_use]
    pub fn with_ini_file(self, name: &str) -> Self {
        Self { ini_file: Some(name.to_owned()), ..self }
    }

    /// The position. Its history has the moves that the engine must make first, if it needs any to go wrong.
    #[must_use]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What follows `position fen` to set it up: a FEN, and any moves.
    #[must_use]
    pub fn setup(&self) -> String {
        Line::of(&self.game).to_string()
    }

    /// The depth of the perft that shows it.
    #[must_use]
    pub fn depth(&self) -> u8 {
        self.depth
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

    /// A sentence for each thing that is wrong.
    pub fn explanations(&self) -> impl Iterator<Item = String> {
        let extra = self.extra.iter().unique().map(|text| {
            let fault = match self.game.parse_move(text) {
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
        let miscounted = self.miscounted.map(|(one, given, right)| {
            let hint = if self.depth > 1 { "; it is right when set up after that move, so look at how moves are made and taken back" } else { "" };
            format!("perft {} gives {one} a count of {given}, which should be {right}{hint}", self.depth)
        });
        extra.chain(missing).chain(miscounted)
    }

    fn draw(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let squares = |one: Move| (one.from(), one.to());
        let of_text = |text: &String| {
            let pseudo_legal = self
                .game
                .pseudo_legal_moves()
                .into_iter()
                .find(|&one| spells(without_wall(text), one));
            pseudo_legal.map(squares).or_else(|| {
                rules::Move::parse_on(without_wall(text), self.game.variant().shape())
                    .ok()
                    .map(|one| (Some(one.from), one.to))
            })
        };
        let extra = self
            .extra
            .iter()
            .take(MOST_EXPLAINED)
            .filter_map(of_text)
            .map(|squares| (squares, '+'));
        let missing = self.missing.iter().take(MOST_EXPLAINED).map(|&one| (squares(one), '-'));
        let marked = extra
            .chain(missing)
            .chain(self.miscounted.map(|(one, ..)| (squares(one), '?')))
            .collect_vec();
        let (position, shape) = (self.game.position(), self.game.variant().shape());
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
        let ends = if self.miscounted.is_some() { "? its move" } else { "- missing, + extra" };
        write!(f, "\n< the piece; {ends}")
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
        let (variant, setup) = (self.game.variant(), self.setup());
        writeln!(
            f,
            "mismatch in {}, with {} to move",
            variant.name().escape_debug(),
            self.game.side_to_move()
        )?;
        let mut explanations = self.explanations();
        explanations.by_ref().take(MOST_EXPLAINED).try_for_each(|line| writeln!(f, "{line}"))?;
        writeln!(f, "{}", explanations.next().map_or("", |_| "and more\n"))?;
        self.draw(f)?;
        write!(f, "\nposition fen {setup}\ngo perft {}", self.depth)?;
        let command = match &self.engine {
            Some(engine) => format!("check --engine {}", quoted(engine)),
            None => format!("perft {} --divide", self.depth),
        };
        let flags = variant_flags(variant, self.ini_file.as_deref(), &setup);
        flags.map_or(Ok(()), |flags| write!(f, "\nreproduce: rayboard {command} {flags}"))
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
            "depth": self.depth,
            "missing": self.missing.iter().map(|one| one.uci()).collect_vec(),
            "extra": self.extra,
            "explanations": self.explanations().collect_vec(),
        });
        json.serialize(serializer)
    }
}
