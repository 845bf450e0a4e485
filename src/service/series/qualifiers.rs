//! Fills an event from the top places of another.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::model::{
    Code, Entry, EntryId, EntryStatus, EventId, LogKind, Message, Result, fault_with,
};
use crate::service::core::{Context, Note, Power};
use crate::service::entries::{self, EntryView, NewEntry};
use crate::service::sheet::{Roster, Sheet};
use crate::service::standings;
use crate::store::{self, Conn, events};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"from_event_id": 2}))]
pub(crate) struct Qualification {
    /// A finished event.
    pub from_event_id: EventId,
    /// How many come from it. Those who are entered already, withdrew or were disqualified are passed over.
    #[schema(example = 4, minimum = 0, maximum = 3000)]
    pub places: usize,
    /// Entries of that event who give up their place.
    #[serde(default)]
    #[schema(example = json!([]), max_items = 3000)]
    pub declined_entry_ids: Vec<EntryId>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Qualifiers {
    pub revision: i64,
    /// Best first.
    pub entries: Vec<EntryView>,
}

/// The same player or team in another event's roster.
pub(super) fn counterpart(roster: &Roster, entry: EntryId, other: &Roster) -> Option<EntryId> {
    roster
        .squad(entry)
        .find_map(|member| other.entry_of(Some(member.player_id)))
}

/// It replaces those who came from that event before, so after a correction it is simply asked again.
pub(crate) fn fill(
    cx: &Context<'_>,
    event: EventId,
    request: &Qualification,
) -> Result<Qualifiers> {
    cx.change(event, Power::Direct, |conn, access| {
        let source = cx.access(conn, request.from_event_id, Power::Read)?;
        let (own, from) = (Sheet::load(conn, &access.event)?, Sheet::load(conn, &source.event)?);
        if !own.rounds.is_empty() {
            return Err(Code::ScheduleFixed.into());
        } else if !source.is_finished() {
            return Err(Code::EventNotFinished.saying(Message::new("source-unfinished")));
        }
        let came_before = |id: &EntryId| own.roster.entry(*id).is_ok_and(|entry| entry.from_event_id == Some(from.event.id));
        let top = choose(&from, request, |id| counterpart(&from.roster, id, &own.roster).is_none_or(|id| came_before(&id)))?;
        let kept: Vec<_> = top.iter().map(|(entry, _)| counterpart(&from.roster, entry.id, &own.roster)).collect();
        let dropped: Vec<_> = own.roster.entries.iter().map(|entry| entry.id).filter(|id| came_before(id) && !kept.contains(&Some(*id))).collect();
        dropped.iter().try_for_each(|id| entries::remove(conn, access, *id).map(drop))?;
        let newcomers = top.iter().zip(&kept).filter(|(_, kept)| kept.is_none()).map(|((entry, _), _)| NewEntry::like(&from.roster, entry));
        let mut added = entries::enter_all(conn, access, newcomers.collect())?.into_iter();

        let (roster, mut views) = (Roster::load(conn, event)?, Vec::new());
        for ((_, rank), id) in top.iter().zip(kept.into_iter().filter_map(|kept| kept.or_else(|| added.next()))) {
            let entry = Entry { from_event_id: Some(from.event.id), from_rank: Some(*rank as i32), ..roster.entry(id)?.clone() };
            store::entries::update(conn, &entry)?;
            views.push(roster.entry_view(&entry, access));
        }
        let after = json!({"from_event_id": from.event.id, "entry_ids": views.iter().map(|entry| entry.id).collect::<Vec<_>>()});
        Ok((Note::new(LogKind::QualifiersEntered).before(json!({"entry_ids": dropped})).after(after), Qualifiers { revision: access.event.revision, entries: views }))
    })
}

/// Each with their rank.
fn choose<'a>(
    from: &'a Sheet,
    request: &Qualification,
    is_free: impl Fn(EntryId) -> bool,
) -> Result<Vec<(&'a Entry, usize)>> {
    let ranked = standings::ranked(from)
        .into_iter()
        .map(|row| (&from.roster.entries[row.entrant], row.rank));
    let is_candidate = |entry: &Entry| {
        entry.status == EntryStatus::Active
            && !request.declined_entry_ids.contains(&entry.id)
            && is_free(entry.id)
    };
    let mut top: Vec<_> = ranked.filter(|(entry, _)| is_candidate(entry)).collect();
    if request.places > top.len() {
        return Err(fault_with("places", "out_of_range", |message| {
            message.number("least", 0).number("most", top.len())
        }));
    }
    let last_rank = top[..request.places].last().map(|(_, rank)| *rank);
    if let Some(rank) = last_rank.filter(|rank| {
        top.get(request.places)
            .is_some_and(|(_, next)| next == rank)
    }) {
        let tied = top
            .iter()
            .filter(|(_, other)| *other == rank)
            .map(|(entry, _)| from.roster.name(entry.id));
        return Err(
            Code::TieForPlace.with(|message| message.number("rank", rank).texts("names", tied))
        );
    }
    top.truncate(request.places);
    Ok(top)
}

/// The events in which someone who qualified from them now has another place.
pub(in crate::service) fn outdated(conn: &mut Conn, sheet: &Sheet) -> Result<Vec<EventId>> {
    let sources = sheet
        .roster
        .entries
        .iter()
        .filter_map(|entry| entry.from_event_id)
        .filter(|_| sheet.rounds.is_empty());
    let mut outdated = Vec::new();
    for id in sources.collect::<std::collections::BTreeSet<_>>() {
        let Some(event) = events::find(conn, id)? else {
            continue;
        };
        let from = Sheet::load(conn, &event)?;
        let places = standings::places(&from);
        let rank_now = |entry: &Entry| {
            Some(
                places[from
                    .roster
                    .place(counterpart(&sheet.roster, entry.id, &from.roster)?)?]?
                .0 as i32,
            )
        };
        let mut qualified = sheet
            .roster
            .entries
            .iter()
            .filter(|entry| entry.from_event_id == Some(id));
        outdated.extend(
            qualified
                .any(|entry| rank_now(entry) != entry.from_rank)
                .then_some(id),
        );
    }
    Ok(outdated)
}
