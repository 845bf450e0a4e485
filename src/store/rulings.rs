use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::disputes::{Signature, Statement};
use super::remedies::Applied;
use super::schema::rulings;
use super::{Conn, DisputeId, EventId, Json, Result, RulingId, UserId};

#[derive(Clone, Queryable, Selectable, Insertable, AsChangeset, Serialize, Deserialize)]
#[diesel(table_name = rulings, treat_none_as_null = true, treat_none_as_default_value = false)]
pub(crate) struct Ruling {
    #[diesel(skip_insertion)]
    pub id: RulingId,
    pub event_id: EventId,
    pub dispute_id: DisputeId,
    pub level: Level,
    pub given: Json<Signature>,
    pub decision: Option<Decision>,
    pub reason: String,
    pub articles: Json<Vec<String>>,
    pub remedies: Json<Vec<Applied>>,
    pub votes: Json<Vec<Vote>>,
    pub appeal: Json<Option<Statement>>,
    pub overturned: bool,
}

words! {
    /// Each hears appeals from the one before.
    enum Level { Arbiter, ChiefArbiter, Committee }
}

words! {
    /// On appeal, `uphold` leaves the remedies in force, and `overturn` undoes them.
    enum Decision { Uphold, Overturn }
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub(crate) struct Vote {
    pub user_id: Option<UserId>,
    #[schema(example = "committee1")]
    pub name: String,
    pub in_favour: bool,
}

by_id!(rulings, Ruling, RulingId: update, of_event);
