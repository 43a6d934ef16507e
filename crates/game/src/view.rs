//! A position by numbered squares and pieces, for an evaluation that must be quick.

use std::any::Any;
use std::fmt;

use geometry::{Shape, Side, Square};
use rules::ArmyPiece;

use crate::plain::match_source;
use crate::plain::tables::{Occupancy, Tables};
use crate::position::{Action, Board, Index, PackedMove, PieceId, index_of, square_at};
use crate::rule::{check, on_the_way};
use crate::set::Set;
use crate::{Node, Rules};

/// A square's number, rank by rank from a1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SquareIndex(Index);

/// A piece's place among [its rules' pieces](Rules::pieces).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceIndex(PieceId);

impl SquareIndex {
    /// The number of a square that is on a variant's board.
    #[must_use]
    pub fn new(shape: Shape, square: Square) -> Self {
        Self(index_of(shape, square))
    }

    /// Its square.
    #[must_use]
    pub fn square(self, shape: Shape) -> Square {
        square_at(shape, self.0)
    }

    /// The number, from 0.
    #[must_use]
    #[inline]
    pub fn get(self) -> usize {
        self.0.into()
    }
}

impl PieceIndex {
    /// The place, from 0.
    #[must_use]
    #[inline]
    pub fn get(self) -> usize {
        self.0.into()
    }
}

/// What a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Effect {
    /// The piece that moves.
    pub piece: PieceIndex,
    /// What it is afterwards.
    pub becomes: PieceIndex,
    /// `None` for a drop.
    pub from: Option<SquareIndex>,
    /// Where it goes; for castling, the rook's square.
    pub to: SquareIndex,
    /// The piece that it captures, not counting any blast; of several, the last.
    pub captured: Option<PieceIndex>,
    /// The one that it captures on the way before that.
    pub also_captured: Option<PieceIndex>,
}

impl Rules {
    /// The variant's pieces, each with its index: White's, and then as many of Black's.
    pub fn pieces(&self) -> impl Iterator<Item = (PieceIndex, &ArmyPiece)> {
        self.variant().pieces().iter().zip(0..).map(|(piece, id)| (PieceIndex(id), piece))
    }

    /// What a piece can promote to.
    pub fn promotions_of(&self, PieceIndex(id): PieceIndex) -> impl Iterator<Item = PieceIndex> {
        let piece = self.0.compiled.piece(id);
        let army = self.0.compiled.army(piece.side);
        let choices = if piece.promotes_as_pawn { &army.promotion_choices[..] } else { &[] };
        choices.iter().map(|&(choice, _)| choice).chain(piece.promoted).map(PieceIndex)
    }

    /// What a piece is after a demotion.
    #[must_use]
    pub fn demotion_of(&self, PieceIndex(id): PieceIndex) -> Option<PieceIndex> {
        self.0.compiled.piece(id).demoted.map(PieceIndex)
    }
}

impl PackedMove {
    /// Where it places a wall.
    #[must_use]
    #[inline]
    pub fn wall(self) -> Option<SquareIndex> {
        self.wall_index().map(SquareIndex)
    }
}

impl Node {
    /// What one of its legal moves does.
    #[must_use]
    #[expect(clippy::inline_always, reason = "a call costs as much as the work")]
    #[inline(always)]
    pub fn effect(&self, one: PackedMove) -> Effect {
        let piece = PieceIndex(self.position.mover_of(one));
        let (becomes, from) = match one.action {
            Action::PawnPromotion(new)
            | Action::PiecePromotion(new)
            | Action::Demotion(new)
            | Action::SittuyinPromotion(new) => (PieceIndex(new), Some(one.from)),
            Action::Drop(_) => (piece, None),
            Action::Plain
            | Action::EnPassant
            | Action::Castling(_)
            | Action::Pass
            | Action::Null => (piece, Some(one.from)),
        };
        let victims = if one.captures_on_the_way() {
            self.last_victims(one)
        } else {
            [self.position.victim_of(one), None]
        };
        let [captured, also_captured] =
            victims.map(|victim| Some(PieceIndex(self.position.board.piece_on(victim?))));
        Effect {
            piece,
            becomes,
            from: from.map(SquareIndex),
            to: SquareIndex(one.to),
            captured,
            also_captured,
        }
    }

    #[inline(never)]
    fn last_victims(&self, one: PackedMove) -> [Option<Index>; 2] {
        let mut victims = on_the_way::all_victims(&self.rules.0.compiled, &self.position, one);
        [victims.pop(), victims.pop()]
    }

    /// The squares where a piece stands.
    pub fn squares_with(&self, piece: PieceIndex) -> impl Iterator<Item = SquareIndex> {
        let board = &self.position.board;
        board
            .squares_of(board.side_of(piece.0))
            .filter(move |&index| board.piece_on(index) == piece.0)
            .map(SquareIndex)
    }

