//! The pieces of an army, as each side has them on the board.

use geometry::{
    Bitboard, Board, Error, LocalMoves, Mode, Piece, PreparedPiece, Shape, Side, Square, Symbol,
    Usage,
};

use super::piece_type::{Local, split_first_moves};
use super::{GameRules, Glyph, PieceType, SquareList};

/// A piece as one side has it on a variant's board.
#[derive(Clone, Debug)]
pub struct ArmyPiece {
    symbol: Symbol,
    kind: Symbol,
    first_moves: Piece,
    usual_moves: Piece,
    /// The moves that it has until it first moves, if the rules give it any.
    pub(super) until_moved: Option<(Piece, PreparedPiece)>,
    side: Side,
    name: String,
    is_named: bool,
    glyph: Glyph,
    betza: Option<String>,
    piece: Piece,
    local: Vec<LocalMoves>,
    zone: Option<Bitboard>,
    has_captures_on_the_way: bool,
    pub(super) prepared: PreparedPiece,
    /// For a janggi cannon, each ray as a piece of its own, so that its hurdle can be tested.
    pub(super) single_rays: Option<Vec<(LocalMoves, PreparedPiece)>>,
}

impl ArmyPiece {
    pub(super) fn new(
        symbol: Symbol,
        side: Side,
        kind: &PieceType,
        glyph: Glyph,
        starts: SquareList,
        shape: Shape,
        rules: &GameRules,
    ) -> Result<Self, Error> {
        let letter = kind.letter.map_or(symbol.for_side(Side::Black), Symbol::from);
        let goes_by_history = rules.first_moves.types.contains(letter);
        let (piece, first_moves) = split_first_moves(&kind.piece);
        let (piece, kind) =
            (piece.for_side(side), kind.clone().with_first_moves(side, starts, first_moves));
        let (mut local, mut first_moves, mut usual_moves) =
            (Vec::new(), Piece::default(), piece.clone());
        for Local { piece, from, to, is_first_move, .. } in
            kind.local.iter().filter(|local| local.side == side)
        {
            let rays = piece.rays().iter().map(|ray| ray.with_usage(Usage::Always));
            let moves = LocalMoves::new(Piece::new(rays)?.for_side(side)).only_from(from.on(shape));
            if *is_first_move {
                first_moves = first_moves.union(moves.piece())?;
                if goes_by_history {
                    continue;
                }
            } else if to.is_none() {
                // Past the limit of rays, the moves that it has everywhere must stand for them all.
                usual_moves = usual_moves.union(moves.piece()).unwrap_or(usual_moves);
            }
            if !moves.piece().rays().is_empty()
                && moves.starts().is_some_and(|starts| !starts.is_empty())
            {
                local.push(to.iter().fold(moves, |moves, to| moves.only_to(to.on(shape))));
            }
        }
        let single_rays =
            kind.shuns_its_kind.then(|| single_rays(&piece, &local, shape)).transpose()?;
        let mut until_moved = rules.cambodian_leaps(letter).for_side(side);
        if goes_by_history {
            let own = without_captures(&first_moves);
            // At the limit of rays there is no room for a leap.
            until_moved = own.union(&until_moved).unwrap_or(own);
        }
        let prepared = piece.prepare_with(shape, &local)?;
        let has_captures_on_the_way =
            local.iter().map(LocalMoves::piece).chain([&piece]).any(Piece::has_captures_on_the_way);
        // Whether its captures on the way are within their limit does not depend on the position.
        prepared.can_pass(&Board::new(shape), Square::new(0, 0))?;
        Ok(Self {
            symbol,
            kind: letter,
            until_moved: (!until_moved.rays().is_empty()).then(|| {
                let prepared = until_moved.prepare(shape);
                (until_moved, prepared)
            }),
            first_moves,
            usual_moves,
            side,
            name: kind.name.clone(),
            is_named: kind.is_named,
            glyph,
            betza: kind.betza.clone(),
            zone: kind
                .zones
                .iter()
                .find(|&&(other, _)| other == side)
                .map(|(_, zone)| zone.on(shape)),
            has_captures_on_the_way,
            prepared,
            piece,
            local,
            single_rays,
        })
    }

    /// How a FEN writes it.
    #[must_use]
    pub fn symbol(&self) -> Symbol {
        self.symbol
    }

