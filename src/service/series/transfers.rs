//! Moving entries between sections before either has begun.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::model::{
    Category, Code, Entry, EntryId, EntryStatus, Event, EventId, LogKind, Result, fault,
};
use crate::service::core::{Context, Note, Power};
use crate::service::entries::{self, EntryView, NewEntry};
use crate::service::events::{EventView, limits, save};
use crate::service::sheet::{Roster, Sheet};
use crate::store::{Conn, events};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"to_event_id": 2}))]
pub(crate) struct EntryMove {
    pub to_event_id: EventId,
    #[serde(default)]
    pub despite_eligibility: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"from_event_id": 2}))]
pub(crate) struct SectionMerge {
    /// The section that is emptied.
    pub from_event_id: EventId,
    #[serde(default)]
    pub despite_eligibility: bool,
}

/// Locks both in the order of their ids.
fn lock_both(
    cx: &Context<'_>,
    conn: &mut Conn,
    [own, other]: [EventId; 2],
    field: &str,
) -> Result<[Sheet; 2]> {
    events::lock(conn, own.min(other))?;
    events::lock(conn, own.max(other))?;
    let mut load = |id| {
        let event = cx.access(conn, id, Power::Direct)?.event;
        Sheet::load(conn, &event)
    };
    let sheets = [load(own)?, load(other)?];
    if own == other {
        Err(fault(field, "same_event"))
    } else if sheets.iter().any(|sheet| !sheet.rounds.is_empty()) {
        Err(Code::ScheduleFixed.into())
    } else {
        Ok(sheets)
    }
}

fn carried(roster: &Roster, entry: &Entry, despite_eligibility: bool) -> NewEntry {
    let Entry {
        checked_in,
        paid,
        fixed_table,
        ..
    } = *entry;
    NewEntry {
        checked_in,
        paid,
        fixed_table,
        despite_eligibility,
        ..NewEntry::like(roster, entry)
    }
}

/// `moved` pairs each old entry with its new one. A bye that the new section cannot give refuses the move.
fn carry_byes(
    conn: &mut Conn,
    from: &Sheet,
    to: &Event,
    moved: &[(EntryId, EntryId)],
) -> Result<()> {
    let sheet = Sheet::load(conn, to)?;
    for ((entry, round), kind) in &from.byes {
        if let Some((_, new)) = moved.iter().find(|(old, _)| old == entry) {
            entries::absences::set_bye(conn, &sheet, *new, *round, Some(*kind))?;
        }
    }
    Ok(())
}

pub(crate) fn move_entry(
    cx: &Context<'_>,
    event: EventId,
    id: EntryId,
    request: &EntryMove,
) -> Result<EntryView> {
    cx.write(|conn| {
        let [from, to] = lock_both(cx, conn, [event, request.to_event_id], "to_event_id")?;
        let new = carried(
            &from.roster,
            from.roster.entry(id)?,
            request.despite_eligibility,
        );
        cx.change_within(conn, event, Power::Direct, |conn, access| {
            Ok((entries::remove(conn, access, id)?, ()))
        })?;
        cx.change_within(conn, to.event.id, Power::Direct, |conn, access| {
            let (note, entry) = entries::enter(conn, access, new)?;
            carry_byes(conn, &from, &access.event, &[(id, entry.id)])?;
            Ok((note, entry))
        })
    })
}

/// The newcomers get their old section's name as a label and a category, and so keep standings of their own.
pub(crate) fn merge(cx: &Context<'_>, event: EventId, request: &SectionMerge) -> Result<EventView> {
    cx.write(|conn| {
        let [_, from] = lock_both(cx, conn, [event, request.from_event_id], "from_event_id")?;
        let label = format!("{:.40}", from.event.name).trim_end().to_owned();
        let staying = from
            .roster
            .entries
            .iter()
            .filter(|entry| entry.status == EntryStatus::Active);
        let (ids, mut newcomers): (Vec<_>, Vec<_>) = staying
            .map(|entry| {
                (
                    entry.id,
                    carried(&from.roster, entry, request.despite_eligibility),
                )
            })
            .unzip();
        newcomers
            .iter_mut()
            .for_each(|new| new.labels.push(label.clone()));
        cx.change_within(conn, from.event.id, Power::Direct, |conn, access| {
            ids.iter()
                .try_for_each(|id| entries::remove(conn, access, *id).map(drop))?;
            Ok((
                Note::new(LogKind::SectionEmptied)
                    .before(json!({"entry_ids": ids}))
                    .after(json!({"other_event_id": event})),
                (),
            ))
        })?;
        cx.change_within(conn, event, Power::Direct, |conn, access| {
            let (old_ids, ids) = (ids, entries::enter_all(conn, access, newcomers)?);
            carry_byes(
                conn,
                &from,
                &access.event,
                &old_ids
                    .into_iter()
                    .zip(ids.iter().copied())
                    .collect::<Vec<_>>(),
            )?;
            let mut settings = access.event.settings.clone();
            if !ids.is_empty()
                && settings
                    .categories
                    .iter()
                    .all(|category| category.name != label)
            {
                settings.categories.push(Category::of_label(&label));
            }
            limits::check(&mut settings)?;
            access.event.configure(settings);
            Ok((
                Note::new(LogKind::SectionMerged)
                    .after(json!({"entry_ids": ids, "other_event_id": from.event.id})),
                save(cx, conn, &mut access.event)?,
            ))
        })
    })
}
