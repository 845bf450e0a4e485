//! A game's clock, where the service runs it.
//!
//! It stores what each action took, and never what is left. So it needs no write to tick, and taking an
//! action back restores both sides. All its times are Unix milliseconds, and the caller says what time it is.

mod leave;
mod outage;
mod side;
#[cfg(test)]
mod tests;

pub(crate) use leave::Leave;
pub(crate) use outage::Pace;
pub(crate) use side::Side;

use serde::{Deserialize, Serialize};

use super::{BySeat, Faults, SeatName, TimeControl};
use crate::rules::Seat;
use side::in_ms;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Clock {
    pub control: TimeControl,
    /// How long it runs for someone who has not shown up.
    pub lateness_seconds: Option<i32>,
    /// The players cannot act before then.
    pub start_ms: i64,
    /// By an arbiter.
    pub pause: Option<Pause>,
    /// Who has acted, or has said that they are ready.
    pub has_shown_up: BySeat<bool>,
    /// One for each action of the record.
    steps: Vec<Step>,
    /// `None` once the record has an outcome.
    to_act: Option<SeatName>,
    /// What the awaited action had taken when the clock last stopped.
    banked_ms: i64,
    /// `None` while it is stopped. It may lie ahead.
    runs_from_ms: Option<i64>,
    /// When it was last set going, which shows that the service was alive then.
    set_going_ms: i64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    additions: Vec<Addition>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    leaves: Vec<(SeatName, Leave)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pause {
    OfTheGame,
    OfTheRound,
}

/// Whose clock ran until an action, and for how many milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Step(SeatName, i64);

/// Time that an arbiter gave or, if it is negative, took.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Addition {
    /// How many actions there were by then.
    after: usize,
    seat: SeatName,
    ms: i64,
}

/// Reading it.
impl Clock {
    pub(crate) fn to_act(&self) -> Option<Seat> {
        self.to_act.map(|seat| seat.0)
    }

    pub(crate) const fn has_steps(&self) -> bool {
        !self.steps.is_empty()
    }

    /// From when it runs for the seat that is to act. `None` while it is stopped.
    pub(crate) fn runs_from_ms(&self) -> Option<i64> {
        let from = self.runs_from_ms?;
        Some(
            self.leave_ends_ms(self.to_act()?)
                .map_or(from, |end| from.max(end)),
        )
    }

    /// As it stood when the awaited action became due.
    pub(crate) fn side(&self, seat: Seat) -> Side {
        self.follow_side(seat, |_, _| {})
    }

    /// Works a side out from the start, and reports it after each of its own actions, with that one's index.
    fn follow_side(&self, seat: Seat, mut report: impl FnMut(usize, Side)) -> Side {
        let mut side = Side::new(self.control);
        let add_what_came_after = |side: &mut Side, actions: usize| {
            for addition in &self.additions {
                if addition.seat.0 == seat && addition.after == actions {
                    side.add(addition.ms);
                }
            }
        };
        for (index, Step(actor, ms)) in self.steps.iter().enumerate() {
            add_what_came_after(&mut side, index);
            if actor.0 == seat {
                side.spend(*ms);
                let next = self.steps.get(index + 1).map(|step| step.0).or(self.to_act);
                if next.is_some_and(|next| next.0 != seat) {
                    side.end_turn(self.control);
                }
                report(index, side);
            }
        }
        add_what_came_after(&mut side, self.steps.len());
        side
    }

    /// For each action, what the seat that was to act had left after it.
    pub(crate) fn left_after_each_action(&self) -> Vec<i64> {
        let mut left = vec![0; self.steps.len()];
        for seat in [Seat::First, Seat::Second] {
            self.follow_side(seat, |index, side| left[index] = side.left_ms);
        }
        left
    }

    fn allowance_ms(&self) -> i64 {
        self.to_act()
            .map_or(0, |seat| self.side(seat).allowance_ms(self.control))
    }

    /// What the awaited action has taken so far. A fallen flag takes no more.
    fn thinking_ms(&self, now: i64) -> i64 {
        let running = self.runs_from_ms().map_or(0, |from| (now - from).max(0));
        (self.banked_ms + running).min(self.allowance_ms())
    }

    pub(crate) fn left_ms(&self, seat: Seat, now: i64) -> i64 {
        let thinking = if self.to_act() == Some(seat) {
            self.thinking_ms(now)
        } else {
            0
        };
        self.side(seat).left_ms - thinking
    }

    /// When the seat that is to act loses, by its flag or by not showing up. `None` while the clock is stopped.
    pub(crate) fn deadline_ms(&self) -> Option<i64> {
        let from = self.runs_from_ms()?;
        let mut allowance = self.allowance_ms();
        if let Some(seconds) = self.lateness_seconds
            && !self.has_shown_up[self.to_act()?]
        {
            allowance = allowance.min(in_ms(seconds));
        }
        Some(from + (allowance - self.banked_ms).max(0))
    }

    pub(crate) fn is_overdue(&self, now: i64) -> bool {
        self.deadline_ms().is_some_and(|deadline| deadline <= now)
    }

