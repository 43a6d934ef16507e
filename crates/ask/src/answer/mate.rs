//! Whether some pieces can force mate against a bare king.

use std::fmt;
use std::ops::ControlFlow;

use draw::text::grouped;
use draw::text::{moves_phrase, printable};
use draw::{Figures, Picture};
use game::{Case, Endgame, Line, MateProgress, Mates, Tally, Verdict};
use geometry::{Board, Coordinates, Curve, Piece, Ray, Side, Symbol};
use itertools::Itertools;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::reading;
use crate::{Error, Setup};

/// A solved endgame of a king and some pieces against a bare king.
#[derive(Clone, Debug)]
pub struct Mate {
    /// White's pieces.
    pieces: Vec<Man>,
    /// The name of the kings' move, unless it is that of chess.
    king: Option<String>,
    board: Board,
    coordinates: Coordinates,
    mates: Mates,
}

#[derive(Clone, Debug)]
struct Man {
    name: String,
    /// Those that it has on squares, by which it is known.
    moves: Piece,
    letter: char,
}

impl Man {
    /// A piece that can advance and never retreat promotes in almost any game.
    fn is_pawn_like(&self) -> bool {
        let legs = || self.moves.rays().iter().flat_map(Ray::legs);
        legs().any(|leg| leg.step().dy() > 0)
            && legs().all(|leg| leg.step().dy() >= 0 && leg.curve() == Curve::Straight)
    }
}

impl Setup {
    /// Solves the endgame of some pieces on the board, with kings that move as `king` if that is given.
    /// `on_round` is as for [`Endgame::solve_with`].
    ///
    /// # Errors
    ///
    /// If there is no piece or one is faulty, the endgame is past a limit, or `on_round` breaks.
    pub fn mate(
        &self,
        pieces: &[impl AsRef<str>],
        king: Option<&str>,
        on_round: impl FnMut(MateProgress) -> ControlFlow<()>,
    ) -> Result<Mate, Error> {
        if pieces.is_empty() {
            return Err(Error::plain("expected one or two pieces to mate with"));
        }
        let mut men = Vec::new();
        for name in pieces.iter().map(|name| name.as_ref().trim()) {
            let moves = rules::piece(name)?;
            men.push(Man { name: name.to_owned(), letter: letter(name, &moves, &men), moves });
        }
        let endgame = Endgame::new(
            men.iter().map(|man| self.piece(&man.name)).collect::<Result<Vec<_>, _>>()?,
        )
        .with_board(self.board.clone())
        .with_king(self.piece(king.unwrap_or("K"))?);
        Ok(Mate {
            mates: endgame.solve_with(on_round)?,
            pieces: men,
            king: king.map(|name| name.trim().to_owned()),
            board: self.board.clone(),
            coordinates: self.coordinates,
        })
    }
}

/// A letter for a picture, which neither a king nor another kind of piece has.
fn letter(name: &str, moves: &Piece, earlier: &[Man]) -> char {
    let is_free = |&letter: &char| {
        letter != 'K' && earlier.iter().all(|man| man.letter != letter || man.moves == *moves)
    };
    let capitals = (*moves == rules::knight())
        .then_some('N')
        .into_iter()
        .chain(name.chars().filter(char::is_ascii_uppercase));
    let others =
        name.chars().filter(char::is_ascii_lowercase).map(|letter| letter.to_ascii_uppercase());
    capitals.chain(others).chain('X'..='Z').find(is_free).unwrap_or('X')
}

impl Mate {
    /// The counts, and a longest mate.
    #[must_use]
    pub fn mates(&self) -> &Mates {
        &self.mates
    }

