//! A position for a search.

use std::fmt;

use geometry::{Side, Square};
use rules::ArmyPiece;

use crate::claim::{self, Occurrences, Ply};
use crate::generate::{self, Selection};
use crate::make::make;
use crate::position::{Action, PackedMove, Position, Undo};
use crate::prepared::Prepared;
use crate::rule::{check, drops, passing, shatar};
use crate::text::fen_writer;
use crate::{Move, Outcome, Rules, Termination};

/// A position in which a search makes moves and takes them back. Unlike a [`Game`](crate::Game) it checks
/// no move, and works out nothing until it is asked. Once its lists have grown it allocates next to nothing.
///
/// ```
/// use game::{Node, Selection};
///
/// fn captures_within(node: &mut Node, plies: u8) -> usize {
///     let mut moves = Vec::new();
///     node.add_moves(if plies == 1 { Selection::Captures } else { Selection::All }, &mut moves);
///     let count = |one| {
///         node.make(one);
///         let count = if plies == 1 { 1 } else { captures_within(node, plies - 1) };
///         node.unmake();
///         count
///     };
///     moves.into_iter().map(count).sum()
/// }
/// let chess = game::Game::new(&rules::variant("chess")?)?;
/// assert_eq!(captures_within(&mut chess.node(), 4), 1576);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Node {
    pub(crate) rules: Rules,
    pub(crate) position: Position,
    undos: Vec<Undo>,
    past: Vec<Ply>,
}

impl Node {
    pub(crate) fn new(rules: Rules, position: Position) -> Self {
        Self { rules, position, undos: Vec::new(), past: Vec::new() }
    }

    /// Its rules.
    #[must_use]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The side to move.
    #[must_use]
    #[inline]
    pub fn side_to_move(&self) -> Side {
        self.position.state.mover
    }

    /// Adds some of the legal moves to a list, in no particular order. There are none once the game is over.
    #[inline]
    pub fn add_moves(&mut self, selection: Selection, list: &mut Vec<PackedMove>) {
        generate::add_legal(&self.rules.0.compiled, &mut self.position, selection, list);
    }

    /// Makes one of its legal moves. With any other it may panic, or come to an impossible position.
    #[inline]
    pub fn make(&mut self, one: PackedMove) {
        let rules = &self.rules.0.compiled;
        let key = generate::key(rules, &mut self.position);
        self.past.push(Ply::new(rules, &self.position, key, one));
        self.undos.push(make(rules, &mut self.position, one));
    }

    /// The [null move](crate::MoveKind::Null), which may be [made](Node::make) though it is not legal; `None` if
    /// the side to move is in check, or has no piece.
    #[must_use]
    pub fn null_move(&self) -> Option<PackedMove> {
        let pass = passing::as_move(&self.rules.0.compiled, &self.position)?;
        if self.is_check() { None } else { Some(pass.with_action(Action::Null)) }
    }

    /// Takes back the last move, which may be one of the game that it came from.
    ///
    /// # Panics
    ///
    /// If no move has been made.
    #[inline]
    pub fn unmake(&mut self) {
        self.past.pop();
        self.position.unmake(self.undos.pop().expect("there is a move to take back"));
    }

    /// One of its legal moves, with all that it does written out.
    #[must_use]
    pub fn unpack(&self, one: PackedMove) -> Move {
        Move::unpacked(&self.rules.0.compiled, &self.position, one)
    }

    /// A Zobrist key of all that bears on the legal moves, now and later. The clock and the move's number do
    /// not count, nor does a mark for en passant that allows no legal capture. It is kept up as moves are
    /// made. It is the same on every platform, but may differ from one release to the next.
    #[inline]
    pub fn key(&mut self) -> u64 {
        generate::key(&self.rules.0.compiled, &mut self.position)
            ^ shatar::key(&self.position.state)
    }

    /// Whether a royal piece of the side to move is attacked.
    #[must_use]
    #[inline]
    pub fn is_check(&self) -> bool {
        check::check_on(&self.rules.0.compiled, &self.position.board, self.side_to_move()).is_some()
    }

    /// How the game has ended; `None` while there is a legal move.
    pub fn outcome(&mut self) -> Option<Outcome> {
        let (rules, position) = (&self.rules.0.compiled, &mut self.position);
        if generate::count_legal(rules, position, &mut Vec::new()) > 0 {
            return None;
        }
        Some(generate::outcome_without_moves(rules, position))
    }

    /// How it has ended, if that does not depend on there being no move. This is much quicker to tell.
    #[inline]
    pub fn outcome_before_moving(&mut self) -> Option<Outcome> {
        generate::ending_before_moving(&self.rules.0.compiled, &mut self.position)
    }

    /// What a player may [claim](crate::Game::claim), in a position that has a legal move.
    pub fn claim(&mut self) -> Option<Outcome> {
        let key = self.key();
        self.claim_at(key, Occurrences::AsRuled)
    }

    /// The same for a search, which takes a position that has arisen twice within its own last `plies` to arise as
    /// often as the rules ask.
    pub fn foreseen_claim(&mut self, plies: usize) -> Option<Outcome> {
        let key = self.key();
        self.claim_at(key, Occurrences::OrTwiceWithin(plies))
    }

    pub(crate) fn claim_at(&self, key: u64, occurrences: Occurrences) -> Option<Outcome> {
        let Prepared { compiled, material } = &*self.rules.0;
        // Only a capture or a promotion changes the material, so a search need not ask again after a quiet move.
        let is_new = occurrences == Occurrences::AsRuled || self.position.state.clock == 0;
        if is_new && material.is_insufficient(compiled, &self.position) {
            return Some(Outcome { winner: None, termination: Termination::InsufficientMaterial });
        }
        let key = key ^ shatar::key(&self.position.state);
        claim::by_history(compiled, &self.position, key, &self.past, occurrences)
    }

    /// The piece on a square; `None` if it is empty, a wall or off the board.
    #[must_use]
    pub fn piece_at(&self, square: Square) -> Option<&ArmyPiece> {
        let rules = &self.rules.0.compiled;
        if !rules.shape.contains(square) {
            return None;
        }
        self.position.board.cell(rules.index(square)).piece().map(|piece| rules.army_piece(piece))
    }

    /// A side's pieces in hand, each with its number, in the order that a FEN has them.
    pub fn pocket(&self, side: Side) -> impl Iterator<Item = (&ArmyPiece, u32)> {
        let (rules, board) = (&self.rules.0.compiled, &self.position.board);
        drops::pocket(rules, board, side)
            .rev()
            .map(|piece| (rules.army_piece(piece), board.in_pocket(&[piece])))
    }

    /// How many more checks win the game for a side; `None` if checks are not counted.
    #[must_use]
    pub fn checks_to_give(&self, side: Side) -> Option<u32> {
        self.rules
            .0
            .compiled
            .game
            .endings
            .counts_checks
            .then(|| self.position.state.checks[side as usize])
    }

    /// The moves since the last capture, drop, promotion or pawn's move.
    #[must_use]
    pub fn halfmove_clock(&self) -> u32 {
        self.position.state.clock
    }
}

impl fmt::Debug for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Node({:?}, {})",
            self.rules.variant().name(),
            fen_writer::fen(&self.rules.0.compiled, &self.position)
        )
    }
}
