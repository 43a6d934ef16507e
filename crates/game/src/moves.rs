//! A move, as a user sees it.

use std::fmt::{self, Write};

use geometry::limits::MAX_LEGS;
use geometry::{Notation, Shape, Square, Symbol};

use crate::compiled::Compiled;
use crate::position::{Action, Index, PackedMove, Position, square_at};
use crate::rule::{castling, on_the_way};
use crate::text;

/// What a move does, besides any capture, gating or wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveKind {
    /// A piece goes to another square.
    Plain,
    /// It does so and becomes this piece, such as `Q` or `+B`. In sittuyin it may stay where it is.
    Promotion(Symbol),
    /// It captures en passant.
    EnPassant,
    /// The king castles with the rook on this square.
    Castling(Square),
    /// A piece is put on the board from a pocket.
    Drop,
    /// Nothing moves.
    Pass,
    /// Nothing moves, though the rules have no pass. Annotators write this as `--` or `Z0`, and engines as `0000`.
    /// It is never legal, but a record may have it.
    Null,
    /// A promoted piece goes to another square, and turns back into this piece.
    Demotion(Symbol),
}

/// A legal move of a [`Game`](crate::Game). It prints as UCI; [`Game::san`](crate::Game::san) needs the position.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) packed: PackedMove,
    shape: Shape,
    kind: MoveKind,
    piece: Symbol,
    from: Square,
    to: Square,
    captured: Option<Symbol>,
    gated: Option<(Symbol, Square)>,
    /// The two squares of its text, which for castling may be the rook's.
    pub(crate) written: [Square; 2],
    /// Whether its text must also say where a castling king goes.
    names_kings_end: bool,
    wall: Option<Square>,
    /// The first `stop_count` are the squares of its victims on the way, or where a piece turns back to pass.
    stops: [Index; MAX_LEGS],
    stop_count: u8,
}

impl Move {
    /// The same move for a [`Node`](crate::Node) in its position.
    #[must_use]
    pub fn packed(self) -> PackedMove {
        self.packed
    }

    /// What it does.
    #[must_use]
    pub fn kind(self) -> MoveKind {
        self.kind
    }

    /// The piece that moves or is dropped, as a FEN writes it. For castling it is the king.
    #[must_use]
    pub fn piece(self) -> Symbol {
        self.piece
    }

    /// Where that piece stood; `None` for a drop.
    #[must_use]
    pub fn from(self) -> Option<Square> {
        if self.is_drop() { None } else { Some(self.from) }
    }

    /// Where it goes.
    #[must_use]
    pub fn to(self) -> Square {
        self.to
    }

    /// What its board calls a square.
    pub(crate) fn name(self, square: Square) -> String {
        self.shape.name(square).to_string()
    }

    /// The piece that it captures; of several, the last. A blast may remove others too.
    #[must_use]
    pub fn captured(self) -> Option<Symbol> {
        self.captured
    }

    /// The squares where it captures and then goes on, in that order.
    pub fn victims_on_the_way(self) -> impl Iterator<Item = Square> + Clone {
        self.stops().filter(move |_| !self.is_pass())
    }

    fn stops(self) -> impl Iterator<Item = Square> + Clone {
        self.stops
            .into_iter()
            .take(self.stop_count.into())
            .map(move |index| square_at(self.shape, index))
    }

    /// What the piece becomes.
    #[must_use]
    pub fn promotion(self) -> Option<Symbol> {
        if let MoveKind::Promotion(symbol) = self.kind { Some(symbol) } else { None }
    }

    /// The piece that enters by gating, and its square.
    #[must_use]
    pub fn gated(self) -> Option<(Symbol, Square)> {
        self.gated
    }

    /// What a promoted piece turns back into.
    #[must_use]
    pub fn demotion(self) -> Option<Symbol> {
        if let MoveKind::Demotion(symbol) = self.kind { Some(symbol) } else { None }
    }

    /// Where it places a wall, such as an arrow or the duck.
    #[must_use]
    pub fn wall(self) -> Option<Square> {
        self.wall
    }

    /// The same with no wall. That is no legal move, but it is what the moves that differ only in their walls share.
    #[must_use]
    pub fn without_wall(self) -> Self {
        Self { packed: self.packed.without_wall(), wall: None, ..self }
    }

    /// Whether it captures, en passant too.
    #[must_use]
    pub fn is_capture(self) -> bool {
        self.captured.is_some()
    }

    /// Whether it promotes.
    #[must_use]
    pub fn is_promotion(self) -> bool {
        self.promotion().is_some()
    }

    /// Whether it captures en passant.
    #[must_use]
    pub fn is_en_passant(self) -> bool {
        self.kind == MoveKind::EnPassant
    }

