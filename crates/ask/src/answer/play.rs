//! Where a game stands, and its perft counts.

use std::fmt;
use std::sync::atomic::AtomicBool;

use draw::Picture;
use draw::text::capitalised;
use game::{Game, Move, Outcome};
use geometry::{Bitboard, Side, Square, Symbol};
use itertools::Itertools;
use rules::Position;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

/// A game's position, with its legal moves and any check or result.
#[derive(Clone, Debug)]
pub struct Play {
    game: Game,
    position: Position,
    selected: Option<Selection>,
    /// The move whose wall is yet to be placed.
    half_made: Option<Move>,
}

/// The piece that a player has picked up, and where its legal moves end.
#[derive(Clone, Debug)]
struct Selection {
    from: Option<Square>,
    quiet: Bitboard,
    captures: Bitboard,
    /// The enemies that the player has chosen to capture on the way.
    victims: Vec<Square>,
}

impl Play {
    /// The answer for a game as it stands.
    #[must_use]
    pub fn new(game: Game) -> Self {
        Self { position: game.position(), game, selected: None, half_made: None }
    }

    /// The answer whose picture shows the legal moves from a square. Of a capture on the way it shows the victim.
    #[must_use]
    pub fn with_moves_from(self, from: Square) -> Self {
        self.with_moves_after(from, &[])
    }

    /// The answer whose picture shows how a piece may go on after it has taken some enemies, in that order. If it may
    /// also stop on the last, that square is among the choices.
    #[must_use]
    pub fn with_moves_after(self, from: Square, victims: &[Square]) -> Self {
        let next = |one: Move| {
            let path = one.victims_on_the_way().chain([one.to()]).collect_vec();
            let rest = path
                .strip_prefix(victims)
                .filter(|_| one.from() == Some(from) && !one.is_pass())?;
            rest.first().or(victims.last()).copied()
        };
        self.selecting(Some(from), victims, next)
    }

    /// The answer whose picture shows where a piece in hand may be dropped, in any form.
    #[must_use]
    pub fn with_drops_of(self, piece: Symbol) -> Self {
        self.selecting(None, &[], |one| {
            (one.is_drop() && one.piece().letter() == piece.letter()).then(|| one.to())
        })
    }

    /// The answer whose picture shows a legal move made but for its wall, and the squares that the wall may take.
    #[must_use]
    pub fn with_walls_of(self, one: Move) -> Self {
        let mut after = self.game.clone();
        let (Some(wall), Ok(())) = (one.wall(), after.play(one)) else { return self };
        let mut position = after.position();
        position.remove(wall);
        let captures = Bitboard::new(position.shape());
        let mut quiet = captures.clone();
        let forms = self
            .game
            .legal_moves()
            .iter()
            .filter(|other| other.without_wall() == one.without_wall());
        quiet.extend(forms.filter_map(|form| form.wall()));
        Self {
            position,
            selected: Some(Selection { from: None, quiet, captures, victims: Vec::new() }),
            half_made: Some(one),
            ..self
        }
    }

    fn selecting(
        self,
        from: Option<Square>,
        victims: &[Square],
        target: impl Fn(Move) -> Option<Square>,
    ) -> Self {
        let mut targets = Bitboard::new(self.position.shape());
        targets.extend(self.game.legal_moves().iter().copied().filter_map(target));
        let captures = &targets & self.position.squares_of(!self.game.side_to_move());
        Self {
            selected: Some(Selection {
                from,
                quiet: targets & !&captures,
                captures,
                victims: victims.to_vec(),
            }),
            ..self
        }
    }

    /// The game.
    #[must_use]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who is to move, or how the game has ended.
    #[must_use]
    pub fn state(&self) -> String {
        let name = |side: Side| capitalised(&side.to_string());
        match self.game.outcome() {
            Some(outcome) => in_words(outcome),
            None if self.half_made.is_some() => {
                name(self.game.side_to_move()) + " to place the wall"
            }
            None if self.selected.as_ref().is_some_and(|selected| !selected.victims.is_empty()) => {
                name(self.game.side_to_move()) + " to choose where the piece lands"
            }
            None if self.game.is_check() => name(self.game.side_to_move()) + " to move, in check",
            None => name(self.game.side_to_move()) + " to move",
        }
    }

