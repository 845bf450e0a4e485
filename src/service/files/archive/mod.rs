//! A whole event as one JSON file, to carry it to another installation.

mod checks;
mod ids;
pub(crate) mod import;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::model::{
    Event, EventId, EventRows, EventStatus, LogEntry, PlayerId, Result, Settings, UserId,
};
use crate::service::core::{Context, Document, Power};
use crate::service::players::PlayerDetails;
use crate::service::rounds::lineups;
use crate::store::{self, Conn, events, log, players, users};

pub(crate) const LARGEST_FILE: usize = 128 << 20;
const FORMAT: &str = "tengen-archive";
/// Raised when an older Tengen would misread a new archive.
const VERSION: u32 = 1;

/// Its ids mean something only within it.
#[derive(Serialize, Deserialize)]
struct Archive {
    format: String,
    version: u32,
    event: ArchivedEvent,
    players: Vec<ArchivedPlayer>,
    rows: EventRows,
    log: Vec<LogEntry>,
}

#[derive(Serialize, Deserialize)]
struct ArchivedEvent {
    uid: String,
    version: i32,
    status: EventStatus,
    lots_drawn: bool,
    settings: Settings,
    /// The `uid` of the event whose tie it settles.
    playoff_for: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct ArchivedPlayer {
    id: PlayerId,
    uid: String,
    details: PlayerDetails,
}

/// It holds private details, so it is for the event's organizers.
pub(crate) fn export(cx: &Context<'_>, id: EventId) -> Result<Document> {
    let archive = cx.read(|conn| {
        let access = cx.access(conn, id, Power::Own)?;
        let state = cx.state_of(conn, &access.event)?;
        let mut rows = store::event_rows::load_for_archive(conn, id)?;
        lineups::require_none_hidden(cx, &state, &access)?;
        // Fingerprints are made of ids. One that is current is left empty, to be made again.
        for round in &mut rows.rounds {
            for (hash, current) in [
                (&mut round.inputs_hash, state.inputs_hash(round.number)),
                (&mut round.results_hash, state.results_hash(round.number)),
            ] {
                *hash = if *hash == current { "" } else { "outdated" }.to_owned();
            }
        }
        let mut archived = Vec::new();
        for id in rows
            .members
            .iter()
            .map(|member| member.player_id)
            .collect::<std::collections::BTreeSet<_>>()
        {
            let Some(player) = players::find(conn, id)? else {
                continue;
            };
            archived.push(ArchivedPlayer {
                id,
                details: PlayerDetails::of(&player),
                uid: player.uid,
            });
        }
        let parent = access
            .event
            .playoff_for
            .map(|id| events::find(conn, id))
            .transpose()?
            .flatten();
        let Event {
            uid,
            version,
            status,
            lots_drawn,
            settings,
            ..
        } = access.event;
        let event = ArchivedEvent {
            uid,
            version,
            status,
            lots_drawn,
            settings,
            playoff_for: parent.map(|parent| parent.uid),
        };
        Ok(Archive {
            format: FORMAT.to_owned(),
            version: VERSION,
            event,
            players: archived,
            rows,
            log: labelled_log(conn, id)?,
        })
    })?;
    Ok(
        Document::new("application/octet-stream", serde_json::to_vec(&archive)?)
            .named(super::file_name(id, "archive", "json")),
    )
}

/// With each user's name in place of their id.
fn labelled_log(conn: &mut Conn, event: EventId) -> Result<Vec<LogEntry>> {
    let (mut entries, mut names) = (log::list(conn, event, 0, i64::MAX)?, HashMap::new());
    let mut name = |id: UserId| -> Result<Option<String>> {
        if let std::collections::hash_map::Entry::Vacant(unknown) = names.entry(id) {
            unknown.insert(users::find(conn, id)?.map(|user| user.username));
        }
        Ok(names[&id].clone())
    };
    for entry in &mut entries {
        let user = entry.user_id.take().map(&mut name).transpose()?.flatten();
        entry.label = crate::service::log::signed(user, entry.label.take());
        for value in [&mut entry.old_value, &mut entry.new_value] {
            if let Some(id) = value["user_id"].as_i64() {
                value["username"] = json!(name(UserId(id))?);
            }
        }
    }
    Ok(entries)
}
