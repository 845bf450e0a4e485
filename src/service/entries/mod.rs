//! Who takes part in an event.

pub(crate) mod absences;
pub(crate) mod adjustments;
mod admission;
mod details;
pub(crate) mod lots;
mod numbers;
pub(crate) mod registrations;
pub(crate) mod teams;
mod view;

use serde::Deserialize;
use serde_json::json;
use utoipa::IntoParams;

use super::sheet::{Roster, Sheet};
use crate::model::{
    Code, Entry, EntryId, EntryStatus, EventId, LogKind, Member, Result, check_version, fault, fold,
};
use crate::service::core::{Access, Context, EventPage, Fields, Note, Paging, Power, Versioned};
use crate::store::{Conn, disputes, entries, members, pairings, rounds};
use crate::tournament::Format;

pub(crate) use admission::NewEntry;
pub(super) use admission::{enter, enter_all, require_room};
pub(crate) use details::EntryDetails;
pub(crate) use view::{EntryName, EntryView, MemberView};

fn reread(conn: &mut Conn, access: &Access, id: EntryId) -> Result<EntryView> {
    let roster = Roster::load(conn, access.event.id)?;
    Ok(roster.entry_view(roster.entry(id)?, access))
}

pub(crate) fn create(cx: &Context<'_>, event: EventId, new: NewEntry) -> Result<EntryView> {
    cx.change(event, Power::Direct, |conn, access| {
        enter(conn, access, new)
    })
}

pub(crate) fn get(cx: &Context<'_>, event: EventId, id: EntryId) -> Result<EntryView> {
    cx.read(|conn| {
        let access = cx.access(conn, event, Power::Read)?;
        reread(conn, &access, id)
    })
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct EntrySearch {
    /// Words to find in the Latin or the native name, ignoring case and accents.
    pub q: Option<String>,
    pub checked_in: Option<bool>,
}

/// In start-number order.
pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    search: &EntrySearch,
    paging: &Paging,
) -> Result<EventPage<EntryView>> {
    cx.read(|conn| {
        let access = cx.access(conn, event, Power::Read)?;
        let roster = Roster::load(conn, event)?;
        let is_found = |entry: &&Entry| {
            let is_named = |query: &String| {
                roster
                    .squad(entry.id)
                    .any(|player| player.answers_to(query))
                    || fold(&roster.name(entry.id)).contains(&fold(query))
            };
            search.q.as_ref().is_none_or(is_named)
                && search
                    .checked_in
                    .is_none_or(|wanted| wanted == entry.checked_in)
        };
        let page = paging.slice(roster.entries.iter().filter(is_found), |entry| {
            entry.start_number.into()
        })?;
        Ok(page
            .map(|entry| roster.entry_view(entry, &access))
            .at(access.event.revision))
    })
}

pub(crate) fn update(
    cx: &Context<'_>,
    event: EventId,
    id: EntryId,
    mut patch: Fields,
) -> Result<EntryView> {
    cx.change(event, Power::Arbitrate, |conn, access| {
        let roster = Roster::load(conn, event)?;
        let entry = roster.entry(id)?;
        patch.check_version(entry.version)?;
        access.require_unfinished()?;
        let old = EntryDetails::of(entry, roster.rating(id));
        let new = patch.apply(&old)?.checked()?;
        entries::update(
            conn,
            &new.onto(Entry {
                version: entry.version + 1,
                ..entry.clone()
            }),
        )?;
        if old.rating != new.rating {
            let player = roster
                .player(id)
                .ok_or_else(|| fault("rating", "not_for_teams"))?;
            access.require(cx, Power::Direct)?;
            members::update(
                conn,
                &Member {
                    rating: new.rating,
                    ..player.clone()
                },
            )?;
            reseed(conn, access)?;
        }
        Ok((
            Note::new(LogKind::EntryChanged)
                .entry(id)
                .changed(json!(old), json!(new)),
            reread(conn, access, id)?,
        ))
    })
}

/// A corrected rating renumbers a round robin until it is paired, and a Swiss until round 4 is.
pub(super) fn reseed(conn: &mut Conn, Access { event, .. }: &Access) -> Result<()> {
    let fixed_from = if event.settings.format == Format::Swiss {
        4
    } else {
        1
    };
    if event.lots_drawn || rounds::of_event(conn, event.id)?.len() >= fixed_from {
        return Ok(());
    }
    let roster = Roster::load(conn, event.id)?;
    numbers::renumber(conn, &roster, &numbers::by_rating(&roster))
}

pub(crate) fn delete(
    cx: &Context<'_>,
    event: EventId,
    id: EntryId,
    seen: &Versioned,
) -> Result<()> {
    cx.change(event, Power::Direct, |conn, access| {
        check_version(seen.version, Roster::load(conn, event)?.entry(id)?.version)?;
        Ok((remove(conn, access, id)?, ()))
    })
}

pub(super) fn remove(conn: &mut Conn, access: &Access, id: EntryId) -> Result<Note> {
    let (event, sheet) = (access.event.id, Sheet::load(conn, &access.event)?);
    let entry = sheet.roster.entry(id)?;
    access.require_unfinished()?;
    let has_allocated_bye = |number| {
        sheet
            .byes
            .get(&(id, number))
            .is_some_and(|kind| kind.is_allocated())
    };
    let paired = sheet
        .rounds
        .iter()
        .find(|paired| paired.table_of(id).is_some() || has_allocated_bye(paired.round.number));
    if let Some(paired) = paired {
        return Err(Code::EntryPaired.with(|message| {
            message
                .text("name", sheet.roster.name(id))
                .number("round", paired.round.number)
        }));
    }
    if !sheet.is_swiss() && !sheet.rounds.is_empty() {
        return Err(Code::ScheduleFixed.into());
    }
    if pairings::any_seats(conn, id)?
        || disputes::of_event(conn, event)?
            .iter()
            .any(|case| case.parties.contains(&id))
    {
        entries::update(
            conn,
            &Entry {
                status: EntryStatus::Removed,
                ..entry.clone()
            },
        )?;
    } else {
        entries::delete(conn, id)?;
    }
    entries::shift_numbers(conn, event, entry.start_number + 1, -1)?;
    let player = sheet.roster.player(id).map(|player| player.player_id);
    Ok(Note::new(LogKind::EntryRemoved)
        .entry(id)
        .before(json!({"player_id": player, "start_number": entry.start_number})))
}
