//! The terms that come of what the pieces attack: mobility, pawns, threats and the kings' safety.

use game::{Node, PieceIndex, Rules, SquareIndex, SquareSet, View};
use geometry::{Side, Square};

use super::places::rank_for;
use super::{Evaluator, Profile, Role, Sum, Tally, Term, float};

/// What does not depend on the position. It is empty if the rules have no tables.
#[derive(Default)]
pub(super) struct Surroundings {
    /// By side, the pawns and the guards, of which only the leaps count; and the pieces whose every move does.
    slow: [Vec<PieceIndex>; 2],
    mobile: [Vec<PieceIndex>; 2],
    /// By index.
    squares: Vec<Square>,
    /// By square, those that touch it.
    rings: Vec<SquareSet<4>>,
    /// By side and then by square, the two ranks before it on three files.
    fronts: [Vec<SquareSet<4>>; 2],
    /// By side, the other half of the board.
    far_halves: [SquareSet<4>; 2],
}

impl Surroundings {
    pub(super) fn new(rules: &Rules, profiles: &[Profile]) -> Self {
        if !rules.has_tables() {
            return Self::default();
        }
        let shape = rules.variant().shape();
        let mut squares: Vec<_> = shape.squares().collect();
        squares.sort_by_key(|&square| SquareIndex::new(shape, square));
        let set = |is_in: &dyn Fn(Square) -> bool| {
            shape
                .squares()
                .filter(|&square| is_in(square))
                .map(|square| SquareIndex::new(shape, square))
                .collect()
        };
        let front = |side, own: Square| {
            let ranks = rank_for(side, shape, own) + 1..rank_for(side, shape, own) + 3;
            set(&|other| {
                own.file().abs_diff(other.file()) < 2
                    && ranks.contains(&rank_for(side, shape, other))
            })
        };
        let with_roles = |roles: &[Role]| {
            Side::BOTH.map(|side| {
                profiles
                    .iter()
                    .filter(|profile| profile.side == side && roles.contains(&profile.role))
                    .map(|profile| profile.index)
                    .collect()
            })
        };
        Self {
            slow: with_roles(&[Role::Pawn, Role::Guard]),
            mobile: with_roles(&[Role::Light, Role::Middle, Role::Heavy]),
            rings: squares
                .iter()
                .map(|&own| set(&|other| steps_between(own, other) == 1))
                .collect(),
            fronts: Side::BOTH.map(|side| squares.iter().map(|&own| front(side, own)).collect()),
            far_halves: Side::BOTH
                .map(|side| set(&|square| 2 * rank_for(side, shape, square) >= shape.height())),
            squares,
        }
    }

    fn steps(&self, from: SquareIndex, to: SquareIndex) -> f32 {
        float(steps_between(self.squares[from.get()], self.squares[to.get()]))
    }
}

fn steps_between(a: Square, b: Square) -> u32 {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank()))
}

/// One side's pieces, and what they attack.
#[derive(Clone, Copy, Default)]
struct Camp<const W: usize> {
    side: Side,
    all: SquareSet<W>,
    pawns: SquareSet<W>,
    /// Those that can promote.
    promoters: SquareSet<W>,
    /// Where the pawns can go, and what they would attack on the way.
    paths: SquareSet<W>,
    flanks: SquareSet<W>,
    /// The pieces that are neither light, nor pawns, nor royal.
    heavier: SquareSet<W>,
    royal: Option<SquareIndex>,
    /// The squares beside the royal piece.
    ring: SquareSet<W>,
    by_pawns: SquareSet<W>,
    by_light: SquareSet<W>,
    by_royal: SquareSet<W>,
    /// By any but the royal piece.
    by_men: SquareSet<W>,
    /// Where its pieces could go and give check.
    checks: SquareSet<W>,
    /// How many attacks it has on the enemy's ring, and how many pieces make them.
    hits: u64,
    besiegers: u64,
}

struct Survey<'a, const W: usize> {
    evaluator: &'a Evaluator,
    node: &'a Node,
    view: &'a View<'a, W>,
}

