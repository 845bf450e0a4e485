//! Brings a stored event to the state of a later archive of it.

use std::collections::HashSet;

use super::Archive;
use super::adoption::{AdoptedLog, adopt_event, keep_local_links, renew_fingerprints};
use super::checks::damaged;
use super::ids::Ids;
use super::news::{Change, Succession};
use super::players::Players;
use crate::model::{Code, EntryId, Event, EventRows, Member, Result, Settings};
use crate::service::core::{Context, Fields, Note, Power};
use crate::store::row_changes::RowChanges;
use crate::store::{self, Conn, StoreError, events};

const LOG_ENTRIES_AT_ONCE: i64 = 1000;

/// The event as it is stored, at one revision.
pub(super) struct StoredCopy {
    pub event: Event,
    pub rows: EventRows,
    pub changes: Vec<Change>,
}

impl StoredCopy {
    /// It refuses an event that is not the caller's own.
    pub(super) fn find(cx: &Context<'_>, conn: &mut Conn, uid: &str) -> Result<Option<Self>> {
        let Some(event) = events::with_uid(conn, uid)? else {
            return Ok(None);
        };
        let event = cx.admit(conn, event.id, Some(event), Power::Own)?.event;
        Self::load(conn, event).map(Some)
    }

    pub(super) fn load(conn: &mut Conn, event: Event) -> Result<Self> {
        let mut changes: Vec<Change> = Vec::new();
        loop {
            let after = changes.last().map_or(0, |change| change.revision);
            let entries = store::log::list(conn, event.id, after, LOG_ENTRIES_AT_ONCE)?;
            if entries.is_empty() {
                break;
            }
            changes.extend(entries.into_iter().map(Change::of));
        }
        let mut rows = store::event_rows::load_for_archive(conn, event.id)?;
        rows.attachments = store::event_rows::load_attachments(conn, event.id)?;
        Ok(Self {
            event,
            rows,
            changes,
        })
    }
}

/// All that is to be written, worked out beforehand so that the transaction is short.
pub(super) struct Update<'a> {
    /// The revision that it was worked out from.
    based_on: i64,
    event: Event,
    rows: RowChanges,
    log: AdoptedLog,
    players: &'a Players,
}

impl<'a> Update<'a> {
    pub(super) fn plan(
        cx: &Context<'_>,
        mut event: Event,
        stored: EventRows,
        archive: Archive<&serde_json::value::RawValue>,
        succession: Succession,
        players: &'a Players,
    ) -> Result<Self> {
        let based_on = event.revision;
        let mut rows = archive.rows;
        let mut ids = Ids::new(event.id, players);
        ids.assign(cx, &stored, &rows)?;
        ids.adopt_rows(&mut rows)?;
        keep_local_links(&mut rows, &stored);
        keep_local_revisions(&mut rows, &stored, &succession.entries_revised_here);
        if !succession.is_replacement {
            keep_attachments(&mut rows, &stored);
        }

        event.revision += succession.own_entries;
        let news = succession.news.iter().map(|place| archive.log[*place]);
        let log = AdoptedLog::of(&ids, &mut event, news)?;
        let own_settings = event.settings.clone();
        adopt_event(&ids, &mut event, archive.event)?;
        event.configure(with_settings_from(
            &event.settings,
            &own_settings,
            succession.settings_chosen_here,
        )?);
        renew_fingerprints(&event, &mut rows);

        Ok(Self {
            based_on,
            event,
            rows: RowChanges::between(stored, rows),
            log,
            players,
        })
    }

    /// It takes as many `own_entries` as it was planned with.
    pub(super) fn write(
        mut self,
        cx: &Context<'_>,
        conn: &mut Conn,
        own_entries: Vec<Note>,
    ) -> Result<Event> {
        let id = self.event.id;
        let locked = events::lock(conn, id)?;
        let mut stored = cx.admit(conn, id, locked, Power::Own)?.event;
        if stored.revision != self.based_on {
            return Err(Code::SimultaneousChange.into());
        }
        for note in own_entries {
            stored.revision += 1;
            cx.log(conn, &stored, note)?;
        }

        let newcomers = self
            .players
            .register_newcomers(conn, cx.require_signed_in_user()?.id)?;
        for member in &mut self.rows.added.members {
            member.player_id = newcomers.apply(member.player_id);
        }
        match self.rows.write(conn) {
            // The event is locked, so a clash can only be among the archive's own rows.
            Err(StoreError::Raced(cause)) => return Err(damaged(cause)),
            written => written?,
        }

        for portion in store::log::portions(&self.log.ready) {
            portion(conn)?;
        }
        self.log.write_rest(conn, &newcomers)?;
        events::update(conn, &self.event)?;
        Ok(self.event)
    }
}

/// A name that was corrected or erased here must not come back with the archive.
fn keep_local_revisions(rows: &mut EventRows, stored: &EventRows, revised: &HashSet<EntryId>) {
    for member in &mut rows.members {
        if !revised.contains(&member.entry_id) {
            continue;
        }
        if let Some(local) = stored.members.iter().find(|local| local.id == member.id) {
            *member = Member {
                rating: member.rating,
                roster_place: member.roster_place,
                ..local.clone()
            };
        }
    }
}

/// Nothing ever removes an attachment, so one that the archive lacks was only left out of it.
fn keep_attachments(rows: &mut EventRows, stored: &EventRows) {
    let sent: HashSet<_> = rows
        .attachments
        .iter()
        .map(|filled| filled.attachment.id)
        .collect();
    let left_out = stored
        .attachments
        .iter()
        .filter(|filled| !sent.contains(&filled.attachment.id));
    rows.attachments.extend(left_out.cloned());
}

/// `settings`, with the `chosen` ones as they are in `own`.
fn with_settings_from(
    settings: &Settings,
    own: &Settings,
    mut chosen: HashSet<&'static str>,
) -> Result<Settings> {
    // One copy's start could lie after the other's end.
    if chosen.contains("start_date") || chosen.contains("end_date") {
        chosen.extend(["start_date", "end_date"]);
    }
    let mut fields = Fields::of(settings)?;
    let own = Fields::of(own)?.0.into_iter();
    fields
        .0
        .extend(own.filter(|(name, _)| chosen.contains(name.as_str())));
    fields.read()
}
