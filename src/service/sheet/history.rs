//! From an event's rows to what pairing and ranking work on.

use super::{PairedRound, Sheet, Table};
use crate::rules::Seat;
use crate::store::EntryId;
use crate::store::adjustments::Adjustment;
use crate::store::choices::EarlyLeavers;
use crate::store::entries::{Entry, EntryStatus};
use crate::store::games::Game;
use crate::tournament::{ByeKind, Entrant, History, Meeting, SeatResult, Turn};

impl Sheet {
    /// Rounds 1 to `through`.
    pub(in crate::service) fn history(&self, through: i32) -> History {
        let entrant = |entry: &Entry| Entrant {
            rating: self.roster.rating(entry.id),
            adjustment: self.adjustments_of(entry.id, through).map(|adjustment| adjustment.points).sum(),
            playoff: entry.playoff_score,
            struck_out: self.is_struck_out(entry),
            disqualified: entry.disqualified,
            turns: Vec::new(),
        };
        let mut entrants: Vec<Entrant> = self.roster.entries.iter().map(entrant).collect();
        for paired in self.rounds.iter().filter(|paired| paired.round.number <= through) {
            for (entrant, turn) in entrants.iter_mut().zip(self.turns(paired)) {
                entrant.turns.push(if let Turn::Bye(kind) = turn { Turn::Bye(self.bye_value(kind)) } else { turn });
            }
        }
        let settings = &self.event.settings;
        History {
            format: settings.format,
            scoring: settings.scoring,
            games_per_pairing: settings.games_per_pairing.into(),
            entrants,
        }
    }

    /// Those made up to that round. One made in a round that was then unpaired counts from the last.
    pub(in crate::service) fn adjustments_of(&self, entry: EntryId, through: i32) -> impl Iterator<Item = &Adjustment> {
        self.adjustments
            .iter()
            .filter(move |made| made.entry_id == entry && made.round_number.min(self.last_published()) <= through)
    }

    /// The bye whose points that one pays.
    pub(in crate::service) fn bye_value(&self, kind: ByeKind) -> ByeKind {
        if kind == ByeKind::NotEntered { self.event.settings.late_entry_bye.into() } else { kind }
    }

    fn is_struck_out(&self, entry: &Entry) -> bool {
        let settings = &self.event.settings;
        if self.is_swiss()
            || entry.status != EntryStatus::Withdrawn
            || settings.early_leavers != EarlyLeavers::StrikeOut
        {
            return false;
        }
        let games =
            self.published().iter().filter_map(|paired| paired.table_of(entry.id)).flat_map(Table::active_games);
        let scheduled = (self.roster.entries.len() - 1) * usize::from(settings.cycles * settings.games_per_pairing);
        2 * games.filter(|game| game.first_result.is_some_and(SeatResult::is_played)).count() < scheduled
    }

    /// What each entry does in the round, in start-number order.
    pub(in crate::service) fn turns(&self, paired: &PairedRound) -> Vec<Turn> {
        let mut turns: Vec<Turn> =
            self.roster.entries.iter().map(|entry| Turn::Bye(self.bye(entry, paired.round.number))).collect();
        for table in &paired.tables {
            let seated: Vec<_> =
                table.pairing.entries().filter_map(|entry| Some((entry, self.roster.place(entry)?))).collect();
            if let [(first, first_place), (second, second_place)] = seated[..] {
                turns[first_place] = self.meeting(table, first, Seat::First, second_place);
                turns[second_place] = self.meeting(table, second, Seat::Second, first_place);
            }
        }
        turns
    }

    /// What the entry has in a round if it has no table there.
    pub(in crate::service) fn bye(&self, entry: &Entry, round: i32) -> ByeKind {
        let unrecorded = if round < entry.first_round { ByeKind::NotEntered } else { ByeKind::Absent };
        self.byes.get(&(entry.id, round)).copied().unwrap_or(unrecorded)
    }

    fn meeting(&self, table: &Table, entry: EntryId, seat: Seat, opponent: usize) -> Turn {
        let results = table.active_games().map(|game| Some(game.result()?.of(self.seat_in(game, entry))));
        Turn::Meeting(Meeting { opponent, seat, results: results.collect() })
    }

    /// The entry's seat in a game, which need not be its seat in the pairing.
    pub(in crate::service) fn seat_in(&self, game: &Game, entry: EntryId) -> Seat {
        let opens = self.roster.member(game.first_member_id).is_some_and(|member| member.entry_id == entry);
        if opens { Seat::First } else { Seat::Second }
    }
}
