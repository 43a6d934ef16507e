//! A game in progress.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use geometry::{Bitboard, Fen, Side, Square, Symbol};
use rules::{ArmyPiece, Variant};

use crate::claim::Occurrences;
use crate::compiled::Compiled;
use crate::generate;
use crate::generate::Selection;
use crate::position::{Index, PackedMove, Position, write_in};
use crate::rule::{castling, check};
use crate::text::{Speller, fen_reader, fen_writer};
use crate::{Move, MoveError, MoveFault, Node, Outcome, Rules, SetupError, Termination};

/// A position that the rules can go on from, with the moves that led to it. It prints as its FEN.
///
/// Two games are equal if their variants and their positions are, whatever moves led there.
#[derive(Clone)]
pub struct Game {
    node: Node,
    played: Vec<Move>,
    /// The legal moves, in no order.
    legal: Vec<PackedMove>,
    /// The same, sorted and written out once they are asked for.
    unpacked: Box<OnceLock<Vec<Move>>>,
    outcome: Option<Outcome>,
    key: u64,
    /// The number that the SFEN which it began from gave its first move. That need not tell the side to move.
    first_ply: Option<u32>,
}

impl Rules {
    /// A game in the start position.
    ///
    /// # Errors
    ///
    /// If the rules cannot go on from it.
    pub fn start(&self) -> Result<Game, SetupError> {
        self.game_from(self.variant().opening())
    }

    /// A game in the position of a FEN or an SFEN, which may be given as people paste it.
    ///
    /// # Errors
    ///
    /// If the text is faulty, or the rules cannot go on from the position.
    pub fn game(&self, fen: &str) -> Result<Game, SetupError> {
        self.game_from(&Fen::parse_noting(fen, Some(self.variant().opening()))?.0)
    }

    /// A game in a position that has been read.
    ///
    /// # Errors
    ///
    /// If a later field is faulty, or the rules cannot go on from the position.
    pub fn game_from(&self, fen: &Fen) -> Result<Game, SetupError> {
        Ok(Game {
            first_ply: fen.ply(),
            ..Game::at(self, fen_reader::read(&self.0.compiled, fen)?)
        })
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

    fn at(rules: &Rules, position: Position) -> Self {
        let node = Node::new(rules.clone(), position);
        let mut game = Self {
            node,
            played: Vec::new(),
            legal: Vec::new(),
            unpacked: Box::default(),
            outcome: None,
            key: 0,
            first_ply: None,
        };
        game.look_again();
        game
    }

    /// Works out all that depends on the position.
    fn look_again(&mut self) {
        self.legal.clear();
        self.unpacked.take();
        self.node.add_moves(Selection::All, &mut self.legal);
        self.outcome = if self.legal.is_empty() { self.node.outcome() } else { None };
        self.key = self.node.key();
    }

    pub(crate) fn parts(&self) -> (&Compiled, &Position) {
        (&self.node.rules.0.compiled, &self.node.position)
    }

    fn speller(&self) -> Speller<'_> {
        let (rules, position) = self.parts();
        Speller { rules, position, legal: &self.legal }
    }

    /// A copy for a search, which can make moves and take them back much more quickly.
    #[must_use]
    pub fn node(&self) -> Node {
        self.node.clone()
    }

    /// Its rules.
    #[must_use]
    pub fn rules(&self) -> &Rules {
        self.node.rules()
    }

    /// Its variant.
    #[must_use]
    pub fn variant(&self) -> &Variant {
        self.rules().variant()
    }

    /// The side to move.
    #[must_use]
    #[doc(alias = "turn")]
    pub fn side_to_move(&self) -> Side {
        self.node.side_to_move()
    }

    /// The legal moves, in the order of their squares. There are none once the game is over.
    #[must_use]
    pub fn legal_moves(&self) -> &[Move] {
        self.unpacked.get_or_init(|| self.speller().sorted(self.legal.clone()))
    }

