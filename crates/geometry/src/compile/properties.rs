//! What the short cuts need to know of a track. Each is read off the automaton, and is off unless
//! it is shown to hold.

use itertools::{Itertools, iproduct};

use super::{Description, Purpose, Stage, Track, flat_steps};
use crate::board::Shape;
use crate::piece::{History, Step};

/// A stage with no more stops than this is cheaper to walk again than to remember.
const FEW_STOPS: u32 = 8;

/// A track that some fast kernel may serve.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pattern {
    Leap(Step),
    /// Two steps, with an empty square between them.
    LameLeap([Step; 2]),
    /// A step that is repeated over empty squares, as far as the board allows.
    Ride(Step),
    Other,
}

/// What a hopper does past its hurdle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beyond {
    Lands,
    Rides,
}

/// What a move does to the colour of the mover's square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    Keeps,
    Changes,
    Varies,
}

impl Colour {
    fn then(self, other: Self) -> Self {
        match (self, other) {
            (Self::Varies, _) | (_, Self::Varies) => Self::Varies,
            _ if self == other => Self::Keeps,
            _ => Self::Changes,
        }
    }

    fn shared_by(colours: impl Iterator<Item = Self>) -> Self {
        colours.reduce(|a, b| if a == b { a } else { Self::Varies }).unwrap_or(Self::Keeps)
    }

    fn of_step(step: Step, shape: Shape) -> Self {
        let of_flat =
            |(dx, dy): (i32, i32)| if (dx + dy) % 2 == 0 { Self::Keeps } else { Self::Changes };
        Self::shared_by(flat_steps(step, shape).map(of_flat))
    }
}

impl Stage {
    pub(crate) fn hops(&self) -> bool {
        self.states.iter().any(|state| state.on_occupied.is_some())
    }

    /// Whether it is one leap, or one lame leap, made again and again.
    fn repeats_one_leap(&self) -> bool {
        !self.hops()
            && self.states.iter().filter(|state| state.is_last).count() == 1
            && self.firsts().count() == 1
    }

    fn colour(&self, shape: Shape) -> Colour {
        let colours = self.states.iter().map(|state| Colour::of_step(state.step, shape));
        if self.repeats_one_leap() {
            let leap = colours.fold(Colour::Keeps, Colour::then);
            if self.leaps == 1 || leap == Colour::Keeps { leap } else { Colour::Varies }
        } else if Colour::shared_by(colours) == Colour::Keeps {
            Colour::Keeps
        } else {
            Colour::Varies
        }
    }

    /// Whether a search should remember where the stage has been, and never pass there twice. That
    /// needs an unlimited range, so that what lies ahead does not depend on where it began.
    pub(crate) fn is_worth_remembering(&self) -> bool {
        self.is_unlimited && self.leaps > FEW_STOPS
    }
}

impl Track {
    fn only_stage(&self) -> Option<&Stage> {
        self.stages.iter().exactly_one().ok()
    }

    /// Whether it may start and end on any square.
    pub(crate) fn is_everywhere(&self) -> bool {
        self.from.is_none() && self.to.is_none()
    }

    pub(crate) fn pattern(&self) -> Pattern {
        let stage =
            self.only_stage().filter(|stage| stage.repeats_one_leap() && self.is_everywhere());
        match stage.map(|stage| (&stage.states[..], stage.leaps, stage.is_unlimited)) {
            Some(([only], 1, _)) => Pattern::Leap(only.step),
            Some(([only], _, true)) => Pattern::Ride(only.step),
            Some(([a, b], 1, _)) if a.is_first => Pattern::LameLeap([a.step, b.step]),
            _ => Pattern::Other,
        }
    }

    /// How often it may repeat its one leap, if that is all it does. Where the mover can stop on
    /// every square that it can pass, such a ride reaches nothing that single leaps do not.
    pub(crate) fn repetitions(&self) -> Option<u32> {
        let stage =
            self.only_stage().filter(|stage| stage.repeats_one_leap() && self.is_everywhere());
        stage.map(|stage| stage.leaps)
    }

    /// The step of a plain leap or ride, of any range.
    pub(crate) fn repeated_step(&self) -> Option<Step> {
        let state = self.only_stage()?.states.iter().exactly_one().ok()?;
        self.repetitions().map(|_| state.step)
    }

