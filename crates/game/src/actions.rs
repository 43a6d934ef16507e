//! A fixed index of a variant's moves, for programs that learn.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use geometry::{History, PreparedPiece, Side, Square, Symbol};
use itertools::{Itertools, iproduct};
use rules::ArmyPiece;

use crate::compiled::{Compiled, PieceRules};
use crate::rule::castling;
use crate::{Game, Rules};

const MOST_SQUARES: usize = 1 << 10;
/// How far the paths from one square are followed.
const MOST_STEPS: usize = 1 << 16;

/// Every move that a variant could ever have, each with a number. Both sides share it, and it is in the order of
/// the moves' UCI. Where moves place walls, each of those has one number for no wall, and then one for each square.
///
/// ```
/// let game = game::Game::new(&rules::variant("chess")?)?;
/// let actions = game::Actions::new(game.rules())?;
/// let action = actions.action("e2e4").unwrap();
/// assert_eq!((actions.count(), actions.uci(action).unwrap().as_str()), (1968, "e2e4"));
/// assert!(actions.mask(&game)[action]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Actions {
    rules: Rules,
    /// Each one's UCI with no wall, and the second square of that.
    moves: Vec<(String, Square)>,
    /// How many numbers each of them has.
    forms: usize,
}

/// A variant's board, or one of its pieces, has too many moves for [`Actions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the variant has too many moves for an index: expected at most {MOST_SQUARES} squares, and pieces with fewer paths"
)]
#[non_exhaustive]
pub struct TooManyActions;

impl Actions {
    /// The actions of a variant.
    ///
    /// # Errors
    ///
    /// On a board of more than 1,024 squares, or for a piece with countless paths.
    pub fn new(rules: &Rules) -> Result<Self, TooManyActions> {
        let compiled = &rules.0.compiled;
        if compiled.shape.area() > MOST_SQUARES {
            return Err(TooManyActions);
        }
        let mut list = List { rules: compiled, moves: BTreeMap::new() };
        for (piece, army_piece) in compiled.pieces.iter().zip(compiled.variant.pieces()) {
            list.add_piece(piece, army_piece)?;
        }
        for side in Side::BOTH {
            list.add_castlings(side);
        }
        let walls = compiled.game.walling.rule.map_or(0, |_| compiled.shape.area());
        Ok(Self { rules: rules.clone(), moves: list.moves.into_iter().collect(), forms: 1 + walls })
    }

    /// How many there are.
    #[must_use]
    pub fn count(&self) -> usize {
        self.moves.len() * self.forms
    }

    /// The number of a move in UCI; `None` if the variant has no such move.
    #[must_use]
    pub fn action(&self, uci: &str) -> Option<usize> {
        let (bare, wall) =
            uci.split_once(',').map_or((uci, None), |(bare, wall)| (bare, Some(wall)));
        let place = self.moves.binary_search_by(|(text, _)| text.as_str().cmp(bare)).ok()?;
        let Some(wall) = wall else { return Some(place * self.forms) };
        let rules = &self.rules.0.compiled;
        let wall = wall.strip_prefix(&rules.shape.name(self.moves[place].1).to_string())?;
        let wall =
            rules.shape.parse_square(wall).ok().filter(|&wall| rules.shape.contains(wall))?;
        (self.forms > 1).then(|| place * self.forms + 1 + usize::from(rules.index(wall)))
    }

    /// The move of a number, in UCI; `None` if there are not so many.
    #[must_use]
    pub fn uci(&self, action: usize) -> Option<String> {
        let ((text, to), rules) = (self.moves.get(action / self.forms)?, &self.rules.0.compiled);
        let Some(wall) = (action % self.forms).checked_sub(1) else { return Some(text.clone()) };
        Some(format!("{text},{}{}", rules.shape.name(*to), rules.name(wall.try_into().ok()?)))
    }

    /// For each action, whether it is legal in a game of the variant.
    #[must_use]
    pub fn mask(&self, game: &Game) -> Vec<bool> {
        let mut mask = vec![false; self.count()];
        for action in game.legal_moves().iter().filter_map(|one| self.action(&one.uci())) {
            mask[action] = true;
        }
        mask
    }
}

/// The moves so far. It errs on the side of too many.
struct List<'a> {
    rules: &'a Compiled,
    moves: BTreeMap<String, Square>,
}

