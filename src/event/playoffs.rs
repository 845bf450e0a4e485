//! A play-off is an event of its own, whose finish settles a tie in another.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::EventState;
use crate::model::{Entry, EntryId, Result};
use crate::tournament::Points;
use crate::tournament::standings::Tiebreak;

/// What orders the players of a tie. Higher is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    earlier_score: Points,
    rank_in_playoff: Reverse<usize>,
}

impl EventState {
    /// Where the `playoff` tie-break is, or will be put.
    fn playoff_column(&self) -> usize {
        let tiebreaks = &self.settings().tiebreaks;
        tiebreaks
            .iter()
            .position(|tiebreak| *tiebreak == Tiebreak::Playoff)
            .unwrap_or(tiebreaks.len())
    }

    /// Everyone who is level with that rank, up to and including the `playoff` tie-break, once play is over.
    pub(crate) fn tied_for(&self, rank: usize) -> Result<Vec<&Entry>> {
        self.require_results(self.published())?;
        if self.has_rounds_left() && !self.event.is_finished() {
            return Err(self.rounds_remaining());
        }

        let rows = self.placings().rows;
        let Some(own) = rank.checked_sub(1).and_then(|index| rows.get(index)) else {
            return Ok(Vec::new());
        };
        let through_playoff = (self.playoff_column() + 1).min(self.settings().tiebreaks.len());
        let level = rows
            .iter()
            .filter(|row| row.is_level_before(own, through_playoff));
        Ok(level
            .map(|row| &self.roster.entries()[row.entrant])
            .collect())
    }

    /// Writes a finished play-off's order into this event, even if that is finished too, and makes
    /// it count. Returns the scores that it gave.
    pub(crate) fn take_playoff_result(&mut self, playoff: &Self) -> Result<Vec<(EntryId, Points)>> {
        let scores = self.playoff_scores(playoff);
        for (entry, score) in &scores {
            self.roster.entry_mut(*entry)?.revise().playoff_score = *score;
        }

        if !self.settings().tiebreaks.contains(&Tiebreak::Playoff) {
            let mut settings = self.settings().clone();
            settings.tiebreaks.push(Tiebreak::Playoff);
            settings.check()?;
            self.event.revise().configure(settings);
        }
        Ok(scores)
    }

    /// Each entry scores a point for itself and for each that is not above it. A second play-off orders
    /// its own players, and keeps their places among those whom the first one settled.
    fn playoff_scores(&self, playoff: &Self) -> Vec<(EntryId, Points)> {
        let mut ranks_in_playoff = HashMap::new();
        for row in playoff.placings().rows {
            if let Some(entry) = playoff
                .roster
                .counterpart(playoff.roster.id_at(row.entrant), &self.roster)
            {
                ranks_in_playoff.insert(entry, row.rank);
            }
        }

        let rows = self.placings().rows;
        let entries = self.roster.entries();
        let players: Vec<_> = rows
            .iter()
            .filter(|row| ranks_in_playoff.contains_key(&entries[row.entrant].id))
            .collect();
        let shared_score = players
            .iter()
            .map(|row| entries[row.entrant].playoff_score)
            .min()
            .unwrap_or(Points::ZERO);

        let column = self.playoff_column();
        let mut merits = Vec::new();
        for row in &rows {
            if !players
                .iter()
                .any(|player| row.is_level_before(player, column))
            {
                continue;
            }
            let entry = &entries[row.entrant];
            let merit = match ranks_in_playoff.get(&entry.id) {
                Some(rank) => Merit {
                    earlier_score: shared_score,
                    rank_in_playoff: Reverse(*rank),
                },
                None if entry.playoff_score > Points::ZERO => Merit {
                    earlier_score: entry.playoff_score,
                    rank_in_playoff: Reverse(0),
                },
                None => continue,
            };
            merits.push((entry.id, merit));
        }

        let score = |own: Merit| {
            let not_above = merits.iter().filter(|(_, other)| *other <= own).count();
            Points::from_hundredths(100) * not_above
        };
        merits
            .iter()
            .map(|(entry, merit)| (*entry, score(*merit)))
            .collect()
    }
}
