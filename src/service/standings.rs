//! Standings are worked out from the results each time, and never stored.

use serde::{Deserialize, Serialize};
use serde_json::Map;
use utoipa::{IntoParams, ToSchema};

use super::access::Power;
use super::entries::EntryName;
use super::sheet::Sheet;
use super::{Context, Error, Result};
use crate::store::EventId;
use crate::tournament::Points;
use crate::tournament::standings::{Ledger, Row, Tiebreak};

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct StandingsQuery {
    /// The standings as of this round. By default, of the last one published.
    #[param(minimum = 0)]
    pub round: Option<i32>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Standings {
    /// The event's revision when this was read.
    pub revision: i64,
    /// The last round that counts.
    pub round: i32,
    /// The keys of each row's `tiebreaks`, in the order in which they apply.
    #[schema(example = json!(["sonneborn_berger"]))]
    pub tiebreaks: Vec<String>,
    /// Best first.
    pub rows: Vec<StandingsRow>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct StandingsRow {
    /// Those whom nothing separates share a rank.
    pub rank: usize,
    #[serde(flatten)]
    pub entry: EntryName,
    pub points: Points,
    /// Higher is better. A value is `null` where its tie-break cannot be applied.
    #[schema(value_type = std::collections::HashMap<String, Option<f64>>, example = json!({"sonneborn_berger": 0.5}))]
    pub tiebreaks: Map<String, serde_json::Value>,
}

pub(crate) fn get(cx: &Context<'_>, event: EventId, query: &StandingsQuery) -> Result<Standings> {
    let sheet = cx.sheet(event, Power::Read)?;
    let round = query.round.unwrap_or(sheet.last_published());
    if !(0..=sheet.last_published()).contains(&round) {
        return Err(Error::not_found("round", round));
    }
    let history = sheet.history(round);
    let ledger = Ledger::new(&history, sheet.event.settings.ranking());
    let tiebreaks = Tiebreak::column_names(&sheet.event.settings.tiebreaks);
    let rows = ledger.rank().iter().map(|row| row_view(&sheet, &tiebreaks, row)).collect();
    Ok(Standings { revision: sheet.event.revision, round, tiebreaks, rows })
}

fn row_view(sheet: &Sheet, names: &[String], row: &Row) -> StandingsRow {
    StandingsRow {
        rank: row.rank,
        entry: sheet.roster.entry_name(sheet.roster.entries[row.entrant].id),
        points: row.points,
        tiebreaks: names.iter().cloned().zip(row.values.iter().map(|value| value.map(f64::from).into())).collect(),
    }
}