impl List<'_> {
    fn add(&mut self, squares: &[Square], suffix: &str) {
        let names = squares.iter().map(|&square| self.rules.shape.name(square)).join("");
        self.moves.insert(names + suffix, squares[squares.len() - 1]);
    }

    fn add_piece(
        &mut self,
        piece: &PieceRules,
        army_piece: &ArmyPiece,
    ) -> Result<(), TooManyActions> {
        let Compiled { game, shape, variant, .. } = self.rules;
        let board = variant.empty_board();
        let can_stand = |square: &Square| {
            board.empty_squares().contains(*square)
                && army_piece.zone().is_none_or(|zone| zone.contains(*square))
        };
        let may_pass = game.passing.contains(&true)
            || game.passing_in_stalemate.contains(&true)
            || army_piece.has_captures_on_the_way();
        let army = self.rules.army(piece.side);
        let is_sittuyins = game.promotion.is_sittuyin
            && army
                .promotion_choices
                .iter()
                .any(|&(choice, _)| self.rules.piece(choice).symbol == piece.symbol);
        let is_dropped = game.drops.are_allowed
            && (!piece.symbol.is_promoted()
                || game.drops.may_be_promoted
                || game.drops.keeps_promotion);
        let until_moved = army_piece.moves_until_moved().map(|moves| moves.prepare(*shape));
        for from in board.empty_squares() {
            let mut paths = paths_from(army_piece.prepared(), from)?;
            paths.extend(
                until_moved
                    .iter()
                    .map(|moves| paths_from(moves, from))
                    .flatten_ok()
                    .try_collect::<_, Vec<_>, _>()?,
            );
            for path in paths.into_iter().unique().filter(|path| can_stand(&path[path.len() - 1])) {
                self.add_forms(piece, &path);
                if is_sittuyins {
                    self.add(&path, &suffix(piece.symbol));
                }
            }
            if may_pass {
                self.add(&[from, from], "");
            }
            if is_sittuyins {
                self.add(&[from, from], &suffix(piece.symbol));
            }
            if is_dropped && piece.drop_squares.contains(self.rules.index(from)) {
                let text = format!("{}@{}", piece.symbol.for_side(Side::White), shape.name(from));
                self.moves.insert(text, from);
            }
        }
        Ok(())
    }

    /// A piece's move, with each promotion or gating that it could have.
    fn add_forms(&mut self, piece: &PieceRules, path: &[Square]) {
        let (rules, army) = (self.rules, self.rules.army(piece.side));
        let [from, to] = [path[0], path[path.len() - 1]].map(|square| rules.index(square));
        self.add_with_gates(piece.side, path);
        for (choice, region) in &army.promotion_choices {
            if piece.promotes_as_pawn && region.contains(to) {
                self.add(path, &suffix(rules.piece(*choice).symbol));
            }
        }
        if army.promotion_zone.contains(from) || army.promotion_zone.contains(to) {
            piece.promoted.inspect(|_| self.add(path, "+"));
            piece.demoted.inspect(|_| self.add(path, "-"));
        }
    }

    fn add_with_gates(&mut self, side: Side, path: &[Square]) {
        self.add(path, "");
        let (rules, army) = (self.rules, self.rules.army(side));
        if rules.game.drops.has_gating && army.castling_rank == Some(path[0].rank()) {
            army.all.iter().for_each(|&gated| self.add(path, &suffix(rules.piece(gated).symbol)));
        }
    }

    /// A FEN may put the king and the rook on any files.
    fn add_castlings(&mut self, side: Side) {
        let rules = self.rules;
        let squares = castling::rank(rules, side).map(|index| rules.square(index));
        let squares = squares.filter(|_| rules.game.castling.is_allowed).collect_vec();
        let ways = &rules.army(side).castlings;
        let ends = ways.iter().filter_map(|way| Some(rules.square(way.ends?[0]))).collect_vec();
        for (&from, &to) in iproduct!(&squares, &squares) {
            // A king that is on its square already goes nowhere.
            if from != to || ends.contains(&to) && rules.game.castling.king_file == to.file() {
                self.add_with_gates(side, &[from, to]);
            }
            // With two castlings on one wing, the text names the king's end too.
            for &end in ends.iter().filter(|_| ways.len() > 2) {
                let name = rules.shape.name(end).to_string();
                self.add(&[from, to], &name);
                for &gated in rules.army(side).all.iter().filter(|_| rules.game.drops.has_gating) {
                    self.add(&[from, to], &(name.clone() + &suffix(rules.piece(gated).symbol)));
                }
            }
        }
    }
}

/// The squares that each move's UCI names: its start, any victims on the way, and its end.
fn paths_from(piece: &PreparedPiece, from: Square) -> Result<Vec<Vec<Square>>, TooManyActions> {
    let mut paths = Vec::new();
    let plain = piece.visit_conditional_moves(from, History::Unmoved, MOST_STEPS, |one| {
        paths.push(vec![from, one.to]);
        ControlFlow::Continue(())
    });
    let on_the_way = piece.visit_conditional_captures(from, History::Unmoved, MOST_STEPS, |one| {
        let victims = one.victims.iter().copied().filter(|&victim| victim != one.to);
        paths.push([from].into_iter().chain(victims).chain([one.to]).collect());
        ControlFlow::Continue(())
    });
    plain.and(on_the_way).map(|()| paths).map_err(|_| TooManyActions)
}

fn suffix(symbol: Symbol) -> String {
    crate::moves::suffix_for(symbol).to_string()
}
