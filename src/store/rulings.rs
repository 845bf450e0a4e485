//! The rulings that are given in cases.

use diesel::prelude::*;

use super::schema::rulings;
use super::{Conn, Json, Result};
use crate::model::{
    AppliedRemedy, Decision, DisputeId, EventId, Level, Ruling, RulingId, Signature, Statement,
    Vote,
};

record! {
    Ruling in rulings by id: RulingId {
        event_id: EventId,
        dispute_id: DisputeId,
        level: Level,
        given: Json<Signature>,
        decision: Option<Decision>,
        reason: String,
        articles: Json<Vec<String>>,
        remedies: Json<Vec<AppliedRemedy>>,
        votes: Json<Vec<Vote>>,
        appeal: Json<Option<Statement>>,
        overturned: bool,
    }
}

by_id!(rulings, Ruling, RulingId: update_changed, delete);
