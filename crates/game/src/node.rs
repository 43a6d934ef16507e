//! A position of a game, in which moves are listed, made and taken back.

use geometry::Side;

use crate::board::{Board, Cell, Index, PieceId};
use crate::compiled::{Compiled, PieceRules};
use crate::moves::{Action, PackedMove};
use crate::plain::Risk;
use crate::rule::castling::Rights;
use crate::rule::en_passant::Marks;
use crate::rule::gating::Gates;
use crate::rule::passing::Passes;

/// All of a position but its pieces.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) mover: Side,
    pub(crate) rights: [Rights; 2],
    pub(crate) gates: [Gates; 2],
    pub(crate) marks: Option<Marks>,
    /// How many checks each side must still give.
    pub(crate) checks: [u32; 2],
    pub(crate) passes: Passes,
    pub(crate) clock: u32,
    pub(crate) number: u32,
}

/// The rules of [`crate::rule`] each add their methods to this.
#[derive(Clone)]
pub(crate) struct Node<'r> {
    pub(crate) rules: &'r Compiled,
    pub(crate) board: Board,
    pub(crate) state: State,
}

impl<'r> Node<'r> {
    #[inline]
    pub(crate) fn piece_at(&self, index: Index) -> Option<&'r PieceRules> {
        self.board.cell(index).piece().map(|piece| self.rules.piece(piece))
    }

    /// The piece that makes a move.
    #[inline]
    pub(crate) fn mover_of(&self, one: PackedMove) -> PieceId {
        match one.action {
            Action::Drop(piece) => piece,
            _ => self.board.cell(one.from).piece().expect("a move starts on a piece"),
        }
    }

    /// The square of the piece that a move captures.
    #[inline]
    pub(crate) fn victim_of(&self, one: PackedMove) -> Option<Index> {
        match one.action {
            Action::Plain | Action::PawnPromotion(_) | Action::PiecePromotion(_) => {
                Some(one.to).filter(|&to| !self.board.is_empty(to))
            }
            Action::EnPassant => self.state.marks.as_ref().map(|marks| marks.victim),
            Action::Castling | Action::Drop(_) | Action::Pass => None,
        }
    }

    /// Adds the legal moves, of which there are none once the game has ended.
    pub(crate) fn add_legal_moves(&mut self, list: &mut Vec<PackedMove>) {
        if self.outcome_before_moving().is_none() {
            self.add_moves_if_playing_on(list);
        }
    }

    /// Adds the moves that would be legal if the game had not ended.
    pub(crate) fn add_moves_if_playing_on(&mut self, list: &mut Vec<PackedMove>) {
        let (first, risk) = (list.len(), self.risk());
        self.add_pseudo_legal_moves(list);
        self.keep_legal_moves(list, first, risk.as_ref());
    }

    /// Turns the pseudo-legal moves from `first` on into the legal ones.
    pub(crate) fn keep_legal_moves(
        &mut self,
        list: &mut Vec<PackedMove>,
        first: usize,
        risk: Option<&Risk>,
    ) {
        retain_from(list, first, |one| {
            risk.and_then(|risk| risk.verdict(one)).unwrap_or_else(|| self.fault_in(one).is_none())
        });
        let is_capture = |one| self.victim_of(one).is_some();
        if self.rules.game.legality.must_capture && list[first..].iter().copied().any(is_capture) {
            retain_from(list, first, is_capture);
        }
        self.add_gatings(list, first);
    }

    /// Adds the moves that are legal unless the position after them is not.
    pub(crate) fn add_pseudo_legal_moves(&self, list: &mut Vec<PackedMove>) {
        self.board.squares_of(self.state.mover).for_each(|from| self.add_moves_from(from, list));
        self.pieces_to_drop().for_each(|piece| self.add_drops(piece, list));
        self.add_special_moves(list);
    }

    #[inline]
    pub(crate) fn add_special_moves(&self, list: &mut Vec<PackedMove>) {
        self.add_en_passant(list);
        self.add_castlings(list);
        list.extend(self.pass());
    }

    /// Changes the board and the pockets, and leaves the state as it is.
    #[inline]
    pub(crate) fn move_pieces(&mut self, one: PackedMove) {
        let victim = self.victim_of(one);
        if let Some(victim) = victim {
            self.capture(victim);
        }
        match one.action {
            Action::Plain | Action::EnPassant => {
                let mover = self.board.replace(one.from, Cell::Empty);
                self.board.replace(one.to, mover);
            }
            Action::PawnPromotion(_) | Action::PiecePromotion(_) => self.promote(one),
            Action::Castling => self.castle(one),
            Action::Drop(piece) => self.drop_piece(piece, one.to),
            Action::Pass => {}
        }
        if let Some((piece, gate)) = one.gating() {
            self.drop_piece(piece, gate);
        }
        if victim.is_some() && self.rules.game.blast_on_capture {
            self.blast(one.to);
        }
    }

    /// Makes a move, looks at the position after it, and takes the move back.
    #[inline]
    pub(crate) fn after<T>(&mut self, one: PackedMove, look: impl FnOnce(&mut Self) -> T) -> T {
        let (checkpoint, state) = (self.board.checkpoint(), self.state.clone());
        self.make(one);
        let seen = look(self);
        self.board.go_back_to(checkpoint);
        self.state = state;
        seen
    }

    pub(crate) fn make(&mut self, one: PackedMove) {
        let (us, piece, checkpoint) =
            (self.state.mover, self.mover_of(one), self.board.checkpoint());
        let (is_capture, passes) = (self.victim_of(one).is_some(), self.passes_after(one));
        self.move_pieces(one);
        for changed in self.board.changed_since(checkpoint) {
            self.state.rights.iter_mut().for_each(|rights| rights.lose(changed));
        }
        self.close_gates(checkpoint);
        self.state.marks = self.marks_after(one, piece);
        if self.rules.game.endings.counts_checks && self.attacks_king_of(!us) {
            self.state.checks[us as usize] = self.state.checks[us as usize].saturating_sub(1);
        }
        let resets_clock = is_capture || self.is_irreversible(one, piece);
        self.state.clock = if resets_clock { 0 } else { self.state.clock.saturating_add(1) };
        self.state.number = self.state.number.saturating_add((us == Side::Black).into());
        (self.state.passes, self.state.mover) = (passes, !us);
    }

    fn is_irreversible(&self, one: PackedMove, piece: PieceId) -> bool {
        let piece = self.rules.piece(piece);
        match one.action {
            Action::PawnPromotion(_)
            | Action::PiecePromotion(_)
            | Action::Drop(_)
            | Action::EnPassant => true,
            Action::Plain => {
                piece.resets_clock && !self.rules.leads(&piece.usual_moves, one.to, one.from)
            }
            Action::Castling | Action::Pass => false,
        }
    }
}

impl Compiled {
    /// Whether a move leads from one square to another on the bare board.
    pub(crate) fn leads(&self, moves: &geometry::PreparedPiece, from: Index, to: Index) -> bool {
        moves
            .moves(&self.bare_board, self.square(from))
            .is_ok_and(|moves| moves.contains(self.square(to)))
    }
}

/// [`Vec::retain`] for the end of a list, whose start belongs to earlier plies.
#[inline]
fn retain_from(
    list: &mut Vec<PackedMove>,
    first: usize,
    mut is_kept: impl FnMut(PackedMove) -> bool,
) {
    let (own, mut kept) = (&mut list[first..], 0);
    for index in 0..own.len() {
        let one = own[index];
        own[kept] = one;
        kept += usize::from(is_kept(one));
    }
    list.truncate(first + kept);
}
