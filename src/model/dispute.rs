//! A case file: the claim, its evidence and its statements.

use chrono::{DateTime, NaiveDateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    AttachmentId, DisputeId, EntryId, EventId, GameId, KindName, PairingId, PointName, RuleName,
    SeatName, UserId, WinsName,
};
use crate::tournament::GameResult;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Dispute {
    pub id: DisputeId,
    pub event_id: EventId,
    pub version: i32,
    /// It stays `ruled` here when `appeal_until` passes.
    pub status: DisputeStatus,
    pub round_number: Option<i32>,
    pub pairing_id: Option<PairingId>,
    pub game_id: Option<GameId>,
    pub parties: Vec<EntryId>,
    pub summary: String,
    pub opened: Signature,
    pub evidence: Evidence,
    pub statements: Vec<Statement>,
    pub appeal_until: Option<NaiveDateTime>,
}

snake_case_enum! {
    /// A `ruled` case can still be appealed, and a `final` one cannot.
    enum DisputeStatus { Open, Ruled, Appealed, Final, Withdrawn }
}

impl Dispute {
    pub(crate) fn add_party(&mut self, entry: EntryId) {
        if !self.parties.contains(&entry) {
            self.parties.push(entry);
        }
    }

    /// Whether it awaits a decision.
    pub(crate) const fn is_pending(&self) -> bool {
        matches!(self.status, DisputeStatus::Open | DisputeStatus::Appealed)
    }
}

/// Who did something, and when.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct Signature {
    /// `null` for a user of another installation, and for the holder of an entry's link.
    pub user_id: Option<UserId>,
    /// The entry whose link was used, if one was.
    #[serde(default)]
    pub entry_id: Option<EntryId>,
    #[schema(example = "arbiter1")]
    pub name: String,
    pub at: DateTime<Utc>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct Statement {
    pub by: Signature,
    #[schema(example = "I stopped the clocks before I replied.")]
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct Evidence {
    /// The game's record when the case was opened.
    pub record: Option<FrozenRecord>,
    /// The disputed action of that record, counted from 1.
    pub action: Option<usize>,
    pub position: Option<DisputedPosition>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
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

/// A photograph or a scan in a case file, without its content.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attachment {
    pub id: AttachmentId,
    pub event_id: EventId,
    pub dispute_id: DisputeId,
    pub added: Signature,
    pub caption: Option<String>,
    pub media_type: String,
    pub size: i32,
}

impl Attachment {
    /// Tells a PNG, a JPEG or a PDF by how it starts. Nothing else may be attached.
    pub(crate) fn media_type_of(content: &[u8]) -> Option<&'static str> {
        const STARTS: [(&[u8], &str); 3] = [
            (b"\x89PNG\r\n\x1a\n", "image/png"),
            (b"\xff\xd8\xff", "image/jpeg"),
            (b"%PDF-", "application/pdf"),
        ];
        let (_, media_type) = STARTS
            .into_iter()
            .find(|(start, _)| content.starts_with(start))?;
        Some(media_type)
    }
}
