//! Takes an archive in, as a new event or as the later state of a stored one.

use serde::Serialize;
use utoipa::ToSchema;

use super::checks::{self, damaged};
use super::ids::Ids;
use super::{Archive, ArchivedEvent, ArchivedPlayer};
use crate::service::access::Power;
use crate::service::events::{EventView, require_creator, view};
use crate::service::players::register_as;
use crate::service::sheet::Sheet;
use crate::service::{Code, Context, Result};
use crate::store::choices::Bond;
use crate::store::event_rows::EventRows;
use crate::store::events::{self, Event};
use crate::store::log::{self, LogEntry};
use crate::store::rounds::{self, Round};
use crate::store::staff::{self, StaffRole};
use crate::store::{Conn, PlayerId, StoreError, UserId, players};

#[derive(Serialize, ToSchema)]
pub(crate) struct ArchiveImport {
    /// `created`, `updated` or `unchanged`.
    #[schema(example = "created")]
    pub outcome: &'static str,
    pub event: EventView,
}

/// It adds nothing to the log, so that a later archive can extend it.
pub(crate) fn import(cx: &Context<'_>, file: &[u8]) -> Result<ArchiveImport> {
    let by = require_creator(cx)?;
    let archive = checks::read(file)?;
    cx.write(|conn| {
        let (event, outcome) = match events::with_uid(conn, &archive.event.uid)? {
            None => {
                let event =
                    events::insert(conn, &Event::new(archive.event.uid.clone(), archive.event.settings.clone()))?;
                staff::set(conn, event.id, by, Some(StaffRole::Organizer))?;
                (apply(conn, by, Event { revision: 0, ..event }, archive)?, "created")
            }
            Some(Event { id, .. }) => {
                let locked = events::lock(conn, id)?;
                let event = cx.admit(conn, id, locked, Power::Own)?.event;
                require_extension(&log::list(conn, id, 0, i64::MAX)?, &archive.log)?;
                if event.revision as usize == archive.log.len() {
                    (event, "unchanged")
                } else {
                    (apply(conn, by, event, archive)?, "updated")
                }
            }
        };
        Ok(ArchiveImport { outcome, event: view(cx, conn, &event)? })
    })
}

/// Ids differ between installations, so entries are compared by their time, kind and reason.
fn require_extension(stored: &[LogEntry], incoming: &[LogEntry]) -> Result<()> {
    let mark = |entry: &LogEntry| (entry.logged_at, entry.kind.clone(), entry.round_number, entry.reason.clone());
    match stored.iter().enumerate().find(|(index, entry)| incoming.get(*index).map(mark) != Some(mark(entry))) {
        Some((_, entry)) => Err(Code::ArchiveDiverges.with(|message| message.number("revision", entry.revision))),
        None => Ok(()),
    }
}

fn apply(conn: &mut Conn, by: UserId, mut event: Event, archive: Archive) -> Result<Event> {
    let Archive { event: ArchivedEvent { version, status, lots_drawn, mut settings, .. }, players, rows, log, .. } =
        archive;
    let players: Vec<_> = players
        .into_iter()
        .map(|player| Ok((player.id, find_or_register(conn, by, player)?)))
        .collect::<Result<_>>()?;
    let (mut ids, stored) = (Ids::new(event.id, players.into_iter()), EventRows::load(conn, event.id)?);
    ids.assign(conn, &stored, &rows)?;
    let rows = ids.rows(rows)?;
    rows.replace(conn, event.id)
        .map_err(|error| if let StoreError::Raced(cause) = error { damaged(cause) } else { error.into() })?;

    let known = std::mem::replace(&mut event.revision, log.len() as i64);
    for mut entry in log.into_iter().skip(known as usize) {
        ids.log(&mut entry)?;
        log::append(conn, &entry)?;
    }
    ids.revise("settings", &mut settings)?;
    settings.keep_apart.retain(|rule| rule.by != Bond::Entries || rule.entry_ids.len() > 1);
    event.configure(settings);
    let event = Event { version: version.clamp(1, 1 << 30), status, lots_drawn, ..event };
    events::update(conn, &event)?;

    let sheet = Sheet::load(conn, &event)?;
    for Round { number, inputs_hash, results_hash, .. } in sheet.rounds.iter().map(|paired| paired.round.clone()) {
        let inputs_hash = if inputs_hash.is_empty() { sheet.inputs_hash(number) } else { inputs_hash };
        let results_hash = if results_hash.is_empty() { sheet.results_hash(number) } else { results_hash };
        rounds::update(conn, &Round { inputs_hash, results_hash, ..sheet.round(number)?.round.clone() })?;
    }
    Ok(event)
}

/// A player who is here already stays as they are.
fn find_or_register(
    conn: &mut Conn,
    by: UserId,
    ArchivedPlayer { uid, details, .. }: ArchivedPlayer,
) -> Result<PlayerId> {
    let details = details.checked()?;
    let by_external_id =
        details.external_id.as_deref().map(|id| players::with_external_id(conn, id)).transpose()?.flatten();
    Ok(players::with_uid(conn, &uid)?.or(by_external_id).map_or_else(|| register_as(conn, by, uid, details), Ok)?.id)
}
