//! A move, as the search holds it and as a user sees it.

use std::fmt;

use geometry::{Notation, Shape, Square, Symbol};

use crate::board::{Index, PieceId};
use crate::node::Node;

/// A move in a few bytes. It has a meaning only in its own position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PackedMove {
    /// A drop and a pass start where they end. Castling goes from the king to the rook.
    pub(crate) from: Index,
    pub(crate) to: Index,
    pub(crate) action: Action,
    pub(crate) gate: Gate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Action {
    Plain,
    PawnPromotion(PieceId),
    PiecePromotion(PieceId),
    EnPassant,
    Castling,
    Drop(PieceId),
    Pass,
}

/// A piece that enters the board with the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Gate {
    None,
    AtStart(PieceId),
    AtRook(PieceId),
}

impl PackedMove {
    #[inline]
    pub(crate) fn new(from: Index, to: Index, action: Action) -> Self {
        Self { from, to, action, gate: Gate::None }
    }

    #[inline]
    pub(crate) fn gating(self) -> Option<(PieceId, Index)> {
        match self.gate {
            Gate::None => None,
            Gate::AtStart(piece) => Some((piece, self.from)),
            Gate::AtRook(piece) => Some((piece, self.to)),
        }
    }
}

/// What a move does, besides any capture or gating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveKind {
    /// A piece goes to another square.
    Plain,
    /// It does so and becomes this piece, such as `Q` or `+B`.
    Promotion(Symbol),
    /// It captures en passant.
    EnPassant,
    /// The king castles with the rook on this square.
    Castling(Square),
    /// A piece is put on the board from a pocket.
    Drop,
    /// Nothing moves.
    Pass,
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
}

impl Move {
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
        (!self.is_drop()).then_some(self.from)
    }

    /// Where it goes.
    #[must_use]
    pub fn to(self) -> Square {
        self.to
    }

    /// The piece that it captures. A blast may remove others too.
    #[must_use]
    pub fn captured(self) -> Option<Symbol> {
        self.captured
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

    /// The move as UCI engines write it: `e2e4`, `e7e8q`, `b2h8+`, `N@f3`.
    #[must_use]
    pub fn uci(self) -> String {
        self.text(self.written, '@')
    }

    /// The move as shogi engines write it: `7g7f`, `8h2b+`, `P*5e`.
    #[must_use]
    pub fn usi(self) -> String {
        self.text(self.written.map(|square| Notation::Shogi.format(square, self.shape)), '*')
    }

    fn text(self, [from, to]: [impl fmt::Display; 2], drop_sign: char) -> String {
        if self.is_drop() {
            return format!("{}{drop_sign}{to}", self.piece.for_side(geometry::Side::White));
        }
        let suffix = match self.promotion().or(self.gated.map(|(symbol, _)| symbol)) {
            Some(symbol) if symbol.is_promoted() => Some('+'),
            other => other.map(|symbol| symbol.letter().to_ascii_lowercase()),
        };
        let mut text = format!("{from}{to}");
        text.extend(suffix);
        text
    }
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

impl Node<'_> {
    /// A move of this position, with all that it does written out.
    pub(crate) fn unpack(&self, packed: PackedMove) -> Move {
        let rules = self.rules;
        let (symbol, from, mut to) =
            (|piece| rules.piece(piece).symbol, rules.square(packed.from), rules.square(packed.to));
        let mut written = [from, to];
        let kind = match packed.action {
            Action::Plain => MoveKind::Plain,
            Action::PawnPromotion(piece) | Action::PiecePromotion(piece) => {
                MoveKind::Promotion(symbol(piece))
            }
            Action::EnPassant => MoveKind::EnPassant,
            Action::Drop(_) => MoveKind::Drop,
            Action::Pass => MoveKind::Pass,
            Action::Castling => {
                written = self.castling_as_written(packed).map(|index| rules.square(index));
                let landing =
                    rules.castling_ends(packed).map_or(to, |[king, _]| rules.square(king));
                MoveKind::Castling(std::mem::replace(&mut to, landing))
            }
        };
        Move {
            packed,
            shape: rules.shape,
            kind,
            piece: symbol(self.mover_of(packed)),
            from,
            to,
            captured: self
                .victim_of(packed)
                .and_then(|victim| self.piece_at(victim))
                .map(|piece| piece.symbol),
            gated: packed.gating().map(|(piece, gate)| (symbol(piece), rules.square(gate))),
            written,
        }
    }
}
