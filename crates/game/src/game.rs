//! A game in progress.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use geometry::{Bitboard, Side, Square, Symbol};
use rules::{ArmyPiece, Position, Variant};

use crate::board::{Board, write_in};
use crate::moves::{Action, PackedMove};
use crate::node::{Node, State};
use crate::{Move, MoveError, MoveFault, Outcome, Record, Rules, SetupError, Termination};

/// Few positions have more legal moves.
const USUAL_MOVES: usize = 64;

/// A position that the rules can go on from, with the moves that led to it. It prints as its FEN.
///
/// Two games are equal if their variants and their positions are, whatever moves led there.
#[derive(Clone)]
pub struct Game {
    rules: Rules,
    now: Snapshot,
    /// Each move that was played, with the state before it and its place in the board's log.
    past: Vec<(Move, State, usize)>,
}

#[derive(Clone)]
struct Snapshot {
    board: Board,
    state: State,
    legal: Vec<Move>,
    outcome: Option<Outcome>,
}

impl Snapshot {
    fn of(mut node: Node<'_>) -> Self {
        let mut packed = Vec::with_capacity(USUAL_MOVES);
        node.add_legal_moves(&mut packed);
        packed.sort_unstable();
        let outcome = packed.is_empty().then(|| node.outcome());
        let legal = packed.into_iter().map(|one| node.unpack(one)).collect();
        Self { board: node.board, state: node.state, legal, outcome }
    }
}

impl Game {
    /// A game in a variant's start position.
    ///
    /// # Errors
    ///
    /// If the variant has a rule that is unsupported or faulty, or its start is impossible.
    pub fn new(variant: &Variant) -> Result<Self, SetupError> {
        Rules::new(variant)?.start()
    }

    /// A game in the position of a FEN or an SFEN. For many positions, make the [`Rules`] once.
    ///
    /// # Errors
    ///
    /// As [`Rules::new`] and [`Rules::game`].
    pub fn from_fen(variant: &Variant, fen: &str) -> Result<Self, SetupError> {
        Rules::new(variant)?.game(fen)
    }

    pub(crate) fn at(rules: &Rules, node: Node<'_>) -> Self {
        Self { rules: rules.clone(), now: Snapshot::of(node), past: Vec::new() }
    }

