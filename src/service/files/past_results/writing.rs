//! Stores many events, all or none, without holding up the writes to others.
//!
//! Each is an arrival, which nobody can find. One last transaction registers the new players and shows them all.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::json;

use super::build;
use super::people::PersonKey;
use super::rounds::Rounds;
use crate::model::{
    Code, Event, EventId, EventRows, LogKind, MemberId, Player, PlayerId, Result, Settings,
};
use crate::service::core::{Context, Note, now};
use crate::service::events;
use crate::service::files::arrival::{with_stored_ids, write_for_a_turn};
use crate::store::{self, Conn, arrivals, event_rows};

/// So many rows of the table are built and written at a time, which bounds the memory.
const GAMES_IN_A_BATCH: usize = 2000;
const EVENTS_IN_A_BATCH: usize = 25;
/// Far less than the pause after which an arrival is taken to be abandoned.
const BETWEEN_SIGNS_OF_LIFE: Duration = Duration::from_secs(20);
/// With more new players from elsewhere than this, the import does not look at them and gives way.
const MOST_STRANGERS: i64 = 1000;

pub(super) struct NewEvent<'a> {
    pub uid: &'a str,
    pub settings: &'a Settings,
    pub rounds: &'a Rounds,
}

/// The ids that the import has given.
pub(super) struct Stored {
    /// In the order in which they were given.
    pub events: Vec<EventId>,
    pub players: HashMap<PersonKey, PlayerId>,
}

/// Dropping it before `complete` deletes what was written.
pub(super) struct Writing<'a> {
    cx: &'a Context<'a>,
    /// Everyone who plays, as they are registered or are to be.
    players: &'a HashMap<PersonKey, Player>,
    begun: Vec<EventId>,
    /// As they are to be shown.
    written: Vec<Event>,
    members: HashMap<PersonKey, Vec<MemberId>>,
    last_sign_of_life: Instant,
}

impl<'a> Writing<'a> {
    pub(super) fn new(cx: &'a Context<'a>, players: &'a HashMap<PersonKey, Player>) -> Self {
        Self {
            cx,
            players,
            begun: Vec::new(),
            written: Vec::new(),
            members: HashMap::new(),
            last_sign_of_life: Instant::now(),
        }
    }

    pub(super) fn write(&mut self, mut events: &[NewEvent<'_>]) -> Result<()> {
        while !events.is_empty() {
            let mut games = 0;
            let fits = |event: &&NewEvent<'_>| {
                let has_room = games < GAMES_IN_A_BATCH;
                games += event.rounds.meetings().count();
                has_room
            };
            let count = events
                .iter()
                .take(EVENTS_IN_A_BATCH)
                .take_while(fits)
                .count();
            let (batch, rest) = events.split_at(count);
            self.write_batch(batch)?;
            events = rest;
        }
        Ok(())
    }

    fn write_batch(&mut self, batch: &[NewEvent<'_>]) -> Result<()> {
        let ids = self.step(|conn| {
            let begin = |new: &NewEvent<'_>| {
                arrivals::begin(
                    conn,
                    uuid::Uuid::new_v4().to_string(),
                    new.settings.clone(),
                    now(),
                )
            };
            Ok(batch.iter().map(begin).collect::<Result<Vec<_>, _>>()?)
        })?;
        self.begun.extend(&ids);

        let mut built = Vec::new();
        for new in batch {
            let event = Event::new(new.uid.to_owned(), new.settings.clone());
            built.push(build::event(event, new.rounds, self.players)?);
        }
        let cx = self.cx;
        let stored = self.step(|conn| {
            let with_ids = built.into_iter().zip(ids).map(|(state, id)| {
                let (mut event, rows) =
                    with_stored_ids(state, id, |rows| Ok(event_rows::reserve_ids(conn, rows)?))?;
                begin_log(cx, conn, &mut event, &rows)?;
                Ok((event, rows))
            });
            with_ids.collect::<Result<Vec<_>>>()
        })?;

        let mut all = EventRows::default();
        for ((event, mut rows), new) in stored.into_iter().zip(batch) {
            for (member, person) in rows.members.iter_mut().zip(&new.rounds.players) {
                member.player_id = arrivals::stand_in(event.id);
                self.members.entry(*person).or_default().push(member.id);
            }
            self.written.push(event);
            all.append(rows);
        }
        let mut portions = event_rows::portions(&all).into_iter();
        while portions.len() > 0 {
            self.step(|conn| write_for_a_turn(conn, &mut portions))?;
        }
        Ok(())
    }

