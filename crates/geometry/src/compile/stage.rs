//! A leg as an automaton. This is the one place where the engine says what each kind of leg means.

use smallvec::{SmallVec, smallvec};

use super::wrapping::Room;
use crate::board::Shape;
use crate::piece::{Curve, Hand, INLINE_RAYS, Leg, Path, Pivot, Range, Step};

pub(crate) type StateId = u16;

/// Takes a step, and goes on by what stands where it lands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State {
    pub(crate) step: Step,
    /// The step's place in [`Description::steps`](super::Description::steps).
    pub(crate) slot: u16,
    pub(crate) on_empty: Option<StateId>,
    pub(crate) on_occupied: Option<StateId>,
    /// Whether the stage may begin with this step.
    pub(crate) is_first: bool,
    /// Whether the stage may end where this step lands, whatever stands there.
    pub(crate) is_last: bool,
}

impl State {
    #[inline]
    pub(crate) fn next(&self, is_empty: bool) -> Option<StateId> {
        if is_empty { self.on_empty } else { self.on_occupied }
    }
}

/// A slide is a loop, a lame leap a chain of unit steps, and a cannon two loops with a hurdle
/// between them.
///
/// These are the states of a cannon that moves up a file. It begins in state 0, which looks for a
/// hurdle. State 1 rides beyond it, and a move may end wherever that state lands.
///
/// | state | step | on an empty square | on an occupied one | `is_first` | `is_last` |
/// |---|---|---|---|---|---|
/// | 0 | (0,1) | 0 | 1 | yes | no |
/// | 1 | (0,1) | 1 | stop | no | yes |
///
/// Every stage keeps the two rules that [`Stage::assert_rules`] gives.
#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a property of its own")]
pub(crate) struct Stage {
    pub(crate) states: SmallVec<[State; 3]>,
    /// What must stand where it begins, unless it is a track's first.
    pub(crate) pivot: Pivot,
    /// The most steps that it takes. A limited range is kept by counting steps, and adds no states.
    pub(crate) reach: u64,
    /// The most squares that it can end on, from one beginning.
    pub(crate) leaps: u32,
    /// Whether it is the board that sets `reach`, and not the leg's range.
    pub(crate) is_unlimited: bool,
    /// Whether on an empty board it comes back to where it began.
    pub(crate) goes_round: bool,
    /// Whether `reach` ends it one leap short of coming back to the mover's square.
    pub(crate) ends_before_start: bool,
    /// Whether it takes just as many steps as the stage before it, whatever its `reach`.
    pub(crate) has_same_length: bool,
}

impl Stage {
    /// `None` if the leg has no room on this shape. New steps are added to `steps`.
    pub(super) fn new(
        leg: Leg,
        ends_before_start: bool,
        shape: Shape,
        steps: &mut SmallVec<[Step; INLINE_RAYS]>,
    ) -> Option<Self> {
        let course = course(leg);
        let room = Room::of(sum(&course), shape);
        let (period, rounds) =
            (u32::try_from(course.len()).ok()?, 1 + u32::from(leg.path().hops()));
        let most = match room {
            Room::ToTheEdge(count) => period * (count + 1) - 1,
            Room::Cycle(count) if ends_before_start => count - 1,
            // One lap meets every square that the leg can. A hopper needs a second, beyond its hurdle.
            Room::Cycle(count) => (period * rounds).saturating_mul(count),
        };
        let leaps = match leg.range() {
            Range::Steps(count) => most.min(count.get()),
            Range::Unlimited => most,
        };
        if leaps < rounds {
            return None;
        }
        let mut builder = Builder { states: SmallVec::new(), steps };
        match leg.path() {
            Path::Plain | Path::SameLength => builder.ride(&course, std::iter::once),
            Path::Lame => builder.ride(&course, |leap| shape.lattice().walk(leap)),
            Path::HopAndRide => builder.hop(&course, |landing| landing),
            Path::HopAndLand => builder.hop(&course, |landing| State { on_empty: None, ..landing }),
            Path::Bent => unreachable!("a piece refuses a leg with this path"),
        }
        // On hexagons, the lame leaps of a curve need not all take as many steps.
        let steps_in = |count: u32| {
            let steps = |&leap| {
                if leg.path() == Path::Lame { shape.lattice().walk(leap).count() } else { 1 }
            };
            course[..count as usize].iter().map(steps).sum::<usize>() as u64
        };
        let goes_round = matches!(room, Room::Cycle(_));
        let stage = Self {
            states: builder.states,
            pivot: leg.pivot(),
            reach: u64::from(leaps / period) * steps_in(period) + steps_in(leaps % period),
            leaps,
            is_unlimited: leaps == most,
            goes_round,
            ends_before_start: ends_before_start && goes_round,
            has_same_length: leg.path() == Path::SameLength,
        };
        stage.assert_rules();
        Some(stage)
    }

