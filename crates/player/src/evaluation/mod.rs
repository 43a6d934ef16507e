//! How good a position looks: a weighted sum of terms that can be counted in any variant.
//!
//! It uses only sums, products, quotients and square roots, which IEEE 754 makes the same on every platform.

mod activity;
mod graph;
mod places;
mod profile;
mod sum;
mod terms;
mod territory;
mod weights;

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use game::{Node, PieceIndex, Rules, SquareIndex};
use geometry::Side;
use rules::{Letters, Value};

use self::activity::Surroundings;
pub(crate) use self::profile::{Profile, Role};
use self::sum::Sum;
#[cfg(feature = "_tuning")]
pub use self::terms::TERMS;
pub use self::terms::Term;
pub use self::weights::{COLUMNS, FITTED, Weights};
use crate::traits::Traits;
use crate::with_view;

/// With so much force on the board, in pawns, it is wholly a middle game. Chess begins with about as much.
const FULL_FORCE: f32 = 62.0;
/// Without a promotion to come, a smaller lead seldom mates.
const MATING_LEAD: f32 = 4.0;
/// No evaluation goes past this many pawns.
const MOST_PAWNS: f32 = 190.0;

/// In hundredths of a pawn, for the side to move.
#[derive(Clone, Copy)]
pub(crate) struct Evaluation {
    /// By the pieces and their places.
    pub(crate) placement: i32,
    /// What their activity adds, if that was looked at.
    pub(crate) activity: Option<i32>,
}

pub(crate) struct Evaluator {
    pub(crate) rules: Rules,
    pub(crate) traits: Traits,
    pub(crate) move_limit: Option<NonZeroU32>,
    /// By piece.
    profiles: Vec<Profile>,
    /// By side, the pieces of each type whose extinction loses.
    endangered: [Vec<Vec<PieceIndex>>; 2],
    surroundings: Surroundings,
    weights: Weights,
}

/// What one side has.
pub(crate) struct Tally<'a> {
    pub(crate) sum: Sum<'a>,
    pub(crate) force: f32,
    men_in_hand: u32,
    can_promote: bool,
    royal: Option<SquareIndex>,
}

impl Evaluator {
    pub(crate) fn new(rules: &Rules, weights: &Weights) -> Self {
        let game = rules.variant().known_rules();
        let worths = profile::worths(rules);
        let endangered = Side::BOTH.map(|side| {
            let of_type = |letter| {
                let pieces = rules.pieces().filter(|(_, piece)| {
                    piece.side() == side && Letters::from_iter([letter]).contains(piece.kind())
                });
                pieces.map(|(index, _)| index).collect()
            };
            game.extinction
                .types
                .iter()
                .filter(|_| game.extinction.value == Some(Value::Loss))
                .map(of_type)
                .collect()
        });
        let profiles: Vec<_> = rules
            .pieces()
            .map(|(index, piece)| Profile::new(rules, index, piece, &worths, weights))
            .collect();
        Self {
            rules: rules.clone(),
            traits: Traits::of(rules.variant()),
            move_limit: game.claims.move_limit,
            endangered,
            surroundings: Surroundings::new(rules, &profiles),
            profiles,
            weights: *weights,
        }
    }

    #[inline]
    pub(crate) fn profile(&self, piece: PieceIndex) -> &Profile {
        &self.profiles[piece.get()]
    }

    #[inline]
    fn army(&self, side: Side) -> &[Profile] {
        let (white, black) = self.profiles.split_at(self.profiles.len() / 2);
        if side == Side::White { white } else { black }
    }

    /// Whether the side to move has more than its king and pawns, and so is seldom in zugzwang.
    pub(crate) fn has_pieces(&self, node: &Node) -> bool {
        let is_there =
            |profile: &Profile| node.on_board(profile.index) + node.in_hand(profile.index) > 0;
        self.army(node.side_to_move())
            .iter()
            .any(|profile| profile.force > 0.0 && is_there(profile))
    }

    /// The activity costs most, and is looked at only if the placement lies within a range.
    pub(crate) fn evaluate(&self, node: &Node, of_interest: RangeInclusive<i32>) -> Evaluation {
        let mut tallies = self.tallies(node);
        let placement = self.total(&tallies);
        if self.traits.is_about_territory {
            let lead = with_view!(node, view => territory::lead(node, &view), 0);
            return Evaluation { placement: placement + lead, activity: Some(0) };
        }
        let activity = of_interest.contains(&placement).then(|| {
            self.add_activity(node, &mut tallies);
            self.total(&tallies) - placement
        });
        Evaluation { placement, activity }
    }