    fn step<T>(&mut self, work: impl FnOnce(&mut Conn) -> Result<T>) -> Result<T> {
        self.cx.service.store.write(|conn| {
            if self.last_sign_of_life.elapsed() > BETWEEN_SIGNS_OF_LIFE {
                self.last_sign_of_life = Instant::now();
                self.touch_all(conn)?;
            }
            work(conn)
        })
    }

    fn touch_all(&self, conn: &mut Conn) -> Result<()> {
        let mut events = self.begun.iter();
        Ok(events.try_for_each(|event| arrivals::touch(conn, *event, now()))?)
    }

    /// `newest` is the last player of the register that the names were looked for in.
    pub(super) fn complete<T: Serialize>(
        mut self,
        newest: PlayerId,
        answer: impl FnOnce(Stored) -> T,
    ) -> Result<T> {
        let by = events::require_creator(self.cx)?;
        let answer = self.cx.write(|conn| {
            // The same file sent twice at once must not make everyone twice.
            store::users::lock(conn, by)?;
            self.touch_all(conn)?;
            self.require_same_register(conn, newest)?;

            let mut people: Vec<_> = self.members.iter().collect();
            people.sort_by_key(|(person, _)| **person);
            let mut players = HashMap::new();
            for (person, members) in people {
                let id = match person {
                    PersonKey::Known(id) => *id,
                    PersonKey::New(_) => store::players::insert(conn, &self.players[person])?.id,
                };
                store::members::set_player(conn, members, id)?;
                players.insert(*person, id);
            }
            for event in &self.written {
                arrivals::complete(conn, event)?;
            }
            Ok(answer(Stored {
                events: self.begun.clone(),
                players,
            }))
        })?;
        self.begun.clear();
        Ok(answer)
    }

    /// Gives way if one of its players has been changed or registered meanwhile.
    fn require_same_register(&self, conn: &mut Conn, newest: PlayerId) -> Result<()> {
        let (known, newcomers): (Vec<_>, Vec<_>) = self
            .players
            .iter()
            .partition(|(person, _)| matches!(person, PersonKey::Known(_)));
        let ids: Vec<PlayerId> = known.iter().map(|(_, player)| player.id).collect();
        let current = store::players::with_ids(conn, &ids)?;
        let is_unchanged =
            |player: &Player| self.players[&PersonKey::Known(player.id)].version == player.version;

        let strangers = store::players::after(conn, newest, MOST_STRANGERS)?;
        let may_be_awaited = |stranger: &Player| {
            newcomers
                .iter()
                .any(|(_, player)| player.name_key == stranger.name_key)
        };
        if current.len() < ids.len()
            || !current.iter().all(is_unchanged)
            || strangers.len() as i64 == MOST_STRANGERS
            || strangers.iter().any(may_be_awaited)
        {
            return Err(Code::SimultaneousChange.into());
        }
        Ok(())
    }
}

/// Leaves the event at the revision of its last entry.
fn begin_log(cx: &Context<'_>, conn: &mut Conn, event: &mut Event, rows: &EventRows) -> Result<()> {
    events::note_creation(cx, conn, event)?;
    event.revision += 1;
    let entry_ids: Vec<_> = rows.members.iter().map(|member| member.entry_id).collect();
    cx.log(
        conn,
        event,
        Note::new(LogKind::ResultsImported).after(json!({"entry_ids": entry_ids})),
    )
}

impl Drop for Writing<'_> {
    fn drop(&mut self) {
        for event in &self.begun {
            // If the database is failing, the chore does this later.
            if self.cx.service.discard_arrival(*event).is_err() {
                return;
            }
        }
    }
}