    /// The interpreters and the short cuts rely on these. Only a build with debug assertions checks.
    fn assert_rules(&self) {
        for is_empty in [true, false] {
            debug_assert!(
                {
                    let mut targets: SmallVec<[_; 32]> =
                        self.states.iter().filter_map(|state| state.next(is_empty)).collect();
                    targets.sort_unstable();
                    targets.windows(2).all(|pair| pair[0] != pair[1])
                },
                "no two states lead to one over the same kind of square, so that a stage can be reversed"
            );
        }
        for (state, beyond) in
            self.states.iter().filter_map(|state| Some((state, state.on_occupied?)))
        {
            debug_assert!(
                self.over_empty_from(beyond)
                    .take(self.states.len())
                    .all(|later| later.on_occupied.is_none())
                    && state
                        .on_empty
                        .is_some_and(|next| self.state(next).step == self.state(beyond).step),
                "a stage passes at most one occupied square, which does not change its course"
            );
        }
    }

    /// The same paths, from their ends to their beginnings.
    pub(super) fn reversed(&self) -> Self {
        let turn = |state: &State| State {
            step: -state.step,
            slot: state.slot,
            on_empty: None,
            on_occupied: None,
            is_first: state.is_last,
            is_last: state.is_first,
        };
        let mut states: SmallVec<[State; 3]> = self.states.iter().map(turn).collect();
        for (id, state) in (0..).zip(&self.states) {
            if let Some(next) = state.on_empty {
                states[usize::from(next)].on_empty = Some(id);
            }
            if let Some(next) = state.on_occupied {
                states[usize::from(next)].on_occupied = Some(id);
            }
        }
        Self { states, ..*self }
    }

    #[inline]
    pub(crate) fn state(&self, id: StateId) -> &State {
        &self.states[usize::from(id)]
    }

    /// The states that it may begin with: one, unless it is a reversed curve.
    #[inline]
    pub(crate) fn firsts(&self) -> impl Iterator<Item = StateId> + Clone {
        (0..).zip(&self.states).filter(|(_, state)| state.is_first).map(|(id, _)| id)
    }

    /// The states that it goes through on an empty board, for as long as it has room.
    pub(super) fn over_empty_from(&self, first: StateId) -> impl Iterator<Item = &State> {
        std::iter::successors(Some(self.state(first)), |state| Some(self.state(state.on_empty?)))
    }

    /// The steps of a stage that is not reversed.
    pub(crate) fn course(&self) -> impl Iterator<Item = Step> {
        self.over_empty_from(0).map(|state| state.step)
    }
}

/// The leaps that a leg makes in turn, before it makes them again.
fn course(leg: Leg) -> SmallVec<[Step; 8]> {
    let turned = |places: i32, hand| match hand {
        Hand::Left => leg.step().turned(-places),
        Hand::Right => leg.step().turned(places),
    };
    match leg.curve() {
        Curve::Straight => smallvec![leg.step()],
        Curve::Zigzag(hand) => smallvec![leg.step(), turned(2, hand)],
        Curve::Circle(hand) => (0..8).map(|places| turned(places, hand)).collect(),
    }
}

fn sum(steps: &[Step]) -> (i32, i32) {
    steps.iter().fold((0, 0), |(dx, dy), step| (dx + step.dx(), dy + step.dy()))
}

struct Builder<'a> {
    states: SmallVec<[State; 3]>,
    steps: &'a mut SmallVec<[Step; INLINE_RAYS]>,
}

#[expect(clippy::cast_possible_truncation, reason = "the limits allow 2^15 states and fewer steps")]
impl Builder<'_> {
    /// A ring of states over empty squares, with an end after each leap.
    fn ride<I: Iterator<Item = Step>>(&mut self, course: &[Step], walk: impl Fn(Step) -> I) {
        for &leap in course {
            for step in walk(leap) {
                let state = self.state(step, self.states.len() + 1);
                self.states.push(state);
            }
            let end = self.states.len() - 1;
            self.states[end].is_last = true;
        }
        let end = self.states.len() - 1;
        self.states[end].on_empty = Some(0);
    }

    /// A ring that seeks a hurdle, and a ring of `landing`s beyond it.
    fn hop(&mut self, course: &[Step], landing: impl Fn(State) -> State) {
        let count = course.len();
        let turns = || course.iter().enumerate().map(|(turn, &leap)| (leap, (turn + 1) % count));
        for (leap, next) in turns() {
            let state =
                State { on_occupied: Some((count + next) as StateId), ..self.state(leap, next) };
            self.states.push(state);
        }
        for (leap, next) in turns() {
            let state = landing(State { is_last: true, ..self.state(leap, count + next) });
            self.states.push(state);
        }
    }

    fn state(&mut self, step: Step, on_empty: usize) -> State {
        let slot = self.steps.iter().position(|&known| known == step).unwrap_or_else(|| {
            self.steps.push(step);
            self.steps.len() - 1
        });
        State {
            step,
            slot: slot as u16,
            on_empty: Some(on_empty as StateId),
            on_occupied: None,
            is_first: self.states.is_empty(),
            is_last: false,
        }
    }
}
