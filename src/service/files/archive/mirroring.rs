//! The server's end of a mirror: it brings its copy to the state that a hall's parcel tells.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

use super::import::{keeping_a_copy, look_up_players};
use super::news::{Comparison, Succession, UNDONE_CHANGES};
use super::parcel::{Fingerprints, HallRevision, Parcel, fingerprint};
use super::update::{StoredCopy, Update};
use super::{Incoming, checks, divergence};
use crate::model::{Code, Error, Event, EventId, LogKind, Message, MirrorCopy, Result};
use crate::service::core::{Context, Note, Power, now};
use crate::store::{self, Conn};

/// The changes to the server's own register that show in a copy, and that the hall must not undo.
const REVISIONS_OF_PLAYERS: [LogKind; 3] = [
    LogKind::PlayerDetailsChanged,
    LogKind::PlayerErased,
    LogKind::PlayersMerged,
];

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct HoldingsQuery {
    /// Of the hall's event. The answer is then 409 unless the token's event can be its copy.
    pub event_uid: Option<String>,
}

/// What a mirror's server holds.
#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct MirrorHoldings {
    /// The copy's, on the server.
    pub event_id: EventId,
    /// `null` before the first parcel.
    pub reached: Option<HallRevision>,
    /// A fingerprint of each of the hall's records, by its name.
    #[schema(value_type = HashMap<String, String>, example = json!({}))]
    pub fingerprints: Fingerprints,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct MirrorReceipt {
    /// By the server's clock.
    pub received_at: DateTime<Utc>,
}

impl MirrorCopy {
    const fn reached(&self) -> HallRevision {
        HallRevision {
            revision: self.hall_revision,
            changed_at: self.hall_changed_at,
        }
    }
}

pub(crate) fn holdings(cx: &Context<'_>, query: &HoldingsQuery) -> Result<MirrorHoldings> {
    let (event_id, cx) = cx.as_receiver_of_a_mirror()?;
    cx.read(|conn| {
        if let Some(uid) = &query.event_uid {
            let event = cx.access(conn, event_id, Power::Own)?.event;
            let stored = StoredCopy::load(conn, event)?;
            require_fit(conn, &stored, uid)?;
        }
        let records = store::mirrors::records(conn, event_id)?.into_iter();
        Ok(MirrorHoldings {
            event_id,
            reached: store::mirrors::find_copy(conn, event_id)?.map(|copy| copy.reached()),
            fingerprints: records
                .map(|(name, content)| (name, fingerprint(&content)))
                .collect(),
        })
    })
}

pub(crate) fn receive(cx: &Context<'_>, packed: &[u8]) -> Result<MirrorReceipt> {
    let (event, cx) = cx.as_receiver_of_a_mirror()?;
    let parcel = Parcel::unpack(packed)?;
    match parcel.base {
        None => begin(&cx, event, &parcel),
        Some(base) if parcel.log.is_empty() => cx.write(|conn| {
            require_at(conn, event, base)?;
            store::mirrors::note_heard(conn, event, now())?;
            Ok(receipt())
        }),
        Some(base) => go_on(&cx, event, base, &parcel),
    }
}

fn receipt() -> MirrorReceipt {
    MirrorReceipt {
        received_at: now().and_utc(),
    }
}

fn require_at(conn: &mut Conn, event: EventId, base: HallRevision) -> Result<()> {
    match store::mirrors::find_copy(conn, event)? {
        Some(copy) if copy.reached() == base => Ok(()),
        _ => Err(Code::MirrorOutOfStep.into()),
    }
}

/// Takes a parcel that follows on the last. The stored log is not read, so that a move costs the same all day.
fn go_on(
    cx: &Context<'_>,
    id: EventId,
    base: HallRevision,
    parcel: &Parcel,
) -> Result<MirrorReceipt> {
    let (event, rows, earlier, revised) = cx.read(|conn| {
        let event = cx.access(conn, id, Power::Own)?.event;
        require_at(conn, id, base)?;
        let rows = store::event_rows::load_for_archive(conn, id)?;
        let revised = store::log::entries_changed_by_users(conn, id, &REVISIONS_OF_PLAYERS)?;
        Ok((event, rows, store::mirrors::records(conn, id)?, revised))
    })?;

    let file = parcel.archive_over(&earlier)?;
    let mut incoming = checks::read_with_log_after(&file, base.revision)?;
    let copy = copy_after(id, &incoming)?;
    let players = look_up_players(cx, &mut incoming)?;
    let succession = Succession {
        news: (0..parcel.log.len()).collect(),
        entries_revised_here: revised.into_iter().collect(),
        ..Succession::default()
    };
    let update = Update::plan(cx, event, rows, incoming.archive, succession, &players)?;
    cx.write(|conn| {
        update.write(cx, conn, Vec::new())?;
        keep(conn, &copy, parcel)
    })
}

