#![doc = include_str!("../README.md")]

use geometry::{Board, Piece, Square};

/// An argument that is not a square of the 8 x 8 board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A coordinate is not from 1 to 8.
    #[error("{name} is {value}: expected 1 to 8")]
    #[non_exhaustive]
    OffBoard {
        /// Which coordinate, such as `source row` or `pawn_x`.
        name: &'static str,
        /// Its value.
        value: i32,
    },
    /// A queen's square has more or fewer than two numbers.
    #[error("{name} has {length} numbers: expected 2, as [row, column]")]
    #[non_exhaustive]
    NotAPair {
        /// `source` or `target`.
        name: &'static str,
        /// How many numbers it has.
        length: usize,
    },
}

/// The fewest moves that take a queen from `source` to `target`, each `[row, column]`: 0, 1 or 2.
///
/// ```
/// assert_eq!(facade::min_queen_moves([8, 1], vec![1, 8]), 1);
/// ```
///
/// # Panics
///
/// Where [`try_min_queen_moves`] returns an error, in release builds too.
#[must_use]
#[track_caller]
pub fn min_queen_moves(source: impl AsRef<[i32]>, target: impl AsRef<[i32]>) -> i32 {
    or_panic(try_min_queen_moves(source, target))
}

/// [`min_queen_moves`] for input that may be bad.
///
/// ```
/// let error = facade::try_min_queen_moves([1, 1], [1, 9]).unwrap_err();
/// assert_eq!(error.to_string(), "target column is 9: expected 1 to 8");
/// ```
///
/// # Errors
///
/// If a square is not two numbers from 1 to 8.
pub fn try_min_queen_moves(
    source: impl AsRef<[i32]>,
    target: impl AsRef<[i32]>,
) -> Result<i32, Error> {
    let source = pair(source.as_ref(), ["source", "source column", "source row"])?;
    let target = pair(target.as_ref(), ["target", "target column", "target row"])?;
    let (files, ranks) = gaps(source, target);
    let is_in_line = files == 0 || ranks == 0 || files == ranks;
    let moves = u8::from(source != target) + u8::from(!is_in_line);
    debug_assert_eq!(searched(&rules::queen(), source, target), Some(moves.into()));
    Ok(moves.into())
}

/// Whether a bishop can take a pawn in one move.
///
/// A bishop and a pawn on the same square give `true`, as the problem's published solution answers.
///
/// ```
/// assert!(!facade::can_take_down(5, 5, 1, 3));
/// ```
///
/// # Panics
///
/// Where [`try_can_take_down`] returns an error, in release builds too.
#[must_use]
#[inline]
#[track_caller]
pub fn can_take_down(bishop_x: i32, bishop_y: i32, pawn_x: i32, pawn_y: i32) -> bool {
    or_panic(try_can_take_down(bishop_x, bishop_y, pawn_x, pawn_y))
}

/// [`can_take_down`] for input that may be bad.
///
/// ```
/// let error = facade::try_can_take_down(0, 5, 1, 1).unwrap_err();
/// assert_eq!(error.to_string(), "bishop_x is 0: expected 1 to 8");
/// ```
///
/// # Errors
///
/// If a coordinate is not from 1 to 8.
#[inline]
pub fn try_can_take_down(
    bishop_x: i32,
    bishop_y: i32,
    pawn_x: i32,
    pawn_y: i32,
) -> Result<bool, Error> {
    let bishop = Square::new(from_zero(bishop_x, "bishop_x")?, from_zero(bishop_y, "bishop_y")?);
    let pawn = Square::new(from_zero(pawn_x, "pawn_x")?, from_zero(pawn_y, "pawn_y")?);
    let (files, ranks) = gaps(bishop, pawn);
    let can_take = files == ranks;
    debug_assert_eq!(matches!(searched(&rules::bishop(), bishop, pawn), Some(0 | 1)), can_take);
    Ok(can_take)
}

#[inline]
fn pair(
    numbers: &[i32],
    [name, column_name, row_name]: [&'static str; 3],
) -> Result<Square, Error> {
    let &[row, column] = numbers else {
        return Err(Error::NotAPair { name, length: numbers.len() });
    };
    let rank = 7 - from_zero(row, row_name)?;
    Ok(Square::new(from_zero(column, column_name)?, rank))
}

#[inline]
fn from_zero(value: i32, name: &'static str) -> Result<u32, Error> {
    if (1..=8).contains(&value) {
        Ok(value.cast_unsigned() - 1)
    } else {
        Err(Error::OffBoard { name, value })
    }
}

#[inline]
fn gaps(a: Square, b: Square) -> (u32, u32) {
    (a.file().abs_diff(b.file()), a.rank().abs_diff(b.rank()))
}

#[inline]
#[track_caller]
fn or_panic<T>(answer: Result<T, Error>) -> T {
    match answer {
        Ok(answer) => answer,
        Err(error) => panic!("{error}"),
    }
}

/// The generic engine's distance, which the closed forms are held to.
fn searched(piece: &Piece, from: Square, to: Square) -> Option<u32> {
    piece.distance(&Board::default(), from, to).expect("the squares were checked")
}
