//! Who meets whom at each table of a round.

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

by_id!(pairings, Pairing, PairingId: update_changed, delete);
