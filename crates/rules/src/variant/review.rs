//! A variant's pieces and armies in figures, as its designer would check them.

use geometry::{Bitboard, Board, Density, Error, History, Side, Square, Symbol};

use super::{ArmyPiece, Move, Position, Variant};

/// The mean numbers of squares where a piece can move, and where it could capture an enemy.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mobility {
    /// The empty squares that it can move to.
    pub quiet: f64,
    /// The squares that it attacks, whatever stands on them.
    pub capturing: f64,
}

/// One piece of one side. The means are over its zone, on the board with only the start's walls.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PieceReview<'a> {
    /// The piece.
    pub piece: &'a ArmyPiece,
    /// How many the start position has.
    pub count: usize,
    /// Its mobility with no other piece on the board.
    pub empty: Mobility,
    /// Its mobility when each other square is occupied with the review's density.
    pub crowded: Mobility,
    /// The share of the board that it can ever reach from its start squares, with captures and
    /// hurdles as it needs them; `None` if the start position has none of it.
    pub reach: Option<f64>,
    /// Whether it can move at all, and no move or capture changes the colour of its square.
    pub is_colourbound: bool,
    /// Whether it has any move or capture, on some square and in some position.
    pub can_move: bool,
}

/// The sums over a side's pieces in the start position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ArmyTotals {
    /// The number of pieces.
    pub count: usize,
    /// Their mobilities, each alone on the board.
    pub empty: Mobility,
    /// Their mobilities in a crowd.
    pub crowded: Mobility,
}

/// Something that a designer may not have meant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// A piece has no move in any position.
    NoMoves(Symbol),
    /// These pieces start outside their zones.
    OutsideZone(Vec<Square>),
    /// These pieces of a side start undefended.
    Undefended(Side, Vec<Square>),
    /// A side has these captures in the start position.
    Captures(Side, Vec<Move>),
}

/// What [`Variant::review`] finds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review<'a> {
    /// The chance that a square of a crowded board is occupied.
    pub density: Density,
    /// White's pieces, and then Black's.
    pub pieces: Vec<PieceReview<'a>>,
    /// What may be amiss.
    pub warnings: Vec<Warning>,
}

impl Variant {
    /// Measures each piece, and looks for weak points in the start position.
    ///
    /// ```
    /// let capablanca = rules::variant("capablanca")?;
    /// let review = capablanca.review("30%".parse()?)?;
    /// let bishop = review.pieces.iter().find(|row| row.piece.name() == "bishop").unwrap();
    /// assert_eq!((bishop.count, bishop.is_colourbound), (2, true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a piece's paths overlap in too many ways for an exact figure.
    pub fn review(&self, density: Density) -> Result<Review<'_>, Error> {
        let start = self.start();
        let board = self
            .empty_board()
            .clone()
            .with_walls(start.board(Side::White).walls() - start.squares_of(Side::White))?;
        let pieces =
            self.pieces().iter().map(|piece| PieceReview::new(piece, &start, &board, density));
        let pieces = pieces.collect::<Result<Vec<_>, _>>()?;
        Ok(Review { density, warnings: warnings(&pieces, &start), pieces })
    }
}

impl Review<'_> {
    /// The sums for one side.
    #[must_use]
    pub fn totals(&self, side: Side) -> ArmyTotals {
        let mut totals = ArmyTotals::default();
        for row in self.pieces.iter().filter(|row| row.piece.side() == side) {
            totals.count += row.count;
            for (sum, each) in [(&mut totals.empty, row.empty), (&mut totals.crowded, row.crowded)]
            {
                sum.quiet += float(row.count) * each.quiet;
                sum.capturing += float(row.count) * each.capturing;
            }
        }
        totals
    }
}

impl<'a> PieceReview<'a> {
    fn new(
        piece: &'a ArmyPiece,
        start: &Position,
        open: &Board,
        density: Density,
    ) -> Result<Self, Error> {
        let board = piece.zone().map_or(Ok(open.clone()), |zone| open.clone().with_zone(zone))?;
        let is_this = |&(_, other): &(Square, &ArmyPiece)| other.symbol() == piece.symbol();
        let starts = Bitboard::from_squares(
            board.shape(),
            start.pieces().filter(is_this).map(|(square, _)| square),
        )?;
        let homes =
            piece.zone().map_or(board.empty_squares().clone(), |zone| zone & board.empty_squares());
        let (mut empty, mut can_move, mut changes_colour) = (Mobility::default(), false, false);
        for from in &homes {
            let attacks = piece.prepared.attacks(&board, from)? & board.empty_squares();
            empty.quiet += float(piece.prepared.moves(&board, from)?.quiet().len());
            empty.capturing += float(attacks.len());
            if !changes_colour {
                let possible = piece.prepared.possible_moves(&board, from)?.all();
                can_move |= !possible.is_empty();
                changes_colour = possible.iter().any(|to| to.is_dark() != from.is_dark());
            }
        }
        let squares = float(homes.len().max(1));
        let empty = Mobility { quiet: empty.quiet / squares, capturing: empty.capturing / squares };
        let expected = piece.prepared.expected_mobility(&board, History::Moved, density)?;
        // A capture needs an enemy on the attacked square, which it has with the density's chance.
        let capturing =
            if density.get() > 0.0 { expected.captures() / density.get() } else { empty.capturing };
        let reached = ever_reached(piece, &board, &starts)?;
        Ok(Self {
            piece,
            count: starts.len(),
            empty,
            crowded: Mobility { quiet: expected.quiet(), capturing },
            reach: (!starts.is_empty())
                .then(|| float(reached.len()) / float(board.empty_squares().len())),
            is_colourbound: can_move && !changes_colour,
            can_move: can_move || reached != starts,
        })
    }
}

fn ever_reached(piece: &ArmyPiece, board: &Board, starts: &Bitboard) -> Result<Bitboard, Error> {
    let (mut reached, mut newest) = (starts.clone(), starts.clone());
    while !newest.is_empty() && !board.empty_squares().is_subset(&reached) {
        newest = piece.prepared.possible_moves(board, &newest)?.all() - &reached;
        reached |= &newest;
    }
    Ok(reached)
}

fn warnings(pieces: &[PieceReview<'_>], start: &Position) -> Vec<Warning> {
    let immobile = pieces.iter().filter(|row| !row.can_move);
    let mut warnings: Vec<_> = immobile.map(|row| Warning::NoMoves(row.piece.symbol())).collect();
    let outside = start
        .pieces()
        .filter(|(square, piece)| piece.zone().is_some_and(|zone| !zone.contains(*square)));
    let outside: Vec<_> = outside.map(|(square, _)| square).collect();
    warnings.extend((!outside.is_empty()).then_some(Warning::OutsideZone(outside)));
    for side in Side::BOTH {
        let undefended: Vec<_> =
            (start.undefended() & start.squares_of(side)).into_iter().collect();
        warnings.extend((!undefended.is_empty()).then_some(Warning::Undefended(side, undefended)));
    }
    for side in Side::BOTH {
        let mut captures = start.clone().with_side_to_move(side).moves();
        captures.retain(|capture| start.squares_of(!side).contains(capture.to));
        warnings.extend((!captures.is_empty()).then_some(Warning::Captures(side, captures)));
    }
    warnings
}

#[expect(clippy::cast_precision_loss, reason = "a variant has at most 2^16 squares")]
fn float(count: usize) -> f64 {
    count as f64
}
