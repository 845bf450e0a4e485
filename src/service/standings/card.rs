//! One entry's event, with each tie-break worked out.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Table;
use super::crosstable::{Cells, Opponent, RoundCell};
use crate::model::{EntryId, Error, EventId, Result};
use crate::service::core::Context;
use crate::service::entries::EntryName;
use crate::service::entries::adjustments::AdjustmentView;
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
    /// for direct encounter the number of level players whom those games put below this one.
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
    let table = Table::load(cx, event, query.round)?;
    let place = table
        .sheet
        .roster
        .place(id)
        .ok_or_else(|| Error::not_found("entry", id))?;
    let ledger = table.ledger();
    let rows = ledger.rank();
    let (cells, own) = (
        Cells::new(&table, &rows),
        rows.iter().find(|row| row.entrant == place),
    );
    let working = |own: &Row, index: usize| {
        let terms = match table.sheet.event.settings.tiebreaks[index] {
            Tiebreak::DirectEncounter => {
                let level = rows.iter().filter(|row| row.is_level_before(own, index));
                ledger.encounters(place, &level.map(|row| row.entrant).collect::<Vec<_>>())
            }
            tiebreak => ledger.work_out(tiebreak, place).terms,
        };
        let terms = terms.iter().map(|term| TiebreakTerm {
            round: term.round,
            opponent: term.opponent.map(|other| cells.opponent(other)),
            value: term.value.into(),
            cut: term.cut,
        });
        TiebreakWorking {
            name: table.columns[index].clone(),
            value: own.values[index].map(f64::from),
            terms: terms.collect(),
        }
    };
    Ok(Card {
        revision: table.sheet.event.revision,
        entry: table.name(place),
        rank: own.map(|row| row.rank),
        points: own.map(|row| row.points),
        performance: ledger.performance(place),
        rounds: cells.of(place),
        adjustments: table
            .sheet
            .adjustments_of(id, table.round)
            .map(AdjustmentView::from)
            .collect(),
        tiebreaks: own
            .iter()
            .flat_map(|own| (0..table.columns.len()).map(|index| working(own, index)))
            .collect(),
    })
}
