//! Positions that a strict engine accepts, and that try each rule.

use game::{Game, Move, Node, PackedMove, Rules, Selection, SetupError};
use geometry::Side;
use rules::Variant;

use super::Line;
use super::facts::Facts;
use super::fixed::fixed_positions;
use super::plan::Plan;
use super::setter::Setter;
use super::situation::Situation;
use super::stock::Stock;
use crate::random::Random;

/// One position in so many comes from a game of random moves.
const FROM_GAMES: usize = 5;
const LONGEST_GAME: u32 = 75;
/// How many positions are set up in search of one situation, and how many moves are tried in each.
const MOST_DRAFTS: u32 = 400;
/// With walls each has some thirty times the moves to list.
const MOST_DRAFTS_WITH_WALLS: u32 = 60;
const MOST_MOVES: usize = 4;
/// After so many searches in vain, and none with success, a variant is taken to lack a situation.
const MOST_MISSES: u32 = 6;

/// An endless, seeded stream of games, each with the last few moves that led to its position.
///
/// The first is the start. With the army of chess, the published perft positions come soon after it. Some come from random play. The rest are built for each [`Situation`] in
/// turn: the variant's own pieces are put where they could stand, with nobody in check, and then
/// legal moves are made. So every check, right and square for en passant is a possible one.
#[derive(Clone, Debug)]
pub struct LegalPositions {
    start: Game,
    fixed: Vec<Game>,
    random_game: Game,
    stock: Stock,
    /// Each with its number of misses, until it has been found.
    wanted: Vec<(Situation, Option<u32>)>,
    random: Random,
    count: usize,
}

impl LegalPositions {
    /// The positions of a variant.
    ///
    /// # Errors
    ///
    /// If it cannot be played.
    #[expect(clippy::missing_panics_doc, reason = "a variant that can be played has rules")]
    pub fn new(variant: &Variant, seed: u64) -> Result<Self, SetupError> {
        let start = Rules::new(variant)?.start()?;
        let rules = variant.game_rules().expect("the game has begun");
        Ok(Self {
            wanted: Situation::all_for(variant, rules, &start)
                .into_iter()
                .map(|situation| (situation, Some(0)))
                .collect(),
            stock: Stock::new(&start, rules),
            fixed: fixed_positions(&start),
            random_game: start.clone(),
            random: Random::new(seed),
            count: 0,
            start,
        })
    }

    /// Each situation that the variant has rules for, and whether a game shows it.
    pub(super) fn situations_in(&self, game: &Game) -> Vec<(Situation, bool)> {
        let facts = Facts::of(game, &self.stock.rules);
        self.wanted.iter().map(|&(situation, _)| (situation, facts.show(situation))).collect()
    }

    /// Whether the last position was one that every seed has.
    pub(super) fn was_fixed(&self) -> bool {
        !self.count.is_multiple_of(2) && self.count / 2 < self.fixed.len()
    }

    fn play_on(&mut self) -> Game {
        let length = self.random_game.fullmove_number() - self.start.fullmove_number();
        if self.random_game.is_game_over() || length > LONGEST_GAME {
            self.random_game = self.start.clone();
        }
        let mut game = Line::ending(&self.random_game, 0)
            .played(self.start.rules())
            .unwrap_or_else(|| self.start.clone());
        for _ in 0..=self.random.below(6) {
            let is_eventful =
                |one: Move| one.is_promotion() || one.is_castling() || one.is_capture();
            let is_wanted = self.random.below(4) == 0;
            self.play(&mut game, |one| is_wanted && is_eventful(one))
                .or_else(|| self.play(&mut game, |_| true));
        }
        self.random_game = game.clone();
        game
    }

    /// Makes a random move of some kind, if there is one.
    fn play(&mut self, game: &mut Game, is_wanted: impl Fn(Move) -> bool) -> Option<Move> {
        let one = self.some_moves(game, 1, |node, one| is_wanted(node.unpack(one))).pop();
        one.filter(|&one| game.play(one).is_ok())
    }

