//! Insufficient material: no placement of these pieces is a checkmate, so no series of moves can win.
//!
//! Every doubt goes against the claim. A piece is taken to attack all that it could with any help, and to
//! stand anywhere that it could ever reach, while the king has only the flights that nothing can block.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::{Mutex, OnceLock, PoisonError};

use geometry::{History, Side};
use rules::{ArmyPiece, Value};

use crate::compiled::Compiled;
use crate::position::{Board, Cell, Flag, Index, PieceId, Position};
use crate::set::Set;

type Squares = Set<4>;

const MOST_SQUARES: usize = 256;
/// A search for a mate that takes more steps is given up, and so is a piece whose moves from a square do.
const MOST_STEPS: usize = 1 << 16;
const MOST_PATH_STEPS: usize = 1 << 12;
const MOST_REMEMBERED: usize = 1 << 12;

/// What is known of a variant's material. It is worked out as it is needed.
pub(crate) struct Material {
    /// Whether checkmate is the only way to win, and every capture ends on its victim.
    is_judged: bool,
    /// By piece; `None` if it has too many paths.
    ranges: Vec<OnceLock<Option<Range>>>,
    promotes: Vec<bool>,
    verdicts: Mutex<HashMap<(Vec<Man>, Squares), bool>>,
}

/// A piece's moves, by their start.
struct Range {
    /// Where it could capture, if the others stood as it needs them.
    attacks: Vec<Squares>,
    /// Where it can both move and capture, however they stand.
    flights: Vec<Squares>,
    /// Where it could ever come.
    reach: Vec<Squares>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Man {
    piece: PieceId,
    reach: Squares,
}

impl Material {
    pub(crate) fn new(rules: &Compiled) -> Self {
        let (variant, claims) = (&rules.variant, &rules.game.claims);
        let can_lose_by_repeating = claims.repetitions.is_some()
            && (claims.repetition_value != Value::Draw
                || claims.forbids_perpetual_check
                || claims.forbids_move_repetition);
        Self {
            is_judged: rules.shape.area() <= MOST_SQUARES
                && rules.game.extinction.value.is_none()
                && variant.departures().is_empty()
                && !rules.game.drops.has_two_boards
                && !can_lose_by_repeating
                && !rules.game.endings.stalemate_scores_a_quarter
                && !variant.pieces().iter().any(ArmyPiece::has_captures_on_the_way)
                && claims.others.iter().all(|&key| key == "countingRule"),
            ranges: variant.pieces().iter().map(|_| OnceLock::new()).collect(),
            promotes: variant
                .pieces()
                .iter()
                .map(|piece| variant.promotes(piece) || piece.shuns_its_kind())
                .collect(),
            verdicts: Mutex::default(),
        }
    }

    pub(crate) fn is_insufficient(&self, rules: &Compiled, position: &Position) -> bool {
        let Some(men) = self.men(rules, position) else { return false };
        let cells = (0..).zip(position.board.cells());
        let key =
            (men, cells.filter(|&(_, &cell)| cell == Cell::Wall).map(|(index, _)| index).collect());
        let verdicts = || self.verdicts.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&known) = verdicts().get(&key) {
            return known;
        }
        let verdict =
            Side::BOTH.into_iter().all(|side| !self.could_be_mated(rules, side, &key.0, key.1));
        let mut verdicts = verdicts();
        if verdicts.len() < MOST_REMEMBERED {
            verdicts.insert(key, verdict);
        }
        verdict
    }

    /// The pieces in order; `None` if they might change, or castle or leap out of their reach.
    fn men(&self, rules: &Compiled, Position { board, state }: &Position) -> Option<Vec<Man>> {
        let squares = || Side::BOTH.into_iter().flat_map(|side| board.squares_of(side));
        let has_one_king = |side| board.count(&rules.army(side).kings) == 1;
        let is_settled = self.is_judged
            && squares().all(|index| !self.promotes[usize::from(board.piece_on(index))])
            && Side::BOTH
                .into_iter()
                .all(|side| has_one_king(side) && !has_pocket(rules, board, side))
            && state.rights.iter().all(|rights| rights.king.is_none())
            && board.flagged(Flag::Unmoved).next().is_none()
            && (!rules.game.drops.captures_to_hand || squares().count() == 2);
        if !is_settled {
            return None;
        }
        let man = |index| {
            let piece = board.piece_on(index);
            Some(Man { piece, reach: self.range(rules, piece)?.reach[usize::from(index)] })
        };
        let mut men = squares().map(man).collect::<Option<Vec<_>>>()?;
        men.sort_unstable();
        Some(men)
    }

    fn range(&self, rules: &Compiled, piece: PieceId) -> Option<&Range> {
        self.ranges[usize::from(piece)].get_or_init(|| Range::new(rules, piece)).as_ref()
    }

