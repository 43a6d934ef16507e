//! Starts in which the armies differ, and yet are about level by the formula, so that a game's result tells most.

use std::collections::BTreeMap;

use fastrand::Rng;
use game::{Game, Rules};
use geometry::{Fen, Shape, Side, Square, Symbol};
use itertools::Itertools;
use rules::{ArmyPiece, Pawns};

use crate::self_play::{ending, mixed};

/// The odds repeat after so many games, on other squares, so that the results take no more room.
const DIFFERENT_ODDS: u32 = 1024;
/// The odds are the best of so many that are drawn.
const CANDIDATES: usize = 40;
/// How many men are taken off at most, to make up for the type in question.
const MOST_REMOVED: u8 = 3;
/// The formula's lead is meant to be up to so many pawns either way. That shows what a lead is worth.
const SPREAD: f64 = 2.0;
/// What a piece is taken for if it has too many paths for the formula.
const UNKNOWN_WORTH: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrangement {
    AsGiven,
    /// The men behind the pawns change places in each game, alike for both sides.
    Shuffled,
}

/// A man of the start, on a square or in hand.
#[derive(Clone, Copy, Debug)]
struct Man {
    symbol: Symbol,
    square: Option<Square>,
}

/// One man is taken off, and maybe another type is put in its place.
#[derive(Clone, Copy)]
struct Change {
    old: Symbol,
    new: Option<Symbol>,
}

#[derive(Clone, Debug)]
pub(super) struct Odds {
    rules: Rules,
    fen: Fen,
    men: Vec<Man>,
    /// White's piece of each type that may change, with the formula's value.
    types: Vec<(Symbol, Option<Pawns>)>,
    /// Each game is about one of these, in turn.
    focus: Vec<Symbol>,
    arrangement: Arrangement,
}

fn fen_of(game: &Game) -> Fen {
    game.variant().read_fen(&game.fen()).expect("a game's FEN can be read")
}

fn men_of(fen: &Fen) -> Vec<Man> {
    let on_board = fen.symbols().map(|(square, symbol)| Man { symbol, square: Some(square) });
    let in_hand = fen
        .pockets()
        .unwrap_or_default()
        .chars()
        .map(|letter| Man { symbol: letter.into(), square: None });
    on_board.chain(in_hand).collect()
}

/// White's piece of each type, but the royal one, that is in a position or can come of it by promotion.
pub(super) fn types_in_play(start: &Game) -> Vec<Symbol> {
    let (rules, men) = (start.rules(), men_of(&fen_of(start)));
    let starters =
        rules.pieces().filter(|(_, piece)| men.iter().any(|man| man.symbol == piece.symbol()));
    let in_play =
        starters.flat_map(|(index, _)| rules.promotions_of(index).chain([index])).collect_vec();
    let royal = start.variant().known_rules().royal();
    let is_measured = |piece: &ArmyPiece| royal.is_none_or(|royal| piece.kind() != royal);
    let pieces =
        rules.pieces().filter(|(index, piece)| in_play.contains(index) && is_measured(piece));
    pieces.map(|(_, piece)| piece.symbol().for_side(Side::White)).unique().collect()
}

