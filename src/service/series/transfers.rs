//! Moving entries between sections before either has begun.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::event::NewEntry;
use crate::model::{Category, EntryId, EntryStatus, EventId, LogKind, Result, fault};
use crate::service::core::{Context, EventChange, Note, Power};
use crate::service::entries;
use crate::service::views::{EntryView, EventView};
use crate::store::{self, Conn};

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

/// Begins a change to each of two sections. `field` is where the request names the other.
fn begin_both<'a>(
    cx: &'a Context<'_>,
    conn: &mut Conn,
    own: EventId,
    other: EventId,
    field: &str,
) -> Result<(EventChange<'a>, EventChange<'a>)> {
    // Locking in the order of their ids keeps two such requests from waiting for each other.
    store::events::lock(conn, own.min(other))?;
    store::events::lock(conn, own.max(other))?;
    let own_change = cx.begin_change(conn, own, Power::Direct)?;
    if own == other {
        return Err(fault(field, "same_event"));
    }
    let other_change = cx.begin_change(conn, other, Power::Direct)?;

    own_change.state().require_unpaired()?;
    other_change.state().require_unpaired()?;
    Ok((own_change, other_change))
}

pub(crate) fn move_entry(
    cx: &Context<'_>,
    event: EventId,
    id: EntryId,
    request: &EntryMove,
) -> Result<EntryView> {
    cx.write(|conn| {
        let (mut from, mut to) = begin_both(cx, conn, event, request.to_event_id, "to_event_id")?;
        let old_section = from.state().clone();
        let mut newcomer = NewEntry::moved_from(&old_section.roster, old_section.roster.entry(id)?);
        newcomer.despite_eligibility = request.despite_eligibility;

        let note = entries::remove(&mut from, id)?;
        from.finish(conn, note)?;

        let (note, entry) = entries::enter(conn, &mut to, newcomer)?;
        to.edit().take_over_byes(entry.id, &old_section, id)?;
        to.finish(conn, note)?;
        Ok(entry)
    })
}

/// The newcomers get their old section's name as a label and a category, and so keep standings of their own.
pub(crate) fn merge(cx: &Context<'_>, event: EventId, request: &SectionMerge) -> Result<EventView> {
    cx.write(|conn| {
        let (mut to, mut from) =
            begin_both(cx, conn, event, request.from_event_id, "from_event_id")?;
        let old_section = from.state().clone();
        let label = format!("{:.40}", old_section.event.name)
            .trim_end()
            .to_owned();

        let mut old_ids = Vec::new();
        let mut newcomers = Vec::new();
        for entry in old_section.roster.entries() {
            if entry.status == EntryStatus::Active {
                let mut newcomer = NewEntry::moved_from(&old_section.roster, entry);
                newcomer.despite_eligibility = request.despite_eligibility;
                newcomer.labels.push(label.clone());
                newcomers.push(newcomer);
                old_ids.push(entry.id);
                from.edit().remove_entry(entry.id)?;
            }
        }
        let note = Note::new(LogKind::SectionEmptied)
            .before(json!({"entry_ids": old_ids}))
            .after(json!({"other_event_id": event}));
        from.finish(conn, note)?;

        let new_ids = entries::enter_all(conn, &mut to, newcomers)?;
        for (new, old) in new_ids.iter().zip(old_ids) {
            to.edit().take_over_byes(*new, &old_section, old)?;
        }
        let mut settings = to.state().settings().clone();
        if !new_ids.is_empty()
            && settings
                .categories
                .iter()
                .all(|category| category.name != label)
        {
            settings.categories.push(Category::of_label(&label));
        }
        settings.check()?;
        to.edit().change_settings(settings)?;

        let after = json!({"entry_ids": new_ids, "other_event_id": request.from_event_id});
        to.finish(conn, Note::new(LogKind::SectionMerged).after(after))?;
        Ok(EventView::of(cx, to.state()))
    })
}
