//! Case files: a claim, its evidence, a ruling, and appeals.

pub(crate) mod appeals;
pub(crate) mod bench;
pub(crate) mod consequences;
pub(crate) mod docket;
pub(crate) mod dossier;
pub(crate) mod evidence;
mod hearing;
pub(crate) mod opening;
mod ruling_view;
pub(crate) mod rulings;
mod view;

pub(crate) use hearing::Ballot;
pub(crate) use ruling_view::RulingView;
pub(crate) use view::{DisputeSummary, DisputeView};

use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::IntoParams;

use crate::model::{DisputeId, DisputeStatus, Error, EventId, GameId, LogKind, Result};
use crate::service::core::{Context, EventChange, EventPage, Note, Paging, Power};
use crate::store::{self, Conn};
use hearing::CaseFile;

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct DisputeSearch {
    #[param(inline)]
    pub status: Option<DisputeStatus>,
    /// `true` for the queue: the cases that are open or appealed.
    pub pending: Option<bool>,
    #[param(value_type = Option<i64>)]
    pub game_id: Option<GameId>,
}

/// The event of a case. If that is hidden from the caller, it is the case that is not found.
fn event_of(cx: &Context<'_>, conn: &mut Conn, id: DisputeId) -> Result<EventId> {
    cx.require_caller()?;
    let dispute =
        store::disputes::find(conn, id)?.ok_or_else(|| Error::not_found("dispute", id))?;
    cx.access(conn, dispute.event_id, Power::Read)
        .map_err(|error| error.or_not_found("dispute", id))?;
    Ok(dispute.event_id)
}

/// Begins a change to the event of a case.
fn begin_change<'a>(
    cx: &'a Context<'_>,
    conn: &mut Conn,
    id: DisputeId,
) -> Result<EventChange<'a>> {
    let event = event_of(cx, conn, id)?;
    cx.begin_change(conn, event, Power::Read)
}

/// Changes a case in a transaction of its own, and answers with the whole of it.
fn change_and_show(
    cx: &Context<'_>,
    id: DisputeId,
    work: impl FnOnce(&mut EventChange<'_>) -> Result<Note>,
) -> Result<DisputeView> {
    cx.write(|conn| {
        let mut change = begin_change(cx, conn, id)?;
        let note = work(&mut change)?;
        change.finish(conn, note)?;
        CaseFile::in_change(cx, &change, id)?.view(conn)
    })
}

/// A log entry about a case. `details` is an object, to which the case's own fields are added.
fn case_note(
    change: &EventChange<'_>,
    id: DisputeId,
    kind: LogKind,
    mut details: Value,
) -> Result<Note> {
    let case = change.state().case(id)?;
    let dispute = &case.dispute;
    details["dispute_id"] = json!(dispute.id);
    details["status"] = json!(case.status(change.now));
    details["pairing_id"] = json!(dispute.pairing_id);
    details["entry_ids"] = json!(dispute.parties);
    Ok(Note::new(kind)
        .round(dispute.round_number)
        .game(dispute.game_id)
        .after(details))
}

pub(crate) fn get(cx: &Context<'_>, id: DisputeId) -> Result<DisputeView> {
    cx.read(|conn| {
        let event = event_of(cx, conn, id)?;
        let snapshot = cx.snapshot_within(conn, event, Power::Read)?;
        CaseFile::in_snapshot(cx, &snapshot, id)?.view(conn)
    })
}

/// Those that the caller may see, oldest first.
pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    search: &DisputeSearch,
    paging: &Paging,
) -> Result<EventPage<DisputeSummary>> {
    cx.require_caller()?;
    let snapshot = cx.snapshot(event, Power::Read)?;
    let is_wanted = |file: &CaseFile<'_>| {
        let dispute = &file.case.dispute;
        search.status.is_none_or(|status| status == file.status())
            && search
                .pending
                .is_none_or(|pending| pending == dispute.is_pending())
            && search
                .game_id
                .is_none_or(|game| dispute.game_id == Some(game))
    };
    let readable = snapshot
        .state
        .cases
        .iter()
        .filter_map(|case| CaseFile::in_snapshot(cx, &snapshot, case.dispute.id).ok());

    let page = paging.slice(readable.filter(is_wanted), |file| file.case.dispute.id.0)?;
    Ok(page
        .map(|file| file.summary())
        .at(snapshot.state.event.revision))
}
