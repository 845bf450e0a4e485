//! One entry's event, with each tie-break worked out.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::RankedEvent;
use super::crosstable::{Opponent, RoundCell};
use crate::model::{EntryId, Error, EventId, Result};
use crate::service::core::Context;
use crate::service::views::{AdjustmentView, EntryName};
use crate::tournament::Points;
use crate::tournament::standings::{Row, Tiebreak};

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct CardQuery {
    /// The card as of this round. By default, of the last one published.
    #[param(minimum = 0)]
    pub round: Option<i32>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Card {
    /// The event's revision when this was read.
    pub revision: i64,
    #[serde(flatten)]
    pub entry: EntryName,
    /// `null` if struck out of a round robin, and then so are the points.
    #[schema(example = 1)]
    pub rank: Option<usize>,
    pub points: Option<Points>,
    #[schema(example = 2405)]
    pub performance: Option<i32>,
    pub rounds: Vec<RoundCell>,
    pub adjustments: Vec<AdjustmentView>,
    pub tiebreaks: Vec<TiebreakWorking>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct TiebreakWorking {
    #[schema(example = "buchholz_cut1")]
    pub name: String,
    /// The sum of the terms that are not cut. For the opponents' rating it is their average, and
    /// for direct encounter and `buchholz_cuts` the number of level players whom it puts below this one.
    pub value: Option<f64>,
    pub terms: Vec<TiebreakTerm>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct TiebreakTerm {
    pub round: usize,
    pub opponent: Option<Opponent>,
    pub value: f64,
    pub cut: bool,
}

pub(crate) fn get(
    cx: &Context<'_>,
    event: EventId,
    id: EntryId,
    query: &CardQuery,
) -> Result<Card> {
    let ranked = RankedEvent::load(cx, event, query.round)?;
    let state = &ranked.state;
    let place = state
        .roster
        .place(id)
        .ok_or_else(|| Error::not_found("entry", id))?;
    let row = ranked.placings.row_of(place);
    let tiebreaks = match row {
        Some(row) => (0..ranked.columns.len())
            .map(|column| ranked.working(row, column))
            .collect(),
        None => Vec::new(),
    };
    Ok(Card {
        revision: state.event.revision,
        entry: ranked.name(place),
        rank: row.map(|row| row.rank),
        points: row.map(|row| row.points),
        performance: ranked.placings.ledger.performance(place),
        rounds: ranked
            .rounds()
            .iter()
            .map(|paired| ranked.cell(place, paired.number(), paired.table_of(id)))
            .collect(),
        adjustments: state
            .adjustments_of(id, ranked.placings.round)
            .map(AdjustmentView::from)
            .collect(),
        tiebreaks,
    })
}

impl RankedEvent {
    /// How a row came by its value in that column of tie-breaks.
    fn working(&self, row: &Row, column: usize) -> TiebreakWorking {
        let ledger = &self.placings.ledger;
        let tiebreak = self.state.settings().tiebreaks[column];
        let level = || -> Vec<usize> {
            let rows = self.placings.rows.iter();
            let level = rows.filter(|other| other.is_level_before(row, column));
            level.map(|other| other.entrant).collect()
        };
        let terms = if tiebreak == Tiebreak::DirectEncounter {
            ledger.encounters(row.entrant, &level())
        } else if tiebreak == Tiebreak::BuchholzCuts {
            ledger.deciding_cut(row.entrant, &level())
        } else {
            ledger.work_out(tiebreak, row.entrant).terms
        };

        let terms = terms.iter().map(|term| TiebreakTerm {
            round: term.round,
            opponent: term.opponent.map(|other| self.opponent(other)),
            value: term.value.into(),
            cut: term.cut,
        });
        TiebreakWorking {
            name: self.columns[column].clone(),
            value: row.values[column].map(f64::from),
            terms: terms.collect(),
        }
    }
}
