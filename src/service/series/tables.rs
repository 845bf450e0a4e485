//! The sections of a series play in one hall, so no two may have the same table.

use crate::model::{Event, EventStatus, Result};
use crate::service::sheet::Sheet;
use crate::store::{Conn, events};

/// The event's lowest table number, and the numbers that other sections are using.
pub(in crate::service) fn room(conn: &mut Conn, event: &Event) -> Result<(i32, Vec<i32>)> {
    let sections = event
        .series_id
        .map(|series| events::of_series(conn, series))
        .transpose()?
        .unwrap_or_default();
    let (mut lowest, mut in_use) = (1, Vec::new());
    for other in sections
        .iter()
        .filter(|other| other.id != event.id && other.status != EventStatus::Finished)
    {
        let sheet = Sheet::load(conn, other)?;
        if other.id < event.id && other.settings.first_table.is_none() {
            lowest += sheet.roster.entries.len().div_ceil(2) as i32;
        }
        let tables = sheet.rounds.iter().flat_map(|paired| {
            paired
                .tables
                .iter()
                .map(|table| (paired.round.number, table))
        });
        in_use.extend(
            tables
                .filter(|(round, table)| *round == sheet.last_paired() || table.is_open())
                .map(|(_, table)| table.pairing.table_number),
        );
    }
    Ok((event.settings.first_table.unwrap_or(lowest), in_use))
}
