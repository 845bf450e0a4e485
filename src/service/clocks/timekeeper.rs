//! Lets flags fall, and gives back the time of an outage.
//!
//! Every instance does this. Each decision is made again under the event's lock, so it is carried out once.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::json;

use crate::event::{SeatedGame, TimeOut};
use crate::model::{Code, Event, EventId, GameId, LogKind, Pace, Result, unix_ms};
use crate::service::core::{Context, Note, Power, Service, now};
use crate::service::games::actions::note_of_actions;
use crate::service::games::frame::{change_game_within, forgive_outage};
use crate::service::games::no_shows;
use crate::service::views::logged_record;
use crate::store::{self, Conn};

/// A move can give the opponent a deadline that is closer than any known so far.
const LOOK_AT_LIVE_GAMES_MS: i64 = 100;
/// No clock starts with less than this.
const LOOK_OTHERWISE_MS: i64 = 1000;
const FLAGS_AT_ONCE: i64 = 50;
const PACES: [Pace; 2] = [Pace::Live, Pace::Slow];

impl Service {
    /// For a service that is starting, and has taken no move yet. After a restart, even a short silence was an outage.
    pub(crate) fn resume_clocks(&self) -> Result<()> {
        let alive_ms = self.store.look_up(store::deadlines::last_alive_ms)?;
        self.forgive_outage(alive_ms, |pace| {
            pace.heartbeat_ms() + 3 * LOOK_AT_LIVE_GAMES_MS
        })
    }

    /// Does what is due, and says how long to wait before the next look.
    pub(crate) fn keep_time(&self) -> Result<Duration> {
        let [live, slow] = self.store.look_up(|conn| -> Result<_> {
            Ok([
                store::deadlines::earliest(conn, Pace::Live)?,
                store::deadlines::earliest(conn, Pace::Slow)?,
            ])
        })?;
        let Some(earliest) = live.into_iter().chain(slow).min() else {
            return Ok(in_ms(LOOK_OTHERWISE_MS));
        };
        let (pace, next_look) = match live {
            Some(_) => (Pace::Live, LOOK_AT_LIVE_GAMES_MS),
            None => (Pace::Slow, LOOK_OTHERWISE_MS),
        };

        let alive_ms = self.store.look_up(store::deadlines::last_alive_ms)?;
        let checked_ms = unix_ms(now());
        if checked_ms - alive_ms >= pace.heartbeat_ms() {
            self.forgive_outage(alive_ms, Pace::longest_silence_ms)?;
            // If this write is held up, that is an outage too. So it notes the time from before it.
            self.store
                .write(|conn| store::deadlines::note_alive(conn, checked_ms))?;
        }
        if earliest <= checked_ms {
            self.end_overdue_games()?;
        }
        Ok(in_ms((earliest - unix_ms(now())).clamp(1, next_look)))
    }

    fn forgive_outage(&self, alive_ms: i64, longest_silence_ms: fn(Pace) -> i64) -> Result<()> {
        let cx = self.as_itself();
        for pace in PACES {
            if unix_ms(now()) - alive_ms <= longest_silence_ms(pace) {
                continue;
            }
            for event in self
                .store
                .look_up(|conn| store::deadlines::events(conn, pace))?
            {
                let forgiven = cx.change(event, Power::Read, |_, change| {
                    let now = change.now;
                    let outage_ms = change
                        .edit()
                        .forgive_outage(alive_ms, longest_silence_ms, now);
                    let seconds = outage_ms.ok_or(Code::NoClock)? / 1000;
                    Ok((
                        Note::new(LogKind::ClocksRestored).after(json!({"seconds": seconds})),
                        (),
                    ))
                });
                // Its clocks may be newer than the silence, or the event may be gone.
                if let Err(error) = forgiven
                    && error.is_the_services_fault()
                {
                    return Err(error);
                }
            }
        }
        Ok(())
    }

    fn end_overdue_games(&self) -> Result<()> {
        let mut overdue: BTreeMap<EventId, Vec<GameId>> = BTreeMap::new();
        for pace in PACES {
            let passed = |conn: &mut Conn| {
                store::deadlines::passed(conn, pace, unix_ms(now()), FLAGS_AT_ONCE)
            };
            for (event, game) in self.store.look_up(passed)? {
                overdue.entry(event).or_default().push(game);
            }
        }

        let cx = self.as_itself();
        for (event, games) in overdue {
            let ended = self.store.write_within_event(event, |conn| {
                let attempts = games
                    .iter()
                    .map(|game| end_if_overdue(&cx, conn, event, *game));
                attempts.collect::<Result<Vec<_>>>()
            })?;
            for (game, revision) in games.into_iter().zip(ended) {
                if let Some(revision) = revision {
                    (self.on_game_change)(event, game, revision);
                }
            }
        }
        Ok(())
    }
}

fn in_ms(ms: i64) -> Duration {
    Duration::from_millis(ms.unsigned_abs())
}

/// Gives the event's revision if the game was changed.
fn end_if_overdue(
    cx: &Context<'_>,
    conn: &mut Conn,
    event: EventId,
    id: GameId,
) -> Result<Option<i64>> {
    let locked = store::events::lock(conn, event)?.filter(|event| !event.is_mirror);
    let Some((locked, mut rehearsal)) = locked.zip(store::games::find_seated(conn, id)?) else {
        store::deadlines::delete(conn, id)?;
        return Ok(None);
    };
    // A move or another instance may have come first, and an archive may have replaced the game.
    forgive_outage(conn, &mut rehearsal.game)?;
    let is_overdue = rehearsal
        .game
        .deadline_ms()
        .is_some_and(|deadline| deadline <= unix_ms(now()));
    if !is_overdue {
        store::deadlines::set(conn, &rehearsal.game)?;
        return Ok(None);
    }
    let Ok(time_out) = rehearsal.time_out(&locked, now()) else {
        tracing::warn!(game = %id, "a game's time is up, and its record takes no flag");
        store::deadlines::delete(conn, id)?;
        return Ok(None);
    };

    let (_, changed) = change_game_within(cx, conn, event, id, |seated, access| {
        end(seated, &access.event)
    })?;
    if time_out == TimeOut::NoShow {
        no_shows::withdraw(cx, conn, &changed, id)?;
    }
    Ok(Some(changed.revision))
}

fn end(seated: &mut SeatedGame, event: &Event) -> Result<Note> {
    let before = seated.game.clone();
    Ok(match seated.time_out(event, now())? {
        TimeOut::Flag(action) => note_of_actions(&before, &[action], &seated.game),
        TimeOut::NoShow => Note::new(LogKind::GameForfeited)
            .before(logged_record(&before))
            .after(logged_record(&seated.game)),
    })
}