    /// The moves that the pieces could make, with no regard to check, to a forced capture or to the
    /// game's end. Gating and walls are left out.
    #[must_use]
    pub fn pseudo_legal_moves(&self) -> Vec<Move> {
        let ((rules, position), mut packed) = (self.parts(), Vec::new());
        generate::add_pseudo_legal(rules, position, &mut packed);
        self.speller().sorted(packed)
    }

    /// The [pseudo-legal moves](Game::pseudo_legal_moves) that are not legal, with any wall.
    #[must_use]
    pub fn forbidden_moves(&self) -> Vec<Move> {
        let ((rules, position), mut packed) = (self.parts(), Vec::new());
        generate::add_pseudo_legal(rules, position, &mut packed);
        let mut legal: Vec<_> = self.legal.iter().map(|one| one.without_wall()).collect();
        legal.dedup();
        packed.retain(|one| !legal.contains(one));
        self.speller().sorted(packed)
    }

    /// Whether a move is legal.
    #[must_use]
    pub fn is_legal(&self, one: Move) -> bool {
        self.legal.contains(&one.packed) && self.node.unpack(one.packed) == one
    }

    /// The legal move that some text means: in UCI, SAN or USI, in Western shogi notation or WXF, or in the looser
    /// forms of books.
    ///
    /// # Errors
    ///
    /// If it means none, or several. The error says which rule is broken.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        self.speller().parse(text)
    }

    /// A legal move in standard algebraic notation: `Nbd2`, `exd8=Q+`, `O-O`, `N@f3`.
    ///
    /// # Errors
    ///
    /// If the move is not legal here.
    pub fn san(&self, one: Move) -> Result<String, MoveError> {
        self.check(one).map(|()| self.speller().san(one))
    }

    /// Makes a move, or a [null move](crate::MoveKind::Null) of another game's history.
    ///
    /// # Errors
    ///
    /// If it is not legal here. The game is then unchanged.
    #[doc(alias = "push")]
    pub fn play(&mut self, one: Move) -> Result<(), MoveError> {
        self.check(one).map(|()| self.make(one))
    }

    pub(crate) fn make(&mut self, one: Move) {
        self.played.push(one);
        self.node.make(one.packed);
        self.look_again();
    }

    /// The [null move](crate::MoveKind::Null), which can be played though it is not legal; `None` in check, or once
    /// the game is over.
    #[must_use]
    pub fn null_move(&self) -> Option<Move> {
        if self.is_game_over() {
            None
        } else {
            self.node.null_move().map(|one| self.node.unpack(one))
        }
    }

    fn check(&self, one: Move) -> Result<(), MoveError> {
        if self.is_legal(one) || self.null_move() == Some(one) {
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
        self.undo_to(self.played.len() - 1);
        Some(one)
    }

    /// Takes moves back until only so many are left in the [history](Game::history).
    pub fn undo_to(&mut self, length: usize) {
        if length < self.played.len() {
            self.played.drain(length..).for_each(|_| self.node.unmake());
            self.look_again();
        }
    }

    /// The moves that were played, oldest first.
    #[must_use]
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator {
        self.played.iter().copied()
    }

    /// Whether a royal piece of the side to move is attacked.
    #[must_use]
    pub fn is_check(&self) -> bool {
        self.node.is_check()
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

    fn checks(&self, pick: fn((Index, Index)) -> Index) -> Bitboard {
        let ((rules, Position { board, state }), mut squares) =
            (self.parts(), Bitboard::new(self.variant().shape()));
        for royal in check::exposed_royals(rules, board, state.mover) {
            let attackers = check::checkers(rules, board, royal, state.mover);
            squares.extend(attackers.map(|attacker| rules.square(pick((royal, attacker)))));
        }
        squares
    }

    /// How the game has ended; `None` while it goes on.
    #[must_use]
    #[doc(alias = "result")]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The ending that a player may claim: by repetition, the move limit or insufficient material. It is `None`
    /// once the game is over. A claim ends nothing, and the legal moves stay as they are.
    ///
    /// ```
    /// let mut game = game::Game::new(&rules::variant("chess")?)?;
    /// game.play_text("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8")?;
    /// assert_eq!(game.claim().map(|claim| claim.termination), Some(game::Termination::Repetition));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn claim(&self) -> Option<Outcome> {
        if self.is_game_over() { None } else { self.node.claim_at(self.key, Occurrences::AsRuled) }
    }

    /// Whether it has ended.
    #[must_use]
    pub fn is_game_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// Whether it has ended by checkmate.
    #[must_use]
    pub fn is_checkmate(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome.termination == Termination::Checkmate)
    }

    /// Whether it has ended by stalemate.
    #[must_use]
    pub fn is_stalemate(&self) -> bool {
        self.outcome().is_some_and(|outcome| {
            matches!(outcome.termination, Termination::Stalemate | Termination::ScoredStalemate(_))
        })
    }

    /// The piece on a square; `None` if it is empty, a wall or off the board.
    #[must_use]
    pub fn piece_at(&self, square: Square) -> Option<&ArmyPiece> {
        self.node.piece_at(square)
    }

    /// The board and the side to move, for plain moves and for pictures.
    #[must_use]
    pub fn position(&self) -> rules::Position {
        let mut position =
            rules::Position::empty(self.variant()).with_side_to_move(self.side_to_move());
        (0..=u16::MAX)
            .zip(self.parts().1.board.cells())
            .for_each(|(index, &cell)| write_in(&mut position, index, cell));
        position
    }

    /// A side's pieces in hand, each with its number.
    #[must_use]
    pub fn pocket(&self, side: Side) -> Vec<(Symbol, u32)> {
        self.node.pocket(side).map(|(piece, count)| (piece.symbol(), count)).collect()
    }

    /// The castlings that a side still has the right to, legal now or not: each as the king's move and the rook's.
    #[must_use]
    pub fn castling_rights(&self, side: Side) -> Vec<[rules::Move; 2]> {
        let (rules, position) = self.parts();
        let step = |from, to| rules::Move::new(rules.square(from), rules.square(to));
        let moves = |one: PackedMove| {
            let [king_end, rook_end] = castling::ends(rules, side, one)?;
            Some([step(one.from, king_end), step(one.to, rook_end)])
        };
        castling::by_right(rules, side, position.state.rights[side as usize])
            .filter_map(moves)
            .collect()
    }

    /// How many more checks win the game for a side; `None` if checks are not counted.
    #[must_use]
    pub fn checks_to_give(&self, side: Side) -> Option<u32> {
        self.node.checks_to_give(side)
    }

    /// The moves since the last capture, drop, promotion or pawn's move.
    #[must_use]
    pub fn halfmove_clock(&self) -> u32 {
        self.node.halfmove_clock()
    }

    /// The number of the move, which begins at 1 and grows after Black's.
    #[must_use]
    pub fn fullmove_number(&self) -> u32 {
        self.parts().1.state.number
    }

    /// The whole FEN.
    #[must_use]
    pub fn fen(&self) -> String {
        let (rules, position) = self.parts();
        fen_writer::fen(rules, position)
    }

    /// The FEN of the position before its first move.
    #[must_use]
    pub fn start_fen(&self) -> String {
        let mut start = self.node();
        self.played.iter().for_each(|_| start.unmake());
        fen_writer::fen(self.parts().0, &start.position)
    }

    /// The position as shogi programs write it, which leaves out castling and en passant.
    #[must_use]
    pub fn sfen(&self) -> String {
        let (rules, position) = self.parts();
        let ply = match self.first_ply {
            Some(first) => u64::from(first) + self.played.len() as u64,
            None => {
                2 * u64::from(position.state.number)
                    - u64::from(position.state.mover == Side::White)
            }
        };
        fen_writer::sfen(rules, position, ply)
    }

    /// The position's [Zobrist key](Node::key), which is the same for positions with the same legal future.
    #[must_use]
    #[doc(alias = "zobrist_hash")]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The same as [`Game::key`].
    #[must_use]
    #[deprecated = "use `key`"]
    pub fn position_hash(&self) -> u64 {
        self.key
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.variant() == other.variant() && self.parts().1 == other.parts().1
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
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
