use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use geometry::{
    Bitboard, Board, Cell, Coordinates, Fen, FenError, History, ParseError, Piece, Shape, Square,
    Wrap,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::random::put;
use crate::reference::Question;
use crate::reproduce::name_or_spelling;
use crate::setting::Setting;
use crate::{Mismatch, Target, reference};

/// A position with an engine's answer to it, as one line of JSON. Needs the feature `json`.
///
/// ```
/// use geometry::{Piece, Range, Ray, Step};
///
/// let line = r#"{"piece":"W","fen":"1p/PM","from":"b1","quiet":[],"captures":["b2"]}"#;
/// let vector: oracle::Vector = line.parse()?;
/// vector.judge(&Piece::symmetric(Ray::new(Step::new(0, 1)?, Range::ONE))?)?;
/// assert_eq!(vector.to_string(), line);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vector {
    piece: String,
    fen: Fen,
    wrap: Wrap,
    holes: Option<Bitboard>,
    zone: Option<Bitboard>,
    from: Square,
    quiet: BTreeSet<Square>,
    captures: BTreeSet<Square>,
    attacks: Option<BTreeSet<Square>>,
}

/// A line that is not a vector.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VectorError {
    /// The line is longer than [`Vector::MAX_BYTES`].
    #[error("the vector's line is past the limit of 1 MiB")]
    TooLong,
    /// The line is not JSON, or a field is missing or of the wrong type.
    #[error("{0}: expected a JSON object with piece, fen, from, quiet and captures")]
    Json(String),
    /// The FEN is faulty.
    #[error(transparent)]
    Fen(#[from] FenError),
    /// A square or the wrap is faulty.
    #[error("in {field:?}, {error}")]
    #[non_exhaustive]
    Field {
        /// The field's name.
        field: &'static str,
        /// What is wrong with it.
        error: ParseError,
    },
    /// The mover stands on a `*` or a `-`.
    #[error("\"from\" is {0}, which is a wall: expected the mover's square")]
    StartOnWall(Square),
    /// The right answer has more than [`Vector::MAX_STOPS`] squares.
    #[error(
        "the right answer is past the limit of 2097152 (2^21) squares, which no line could list"
    )]
    TooManyStops,
    /// A position's line is not JSON, or a field is missing or of the wrong type.
    #[error("{0}: expected a JSON object with variant, fen and moves")]
    PositionJson(String),
    /// A position's move is not two squares.
    #[error("in \"moves\", {0:?} is not a move: expected two squares such as b1c3, and no drops")]
    BadMove(String),
    /// A line with legal moves is not JSON, or a field is missing or of the wrong type.
    #[error("{0}: expected a JSON object with variant, fen and legal")]
    LegalJson(String),
}

/// The newer fields take any value, since a stored file may have a field of that name with a
/// meaning of its own.
#[derive(Deserialize, Serialize)]
struct Fields {
    piece: String,
    fen: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrap: Option<String>,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    cells: Value,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    holes: Value,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    zone: Value,
    from: String,
    quiet: Vec<String>,
    captures: Vec<String>,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    attacks: Value,
}

impl Vector {
    /// The longest line, in bytes.
    pub const MAX_BYTES: usize = 1 << 20;
    /// The most squares in a right answer that [`Vector::try_judge`] works out.
    pub const MAX_STOPS: usize = 1 << 21;

    /// A position with the reference's answer. `name` is how the line writes the piece.
    ///
    /// # Errors
    ///
    /// If `from` is off the board.
    pub fn solved(
        name: &str,
        piece: &Piece,
        board: &Board,
        from: Square,
    ) -> Result<Self, geometry::Error> {
        let fen = Fen::with_mover(board, from)?.with_lattice(board.shape().lattice());
        let flat = |set: &Bitboard| Bitboard::from_squares(fen.shape(), set);
        let holes = Some(board.holes()).filter(|holes| !holes.is_empty());
        Ok(Self {
            holes: holes.as_ref().map(flat).transpose()?,
            zone: board.zone().map(flat).transpose()?,
            piece: name.to_owned(),
            fen,
            wrap: board.shape().wrap(),
            from,
            quiet: reference::quiet_moves(piece, board, from),
            captures: reference::captures(piece, board, from),
            attacks: None,
        })
    }

