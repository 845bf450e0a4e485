//! Rounds: paired as a draft, then published.

pub(super) mod attendance;
pub(crate) mod bracket;
mod checks;
pub(crate) mod draft;
pub(crate) mod edit;
pub(super) mod imported;
mod knockout;
pub(crate) mod lineups;
mod plan;
pub(crate) mod published;
pub(crate) mod schedule;
mod tables;
mod view;

use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::entries::EntryName;
use super::sheet::{PairedRound, Sheet, Table};
use crate::model::{
    Code, Error, Event, EventId, EventStatus, LogKind, Message, Result, Round, RoundStatus,
    WarningCode, check_version, require_overrides,
};
use crate::service::core::{Access, Context, EventPage, Note, Paging, Power, Versioned, now};
use crate::store::{Conn, byes, events, rounds};
use crate::tournament::Format;

pub(crate) use view::{PairingView, RoundView};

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

fn visible<'a>(sheet: &'a Sheet, access: &Access) -> &'a [PairedRound] {
    if access.has(Power::Inspect) {
        &sheet.rounds
    } else {
        sheet.published()
    }
}

pub(crate) fn get(cx: &Context<'_>, event: EventId, number: i32) -> Result<RoundView> {
    let (sheet, access) = cx.sheet_and_access(event, Power::Read)?;
    let paired = visible(&sheet, &access)
        .iter()
        .find(|paired| paired.round.number == number);
    Ok(sheet.round_view(
        cx,
        &access,
        paired.ok_or_else(|| Error::not_found("round", number))?,
    ))
}

pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    paging: &Paging,
) -> Result<EventPage<RoundView>> {
    let (sheet, access) = cx.sheet_and_access(event, Power::Read)?;
    let page = paging.slice(visible(&sheet, &access), |paired| {
        paired.round.number.into()
    })?;
    Ok(page
        .map(|paired| sheet.round_view(cx, &access, paired))
        .at(sheet.event.revision))
}

pub(crate) fn publish(
    cx: &Context<'_>,
    event: EventId,
    number: i32,
    request: &Publication,
) -> Result<RoundView> {
    cx.change(event, Power::Direct, |conn, access| {
        let sheet = Sheet::load(conn, &access.event)?;
        let draft @ PairedRound { round, .. } = draft_of(&sheet, access, number, request.version)?;
        if number != sheet.last_published() + 1 {
            return Err(Code::RoundNotPublished
                .with(|message| message.number("round", sheet.last_published() + 1)));
        }
        let overridden = require_overrides(
            checks::before_publishing(&sheet, draft),
            &request.overrides,
            &request.reason,
        )?;
        let lineups_until = lineups::deadline(&sheet, number).filter(|deadline| *deadline > now());
        rounds::update(
            conn,
            &Round {
                status: RoundStatus::Published,
                lineups_until,
                version: round.version + 1,
                ..round.clone()
            },
        )?;
        access.event.status = EventStatus::Running;
        events::update(conn, &access.event)?;
        let after = json!({"results": attendance::settle(conn, access, number)?});
        Ok((
            Note::new(LogKind::RoundPublished)
                .round(number)
                .after(after)
                .overriding(overridden),
            reread(cx, conn, access, number)?,
        ))
    })
}

/// Throws a draft away.
pub(crate) fn delete(
    cx: &Context<'_>,
    event: EventId,
    number: i32,
    seen: &Versioned,
) -> Result<()> {
    cx.change(event, Power::Direct, |conn, access| {
        let sheet = Sheet::load(conn, &access.event)?;
        let paired = draft_of(&sheet, access, number, seen.version)?;
        require_last(&sheet, number)?;
        rounds::delete(conn, paired.round.id)?;
        byes::delete_allocated(conn, event, number)?;
        Ok((
            Note::new(LogKind::DraftDeleted)
                .round(number)
                .before(describe(&sheet.round_view(cx, access, paired))),
            (),
        ))
    })
}

