//! Takes an archive in, as a new event or as the later state of a stored one.

use std::collections::HashSet;

use serde::Serialize;
use utoipa::ToSchema;

use super::checks::{self, damaged};
use super::ids::Ids;
use super::values::LARGEST_NUMBER;
use super::{Archive, ArchivedEvent, ArchivedPlayer, news};
use crate::event::EventState;
use crate::model::{
    Bond, Code, EntryId, Event, EventId, EventRows, Member, PlayerId, Result, RoundStatus,
    StaffRole, UserId, printed_name,
};
use crate::service::core::{Context, Power};
use crate::service::events::require_creator;
use crate::service::files::matching::resemble;
use crate::service::players::register_as;
use crate::service::views::EventView;
use crate::store::{self, Conn, StoreError, events, log, players, staff};

#[derive(Serialize, ToSchema)]
pub(crate) struct ArchiveImport {
    /// `created`, `updated` or `unchanged`.
    #[schema(example = "created")]
    pub outcome: &'static str,
    pub event: EventView,
    /// Each player who was matched by external id to someone of quite another name, with that name.
    #[schema(example = json!([]))]
    pub doubtful_matches: Vec<String>,
    /// Each player who was added to the register although they may be there already, with who they may be.
    #[schema(example = json!([]))]
    pub namesakes: Vec<String>,
}

/// It adds nothing of its own to the log, so that a later archive can extend it.
pub(crate) fn import(cx: &Context<'_>, file: &[u8]) -> Result<ArchiveImport> {
    let by = require_creator(cx)?;
    let mut archive = checks::read(file)?;
    let namesakes = cx.read(|conn| super::namesakes::of_newcomers(conn, &archive.players))?;
    cx.write(|conn| {
        let known = events::with_uid(conn, &archive.event.uid)?;
        let outcome = if known.is_some() {
            "updated"
        } else {
            "created"
        };
        let event = match known {
            Some(Event { id, .. }) => {
                let locked = events::lock(conn, id)?;
                cx.admit(conn, id, locked, Power::Own)?.event
            }
            None => create(cx, conn, by, &archive.event)?,
        };

        let stored_log = log::list(conn, event.id, 0, i64::MAX)?;
        let revised_here = news::revised_only_here(&stored_log, &archive.log);
        news::keep_news(&stored_log, &mut archive.log)?;
        if archive.log.is_empty() {
            return Ok(ArchiveImport {
                outcome: "unchanged",
                event: EventView::load(cx, conn, &event)?,
                doubtful_matches: Vec::new(),
                namesakes: Vec::new(),
            });
        }

        let mut ids = Ids::new(event.id);
        let mut doubtful_matches = Vec::new();
        for player in std::mem::take(&mut archive.players) {
            let archived_id = player.id;
            let local_id = find_or_register(conn, by, player, &mut doubtful_matches)?;
            ids.add_player(archived_id, local_id);
        }

        let event = apply(conn, ids, event, archive, &revised_here)?;
        Ok(ArchiveImport {
            outcome,
            event: EventView::load(cx, conn, &event)?,
            doubtful_matches,
            namesakes,
        })
    })
}

/// An event without rows or a log, with `by` as its organizer.
fn create(
    cx: &Context<'_>,
    conn: &mut Conn,
    by: UserId,
    archived: &ArchivedEvent,
) -> Result<Event> {
    let playoff_for = match &archived.playoff_for {
        Some(uid) => directed_event(cx, conn, uid)?,
        None => None,
    };
    let new = Event::new(archived.uid.clone(), archived.settings.clone());
    let event = events::insert(conn, &new)?;
    staff::set(conn, event.id, by, Some(StaffRole::Organizer))?;
    Ok(Event {
        revision: 0,
        playoff_for,
        ..event
    })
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

/// Puts the archive's rows and settings in place of the stored ones, and appends its log.
fn apply(
    conn: &mut Conn,
    mut ids: Ids,
    mut event: Event,
    archive: Archive,
    revised_here: &HashSet<EntryId>,
) -> Result<Event> {
    let mut rows = archive.rows;
    let stored = store::event_rows::load_for_archive(conn, event.id)?;
    ids.assign(conn, &stored, &rows)?;
    ids.adopt_rows(&mut rows)?;
    keep_local_links(&mut rows, &stored);
    keep_local_revisions(&mut rows, &stored, revised_here);

    for mut entry in archive.log {
        ids.adopt_log_entry(&mut entry)?;
        event.revision += 1;
        entry.revision = event.revision;
        log::append(conn, &entry)?;
    }

    let mut settings = archive.event.settings;
    ids.adopt_settings(&mut settings)?;
    // A rule may have lost entries that were deleted.
    settings
        .keep_apart
        .retain(|rule| rule.by != Bond::Entries || rule.entry_ids.len() > 1);
    event.configure(settings);
    event.version = archive.event.version.min(LARGEST_NUMBER).max(event.version);
    event.status = archive.event.status;
    event.lots_drawn = archive.event.lots_drawn;
    events::update(conn, &event)?;

    renew_fingerprints(&event, &mut rows);
    match store::event_rows::replace(conn, event.id, &rows) {
        Ok(_) => Ok(event),
        // The event is locked, so a clash can only be among the archive's own rows.
        Err(StoreError::Raced(cause)) => Err(damaged(cause)),
        Err(error) => Err(error.into()),
    }
}

/// Entries refer to this installation's own users and events, which no archive knows.
fn keep_local_links(rows: &mut EventRows, stored: &EventRows) {
    for entry in &mut rows.entries {
        let local = stored.entries.iter().find(|local| local.id == entry.id);
        entry.captain_id = local.and_then(|local| local.captain_id);
        entry.from_event_id = local.and_then(|local| local.from_event_id);
        entry.from_rank = local.and_then(|local| local.from_rank);
        entry.from_standings = local.and_then(|local| local.from_standings.clone());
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

/// Fingerprints are made of ids, so the export left those empty that were current.
fn renew_fingerprints(event: &Event, rows: &mut EventRows) {
    // Attachments are large, so they are set aside while the rows are copied.
    let attachments = std::mem::take(&mut rows.attachments);
    let state = EventState::new(event.clone(), rows.clone());
    rows.attachments = attachments;

    for round in &mut rows.rounds {
        if round.status == RoundStatus::Void {
            continue;
        }
        if round.inputs_hash.is_empty() {
            round.inputs_hash = state.inputs_hash(round.number);
        }
        if round.results_hash.is_empty() {
            round.results_hash = state.results_hash(round.number);
        }
    }
}

/// A player who is here already stays as they are.
fn find_or_register(
    conn: &mut Conn,
    by: UserId,
    player: ArchivedPlayer,
    doubts: &mut Vec<String>,
) -> Result<PlayerId> {
    let details = player.details.checked()?;
    if let Some(same) = players::with_uid(conn, &player.uid)? {
        return Ok(same.id);
    }

    if let Some(external_id) = details.external_id.as_deref()
        && let Some(holder) = players::with_external_id(conn, external_id)?
    {
        if !resemble(&details, &holder) {
            let name = printed_name(&details.family_name, details.given_name.as_deref());
            doubts.push(format!("{name} → {}", holder.name()));
        }
        return Ok(holder.id);
    }
    Ok(register_as(conn, by, player.uid, details)?.id)
}