    /// The vector with the reference's attacks too.
    #[must_use]
    pub fn with_attacks(self, piece: &Piece) -> Self {
        let (piece, board) = self.position(piece);
        Self { attacks: Some(reference::attacks(&piece, &board, self.from)), ..self }
    }

    /// The piece's name or Betza notation, which [`rules::piece_on`] reads for the lattice of the [FEN](Vector::fen).
    #[must_use]
    pub fn piece(&self) -> &str {
        &self.piece
    }

    /// The position. A small letter on the mover's square makes the mover Black.
    #[must_use]
    pub fn fen(&self) -> &Fen {
        &self.fen
    }

    /// Which edges of the board are joined.
    #[must_use]
    pub fn wrap(&self) -> Wrap {
        self.wrap
    }

    /// The holes, if the line has any.
    #[must_use]
    pub fn holes(&self) -> Option<&Bitboard> {
        self.holes.as_ref()
    }

    /// The squares where the move may end, if the line limits them.
    #[must_use]
    pub fn zone(&self) -> Option<&Bitboard> {
        self.zone.as_ref()
    }

    /// The mover's square.
    #[must_use]
    pub fn square(&self) -> Square {
        self.from
    }

    /// The quiet moves that the line gives.
    #[must_use]
    pub fn quiet(&self) -> &BTreeSet<Square> {
        &self.quiet
    }

    /// The captures that the line gives.
    #[must_use]
    pub fn captures(&self) -> &BTreeSet<Square> {
        &self.captures
    }

    /// The attacks that the line gives, if it has a list of squares for them.
    #[must_use]
    pub fn attacks(&self) -> Option<&BTreeSet<Square>> {
        self.attacks.as_ref()
    }

    /// Holds the line's answer to the reference's, for the piece that [`Vector::piece`] names.
    ///
    /// # Errors
    ///
    /// If they differ.
    pub fn judge(&self, piece: &Piece) -> Result<(), Box<Mismatch>> {
        let (turned, board) = self.position(piece);
        let answers = [
            (Question::QuietMoves, Some(&self.quiet)),
            (Question::Captures, Some(&self.captures)),
            (Question::Attacks, self.attacks.as_ref()),
        ];
        let compare = |(question, given): (Question, Option<&BTreeSet<Square>>)| {
            let given = given?.iter().copied().map(Target::Square).collect();
            Some(question.compare(&turned, &board, self.from.into(), given))
        };
        let comparisons: Vec<_> = answers.into_iter().filter_map(compare).collect();
        if comparisons.iter().all(crate::answer::Comparison::agrees) {
            return Ok(());
        }
        let name = name_or_spelling(&self.piece, piece, board.shape().lattice());
        let mut mismatch = Mismatch::new(name, board, self.from, History::Moved, comparisons);
        mismatch.fen = Some(self.fen.clone());
        Err(Box::new(mismatch))
    }

    /// [`Vector::judge`] in bounded memory, for a line from anywhere: the mismatch, if there is one.
    ///
    /// # Errors
    ///
    /// If the right answer has more than [`Vector::MAX_STOPS`] squares.
    pub fn try_judge(&self, piece: &Piece) -> Result<Option<Box<Mismatch>>, VectorError> {
        if self.fen.shape().area() > Self::MAX_STOPS {
            let (piece, board) = self.position(piece);
            if reference::has_more_stops(Self::MAX_STOPS, &piece, &board, self.from) {
                return Err(VectorError::TooManyStops);
            }
        }
        Ok(self.judge(piece).err())
    }