    /// Whether it castles.
    #[must_use]
    pub fn is_castling(self) -> bool {
        matches!(self.kind, MoveKind::Castling(_))
    }

    /// Whether it is a drop.
    #[must_use]
    pub fn is_drop(self) -> bool {
        self.kind == MoveKind::Drop
    }

    /// Whether it is a pass.
    #[must_use]
    pub fn is_pass(self) -> bool {
        self.kind == MoveKind::Pass
    }

    /// The move as UCI engines write it: `e2e4`, `e7e8q`, `b2h8+`, `d2c2-`, `N@f3`, `e2e4,e4d5`. A victim on the way
    /// stands between the two squares: `f5g6h6`.
    #[must_use]
    pub fn uci(self) -> String {
        self.text(|square| self.shape.name(square), '@', self.victims_on_the_way())
    }

    /// The move as shogi engines write it: `7g7f`, `8h2b+`, `P*5e`. A lion's pass names the square where it turns
    /// back: `7h7g7h`.
    #[must_use]
    pub fn usi(self) -> String {
        self.text(|square| Notation::Shogi.format(square, self.shape), '*', self.stops())
    }

    fn text<T: fmt::Display>(
        self,
        name: impl Fn(Square) -> T,
        drop_sign: char,
        stops: impl Iterator<Item = Square>,
    ) -> String {
        let [from, to] = self.written.map(&name);
        let mut text = String::with_capacity(8);
        match self.kind {
            MoveKind::Null => return "0000".to_owned(),
            MoveKind::Drop => {
                _ = write!(text, "{}{drop_sign}{to}", self.piece.for_side(geometry::Side::White));
            }
            _ => {
                _ = write!(text, "{from}");
                stops.for_each(|stop| _ = write!(text, "{}", name(stop)));
                _ = write!(text, "{to}");
            }
        }
        if self.names_kings_end {
            _ = write!(text, "{}", name(self.to));
        }
        text.extend(self.demotion().map(|_| '-'));
        text.extend(self.promotion().or(self.gated.map(|(symbol, _)| symbol)).map(suffix_for));
        if let Some(wall) = self.wall {
            _ = write!(text, ",{to}{}", name(wall));
        }
        text
    }
}

/// What ends the UCI of a move that makes or brings in a piece.
pub(crate) fn suffix_for(symbol: Symbol) -> char {
    if symbol.is_promoted() { '+' } else { symbol.for_side(geometry::Side::Black).letter() }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.uci())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Move {
    /// A move of a position, with all that it does written out.
    pub(crate) fn unpacked(rules: &Compiled, position: &Position, packed: PackedMove) -> Self {
        let (symbol, from, mut to) =
            (|piece| rules.piece(piece).symbol, rules.square(packed.from), rules.square(packed.to));
        let (mut written, mut names_kings_end) = ([from, to], false);
        let kind = match packed.action {
            Action::Plain => MoveKind::Plain,
            Action::Demotion(piece) => MoveKind::Demotion(symbol(piece)),
            Action::PawnPromotion(piece)
            | Action::PiecePromotion(piece)
            | Action::SittuyinPromotion(piece) => MoveKind::Promotion(symbol(piece)),
            Action::EnPassant => MoveKind::EnPassant,
            Action::Drop(_) => MoveKind::Drop,
            Action::Pass => MoveKind::Pass,
            Action::Null => MoveKind::Null,
            Action::Castling(_) => {
                let (squares, end) = text::castling::as_written(rules, position, packed);
                (written, names_kings_end) =
                    (squares.map(|index| rules.square(index)), end.is_some());
                let landing = castling::ends(rules, position.state.mover, packed)
                    .map_or(to, |[king, _]| rules.square(king));
                MoveKind::Castling(std::mem::replace(&mut to, landing))
            }
        };
        let victims = on_the_way::victims(rules, &position.board, packed);
        let captured = position.victim_of(packed).or(victims.last().copied());
        let turn = (kind == MoveKind::Pass)
            .then(|| text::paths::turn_of_pass(rules, position, packed.from));
        let (mut stops, mut stop_count) = ([0; MAX_LEGS], 0);
        for (stop, index) in stops.iter_mut().zip(victims.into_iter().chain(turn.flatten())) {
            (*stop, stop_count) = (index, stop_count + 1);
        }
        Self {
            stops,
            stop_count,
            packed,
            shape: rules.shape,
            kind,
            piece: symbol(position.mover_of(packed)),
            from,
            to,
            captured: captured.map(|victim| symbol(position.board.piece_on(victim))),
            gated: packed.gating().map(|(piece, gate)| (symbol(piece), rules.square(gate))),
            written,
            names_kings_end,
            wall: packed.wall_index().map(|wall| rules.square(wall)),
        }
    }
}
