//! A variant's pieces and armies in figures, as its designer would check them.

use geometry::{Bitboard, Board, Density, Error, Side, Square, Symbol};
use itertools::Itertools;

use super::reach::Reach;
use super::{ArmyPiece, Move, Position, Variant};
use crate::betza::Dialect;
use crate::{Pawns, Untested};

/// The mean numbers of squares where a piece can move, and where it could capture an enemy. Both
/// are NaN if the piece was [not measured](Warning::NotMeasured).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mobility {
    /// The empty squares that it can move to.
    pub quiet: f64,
    /// The squares that it attacks, whatever stands on them.
    pub capturing: f64,
}

impl Mobility {
    const NOT_MEASURED: Self = Self { quiet: f64::NAN, capturing: f64::NAN };

    /// Whether it has its figures.
    #[must_use]
    pub fn is_measured(self) -> bool {
        !self.quiet.is_nan()
    }

    fn of(piece: &ArmyPiece, board: &Board, density: Density) -> Result<Self, Error> {
        match piece.prepared.quick_mobility(board, density) {
            // A capture needs an enemy on the attacked square, which it has with the density's chance.
            Ok(mobility) if density.get() > 0.0 => {
                Ok(Self { quiet: mobility.quiet(), capturing: mobility.captures() / density.get() })
            }
            Ok(mobility) => Ok(Self { quiet: mobility.quiet(), capturing: mobility.attacks() }),
            Err(Error::TooManyPaths | Error::TooManyOverlaps) => Ok(Self::NOT_MEASURED),
            Err(error) => Err(error),
        }
    }
}

/// One piece of one side. The means are over its zone, on the board with only the start's walls.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PieceReview<'a> {
    /// The piece.
    pub piece: &'a ArmyPiece,
    /// How many the start position has.
    pub count: usize,
    /// How many more its side starts with in hand.
    pub in_hand: usize,
    /// Its [estimated value](crate::value()); `None` if it was [not measured](Warning::NotMeasured).
    pub value: Option<Pawns>,
    /// Why that estimate has no known error; nothing if it has one.
    pub untested: Vec<Untested>,
    /// Whether it is the pawn, or promotes as the pawn does.
    pub is_pawn: bool,
    /// [`PieceReview::value_in_army`].
    in_army: Option<Pawns>,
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
    /// These pieces of a side have first moves, and start outside the region for them, or with no rights in the FEN.
    NoFirstMove(Side, Vec<Square>),
    /// Fairy-Stockfish would not move a piece of the file as Rayboard does.
    OtherDialect(Symbol, Dialect),
    /// A piece has too many paths for its mobility to be measured, in a crowd at least.
    NotMeasured(Symbol),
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
    /// If the reach of a hopping piece has millions of moves to follow, which takes a very large board
    /// with walls, holes or joined edges.
    pub fn review(&self, density: Density) -> Result<Review<'_>, Error> {
        let (start, board) = (self.start(), self.open_board());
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
        for row in self.pieces.iter().filter(|row| row.piece.side() == side && row.count > 0) {
            totals.count += row.count;
            for (sum, each) in [(&mut totals.empty, row.empty), (&mut totals.crowded, row.crowded)]
            {
                sum.quiet += float(row.count) * each.quiet;
                sum.capturing += float(row.count) * each.capturing;
            }
        }
        totals
    }

    /// The sum of the [values](PieceReview::value_in_army) of a side's pieces at the start, with its king and those in hand; `None`
    /// if one has no value.
    #[must_use]
    pub fn army_value(&self, side: Side) -> Option<Pawns> {
        let army = self
            .pieces
            .iter()
            .filter(|row| row.piece.side() == side && row.count + row.in_hand > 0);
        let sum = |sum, row: &PieceReview<'_>| {
            Some(sum + float(row.count + row.in_hand) * row.in_army?.0)
        };
        army.into_iter().try_fold(0.0, sum).map(Pawns)
    }
}

