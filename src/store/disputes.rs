use chrono::{DateTime, NaiveDateTime, Utc};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::schema::disputes;
use super::spelled::{KindName, PointName, RuleName, SeatName, WinsName};
use super::{Conn, DisputeId, EntryId, EventId, GameId, Json, PairingId, Result, UserId};
use crate::tournament::GameResult;

#[derive(Clone, Queryable, Selectable, Insertable, AsChangeset, Serialize, Deserialize)]
#[diesel(table_name = disputes, treat_none_as_null = true, treat_none_as_default_value = false)]
pub(crate) struct Dispute {
    #[diesel(skip_insertion)]
    pub id: DisputeId,
    pub event_id: EventId,
    pub version: i32,
    /// It stays `ruled` here when `appeal_until` passes.
    pub status: DisputeStatus,
    pub round_number: Option<i32>,
    pub pairing_id: Option<PairingId>,
    pub game_id: Option<GameId>,
    pub parties: Json<Vec<EntryId>>,
    pub summary: String,
    pub opened: Json<Signature>,
    pub evidence: Json<Evidence>,
    pub statements: Json<Vec<Statement>>,
    pub appeal_until: Option<NaiveDateTime>,
}

words! {
    /// A `ruled` case can still be appealed, and a `final` one cannot.
    enum DisputeStatus { Open, Ruled, Appealed, Final, Withdrawn }
}

impl Dispute {
    /// Whether it awaits a decision.
    pub(crate) const fn is_pending(&self) -> bool {
        matches!(self.status, DisputeStatus::Open | DisputeStatus::Appealed)
    }
}

/// Who did something, and when.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub(crate) struct Signature {
    /// `null` for a user of another installation.
    pub user_id: Option<UserId>,
    #[schema(example = "arbiter1")]
    pub name: String,
    pub at: DateTime<Utc>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub(crate) struct Statement {
    pub by: Signature,
    #[schema(example = "I stopped the clocks before I replied.")]
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub(crate) struct Evidence {
    /// The game's record when the case was opened.
    pub record: Option<FrozenRecord>,
    /// The disputed action of that record, counted from 1.
    pub action: Option<usize>,
    pub position: Option<DisputedPosition>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub(crate) struct FrozenRecord {
    pub opening_rule: RuleName,
    pub wins: WinsName,
    pub kind: KindName,
    pub black: SeatName,
    #[schema(example = json!(["h8", "h9", "h10"]))]
    pub actions: Vec<String>,
    pub result: Option<GameResult>,
}

/// The board as the arbiter found it.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"point": "f8"}))]
pub(crate) struct DisputedPosition {
    #[schema(example = json!(["g8", "h8", "f6", "f7", "f8"]), max_items = 225)]
    pub black: Vec<PointName>,
    /// Without any reply to the disputed stone, which could change the verdict on it.
    #[schema(example = json!(["a1", "a3", "a5", "a7"]), max_items = 225)]
    pub white: Vec<PointName>,
    /// The disputed stone. On an empty point it is taken to be Black's.
    pub point: PointName,
    #[serde(default)]
    pub white_replied: bool,
}

by_id!(disputes, Dispute, DisputeId: find, update, of_event);
