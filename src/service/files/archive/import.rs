//! Takes an archive in, as a new event or as the later state of a stored one.
//!
//! The slow work is done outside any transaction, so that no other event waits for it.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

use super::creation::NewCopy;
use super::news::{Comparison, UNDONE_CHANGES};
use super::players::Players;
use super::update::{StoredCopy, Update};
use super::{Incoming, checks, divergence, export};
use crate::model::{Code, Event, EventId, LogKind, Message, Result, Visibility};
use crate::service::core::{Context, Note};
use crate::service::events::require_creator;
use crate::service::views::EventView;
use crate::store::Conn;

/// How often an import starts again because its event was changed meanwhile.
const ATTEMPTS: usize = 3;

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct ArchiveOptions {
    /// If the stored event has changes to play that the archive lacks, keeps a private copy of it and
    /// puts the archive in its place.
    #[serde(default)]
    pub replace: bool,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ArchiveImport {
    /// `created`, `updated`, `unchanged` or `replaced`.
    #[schema(example = "created")]
    pub outcome: &'static str,
    pub event: EventView,
    /// After a replacement, the private event that holds what was stored before.
    pub kept_event_id: Option<EventId>,
    /// Each player who was matched by external id to someone of quite another name, with that name.
    #[schema(example = json!([]))]
    pub doubtful_matches: Vec<String>,
    /// Each player who was added to the register although they may be there already, with who they may be.
    #[schema(example = json!([]))]
    pub namesakes: Vec<String>,
}

impl ArchiveImport {
    fn of(
        cx: &Context<'_>,
        conn: &mut Conn,
        outcome: &'static str,
        event: &Event,
        players: &Players,
    ) -> Result<Self> {
        Ok(Self {
            outcome,
            event: EventView::load(cx, conn, event)?,
            kept_event_id: None,
            doubtful_matches: players.doubtful_matches.clone(),
            namesakes: players.namesakes.clone(),
        })
    }
}

/// Only a replacement adds something of its own to the log, and a later archive can still extend that.
pub(crate) fn import(
    cx: &Context<'_>,
    options: &ArchiveOptions,
    file: &[u8],
) -> Result<ArchiveImport> {
    require_creator(cx)?;
    for _ in 1..ATTEMPTS {
        match attempt(cx, options, file) {
            Err(error) if error.code() == Code::SimultaneousChange => {}
            outcome => return outcome,
        }
    }
    attempt(cx, options, file)
}

fn attempt(cx: &Context<'_>, options: &ArchiveOptions, file: &[u8]) -> Result<ArchiveImport> {
    let mut incoming = checks::read(file)?;
    let games = incoming.archive.rows.games.iter_mut();
    for clock in games.filter_map(|game| game.clock.as_mut()) {
        clock.pause_for_a_journey();
    }
    let uid = &incoming.archive.event.uid;
    let stored = cx.read(|conn| StoredCopy::find(cx, conn, uid))?;
    let players = look_up_players(cx, &mut incoming)?;

    match stored {
        Some(stored) => update(cx, options, stored, incoming, &players),
        None => NewCopy::write(cx, incoming, &players)?
            .complete(|conn, event| ArchiveImport::of(cx, conn, "created", event, &players)),
    }
}

pub(super) fn look_up_players(cx: &Context<'_>, incoming: &mut Incoming<'_>) -> Result<Players> {
    let archived = std::mem::take(&mut incoming.archive.players);
    cx.read(|conn| Players::look_up(conn, archived))
}

fn update(
    cx: &Context<'_>,
    options: &ArchiveOptions,
    stored: StoredCopy,
    Incoming { archive, changes }: Incoming<'_>,
    players: &Players,
) -> Result<ArchiveImport> {
    stored.event.require_run_here()?;
    let comparison = Comparison::of(&stored.changes, &changes);
    let succession = comparison.succession();
    let diverges = succession.is_replacement;
    if diverges && !options.replace {
        return Err(
            cx.read(|conn| divergence::refusal(conn, &comparison, &stored.rows, &archive.rows))?
        );
    }
    // An earlier archive of the same moment may have come without them.
    let has_more_attachments = archive.rows.attachments.len() > stored.rows.attachments.len();
    if !diverges && succession.news.is_empty() && !has_more_attachments {
        let nobody = Players::default();
        return cx.read(|conn| ArchiveImport::of(cx, conn, "unchanged", &stored.event, &nobody));
    }

    let id = stored.event.id;
    let update = Update::plan(cx, stored.event, stored.rows, archive, succession, players)?;
    if diverges {
        return keeping_a_copy(
            cx,
            id,
            comparison.stored_play.len(),
            |conn, kept, replacement| {
                let event = update.write(cx, conn, vec![replacement])?;
                Ok(ArchiveImport {
                    kept_event_id: Some(kept),
                    ..ArchiveImport::of(cx, conn, "replaced", &event, players)?
                })
            },
        );
    }
    cx.write(|conn| {
        let event = update.write(cx, conn, Vec::new())?;
        ArchiveImport::of(cx, conn, "updated", &event, players)
    })
}

/// The event keeps its addresses. What it held lives on in a new one, which counts for nothing. `replace`
/// runs in the transaction that shows that one, and is given its id and the replacement's entry for the log.
pub(super) fn keeping_a_copy<T: Serialize>(
    cx: &Context<'_>,
    id: EventId,
    undone_changes: usize,
    replace: impl FnOnce(&mut Conn, EventId, Note) -> Result<T>,
) -> Result<T> {
    let file = export::whole_file(cx, id)?;
    let mut old = checks::parse(&file, 0)?;
    let event = &mut old.archive.event;
    let name = Message::new("replaced-copy-name")
        .text("name", format_args!("{:.150}", event.settings.name));
    event.uid = uuid::Uuid::new_v4().to_string();
    event.playoff_for = None;
    event.settings.name = cx.say(&name);
    event.settings.visibility = Visibility::Private;
    event.settings.rated = false;
    event.settings.registration_open = false;

    let its_players = look_up_players(cx, &mut old)?;
    NewCopy::write(cx, old, &its_players)?.complete(|conn, kept| {
        let details = json!({"other_event_id": kept.id, UNDONE_CHANGES: undone_changes});
        let answer = replace(
            conn,
            kept.id,
            Note::new(LogKind::ArchiveReplaced).after(details),
        )?;
        cx.change_beside_state_on_behalf(conn, kept.id, |_, _| {
            Ok(Note::new(LogKind::ArchiveReplaced).after(json!({"other_event_id": id})))
        })?;
        Ok(answer)
    })
}
