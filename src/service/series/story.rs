//! A series as it was played: its stages in order, and who went on from each.

use std::collections::HashSet;

use crate::model::{EntryId, EventId, EventStatus, PlayerId, Result, SeriesId};
use crate::service::core::{Context, Paging};
use crate::service::entries::{self, EntrySearch};
use crate::service::standings::{self, StandingsQuery, StandingsRow};
use crate::service::views::{EntryView, EventView};

use super::NewSeries;

pub(crate) struct Story {
    pub id: SeriesId,
    pub details: NewSeries,
    pub may_edit: bool,
    /// Each comes after those that it takes its players from, and a play-off straight after its event.
    pub stages: Vec<Stage>,
}

pub(crate) struct Stage {
    pub event: EventView,
    /// Empty until its first round.
    pub rows: Vec<StandingsRow>,
    /// The name of each earlier stage, with the names of those who qualified from it.
    pub qualified: Vec<(String, Vec<String>)>,
    /// Where some had to qualify, the names of those who did not.
    pub seeded: Vec<String>,
    /// Those who went on to a later stage.
    promoted: HashSet<EntryId>,
}

impl Stage {
    pub(crate) fn leads_on(&self, row: &StandingsRow) -> bool {
        self.promoted.contains(&row.entry.entry_id)
    }

    /// Only a finished stage that leads nowhere has any. A play-off settles another's.
    pub(crate) fn champions(&self) -> Vec<&StandingsRow> {
        let is_last = self.promoted.is_empty() && self.event.playoff_for.is_none();
        let has_champion = is_last && self.event.status == EventStatus::Finished;
        self.rows
            .iter()
            .filter(|row| has_champion && row.rank == 1)
            .collect()
    }
}

struct Field {
    event: EventView,
    entries: Vec<EntryView>,
}

impl Field {
    fn follows(&self, earlier: EventId) -> bool {
        self.event.playoff_for == Some(earlier) || self.qualified_from(earlier).next().is_some()
    }

    fn qualified_from(&self, earlier: EventId) -> impl Iterator<Item = &EntryView> {
        let is_playoff = self.event.playoff_for.is_some();
        self.entries
            .iter()
            .filter(move |entry| !is_playoff && entry.from_event_id == Some(earlier))
    }
}

pub(crate) fn get(cx: &Context<'_>, id: SeriesId) -> Result<Story> {
    let series = super::get(cx, id)?;
    let mut fields = Vec::new();
    for event in series.events {
        let entries =
            Paging::all(|paging| entries::list(cx, event.id, &EntrySearch::default(), paging))?;
        fields.push(Field { event, entries });
    }
    let fields = in_order(fields);

    let casts: Vec<Cast> = fields.iter().map(|field| cast_of(field, &fields)).collect();
    let mut stages = Vec::new();
    for (Field { event, .. }, cast) in fields.into_iter().zip(casts) {
        let rows = match event.published_rounds {
            0 => Vec::new(),
            _ => standings::get(cx, event.id, &StandingsQuery::default())?.rows,
        };
        let Cast {
            qualified,
            seeded,
            promoted,
        } = cast;
        stages.push(Stage {
            event,
            rows,
            qualified,
            seeded,
            promoted,
        });
    }
    Ok(Story {
        id,
        details: series.details,
        may_edit: series.may_edit,
        stages,
    })
}

fn in_order(mut waiting: Vec<Field>) -> Vec<Field> {
    // A play-off is taken as soon as its event has been.
    waiting.sort_by_key(|Field { event, .. }| {
        (
            event.playoff_for.is_none(),
            event.settings.start_date,
            event.id,
        )
    });
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        let is_due = |field: &Field| !waiting.iter().any(|other| field.follows(other.event.id));
        let next = waiting.iter().position(is_due).unwrap_or(0);
        ordered.push(waiting.remove(next));
    }
    ordered
}

struct Cast {
    qualified: Vec<(String, Vec<String>)>,
    seeded: Vec<String>,
    promoted: HashSet<EntryId>,
}

fn cast_of(field: &Field, all: &[Field]) -> Cast {
    let name = |entry: &EntryView| entry.name.clone();
    let mut qualified = Vec::new();
    for earlier in all {
        let names: Vec<String> = field.qualified_from(earlier.event.id).map(name).collect();
        if !names.is_empty() {
            qualified.push((earlier.event.settings.name.clone(), names));
        }
    }
    let is_seeded = |entry: &&EntryView| !qualified.is_empty() && entry.from_event_id.is_none();
    let seeded = field.entries.iter().filter(is_seeded).map(name).collect();

    let later_entries = all
        .iter()
        .flat_map(|later| later.qualified_from(field.event.id));
    let gone_on: HashSet<PlayerId> = later_entries.flat_map(players_of).collect();
    let promoted = field
        .entries
        .iter()
        .filter(|entry| players_of(entry).any(|player| gone_on.contains(&player)));
    Cast {
        qualified,
        seeded,
        promoted: promoted.map(|entry| entry.id).collect(),
    }
}

fn players_of(entry: &EntryView) -> impl Iterator<Item = PlayerId> {
    entry.members.iter().map(|member| member.player_id)
}
