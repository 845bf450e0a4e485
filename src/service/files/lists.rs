//! The installation's own lists, for a spreadsheet.

use serde::Deserialize;
use utoipa::IntoParams;

use super::tables::{TableFormat, document, headings};
use crate::formats::spreadsheet::{Cell, Table};
use crate::model::{Message, Result};
use crate::service::core::{Context, Document, Paging};
use crate::service::openings::{self, OpeningFigures, StatisticsQuery};
use crate::service::ratings::{self, RatingSearch, RatingView};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct ListExport {
    /// `csv` by default.
    #[param(inline)]
    pub format: Option<TableFormat>,
}

pub(crate) fn ratings(cx: &Context<'_>, request: &ListExport) -> Result<Document> {
    let everyone = RatingSearch {
        provisional: Some(true),
        inactive: Some(true),
    };
    let row = |line: RatingView| {
        let marks = [
            (line.provisional, "provisional"),
            (line.inactive, "inactive"),
        ]
        .into_iter()
        .filter(|(applies, _)| *applies);
        let remark = marks
            .map(|(_, label)| cx.say(&Message::new(label)))
            .collect::<Vec<_>>()
            .join(", ");
        let texts = [
            Some(line.name),
            line.native_name,
            line.country,
            Some(line.last_played.to_string()),
            Some(remark),
        ]
        .map(Cell::text);
        [
            Cell::number(line.rank),
            Cell::Number(line.rating.round()),
            Cell::Number(line.games.into()),
        ]
        .into_iter()
        .chain(texts)
        .collect()
    };
    let rows = Paging::all(|paging| Ok(ratings::list(cx, &everyone, paging)?.at(0)))?
        .into_iter()
        .map(row)
        .collect();
    let headings = headings(
        cx,
        "column-rank column-rating games column-name native-name column-country last-played column-remark",
    );
    document(&Table { headings, rows }, request.format, "ratings")
}

pub(crate) fn openings(cx: &Context<'_>, request: &ListExport) -> Result<Document> {
    let all = openings::statistics(cx, &StatisticsQuery::default())?;
    let row = |OpeningFigures {
                   name,
                   games,
                   black,
                   opener,
                   full_records,
                   swapped,
                   offers,
               }| {
        let numbers = [
            games.into(),
            black.score,
            black.low,
            black.high,
            opener.score,
            opener.low,
            opener.high,
            full_records.into(),
            swapped.into(),
        ];
        let offers = offers
            .iter()
            .map(|offers| format!("{} ×{}", offers.count, offers.games))
            .collect::<Vec<_>>()
            .join(", ");
        [Cell::Text(name)]
            .into_iter()
            .chain(numbers.map(Cell::Number))
            .chain([Cell::text(offers)])
            .collect()
    };
    let headings = headings(
        cx,
        "opening games black-score at-least at-most opener-score at-least at-most full-records swapped offers-declared",
    );
    document(
        &Table {
            headings,
            rows: all.rules.into_iter().chain(all.openings).map(row).collect(),
        },
        request.format,
        "openings",
    )
}
