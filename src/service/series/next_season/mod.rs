//! Next season's leagues, filled by promotion and relegation from this season's.

mod groups;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::{NewSeries, find, insert, lock_for_editing, organizes, take_in};
use crate::event::NewEntry;
use crate::model::log_details::{LoggedLeague, read_details};
use crate::model::{
    EntryId, EventId, LogKind, Result, Series, SeriesId, Settings, Unknowns, fault,
};
use crate::service::core::{Context, Note, Power};
use crate::service::{entries, events};
use crate::store::{self, Conn};
use groups::Groups;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewSeason {
    /// From the top league down, each with its groups, which are finished events of the series.
    #[schema(example = json!([[1], [2, 3]]), min_items = 1, max_items = 100)]
    pub leagues: Vec<Vec<EventId>>,
    /// How many go down from each group. Every place that is free then goes to the best of the league below.
    #[schema(example = 2, maximum = 100)]
    pub relegated: usize,
    /// Those who will not play next season. Nor will anyone who withdrew or was disqualified.
    #[serde(default)]
    #[schema(example = json!([]), max_items = 10000)]
    pub declined_entry_ids: Vec<EntryId>,
    /// Of the new series, which gets an event with the settings of each group.
    #[schema(example = "League 2028", max_length = 200)]
    pub name: Option<String>,
    /// In place of a `name`: a series that was made in this way and has not begun, to be filled anew.
    /// Its entries who did not play this season stay.
    pub into_series_id: Option<SeriesId>,
    /// Only tells who would play where.
    #[serde(default)]
    pub dry_run: bool,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Season {
    /// `null` after a dry run.
    pub series_id: Option<SeriesId>,
    pub groups: Vec<SeasonGroup>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct SeasonGroup {
    /// 1 for the top league.
    pub level: usize,
    /// This season's group, which it follows.
    pub from_event_id: EventId,
    /// `null` after a dry run.
    pub event_id: Option<EventId>,
    pub places: Vec<SeasonPlace>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct SeasonPlace {
    /// Their entry of this season.
    pub entry_id: EntryId,
    #[schema(example = "Tamm Mari")]
    pub name: String,
    /// The level at which they played.
    pub from_level: usize,
    /// Whether someone with the same rank and points in another group gets another league. The group that is
    /// listed first has had the better place.
    pub is_tied: bool,
}

pub(crate) fn make(cx: &Context<'_>, id: SeriesId, request: &NewSeason) -> Result<Season> {
    let (series, old) = cx.read(|conn| {
        let series = find(conn, id)?;
        cx.permit(organizes(cx, conn, id)?, "series")?;
        Ok((series, Groups::load(cx, conn, id, &request.leagues)?))
    })?;
    let mut groups = old.plan(request)?;
    if request.dry_run {
        return Ok(Season {
            series_id: None,
            groups,
        });
    }

    cx.write(|conn| {
        let new_series = match request.into_series_id {
            Some(existing) => lock_for_editing(cx, conn, existing)?.id,
            None => create_events(
                cx,
                conn,
                &series,
                &old,
                request.name.clone().unwrap_or_default(),
            )?,
        };
        let new_events = store::events::of_series(conn, new_series)?;
        if new_events.len() != groups.len() {
            return Err(fault("into_series_id", "other_leagues"));
        }
        for (group, event) in groups.iter_mut().zip(new_events) {
            fill(cx, conn, event.id, group, &old, request.relegated)?;
            group.event_id = Some(event.id);
        }
        Ok(Season {
            series_id: Some(new_series),
            groups,
        })
    })
}

fn create_events(
    cx: &Context<'_>,
    conn: &mut Conn,
    old: &Series,
    groups: &Groups,
    name: String,
) -> Result<SeriesId> {
    let new = NewSeries {
        name,
        description: old.description.clone(),
    };
    let series = insert(conn, events::require_creator(cx)?, new)?;
    for (_, state) in &groups.0 {
        let old_settings = state.settings().clone();
        let mut settings = Settings {
            name: renamed(&old_settings.name, &old.name, &series.name),
            start_date: None,
            end_date: None,
            keep_apart: Vec::new(),
            unknown: Unknowns::default(),
            ..old_settings
        };
        settings.matches.holder_entry_id = None;
        let event = events::insert(cx, conn, settings)?;
        take_in(cx, conn, series.id, event.id)?;
    }
    Ok(series.id)
}

/// A group's name for the new season: with that season's name or year, so that the two can be told apart.
fn renamed(group: &str, old_season: &str, new_season: &str) -> String {
    fn year_in(name: &str) -> Option<&str> {
        let mut numbers = name.split(|letter: char| !letter.is_ascii_digit());
        numbers.find(|number| number.len() == 4)
    }
    let name = match year_in(group).zip(year_in(new_season)) {
        _ if group.contains(old_season) => group.replace(old_season, new_season),
        Some((old, new)) if old != new => group.replacen(old, new, 1),
        _ => format!("{new_season}: {group}"),
    };
    format!("{name:.200}")
}

/// The request that has filled `later` from `earlier`, as far as it still holds. Whoever has no entry there has declined.
pub(crate) fn last_request(
    cx: &Context<'_>,
    earlier: SeriesId,
    later: SeriesId,
) -> Result<Option<NewSeason>> {
    cx.read(|conn| {
        cx.permit(
            organizes(cx, conn, earlier)? && organizes(cx, conn, later)?,
            "series",
        )?;
        let old_events = store::events::of_series(conn, earlier)?;
        let mut leagues: BTreeMap<usize, Vec<EventId>> = BTreeMap::new();
        let (mut old_states, mut new_states, mut relegated) = (Vec::new(), Vec::new(), 0);
        for event in store::events::of_series(conn, later)? {
            let filling = store::log::of_kind(conn, event.id, LogKind::QualifiersEntered)?.pop();
            let filled: LoggedLeague =
                read_details(&filling.map(|logged| logged.new_value).unwrap_or_default());
            let old = old_events
                .iter()
                .find(|old| Some(old.id) == filled.from_event_id);
            let Some((old, level)) = old.zip(filled.level) else {
                return Ok(None);
            };
            leagues.entry(level).or_default().push(old.id);
            relegated = filled.relegated.unwrap_or(0);
            old_states.push(cx.state_of(conn, old)?);
            new_states.push(cx.state_of(conn, &event)?);
        }

        let mut declined_entry_ids = Vec::new();
        for old in &old_states {
            let is_nowhere = |entry: &EntryId| {
                new_states
                    .iter()
                    .all(|new| old.roster.counterpart(*entry, &new.roster).is_none())
            };
            declined_entry_ids.extend(old.roster.ids().into_iter().filter(is_nowhere));
        }
        Ok(Some(NewSeason {
            leagues: leagues.into_values().collect(),
            relegated,
            declined_entry_ids,
            name: None,
            into_series_id: Some(later),
            dry_run: false,
        }))
    })
}

/// Removes those of this season's players who have no place in the event, and enters those who have.
fn fill(
    cx: &Context<'_>,
    conn: &mut Conn,
    event: EventId,
    group: &SeasonGroup,
    old: &Groups,
    relegated: usize,
) -> Result<()> {
    let mut change = cx.begin_change(conn, event, Power::Direct)?;
    change.state().require_unpaired()?;

    let mut dropped = Vec::new();
    let mut newcomers = Vec::new();
    for (_, state) in &old.0 {
        for entry in state.roster.entries() {
            let has_place = group.places.iter().any(|place| place.entry_id == entry.id);
            match state.roster.counterpart(entry.id, &change.state().roster) {
                Some(here) if !has_place => dropped.push(here),
                None if has_place => newcomers.push(NewEntry::like(&state.roster, entry)),
                Some(_) | None => {}
            }
        }
    }
    for entry in &dropped {
        change.edit().remove_entry(*entry)?;
    }
    let entered = entries::enter_all(conn, &mut change, newcomers)?;
    let note = Note::new(LogKind::QualifiersEntered)
        .before(json!({"entry_ids": dropped}))
        .after(json!({"from_event_id": group.from_event_id, "entry_ids": entered, "level": group.level, "relegated": relegated}));
    change.finish(conn, note)
}

#[cfg(test)]
mod tests {
    use super::renamed;

    #[test]
    fn a_group_is_never_named_as_it_was_last_season() {
        assert_eq!(
            renamed("League VII, A", "League VII", "League VIII"),
            "League VIII, A"
        );
        assert_eq!(
            renamed("Postal Cup 2027 A1", "Season 2027", "Season 2028"),
            "Postal Cup 2028 A1"
        );
        assert_eq!(
            renamed("Top League", "Season 2027", "Season 2028"),
            "Season 2028: Top League"
        );
    }
}
