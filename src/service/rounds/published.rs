//! What can be done to a whole round once it is published.

use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{RoundView, describe, require_last, require_results, require_unlocked, reread, tables};
use crate::model::{
    Code, Entry, EventId, EventStatus, LogKind, Result, Round, RoundStatus, check_version,
    optional_reason, required_reason,
};
use crate::service::core::{Context, Note, Power, Reasoned};
use crate::service::games::scoresheet;
use crate::service::sheet::{PairedRound, Sheet};
use crate::store::{byes, entries, events, rounds};

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Unpairing {
    /// The round's version that the caller saw. If it is no longer current, nothing changes.
    pub version: Option<i32>,
    /// Goes ahead although games have results or records, which then count for nothing. It needs a `reason`.
    #[serde(default)]
    #[schema(example = false)]
    pub give_up_games: bool,
    #[schema(max_length = 2000)]
    pub reason: Option<String>,
}

fn published(sheet: &Sheet, number: i32, version: Option<i32>) -> Result<&PairedRound> {
    let paired = sheet.round(number)?;
    check_version(version, paired.round.version)?;
    if paired.is_published() {
        Ok(paired)
    } else {
        Err(Code::RoundNotPublished.with(|message| message.number("round", number)))
    }
}

/// Voids the last round. Its games stay readable, and the log keeps them too.
pub(crate) fn unpair(
    cx: &Context<'_>,
    event: EventId,
    number: i32,
    request: Unpairing,
) -> Result<()> {
    cx.change(event, Power::Direct, |conn, access| {
        let sheet = Sheet::load(conn, &access.event)?;
        let paired = published(&sheet, number, request.version)?;
        require_unlocked(&sheet, paired)?;
        require_last(&sheet, number)?;
        let started: Vec<Value> = paired
            .games()
            .filter(|game| game.has_started())
            .map(|game| json!({"game_id": game.id, "game": scoresheet::describe(game)}))
            .collect();
        if !started.is_empty() && !request.give_up_games {
            return Err(Code::RoundHasGames.with(|message| {
                message
                    .number("round", number)
                    .number("count", started.len())
            }));
        }
        let reason = if started.is_empty() {
            optional_reason(request.reason)?
        } else {
            required_reason(request.reason)?
        };
        let mut before = describe(&sheet.round_view(cx, access, paired));
        before["games"] = started.into();

        paired
            .tables
            .iter()
            .try_for_each(|table| tables::void(conn, table))?;
        rounds::update(
            conn,
            &Round {
                status: RoundStatus::Void,
                version: paired.round.version + 1,
                ..paired.round.clone()
            },
        )?;
        byes::delete_allocated(conn, event, number)?;
        // Whoever came too late for this round is in time for it now.
        for entry in sheet
            .roster
            .entries
            .iter()
            .filter(|entry| entry.first_round == number + 1 && !entry.first_round_announced)
        {
            entries::update(
                conn,
                &Entry {
                    first_round: number,
                    version: entry.version + 1,
                    ..entry.clone()
                },
            )?;
        }
        if number == 1 {
            access.event.status = EventStatus::Upcoming;
            events::update(conn, &access.event)?;
        }
        Ok((
            Note::new(LogKind::RoundUnpaired)
                .round(number)
                .before(before)
                .because(reason),
            (),
        ))
    })
}

/// A locked round's results and pairings cannot change. Its records can.
pub(crate) fn set_locked(
    cx: &Context<'_>,
    event: EventId,
    number: i32,
    locked: bool,
    request: Reasoned,
) -> Result<RoundView> {
    cx.change(event, Power::Direct, |conn, access| {
        let sheet = Sheet::load(conn, &access.event)?;
        let paired = published(&sheet, number, request.version)?;
        if locked {
            require_results(&sheet, std::slice::from_ref(paired))?;
        }
        rounds::update(
            conn,
            &Round {
                locked,
                version: paired.round.version + 1,
                ..paired.round.clone()
            },
        )?;
        let note = Note::new(if locked {
            LogKind::RoundLocked
        } else {
            LogKind::RoundUnlocked
        })
        .round(number)
        .because(optional_reason(request.reason)?);
        Ok((note, reread(cx, conn, access, number)?))
    })
}
