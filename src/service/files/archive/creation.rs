//! Stores an archive as a new event.

use super::Incoming;
use super::adoption::{AdoptedLog, adopt_event, keep_local_links, renew_fingerprints};
use super::checks::damaged;
use super::ids::Ids;
use super::players::Players;
use crate::model::{Code, Event, EventId, EventRows, Member, PlayerId, Result, StaffRole};
use crate::service::core::{Context, Power};
use crate::service::files::arrival::Arrival;
use crate::store::{self, Conn, events};

/// An event that is written, and that nobody can find until `complete`.
pub(super) struct NewCopy<'a> {
    cx: &'a Context<'a>,
    arrival: Arrival<'a>,
    event: Event,
    /// The `uid` of the event whose tie it settles.
    playoff_for: Option<String>,
    players: &'a Players,
    /// For each member, in the order in which they were written.
    player_ids: Vec<PlayerId>,
    log: AdoptedLog,
}

impl<'a> NewCopy<'a> {
    pub(super) fn write(
        cx: &'a Context<'a>,
        incoming: Incoming<'_>,
        players: &'a Players,
    ) -> Result<Self> {
        let archive = incoming.archive;
        let mut arrival = Arrival::begin(cx, &archive.event.settings)?;
        let mut event = Event {
            id: arrival.event,
            revision: 0,
            ..Event::new(archive.event.uid.clone(), archive.event.settings.clone())
        };
        let playoff_for = archive.event.playoff_for.clone();

        let mut rows = archive.rows;
        let mut ids = Ids::new(event.id, players);
        let nothing_stored = EventRows::default();
        ids.assign(cx, &nothing_stored, &rows)?;
        ids.adopt_rows(&mut rows)?;
        keep_local_links(&mut rows, &nothing_stored);
        let log = AdoptedLog::of(&ids, &mut event, archive.log)?;
        adopt_event(&ids, &mut event, archive.event)?;
        renew_fingerprints(&event, &mut rows);

        let player_ids = rows.members.iter().map(|member| member.player_id).collect();
        // Nobody else writes to this event, so a clash can only be among the archive's own rows.
        arrival
            .write_rows(rows)
            .map_err(|error| match error.code() {
                Code::SimultaneousChange => damaged("its rows contradict each other"),
                _ => error,
            })?;
        arrival.write_portions(store::log::portions(&log.ready))?;
        Ok(Self {
            cx,
            arrival,
            event,
            playoff_for,
            players,
            player_ids,
            log,
        })
    }

    /// Shows the event, with the caller as its organizer. `conclude` is part of the same transaction.
    pub(super) fn complete<T: serde::Serialize>(
        mut self,
        conclude: impl FnOnce(&mut Conn, &Event) -> Result<T>,
    ) -> Result<T> {
        let cx = self.cx;
        let by = cx.require_signed_in_user()?.id;
        if let Some(uid) = &self.playoff_for {
            self.event.playoff_for = cx.read(|conn| directed_event(cx, conn, uid))?;
        }

        let name_players = |conn: &mut Conn, members: &mut [Member]| {
            let newcomers = self.players.register_newcomers(conn, by)?;
            for (member, player) in members.iter_mut().zip(&self.player_ids) {
                member.player_id = newcomers.apply(*player);
            }
            self.log.write_rest(conn, &newcomers)
        };
        self.arrival.complete(&self.event, name_players, |conn| {
            store::staff::set(conn, self.event.id, by, Some(StaffRole::Organizer))?;
            conclude(conn, &self.event)
        })
    }
}

/// A play-off writes to its event, so only someone who directs that event can link the two.
fn directed_event(cx: &Context<'_>, conn: &mut Conn, uid: &str) -> Result<Option<EventId>> {
    let Some(event) = events::with_uid(conn, uid)? else {
        return Ok(None);
    };
    match cx.admit(conn, event.id, Some(event), Power::Direct) {
        Ok(access) => Ok(Some(access.event.id)),
        Err(error) if matches!(error.code(), Code::NotFound | Code::Forbidden) => Ok(None),
        Err(error) => Err(error),
    }
}
