//! The cases that arbiters hear.

use chrono::NaiveDateTime;
use diesel::dsl::{exists, select};
use diesel::prelude::*;

use super::schema::disputes;
use super::{Conn, Json, Result};
use crate::model::{
    Dispute, DisputeId, DisputeStatus, EntryId, EventId, Evidence, GameId, PairingId, Signature,
    Statement,
};

record! {
    Dispute in disputes by id: DisputeId {
        event_id: EventId,
        version: i32,
        status: DisputeStatus,
        round_number: Option<i32>,
        pairing_id: Option<PairingId>,
        game_id: Option<GameId>,
        parties: Json<Vec<EntryId>>,
        summary: String,
        opened: Json<Signature>,
        evidence: Json<Evidence>,
        statements: Json<Vec<Statement>>,
        appeal_until: Option<NaiveDateTime>,
    }
}

by_id!(disputes, Dispute, DisputeId: find, update_changed, delete, of_event);

/// Whether any case is about that table, or about one of its games.
pub(crate) fn any_about(conn: &mut Conn, pairing: PairingId) -> Result<bool> {
    let about_it = disputes::table.filter(disputes::pairing_id.eq(pairing));
    query!(conn, |c| select(exists(about_it)).get_result(c))
}
