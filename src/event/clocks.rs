//! The clocks of a whole event: when each game gets one, and what concerns many at once.

use std::collections::HashMap;

use chrono::NaiveDateTime;

use super::{EventState, Table};
use crate::model::{
    Clock, Code, EntryId, EntryStatus, Error, Game, GameId, Pace, Pause, Result, TimeControl,
    unix_ms,
};
use crate::tournament::SeatResult;

/// Before a game that joins a round under way, such as a pairing's second or a replay.
const PAUSE_BEFORE_A_FURTHER_GAME_MS: i64 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ClockSwitch {
    Pause,
    Resume,
}

impl EventState {
    /// Brings every clock into line with a change that began with `before`, and has been settled.
    pub(crate) fn follow_with_clocks(&mut self, before: &Self, now: NaiveDateTime) {
        match self.settings().server_clock() {
            Some(control) => self.set_up_clocks(control, before, unix_ms(now)),
            None if before.settings().server_clock().is_none() => return,
            None => {}
        }

        let settings = self.settings().clone();
        let earlier: HashMap<GameId, &Game> =
            before.all_games().map(|game| (game.id, game)).collect();
        let unplayed = Game::default();
        for game in self.all_games_mut() {
            let earlier = earlier.get(&game.id).copied().unwrap_or(&unplayed);
            game.follow_with_clock(earlier, &settings, now);
        }
    }

    /// Gives a clock to each game that can now be played. One without an action follows the settings and the schedule.
    fn set_up_clocks(&mut self, control: TimeControl, before: &Self, now: i64) {
        let lateness_seconds = self.settings().online.lateness_seconds;
        let leaves = self.latest_leaves();
        for number in 1..=self.last_published() {
            let scheduled = self.times_of(number).starts_at;
            let is_rescheduled = scheduled != before.times_of(number).starts_at;
            let start = scheduled.map_or(now, |time| time.timestamp_millis().max(now));
            let is_under_way = number <= before.last_published() && !control.is_correspondence();
            let earliest_for_newcomers = now
                + if is_under_way {
                    PAUSE_BEFORE_A_FURTHER_GAME_MS
                } else {
                    0
                };

            for table in &mut self.rounds[number as usize - 1].tables {
                for index in 0..table.games.len() {
                    if table.awaits_clock(&table.games[index], control) {
                        let mut clock = Clock::new(control, start.max(earliest_for_newcomers));
                        for (seat, leave) in table.leaves_in(&table.games[index], &leaves, now) {
                            clock.grant_leave(seat, leave, now);
                        }
                        table.games[index].clock = Some(Box::new(clock));
                    }

                    let Ok(clock) = table.games[index].open_clock() else {
                        continue;
                    };
                    clock.lateness_seconds = lateness_seconds;
                    if !clock.has_steps() {
                        clock.control = control;
                        if is_rescheduled && clock.start_ms.max(start) > now {
                            clock.move_start(start);
                        }
                    }
                }
            }
        }
    }

    pub(crate) fn switch_clocks(&mut self, round: i32, switch: ClockSwitch) -> Result<()> {
        self.published_round(round, None)?;
        let games = self
            .round_mut(round)?
            .tables
            .iter_mut()
            .flat_map(|table| &mut table.games);
        let clocks: Vec<&mut Clock> = games.filter_map(|game| game.open_clock().ok()).collect();
        if clocks.is_empty() {
            return Err(Code::NoClock.into());
        }
        // A game that was paused for a reason of its own stays so, until nothing else is left to resume.
        let is_round_paused = clocks
            .iter()
            .any(|clock| clock.pause == Some(Pause::OfTheRound));
        for clock in clocks {
            clock.pause = match (switch, clock.pause) {
                (ClockSwitch::Pause, pause) => pause.or(Some(Pause::OfTheRound)),
                (ClockSwitch::Resume, Some(Pause::OfTheGame)) if is_round_paused => clock.pause,
                (ClockSwitch::Resume, _) => None,
            };
        }
        Ok(())
    }

    /// Returns the longest time that a clock was given back, if any was.
    pub(crate) fn forgive_outage(
        &mut self,
        alive_ms: i64,
        longest_silence_ms: impl Fn(Pace) -> i64,
        now: NaiveDateTime,
    ) -> Option<i64> {
        let clocks = self
            .all_games_mut()
            .filter_map(|game| game.clock.as_deref_mut());
        clocks
            .filter_map(|clock| {
                clock.forgive_outage(alive_ms, longest_silence_ms(clock.pace()), unix_ms(now))
            })
            .max()
    }

    /// Those of that game's entries who have now stayed away from as many rounds as the event allows.
    pub(crate) fn entries_absent_too_often(&self, game: GameId) -> Result<Vec<EntryId>> {
        let table = self.table_with(game)?;
        let is_due = |entry: &EntryId| {
            table.was_missed_by(*entry)
                && !self.roster.has_withdrawn(*entry)
                && self.has_missed_too_many_rounds(*entry)
        };
        Ok(table.pairing.entries().filter(is_due).collect())
    }

    /// Those of that game's entries who have left, and whom their absences would not have put out.
    pub(crate) fn leavers_not_absent_too_often(&self, game: GameId) -> Result<Vec<EntryId>> {
        let has_left = |entry: &EntryId| {
            self.roster
                .entry(*entry)
                .is_ok_and(|entry| entry.status == EntryStatus::Withdrawn)
        };
        let leavers = self.table_with(game)?.pairing.entries().filter(has_left);
        Ok(leavers
            .filter(|entry| !self.has_missed_too_many_rounds(*entry))
            .collect())
    }

    fn table_with(&self, game: GameId) -> Result<&Table> {
        let table = self.table(self.game(game)?.pairing_id);
        Ok(table.ok_or_else(|| Error::not_found("game", game))?.1)
    }

    fn has_missed_too_many_rounds(&self, entry: EntryId) -> bool {
        let tables = self
            .published()
            .iter()
            .filter_map(|paired| paired.table_of(entry));
        let missed = tables.filter(|table| table.was_missed_by(entry)).count() as i32;
        self.settings()
            .online
            .withdraw_after_no_shows
            .is_some_and(|most| missed >= most)
    }
}

impl Table {
    /// Live games of one board are played one after another, and correspondence games all at once.
    fn awaits_clock(&self, game: &Game, control: TimeControl) -> bool {
        let is_open = |game: &Game| game.is_active() && game.result().is_none();
        let comes_first = |other: &Game| {
            other.board == game.board && other.sequence < game.sequence && is_open(other)
        };
        game.clock.is_none()
            && is_open(game)
            && !game.members().has_empty_seat()
            && (control.is_correspondence() || !self.games.iter().any(comes_first))
    }

    /// Whether the entry forfeited every game here, and not because it had left.
    fn was_missed_by(&self, entry: EntryId) -> bool {
        self.active_games().all(|game| {
            let own = game
                .result()
                .map(|result| result.of(self.seat_in(game, entry)));
            own == Some(SeatResult::ForfeitLoss) && game.leavers_game.is_none()
        })
    }
}
