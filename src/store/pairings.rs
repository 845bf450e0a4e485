use diesel::dsl::{exists, select};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::schema::pairings;
use super::{Conn, EntryId, EventId, Json, PairingId, Result, RoundId};
use crate::tournament::pairing::Reasons;

/// Two entries at a table. A seat can be empty.
#[derive(Clone, Queryable, Selectable, Insertable, AsChangeset, Serialize, Deserialize)]
#[diesel(table_name = pairings, treat_none_as_null = true, treat_none_as_default_value = false)]
pub(crate) struct Pairing {
    #[diesel(skip_insertion)]
    pub id: PairingId,
    pub event_id: EventId,
    pub round_id: RoundId,
    pub table_number: i32,
    pub first_entry_id: Option<EntryId>,
    pub second_entry_id: Option<EntryId>,
    pub is_void: bool,
    pub reasons: Json<Reasons>,
    /// In a knockout, its tie's place in the round, from 0 at the top.
    pub bracket_place: Option<i32>,
}

impl Pairing {
    pub(crate) fn entries(&self) -> impl Iterator<Item = EntryId> + use<> {
        [self.first_entry_id, self.second_entry_id]
            .into_iter()
            .flatten()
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
