//! Who takes part in an event.

pub(crate) mod absences;
pub(crate) mod adjustments;
mod admission;
pub(crate) mod arrivals;
pub(crate) mod check_in;
pub(crate) mod lots;
pub(crate) mod memberships;
pub(crate) mod newcomers;
pub(crate) mod registrations;
pub(crate) mod team_drafts;
pub(crate) mod teams;

use serde::Deserialize;
use serde_json::json;
use utoipa::IntoParams;

use crate::event::{Entrance, EntryDetails, NewEntry, Prospects, Roster};
use crate::model::{Entry, EntryId, EventId, LogKind, PlayerId, Result, check_version, fold};
use crate::service::core::{Context, EventPage, Fields, Note, Paging, Power, Snapshot, Versioned};
use crate::service::views::EntryView;

pub(super) use admission::{enter, enter_all, look_up_players, remove};

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct EntrySearch {
    /// Words to find in the Latin or the native name, ignoring case and accents.
    pub q: Option<String>,
    pub checked_in: Option<bool>,
    /// Only the entry of this player, or of their team.
    #[param(value_type = Option<i64>)]
    pub player_id: Option<PlayerId>,
}

impl EntrySearch {
    fn admits(&self, roster: &Roster, entry: &Entry) -> bool {
        let is_named = |query: &String| {
            roster
                .squad(entry.id)
                .any(|player| player.answers_to(query))
                || fold(&roster.name(entry.id)).contains(&fold(query))
        };
        let has_player = |player| {
            roster
                .squad(entry.id)
                .any(|member| member.player_id == player)
        };
        self.q.as_ref().is_none_or(is_named)
            && self.player_id.is_none_or(has_player)
            && self
                .checked_in
                .is_none_or(|wanted| wanted == entry.checked_in)
    }
}

pub(crate) fn create(cx: &Context<'_>, event: EventId, new: NewEntry) -> Result<EntryView> {
    cx.change(event, Power::Direct, |conn, change| {
        enter(conn, change, new)
    })
}

/// Whether newcomers can still be entered.
pub(crate) fn entrance(cx: &Context<'_>, event: EventId) -> Result<Entrance> {
    Ok(cx.snapshot(event, Power::Inspect)?.state.entrance())
}

/// What can still be done with an entry, and what it would leave open.
pub(crate) fn prospects(cx: &Context<'_>, event: EventId, id: EntryId) -> Result<Prospects> {
    cx.snapshot(event, Power::Inspect)?.state.prospects(id)
}

pub(crate) fn get(cx: &Context<'_>, event: EventId, id: EntryId) -> Result<EntryView> {
    let snapshot = cx.snapshot(event, Power::Read)?;
    EntryView::of(&snapshot.state, id, &snapshot.access)
}

/// In start-number order.
pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    search: &EntrySearch,
    paging: &Paging,
) -> Result<EventPage<EntryView>> {
    let Snapshot { access, state, .. } = cx.snapshot(event, Power::Read)?;
    let found = state
        .roster
        .entries()
        .iter()
        .filter(|entry| search.admits(&state.roster, entry));
    let page = paging.slice(found, |entry| entry.start_number.into())?;
    let page = page.try_map(|entry| EntryView::of(&state, entry.id, &access))?;
    Ok(page.at(state.event.revision))
}

pub(crate) fn update(
    cx: &Context<'_>,
    event: EventId,
    id: EntryId,
    mut patch: Fields,
) -> Result<EntryView> {
    cx.change(event, Power::Arbitrate, |_, change| {
        let state = change.state();
        let entry = state.roster.entry(id)?;
        patch.check_version(entry.version)?;
        state.event.require_unfinished()?;
        let old = EntryDetails::of(state, entry);
        patch.clear_other_form(&Fields::of(&old)?, "amount_paid", "paid");
        let new = patch.apply(&old)?.checked()?;

        change.edit().set_entry_details(id, &new)?;
        if old.rating != new.rating {
            change.access.require(cx, Power::Direct)?;
        }

        let note = Note::new(LogKind::EntryChanged)
            .entry(id)
            .changed(json!(old), json!(new));
        Ok((note, change.entry_view(id)?))
    })
}

pub(crate) fn delete(
    cx: &Context<'_>,
    event: EventId,
    id: EntryId,
    seen: &Versioned,
) -> Result<()> {
    cx.change(event, Power::Direct, |_, change| {
        check_version(seen.version, change.state().roster.entry(id)?.version)?;
        Ok((remove(change, id)?, ()))
    })
}
