//! The standings, and what is made of them.

pub(crate) mod boards;
pub(crate) mod card;
pub(crate) mod career;
pub(crate) mod clubs;
pub(crate) mod crosstable;
pub(crate) mod prizes;

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Map;
use utoipa::{IntoParams, ToSchema};

use crate::event::{EventState, PairedRound, Placings};
use crate::model::{Category, EntryId, EntryStatus, Error, EventId, Result};
use crate::service::core::{Context, Power};
use crate::service::views::EntryName;
use crate::tournament::Points;
use crate::tournament::standings::{self, Row, Tiebreak};

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct StandingsQuery {
    /// The standings as of this round. By default, of the last one published.
    #[param(minimum = 0)]
    pub round: Option<i32>,
    /// One of the event's `categories`, or a label of its entries. Ranks are then within it.
    pub category: Option<String>,
}

impl StandingsQuery {
    pub(crate) fn of_category(category: &Category) -> Self {
        Self {
            round: None,
            category: Some(category.name.clone()),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub(crate) struct StandingsHeading {
    /// The event's revision when this was read.
    pub revision: i64,
    /// The last round that counts.
    pub round: i32,
    /// How many games of those rounds have no result yet.
    #[schema(example = 0)]
    pub open_games: usize,
    /// The keys of each row's `tiebreaks`, in the order in which they apply.
    #[schema(example = json!(["sonneborn_berger"]))]
    pub tiebreaks: Vec<String>,
    /// Who left a round robin so early that their games count for nobody.
    #[schema(example = json!([]))]
    pub struck_out: Vec<EntryName>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Standings {
    #[serde(flatten)]
    pub heading: StandingsHeading,
    /// Best first.
    pub rows: Vec<StandingsRow>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct StandingsRow {
    /// Those whom nothing separates share a rank.
    pub rank: usize,
    #[serde(flatten)]
    pub entry: EntryName,
    pub withdrawn: bool,
    /// Such an entry is ranked last.
    pub disqualified: bool,
    /// Whether one of its games is under dispute, so that the row may still change.
    pub disputed: bool,
    /// With any adjustments.
    pub points: Points,
    /// Higher is better. A value is `null` where its tie-break cannot be applied.
    #[schema(value_type = std::collections::HashMap<String, Option<f64>>, example = json!({"sonneborn_berger": 0.5}))]
    pub tiebreaks: Map<String, serde_json::Value>,
    /// The performance rating, from games played against rated opponents.
    #[schema(example = 2405)]
    pub performance: Option<i32>,
}

/// An event as it stood after one round.
struct RankedEvent {
    state: Arc<EventState>,
    placings: Arc<Placings>,
    /// The names of its tie-breaks.
    columns: Vec<String>,
}

impl RankedEvent {
    fn load(cx: &Context<'_>, event: EventId, round: Option<i32>) -> Result<Self> {
        let snapshot = cx.snapshot(event, Power::Read)?;
        Ok(Self {
            placings: snapshot.placings(round)?,
            columns: Tiebreak::column_names(&snapshot.state.settings().tiebreaks),
            state: snapshot.state,
        })
    }

    fn name(&self, place: usize) -> EntryName {
        EntryName::of(&self.state.roster, self.state.roster.id_at(place))
    }

    /// The rounds that count.
    fn rounds(&self) -> &[PairedRound] {
        &self.state.published()[..self.placings.round as usize]
    }

    fn heading(&self) -> StandingsHeading {
        let entrants = self.placings.ledger.history().entrants.iter().enumerate();
        let struck_out = entrants.filter(|(_, entrant)| entrant.struck_out);
        StandingsHeading {
            revision: self.state.event.revision,
            round: self.placings.round,
            open_games: self.rounds().iter().map(PairedRound::open_games).sum(),
            tiebreaks: self.columns.clone(),
            struck_out: struck_out.map(|(place, _)| self.name(place)).collect(),
        }
    }

    /// The rows of the whole field or of one category, each with its entry's place in the roster.
    fn rows(&self, category: Option<&str>) -> Result<Vec<(usize, StandingsRow)>> {
        let mut rows = self.placings.rows.clone();
        if let Some(name) = category {
            self.narrow(&mut rows, name)?;
        }
        let disputed_tables = self
            .state
            .published_tables()
            .filter(|(_, table)| table.is_disputed());
        let disputed: HashSet<EntryId> = disputed_tables
            .flat_map(|(_, table)| table.pairing.entries())
            .collect();
        Ok(rows
            .iter()
            .map(|row| (row.entrant, self.row_view(row, &disputed)))
            .collect())
    }

    /// Keeps the rows of one category or label, and ranks them among themselves.
    fn narrow(&self, rows: &mut Vec<Row>, name: &str) -> Result<()> {
        let roster = &self.state.roster;
        let defined = self
            .state
            .settings()
            .categories
            .iter()
            .find(|category| category.name == name);
        let category = defined.cloned().unwrap_or_else(|| Category::of_label(name));
        rows.retain(|row| {
            self.state
                .is_in_category(&roster.entries()[row.entrant], &category)
        });
        if defined.is_none() && rows.is_empty() {
            return Err(Error::not_found("category", format_args!("{name:.40}")));
        }
        standings::number(rows);
        Ok(())
    }

    fn row_view(&self, row: &Row, disputed: &HashSet<EntryId>) -> StandingsRow {
        let entry = &self.state.roster.entries()[row.entrant];
        let values = row.values.iter().map(|value| value.map(f64::from).into());
        StandingsRow {
            rank: row.rank,
            entry: self.name(row.entrant),
            withdrawn: entry.status == EntryStatus::Withdrawn,
            disqualified: row.disqualified,
            disputed: disputed.contains(&entry.id),
            points: row.points,
            tiebreaks: self.columns.iter().cloned().zip(values).collect(),
            performance: self.placings.ledger.performance(row.entrant),
        }
    }
}

pub(crate) fn get(cx: &Context<'_>, event: EventId, query: &StandingsQuery) -> Result<Standings> {
    let ranked = RankedEvent::load(cx, event, query.round)?;
    let rows = ranked.rows(query.category.as_deref())?;
    Ok(Standings {
        heading: ranked.heading(),
        rows: rows.into_iter().map(|(_, row)| row).collect(),
    })
}