    /// At most so many legal moves of some kind, drawn at random.
    fn some_moves(
        &mut self,
        game: &Game,
        most: usize,
        is_wanted: impl Fn(&mut Node, PackedMove) -> bool,
    ) -> Vec<Move> {
        let (mut node, mut moves, mut drawn) = (game.node(), Vec::new(), Vec::new());
        node.add_moves(Selection::All, &mut moves);
        while drawn.len() < most
            && let Some(one) = self.random.take(&mut moves)
        {
            if is_wanted(&mut node, one) {
                drawn.push(node.unpack(one));
            }
        }
        drawn
    }

    fn search(&mut self) -> Option<Game> {
        let index = self
            .wanted
            .iter()
            .position(|(_, misses)| misses.is_none_or(|misses| misses < MOST_MISSES))?;
        self.wanted.rotate_left(index + 1);
        let (situation, misses) = self.wanted.pop()?;
        let has_walls = self.stock.rules.walling.rule.is_some();
        let drafts = if has_walls { MOST_DRAFTS_WITH_WALLS } else { MOST_DRAFTS };
        let found = (0..drafts).find_map(|_| self.attempt(situation));
        self.wanted.push((situation, misses.filter(|_| found.is_none()).map(|misses| misses + 1)));
        found
    }

    /// Sets up a position in which one move might give `side` the situation, and tries some moves.
    fn attempt(&mut self, situation: Situation) -> Option<Game> {
        use Situation as S;
        let (side, toss) =
            (Side::BOTH[self.random.below(2) as usize], self.random.below(3) as usize);
        let mut setter = Setter::new(&self.stock, &mut self.random);
        let Plan { from, to, middle, sequel } = setter.plan(side, situation, toss)?;
        middle.and_then(|middle| setter.line_up(side, middle, situation));
        setter.draft.mover = !side;
        let mut game = setter.finish()?.game(self.start.rules()).filter(|game| !game.is_check())?;
        let is_wanted = |node: &mut Node, packed| {
            let has_squares = |one: Move| {
                from.is_none_or(|from| one.from() == Some(from))
                    && to.is_none_or(|to| one.to() == to)
            };
            (from.or(to).is_none() || has_squares(node.unpack(packed)))
                && situation.may_follow(node, packed)
        };
        for one in self.some_moves(&game, MOST_MOVES, is_wanted) {
            game.play(one).ok()?;
            let follows =
                sequel.iter().all(|next| self.play(&mut game, |one| next.fits(one)).is_some());
            if follows && Facts::of(&game, &self.stock.rules).show(situation) {
                return Some(
                    if matches!(situation, S::KingMoved | S::RookMoved | S::FirstMoveLost) {
                        self.with_return(game, one)
                    } else {
                        game
                    },
                );
            }
            game.undo_to(0);
        }
        None
    }

    /// The piece that has just moved comes back, so that only the lost right forbids its special move.
    fn with_return(&mut self, mut game: Game, gone: Move) -> Game {
        let is_quiet = |one: Move| !one.is_capture();
        self.play(&mut game, is_quiet);
        if self
            .play(&mut game, |one| (one.from(), Some(one.to())) == (Some(gone.to()), gone.from()))
            .is_some()
        {
            self.play(&mut game, is_quiet);
        }
        game
    }
}

impl Iterator for LegalPositions {
    type Item = Game;

    fn next(&mut self) -> Option<Game> {
        self.count += 1;
        if self.was_fixed() {
            return Some(self.fixed[self.count / 2].clone());
        }
        let built = (!self.count.is_multiple_of(FROM_GAMES)).then(|| self.search()).flatten();
        // A game can end with the winner's king attacked, and no FEN may show that.
        let game = Some(built.unwrap_or_else(|| self.play_on()));
        game.filter(|game| !game.is_game_over() || self.start.rules().game(&game.fen()).is_ok())
            .or_else(|| Some(self.start.clone()))
    }
}
