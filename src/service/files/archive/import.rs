//! Takes an archive in, as a new event or as the later state of a stored one.

use std::collections::HashSet;

use serde::Serialize;
use utoipa::ToSchema;

use super::checks::{self, damaged};
use super::ids::Ids;
use super::{Archive, ArchivedEvent, ArchivedPlayer};
use crate::event::EventState;
use crate::model::{
    Bond, Code, EntryId, Event, EventId, LogEntry, Member, PlayerId, Result, RoundStatus,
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
}

/// It adds nothing of its own to the log, so that a later archive can extend it.
pub(crate) fn import(cx: &Context<'_>, file: &[u8]) -> Result<ArchiveImport> {
    let by = require_creator(cx)?;
    let mut archive = checks::read(file)?;
    cx.write(|conn| {
        let (mut event, mut outcome) = match events::with_uid(conn, &archive.event.uid)? {
            None => {
                let playoff_for = directed(cx, conn, archive.event.playoff_for.as_deref())?;
                let event = events::insert(
                    conn,
                    &Event::new(archive.event.uid.clone(), archive.event.settings.clone()),
                )?;
                staff::set(conn, event.id, by, Some(StaffRole::Organizer))?;
                (
                    Event {
                        revision: 0,
                        playoff_for,
                        ..event
                    },
                    "created",
                )
            }
            Some(Event { id, .. }) => {
                let locked = events::lock(conn, id)?;
                (cx.admit(conn, id, locked, Power::Own)?.event, "updated")
            }
        };
        let revised_here = keep_news(&log::list(conn, event.id, 0, i64::MAX)?, &mut archive.log)?;
        let mut doubtful_matches = Vec::new();
        if archive.log.is_empty() {
            outcome = "unchanged";
        } else {
            let find = |player: ArchivedPlayer| {
                Ok((
                    player.id,
                    find_or_register(conn, by, player, &mut doubtful_matches)?,
                ))
            };
            let players: Vec<_> = std::mem::take(&mut archive.players)
                .into_iter()
                .map(find)
                .collect::<Result<_>>()?;
            event = apply(
                conn,
                Ids::new(event.id, players.into_iter()),
                event,
                archive,
                &revised_here,
            )?;
        }
        Ok(ArchiveImport {
            outcome,
            event: EventView::load(cx, conn, &event)?,
            doubtful_matches,
        })
    })
}

/// A play-off writes to its event, so only someone who directs that event can link the two.
fn directed(cx: &Context<'_>, conn: &mut Conn, uid: Option<&str>) -> Result<Option<EventId>> {
    let Some(event) = uid
        .map(|uid| events::with_uid(conn, uid))
        .transpose()?
        .flatten()
    else {
        return Ok(None);
    };
    match cx.admit(conn, event.id, Some(event), Power::Direct) {
        Err(error) if matches!(error.code(), Code::NotFound | Code::Forbidden) => Ok(None),
        access => Ok(Some(access?.event.id)),
    }
}

/// Cuts the incoming log down to what it adds, and gives the entries whose players were revised only here.
/// Ids differ between installations, so changes are compared by their time, kind and reason.
fn keep_news(stored: &[LogEntry], incoming: &mut Vec<LogEntry>) -> Result<HashSet<EntryId>> {
    let mark = |entry: &LogEntry| {
        (
            entry.logged_at,
            entry.kind.clone(),
            entry.round_number,
            entry.reason.clone(),
        )
    };
    let is_play = |entry: &&LogEntry| entry.is_play();
    let mut play = incoming.iter().filter(is_play);
    if let Some(own) = stored
        .iter()
        .filter(is_play)
        .find(|own| play.next().map(mark) != Some(mark(own)))
    {
        return Err(Code::ArchiveDiverges.with(|message| message.number("revision", own.revision)));
    }
    let first_new = play.next().map_or(i64::MAX, |entry| entry.revision);
    let (known, sent): (HashSet<_>, HashSet<_>) = (
        stored.iter().map(mark).collect(),
        incoming.iter().map(mark).collect(),
    );
    incoming.retain(|entry| {
        if is_play(&entry) {
            entry.revision >= first_new
        } else {
            !known.contains(&mark(entry))
        }
    });
    Ok(stored
        .iter()
        .filter(|own| !sent.contains(&mark(own)))
        .filter_map(|own| own.entry_id)
        .collect())
}

