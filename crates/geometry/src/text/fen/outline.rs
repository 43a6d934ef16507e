//! The FENs of a board with absent cells, which may list only the cells that exist.

use std::fmt::Write;

use itertools::Itertools;

use super::{Fen, FenError, FenNote, Symbol, Token, place};
use crate::board::{Board, Lattice, Square};

/// A FEN of more ranks is not tried as a regular hexagon, whose absent cells would fill the memory.
const MOST_RANKS: u32 = 255;

impl Fen {
    /// Reads a FEN of some lattice, where no game gives the outline. One that lists only the cells that exist is of a
    /// regular hexagon.
    ///
    /// ```
    /// let (fen, _) = geometry::Fen::parse_on("k/3/2K", geometry::Lattice::HexFlat)?;
    /// assert_eq!(fen.to_string(), "-k1/2K/2-");
    /// # Ok::<(), geometry::FenError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Fen::parse_noting`].
    pub fn parse_on(text: &str, lattice: Lattice) -> Result<(Self, Option<FenNote>), FenError> {
        let ranks = u32::try_from(text.split('/').count()).unwrap_or(u32::MAX);
        match Self::parse_noting(text, None) {
            Err(error) if lattice.is_hexagonal() && ranks <= MOST_RANKS => {
                let hexagon = Board::hexagon(ranks.div_ceil(2), lattice).map_err(|_| error)?;
                Self::parse_noting(text, Some(&Self::from(&hexagon)))
            }
            whole => whole.map(|(fen, note)| (fen.with_lattice(lattice), note)),
        }
    }

    /// The same FEN of other cells, which are named as by [`Board::with_lattice`].
    #[must_use]
    pub fn with_lattice(self, lattice: Lattice) -> Self {
        Self { shape: self.shape.with_usual_names(lattice, |square| self.lacks(square)), ..self }
    }

    /// The cells that it writes as `-`.
    pub fn absent(&self) -> impl Iterator<Item = Square> {
        self.tokens
            .iter()
            .filter(|token| token.symbol == Symbol::ABSENT)
            .filter_map(|token| token.square(self.shape))
    }

    /// The FEN as other programs write it. With [Glinski's names](crate::Naming::Glinski) that lists only the cells that exist, by
    /// their bent ranks, and has no field for castling unless there is a right. Any other is as it prints.
    #[must_use]
    pub fn customary(&self) -> String {
        if !self.shape.has_glinskis_names() || self.rows_of_cells().is_empty() {
            return self.to_string();
        }
        let rank = |cells: Vec<Square>| {
            let mut text = String::new();
            for (count, token) in cells
                .into_iter()
                .map(|cell| self.token_at(cell))
                .dedup_by_with_count(|a, b| a.is_none() && b.is_none())
            {
                _ = match token {
                    Some(token) => write!(text, "{token}"),
                    None => write!(text, "{count}"),
                };
            }
            text
        };
        let mut fields = self.rest.split(' ').collect_vec();
        if fields.len() > 3 && fields[2] == "-" {
            fields.remove(2);
        }
        self.rows_of_cells().into_iter().map(rank).join("/") + &fields.join(" ")
    }

    /// The cells that exist, by the ranks of their names from the top.
    fn rows_of_cells(&self) -> Vec<Vec<Square>> {
        let shape = self.shape;
        let row = |number: u32| {
            let squares =
                (0..shape.width()).map(|file| Square::new(file, number + shape.first_rank(file)));
            squares.filter(|&square| shape.contains(square) && !self.lacks(square)).collect_vec()
        };
        (0..shape.height()).rev().map(row).filter(|row| !row.is_empty()).collect()
    }

    fn lacks(&self, square: Square) -> bool {
        self.written_at(square).is_some_and(|token| token.symbol == Symbol::ABSENT)
    }

    /// If ranks of these widths list only this opening's cells, moves their tokens to where those cells are.
    pub(super) fn spread(
        &self,
        widths: &mut Vec<u64>,
        tokens: &mut [Token],
    ) -> Result<(), FenError> {
        let (width, height) = (u64::from(self.shape.width()), self.shape.height() as usize);
        let full_ranks = widths.iter().filter(|&&own| own == width).count();
        if self.absent().next().is_none() || full_ranks >= height {
            return Ok(());
        }
        let rows = self.rows_of_cells();
        let lengths = rows.iter().map(|row| row.len() as u64).collect_vec();
        if *widths != lengths {
            let by_file = rows.iter().flatten().counts_by(|cell| cell.file());
            let files = by_file.into_iter().sorted().map(|(_, count)| count as u64);
            let is_whole = 2 * full_ranks > widths.len();
            if full_ranks < widths.len() && files.eq(widths.iter().copied()) {
                return Err(FenError::ByFiles);
            }
            let [found, expected] =
                [&*widths, &lengths].map(|counts| counts.iter().take(40).join(" "));
            return if is_whole { Ok(()) } else { Err(FenError::OtherOutline { found, expected }) };
        }
        for token in tokens.iter_mut() {
            let cell = usize::try_from(token.row)
                .ok()
                .zip(usize::try_from(token.column).ok())
                .map(|(row, column)| rows[row][column]);
            (token.row, token.column) =
                cell.and_then(|cell| place(self.shape, cell)).unwrap_or_default();
        }
        tokens.sort_unstable_by_key(|token| (token.row, token.column));
        *widths = vec![width; height];
        Ok(())
    }

    /// A FEN of an opening's size gets its cells, their names and its outline. A piece on an absent cell stays, for
    /// its game to refuse.
    pub(super) fn on_board_of(mut self, opening: &Self) -> Self {
        if (self.shape.width(), self.shape.height())
            != (opening.shape.width(), opening.shape.height())
        {
            return self;
        }
        self.shape = opening.shape;
        self.tokens.retain(|token| {
            token.symbol != Symbol::WALL
                || !token.square(opening.shape).is_some_and(|square| opening.lacks(square))
        });
        self.tokens.extend(opening.tokens.iter().filter(|token| token.symbol == Symbol::ABSENT));
        self.tokens.sort_by_key(|token| (token.row, token.column));
        self.tokens.dedup_by_key(|token| (token.row, token.column));
        let mut fields = self.rest.split(' ').collect_vec();
        let is_word = |field: Option<&&str>| {
            field.is_some_and(|field| !field.starts_with(|c: char| c.is_ascii_digit()))
        };
        let is_mark = |field: &&str| *field == "-" || self.shape.parse_square(field).is_ok();
        if self.shape.has_glinskis_names()
            && fields.get(2).is_some_and(is_mark)
            && !is_word(fields.get(3))
        {
            fields.insert(2, "-");
        }
        Self { rest: fields.join(" "), ..self }
    }
}