    /// What may be claimed, as in `1/2-1/2, a draw by repetition`.
    #[must_use]
    pub fn claim(&self) -> Option<String> {
        self.game.claim().map(in_words)
    }

    /// The variant's name, and its [state](Play::state).
    #[must_use]
    pub fn title(&self) -> String {
        format!("{}: {}", self.game.variant().name(), self.state())
    }

    /// The position and its pockets, with an arrow for the last move and a frame round a king in check.
    pub fn picture(&self) -> Picture<'_> {
        let (game, last) = (&self.game, self.half_made.or(self.game.history().next_back()));
        let path = match &self.selected {
            Some(Selection { from, victims, .. }) if !victims.is_empty() => {
                from.iter().chain(victims).copied().collect_vec()
            }
            _ => last
                .iter()
                .flat_map(|one| {
                    one.from().into_iter().chain(one.victims_on_the_way()).chain([one.to()])
                })
                .collect(),
        };
        let pockets = Side::BOTH.into_iter().flat_map(|side| game.pocket(side));
        let picture = Picture::of(&self.position)
            .with_title(&self.title())
            .with_pockets(
                pockets.filter_map(|(symbol, count)| Some((game.variant().piece(symbol)?, count))),
            )
            .with_arrows(path.into_iter().tuple_windows().filter(|(from, to)| from != to))
            .with_marks(game.checked_royals());
        let Some(Selection { from, quiet, captures, .. }) = &self.selected else { return picture };
        // A king may castle onto its rook, which would hide a dot.
        let onto_friends = quiet & self.position.squares_of(game.side_to_move());
        picture.with_marks(onto_friends.into_iter().chain(*from)).with_targets(quiet, captures)
    }
}

fn in_words(outcome: Outcome) -> String {
    let verdict = match (outcome.winner, outcome.favoured()) {
        (Some(side), _) => format!("{side:?} wins"),
        (None, Some(side)) => format!("{side:?} scores ¾"),
        (None, None) => "a draw".to_owned(),
    };
    format!("{outcome}, {verdict} by {}", outcome.termination)
}

#[derive(Serialize)]
struct Claim {
    result: String,
    reason: String,
}

impl Serialize for Play {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (game, mut object) = (&self.game, serializer.serialize_map(None)?);
        object.serialize_entry("variant", game.variant().name())?;
        object.serialize_entry("fen", &game.fen())?;
        object.serialize_entry(
            "legal",
            &game.legal_moves().iter().map(|one| one.uci()).collect_vec(),
        )?;
        object.serialize_entry("check", &game.is_check())?;
        object.serialize_entry("result", &game.outcome().map(|outcome| outcome.to_string()))?;
        object.serialize_entry(
            "reason",
            &game.outcome().map(|outcome| outcome.termination.to_string()),
        )?;
        let claim = |claim: Outcome| Claim {
            result: claim.to_string(),
            reason: claim.termination.to_string(),
        };
        object.serialize_entry("claim", &game.claim().map(claim))?;
        object.end()
    }
}

/// A perft count, and its share for each legal move. It prints as Stockfish's `go perft` does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Perft {
    /// The length of the lines.
    pub depth: u8,
    /// How many there are.
    pub nodes: u64,
    /// How many begin with each move.
    #[serde(serialize_with = "by_move")]
    pub divide: Vec<(Move, u64)>,
}

impl Perft {
    /// Counts, calling `on_move` for each legal move that is done.
    pub fn new(game: &Game, depth: u8, on_move: impl Fn() + Sync) -> Self {
        Self::of(depth, game.divide_with(depth, on_move))
    }

    /// Counts, unless another thread sets `stop`.
    #[must_use]
    pub fn until(game: &Game, depth: u8, stop: &AtomicBool) -> Option<Self> {
        Some(Self::of(depth, game.divide_until(depth, stop)?))
    }

    fn of(depth: u8, divide: Vec<(Move, u64)>) -> Self {
        let nodes = if depth == 0 { 1 } else { divide.iter().map(|&(_, count)| count).sum() };
        Self { depth, nodes, divide }
    }
}

fn by_move<S: Serializer>(divide: &[(Move, u64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(divide.iter().map(|(one, count)| (one.uci(), count)))
}

impl fmt::Display for Perft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.divide.iter().try_for_each(|(one, count)| writeln!(f, "{one}: {count}"))?;
        write!(f, "\nNodes searched: {}", self.nodes)
    }
}
