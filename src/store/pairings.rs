use diesel::dsl::{exists, select};
use diesel::prelude::*;

use super::schema::pairings;
use super::{Conn, Json, Result};
use crate::model::{EntryId, EventId, Pairing, PairingId, RoundId};
use crate::tournament::pairing::Reasons;

record! {
    Pairing in pairings by id: PairingId {
        event_id: EventId,
        round_id: RoundId,
        table_number: i32,
        first_entry_id: Option<EntryId>,
        second_entry_id: Option<EntryId>,
        is_void: bool,
        reasons: Json<Reasons>,
        bracket_place: Option<i32>,
    }
}

by_id!(pairings, Pairing, PairingId: find, update, delete);

/// Those that are not void, by table.
pub(crate) fn of_event(conn: &mut Conn, event: EventId) -> Result<Vec<Pairing>> {
    let standing = pairings::table
        .filter(pairings::event_id.eq(event))
        .filter(pairings::is_void.eq(false));
    query!(conn, |c| standing
        .order((pairings::table_number, pairings::id))
        .select(Pairing::as_select())
        .load(c))
}

/// Whether any pairing, even a void one, seats the entry.
pub(crate) fn any_seats(conn: &mut Conn, entry: EntryId) -> Result<bool> {
    let seating = pairings::table.filter(
        pairings::first_entry_id
            .eq(entry)
            .or(pairings::second_entry_id.eq(entry)),
    );
    query!(conn, |c| select(exists(seating)).get_result(c))
}
