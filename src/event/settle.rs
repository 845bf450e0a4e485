//! Everything that follows from a change without anyone asking for it.

use super::{EventState, GivenResult, Hall};
use crate::model::Result;

/// A change that has consequences. They are drawn in this order, since each can lead to the later ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cause {
    /// The round was published, or repaired after that.
    TablesPublished { round: i32 },
    /// A line-up for the round was handed in, or its deadline has moved or come.
    Lineups { round: i32 },
    /// Results or byes changed, in that round or a later one.
    Results { round: i32 },
    /// A case was opened or closed.
    Cases,
}

impl EventState {
    /// Forfeits games, seats line-ups, moves a bracket on, marks rounds that were paired on results
    /// that have changed, and marks disputed games. Returns the forfeits of those who had left before
    /// their tables were published.
    pub(crate) fn settle(&mut self, hall: &Hall) -> Result<Vec<GivenResult>> {
        let mut forfeits = Vec::new();
        while let Some(cause) = self.unsettled.pop_first() {
            match cause {
                Cause::TablesPublished { round } => {
                    self.record_attendance(round)?;
                    forfeits.extend(self.forfeit_leavers(round)?);
                    self.unsettled.insert(Cause::Lineups { round });
                    self.unsettled.insert(Cause::Results { round });
                }
                Cause::Lineups { round } => self.seat_lineups(round)?,
                Cause::Results { round } => {
                    // Following the earliest change covers the later ones.
                    self.unsettled
                        .retain(|cause| !matches!(cause, Cause::Results { .. }));
                    self.follow_results(round, hall)?;
                }
                Cause::Cases => self.mark_disputed_games(),
            }
        }
        Ok(forfeits)
    }

    /// Whether `settle` may add tables, and so needs to know the hall.
    pub(crate) fn may_add_tables(&self) -> bool {
        self.has_bracket() && !self.unsettled.is_empty()
    }
}