impl Odds {
    pub(super) fn new(
        start: &Game,
        types: &[Symbol],
        focus: Vec<Symbol>,
        arrangement: Arrangement,
    ) -> Self {
        let (variant, fen) = (start.variant(), fen_of(start));
        let formula = |symbol| variant.value_of(variant.piece(symbol)?).ok();
        let types = types.iter().map(|&symbol| (symbol, formula(symbol))).collect();
        Self { rules: start.rules().clone(), men: men_of(&fen), fen, types, focus, arrangement }
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(super) fn types(&self) -> impl Iterator<Item = (Symbol, Option<Pawns>)> {
        self.types.iter().copied()
    }

    /// The start of a game, and the men that each side has more than the other. It is `None` if no odds that were
    /// drawn leave a game to play.
    pub(super) fn start(&self, number: u32, seed: u64) -> Option<(Game, String)> {
        let number = number % DIFFERENT_ODDS;
        let focus = *self.focus.get(number as usize % self.focus.len().max(1))?;
        let mut random = Rng::with_seed(mixed(number.into(), 0));
        let wanted_lead = SPREAD * (2.0 * random.f64() - 1.0);
        let candidates = (0..CANDIDATES).map(|_| self.draw(focus, &mut random));
        let miss = |changes: &Vec<Change>| (self.lead(changes) - wanted_lead).abs();
        let mut nearest_first = candidates.sorted_by(|a, b| miss(a).total_cmp(&miss(b)));
        let mut random = Rng::with_seed(seed);
        nearest_first
            .find_map(|changes| Some((self.apply(&changes, &mut random)?, surplus(&changes))))
    }

    fn has(&self, symbol: Symbol) -> bool {
        self.men.iter().any(|man| man.symbol == symbol)
    }

    /// One side gets one or two more of a type than the other, and then some other men are taken off.
    fn draw(&self, focus: Symbol, random: &mut Rng) -> Vec<Change> {
        let side = Side::BOTH[usize::from(random.bool())];
        let others = Side::BOTH
            .into_iter()
            .cartesian_product(&self.types)
            .map(|(side, (symbol, _))| symbol.for_side(side));
        let others = others
            .filter(|&symbol| self.has(symbol) && symbol.for_side(Side::White) != focus)
            .collect_vec();
        let owned = [side, !side]
            .map(|side| focus.for_side(side))
            .into_iter()
            .find(|&symbol| self.has(symbol));
        let mut changes = Vec::new();
        for _ in 0..if random.u8(..4) == 0 { 1 } else { 2 } {
            let new = focus.for_side(side);
            changes.extend(match owned {
                Some(old) => Some(Change { old, new: None }),
                None => self.host(new, &others, random).map(|old| Change { old, new: Some(new) }),
            });
        }
        for _ in 0..random.u8(..=MOST_REMOVED) {
            changes.extend(pick(&others, random).map(|old| Change { old, new: None }));
        }
        changes
    }

    /// The man in whose place a type stands that is not in the start: its unpromoted form, or else any but a pawn.
    fn host(&self, new: Symbol, men: &[Symbol], random: &mut Rng) -> Option<Symbol> {
        let variant = self.rules.variant();
        let is_pawn = |symbol| variant.piece(symbol).is_some_and(|piece| variant.promotes(piece));
        let own = men.iter().copied().filter(|man| man.side() == new.side()).collect_vec();
        let pieces = own.iter().copied().filter(|&man| !is_pawn(man)).collect_vec();
        let unpromoted = own.iter().copied().find(|man| man.promoted() == new);
        unpromoted.or_else(|| pick(&pieces, random)).or_else(|| pick(&own, random))
    }

    /// What the changes give White, by the formula.
    fn lead(&self, changes: &[Change]) -> f64 {
        let counts = counts(changes);
        let worth = |&(symbol, formula): &(Symbol, Option<Pawns>)| {
            f64::from(counts.get(&symbol).copied().unwrap_or(0))
                * formula.map_or(UNKNOWN_WORTH, |formula| formula.0)
        };
        // Rounding hides the last digits, which may differ between platforms.
        (100.0 * self.types.iter().map(worth).sum::<f64>()).round() / 100.0
    }

    /// `None` if a side lacks the men, or the position is impossible or has ended.
    fn apply(&self, changes: &[Change], random: &mut Rng) -> Option<Game> {
        let mut men = self.men.clone();
        if self.arrangement == Arrangement::Shuffled {
            shuffle_officers(&mut men, self.fen.shape(), random);
        }
        for &Change { old, new } in changes {
            let may_stand = |square| {
                let zone = new.and_then(|new| self.rules.variant().piece(new)?.zone());
                zone.is_none_or(|zone| zone.contains(square))
            };
            let fits = |man: &Man| man.symbol == old && man.square.map_or(new.is_none(), may_stand);
            let place = pick(&men.iter().positions(fits).collect_vec(), random)?;
            match new {
                Some(new) => men[place].symbol = new,
                None => _ = men.remove(place),
            }
        }
        let on_board: BTreeMap<_, _> =
            men.iter().filter_map(|man| Some((man.square?, man.symbol))).collect();
        let board = Fen::from_fn(self.fen.shape(), |square| on_board.get(&square).copied());
        let in_hand = men.iter().filter(|man| man.square.is_none()).map(|man| man.symbol).join("");
        let side = if self.fen.side_to_move() == Side::White { 'w' } else { 'b' };
        let fen = format!("{board}[{in_hand}] {side} {}", self.fen.later_fields().join(" "));
        self.rules.game(&fen).ok().filter(|game| ending(game).is_none())
    }
}

/// It draws 32 bits, and so the same on every platform.
fn pick<T: Copy>(items: &[T], random: &mut Rng) -> Option<T> {
    items.get(random.u32(..) as usize % items.len().max(1)).copied()
}

fn shuffle_officers(men: &mut [Man], shape: Shape, random: &mut Rng) {
    let [white, black] = Side::BOTH.map(|side| {
        let is_officer =
            |man: &Man| man.symbol.side() == Some(side) && man.symbol.for_side(Side::White) != 'P';
        let mut places = men
            .iter()
            .positions(is_officer)
            .sorted_by_key(|&place| men[place].square.map(Square::file))
            .collect_vec();
        if side == Side::Black && shape.lattice().is_hexagonal() {
            places.reverse();
        }
        places
    });
    let shuffled = (0..white.len()).sorted_by_cached_key(|_| random.u64(..)).collect_vec();
    for places in [white, black] {
        let squares = places.iter().map(|&place| men[place].square).collect_vec();
        for (&place, &other) in places.iter().zip(&shuffled) {
            men[place].square = squares[other];
        }
    }
}

/// By White's piece, how many more of it the changes give White than Black.
fn counts(changes: &[Change]) -> BTreeMap<Symbol, i32> {
    let mut counts = BTreeMap::new();
    for &Change { old, new } in changes {
        let sign = if old.side() == Some(Side::White) { 1 } else { -1 };
        *counts.entry(old.for_side(Side::White)).or_default() -= sign;
        if let Some(new) = new {
            *counts.entry(new.for_side(Side::White)).or_default() += sign;
        }
    }
    counts
}

fn surplus(changes: &[Change]) -> String {
    let men = |(symbol, count): (Symbol, i32)| {
        let side = if count > 0 { Side::White } else { Side::Black };
        std::iter::repeat_n(symbol.for_side(side), count.unsigned_abs() as usize)
    };
    counts(changes).into_iter().flat_map(men).join(" ")
}
