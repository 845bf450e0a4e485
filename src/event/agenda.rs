//! What an event's staff have to do next.

use serde::Serialize;
use strum::Display;
use utoipa::ToSchema;

use super::EventState;

#[derive(Clone, Copy, Display, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum NextStep {
    Enter,
    CheckIn,
    Pair,
    Publish,
    Results,
    Rule,
    Finish,
    Done,
}

/// How far check-in has come, among those who are expected in the next round to be paired.
#[derive(Clone, Copy)]
pub(crate) struct CheckInCount {
    pub checked_in: usize,
    pub expected: usize,
}

impl EventState {
    /// `None` unless the event asks for check-in and has a round left to pair.
    pub(crate) fn check_in_count(&self) -> Option<CheckInCount> {
        let round = self.last_paired() + 1;
        let has_effect =
            round == 1 || (!self.format_rules().has_fixed_field && round <= self.total_rounds());
        if !self.settings().check_in || self.event.is_finished() || !has_effect {
            return None;
        }
        let entries = self.roster.entries().iter();
        let expected = entries.filter(|entry| entry.is_expected_in(round));
        Some(CheckInCount {
            checked_in: expected.clone().filter(|entry| entry.checked_in).count(),
            expected: expected.count(),
        })
    }

    /// With the round that the step is about.
    pub(crate) fn next_step(&self) -> (NextStep, i32) {
        let published = self.last_published();
        if self.event.is_finished() {
            return (NextStep::Done, published);
        }
        if self.last_paired() > published {
            return (NextStep::Publish, published + 1);
        }
        // A case pauses its game, so the results will not come without a ruling.
        if self.settings().server_clock().is_some() && self.pending_cases().next().is_some() {
            return (NextStep::Rule, published);
        }
        if let Some(open) = self
            .published()
            .iter()
            .rfind(|paired| paired.open_games() > 0)
        {
            return (NextStep::Results, open.number());
        }
        if self.pending_cases().next().is_some() {
            return (NextStep::Rule, published);
        }

        let entries = self.roster.entries();
        if entries.len() < 2 {
            return (NextStep::Enter, 1);
        }
        if published == 0
            && self.settings().check_in
            && entries.iter().any(|entry| !entry.checked_in)
        {
            return (NextStep::CheckIn, 1);
        }
        if published < self.total_rounds() {
            return (NextStep::Pair, published + 1);
        }
        (NextStep::Finish, published)
    }
}