    /// Whether they can mate, and how often, as a sentence each.
    #[must_use]
    pub fn verdict(&self) -> [String; 2] {
        let Mates { tally, cases, .. } = &self.mates;
        let names = self.pieces.iter().map(|man| man.name.as_str()).join(" and ");
        let king = self
            .king
            .as_ref()
            .map_or(String::new(), |name| format!(", where kings move as {name}"));
        let men = format!("king{} {names}", if self.pieces.len() > 1 { "," } else { " and" });
        let mut wins = cases.iter().map(|case| case.tally.verdict() >= Verdict::Usually);
        let (answer, can) = match tally.verdict() {
            _ if !wins.all_equal() => ("It depends on the colours", "can sometimes force mate"),
            Verdict::Always => ("Yes", "can always force mate"),
            Verdict::Usually => ("Yes", "can usually force mate"),
            Verdict::Sometimes => ("Not in general", "can only sometimes force mate"),
            Verdict::Rarely => ("No", "can rarely force mate"),
            Verdict::Never => ("No", "can never force mate"),
        };
        let answer = if self.needs_promotion() { "Not without promoting" } else { answer };
        let [won, positions] = [tally.won, tally.positions].map(grouped);
        let board = match self.board.shape() {
            shape if shape.lattice().is_hexagonal() => {
                format!("{} hexagons", self.board.cells().len())
            }
            shape => shape.to_string(),
        };
        [
            format!("{answer}: {men} {can} on {board}{king}."),
            format!("White wins {won} of {positions} positions, or {}.", percentage(*tally)),
        ]
    }

    /// The verdict in a word or two, for a table.
    #[must_use]
    pub fn brief(&self) -> String {
        let verdict = self.mates.tally.verdict();
        if self.needs_promotion() { format!("{verdict}, unpromoted") } else { verdict.to_string() }
    }

    fn needs_promotion(&self) -> bool {
        self.mates.tally.verdict() < Verdict::Usually && self.pieces.iter().any(Man::is_pawn_like)
    }

    /// What the pieces were read as, and what was left out of account, as sentences.
    #[must_use]
    pub fn notes(&self) -> Vec<String> {
        let names = self.pieces.iter().map(|man| &man.name).chain(&self.king).unique();
        let mut notes =
            names.filter_map(|name| reading(name, self.board.shape().lattice())).collect_vec();
        if self.pieces.iter().any(Man::is_pawn_like) {
            notes.push(
                "Promotion is not counted: ask for the piece that it would become.".to_owned(),
            );
        }
        notes
    }

    /// The share that is won for each choice of colours, where a piece keeps its colour.
    #[must_use]
    pub fn cases(&self) -> Vec<String> {
        let line = |what: &str, case: &Case| {
            format!("With {what}, White wins {}.", percentage(case.tally))
        };
        let cell = rules::cell_word(self.board.shape().lattice());
        let colours = |case: &Case| {
            let bound = self.pieces.iter().zip(&case.shades);
            bound
                .filter_map(|(man, &colour)| Some(format!("{} on {} {cell}s", man.name, colour?)))
                .join(" and ")
        };
        match self.mates.cases.as_slice() {
            _ if self.mates.tally.won == 0 => Vec::new(),
            [light, unlike, other_unlike, dark]
                if (light.tally, unlike.tally) == (dark.tally, other_unlike.tally) =>
            {
                vec![
                    line("the two on unlike colours", unlike),
                    line("the two on like colours", light),
                ]
            }
            // Two like pieces may change places.
            cases
                if self.board.shape().lattice().is_hexagonal()
                    && self.pieces.iter().map(|man| &man.moves).all_equal() =>
            {
                cases
                    .iter()
                    .filter(|case| case.shades.is_sorted())
                    .map(|case| line(&colours(case), case))
                    .collect()
            }
            cases => cases.iter().map(|case| line(&colours(case), case)).collect(),
        }
    }

    /// The longest mate's length and start, as a sentence; `None` if there is no mate.
    #[must_use]
    pub fn longest(&self) -> Option<String> {
        let line = self.mates.longest.as_ref()?;
        Some(format!(
            "The longest mate takes {}, from {}.",
            moves_phrase(line.length()),
            self.places(0)?
        ))
    }

    /// The longest mate's moves of both sides, such as `e1e2`.
    #[must_use]
    pub fn line(&self) -> Vec<String> {
        let moves = self.mates.longest.iter().flat_map(Line::moves);
        moves
            .map(|one| self.coordinates.format(one.from) + &self.coordinates.format(one.to))
            .collect()
    }

