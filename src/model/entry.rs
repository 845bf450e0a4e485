//! An entry in an event, and what is recorded about it apart from its games.

use serde::{Deserialize, Serialize};

use super::{AdjustmentId, EntryId, EventId, MemberId, Money, UserId};
use crate::tournament::{ByeKind, Points};

/// Who is ranked. Its players are its members.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub id: EntryId,
    pub event_id: EventId,
    pub version: i32,
    pub start_number: i32,
    pub status: EntryStatus,
    /// Withdrawn by a ruling.
    pub disqualified: bool,
    pub first_round: i32,
    /// Whether it was chosen, and is not just the first round that they were in time for.
    pub first_round_announced: bool,
    pub checked_in: bool,
    #[serde(rename = "paid")]
    pub amount_paid: Option<Money>,
    pub fixed_table: Option<i32>,
    pub labels: Vec<String>,
    /// The latest score from a play-off or a lot. Without `tie_scores` it counts in any tie.
    pub playoff_score: Points,
    /// Oldest first.
    #[serde(default)]
    pub tie_scores: Vec<TieScore>,
    pub team_name: Option<String>,
    /// The user who hands in the team's line-ups.
    pub captain_id: Option<UserId>,
    /// The event that they qualified from, and their place in it then.
    pub from_event_id: Option<EventId>,
    pub from_rank: Option<i32>,
    /// A fingerprint of that event's standings then, from the top down to their place.
    pub from_standings: Option<String>,
    /// For a qualifier who is seeded by place.
    pub group_place: Option<GroupPlace>,
}

/// A score from a play-off or a lot, which counts only while exactly these entries are level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TieScore {
    pub tie: Vec<EntryId>,
    pub score: Points,
}

/// Where a qualifier came among those of their group.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GroupPlace {
    /// The `uid` of the event that they came from.
    pub group: String,
    /// Counted from 1.
    pub place: usize,
}

impl Entry {
    /// Whether it has joined by that round, and has not left.
    pub(crate) fn is_expected_in(&self, round: i32) -> bool {
        self.status == EntryStatus::Active && self.first_round <= round
    }
}

snake_case_enum! {
    /// A `removed` entry was deleted, and is kept only because a voided pairing or a case names it.
    #[derive(Default)]
    enum EntryStatus {
        #[default]
        Active,
        Withdrawn,
        Removed,
    }
}

/// Points given to an entry, or taken from it, outside any game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Adjustment {
    pub id: AdjustmentId,
    pub event_id: EventId,
    pub entry_id: EntryId,
    /// It counts in the standings after this round and later ones.
    pub round_number: i32,
    pub points: Points,
    /// Such a one has no public reason, and only an appeal undoes it.
    pub by_ruling: bool,
    pub reason: String,
}

/// Who plays for a team in one round, from the top board down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lineup {
    pub event_id: EventId,
    pub entry_id: EntryId,
    pub round_number: i32,
    pub member_ids: Vec<MemberId>,
}

/// A round that an entry spends without a table, at its own request or by the pairing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bye {
    pub event_id: EventId,
    pub entry_id: EntryId,
    pub round_number: i32,
    pub kind: ByeKind,
}
