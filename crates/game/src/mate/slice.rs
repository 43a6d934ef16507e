//! The positions that have White's king on one square, and the retrograde analysis of them.
//!
//! Each placement of White's men has a bitboard of the squares of Black's king. Round n takes back
//! White's moves from the positions that Black lost in the round before, which gives those that White
//! wins in n moves. Black has then lost wherever its last move to an undecided position is gone.

use super::Tally;
use super::men::{Men, Places};
use crate::set::{Index, Set};

/// A placement of the pieces, with the squares where Black, to move, has just been found to lose.
pub(super) type Lost<const W: usize> = Vec<(Places, Set<W>)>;

pub(super) struct Slice<const W: usize> {
    pub(super) king: Index,
    /// By placement, where Black's king can go and not lose, as far as is known. An empty square is
    /// here if the position with White to move is legal and not yet won, and a piece's square if
    /// the position after its capture is. White's king's square always is, so that no move that leaves
    /// it in check can win.
    escapes: Vec<Set<W>>,
    /// The number of rounds that each position has stayed an escape, digit by digit in Gray code.
    digits: Vec<Vec<Set<W>>>,
    /// The positions with all the pieces, by the colour that each stands on.
    pub(super) tallies: [[Tally; 3]; 3],
    /// The last of those to be won: its number of moves, the pieces, and Black's king.
    pub(super) longest: Option<(u32, Places, Index)>,
}

impl<const W: usize> Slice<W> {
    /// The slice with nothing won yet, and its checkmates.
    pub(super) fn new(men: &Men<W>, king: Index) -> (Self, Lost<W>) {
        let escapes = vec![Set::EMPTY; men.placements.len()];
        let mut slice =
            Self { king, escapes, digits: Vec::new(), tallies: Default::default(), longest: None };
        let mut mates = Vec::new();
        for &places in men.placements.iter().rev() {
            let white = men.single(king) | men.occupied(places);
            let count = 1 + places.iter().map(|&place| u64::from(place != men.off)).sum::<u64>();
            if (white & men.squares).len() < count {
                continue;
            }
            let checks = men.checks(king, places);
            let legal = men.squares - white - checks;
            let mut escapes = legal | men.single(king);
            for piece in (0..2).filter(|&piece| places[piece] != men.off) {
                let after_capture = slice.escapes[men.number(moved(places, piece, men.off))];
                escapes |= after_capture & men.single(places[piece]);
            }
            slice.escapes[men.number(places)] = escapes;
            if men.is_whole(places) {
                slice.tally(men, places).positions += legal.len();
            }
            let [can_escape] = men.black_king.origins([escapes], white);
            let kings = checks - can_escape;
            if !kings.is_empty() {
                mates.push((places, kings));
            }
        }
        (slice, mates)
    }

    /// Finds what White wins in so many moves, given each slice's losses of the round before.
    pub(super) fn round(&mut self, men: &Men<W>, moves: u32, earlier: &[Lost<W>]) -> Lost<W> {
        let (mut wins, mut lost) = (vec![Set::EMPTY; self.escapes.len()], Vec::new());
        self.take_back_piece_moves(men, earlier, &mut wins);
        self.take_back_king_moves(men, earlier, &mut wins);
        self.count_round(moves);
        for (number, &places) in men.placements.iter().enumerate().rev() {
            let won = wins[number] & self.escapes[number];
            if won.is_empty() {
                continue;
            }
            let (white, escapes) =
                (men.single(self.king) | men.occupied(places), self.escapes[number] - won);
            self.escapes[number] = escapes;
            if men.is_whole(places) {
                self.count(men, places, won - white, moves);
            }
            for piece in (0..men.pieces.len()).filter(|&piece| places[piece] == men.off) {
                // Black gains nothing by capturing the missing piece on these squares.
                for square in (won - white).squares() {
                    wins[men.number(moved(places, piece, square))] |= men.single(square);
                }
            }
            let [could_escape, can_escape] = men.black_king.origins([won, escapes], white);
            if !(could_escape - can_escape).is_empty() {
                lost.push((places, could_escape - can_escape));
            }
        }
        lost
    }

    fn take_back_piece_moves(&self, men: &Men<W>, earlier: &[Lost<W>], wins: &mut [Set<W>]) {
        let (own, _) = men.symmetries.reduce(self.king);
        for (piece, (man, stride)) in men.pieces.iter().zip(men.strides).enumerate() {
            for &(places, kings) in &earlier[own] {
                let others = men.single(self.king) | men.single(places[1 - piece]);
                let first = men.number(moved(places, piece, 0));
                for path in &man.quiet[usize::from(places[piece])] {
                    wins[first + stride * usize::from(path.from)] |=
                        kings & path.allowing_kings(others);
                }
            }
        }
    }

    fn take_back_king_moves(&self, men: &Men<W>, earlier: &[Lost<W>], wins: &mut [Set<W>]) {
        for path in &men.king.quiet[usize::from(self.king)] {
            let (slice, symmetry) = men.symmetries.reduce(path.to);
            let original =
                |square: Index| men.symmetries.all[symmetry].originals[usize::from(square)];
            for &(places, kings) in &earlier[slice] {
                let (places, kings) = match symmetry {
                    0 => (places, kings),
                    _ => (places.map(original), kings.squares().map(original).collect()),
                };
                wins[men.number(places)] |= kings & path.allowing_kings(men.occupied(places));
            }
        }
    }

    /// Adds one to the count of every position that is not yet won. In Gray code, that flips one digit.
    fn count_round(&mut self, moves: u32) {
        let place = moves.trailing_zeros() as usize;
        if place == self.digits.len() {
            self.digits.push(vec![Set::EMPTY; self.escapes.len()]);
        }
        for (digit, &escapes) in self.digits[place].iter_mut().zip(&self.escapes) {
            *digit = *digit ^ escapes;
        }
    }

    #[inline]
    fn count(&mut self, men: &Men<W>, places: Places, kings: Set<W>, moves: u32) {
        self.tally(men, places).won += kings.len();
        if self.longest.is_none_or(|(longest, ..)| longest < moves) {
            self.longest =
                kings.squares().next().map(|king| (moves, places, king)).or(self.longest);
        }
    }

    #[inline]
    fn tally(&mut self, men: &Men<W>, places: Places) -> &mut Tally {
        let [first, second] = places.map(|place| men.shade(place) as usize);
        &mut self.tallies[first][second]
    }

    /// What comes of Black's king going to a square, by a quiet move or a capture.
    pub(super) fn fate(&self, men: &Men<W>, places: Places, black_king: Index) -> Fate {
        let number = men.number(places);
        if self.escapes[number].contains(black_king) {
            return Fate::Escapes;
        }
        // A binary digit is the one before it, flipped if the Gray digit is set.
        let digits =
            self.digits.iter().rev().map(|digit| u32::from(digit[number].contains(black_king)));
        match digits.fold(0, |moves, digit| 2 * moves + ((moves & 1) ^ digit)) {
            0 => Fate::InCheck,
            moves => Fate::MatedIn(moves),
        }
    }
}

/// From worst for Black to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fate {
    InCheck,
    MatedIn(u32),
    Escapes,
}

#[inline]
pub(super) fn moved(mut places: Places, piece: usize, to: Index) -> Places {
    places[piece] = to;
    places
}
