//! Writes an event's archive.

use std::collections::{BTreeSet, HashMap};

use serde::Deserialize;
use serde_json::json;
use utoipa::IntoParams;

use super::{Archive, ArchivedEvent, ArchivedPlayer, FORMAT, VERSION, size};
use crate::event::EventState;
use crate::model::{Code, Event, EventId, EventRows, LogEntry, Message, PlayerId, Result, UserId};
use crate::service::core::{Context, Document, Power};
use crate::service::files::file_name;
use crate::service::log::signed;
use crate::service::players::PlayerDetails;
use crate::service::rounds::lineups;
use crate::store::{self, Conn, events, log, players, users};

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct ArchiveExport {
    /// Leaves out the cases' photographs and scans. An import keeps those that it has.
    #[serde(default)]
    pub without_attachments: bool,
}

/// It holds private details, so it is for the event's organizers.
pub(crate) fn export(cx: &Context<'_>, id: EventId, options: &ArchiveExport) -> Result<Document> {
    let file = write(cx, id, options)?;
    if size::require_modest(&file).is_err() {
        let cure = if options.without_attachments {
            "archive-cure-backup"
        } else {
            "archive-cure-attachments"
        };
        return Err(Code::ArchiveTooLarge.with(|message| {
            message
                .number("size", file.len() >> 20)
                .part("cure", Message::new(cure))
        }));
    }
    let document = Document::new("application/octet-stream", file);
    Ok(document.named(file_name(id, "archive", "json")))
}

/// With everything, however large that is.
pub(super) fn whole_file(cx: &Context<'_>, id: EventId) -> Result<Vec<u8>> {
    write(cx, id, &ArchiveExport::default())
}

fn write(cx: &Context<'_>, id: EventId, options: &ArchiveExport) -> Result<Vec<u8>> {
    let archive = cx.read(|conn| {
        let access = cx.access(conn, id, Power::Own)?;
        let state = cx.state_of(conn, &access.event)?;
        lineups::require_none_hidden(cx, &state, &access)?;
        let mut archive = without_attachments(conn, &state, 0)?;
        if !options.without_attachments {
            archive.rows.attachments = store::event_rows::load_attachments(conn, id)?;
        }
        Ok(archive)
    })?;

    Ok(serde_json::to_vec(&archive)?)
}

/// Its log begins after the revision `log_after`.
pub(super) fn without_attachments(
    conn: &mut Conn,
    state: &EventState,
    log_after: i64,
) -> Result<Archive<LogEntry>> {
    let id = state.event.id;
    let mut rows = store::event_rows::load_for_archive(conn, id)?;
    for round in &mut rows.rounds {
        round.inputs_hash = portable(&round.inputs_hash, &state.inputs_hash(round.number));
        round.results_hash = portable(&round.results_hash, &state.results_hash(round.number));
    }
    Ok(Archive {
        format: FORMAT.to_owned(),
        version: VERSION,
        event: archived_event(conn, state.event.clone())?,
        players: archived_players(conn, &rows)?,
        rows,
        log: labelled_log(conn, id, log_after)?,
    })
}

/// Fingerprints are made of ids, so an archive only says whether each is current. One that is
/// current is left empty, for the import to make again.
fn portable(stored_fingerprint: &str, current: &str) -> String {
    if stored_fingerprint == current || stored_fingerprint.is_empty() {
        String::new()
    } else {
        "outdated".to_owned()
    }
}

fn archived_event(conn: &mut Conn, event: Event) -> Result<ArchivedEvent> {
    let parent = match event.playoff_for {
        Some(id) => events::find(conn, id)?,
        None => None,
    };
    Ok(ArchivedEvent {
        uid: event.uid,
        version: event.version,
        status: event.status,
        lots_drawn: event.lots_drawn,
        settings: event.settings,
        playoff_for: parent.map(|parent| parent.uid),
    })
}

fn archived_players(conn: &mut Conn, rows: &EventRows) -> Result<Vec<ArchivedPlayer>> {
    let ids: BTreeSet<PlayerId> = rows.members.iter().map(|member| member.player_id).collect();
    let mut archived = Vec::new();
    for id in ids {
        if let Some(player) = players::find(conn, id)? {
            archived.push(ArchivedPlayer {
                id,
                details: PlayerDetails::of(&player),
                uid: player.uid,
            });
        }
    }
    Ok(archived)
}

/// With each user's name in place of their id.
fn labelled_log(conn: &mut Conn, event: EventId, after: i64) -> Result<Vec<LogEntry>> {
    let mut entries = log::list(conn, event, after, i64::MAX)?;
    let mut usernames = Usernames::default();
    for entry in &mut entries {
        let author = match entry.user_id.take() {
            Some(id) => usernames.find(conn, id)?,
            None => None,
        };
        entry.label = signed(author, entry.label.take());

        for value in [&mut entry.old_value, &mut entry.new_value] {
            if let Some(id) = value["user_id"].as_i64() {
                value["username"] = json!(usernames.find(conn, UserId(id))?);
            }
        }
    }
    Ok(entries)
}

/// Looks each user up only once.
#[derive(Default)]
pub(super) struct Usernames(HashMap<UserId, Option<String>>);

impl Usernames {
    pub(super) fn find(&mut self, conn: &mut Conn, id: UserId) -> Result<Option<String>> {
        if let Some(known) = self.0.get(&id) {
            return Ok(known.clone());
        }
        let name = users::find(conn, id)?.map(|user| user.username);
        self.0.insert(id, name.clone());
        Ok(name)
    }
}
