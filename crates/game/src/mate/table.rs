//! Solves every slice, round by round, and reads the answer off them.

use std::ops::ControlFlow;

use geometry::{Board, Shade};
use itertools::Itertools;
#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::men::{Army, Men, Places};
use super::slice::{Fate, Slice};
use super::symmetry::Symmetries;
use super::{Case, Colour, MateError, MateProgress, Mates, Tally};
use crate::set::Index;

pub(super) struct Table<const W: usize> {
    pub(super) men: Men<W>,
    /// One for each canonical square of White's king.
    slices: Vec<Slice<W>>,
}

pub(super) fn solve<const W: usize>(
    board: &Board,
    army: &Army,
    symmetries: Symmetries,
    on_round: &mut dyn FnMut(MateProgress) -> ControlFlow<()>,
) -> Result<Mates, MateError> {
    let men = Men::<W>::new(board, army, symmetries);
    let mut kings = men.symmetries.canonical.clone();
    let (slices, mut lost): (_, Vec<_>) =
        map_all(&mut kings, |king| Slice::new(&men, *king)).into_iter().unzip();
    let (mut table, mut moves) = (Table { men, slices }, 0);
    while lost.iter().any(|losses| !losses.is_empty()) {
        if on_round(MateProgress { moves, tally: table.tally(&[]) }).is_break() {
            return Err(MateError::Stopped);
        }
        moves += 1;
        lost = map_all(&mut table.slices, |slice| slice.round(&table.men, moves, &lost));
    }
    let longest = table.slices.iter().filter_map(|slice| Some((slice.longest?, slice.king))).max();
    Ok(Mates {
        tally: table.tally(&[]),
        cases: table.cases(army),
        longest: longest
            .map(|((_, places, black_king), king)| table.line(king, places, black_king)),
    })
}

impl<const W: usize> Table<W> {
    fn cases(&self, army: &Army) -> Vec<Case> {
        let shape = self.men.shape;
        let choices = army.pieces.iter().map(|links| {
            if links.is_colourbound(shape) { Shade::ALL.map(Some).to_vec() } else { vec![None] }
        });
        let cases =
            choices.multi_cartesian_product().filter(|shades| shades.iter().any(Option::is_some));
        let colour =
            |shade: &Option<Shade>| match shade.filter(|_| !shape.lattice().is_hexagonal())? {
                Shade::Light => Some(Colour::Light),
                Shade::Dark => Some(Colour::Dark),
                Shade::Medium => None,
            };
        let cases = cases.map(|shades| Case {
            tally: self.tally(&shades),
            colours: shades.iter().map(colour).collect(),
            shades,
        });
        cases.filter(|case| case.tally.positions > 0).collect()
    }

    /// The positions in which each piece that is given a colour stands on it.
    fn tally(&self, shades: &[Option<Shade>]) -> Tally {
        let (men, mut sum) = (&self.men, Tally::default());
        for king in men.squares.squares() {
            let (slice, symmetry) = men.symmetries.reduce(king);
            let image = |shade: Shade| {
                let square = (0..men.off).find(|&square| men.shade(square) == shade)?;
                Some(men.shade(men.symmetries.all[symmetry].images[usize::from(square)]))
            };
            for (first, second) in Shade::ALL.into_iter().cartesian_product(Shade::ALL) {
                let fits = |(own, wanted): (Shade, &Option<Shade>)| {
                    wanted.is_none_or(|wanted| image(wanted) == Some(own))
                };
                if [first, second].into_iter().zip(shades).all(fits) {
                    let Tally { positions, won } =
                        self.slices[slice].tallies[first as usize][second as usize];
                    sum = Tally { positions: sum.positions + positions, won: sum.won + won };
                }
            }
        }
        sum
    }

    pub(super) fn fate(&self, king: Index, places: Places, black_king: Index) -> Fate {
        let (slice, symmetry) = self.men.symmetries.reduce(king);
        let image = |square: Index| self.men.symmetries.all[symmetry].images[usize::from(square)];
        self.slices[slice].fate(&self.men, places.map(image), image(black_king))
    }
}

fn map_all<A: Send, B: Send>(items: &mut [A], work: impl Fn(&mut A) -> B + Sync + Send) -> Vec<B> {
    #[cfg(feature = "parallel")]
    let items = items.par_iter_mut().with_max_len(1);
    #[cfg(not(feature = "parallel"))]
    let items = items.iter_mut();
    items.map(work).collect()
}