    /// Its step, if it takes no other and passes only empty squares.
    pub(crate) fn straight_step(&self) -> Option<Step> {
        let stage = self.only_stage().filter(|stage| !stage.hops())?;
        stage.states.iter().map(|state| state.step).all_equal_value().ok()
    }

    /// Its step and what follows the hurdle, if it hops along a line as far as a flat board allows.
    pub(crate) fn open_hop(&self) -> Option<(Step, Beyond)> {
        let stage = self.only_stage().filter(|stage| {
            stage.is_worth_remembering() && !stage.goes_round && self.is_everywhere()
        })?;
        let first = stage.firsts().exactly_one().ok()?;
        let seeking = Some(stage.state(first)).filter(|state| state.on_empty == Some(first))?;
        let rides_on = stage.state(seeking.on_occupied?).on_empty.is_some();
        Some((seeking.step, if rides_on { Beyond::Rides } else { Beyond::Lands }))
    }

    /// Whether a stage may end on coming back to its first state at a square that the search has
    /// seen. The same track starts afresh there, no later and with no less range. After a bend it
    /// does not, nor from a square where the piece lacks the move.
    pub(crate) fn restarts_at_seen(&self, stage: usize) -> bool {
        stage == 0 && self.from.is_none()
    }

    /// Whether one move can begin a stage on the same square many times over.
    #[inline]
    pub(crate) fn begins_often(&self, stage: usize) -> bool {
        let beginnings = self.stages[..stage]
            .iter()
            .fold(1, |count: u32, earlier| count.saturating_mul(earlier.leaps));
        beginnings > FEW_STOPS && self.stages[stage].leaps > 1
    }

    /// Its step, if it is a cannon that can come round to its own start. On a cycle with one
    /// hurdle, where it lands then depends on where it began.
    pub(crate) fn lapping_cannon(&self) -> Option<Step> {
        let stage = self.only_stage().filter(|stage| stage.ends_before_start && stage.hops())?;
        stage.states.iter().all(|state| state.on_empty.is_some()).then_some(stage.states[0].step)
    }

    /// Whether it passes an occupied square, and could not go on without one.
    pub(crate) fn needs_hurdle(&self) -> bool {
        self.stages.iter().any(Stage::hops)
            || self.stages[1..].iter().any(|stage| !stage.pivot.allows(false))
    }

    /// Whether it never turns back along an axis, so that a move whose ends are on the board
    /// stays on it.
    pub(crate) fn is_one_way(&self, along: fn(Step) -> i32) -> bool {
        let states = self.stages.iter().flat_map(|stage| &stage.states);
        states.map(|state| along(state.step).signum()).filter(|&sign| sign != 0).all_equal()
    }
}

/// A path that comes back to a square has made a loop, out of some stages in a row. Those cannot
/// loop if, in some direction, none loses ground and one gains with every step.
pub(super) fn may_cross_itself(stages: &[Stage], shape: Shape) -> bool {
    if let [only] = stages
        && only.states.iter().map(|state| state.step).all_equal()
        && (!only.goes_round || only.ends_before_start && only.reach == u64::from(only.leaps))
    {
        return false;
    }
    let signs = |is_joined: bool| if is_joined { 0..=0 } else { -1..=1 };
    let directions =
        iproduct!(signs(shape.wrap().joins_files()), signs(shape.wrap().joins_ranks()));
    let cannot_loop = |stages: &[Stage]| {
        directions.clone().any(|(dx, dy)| {
            let least_gain = |stage: &Stage| {
                let gains =
                    stage.states.iter().map(|state| state.step.dx() * dx + state.step.dy() * dy);
                gains.min().expect("a stage has a state")
            };
            stages.iter().all(|stage| least_gain(stage) >= 0)
                && stages.iter().any(|stage| least_gain(stage) > 0)
        })
    };
    !(1..=stages.len()).flat_map(|count| stages.windows(count)).all(cannot_loop)
}

impl Description {
    /// What every move that serves a purpose does to the colour.
    pub(crate) fn colour(&self, purpose: Purpose, history: History) -> Colour {
        let of_track = |track: &Track| {
            track
                .stages
                .iter()
                .map(|stage| stage.colour(self.shape))
                .fold(Colour::Keeps, Colour::then)
        };
        Colour::shared_by(self.serving(purpose, history).map(of_track))
    }
}