    /// A copy of the position, in which moves can be tried.
    pub(crate) fn node(&self) -> Node<'_> {
        Node {
            rules: &self.rules.0,
            board: self.now.board.without_log(),
            state: self.now.state.clone(),
        }
    }

    /// Its rules.
    #[must_use]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Its variant.
    #[must_use]
    pub fn variant(&self) -> &Variant {
        self.rules.variant()
    }

    /// The side to move.
    #[must_use]
    #[doc(alias = "turn")]
    pub fn side_to_move(&self) -> Side {
        self.now.state.mover
    }

    /// The legal moves, in the order of their squares. There are none once the game is over.
    #[must_use]
    pub fn legal_moves(&self) -> &[Move] {
        &self.now.legal
    }

    /// The moves that the pieces could make, with no regard to check, to a forced capture or to the
    /// game's end. Gating is left out.
    #[must_use]
    pub fn pseudo_legal_moves(&self) -> Vec<Move> {
        let (node, mut packed) = (self.node(), Vec::new());
        node.add_pseudo_legal_moves(&mut packed);
        packed.sort_unstable();
        packed.into_iter().map(|one| node.unpack(one)).collect()
    }

    /// Whether a move is legal.
    #[must_use]
    pub fn is_legal(&self, one: Move) -> bool {
        self.now.legal.contains(&one)
    }

    /// The legal move that some text means, in UCI, SAN or USI.
    ///
    /// # Errors
    ///
    /// If it means none, or several. The error says which rule is broken.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        self.node().parse_move(text, &self.now.legal)
    }

    /// A legal move in standard algebraic notation: `Nbd2`, `exd8=Q+`, `O-O`, `N@f3`.
    ///
    /// # Errors
    ///
    /// If the move is not legal here.
    pub fn san(&self, one: Move) -> Result<String, MoveError> {
        self.check(one).map(|()| self.node().san(one, &self.now.legal))
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// If it is not legal here. The game is then unchanged.
    #[doc(alias = "push")]
    pub fn play(&mut self, one: Move) -> Result<(), MoveError> {
        self.check(one)?;
        self.past.push((one, self.now.state.clone(), self.now.board.checkpoint()));
        self.change(|node| node.make(one.packed));
        Ok(())
    }

    /// Makes one move or several, given as in `e2e4 e7e5` or `1. e4 e5`. A [`Record`] can give a
    /// start too.
    ///
    /// # Errors
    ///
    /// At the first that cannot be made, with its number. The game is then unchanged.
    #[doc(alias = "push_uci", alias = "push_san")]
    pub fn play_text(&mut self, text: &str) -> Result<(), MoveError> {
        let record = Record::new(text);
        match record.start {
            None => self.play_all(&record.moves),
            Some(start) => {
                let reason = "it is a position, which a game that has begun cannot take".to_owned();
                Err(MoveError { text: start, fault: MoveFault::Unreadable, reason, place: None })
            }
        }
    }

    /// Makes moves that are each given as text.
    ///
    /// # Errors
    ///
    /// As [`Game::play_text`].
    pub fn play_all(
        &mut self,
        moves: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<(), MoveError> {
        for (played, text) in moves.into_iter().enumerate() {
            if let Err(error) = self.parse_move(text.as_ref()).and_then(|one| self.play(one)) {
                let dots = if self.side_to_move() == Side::White { "." } else { "..." };
                let place = Some((played + 1, format!("{}{dots}", self.fullmove_number())));
                self.undo_to(self.past.len() - played);
                return Err(MoveError { place, ..error });
            }
        }
        Ok(())
    }

    fn check(&self, one: Move) -> Result<(), MoveError> {
        if self.is_legal(one) {
            return Ok(());
        }
        let reason = "it is a move of another position".to_owned();
        let other = MoveError { text: one.uci(), fault: MoveFault::Illegal, reason, place: None };
        Err(self.parse_move(&one.uci()).err().unwrap_or(other))
    }

    /// Takes the last move back, and returns it; `None` if none was played.
    #[doc(alias = "pop")]
    pub fn undo(&mut self) -> Option<Move> {
        let one = self.history().next_back()?;
        self.undo_to(self.past.len() - 1);
        Some(one)
    }

    /// Takes moves back until only so many are left in the [history](Game::history).
    pub fn undo_to(&mut self, length: usize) {
        let Some((_, state, checkpoint)) = self.past.drain(length.min(self.past.len())..).next()
        else {
            return;
        };
        self.change(|node| {
            node.board.go_back_to(checkpoint);
            node.state = state;
        });
    }

    fn change(&mut self, change: impl FnOnce(&mut Node<'_>)) {
        let board = std::mem::take(&mut self.now.board);
        let mut node = Node { rules: &self.rules.0, board, state: self.now.state.clone() };
        change(&mut node);
        self.now = Snapshot::of(node);
    }

    /// The moves that were played, oldest first.
    #[must_use]
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator {
        self.past.iter().map(|&(one, ..)| one)
    }

    /// Whether a royal piece of the side to move is attacked.
    #[must_use]
    pub fn is_check(&self) -> bool {
        self.node().check_on(self.side_to_move()).is_some()
    }

    /// The squares of the pieces that give check.
    #[must_use]
    pub fn checkers(&self) -> Bitboard {
        self.checks(|(_, attacker)| attacker)
    }

    /// The squares of the royal pieces that are in check.
    #[must_use]
    pub fn checked_royals(&self) -> Bitboard {
        self.checks(|(royal, _)| royal)
    }

    fn checks(&self, pick: fn((u16, u16)) -> u16) -> Bitboard {
        let (node, mover, mut squares) =
            (self.node(), self.side_to_move(), Bitboard::new(self.variant().shape()));
        for royal in node.exposed_royals(mover) {
            let attackers = node.board.squares_of(!mover).filter(|&from| node.attacks(from, royal));
            squares.extend(attackers.map(|attacker| node.rules.square(pick((royal, attacker)))));
        }
        squares
    }

    /// How the game has ended; `None` while it goes on.
    #[must_use]
    #[doc(alias = "result")]
    pub fn outcome(&self) -> Option<Outcome> {
        self.now.outcome
    }

    /// Whether it has ended.
    #[must_use]
    pub fn is_game_over(&self) -> bool {
        self.now.outcome.is_some()
    }

    /// Whether it has ended by checkmate.
    #[must_use]
    pub fn is_checkmate(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome.termination == Termination::Checkmate)
    }

    /// Whether it has ended by stalemate.
    #[must_use]
    pub fn is_stalemate(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome.termination == Termination::Stalemate)
    }

    /// The piece on a square; `None` if it is empty, a wall or off the board.
    #[must_use]
    pub fn piece_at(&self, square: Square) -> Option<&ArmyPiece> {
        let rules = &self.rules.0;
        let cell =
            rules.shape.contains(square).then(|| self.now.board.cell(rules.index(square)))?;
        cell.piece().map(|piece| rules.army_piece(piece))
    }

    /// The board and the side to move, for plain moves and for pictures.
    #[must_use]
    pub fn position(&self) -> Position {
        let mut position = Position::empty(self.variant()).with_side_to_move(self.side_to_move());
        (0..=u16::MAX)
            .zip(self.now.board.cells())
            .for_each(|(index, &cell)| write_in(&mut position, index, cell));
        position
    }

    /// A side's pieces in hand, each with its number.
    #[must_use]
    pub fn pocket(&self, side: Side) -> Vec<(Symbol, u32)> {
        self.node().pockets().filter(|(symbol, _)| symbol.side() == Some(side)).collect()
    }

    /// The castlings that a side still has the right to, legal now or not: each as the king's move and the rook's.
    #[must_use]
    pub fn castling_rights(&self, side: Side) -> Vec<[rules::Move; 2]> {
        let (rules, rights) = (&self.rules.0, self.now.state.rights[side as usize]);
        let step = |from, to| rules::Move::new(rules.square(from), rules.square(to));
        let moves = |rook| {
            let king = rights.king?;
            let [king_end, rook_end] =
                rules.castling_ends(PackedMove::new(king, rook, Action::Castling))?;
            Some([step(king, king_end), step(rook, rook_end)])
        };
        rights.rooks.into_iter().flatten().filter_map(moves).collect()
    }

    /// How many more checks win the game for a side; `None` if checks are not counted.
    #[must_use]
    pub fn checks_to_give(&self, side: Side) -> Option<u32> {
        self.rules.0.game.endings.counts_checks.then_some(self.now.state.checks[side as usize])
    }

    /// The moves since the last capture, drop, promotion or pawn's move.
    #[must_use]
    pub fn halfmove_clock(&self) -> u32 {
        self.now.state.clock
    }

    /// The number of the move, which begins at 1 and grows after Black's.
    #[must_use]
    pub fn fullmove_number(&self) -> u32 {
        self.now.state.number
    }

    /// The whole FEN.
    #[must_use]
    pub fn fen(&self) -> String {
        self.node().fen()
    }

    /// The position as shogi programs write it, which leaves out castling and en passant.
    #[must_use]
    pub fn sfen(&self) -> String {
        self.node().sfen()
    }

    /// A hash of all that bears on the game's future: the position without its clock and its number.
    /// It is the same for transpositions, and may differ between builds of a program.
    #[must_use]
    #[doc(alias = "zobrist_hash")]
    pub fn position_hash(&self) -> u64 {
        let (mut hasher, Snapshot { board, state, .. }) = (DefaultHasher::new(), &self.now);
        (board.cells(), board.pockets(), State { clock: 0, number: 0, ..state.clone() })
            .hash(&mut hasher);
        hasher.finish()
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(|game| {
            (game.variant(), game.now.board.cells(), game.now.board.pockets(), &game.now.state)
        });
        own == other
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.position_hash().hash(state);
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.fen())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({:?}, {self})", self.variant().name())
    }
}