    #[inline]
    pub(crate) fn add_activity(&self, node: &Node, tallies: &mut [Tally<'_>; 2]) {
        with_view!(node, view => activity::add(self, node, &view, tallies), ());
    }

    #[inline]
    fn total(&self, [own, other]: &[Tally<'_>; 2]) -> i32 {
        let shares = self.shares(own.force + other.force);
        let mut pawns: f32 = (0..COLUMNS)
            .map(|column| shares[column] * (own.sum.columns[column] - other.sum.columns[column]))
            .sum();
        let (leader, trailer) = if pawns > 0.0 { (own, other) } else { (other, own) };
        if self.traits.only_mate_wins
            && !self.traits.has_drops
            && !leader.can_promote
            && leader.force - trailer.force < MATING_LEAD
        {
            pawns /= 4.0;
        }
        #[expect(clippy::cast_possible_truncation, reason = "it is clamped")]
        let hundredths = (100.0 * pawns.clamp(-MOST_PAWNS, MOST_PAWNS)) as i32;
        hundredths
    }

    /// How much each column of the weights counts, with so much force on the board.
    #[inline]
    pub(crate) fn shares(&self, force: f32) -> [f32; COLUMNS] {
        let phase = (force / FULL_FORCE).min(1.0);
        match self.traits {
            Traits { is_losing_game: true, .. } => [0.0, 0.0, 0.0, 1.0],
            Traits { has_drops: true, .. } => [0.0, 0.0, 1.0, 0.0],
            Traits { is_misere: true, .. } => [-phase, phase - 1.0, 0.0, 0.0],
            _ => [phase, 1.0 - phase, 0.0, 0.0],
        }
    }

    /// That of the side to move, and the other's.
    #[inline]
    pub(crate) fn tallies(&self, node: &Node) -> [Tally<'_>; 2] {
        let mover = node.side_to_move();
        let (mut own, other) = (self.tally(node, mover), self.tally(node, !mover));
        own.sum.add(Term::Tempo, 1.0);
        own.sum.add(Term::Cornering, self.cornering(&own, &other) - self.cornering(&other, &own));
        [own, other]
    }

    /// The terms that need no moves.
    #[inline]
    fn tally(&self, node: &Node, side: Side) -> Tally<'_> {
        with_view!(
            node,
            view => self.tally_by(node, side, |piece| view.squares_with(piece).iter()),
            self.tally_by(node, side, |piece| node.squares_with(piece))
        )
    }

    #[inline]
    fn tally_by<I: Iterator<Item = SquareIndex>>(
        &self,
        node: &Node,
        side: Side,
        squares_with: impl Fn(PieceIndex) -> I,
    ) -> Tally<'_> {
        let mut tally = Tally {
            sum: Sum::new(&self.weights),
            force: 0.0,
            men_in_hand: 0,
            can_promote: false,
            royal: node.royal(side),
        };
        let mut to_goal = u16::MAX;
        for profile in self.army(side) {
            let (on_board, in_hand) = (node.on_board(profile.index), node.in_hand(profile.index));
            if in_hand > 0 {
                tally.sum.add_columns(profile.in_hand, float(in_hand));
                tally.force += profile.force * float(in_hand);
                tally.men_in_hand = tally.men_in_hand.saturating_add(in_hand);
            }
            if on_board == 0 {
                continue;
            }
            tally.can_promote |= profile.promotes;
            for square in squares_with(profile.index) {
                let post = profile.post(square);
                tally.sum.add_columns(post.columns, 1.0);
                tally.force += profile.force;
                to_goal = to_goal.min(post.to_goal);
            }
        }
        let sum = &mut tally.sum;
        if to_goal < u16::MAX {
            let moves = f32::from(to_goal);
            sum.add(Term::Race, (8.0 - moves).max(0.0));
            sum.add(Term::Finish, 1.0 / ((1.0 + moves) * (1.0 + moves)));
        }
        for alike in &self.endangered[side as usize] {
            let count = alike
                .iter()
                .map(|&piece| float(node.on_board(piece)) + float(node.in_hand(piece)))
                .sum::<f32>();
            sum.add(
                Term::Scarcity,
                1.0 / (count - float(self.rules.variant().known_rules().extinction.count)).max(1.0),
            );
        }
        if let Some(checks) = node.checks_to_give(side) {
            sum.add(Term::Checks, 1.0 / (1.0 + float(checks)));
        }
        tally
    }

    /// What leads a side to mate a king that has next to nothing left.
    fn cornering(&self, own: &Tally<'_>, other: &Tally<'_>) -> f32 {
        let is_bare = other.force == 0.0 && !other.can_promote;
        let is_hunt = own.force - other.force >= MATING_LEAD && other.force < 6.0
            || is_bare && own.force > 0.0;
        let Some(prey) = other.royal.filter(|_| is_hunt) else { return 0.0 };
        let shape = self.rules.variant().shape();
        let square = prey.square(shape);
        let apart = own
            .royal
            .map_or(0, |hunter| places::edges_between(shape, hunter.square(shape), square));
        2.0 * places::off_centre(shape, square)
            + float(shape.width() + shape.height() - apart) / 2.0
    }
}

/// A count. One past 65,535 makes no difference.
#[inline]
fn float(count: impl TryInto<u16>) -> f32 {
    count.try_into().unwrap_or(u16::MAX).into()
}