    /// How many of a piece are on the board.
    #[must_use]
    #[inline]
    pub fn on_board(&self, piece: PieceIndex) -> u32 {
        self.position.board.count(&[piece.0])
    }

    /// How many are in its side's pocket.
    #[must_use]
    #[inline]
    pub fn in_hand(&self, piece: PieceIndex) -> u32 {
        self.position.board.in_pocket(&[piece.0])
    }

    /// The square of a side's king, or else of its first pseudo-royal piece.
    #[must_use]
    #[inline]
    pub fn royal(&self, side: Side) -> Option<SquareIndex> {
        let (rules, board) = (&self.rules.0.compiled, &self.position.board);
        check::kings(rules, board, side)
            .next()
            .or_else(|| check::pseudo_royals(rules, board, side).first().copied())
            .map(SquareIndex)
    }

    /// The position as sets of `W` words. Rules that [have tables](Rules::has_tables) give one for the least of 1, 2
    /// and 4 that holds their board, and `None` for any other.
    #[must_use]
    #[expect(clippy::inline_always, reason = "a call costs as much as the work")]
    #[inline(always)]
    pub fn view<const W: usize>(&self) -> Option<View<'_, W>> {
        let tables: &Tables<W> = match_source!(&self.rules.0.compiled.source, tables => (tables as &dyn Any).downcast_ref(), _ => None)?;
        Some(View {
            tables,
            board: &self.position.board,
            occupancy: tables.occupancy(&self.position.board),
        })
    }
}

/// A position as sets of squares, with the plain moves and attacks of its pieces. It knows nothing of check.
pub struct View<'a, const W: usize> {
    tables: &'a Tables<W>,
    board: &'a Board,
    occupancy: Occupancy<W>,
}

impl<const W: usize> View<'_, W> {
    /// The squares with a piece or a wall.
    #[must_use]
    #[inline]
    pub fn occupied(&self) -> Set<W> {
        self.occupancy.occupied
    }

    /// The squares of a side's pieces.
    #[must_use]
    #[inline]
    pub fn squares_of(&self, side: Side) -> Set<W> {
        self.board.side_set(side)
    }

    /// The squares where a piece stands.
    #[must_use]
    #[inline]
    pub fn squares_with(&self, piece: PieceIndex) -> Set<W> {
        self.board.piece_set(&[piece.0])
    }

    /// The piece on a square.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[must_use]
    #[inline]
    pub fn piece_on(&self, square: SquareIndex) -> PieceIndex {
        PieceIndex(self.board.piece_on(square.0))
    }

    /// Where a piece can go from a square, and where it would capture if what stands there were an enemy.
    #[must_use]
    #[expect(clippy::inline_always, reason = "a call costs as much as the work")]
    #[inline(always)]
    pub fn targets(&self, piece: PieceIndex, from: SquareIndex) -> Set<W> {
        self.tables.piece(piece.0).targets(from.0, &self.occupancy)
    }

    /// The squares from which a piece attacks a target, if the others stand as it needs them.
    #[must_use]
    #[inline]
    pub fn origins(&self, piece: PieceIndex, target: SquareIndex) -> Set<W> {
        self.tables.piece(piece.0).paths.origins(target.0)
    }

    /// Whether a piece on a square would attack a target, if just these squares were occupied.
    #[must_use]
    #[expect(clippy::inline_always, reason = "a call costs as much as the work")]
    #[inline(always)]
    pub fn would_attack(
        &self,
        piece: PieceIndex,
        from: SquareIndex,
        target: SquareIndex,
        occupied: Set<W>,
    ) -> bool {
        let (table, occupancy) =
            (self.tables.piece(piece.0), Occupancy { occupied, ..self.occupancy });
        !(table.is_cannon && occupancy.cannons.has(target))
            && table
                .paths
                .between(from.0, target.0)
                .iter()
                .any(|path| occupancy.opens(path, table.is_cannon))
    }

    /// Some of a side's squares, among which are all those whose pieces could attack a target.
    #[must_use]
    #[inline]
    pub fn possible_attackers(&self, side: Side, target: SquareIndex) -> Set<W> {
        self.squares_of(side) & self.tables.origins(side, target.0)
    }
}

impl<const W: usize> fmt::Debug for View<'_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View").field("occupied", &self.occupied()).finish_non_exhaustive()
    }
}

impl<const W: usize> Set<W> {
    /// The set of one square.
    #[must_use]
    #[inline]
    pub fn of(square: SquareIndex) -> Self {
        Self::single(square.0)
    }

    /// Whether it has a square.
    #[must_use]
    #[inline]
    pub fn has(self, square: SquareIndex) -> bool {
        self.contains(square.0)
    }

    /// Its squares, in order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = SquareIndex> {
        self.squares().map(SquareIndex)
    }
}

impl<const W: usize> FromIterator<SquareIndex> for Set<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = SquareIndex>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |all, square| all | Self::of(square))
    }
}
