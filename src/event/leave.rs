//! A correspondence player's days of leave. The clocks that a leave has stopped are its only record.

use std::collections::{BTreeSet, HashMap};

use chrono::NaiveDateTime;

use super::{EventState, Table};
use crate::model::{Code, EntryId, Game, Leave, Result, fault, fault_with, unix_ms};
use crate::rules::Seat;

pub(crate) struct LeaveAccount {
    pub days_left: i32,
    /// While the entry is on leave.
    pub ends_ms: Option<i64>,
}

impl EventState {
    /// Earliest first.
    fn leaves(&self) -> HashMap<EntryId, BTreeSet<Leave>> {
        let mut leaves: HashMap<EntryId, BTreeSet<Leave>> = HashMap::new();
        for game in self.all_games() {
            let Some(clock) = &game.clock else { continue };
            for seat in [Seat::First, Seat::Second] {
                if let Some(player) = self.roster.players_of(game)[seat] {
                    leaves
                        .entry(player.entry_id)
                        .or_default()
                        .extend(clock.leaves_of(seat));
                }
            }
        }
        leaves
    }

    pub(super) fn latest_leaves(&self) -> HashMap<EntryId, Leave> {
        let leaves = self.leaves().into_iter();
        leaves
            .filter_map(|(entry, taken)| Some((entry, *taken.last()?)))
            .collect()
    }

    /// `None` unless the event grants leave.
    pub(crate) fn leave_account(&self, entry: EntryId, now: NaiveDateTime) -> Option<LeaveAccount> {
        let granted = self.settings().online.leave_days;
        if granted == 0 || !self.settings().is_played_by_correspondence() {
            return None;
        }
        let taken = self.leaves().remove(&entry).unwrap_or_default();
        let days_taken: i32 = taken.iter().map(|leave| i32::from(leave.days)).sum();
        Some(LeaveAccount {
            days_left: (granted - days_taken).max(0),
            ends_ms: taken
                .last()
                .map(|leave| leave.ends_ms())
                .filter(|end| *end > unix_ms(now)),
        })
    }

    /// It begins now, or follows on the leave that the entry is on.
    pub(crate) fn take_leave(
        &mut self,
        entry: EntryId,
        days: i32,
        now: NaiveDateTime,
    ) -> Result<()> {
        let account = self
            .leave_account(entry, now)
            .ok_or_else(|| fault("days", "no_leave"))?;
        let days = u16::try_from(days)
            .ok()
            .filter(|_| (1..=account.days_left).contains(&days));
        let too_many = || {
            fault_with("days", "days_of_leave", |message| {
                message.number("count", account.days_left)
            })
        };
        let now = unix_ms(now);
        let leave = Leave {
            from_ms: account.ends_ms.unwrap_or(now),
            days: days.ok_or_else(too_many)?,
        };

        let mut own_games = Vec::new();
        for (_, table) in self
            .published_tables()
            .filter(|(_, table)| table.seats(entry))
        {
            let open = table.active_games().filter(|game| game.result().is_none());
            own_games.extend(open.map(|game| (game.id, table.seat_in(game, entry))));
        }
        let mut has_stopped_a_clock = false;
        for (game, seat) in own_games {
            // A leave does not raise a flag that has fallen.
            if let Ok(clock) = self.game_mut(game)?.open_clock()
                && !clock.is_overdue(now)
            {
                clock.grant_leave(seat, leave, now);
                has_stopped_a_clock = true;
            }
        }
        has_stopped_a_clock
            .then_some(())
            .ok_or(Code::NoClock.into())
    }
}

impl Table {
    /// The leaves that the players of a new game are on.
    pub(super) fn leaves_in(
        &self,
        game: &Game,
        latest: &HashMap<EntryId, Leave>,
        now: i64,
    ) -> Vec<(Seat, Leave)> {
        let entries = self.entries_in(game);
        let leave_at = |seat: Seat| Some((seat, *latest.get(&entries[seat]?)?));
        let leaves = [Seat::First, Seat::Second].into_iter().filter_map(leave_at);
        leaves.filter(|(_, leave)| leave.ends_ms() > now).collect()
    }
}