fn apply(
    conn: &mut Conn,
    mut ids: Ids,
    mut event: Event,
    archive: Archive,
    revised_here: &HashSet<EntryId>,
) -> Result<Event> {
    let Archive {
        event:
            ArchivedEvent {
                version,
                status,
                lots_drawn,
                mut settings,
                ..
            },
        rows,
        log,
        ..
    } = archive;
    let stored = store::event_rows::load_for_archive(conn, event.id)?;
    ids.assign(conn, &stored, &rows)?;
    let mut rows = ids.rows(rows)?;
    for entry in &mut rows.entries {
        // These refer to this installation's own users and events.
        let local = stored
            .entries
            .iter()
            .find(|local| local.id == entry.id)
            .cloned()
            .unwrap_or_default();
        (entry.captain_id, entry.from_event_id, entry.from_rank) =
            (local.captain_id, local.from_event_id, local.from_rank);
    }
    for member in rows
        .members
        .iter_mut()
        .filter(|member| revised_here.contains(&member.entry_id))
    {
        if let Some(local) = stored.members.iter().find(|local| local.id == member.id) {
            *member = Member {
                rating: member.rating,
                roster_place: member.roster_place,
                ..local.clone()
            };
        }
    }

    for mut entry in log {
        event.revision += 1;
        ids.log(&mut entry)?;
        log::append(
            conn,
            &LogEntry {
                revision: event.revision,
                ..entry
            },
        )?;
    }
    ids.revise("settings", &mut settings)?;
    settings
        .keep_apart
        .retain(|rule| rule.by != Bond::Entries || rule.entry_ids.len() > 1);
    event.configure(settings);
    let event = Event {
        version: version.min(1 << 30).max(event.version),
        status,
        lots_drawn,
        ..event
    };
    events::update(conn, &event)?;

    let attachments = std::mem::take(&mut rows.attachments);
    let state = EventState::new(event.clone(), rows.clone());
    rows.attachments = attachments;
    for round in rows
        .rounds
        .iter_mut()
        .filter(|round| round.status != RoundStatus::Void)
    {
        if round.inputs_hash.is_empty() {
            round.inputs_hash = state.inputs_hash(round.number);
        }
        if round.results_hash.is_empty() {
            round.results_hash = state.results_hash(round.number);
        }
    }
    store::event_rows::replace(conn, event.id, &rows).map_err(|error| {
        if let StoreError::Raced(cause) = error {
            damaged(cause)
        } else {
            error.into()
        }
    })?;
    Ok(event)
}

/// A player who is here already stays as they are.
fn find_or_register(
    conn: &mut Conn,
    by: UserId,
    ArchivedPlayer { uid, details, .. }: ArchivedPlayer,
    doubts: &mut Vec<String>,
) -> Result<PlayerId> {
    let details = details.checked()?;
    if let Some(same) = players::with_uid(conn, &uid)? {
        return Ok(same.id);
    }
    match details
        .external_id
        .as_deref()
        .map(|id| players::with_external_id(conn, id))
        .transpose()?
        .flatten()
    {
        Some(holder) => {
            let name = printed_name(&details.family_name, details.given_name.as_deref());
            doubts.extend(
                (!resemble(&details, &holder)).then(|| format!("{name} → {}", holder.name())),
            );
            Ok(holder.id)
        }
        None => Ok(register_as(conn, by, uid, details)?.id),
    }
}