    /// The squares of the longest mate's start: White's king, the pieces, and Black's king.
    #[must_use]
    pub fn start(&self) -> Option<Vec<String>> {
        let start = &self.mates.longest.as_ref()?.placements()[0];
        Some(start.squares().map(|square| self.coordinates.format(square)).collect())
    }

    /// Who stands where after so many moves of the line.
    fn places(&self, ply: usize) -> Option<String> {
        let placement = self.mates.longest.as_ref()?.placements().get(ply)?;
        let write = |square| self.coordinates.format(square);
        let pieces = self.pieces.iter().zip(&placement.pieces);
        let pieces = pieces
            .filter_map(|(man, &square)| Some(format!(", {} {}", man.name, write(square?))))
            .join("");
        Some(format!(
            "king {}{pieces} against king {}",
            write(placement.white_king),
            write(placement.black_king)
        ))
    }

    /// The longest mate after so many moves of either side, with an arrow for the last; `None` past its end.
    #[must_use]
    pub fn picture(&self, ply: usize) -> Option<Picture<'_>> {
        let line = self.mates.longest.as_ref()?;
        let placement = line.placements().get(ply)?;
        let kings = Side::BOTH.into_iter().zip([placement.white_king, placement.black_king]);
        let mut figures = kings.fold(Figures::default(), |figures, (side, square)| {
            figures.with_piece(square, Symbol::from('k').for_side(side), &rules::king())
        });
        for (man, &square) in self.pieces.iter().zip(&placement.pieces) {
            figures = square.into_iter().fold(figures, |figures, square| {
                figures.with_piece(square, man.letter.into(), &man.moves)
            });
        }
        let left = (line.placements().len() - ply) / 2;
        let state = match (left, ply % 2) {
            (0, _) => "Checkmate".to_owned(),
            (_, 0) => format!("White to move, and mate in {left}"),
            _ => format!("Black to move, and be mated in {left}"),
        };
        let picture =
            Picture::new(&self.board).with_figures(figures).with_coordinates(self.coordinates);
        Some(
            picture
                .with_title(&state)
                .with_arrows(ply.checked_sub(1).and_then(|last| line.moves().nth(last))),
        )
    }
}

/// The share that is won. Only none rounds to 0%, and only all to 100%.
fn percentage(tally: Tally) -> String {
    match 100.0 * tally.share() {
        _ if tally.won == 0 => "0%".to_owned(),
        _ if tally.won == tally.positions => "100%".to_owned(),
        ..0.1 => "under 0.1%".to_owned(),
        99.9.. => "over 99.9%".to_owned(),
        share => format!("{share:.1}%"),
    }
}

impl Serialize for Mate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Counts {
            colours: Vec<Option<String>>,
            positions: u64,
            won: u64,
        }
        let (Mates { tally, cases, longest, .. }, mut object) =
            (&self.mates, serializer.serialize_map(None)?);
        let case = |case: &Case| Counts {
            colours: case
                .shades
                .iter()
                .map(|colour| colour.map(|colour| colour.to_string()))
                .collect(),
            positions: case.tally.positions,
            won: case.tally.won,
        };
        object.serialize_entry("positions", &tally.positions)?;
        object.serialize_entry("won", &tally.won)?;
        object.serialize_entry("longest", &longest.as_ref().map(Line::length))?;
        object.serialize_entry("start", &self.start())?;
        object.serialize_entry("line", &longest.as_ref().map(|_| self.line()))?;
        object.serialize_entry("verdict", &tally.verdict().to_string())?;
        object.serialize_entry("cases", &cases.iter().map(case).collect_vec())?;
        object.serialize_entry("notes", &self.notes())?;
        object.end()
    }
}

/// The verdict, the notes, the cases and the longest mate, a sentence on each line.
impl fmt::Display for Mate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentences = self
            .verdict()
            .into_iter()
            .chain(self.notes())
            .chain(self.cases())
            .chain(self.longest());
        f.write_str(&sentences.map(|sentence| printable(&sentence)).join("\n"))
    }
}