/// Takes the whole event, into a copy that is empty or that the hall's event continues.
fn begin(cx: &Context<'_>, id: EventId, parcel: &Parcel) -> Result<MirrorReceipt> {
    let file = parcel.archive_over(&[])?;
    let mut incoming = checks::read(&file)?;
    let uid = incoming.archive.event.uid.clone();
    let stored = cx.read(|conn| {
        let event = cx.access(conn, id, Power::Own)?.event;
        let stored = StoredCopy::load(conn, event)?;
        require_fit(conn, &stored, &uid)?;
        Ok(stored)
    })?;
    let copy = copy_after(id, &incoming)?;
    let players = look_up_players(cx, &mut incoming)?;

    let comparison = Comparison::of(&stored.changes, &incoming.changes);
    let undone = comparison.stored_play.len();
    let loses_play = undone > 0 && !is_empty(&stored);
    if loses_play && !parcel.may_replace {
        return Err(cx.read(|conn| {
            divergence::refusal(conn, &comparison, &stored.rows, &incoming.archive.rows)
        })?);
    }

    let succession = Succession {
        own_entries: 1 + i64::from(loses_play),
        settings_chosen_here: [].into(),
        ..comparison.succession()
    };
    let event = Event {
        uid,
        is_mirror: true,
        ..stored.event
    };
    let update = Update::plan(
        cx,
        event,
        stored.rows,
        incoming.archive,
        succession,
        &players,
    )?;
    let write = |conn: &mut Conn, own_entries| {
        update.write(cx, conn, own_entries)?;
        store::mirrors::delete_copy(conn, id)?;
        keep(conn, &copy, parcel)
    };
    let started = Note::new(LogKind::MirrorStarted);
    if loses_play {
        return keeping_a_copy(cx, id, undone, |conn, _, replacement| {
            write(conn, vec![replacement, started])
        });
    }
    cx.write(|conn| write(conn, vec![started.after(json!({UNDONE_CHANGES: undone}))]))
}

fn is_empty(stored: &StoredCopy) -> bool {
    stored.rows.entries.is_empty() && stored.rows.disputes.is_empty()
}

/// Refuses unless the token's event can become the copy of the hall's event, which has that `uid`.
fn require_fit(conn: &mut Conn, stored: &StoredCopy, uid: &str) -> Result<()> {
    let refusal =
        |cause| Err(Code::MirrorOfAnotherEvent.saying(Message::term("mirror-unfit", cause)));
    if store::mirrors::find_target(conn, stored.event.id)?.is_some() {
        return refusal("sending");
    }
    if stored.event.uid == uid {
        return Ok(());
    }
    if store::events::with_uid(conn, uid)?.is_some() {
        return refusal("elsewhere");
    }
    if !is_empty(stored) {
        return refusal("other");
    }
    Ok(())
}

fn copy_after(event_id: EventId, incoming: &Incoming<'_>) -> Result<MirrorCopy> {
    let last = incoming
        .changes
        .last()
        .ok_or_else(|| Error::internal("a checked archive has no log"))?;
    Ok(MirrorCopy {
        event_id,
        hall_revision: last.revision,
        hall_changed_at: last.mark.logged_at,
        heard_at: now(),
    })
}

/// Stores what the next parcel will follow on.
fn keep(conn: &mut Conn, copy: &MirrorCopy, parcel: &Parcel) -> Result<MirrorReceipt> {
    store::mirrors::set_copy(conn, copy)?;
    for (name, content) in &parcel.records {
        let content = content.as_ref().map(|content| content.get());
        store::mirrors::set_record(conn, copy.event_id, name, content)?;
    }
    Ok(receipt())
}