    fn could_be_mated(&self, rules: &Compiled, side: Side, men: &[Man], walls: Squares) -> bool {
        let (mut king, mut helpers) = (None, Vec::<Helper<'_>>::new());
        for like in men.chunk_by(Man::eq) {
            let (Man { piece, reach }, count) = (like[0], like.len());
            let range = self.range(rules, piece).expect("each man has a range");
            match rules.piece(piece) {
                own if own.side == side && own.is_king => king = Some((reach - walls, range)),
                other => {
                    let attacks = if other.side == side { None } else { Some(&range.attacks[..]) };
                    helpers.push(Helper {
                        reach: reach - walls,
                        attacks,
                        is_king: other.is_king,
                        count,
                    });
                }
            }
        }
        let (reach, range) = king.expect("each side has a king");
        let mut steps_left = MOST_STEPS;
        reach.squares().any(|square| {
            let flights = range.flights[usize::from(square)] - walls;
            Net { king: square, flights, steps_left: &mut steps_left }
                .closes(&mut helpers, flights | Set::single(square))
        })
    }
}

fn has_pocket(rules: &Compiled, board: &Board, side: Side) -> bool {
    board.in_pocket(&rules.army(side).all) > 0
}

impl Range {
    fn new(rules: &Compiled, id: PieceId) -> Option<Self> {
        let (piece, dead_ends) = (rules.army_piece(id), rules.piece(id).dead_ends.as_ref());
        let (mut attacks, mut flights, mut moves) = (Vec::new(), Vec::new(), Vec::new());
        for from in rules.shape.squares() {
            let [mut any, mut captures, mut sure_moves, mut sure_captures] = [Squares::EMPTY; 4];
            let visit = |one: &geometry::ConditionalMove| {
                let to = rules.index(one.to);
                if !rules.holes.contains(to)
                    && one.is_within(rules.variant.empty_board())
                    && piece.zone().is_none_or(|zone| zone.contains(one.to))
                {
                    let is_sure = one.needs().next().is_none()
                        && !dead_ends.is_some_and(|ends| ends.contains(to));
                    any.insert_if(to, true);
                    captures.insert_if(to, one.mode.captures());
                    sure_moves.insert_if(to, is_sure && one.mode.moves());
                    sure_captures.insert_if(to, is_sure && one.mode.captures());
                }
                ControlFlow::Continue(())
            };
            piece
                .prepared()
                .visit_conditional_moves(from, History::Moved, MOST_PATH_STEPS, visit)
                .ok()?;
            attacks.push(captures);
            flights.push(sure_moves & sure_captures);
            moves.push(any);
        }
        let reach_from = |start| {
            let (mut seen, mut frontier) = (Squares::EMPTY, Set::single(start));
            while !frontier.is_empty() {
                seen |= frontier;
                frontier =
                    frontier.squares().fold(Set::EMPTY, |all, from| all | moves[usize::from(from)])
                        - seen;
            }
            seen
        };
        let reach = rules.shape.squares().map(|square| reach_from(rules.index(square))).collect();
        Some(Self { attacks, flights, reach })
    }
}

/// Some like pieces that could take part in a mate. The king's own have no attacks, and only block its flights.
struct Helper<'a> {
    reach: Squares,
    attacks: Option<&'a [Squares]>,
    is_king: bool,
    count: usize,
}

/// The search for a mate of a king on one square.
struct Net<'a> {
    king: Index,
    flights: Squares,
    steps_left: &'a mut usize,
}

impl Net<'_> {
    /// The squares where a helper might stand, each with those that it would then cover.
    fn posts<'h>(&self, helper: &Helper<'h>) -> impl Iterator<Item = Squares> + use<'h> {
        // The other king may not stand where this one attacks it.
        let barred =
            if helper.is_king { self.flights } else { Set::EMPTY } | Set::single(self.king);
        let attacks = helper.attacks;
        (helper.reach - barred)
            .squares()
            .map(move |post| attacks.map_or(Set::single(post), |all| all[usize::from(post)]))
    }

    /// Whether the helpers can cover all of some squares.
    fn closes(&mut self, helpers: &mut [Helper<'_>], open: Squares) -> bool {
        let Some(first) = open.squares().next() else { return true };
        let free = helpers.iter().filter(|helper| helper.count > 0);
        let coverable = free
            .flat_map(|helper| self.posts(helper))
            .fold(Set::EMPTY, |all, covered| all | covered);
        if !(open - coverable).is_empty() {
            return false;
        }
        // The other king goes first, so that the test above can tell what any number of the rest could do.
        if let Some(place) = helpers.iter().position(|helper| helper.is_king && helper.count > 0) {
            return self.closes_with(helpers, place, open, |_| true);
        }
        (0..helpers.len()).any(|place| {
            helpers[place].count > 0
                && self.closes_with(helpers, place, open, |covered| covered.contains(first))
        })
    }

    fn closes_with(
        &mut self,
        helpers: &mut [Helper<'_>],
        place: usize,
        open: Squares,
        is_useful: impl Fn(Squares) -> bool,
    ) -> bool {
        let mut choices: Vec<_> = self
            .posts(&helpers[place])
            .filter(|&covered| is_useful(covered))
            .map(|covered| open - covered)
            .collect();
        choices.sort_unstable();
        choices.dedup();
        helpers[place].count -= 1;
        let closes = choices.into_iter().any(|left| {
            *self.steps_left = self.steps_left.saturating_sub(1);
            *self.steps_left == 0 || self.closes(helpers, left)
        });
        helpers[place].count += 1;
        closes
    }
}
