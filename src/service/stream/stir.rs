//! Which of an event's streams have anything to read. One look at the log tells that for all of them,
//! so that a move wakes the readers of its own game and not those of five hundred others.

use std::collections::{BTreeSet, HashMap};

use super::place::entries_between;
use super::{Followed, LONGEST_BACKLOG, PlainMoves, Reach, public_delay};
use crate::model::{Effects, EventId, GameId, LogEntry, Result, Subject};
use crate::service::core::Service;
use crate::store::{self, Conn};

/// What a reader waits for.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    Anything,
    AllButMoves,
    Touching(BTreeSet<Subject>),
    Game(GameId),
}

/// No stream of these events has anything new to read while this stays the same.
pub(crate) type Progress = Vec<(EventId, Reach)>;

/// What has happened between two looks.
#[derive(Default)]
pub(crate) struct Stir {
    /// Whether it is unknown, so that every reader must look for themselves.
    is_unknown: bool,
    has_anything: bool,
    has_more_than_moves: bool,
    touched: BTreeSet<Subject>,
    /// Each with the revision that last changed it, or `i64::MAX` if a delayed move has come out.
    games: HashMap<GameId, i64>,
}

impl Stir {
    pub(crate) fn unknown() -> Self {
        Self {
            is_unknown: true,
            ..Self::default()
        }
    }

    /// `heard` is the revision up to which that topic's readers have been woken already.
    pub(crate) fn concerns(&self, topic: &Topic, heard: i64) -> bool {
        self.is_unknown
            || match topic {
                Topic::Anything => self.has_anything,
                Topic::AllButMoves => self.has_more_than_moves,
                Topic::Touching(subjects) => !subjects.is_disjoint(&self.touched),
                Topic::Game(game) => self
                    .games
                    .get(game)
                    .is_some_and(|revision| *revision > heard),
            }
    }

    fn add(&mut self, entry: &LogEntry, revision: i64) {
        self.has_anything = true;
        self.has_more_than_moves |= entry.effects != Some(Effects::of_a_plain_move());
        let effects = entry.effects();
        self.touched.extend(effects.touched);
        for game in effects
            .game_ids
            .into_iter()
            .chain(effects.annulled_game_ids)
        {
            self.games.insert(game, revision);
        }
    }

    fn between(conn: &mut Conn, old: &Progress, new: &Progress) -> Result<Self> {
        let mut stir = Self::default();
        let (&[(event, old)], &[(same_event, new)]) = (&old[..], &new[..]) else {
            return Ok(Self {
                is_unknown: old != new,
                ..stir
            });
        };
        if event != same_event
            || new.revision < old.revision
            || old.distance_to(new) > LONGEST_BACKLOG
        {
            return Ok(Self::unknown());
        }

        for entry in entries_between(conn, event, old.revision, new.revision, PlainMoves::All)? {
            stir.add(&entry, entry.revision);
        }
        if old.released < old.revision || new.released < new.revision {
            for entry in entries_between(conn, event, old.released, new.released, PlainMoves::All)?
            {
                stir.add(&entry, i64::MAX);
            }
        }
        Ok(stir)
    }
}

impl Service {
    /// How far it has come, and what has happened since `last`. `None` if there is no such thing.
    /// It checks no access, so its answer is never shown.
    pub(crate) fn look_for_streams(
        &self,
        followed: Followed,
        last: Option<&Progress>,
    ) -> Result<Option<(Progress, Stir)>> {
        self.store.read(|conn| {
            let events = match followed {
                Followed::Event(id) => store::events::find(conn, id)?.map(|event| vec![event]),
                Followed::Series(id) => match store::series::find(conn, id)? {
                    Some(_) => Some(store::events::of_series(conn, id)?),
                    None => None,
                },
            };
            let Some(events) = events else {
                return Ok(None);
            };

            let mut progress = Progress::new();
            for event in events {
                progress.push((
                    event.id,
                    Reach::at_present(conn, &event, public_delay(&event))?,
                ));
            }
            let stir = match last {
                Some(last) => Stir::between(conn, last, &progress)?,
                None => Stir::unknown(),
            };
            Ok(Some((progress, stir)))
        })
    }
}