pub(super) fn add<const W: usize>(
    evaluator: &Evaluator,
    node: &Node,
    view: &View<'_, W>,
    [own, other]: &mut [Tally<'_>; 2],
) {
    let (survey, mover) = (Survey { evaluator, node, view }, node.side_to_move());
    let (mut ours, mut theirs) = (survey.camp(mover, own.royal), survey.camp(!mover, other.royal));
    survey.add_men(&mut ours, &theirs, &mut own.sum);
    survey.add_men(&mut theirs, &ours, &mut other.sum);
    for (camp, enemy, tally) in [(&ours, &theirs, own), (&theirs, &ours, other)] {
        add_threats(camp, enemy, &mut tally.sum);
        survey.add_kings(camp, enemy, tally);
    }
}

impl<const W: usize> Survey<'_, W> {
    #[inline]
    fn camp(&self, side: Side, royal: Option<SquareIndex>) -> Camp<W> {
        let mut camp = Camp { side, all: self.view.squares_of(side), royal, ..Camp::default() };
        for profile in &self.evaluator.surroundings.slow[side as usize] {
            let (profile, squares) =
                (self.evaluator.profile(*profile), self.view.squares_with(*profile));
            let mut attacked = SquareSet::default();
            for square in squares.iter() {
                let lanes = &profile.lanes[square.get()];
                attacked |= lanes.leaps.resized();
                camp.paths |= lanes.path.resized();
                camp.flanks |= lanes.flanks.resized();
            }
            camp.by_men |= attacked;
            if profile.role == Role::Pawn {
                camp.pawns |= squares;
                camp.by_pawns |= attacked;
                camp.promoters |= if profile.promotes { squares } else { SquareSet::default() };
            }
        }
        if let Some(royal) = royal {
            camp.ring = self.evaluator.surroundings.rings[royal.get()].resized();
            camp.by_royal = self.evaluator.profile(self.view.piece_on(royal)).lanes[royal.get()]
                .leaps
                .resized();
        }
        camp
    }

    #[inline]
    fn add_men(&self, own: &mut Camp<W>, enemy: &Camp<W>, sum: &mut Sum<'_>) {
        for &piece in &self.evaluator.surroundings.mobile[own.side as usize] {
            let squares = self.view.squares_with(piece);
            if !squares.is_empty() {
                self.add_pieces(self.evaluator.profile(piece), squares, own, enemy, sum);
            }
        }
        let far_half = self.evaluator.surroundings.far_halves[own.side as usize].resized();
        sum.add(Term::Reach, count((own.by_men & far_half) - own.all - enemy.by_pawns));
        sum.add(Term::Outpost, count((own.all & far_half & own.by_pawns) - own.pawns));
        self.add_pawns(own, enemy, sum);
    }

    /// For the pieces of one type.
    #[inline]
    fn add_pieces(
        &self,
        profile: &Profile,
        squares: SquareSet<W>,
        own: &mut Camp<W>,
        enemy: &Camp<W>,
        sum: &mut Sum<'_>,
    ) {
        let (view, occupied, safe) = (self.view, self.view.occupied(), !(own.all | enemy.by_pawns));
        let (mut mobility, mut reached, mut attacked, mut men) =
            (0.0, SquareSet::default(), SquareSet::default(), 0);
        for square in squares.iter() {
            let targets = view.targets(profile.index, square);
            let attacks = if profile.is_divergent {
                targets & occupied | profile.lanes[square.get()].leaps.resized()
            } else {
                targets
            };
            mobility += count(targets & safe).sqrt() - profile.usual_mobility;
            (reached, attacked, men) = (reached | targets, attacked | attacks, men + 1);
            if attacks.intersects(enemy.ring) {
                own.hits += (attacks & enemy.ring).len();
                own.besiegers += 1;
            }
        }
        own.by_men |= attacked;
        if profile.role == Role::Light {
            own.by_light |= attacked;
            sum.add(Term::LightMobility, mobility);
        } else {
            own.heavier |= squares;
            sum.add(
                if profile.role == Role::Heavy {
                    Term::HeavyMobility
                } else {
                    Term::MiddleMobility
                },
                mobility,
            );
        }
        if profile.reaches_half && men > 1 {
            sum.add(Term::Pair, 1.0);
        }
        let Some(king) = enemy.royal else { return };
        let origins = view.origins(profile.index, king);
        if origins.intersects(squares) {
            sum.add(Term::Aligned, 1.0);
        }
        for post in ((reached & origins & safe) - enemy.by_royal).iter() {
            if view.would_attack(profile.index, post, king, occupied) {
                own.checks |= SquareSet::of(post);
            }
        }
    }

    #[inline]
    fn add_pawns(&self, own: &Camp<W>, enemy: &Camp<W>, sum: &mut Sum<'_>) {
        sum.add(Term::Supported, count(own.pawns & own.by_pawns));
        sum.add(Term::Doubled, count(own.pawns & own.paths));
        sum.add(Term::Isolated, count(own.pawns - own.flanks));
        for square in (own.promoters - enemy.paths - enemy.flanks).iter() {
            let profile = self.evaluator.profile(self.view.piece_on(square));
            let (promise, path) =
                (profile.post(square).promise, profile.lanes[square.get()].path.resized());
            sum.add(Term::Passed, promise);
            sum.add(
                Term::PassedFree,
                if path.intersects(self.view.occupied()) { 0.0 } else { promise },
            );
            if let (Some(friend), Some(foe)) = (own.royal, enemy.royal) {
                let steps = |king| self.evaluator.surroundings.steps(king, square).min(5.0);
                sum.add(Term::PassedEscort, promise * (steps(foe) - steps(friend)));
            }
        }
    }

    #[inline]
    fn add_kings(&self, own: &Camp<W>, enemy: &Camp<W>, tally: &mut Tally<'_>) {
        let (side, sum) = (own.side, &mut tally.sum);
        if let Some(king) = own.royal {
            let front = self.evaluator.surroundings.fronts[side as usize][king.get()].resized();
            sum.add(Term::Shelter, count(front & own.pawns).min(3.0));
            sum.add(Term::Escort, count(own.ring & own.all));
        }
        let Some(king) = enemy.royal else { return };
        let (occupied, mut checks) = (self.view.occupied(), own.checks - enemy.by_men);
        let breaches = count((enemy.ring & own.by_men) - enemy.by_men);
        if tally.men_in_hand > 0 && self.evaluator.traits.has_drops {
            let safe = !(occupied | enemy.by_men | (enemy.by_royal - own.by_men));
            for profile in self
                .evaluator
                .army(side)
                .iter()
                .filter(|profile| self.node.in_hand(profile.index) > 0)
            {
                let mut posts = (self.view.origins(profile.index, king) & safe).iter();
                if let Some(post) =
                    posts.find(|&post| self.view.would_attack(profile.index, post, king, occupied))
                {
                    checks |= SquareSet::of(post);
                }
            }
            sum.add(
                Term::Reserves,
                float(tally.men_in_hand.min(5)) * (breaches + count(enemy.ring - occupied) / 2.0),
            );
        }
        let (hits, checks) =
            (float(own.hits) + count(own.by_pawns & enemy.ring), count(checks).min(3.0));
        sum.add(Term::Siege, hits);
        sum.add(Term::Assault, hits * float(own.besiegers));
        sum.add(Term::Breach, breaches);
        sum.add(Term::SafeCheck, checks);
        if self.evaluator.traits.has_frail_king {
            sum.add(Term::Exposure, hits + checks);
        }
    }
}

#[inline]
fn add_threats<const W: usize>(own: &Camp<W>, enemy: &Camp<W>, sum: &mut Sum<'_>) {
    let men = own.royal.map_or(own.all, |royal| own.all - SquareSet::of(royal));
    sum.add(Term::Harried, count((men - own.pawns) & enemy.by_pawns));
    sum.add(Term::Outranked, count(own.heavier & enemy.by_light));
    sum.add(
        Term::Hanging,
        count((men & (enemy.by_men | enemy.by_royal)) - own.by_men - own.by_royal),
    );
}

#[inline]
fn count<const W: usize>(squares: SquareSet<W>) -> f32 {
    float(squares.len())
}
