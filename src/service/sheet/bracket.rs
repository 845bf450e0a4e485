//! From an event's rows to its matches and its bracket.

use super::{Sheet, Table};
use crate::model::{EntryId, Game};
use crate::rules::Seat;
use crate::tournament::Format;
use crate::tournament::knockout::{Bracket, Slot};
use crate::tournament::matches::{Terms, TieRule, Verdict};

impl Sheet {
    pub(in crate::service) fn has_bracket(&self) -> bool {
        self.event.settings.format.has_bracket()
    }

    /// The verdict on a table's match, and how many games that takes.
    pub(in crate::service) fn decide(&self, Table { pairing, games }: &Table) -> (Verdict, usize) {
        let (settings, rules) = (&self.event.settings, self.event.settings.matches);
        let holder = rules
            .holder_entry_id
            .filter(|_| rules.tie == TieRule::Holder);
        let terms = Terms {
            games: settings.games_per_pairing.into(),
            playoff_games: if rules.tie == TieRule::Playoff {
                rules.playoff_games.into()
            } else {
                0
            },
            holder: holder.map(|holder| {
                if pairing.first_entry_id == Some(holder) {
                    Seat::First
                } else {
                    Seat::Second
                }
            }),
        };
        match (pairing.first_entry_id, pairing.second_entry_id) {
            (Some(_), Some(_)) => terms.decide(
                &games
                    .iter()
                    .map(Game::result_for_pairing)
                    .collect::<Vec<_>>(),
            ),
            _ => (Verdict::Won(Seat::First), 0),
        }
    }

    pub(in crate::service) fn tie_table(&self, round: usize, place: usize) -> Option<&Table> {
        self.rounds
            .get(round)?
            .tables
            .iter()
            .find(|table| table.pairing.bracket_place == Some(place as i32))
    }

    /// With what was paired in rounds 1 to `through`.
    pub(in crate::service) fn bracket(&self, through: i32) -> Bracket {
        let slot = |entry: Option<EntryId>| {
            entry
                .and_then(|entry| self.roster.place(entry))
                .map_or(Slot::Empty, Slot::Entrant)
        };
        Bracket::new(
            self.roster.entries.len(),
            self.event.settings.matches.third_place,
            |round, place| {
                self.rounds
                    .get(round)
                    .filter(|paired| paired.round.number <= through)?;
                let Some(table) = self.tie_table(round, place) else {
                    return Some(([Slot::Empty; 2], Slot::Empty));
                };
                let seats = [table.pairing.first_entry_id, table.pairing.second_entry_id].map(slot);
                let winner = match self.decide(table).0 {
                    Verdict::Open => Slot::Undecided,
                    Verdict::Won(seat) => seats[usize::from(seat == Seat::Second)],
                    Verdict::NoWinner => Slot::Empty,
                };
                Some((seats, winner))
            },
        )
    }

    /// Empty where points rank, as they do in a match until someone has won it.
    pub(super) fn stages(&self, through: i32) -> Vec<usize> {
        let stages = if self.has_bracket() {
            self.bracket(through).stages(self.roster.entries.len())
        } else {
            Vec::new()
        };
        let is_level_match =
            self.event.settings.format == Format::Match && stages.iter().all(|stage| *stage == 0);
        if is_level_match { Vec::new() } else { stages }
    }
}
