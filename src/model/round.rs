//! A round, its times and its pairings.

use std::ops::RangeInclusive;

use chrono::NaiveDateTime;
use serde::{Deserialize, Serialize};

use super::{BySeat, EntryId, EventId, PairingId, RoundId};
use crate::tournament::pairing::{ByeReasons, Reasons};

pub(crate) const TABLE_NUMBERS: RangeInclusive<i32> = 1..=9999;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Round {
    pub id: RoundId,
    pub event_id: EventId,
    pub version: i32,
    pub number: i32,
    pub status: RoundStatus,
    pub locked: bool,
    /// Of all that the draft was made from, to tell when it is stale.
    pub inputs_hash: String,
    /// Of the earlier results that it was paired on.
    pub results_hash: String,
    /// Whether those results now differ.
    pub results_changed: bool,
    /// Why the Dutch system gave its bye to whom it did.
    pub bye_reasons: Option<ByeReasons>,
    /// In round 1 of an accelerated Swiss, groups A and B, which hold for the whole event.
    pub baku_groups: Option<[Vec<EntryId>; 2]>,
    /// While a published round of teams awaits its line-ups, when they are due.
    pub lineups_until: Option<NaiveDateTime>,
}

snake_case_enum! {
    /// Only staff see a `draft`. A round that was published and then unpaired is `void`.
    enum RoundStatus { Draft, Published, Void }
}

/// Two entries at a table. A seat can be empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pairing {
    pub id: PairingId,
    pub event_id: EventId,
    pub round_id: RoundId,
    pub table_number: i32,
    pub first_entry_id: Option<EntryId>,
    pub second_entry_id: Option<EntryId>,
    pub is_void: bool,
    pub reasons: Reasons,
    /// In a knockout, its tie's place in the round, from 0 at the top.
    pub bracket_place: Option<i32>,
}

impl Pairing {
    pub(crate) const fn seats(&self) -> BySeat<Option<EntryId>> {
        BySeat {
            first: self.first_entry_id,
            second: self.second_entry_id,
        }
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = EntryId> + use<> {
        self.seats().into_iter().flatten()
    }
}

/// When a round starts and ends, in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoundTime {
    pub event_id: EventId,
    pub round_number: i32,
    pub starts_at: Option<NaiveDateTime>,
    pub ends_at: Option<NaiveDateTime>,
}
