//! Start numbers, which run from 1 without a gap.

use std::cmp::Reverse;

use crate::model::{Entry, EntryId, EventId, Result};
use crate::service::sheet::Roster;
use crate::store::{Conn, entries};

/// By rating, the unrated last; then by name; then as they entered.
fn seeding(roster: &Roster, entry: EntryId) -> impl Ord + use<> {
    (
        Reverse(roster.rating(entry)),
        deunicode::deunicode(&roster.name(entry)).to_lowercase(),
        entry,
    )
}

/// Moves each of the last `count` entries ahead of the first that it outranks. The others keep their order.
pub(super) fn sort_in(conn: &mut Conn, event: EventId, count: usize) -> Result<()> {
    let roster = Roster::load(conn, event)?;
    let mut order: Vec<_> = roster
        .entries
        .iter()
        .map(|entry| (seeding(&roster, entry.id), entry))
        .collect();
    for newcomer in order.split_off(order.len() - count) {
        let place = order
            .iter()
            .position(|(key, _)| *key > newcomer.0)
            .unwrap_or(order.len());
        if count == 1 {
            // One statement moves all the others.
            let start_number = place as i32 + 1;
            entries::shift_numbers(conn, event, start_number, 1)?;
            return Ok(entries::update(
                conn,
                &Entry {
                    start_number,
                    ..newcomer.1.clone()
                },
            )?);
        }
        order.insert(place, newcomer);
    }
    renumber(
        conn,
        &roster,
        &order.iter().map(|(_, entry)| entry.id).collect::<Vec<_>>(),
    )
}

pub(super) fn by_rating(roster: &Roster) -> Vec<EntryId> {
    let mut order: Vec<EntryId> = roster.entries.iter().map(|entry| entry.id).collect();
    order.sort_by_cached_key(|id| seeding(roster, *id));
    order
}

pub(super) fn renumber(conn: &mut Conn, roster: &Roster, order: &[EntryId]) -> Result<()> {
    for (id, start_number) in order.iter().zip(1..) {
        let entry = roster.entry(*id)?;
        if entry.start_number != start_number {
            entries::update(
                conn,
                &Entry {
                    start_number,
                    ..entry.clone()
                },
            )?;
        }
    }
    Ok(())
}
