//! Requested byes, withdrawal and return.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::event::{EventState, OpenGames};
use crate::model::{ByeValue, EntryId, EventId, LogKind, Result, check_version, optional_reason};
use crate::service::core::{Context, EventChange, EventPage, Note, Paging, Power, Reasoned};
use crate::service::views::{EntryName, EntryView};
use crate::tournament::ByeKind;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"kind": "half"}))]
pub(crate) struct ByeRequest {
    pub kind: ByeValue,
    #[schema(max_length = 2000)]
    pub reason: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(example = json!({"kind": "half"}))]
pub(crate) struct RequestedBye {
    #[serde(flatten)]
    pub entry: EntryName,
    pub round: i32,
    pub kind: ByeKind,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"open_games": "forfeit"}))]
pub(crate) struct Withdrawal {
    /// The entry's version that the caller saw. If it is no longer current, nothing changes.
    pub version: Option<i32>,
    /// Required if the entry has a published game without a result.
    pub open_games: Option<OpenGames>,
    #[schema(max_length = 2000)]
    pub reason: Option<String>,
}

impl RequestedBye {
    /// By round, then by start number.
    fn sort_key(&self) -> i64 {
        (i64::from(self.round) << 32) | i64::from(self.entry.start_number)
    }
}

pub(crate) fn list_byes(
    cx: &Context<'_>,
    event: EventId,
    paging: &Paging,
) -> Result<EventPage<RequestedBye>> {
    let state = cx.snapshot(event, Power::Read)?.state;
    let mut requested: Vec<RequestedBye> = state
        .bye_rows()
        .filter(|bye| !bye.kind.is_allocated())
        .map(|bye| RequestedBye {
            entry: EntryName::of(&state.roster, bye.entry_id),
            round: bye.round_number,
            kind: bye.kind,
        })
        .collect();
    requested.sort_by_key(RequestedBye::sort_key);
    Ok(paging
        .slice(requested, RequestedBye::sort_key)?
        .at(state.event.revision))
}

pub(crate) fn request_bye(
    cx: &Context<'_>,
    event: EventId,
    id: EntryId,
    round: i32,
    request: ByeRequest,
) -> Result<RequestedBye> {
    cx.change(event, Power::Arbitrate, |_, change| {
        let kind = request.kind.into();
        let note = give_bye(change, id, round, kind)?;

        let entry = EntryName::of(&change.state().roster, id);
        Ok((
            note.because(optional_reason(request.reason)?),
            RequestedBye { entry, round, kind },
        ))
    })
}

pub(in crate::service) fn give_bye(
    change: &mut EventChange<'_>,
    id: EntryId,
    round: i32,
    kind: ByeKind,
) -> Result<Note> {
    let note = bye_note(change.state(), id, round, Some(kind));
    change.edit().request_bye(id, round, kind)?;
    Ok(note)
}

pub(crate) fn cancel_bye(cx: &Context<'_>, event: EventId, id: EntryId, round: i32) -> Result<()> {
    cx.change(event, Power::Arbitrate, |_, change| {
        let note = bye_note(change.state(), id, round, None);
        change.edit().cancel_bye(id, round)?;
        Ok((note, ()))
    })
}

fn bye_note(before: &EventState, id: EntryId, round: i32, new: Option<ByeKind>) -> Note {
    Note::new(LogKind::ByeChanged)
        .entry(id)
        .round(round)
        .before(json!({"kind": before.byes.get(&(id, round))}))
        .after(json!({"kind": new}))
}

pub(crate) fn withdraw(
    cx: &Context<'_>,
    event: EventId,
    id: EntryId,
    request: Withdrawal,
) -> Result<EntryView> {
    cx.change(event, Power::Arbitrate, |_, change| {
        check_version(request.version, change.state().roster.entry(id)?.version)?;
        let note =
            let_leave(change, id, request.open_games)?.because(optional_reason(request.reason)?);
        Ok((note, change.entry_view(id)?))
    })
}

pub(in crate::service) fn let_leave(
    change: &mut EventChange<'_>,
    id: EntryId,
    open_games: Option<OpenGames>,
) -> Result<Note> {
    let results = change.edit().withdraw(id, open_games)?;
    Ok(Note::new(LogKind::EntryWithdrawn)
        .entry(id)
        .after(json!({"results": results})))
}

pub(crate) fn come_back(
    cx: &Context<'_>,
    event: EventId,
    id: EntryId,
    request: Reasoned,
) -> Result<EntryView> {
    cx.change(event, Power::Arbitrate, |_, change| {
        check_version(request.version, change.state().roster.entry(id)?.version)?;
        change.edit().come_back(id)?;

        let note = Note::new(LogKind::EntryReturned)
            .entry(id)
            .because(optional_reason(request.reason)?);
        Ok((note, change.entry_view(id)?))
    })
}
