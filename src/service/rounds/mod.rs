//! Rounds: paired as a draft, then published.

pub(crate) mod bracket;
pub(crate) mod draft;
pub(crate) mod edit;
pub(crate) mod league;
pub(crate) mod lineup_sheets;
pub(crate) mod lineups;
pub(crate) mod overview;
mod plan;
pub(crate) mod published;
pub(crate) mod schedule;

use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::event::{EventState, PairedRound, Table};
use crate::model::{Error, EventId, LogKind, Result, WarningCode, require_overrides};
use crate::service::core::{
    Context, EventChange, EventPage, Note, Paging, Power, Snapshot, Versioned,
};
use crate::service::views::RoundView;
use crate::store::Conn;

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Publication {
    /// The version that the caller saw. If it is no longer current, nothing changes.
    pub version: Option<i32>,
    /// The draft's warnings to go ahead in spite of. They need a `reason`.
    #[serde(default)]
    pub overrides: Vec<WarningCode>,
    #[schema(max_length = 2000)]
    pub reason: Option<String>,
}

/// Only the staff see drafts.
fn visible_rounds(snapshot: &Snapshot) -> &[PairedRound] {
    if snapshot.access.has(Power::Inspect) {
        &snapshot.state.rounds
    } else {
        snapshot.state.published()
    }
}

pub(crate) fn get(cx: &Context<'_>, event: EventId, number: i32) -> Result<RoundView> {
    let snapshot = cx.snapshot(event, Power::Read)?;
    let paired = visible_rounds(&snapshot)
        .iter()
        .find(|paired| paired.number() == number)
        .ok_or_else(|| Error::not_found("round", number))?;
    Ok(RoundView::of(cx, &snapshot.state, paired))
}

pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    paging: &Paging,
) -> Result<EventPage<RoundView>> {
    let snapshot = cx.snapshot(event, Power::Read)?;
    let state = &snapshot.state;
    let page = paging.slice(visible_rounds(&snapshot), |paired| paired.number().into())?;
    Ok(page
        .map(|paired| RoundView::of(cx, state, paired))
        .at(state.event.revision))
}

pub(crate) fn publish(
    cx: &Context<'_>,
    event: EventId,
    number: i32,
    request: &Publication,
) -> Result<RoundView> {
    cx.change(event, Power::Direct, |conn, change| {
        let note = publish_draft(conn, change, number, request)?;
        Ok((note, view(cx, change, number)?))
    })
}

fn publish_draft(
    conn: &mut Conn,
    change: &mut EventChange<'_>,
    number: i32,
    request: &Publication,
) -> Result<Note> {
    let state = change.state();
    let draft = state.draft(number, request.version)?;
    state.require_next_to_publish(number)?;
    let warnings = state.warnings_before_publishing(draft);
    let overridden = require_overrides(warnings, &request.overrides, &request.reason)?;

    let now = change.now;
    change.edit().publish(number, now)?;
    let saved = change.save(conn)?;
    Ok(Note::new(LogKind::RoundPublished)
        .round(number)
        .after(json!({"results": saved.forfeits}))
        .overriding(overridden))
}

/// Throws a draft away.
pub(crate) fn delete(
    cx: &Context<'_>,
    event: EventId,
    number: i32,
    seen: &Versioned,
) -> Result<()> {
    cx.change(event, Power::Direct, |_, change| {
        change.state().draft(number, seen.version)?;
        let before = logged_round(change.state(), number)?;
        change.edit().delete_draft(number)?;
        Ok((
            Note::new(LogKind::DraftDeleted)
                .round(number)
                .before(before),
            (),
        ))
    })
}

fn view(cx: &Context<'_>, change: &EventChange<'_>, number: i32) -> Result<RoundView> {
    let state = change.state();
    Ok(RoundView::of(cx, state, state.round(number)?))
}

/// A round's tables and byes, as the log shows them.
fn logged_round(state: &EventState, number: i32) -> Result<Value> {
    let paired = state.round(number)?;
    let tables = paired.tables.iter().map(|Table { pairing, .. }| {
        json!({
            "table": pairing.table_number,
            "first": pairing.first_entry_id,
            "second": pairing.second_entry_id,
        })
    });
    let byes = state
        .byes_in(paired)
        .into_iter()
        .map(|(entry, kind)| json!({"entry_id": entry, "kind": kind}));
    Ok(json!({"tables": Value::from_iter(tables), "byes": Value::from_iter(byes)}))
}