    /// The piece as the mover's side plays it, and the board without the mover.
    fn position(&self, piece: &Piece) -> (Piece, Board) {
        let side = self.fen.side_at(self.from).unwrap_or_default();
        let setting = Setting {
            holes: self.holes.iter().flatten().collect(),
            zone: self.zone.as_ref().map(|zone| zone.iter().collect()),
            ..Setting::new(self.fen.shape())
        };
        let mut board = setting.applied_to(self.fen.board(side).with_wrap(self.wrap));
        put(&mut board, self.from, Cell::Empty);
        (piece.for_side(side), board)
    }
}

impl FromStr for Vector {
    type Err = VectorError;

    fn from_str(line: &str) -> Result<Self, VectorError> {
        if line.len() > Self::MAX_BYTES {
            return Err(VectorError::TooLong);
        }
        let fields: Fields = serde_json::from_str(line)
            .map_err(|error| VectorError::Json(error.to_string().replace("line 1 ", "")))?;
        let lattice = fields.cells.as_str().and_then(|cells| cells.parse().ok());
        let (fen, _) = Fen::parse_on(&fields.fen, lattice.unwrap_or_default())?;
        let in_field = |field| move |error| VectorError::Field { field, error };
        let from = fen.shape().parse_square(&fields.from).map_err(in_field("from"))?;
        if fen.has_wall_at(from) || fen.absent().any(|square| square == from) {
            return Err(VectorError::StartOnWall(from));
        }
        Ok(Self {
            piece: fields.piece,
            wrap: fields
                .wrap
                .map_or(Ok(Wrap::None), |wrap| wrap.parse())
                .map_err(in_field("wrap"))?,
            from,
            quiet: answer(&fields.quiet, fen.shape()).map_err(in_field("quiet"))?,
            captures: answer(&fields.captures, fen.shape()).map_err(in_field("captures"))?,
            holes: square_set(&fields.holes, fen.shape()),
            zone: square_set(&fields.zone, fen.shape()),
            attacks: square_list(&fields.attacks, fen.shape()),
            fen,
        })
    }
}

/// A square such as `j9` beyond the board is kept: it is the engine's fault, not the line's.
fn answer(squares: &[String], shape: Shape) -> Result<BTreeSet<Square>, ParseError> {
    let beyond = |text: &str| text.parse().ok().filter(|&square| !shape.contains(square));
    squares
        .iter()
        .map(|text| shape.parse_square(text).or_else(|error| beyond(text).ok_or(error)))
        .collect()
}

/// The squares of a field that is a list of them.
fn square_list(field: &Value, shape: Shape) -> Option<BTreeSet<Square>> {
    answer(&Vec::<String>::deserialize(field).ok()?, shape).ok()
}

/// The squares of a field that is a list of this board's squares, or a string such as `d1-f3`.
fn square_set(field: &Value, shape: Shape) -> Option<Bitboard> {
    match field {
        Value::String(text) => Coordinates::new(shape).parse_set(text).ok(),
        _ => Bitboard::from_squares(shape, square_list(field, shape)?).ok(),
    }
}

impl fmt::Display for Vector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shape, lattice) = (self.fen.shape(), self.fen.shape().lattice());
        let names = |squares: &BTreeSet<Square>| -> Vec<String> {
            squares.iter().map(|&square| shape.name(square).to_string()).collect()
        };
        let listed =
            |set: &Option<Bitboard>| set.as_ref().map(|set| names(&set.iter().collect())).into();
        let fields = Fields {
            cells: lattice.is_hexagonal().then(|| lattice.to_string()).into(),
            holes: listed(&self.holes),
            zone: listed(&self.zone),
            piece: self.piece.clone(),
            fen: self.fen.to_string(),
            wrap: (self.wrap != Wrap::None).then(|| self.wrap.to_string()),
            from: shape.name(self.from).to_string(),
            quiet: names(&self.quiet),
            captures: names(&self.captures),
            attacks: self.attacks.as_ref().map(names).into(),
        };
        f.write_str(&serde_json::to_string(&fields).map_err(|_| fmt::Error)?)
    }
}
