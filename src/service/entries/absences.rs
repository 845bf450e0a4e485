//! Requested byes, withdrawal and return.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::{EntryName, EntryView, reread};
use crate::model::{
    ByeValue, Code, Entry, EntryId, EntryStatus, Error, EventId, LogKind, Result, check_version,
    fault, optional_reason,
};
use crate::service::core::{Context, EventPage, Note, Paging, Power, Reasoned};
use crate::service::rounds::{attendance, follow_results, lineups, require_unlocked, table_name};
use crate::service::sheet::{Roster, Sheet};
use crate::store::{Conn, byes, entries};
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

/// How a leaver's open games end: by `forfeit`, as a `loss` at the board, or not yet (`keep`).
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OpenGames {
    Forfeit,
    Loss,
    Keep,
}

pub(crate) fn list_byes(
    cx: &Context<'_>,
    event: EventId,
    paging: &Paging,
) -> Result<EventPage<RequestedBye>> {
    let sheet = cx.sheet(event, Power::Read)?;
    let requested = sheet.byes.iter().filter(|(_, kind)| !kind.is_allocated());
    let mut all: Vec<_> = requested
        .map(|((entry, round), kind)| RequestedBye {
            entry: sheet.roster.entry_name(*entry),
            round: *round,
            kind: *kind,
        })
        .collect();
    let key = |bye: &RequestedBye| i64::from(bye.round) << 32 | i64::from(bye.entry.start_number);
    all.sort_by_key(key);
    Ok(paging.slice(all, key)?.at(sheet.event.revision))
}

pub(crate) fn request_bye(
    cx: &Context<'_>,
    event: EventId,
    id: EntryId,
    round: i32,
    request: ByeRequest,
) -> Result<RequestedBye> {
    cx.change(event, Power::Arbitrate, |conn, access| {
        let (sheet, kind) = (Sheet::load(conn, &access.event)?, request.kind.into());
        let note =
            set_bye(conn, &sheet, id, round, Some(kind))?.because(optional_reason(request.reason)?);
        Ok((
            note,
            RequestedBye {
                entry: sheet.roster.entry_name(id),
                round,
                kind,
            },
        ))
    })
}

pub(crate) fn cancel_bye(cx: &Context<'_>, event: EventId, id: EntryId, round: i32) -> Result<()> {
    cx.change(event, Power::Arbitrate, |conn, access| {
        let sheet = Sheet::load(conn, &access.event)?;
        sheet
            .byes
            .get(&(id, round))
            .ok_or_else(|| Error::not_found("bye", round))?;
        Ok((set_bye(conn, &sheet, id, round, None)?, ()))
    })
}

pub(in crate::service) fn set_bye(
    conn: &mut Conn,
    sheet: &Sheet,
    id: EntryId,
    round: i32,
    kind: Option<ByeKind>,
) -> Result<Note> {
    sheet.roster.entry(id)?;
    sheet.require_unfinished()?;
    if kind.is_some() && !sheet.is_swiss() {
        return Err(fault("kind", "no_byes_in_a_round_robin"));
    }
    if kind.is_some() && !(1..=sheet.total_rounds()).contains(&round) {
        return Err(Error::not_found("round", round));
    }
    let old = sheet.byes.get(&(id, round)).copied();
    if let Ok(paired) = sheet.round(round) {
        require_unlocked(sheet, paired)?;
        if kind.is_some() && paired.table_of(id).is_some() || old.is_some_and(ByeKind::is_allocated)
        {
            return Err(Code::AlreadySeated.with(|message| {
                message
                    .text("name", sheet.roster.name(id))
                    .number("round", round)
            }));
        }
    }
    byes::set(conn, sheet.event.id, id, round, kind)?;
    follow_results(conn, &sheet.event, round)?;
    Ok(Note::new(LogKind::ByeChanged)
        .entry(id)
        .round(round)
        .before(json!({"kind": old}))
        .after(json!({"kind": kind})))
}

pub(crate) fn withdraw(
    cx: &Context<'_>,
    event: EventId,
    id: EntryId,
    request: Withdrawal,
) -> Result<EntryView> {
    cx.change(event, Power::Arbitrate, |conn, access| {
        let sheet = Sheet::load(conn, &access.event)?;
        set_status(
            conn,
            &sheet.roster,
            id,
            request.version,
            EntryStatus::Withdrawn,
        )?;
        access.require_unfinished()?;
        let open: Vec<_> = sheet
            .published()
            .iter()
            .filter_map(|paired| {
                Some((paired, paired.table_of(id).filter(|table| table.is_open())?))
            })
            .collect();
        if !open.is_empty() && request.open_games.is_none() {
            let tables = open
                .iter()
                .map(|(paired, table)| table_name(&sheet, paired, table));
            return Err(Code::OpenGames.with(|message| {
                message
                    .text("name", sheet.roster.name(id))
                    .parts("tables", tables)
            }));
        }
        if request.open_games != Some(OpenGames::Keep) {
            // A team that leaves before play does not keep what it won on the other's empty boards.
            open.iter().try_for_each(|(paired, _)| {
                lineups::seat(conn, &access.event, paired.round.number)
            })?;
        }
        let games = open
            .iter()
            .flat_map(|(_, table)| table.active_games())
            .filter(|game| game.result().is_none() && request.open_games != Some(OpenGames::Keep));
        let is_forfeit = request.open_games == Some(OpenGames::Forfeit);
        let results = attendance::enter(
            conn,
            games.map(|game| {
                (
                    game,
                    attendance::given_up(sheet.seat_in(game, id), is_forfeit),
                )
            }),
        )?;
        follow_results(conn, &access.event, 1)?;
        let note = Note::new(LogKind::EntryWithdrawn)
            .entry(id)
            .after(json!({"results": results}))
            .because(optional_reason(request.reason)?);
        Ok((note, reread(conn, access, id)?))
    })
}

pub(crate) fn come_back(
    cx: &Context<'_>,
    event: EventId,
    id: EntryId,
    request: Reasoned,
) -> Result<EntryView> {
    cx.change(event, Power::Arbitrate, |conn, access| {
        let roster = Roster::load(conn, event)?;
        set_status(conn, &roster, id, request.version, EntryStatus::Active)?;
        access.require_unfinished()?;
        Ok((
            Note::new(LogKind::EntryReturned)
                .entry(id)
                .because(optional_reason(request.reason)?),
            reread(conn, access, id)?,
        ))
    })
}

fn set_status(
    conn: &mut Conn,
    roster: &Roster,
    id: EntryId,
    version: Option<i32>,
    status: EntryStatus,
) -> Result<()> {
    let entry = roster.entry(id)?;
    check_version(version, entry.version)?;
    roster.require_qualified(entry)?;
    if entry.status == status {
        return Err(Code::StatusUnchanged
            .with(|message| message.text("name", roster.name(id)).text("status", status)));
    }
    Ok(entries::update(
        conn,
        &Entry {
            status,
            version: entry.version + 1,
            ..entry.clone()
        },
    )?)
}
