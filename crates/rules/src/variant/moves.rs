//! The moves and the attacks of a position.

use std::borrow::Cow;

use geometry::{
    Bitboard, Board, CaptureOnTheWay, Cell, Error, LocalMoves, Path, Piece, PreparedPiece, Side,
    Square,
};

use super::{ArmyPiece, Move, Position};

pub(super) const ON_ITS_BOARD: &str = "a piece is prepared for its variant's board";
/// Room for the moves of most positions.
const USUAL_MOVES: usize = 64;

/// A piece of a position, ready for any query while all the others stand still.
///
/// ```
/// let position = rules::variant("xiangqi")?.start();
/// let (c1, g5) = (position.square("c1")?, position.square("g5")?);
/// let elephant = position.mover(c1).unwrap();
/// assert_eq!(elephant.piece.distance(&elephant.board, c1, g5)?, Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mover {
    /// Its moves, those that depend on the square among them.
    pub piece: PreparedPiece,
    /// The board as it sees it, with its zone.
    pub board: Board,
}

impl Position {
    /// The moves of the side to move, sorted, but for [captures on the way](Self::captures_on_the_way). On up to 128 squares only the list is allocated.
    #[must_use]
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(USUAL_MOVES);
        let own = self.squares_of(self.side_to_move());
        if let Some(own) = own.to_u64() {
            self.add_moves_by_words(own, &mut moves);
        } else {
            for from in own {
                moves.extend(self.moves_from(from).into_iter().map(|to| Move { from, to }));
            }
        }
        moves
    }

    /// Where the piece on a square can go, whoever is to move; nowhere if there is no piece.
    #[must_use]
    #[inline]
    pub fn moves_from(&self, from: Square) -> Bitboard {
        self.targets(from, |piece, board| piece.moves(board, from).map(|moves| moves.all()))
    }

    /// Where it could also go by the [moves that it has until it first moves](ArmyPiece::moves_until_moved).
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "the piece is prepared for this board")]
    pub fn first_moves_from(&self, from: Square) -> Bitboard {
        let Some(piece @ ArmyPiece { until_moved: Some((_, prepared)), .. }) = self.piece_at(from)
        else {
            return Bitboard::new(self.shape());
        };
        let targets = prepared.moves(self.board(piece.side()), from).expect(ON_ITS_BOARD).all();
        piece.zone().iter().fold(targets, |targets, &zone| targets & zone)
    }

    /// The squares where the piece on a square could capture, whatever stands on them now.
    #[must_use]
    pub fn attacks_from(&self, from: Square) -> Bitboard {
        match self.on_the_way(from, |piece, board| piece.attacks(board, from)) {
            Some(attacks) => attacks,
            None => self.targets(from, |piece, board| piece.attacks(board, from)),
        }
    }

    /// The moves of the piece on a square that capture on the way. They are not among its [others](Self::moves_from).
    #[must_use]
    pub fn captures_on_the_way(&self, from: Square) -> Vec<CaptureOnTheWay> {
        self.on_the_way(from, |piece, board| piece.captures_on_the_way(board, from))
            .unwrap_or_default()
    }

    /// Whether the piece on a square [can pass](PreparedPiece::can_pass) by a move of its own.
    #[must_use]
    pub fn can_pass(&self, from: Square) -> bool {
        self.on_the_way(from, |piece, board| piece.can_pass(board, from)).unwrap_or_default()
    }

    /// Asks a piece that captures on the way. Its victims may stand outside its zone, so that goes on its board.
    fn on_the_way<T>(
        &self,
        from: Square,
        ask: impl Fn(&PreparedPiece, &Board) -> Result<T, Error>,
    ) -> Option<T> {
        let piece = self.piece_at(from).filter(|piece| piece.has_captures_on_the_way())?;
        let mut board = Cow::Borrowed(self.board(piece.side()));
        if let Some(zone) = piece.zone() {
            board = Cow::Owned(board.into_owned().with_zone(zone.clone()).expect(ON_ITS_BOARD));
        }
        Some(ask(&piece.prepared, &board).expect(ON_ITS_BOARD))
    }

    #[inline]
    fn targets(
        &self,
        from: Square,
        ask: impl Fn(&PreparedPiece, &Board) -> Result<Bitboard, Error>,
    ) -> Bitboard {
        let Some(piece) = self.piece_at(from) else { return Bitboard::new(self.shape()) };
        let board = self.board(piece.side());
        let mut targets = ask(&piece.prepared, board).expect(ON_ITS_BOARD);
        if let Some(zone) = piece.zone() {
            targets &= zone;
        }
        if piece.shuns_its_kind() {
            targets &= self.not_shunned(piece, from);
        }
        targets
    }

    /// The squares that a janggi cannon may reach, given that it cannot jump or capture another
    /// cannon. A ray's hurdle is no cannon if the ray lands on the same square with all cannons removed.
    fn not_shunned(&self, piece: &ArmyPiece, from: Square) -> Bitboard {
        let board = self.board(piece.side());
        let without = self.without_shunned.as_ref().unwrap_or(board);
        let mut allowed = Bitboard::new(board.shape());
        for (_, ray) in piece.single_rays.iter().flatten() {
            let [with, without] =
                [board, without].map(|board| ray.attacks(board, from).expect(ON_ITS_BOARD));
            allowed |= with & without;
        }
        allowed - (board.enemies() & without.empty_squares())
    }

    /// The squares of the pieces, of both sides, that attack a square.
    #[must_use]
    pub fn attackers(&self, square: Square) -> Bitboard {
        let mut attackers = Bitboard::new(self.shape());
        attackers.extend(
            self.pieces()
                .map(|(from, _)| from)
                .filter(|&from| self.attacks_from(from).contains(square)),
        );
        attackers
    }

    /// The squares that some piece of a side attacks.
    #[must_use]
    pub fn attacked_by(&self, side: Side) -> Bitboard {
        let attacks = self.squares_of(side).iter().map(|from| self.attacks_from(from));
        attacks.fold(Bitboard::new(self.shape()), |all, attacks| all | attacks)
    }

    /// The squares of the pieces, of both sides and kings too, that no piece of their own side attacks.
    #[must_use]
    pub fn undefended(&self) -> Bitboard {
        let [white, black] = Side::BOTH.map(|side| self.squares_of(side) - self.attacked_by(side));
        white | black
    }

    /// The piece on a square, for routes and maps; `None` if there is none.
    #[must_use]
    pub fn mover(&self, square: Square) -> Option<Mover> {
        self.mover_on(square, self.board(self.piece_at(square)?.side()).clone())
    }

    /// The same on a changed copy of its side's [board](Position::board); `None` if that has
    /// another shape. A zone on the board narrows the piece's own.
    #[must_use]
    pub fn mover_on(&self, square: Square, mut board: Board) -> Option<Mover> {
        let piece = self.piece_at(square).filter(|_| board.shape() == self.shape())?;
        if let Some(own) = piece.zone() {
            let zone = board.zone().map_or_else(|| own.clone(), |zone| zone & own);
            board = board.with_zone(zone).ok()?;
        }
        let prepared = match &piece.single_rays {
            Some(rays) => self.prepare_shunning(rays, square, &board).ok()?,
            None => piece.prepared.clone(),
        };
        Some(Mover { piece: prepared, board })
    }

    /// A janggi cannon for a search, in which the other pieces stand still. Each of its rays may not
    /// start on a square from which the first piece along it is another cannon.
    fn prepare_shunning(
        &self,
        rays: &[(LocalMoves, PreparedPiece)],
        mover: Square,
        board: &Board,
    ) -> Result<PreparedPiece, Error> {
        let mut lifted = board.clone().without_zone();
        lifted.set(mover, Cell::Empty)?;
        let is_shunned = |&(square, piece): &(Square, &ArmyPiece)| {
            piece.shuns_its_kind() && matches!(lifted.get(square), Some(Cell::Wall | Cell::Enemy))
        };
        let shunned = Bitboard::from_squares(
            board.shape(),
            self.pieces().filter(is_shunned).map(|(square, _)| square),
        )?;
        let mut local = Vec::new();
        for (ray, _) in rays {
            let back = ray
                .piece()
                .rays()
                .iter()
                .map(|ray| ray.with_step(-ray.step()).with_path(Path::Plain));
            let back = Piece::new(back)?.prepare(board.shape());
            let [mut from, to] = [ray.starts(), ray.ends()]
                .map(|set| set.cloned().unwrap_or_else(|| Bitboard::full(board.shape())));
            for square in &shunned {
                from -= back.attacks(&lifted, square)?;
            }
            local.push(ray.clone().only_from(from).only_to(to - (&shunned & board.enemies())));
        }
        Piece::default().prepare_with(board.shape(), &local)
    }
}