    /// Its type, by which the [rules of a game](crate::GameRules) know it: its own symbol in lower
    /// case, or for a promoted piece that of the type that it has become. Shogi's `+P` is a `g`.
    #[must_use]
    pub fn kind(&self) -> Symbol {
        self.kind
    }

    /// Its first moves, wherever it has them. Unless it has them [until it moves](ArmyPiece::moves_until_moved),
    /// they are among its [local moves](ArmyPiece::local_moves).
    #[must_use]
    pub fn first_moves(&self) -> &Piece {
        &self.first_moves
    }

    /// The moves that the [rules](crate::FirstMoves) give it on any square until it first moves, turned for its side.
    #[must_use]
    pub fn moves_until_moved(&self) -> Option<&Piece> {
        self.until_moved.as_ref().map(|(piece, _)| piece)
    }

    /// All its other moves, wherever it has them, but for those along a palace's diagonals.
    #[must_use]
    pub fn usual_moves(&self) -> &Piece {
        &self.usual_moves
    }

    /// Whose it is.
    #[must_use]
    #[inline]
    pub fn side(&self) -> Side {
        self.side
    }

    /// Its name.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name for a player: a commoner that stands in for the king is a king, and a piece that has
    /// only its notation for a name goes by its letter, as in `L piece`. A name that its author
    /// chose always stands.
    #[must_use]
    pub fn title(&self) -> String {
        match self.name() {
            name if self.is_named => name.to_owned(),
            "commoner" if self.glyph == Glyph::KING => "king".to_owned(),
            name if self.betza() == Some(name) => {
                format!("{} piece", self.kind.for_side(Side::White))
            }
            name => name.to_owned(),
        }
    }

    /// Its sign in a picture.
    #[must_use]
    pub fn glyph(&self) -> Glyph {
        self.glyph
    }

    /// Its moves in Betza notation, as its own side sees them; `None` if they have no spelling.
    #[must_use]
    pub fn betza(&self) -> Option<&str> {
        self.betza.as_deref()
    }

    /// The moves that it has on every square, turned for its side.
    #[must_use]
    pub fn piece(&self) -> &Piece {
        &self.piece
    }

    /// The moves that it has only on some squares, turned for its side.
    #[must_use]
    pub fn local_moves(&self) -> &[LocalMoves] {
        &self.local
    }

    /// Both kinds of move together, for a board that has its [zone](ArmyPiece::zone).
    #[must_use]
    pub fn prepared(&self) -> &PreparedPiece {
        &self.prepared
    }

    /// The only squares where its moves may end; `None` if they may end anywhere.
    #[must_use]
    #[inline]
    pub fn zone(&self) -> Option<&Bitboard> {
        self.zone.as_ref()
    }

    /// Whether it captures on the way, from some square at least.
    #[must_use]
    pub fn has_captures_on_the_way(&self) -> bool {
        self.has_captures_on_the_way
    }

    /// Whether it neither hops nor captures a piece of its own kind, as janggi's cannon.
    #[must_use]
    pub fn shuns_its_kind(&self) -> bool {
        self.single_rays.is_some()
    }
}

fn single_rays(
    piece: &Piece,
    local: &[LocalMoves],
    shape: Shape,
) -> Result<Vec<(LocalMoves, PreparedPiece)>, Error> {
    let mut singles = Vec::new();
    for moves in std::iter::once(&LocalMoves::new(piece.clone())).chain(local) {
        let [from, to] = [moves.starts(), moves.ends()]
            .map(|set| set.cloned().unwrap_or_else(|| Bitboard::full(shape)));
        for &ray in moves.piece().rays() {
            let single =
                LocalMoves::new(Piece::new([ray])?).only_from(from.clone()).only_to(to.clone());
            let prepared = Piece::default().prepare_with(shape, std::slice::from_ref(&single))?;
            singles.push((single, prepared));
        }
    }
    Ok(singles)
}

/// The moves that do not capture.
pub(super) fn without_captures(piece: &Piece) -> Piece {
    let quiet = piece.rays().iter().filter(|ray| ray.mode().moves() && !ray.captures_on_the_way());
    Piece::new(quiet.map(|ray| ray.with_mode(Mode::MoveOnly)))
        .expect("it has no more rays than the piece")
}
