//! The installation's own lists, for a spreadsheet.

use chrono::NaiveDate;
use serde::Deserialize;
use utoipa::IntoParams;

use super::tables::{TableFormat, document, headings};
use crate::formats::spreadsheet::{Cell, Table};
use crate::model::{EventId, Message, Result, RuleName};
use crate::service::core::{Context, Document, Paging};
use crate::service::openings::{self, OpeningFigures, StatisticsQuery};
use crate::service::ratings::{self, RatingSearch, RatingView};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct RatingsExport {
    /// `csv` by default.
    #[param(inline)]
    pub format: Option<TableFormat>,
    /// `false` leaves out those with fewer than 10 games.
    pub provisional: Option<bool>,
    /// `false` leaves out those without a game in five years.
    pub inactive: Option<bool>,
    /// The date of a list from `GET /rating-lists`, in place of the running one.
    pub date: Option<NaiveDate>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct OpeningsExport {
    /// `csv` by default.
    #[param(inline)]
    pub format: Option<TableFormat>,
    #[param(inline)]
    pub opening_rule: Option<RuleName>,
    /// This event alone, finished or not.
    #[param(value_type = Option<i64>)]
    pub event_id: Option<EventId>,
}

pub(crate) fn ratings(cx: &Context<'_>, request: &RatingsExport) -> Result<Document> {
    let search = RatingSearch {
        provisional: request.provisional.or(Some(true)),
        inactive: request.inactive.or(Some(true)),
        country: None,
        date: request.date,
    };
    let players = Paging::all(|paging| Ok(ratings::list(cx, &search, paging)?.at(0)))?;
    let labels = [
        "column-rank",
        "column-rating",
        "games",
        "column-name",
        "native-name",
        "column-country",
        "last-played",
        "column-remark",
    ];
    let table = Table {
        headings: headings(cx, &labels),
        rows: players
            .into_iter()
            .map(|player| rating_cells(cx, player))
            .collect(),
    };
    let name = match request.date {
        Some(date) => format!("ratings-{date}"),
        None => "ratings".to_owned(),
    };
    document(&table, request.format, &name)
}

fn rating_cells(cx: &Context<'_>, player: RatingView) -> Vec<Cell> {
    let mut remarks = Vec::new();
    if player.provisional {
        remarks.push(cx.say(&Message::new("provisional")));
    }
    if player.inactive {
        remarks.push(cx.say(&Message::new("inactive")));
    }
    vec![
        Cell::number(player.rank),
        Cell::Number(player.rating.round()),
        Cell::Number(player.games.into()),
        Cell::text(player.name),
        Cell::text(player.native_name),
        Cell::text(player.country),
        Cell::text(player.last_played.to_string()),
        Cell::text(remarks.join(", ")),
    ]
}

pub(crate) fn openings(cx: &Context<'_>, request: &OpeningsExport) -> Result<Document> {
    let query = StatisticsQuery {
        opening_rule: request.opening_rule,
        event_id: request.event_id,
    };
    let statistics = openings::statistics(cx, &query)?;
    let figures = statistics.rules.into_iter().chain(statistics.openings);
    let labels = [
        "opening",
        "games",
        "black-score",
        "at-least",
        "at-most",
        "opener-score",
        "at-least",
        "at-most",
        "full-records",
        "swapped",
        "offers-declared",
    ];
    let table = Table {
        headings: headings(cx, &labels),
        rows: figures.map(opening_cells).collect(),
    };
    document(&table, request.format, "openings")
}

fn opening_cells(figures: OpeningFigures) -> Vec<Cell> {
    let offers: Vec<String> = figures
        .offers
        .iter()
        .map(|offers| format!("{} ×{}", offers.count, offers.games))
        .collect();
    vec![
        Cell::Text(figures.name),
        Cell::Number(figures.games.into()),
        Cell::Number(figures.black.score),
        Cell::Number(figures.black.low),
        Cell::Number(figures.black.high),
        Cell::Number(figures.opener.score),
        Cell::Number(figures.opener.low),
        Cell::Number(figures.opener.high),
        Cell::Number(figures.full_records.into()),
        Cell::Number(figures.swapped.into()),
        Cell::text(offers.join(", ")),
    ]
}
