//! Sets up one position, piece by piece.

mod situations;

use geometry::{Side, Square, Symbol};
use itertools::Itertools;
use rules::{ArmyPiece, Letters, WallingRule};

use super::draft::Draft;
use super::facts::is_vital;
use super::stock::Stock;
use crate::random::Random;

/// How many of its squares a piece tries, in search of a free one.
const MOST_TRIES: u32 = 8;

/// One position in the making. It has no more of any piece than the start has.
pub(super) struct Setter<'a> {
    pub(super) stock: &'a Stock,
    random: &'a mut Random,
    /// A side that gets no pieces but those that it must have.
    bare_side: Option<Side>,
    unused: Vec<&'a ArmyPiece>,
    pub(super) draft: Draft,
}

impl<'a> Setter<'a> {
    pub(super) fn new(stock: &'a Stock, random: &'a mut Random) -> Self {
        let mut draft = stock.bare.clone();
        let mut unused =
            stock.men.iter().map(|&place| &stock.variant.pieces()[place]).collect_vec();
        // Such pieces are in hand only until the game has been set up.
        if stock.rules.drops.forced.is_some() {
            unused.extend(draft.pockets.drain(..).filter_map(|letter| stock.variant.piece(letter)));
        }
        draft.pockets.retain(|_| random.below(3) > 0);
        Self { stock, random, bare_side: None, unused, draft }
    }

    /// Puts one such piece on a square, if any of them can stand there.
    fn put(&mut self, square: Square, is_wanted: impl Fn(&ArmyPiece) -> bool) -> Option<Square> {
        let types = self.unused.iter().copied().dedup_by(|a, b| a.symbol() == b.symbol());
        let fitting = types.filter(|piece| is_wanted(piece) && self.can_stand(piece, square));
        let symbol = self.random.choice(&fitting.map(ArmyPiece::symbol).collect_vec())?;
        self.take(symbol);
        self.draft.pieces.insert(square, symbol);
        Some(square)
    }

    fn take(&mut self, symbol: Symbol) {
        self.unused
            .iter()
            .position(|piece| piece.symbol() == symbol)
            .map(|index| self.unused.remove(index));
    }

    fn can_stand(&self, piece: &ArmyPiece, square: Square) -> bool {
        let is_doubled =
            self.stock.rules.drops.not_doubled.is_some_and(|letter| piece.kind() == letter)
                && self.draft.pieces.iter().any(|(other, &symbol)| {
                    other.file() == square.file() && symbol == piece.symbol()
                });
        !is_doubled
            && !self.draft.pieces.contains_key(&square)
            && self.stock.homes[&piece.symbol()].binary_search(&square).is_ok()
    }

    /// Puts one such piece on any of its squares.
    pub(super) fn scatter(&mut self, is_wanted: impl Fn(&ArmyPiece) -> bool) -> Option<Square> {
        let pieces = self.unused.iter().copied().filter(|piece| is_wanted(piece)).collect_vec();
        let piece = self.random.choice(&pieces)?;
        (0..MOST_TRIES).find_map(|_| {
            let square = self.random.choice(&self.stock.homes[&piece.symbol()])?;
            self.put(square, |other| other.symbol() == piece.symbol())
        })
    }

