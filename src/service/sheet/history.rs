//! From an event's rows to what pairing and ranking work on.

use super::{PairedRound, Sheet, Table};
use crate::model::{Adjustment, EarlyLeavers, Entry, EntryId, EntryStatus, Game};
use crate::rules::Seat;
use crate::tournament::teams::PrimaryScore;
use crate::tournament::{ByeKind, Entrant, Format, History, Meeting, Scoring, SeatResult, Turn};

impl Sheet {
    /// Rounds 1 to `through`.
    pub(in crate::service) fn history(&self, through: i32) -> History {
        let stages = self.stages(through);
        let entrant = |(place, entry): (usize, &Entry)| Entrant {
            stage: stages.get(place).copied(),
            rating: self.roster.rating(entry.id),
            adjustment: self
                .adjustments_of(entry.id, through)
                .map(|adjustment| adjustment.points)
                .sum(),
            playoff: entry.playoff_score,
            struck_out: self.is_struck_out(entry),
            disqualified: entry.disqualified,
            turns: Vec::new(),
        };
        let mut entrants: Vec<Entrant> = self
            .roster
            .entries
            .iter()
            .enumerate()
            .map(entrant)
            .collect();
        for paired in self
            .rounds
            .iter()
            .filter(|paired| paired.round.number <= through)
        {
            for (entrant, turn) in entrants.iter_mut().zip(self.turns(paired)) {
                entrant.turns.push(if let Turn::Bye(kind) = turn {
                    Turn::Bye(self.bye_value(kind))
                } else {
                    turn
                });
            }
        }
        let settings = &self.event.settings;
        let games_per_pairing = settings
            .teams
            .map_or(settings.games_per_pairing, |teams| teams.boards)
            .into();
        let history = History {
            format: settings.format,
            scoring: settings.scoring,
            games_per_pairing,
            entrants,
            teams: None,
        };
        settings.teams.into_iter().fold(history, |boards, teams| {
            boards.of_teams(teams.match_points, teams.primary)
        })
    }

    /// What a round pays in the score that ranks first: so many games at that scoring.
    pub(in crate::service) fn round_worth(&self) -> (Scoring, usize) {
        let settings = &self.event.settings;
        match settings.teams {
            Some(teams) if teams.primary == PrimaryScore::MatchPoints => (teams.match_points, 1),
            teams => (
                settings.scoring,
                teams
                    .map_or(settings.games_per_pairing, |teams| teams.boards)
                    .into(),
            ),
        }
    }

    /// Those made up to that round. One made in a round that was then unpaired counts from the last.
    pub(in crate::service) fn adjustments_of(
        &self,
        entry: EntryId,
        through: i32,
    ) -> impl Iterator<Item = &Adjustment> {
        self.adjustments.iter().filter(move |made| {
            made.entry_id == entry && made.round_number.min(self.last_published()) <= through
        })
    }

    /// The bye whose points that one pays.
    pub(in crate::service) fn bye_value(&self, kind: ByeKind) -> ByeKind {
        if kind == ByeKind::NotEntered {
            self.event.settings.late_entry_bye.into()
        } else {
            kind
        }
    }

    fn is_struck_out(&self, entry: &Entry) -> bool {
        let settings = &self.event.settings;
        if settings.format != Format::RoundRobin
            || entry.status != EntryStatus::Withdrawn
            || settings.early_leavers != EarlyLeavers::StrikeOut
        {
            return false;
        }
        let is_played = |game: &&Game| game.first_result.is_some_and(SeatResult::is_played);
        let tables = self
            .published()
            .iter()
            .filter_map(|paired| paired.table_of(entry.id));
        // A team's match counts once, however many of its boards were played.
        let played = tables.map(|table| {
            table
                .active_games()
                .filter(is_played)
                .count()
                .min(settings.games_per_pairing.into())
        });
        2 * played.sum::<usize>()
            < (self.roster.entries.len() - 1)
                * usize::from(settings.cycles * settings.games_per_pairing)
    }

    /// What each entry does in the round, in start-number order.
    pub(in crate::service) fn turns(&self, paired: &PairedRound) -> Vec<Turn> {
        let mut turns: Vec<Turn> = self
            .roster
            .entries
            .iter()
            .map(|entry| Turn::Bye(self.bye(entry, paired.round.number)))
            .collect();
        for table in &paired.tables {
            let seated: Vec<_> = table
                .pairing
                .entries()
                .filter_map(|entry| Some((entry, self.roster.place(entry)?)))
                .collect();
            if let [(first, first_place), (second, second_place)] = seated[..] {
                turns[first_place] = self.meeting(table, first, Seat::First, second_place);
                turns[second_place] = self.meeting(table, second, Seat::Second, first_place);
            }
        }
        turns
    }

    /// What the entry has in a round if it has no table there.
    pub(in crate::service) fn bye(&self, entry: &Entry, round: i32) -> ByeKind {
        if self.has_bracket() && self.is_present(entry, round) {
            return ByeKind::Rest;
        }
        let unrecorded = if round < entry.first_round {
            ByeKind::NotEntered
        } else {
            ByeKind::Absent
        };
        self.byes
            .get(&(entry.id, round))
            .copied()
            .unwrap_or(unrecorded)
    }

    fn meeting(&self, table: &Table, entry: EntryId, seat: Seat, opponent: usize) -> Turn {
        let results = table
            .active_games()
            .map(|game| Some(game.result()?.of(self.seat_in(game, entry))));
        Turn::Meeting(Meeting {
            opponent,
            seat,
            results: results.collect(),
        })
    }

    /// The entry's seat in a game, which need not be its seat in the pairing.
    pub(in crate::service) fn seat_in(&self, game: &Game, entry: EntryId) -> Seat {
        let opens =
            (self.openers.get(&game.pairing_id) == Some(&Some(entry))) != game.is_reversed();
        if opens { Seat::First } else { Seat::Second }
    }
}
