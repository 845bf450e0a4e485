//! Clubs or countries, ranked by their best players in one event or in the sections of a series.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};
use utoipa::{IntoParams, ToSchema};

use super::RankedEvent;
use crate::model::{
    Error, EventId, Faults, PlayerId, Result, SeriesId, country_key, fold, sort_key,
};
use crate::service::core::Context;
use crate::service::views::EntryName;
use crate::store;
use crate::tournament::Points;

const USUAL_BEST: i32 = 3;

#[derive(Clone, Copy, Default, Display, EnumString, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Affiliation {
    #[default]
    Club,
    Country,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct ClubQuery {
    /// `club` by default.
    #[param(inline)]
    pub by: Option<Affiliation>,
    /// How many players of each count. By default the setting `best_of_club`, or else 3.
    #[param(minimum = 1, maximum = 100)]
    pub best: Option<i32>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ClubStandings {
    #[schema(example = 3)]
    pub best: i32,
    /// By points, then by more players who count, then by the lower sum of their ranks.
    pub rows: Vec<ClubRow>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ClubRow {
    #[schema(example = 1)]
    pub rank: usize,
    /// Of the club or the country, as most of its players spell it.
    #[schema(example = "Tallinn")]
    pub name: String,
    pub points: Points,
    #[schema(example = 9)]
    pub sum_of_ranks: usize,
    /// Those who count, best first.
    pub players: Vec<CountedPlayer>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct CountedPlayer {
    pub event_id: EventId,
    #[serde(flatten)]
    pub entry: EntryName,
    /// In their event.
    #[schema(example = 1)]
    pub rank: usize,
    pub points: Points,
    /// `None` for a team.
    #[serde(skip)]
    player_id: Option<PlayerId>,
}

impl Affiliation {
    fn name_in(self, entry: &EntryName) -> Option<&str> {
        match self {
            Self::Club => entry.club.as_deref(),
            Self::Country => entry.country.as_deref(),
        }
    }

    /// It is equal for the spellings of one.
    fn key(self, name: &str) -> String {
        match self {
            Self::Club => fold(name),
            Self::Country => country_key(name),
        }
    }
}

pub(crate) fn of_event(
    cx: &Context<'_>,
    event: EventId,
    query: &ClubQuery,
) -> Result<ClubStandings> {
    rank(&[RankedEvent::load(cx, event, None)?], query)
}

/// Over the events that the caller may read, without the play-offs.
pub(crate) fn of_series(
    cx: &Context<'_>,
    series: SeriesId,
    query: &ClubQuery,
) -> Result<ClubStandings> {
    let readable = cx.read(|conn| {
        store::series::find(conn, series)?.ok_or_else(|| Error::not_found("series", series))?;
        cx.readable_events_of(conn, series)
    })?;
    let events = readable.iter().map(|access| &access.event);
    let sections = events
        .filter(|event| event.playoff_for.is_none())
        .map(|event| RankedEvent::load(cx, event.id, None));
    rank(&sections.collect::<Result<Vec<_>>>()?, query)
}

fn rank(events: &[RankedEvent], query: &ClubQuery) -> Result<ClubStandings> {
    let mut faults = Faults::default();
    faults.within("best", query.best, 1..=100);
    faults.finish()?;
    let by = query.by.unwrap_or_default();
    let chosen = events
        .iter()
        .find_map(|event| event.state.settings().best_of_club);
    let best = query.best.or(chosen).unwrap_or(USUAL_BEST);

    let mut clubs: BTreeMap<String, ClubRow> = BTreeMap::new();
    let mut spellings: HashMap<String, usize> = HashMap::new();
    for player in players_best_first(events) {
        let Some(name) = by.name_in(&player.entry) else {
            continue;
        };
        let club = clubs.entry(by.key(name)).or_insert_with(|| ClubRow {
            rank: 0,
            name: name.to_owned(),
            points: Points::ZERO,
            sum_of_ranks: 0,
            players: Vec::new(),
        });
        *spellings.entry(name.to_owned()).or_default() += 1;
        if spellings[name] > spellings[&club.name] {
            name.clone_into(&mut club.name);
        }
        if club.players.len() < best as usize {
            club.points = club.points + player.points;
            club.sum_of_ranks += player.rank;
            club.players.push(player);
        }
    }

    let order = |row: &ClubRow| {
        (
            Reverse(row.points),
            Reverse(row.players.len()),
            row.sum_of_ranks,
        )
    };
    let mut rows: Vec<ClubRow> = clubs.into_values().collect();
    rows.sort_by_cached_key(|row| (order(row), sort_key(&row.name)));
    for index in 0..rows.len() {
        rows[index].rank = rows.partition_point(|row| order(row) < order(&rows[index])) + 1;
    }
    Ok(ClubStandings { best, rows })
}

/// Someone who played in several of the events is there once, with their best result.
fn players_best_first(events: &[RankedEvent]) -> Vec<CountedPlayer> {
    let mut players = Vec::new();
    for event in events {
        let rows = event.placings.rows.iter();
        for row in rows.filter(|row| event.placings.can_be_honoured(row)) {
            let entry = event.name(row.entrant);
            let member = event.state.roster.player(entry.entry_id);
            players.push(CountedPlayer {
                event_id: event.state.event.id,
                player_id: member.map(|member| member.player_id),
                entry,
                rank: row.rank,
                points: row.points,
            });
        }
    }
    players.sort_by_key(|player| (Reverse(player.points), player.rank));
    let mut seen = HashSet::new();
    players.retain(|player| player.player_id.is_none_or(|id| seen.insert(id)));
    players
}
