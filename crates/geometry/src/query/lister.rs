//! Follows every path of some tracks from one square, and notes what each needs of the board.

use std::ops::ControlFlow;

use super::ConditionalMove;
use crate::board::{Shape, Square};
use crate::compile::{StateId, Track};
use crate::error::Error;
use crate::piece::{History, Mode, Pivot, Step};

/// What a path needs so far.
pub(super) struct Needs {
    pub(super) path: ConditionalMove,
    /// The enemies that it has captured, in order.
    pub(super) victims: Vec<Square>,
    pub(super) steps: Vec<Step>,
}

/// What is said of the square where a path ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ends {
    /// Nothing: the path has its track's mode.
    Open,
    /// It is needed as any other square is, once empty and once with a victim. Only captures and passes are listed.
    Settled,
}

enum Stop {
    Asked,
    OutOfSteps,
}

/// A depth-first search, whose `needs` grow and shrink.
pub(super) struct Lister<Allows, Visit> {
    shape: Shape,
    from: Square,
    ends: Ends,
    steps_left: usize,
    needs: Needs,
    /// Whether a square may be as a path needs it, given the needs before.
    allows: Allows,
    visit: Visit,
}

impl<Allows, Visit> Lister<Allows, Visit>
where
    Allows: Fn(Square, Pivot, &Needs) -> bool,
    Visit: FnMut(&Needs) -> ControlFlow<()>,
{
    pub(super) fn new(shape: Shape, from: Square, allows: Allows, visit: Visit) -> Self {
        let path = ConditionalMove {
            to: from,
            mode: Mode::MoveOnly,
            empty: Vec::new(),
            occupied: Vec::new(),
            empty_before: Vec::new(),
            passed: Vec::new(),
        };
        let needs = Needs { path, victims: Vec::new(), steps: Vec::new() };
        Self { shape, from, ends: Ends::Open, steps_left: 0, needs, allows, visit }
    }

    pub(super) fn list(
        mut self,
        tracks: &[Track],
        ends: Ends,
        history: History,
        most_steps: usize,
    ) -> Result<(), Error> {
        (self.ends, self.steps_left) = (ends, most_steps);
        for track in tracks.iter().filter(|track| track.is_usable(history)) {
            if track.from.as_ref().is_none_or(|allowed| allowed.contains(self.from)) {
                self.needs.path.mode = track.mode;
                match self.follow(track, (0, 0), track.stages[0].reach, self.from, Pivot::Any) {
                    Ok(()) => {}
                    Err(Stop::Asked) => break,
                    Err(Stop::OutOfSteps) => return Err(Error::TooManyPaths),
                }
            }
        }
        Ok(())
    }

    /// Goes on from a square, if that can be as needed, in a state of a stage, for at most `reach` steps.
    fn follow(
        &mut self,
        track: &Track,
        (index, mut id): (usize, StateId),
        reach: u64,
        mut square: Square,
        need: Pivot,
    ) -> Result<(), Stop> {
        let (leg, counts) = (&track.stages[index], self.needs.counts());
        if !self.add_need(track, square, need) {
            return Ok(());
        }
        for length in 1..=reach {
            self.steps_left = self.steps_left.checked_sub(1).ok_or(Stop::OutOfSteps)?;
            let state = leg.state(id);
            let Some(landing) = self.shape.step(square, state.step) else { break };
            square = landing;
            self.needs.steps.push(state.step);
            if state.is_last && (!leg.has_same_length || length == reach) {
                match track.stages.get(index + 1) {
                    Some(next) => {
                        let reach = if next.has_same_length { length } else { next.reach };
                        self.follow(track, (index + 1, 0), reach, square, next.pivot)?;
                    }
                    None => self.end(track, square)?,
                }
            }
            if let Some(beyond) = state.on_occupied {
                self.follow(track, (index, beyond), reach - length, square, Pivot::Occupied)?;
            }
            match state.on_empty {
                Some(next) if self.add_need(track, square, Pivot::Empty) => id = next,
                _ => break,
            }
        }
        self.needs.truncate(counts);
        Ok(())
    }

    fn end(&mut self, track: &Track, square: Square) -> Result<(), Stop> {
        if track.to.as_ref().is_some_and(|allowed| !allowed.contains(square)) {
            return Ok(());
        }
        self.needs.path.to = square;
        if self.ends == Ends::Open {
            return if square == self.from { Ok(()) } else { self.show() };
        }
        let counts = self.needs.counts();
        for (may_end, need) in
            [(track.mode.moves(), Pivot::Empty), (track.mode.captures(), Pivot::Victim)]
        {
            if may_end
                && self.add_need(track, square, need)
                && (square == self.from || !self.needs.victims.is_empty())
            {
                self.show()?;
            }
            self.needs.truncate(counts);
        }
        Ok(())
    }

    fn show(&mut self) -> Result<(), Stop> {
        if (self.visit)(&self.needs).is_break() { Err(Stop::Asked) } else { Ok(()) }
    }

    /// Adds a need to the path, unless it has needed the opposite of that square.
    fn add_need(&mut self, track: &Track, square: Square, need: Pivot) -> bool {
        // The mover and its victims are off the board.
        if square == self.from || self.needs.victims.contains(&square) {
            return need.allows(false);
        }
        if !(self.allows)(square, need, &self.needs) {
            return false;
        }
        let Needs {
            path: ConditionalMove { empty, occupied, empty_before, passed, .. },
            victims,
            ..
        } = &mut self.needs;
        let [was_empty, was_occupied] =
            [&*empty, &*occupied].map(|known| track.may_cross_itself && known.contains(&square));
        match need {
            Pivot::Empty if was_occupied => return false,
            Pivot::Occupied | Pivot::Victim if was_empty => return false,
            Pivot::Empty if !was_empty => empty.push(square),
            Pivot::Occupied if !was_occupied => {
                occupied.push(square);
                empty_before.push(empty.len());
            }
            Pivot::Victim => victims.push(square),
            Pivot::Any => passed.push(square),
            Pivot::Empty | Pivot::Occupied => {}
        }
        true
    }
}

impl Needs {
    fn counts(&self) -> [usize; 5] {
        [
            self.path.empty.len(),
            self.path.occupied.len(),
            self.victims.len(),
            self.steps.len(),
            self.path.passed.len(),
        ]
    }

    fn truncate(&mut self, [empty, occupied, victims, steps, passed]: [usize; 5]) {
        self.path.empty.truncate(empty);
        self.path.occupied.truncate(occupied);
        self.path.empty_before.truncate(occupied);
        self.victims.truncate(victims);
        self.steps.truncate(steps);
        self.path.passed.truncate(passed);
    }
}