    /// Whether one that came in a file can be worked with.
    pub(crate) fn is_sound(&self) -> bool {
        const A_DECADE: i64 = 3650 * 86_400_000;
        const THE_YEAR_3000: i64 = 32_503_680_000_000;
        let mut faults = Faults::default();
        self.control.check(&mut faults);

        let mut lengths = self.steps.iter().map(|step| step.1).chain([self.banked_ms]);
        let leaves = self.leaves.iter().map(|(_, leave)| leave.from_ms);
        let mut moments = leaves
            .chain([self.start_ms, self.set_going_ms])
            .chain(self.runs_from_ms);
        faults.finish().is_ok()
            && self.steps.len().max(self.additions.len()) <= 2000
            && lengths.all(|ms| (0..A_DECADE).contains(&ms))
            && self
                .additions
                .iter()
                .all(|added| (-A_DECADE..A_DECADE).contains(&added.ms))
            && moments.all(|moment| (0..THE_YEAR_3000).contains(&moment))
    }
}

/// Working it.
impl Clock {
    /// It is stopped, and knows nothing of the record yet.
    pub(crate) fn new(control: TimeControl, start_ms: i64) -> Self {
        Self {
            control,
            lateness_seconds: None,
            start_ms,
            pause: None,
            has_shown_up: BySeat::default(),
            steps: Vec::new(),
            to_act: None,
            banked_ms: 0,
            runs_from_ms: None,
            set_going_ms: 0,
            additions: Vec::new(),
            leaves: Vec::new(),
        }
    }

    /// Catches up with the record, given who was to act at each of its actions and who is now. The first
    /// new action is charged all the thinking, and those that came with it nothing.
    pub(crate) fn follow(&mut self, actors: &[Seat], to_act: Option<Seat>, now: i64) {
        let side_by_side = self.steps.iter().zip(actors);
        let kept = side_by_side
            .take_while(|(step, actor)| step.0.0 == **actor)
            .count();
        if kept < self.steps.len() {
            self.take_back(kept, now);
        }
        for actor in &actors[kept..] {
            self.to_act = Some(SeatName(*actor));
            self.steps
                .push(Step(SeatName(*actor), self.thinking_ms(now)));
            self.has_shown_up[*actor] = true;
            self.think_afresh(now);
        }
        self.to_act = to_act.map(SeatName);
    }

    /// What an arbiter has given or taken since then stands.
    fn take_back(&mut self, kept: usize, now: i64) {
        self.steps.truncate(kept);
        for addition in &mut self.additions {
            addition.after = addition.after.min(kept);
        }
        self.think_afresh(now);
    }

    /// Forgets what the awaited action has taken so far.
    pub(crate) fn think_afresh(&mut self, now: i64) {
        self.banked_ms = 0;
        if let Some(from) = self.runs_from_ms {
            self.run_from(from, now);
        }
    }

    fn run_from(&mut self, earliest: i64, now: i64) {
        self.runs_from_ms = Some(earliest.max(now));
        self.set_going_ms = now;
    }

    /// Unless it is paused, or nobody is to act.
    pub(crate) fn run(&mut self, now: i64) {
        if self.pause.is_some() || self.to_act.is_none() {
            self.stop(now);
        } else if self.runs_from_ms.is_none() {
            self.run_from(self.start_ms, now);
        }
    }

    pub(crate) fn stop(&mut self, now: i64) {
        if self.runs_from_ms.is_some() {
            self.banked_ms = self.thinking_ms(now);
            self.runs_from_ms = None;
        }
    }

    /// For a game without actions whose round has been given another time. It is left stopped.
    pub(crate) const fn move_start(&mut self, start_ms: i64) {
        self.start_ms = start_ms;
        self.banked_ms = 0;
        self.runs_from_ms = None;
    }

    /// For a game that goes on at another installation. Nobody knows how long it was on its way.
    pub(crate) fn pause_for_a_journey(&mut self) {
        if self.runs_from_ms.is_some() {
            self.stop(self.set_going_ms);
            self.pause = Some(Pause::OfTheRound);
        }
    }

    pub(crate) fn add_time(&mut self, seat: Seat, ms: i64) {
        self.additions.push(Addition {
            after: self.steps.len(),
            seat: SeatName(seat),
            ms,
        });
    }

    /// Undoes the last `add_time` of that amount.
    pub(crate) fn cancel_addition(&mut self, seat: Seat, ms: i64) {
        let is_it = |addition: &Addition| addition.seat.0 == seat && addition.ms == ms;
        if let Some(index) = self.additions.iter().rposition(is_it) {
            self.additions.remove(index);
        }
    }
}

/// For a copy that the public sees late.
impl Clock {
    /// Goes back to before the action with that index, which was entered at `entered_ms`.
    pub(crate) fn rewind_to(&mut self, index: usize, entered_ms: i64) {
        let Some(&Step(seat, ms)) = self.steps.get(index) else {
            return;
        };
        self.steps.truncate(index);
        self.additions.retain(|addition| addition.after <= index);
        self.to_act = Some(seat);
        self.banked_ms = 0;
        self.runs_from_ms = Some(entered_ms - ms);
    }

    pub(crate) fn lag_by(&mut self, seconds: i32) {
        self.runs_from_ms = self.runs_from_ms.map(|from| from + in_ms(seconds));
    }
}
