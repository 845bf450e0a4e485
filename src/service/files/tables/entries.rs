//! An event's players, as a table that can be imported again as a roster.

use super::headings;
use crate::event::EventState;
use crate::formats::spreadsheet::{Cell, Table};
use crate::model::{Entry, Member};
use crate::service::core::Context;

pub(super) fn table(cx: &Context<'_>, state: &EventState) -> Table {
    let mut labels = vec![
        "column-number",
        "family-name",
        "given-name",
        "native-name",
        "external-id",
        "column-country",
        "column-club",
        "grade",
        "column-rating",
    ];
    if state.settings().teams.is_some() {
        labels.push("team");
    }

    let mut rows = Vec::new();
    for entry in state.roster.entries() {
        for member in state.roster.squad(entry.id) {
            rows.push(member_cells(entry, member.clone()));
        }
    }
    Table {
        headings: headings(cx, &labels),
        rows,
    }
}

/// A team's fee stands in the row of its first player.
pub(super) fn with_payments(cx: &Context<'_>, state: &EventState) -> Table {
    let mut table = table(cx, state);
    table
        .headings
        .extend(headings(cx, &["entry-fee", "paid", "owed", "currency"]));
    let mut rows = table.rows.iter_mut();
    for entry in state.roster.entries() {
        let fee = state.fee_of(entry);
        let mut money = [
            Cell::number(fee),
            Cell::number(entry.amount_paid),
            Cell::number(fee.map(|fee| fee.left_after(entry.amount_paid))),
            Cell::text(state.settings().currency.clone()),
        ];
        for row in rows.by_ref().take(state.roster.squad(entry.id).count()) {
            row.extend(
                money
                    .each_mut()
                    .map(|cell| std::mem::replace(cell, Cell::Empty)),
            );
        }
    }
    table
}

fn member_cells(entry: &Entry, member: Member) -> Vec<Cell> {
    let mut cells = vec![
        Cell::Number(entry.start_number.into()),
        Cell::text(member.family_name),
        Cell::text(member.given_name),
        Cell::text(member.native_name),
        Cell::text(member.external_id),
        Cell::text(member.country),
        Cell::text(member.club),
        Cell::text(member.rank),
        Cell::number(member.rating),
    ];
    if let Some(team) = &entry.team_name {
        cells.push(Cell::Text(team.clone()));
    }
    cells
}