fn draft_of<'a>(
    sheet: &'a Sheet,
    access: &Access,
    number: i32,
    version: Option<i32>,
) -> Result<&'a PairedRound> {
    let paired = sheet.round(number)?;
    check_version(version, paired.round.version)?;
    access.require_unfinished()?;
    if paired.is_published() {
        Err(Code::RoundPublished.with(|message| message.number("round", number)))
    } else {
        Ok(paired)
    }
}

fn require_last(sheet: &Sheet, number: i32) -> Result<()> {
    let last = sheet.last_paired();
    if number == last {
        Ok(())
    } else {
        Err(Code::LaterRoundExists.with(|message| message.number("round", last)))
    }
}

pub(super) fn require_unlocked(sheet: &Sheet, paired: &PairedRound) -> Result<()> {
    sheet.require_unfinished()?;
    if paired.round.locked {
        Err(Code::RoundLocked.with(|message| message.number("round", paired.round.number)))
    } else {
        Ok(())
    }
}

/// Refuses, naming the tables, while a game of these rounds has no result.
pub(super) fn require_results(sheet: &Sheet, rounds: &[PairedRound]) -> Result<()> {
    let tables = open_tables(sheet, rounds);
    if tables.is_empty() {
        Ok(())
    } else {
        Err(Code::ResultsMissing.with(|message| message.parts("tables", tables)))
    }
}

fn open_tables(sheet: &Sheet, rounds: &[PairedRound]) -> Vec<Message> {
    let tables = rounds
        .iter()
        .flat_map(|paired| paired.tables.iter().map(move |table| (paired, table)));
    tables
        .filter(|(_, table)| table.is_open())
        .map(|(paired, table)| table_name(sheet, paired, table))
        .collect()
}

/// Draws what follows from a change to that round's results or byes. A bracket moves on. Later rounds
/// of a Swiss that were paired on other results are marked, until those are changed back.
pub(super) fn follow_results(conn: &mut Conn, event: &Event, changed: i32) -> Result<()> {
    if event.settings.format.has_bracket() {
        return knockout::settle(conn, event);
    }
    if event.settings.format != Format::Swiss
        || rounds::of_event(conn, event.id)?.len() as i32 <= changed
    {
        return Ok(());
    }
    let sheet = Sheet::load(conn, event)?;
    for PairedRound { round, .. } in sheet
        .rounds
        .iter()
        .filter(|paired| paired.round.number > changed)
    {
        let results_changed = round.results_hash != sheet.results_hash(round.number);
        if results_changed != round.results_changed {
            rounds::update(
                conn,
                &Round {
                    results_changed,
                    ..round.clone()
                },
            )?;
        }
    }
    Ok(())
}

pub(super) fn table_name(sheet: &Sheet, paired: &PairedRound, table: &Table) -> Message {
    let names: Vec<String> = table
        .pairing
        .entries()
        .map(|entry| sheet.roster.name(entry))
        .collect();
    Message::new("table")
        .number("round", paired.round.number)
        .number("table", table.pairing.table_number)
        .text("names", names.join(" – "))
}

fn reread(cx: &Context<'_>, conn: &mut Conn, access: &Access, number: i32) -> Result<RoundView> {
    let sheet = Sheet::load(conn, &access.event)?;
    Ok(sheet.round_view(cx, access, sheet.round(number)?))
}

/// A round's tables and byes, for the log.
fn describe(round: &RoundView) -> Value {
    let id = |entry: &Option<EntryName>| entry.as_ref().map(|entry| entry.entry_id);
    let tables = round
        .pairings
        .iter()
        .map(|pairing| json!({"table": pairing.table, "first": id(&pairing.first), "second": id(&pairing.second)}));
    let byes = round
        .byes
        .iter()
        .map(|bye| json!({"entry_id": bye.entry.entry_id, "kind": bye.kind}));
    json!({"tables": tables.collect::<Value>(), "byes": byes.collect::<Value>()})
}