impl<'a> PieceReview<'a> {
    /// What it counts for in its army. The estimate knows nothing of promotion, so the pawn of chess
    /// counts 1, and any other pawn at least 1.
    #[must_use]
    pub fn value_in_army(&self) -> Option<Pawns> {
        self.in_army
    }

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
        let (reach, variant) = (Reach::of(piece, &board, &starts)?, start.variant());
        let pockets = variant
            .opening()
            .pockets()
            .unwrap_or_default()
            .chars()
            .filter_map(|letter| variant.piece(letter));
        let (rules, value) = (variant.known_rules(), value(variant, piece)?);
        let in_army = match value {
            _ if rules.pawn.is_some_and(|pawn| piece.kind() == pawn) => Some(Pawns(1.0)),
            Some(estimate) if rules.is_pawn(piece) => Some(Pawns(estimate.0.max(1.0))),
            value => value,
        };
        let mut untested = Untested::of(piece.usual_moves(), &board);
        if rules.drops.are_allowed {
            untested.push(Untested::Drops);
        }
        Ok(Self {
            piece,
            count: starts.len(),
            in_hand: pockets.filter(|other| other.symbol() == piece.symbol()).count(),
            value,
            untested,
            is_pawn: rules.is_pawn(piece),
            in_army,
            empty: Mobility::of(piece, &board, Density::ZERO)?,
            crowded: Mobility::of(piece, &board, density)?,
            reach: (!starts.is_empty())
                .then(|| float(reach.squares.len()) / float(board.empty_squares().len())),
            is_colourbound: reach.can_move && !reach.changes_colour,
            can_move: reach.can_move || reach.squares != starts,
        })
    }
}

fn value(variant: &Variant, piece: &ArmyPiece) -> Result<Option<Pawns>, Error> {
    match variant.value_of(piece) {
        Err(Error::TooManyPaths | Error::TooManyOverlaps) => Ok(None),
        value => value.map(Some),
    }
}

fn warnings(pieces: &[PieceReview<'_>], start: &Position) -> Vec<Warning> {
    let immobile = pieces.iter().filter(|row| !row.can_move);
    let mut warnings: Vec<_> = immobile.map(|row| Warning::NoMoves(row.piece.symbol())).collect();
    let outside = start
        .pieces()
        .filter(|(square, piece)| piece.zone().is_some_and(|zone| !zone.contains(*square)));
    let outside: Vec<_> = outside.map(|(square, _)| square).collect();
    if !outside.is_empty() {
        warnings.push(Warning::OutsideZone(outside));
    }
    let undefended = start.undefended();
    for side in Side::BOTH {
        let undefended: Vec<_> = (&undefended & start.squares_of(side)).into_iter().collect();
        if !undefended.is_empty() {
            warnings.push(Warning::Undefended(side, undefended));
        }
    }
    for side in Side::BOTH {
        let mut captures = start.clone().with_side_to_move(side).moves();
        captures.retain(|capture| start.squares_of(!side).contains(capture.to));
        if !captures.is_empty() {
            warnings.push(Warning::Captures(side, captures));
        }
    }
    let variant = start.variant();
    for side in Side::BOTH {
        let lacks_first_move = |&(square, piece): &(Square, &ArmyPiece)| {
            let regions = &variant.type_of(piece).first_move_regions[side as usize];
            if piece.side() != side {
                false
            } else if piece.moves_until_moved().is_some() {
                !lists_any_right(variant, side)
            } else {
                !regions.is_empty() && !regions.iter().any(|region| region.contains(square))
            }
        };
        let squares: Vec<_> =
            start.pieces().filter(lacks_first_move).map(|(square, _)| square).collect();
        if !squares.is_empty() {
            warnings.push(Warning::NoFirstMove(side, squares));
        }
    }
    // These hold for a type, and so are said once for both its sides.
    let of_type = |row: &PieceReview<'_>| row.piece.symbol().for_side(Side::White);
    for row in
        pieces.iter().filter(|row| !row.piece.symbol().is_promoted()).unique_by(|row| of_type(row))
    {
        let dialect = variant.type_of(row.piece).dialect;
        warnings.extend(dialect.map(|dialect| Warning::OtherDialect(of_type(row), dialect)));
    }
    let unmeasured = pieces.iter().filter(|row| {
        !(row.empty.is_measured() && row.crowded.is_measured() && row.value.is_some())
    });
    warnings.extend(unmeasured.map(of_type).unique().map(Warning::NotMeasured));
    warnings
}

/// Whether the start's field of rights has a letter of a side.
fn lists_any_right(variant: &Variant, side: Side) -> bool {
    let rights = variant.opening().later_fields().next().unwrap_or_default();
    rights.chars().any(|letter| Symbol::from(letter).side() == Some(side))
}

#[expect(clippy::cast_precision_loss, reason = "a variant has at most 2^16 squares")]
fn float(count: usize) -> f64 {
    count as f64
}