    fn king_of(&self, side: Side) -> impl Fn(&ArmyPiece) -> bool + use<'a> {
        let rules = &self.stock.rules;
        move |piece| piece.side() == side && is_vital(piece, rules)
    }

    fn man_of(&self, side: Side) -> impl Fn(&ArmyPiece) -> bool + use<'a> {
        let rules = &self.stock.rules;
        move |piece| piece.side() == side && !is_vital(piece, rules)
    }

    fn near(&mut self, square: Square, files: u32, ranks: u32) -> Square {
        let mut shift =
            |line: u32, most: u32| (line + self.random.below(2 * most + 1)).saturating_sub(most);
        Square::new(shift(square.file(), files), shift(square.rank(), ranks))
    }

    /// Some piece of a side, anywhere.
    pub(super) fn any_man(&mut self, side: Side) -> Option<Square> {
        self.scatter(self.man_of(side))
    }

    /// Some piece of a side, next to a square.
    pub(super) fn man_near(&mut self, square: Square, side: Side) -> Option<Square> {
        let square = self.near(square, 1, 1);
        self.put(square, self.man_of(side))
    }

    /// Gives a side a piece in hand, of some type or of any.
    pub(super) fn pocket(&mut self, side: Side, kind: Option<char>) {
        let (is_man, is_kind) =
            (self.man_of(side), |piece: &ArmyPiece| kind.is_none_or(|kind| piece.kind() == kind));
        let pieces = self
            .unused
            .iter()
            .filter(|piece| is_man(piece) && is_kind(piece))
            .map(|piece| piece.symbol())
            .dedup()
            .collect_vec();
        let drops = &self.stock.rules.drops;
        if let Some(symbol) = self.random.choice(&pieces)
            && (drops.captures_to_hand || drops.has_two_boards)
        {
            self.take(symbol);
            self.draft.pockets.push(symbol.letter());
        }
    }

    /// The same for a piece that the start has in hand, or for a king. `*` is any type.
    pub(super) fn hold(&mut self, side: Side, kind: char) -> Option<()> {
        let kinds = Letters::from_iter([kind]);
        let pieces =
            self.unused.iter().filter(|piece| piece.side() == side && kinds.contains(piece.kind()));
        let symbol = self.random.choice(&pieces.map(|piece| piece.symbol()).collect_vec())?;
        self.take(symbol);
        self.draft.pockets.push(symbol.letter());
        Some(())
    }

    /// Some walls, as earlier moves might have left them.
    fn add_walls(&mut self) {
        let rules = &self.stock.rules;
        let most = match rules.walling.rule {
            Some(WallingRule::Duck) => 1,
            None if rules.captures.petrifying.is_empty() => return,
            _ => self.draft.shape.width() + self.draft.shape.height(),
        };
        for _ in 0..self.random.below(most + 1) {
            let square = self.random.square(self.draft.shape);
            if self.stock.variant.empty_board().empty_squares().contains(square) {
                self.draft.pieces.entry(square).or_insert(Symbol::WALL);
            }
        }
    }

    /// Adds the kings that are lacking, a few other pieces, and some promotions.
    pub(super) fn finish(mut self) -> Option<Draft> {
        let (stock, rules) = (self.stock, &self.stock.rules);
        for vital in self
            .unused
            .iter()
            .filter(|piece| is_vital(piece, rules))
            .map(|piece| piece.symbol())
            .dedup()
            .collect_vec()
        {
            let placed = self.draft.pieces.values().filter(|&&symbol| symbol == vital).count();
            let unused = self.unused.iter().filter(|piece| piece.symbol() == vital).count();
            for _ in (placed..=rules.extinction.count as usize).take(unused) {
                self.scatter(|piece| piece.symbol() == vital)?;
            }
        }
        for side in Side::BOTH {
            if self.bare_side == Some(side) {
                continue;
            }
            (0..=self.random.below(4)).for_each(|_| _ = self.any_man(side));
            (0..self.random.below(3)).for_each(|_| self.pocket(side, None));
        }
        for (&square, symbol) in self.draft.pieces.iter_mut().filter(|_| self.random.below(8) == 0)
        {
            let is_choice = |piece: &ArmyPiece| {
                rules.promotion.choices[piece.side() as usize].contains(piece.kind())
            };
            if stock.variant.piece(symbol.promoted()).is_some() {
                *symbol = symbol.promoted();
            } else if stock.variant.piece(*symbol).is_some_and(is_choice)
                && self.draft.rights.is_empty()
            {
                self.draft.tildes.push(square);
            }
        }
        self.add_walls();
        Some(self.draft)
    }
}
