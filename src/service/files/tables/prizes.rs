//! Who gets which prize, as a table.

use super::headings;
use crate::formats::spreadsheet::{Cell, Table};
use crate::model::{EventId, Result};
use crate::service::core::Context;
use crate::service::standings::prizes;

const LABELS: [&str; 9] = [
    "prize-category",
    "column-rank",
    "column-name",
    "native-name",
    "column-club",
    "column-points",
    "prize-amount",
    "currency",
    "prize-item",
];

pub(super) fn table(cx: &Context<'_>, event: EventId) -> Result<Table> {
    let list = prizes::get(cx, event)?;
    let rows = list.awards.into_iter().map(|award| {
        vec![
            Cell::text(award.category),
            Cell::Number(award.category_rank as f64),
            Cell::Text(award.entry.name),
            Cell::text(award.entry.native_name),
            Cell::text(award.entry.club),
            Cell::Number(award.points.into()),
            Cell::Number(award.amount.into()),
            Cell::text(list.currency.clone()),
            Cell::text(award.item),
        ]
    });
    Ok(Table {
        headings: headings(cx, &LABELS),
        rows: rows.collect(),
    })
}
