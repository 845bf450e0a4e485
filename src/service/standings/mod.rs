//! Standings are worked out from the results each time, and never stored.

pub(crate) mod boards;
pub(crate) mod card;
pub(crate) mod crosstable;

use serde::{Deserialize, Serialize};
use serde_json::Map;
use utoipa::{IntoParams, ToSchema};

use super::entries::EntryName;
use super::sheet::Sheet;
use crate::model::{Category, EntryId, EntryStatus, Error, EventId, Result};
use crate::service::core::{Context, Power};
use crate::tournament::standings::{self, Ledger, Row, Tiebreak};
use crate::tournament::{History, Points};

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
struct Table {
    sheet: Sheet,
    round: i32,
    history: History,
    columns: Vec<String>,
    disputed: Vec<EntryId>,
}

impl Table {
    fn load(cx: &Context<'_>, event: EventId, round: Option<i32>) -> Result<Self> {
        let sheet = cx.sheet(event, Power::Read)?;
        let round = round.unwrap_or(sheet.last_published());
        if !(0..=sheet.last_published()).contains(&round) {
            return Err(Error::not_found("round", round));
        }
        Ok(Self {
            history: sheet.history(round),
            disputed: sheet
                .disputed_tables()
                .flat_map(|(_, table)| table.pairing.entries())
                .collect(),
            columns: Tiebreak::column_names(&sheet.event.settings.tiebreaks),
            round,
            sheet,
        })
    }

    fn ledger(&self) -> Ledger {
        Ledger::new(self.history.clone(), self.sheet.event.settings.ranking())
    }

    fn name(&self, place: usize) -> EntryName {
        self.sheet
            .roster
            .entry_name(self.sheet.roster.entries[place].id)
    }

    fn heading(&self) -> StandingsHeading {
        let games = self.sheet.published()[..self.round as usize]
            .iter()
            .flat_map(|paired| paired.games());
        let struck_out = self
            .history
            .entrants
            .iter()
            .enumerate()
            .filter(|(_, entrant)| entrant.struck_out);
        StandingsHeading {
            revision: self.sheet.event.revision,
            round: self.round,
            open_games: games.filter(|game| game.result().is_none()).count(),
            tiebreaks: self.columns.clone(),
            struck_out: struck_out.map(|(place, _)| self.name(place)).collect(),
        }
    }

    /// Keeps the rows of one category, and ranks them among themselves.
    fn narrow(&self, mut rows: Vec<Row>, category: Option<&str>) -> Result<Vec<Row>> {
        let Some(name) = category else {
            return Ok(rows);
        };
        let (roster, by_label) = (&self.sheet.roster, Category::of_label(name));
        let defined = self
            .sheet
            .event
            .settings
            .categories
            .iter()
            .find(|category| category.name == name);
        rows.retain(|row| {
            let entry = &roster.entries[row.entrant];
            roster
                .squad(entry.id)
                .all(|player| defined.unwrap_or(&by_label).admits(player, &entry.labels))
        });
        if defined.is_none() && rows.is_empty() {
            return Err(Error::not_found("category", format_args!("{name:.40}")));
        }
        standings::number(&mut rows);
        Ok(rows)
    }

    fn row(&self, ledger: &Ledger, row: &Row) -> StandingsRow {
        StandingsRow {
            rank: row.rank,
            entry: self.name(row.entrant),
            withdrawn: self.sheet.roster.entries[row.entrant].status == EntryStatus::Withdrawn,
            disqualified: row.disqualified,
            disputed: self
                .disputed
                .contains(&self.sheet.roster.entries[row.entrant].id),
            points: row.points,
            tiebreaks: self
                .columns
                .iter()
                .cloned()
                .zip(row.values.iter().map(|value| value.map(f64::from).into()))
                .collect(),
            performance: ledger.performance(row.entrant),
        }
    }
}

pub(crate) fn get(cx: &Context<'_>, event: EventId, query: &StandingsQuery) -> Result<Standings> {
    let table = Table::load(cx, event, query.round)?;
    let ledger = table.ledger();
    let rows = table.narrow(ledger.rank(), query.category.as_deref())?;
    Ok(Standings {
        heading: table.heading(),
        rows: rows.iter().map(|row| table.row(&ledger, row)).collect(),
    })
}

/// After the last published round, best first.
pub(super) fn ranked(sheet: &Sheet) -> Vec<Row> {
    Ledger::new(
        sheet.history(sheet.last_published()),
        sheet.event.settings.ranking(),
    )
    .rank()
}

/// Each entry's rank and points, in start-number order.
pub(super) fn places(sheet: &Sheet) -> Vec<Option<(usize, Points)>> {
    let mut places = vec![None; sheet.roster.entries.len()];
    for row in ranked(sheet) {
        places[row.entrant] = Some((row.rank, row.points));
    }
    places
}
