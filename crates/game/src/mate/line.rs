//! Best play from a won position.

use super::links::square;
use super::men::Places;
use super::path::Path;
use super::slice::{Fate, moved};
use super::table::Table;
use super::{Line, Placement};
use crate::set::Index;

impl<const W: usize> Table<W> {
    pub(super) fn line(&self, mut king: Index, mut places: Places, mut black_king: Index) -> Line {
        let men = &self.men;
        let placement = |king, places: Places, black_king| Placement {
            white_king: square(men.shape, king),
            pieces: places[..men.pieces.len()]
                .iter()
                .map(|&place| (place != men.off).then(|| square(men.shape, place)))
                .collect(),
            black_king: square(men.shape, black_king),
        };
        let mut placements = vec![placement(king, places, black_king)];
        loop {
            let tries = self.white_moves(king, places, black_king).into_iter();
            let best = tries
                .map(|(king, places)| (self.best_reply(king, places, black_king), king, places))
                .min();
            let reply;
            ((_, reply), king, places) = best.expect("a won position has a move");
            placements.push(placement(king, places, black_king));
            let Some(to) = reply else { return Line { placements } };
            (places, black_king) =
                (places.map(|place| if place == to { men.off } else { place }), to);
            placements.push(placement(king, places, black_king));
        }
    }

    /// Where White's men can stand after a move, which may leave their king in check.
    fn white_moves(&self, king: Index, places: Places, black_king: Index) -> Vec<(Index, Places)> {
        let men = &self.men;
        let all = men.single(king) | men.occupied(places) | men.single(black_king);
        let is_free = |path: &&Path<W>| path.is_free(all - men.single(path.from));
        let mut after: Vec<_> = men.king.quiet[usize::from(king)]
            .iter()
            .filter(is_free)
            .map(|path| (path.to, places))
            .collect();
        for (piece, man) in men.pieces.iter().enumerate() {
            let paths = man.quiet.iter().flatten().filter(|path| path.from == places[piece]);
            after.extend(paths.filter(is_free).map(|path| (king, moved(places, piece, path.to))));
        }
        after
    }

    /// Black's best fate, and where its king goes for it; `None` if it has no legal move.
    fn best_reply(&self, king: Index, places: Places, from: Index) -> (Fate, Option<Index>) {
        let men = &self.men;
        let white = men.single(king) | men.occupied(places);
        let targets = men
            .squares
            .squares()
            .filter(|&to| men.black_king.origins([men.single(to)], white)[0].contains(from));
        match targets.map(|to| (self.fate(king, places, to), to)).max() {
            Some((fate, to)) if fate != Fate::InCheck => (fate, Some(to)),
            _ if self.fate(king, places, from) == Fate::InCheck => (Fate::MatedIn(0), None),
            _ => (Fate::Escapes, None),
        }
    }
}
