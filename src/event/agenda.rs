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

impl EventState {
    /// With the round that the step is about.
    pub(crate) fn next_step(&self) -> (NextStep, i32) {
        let published = self.last_published();
        if self.event.is_finished() {
            return (NextStep::Done, published);
        }
        if self.last_paired() > published {
            return (NextStep::Publish, published + 1);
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
