use serde::Serialize;
use utoipa::ToSchema;

use super::EntryDetails;
use crate::service::access::{Access, Power};
use crate::service::sheet::Roster;
use crate::store::entries::{Entry, EntryStatus};
use crate::store::{EntryId, EventId, PlayerId};

/// An entry, as pairings and standings name it.
#[derive(Clone, Default, Serialize, ToSchema)]
pub(crate) struct EntryName {
    pub entry_id: EntryId,
    pub start_number: i32,
    #[schema(example = "Tamm Mari")]
    pub name: String,
    pub native_name: Option<String>,
    #[schema(example = "EST")]
    pub country: Option<String>,
    pub club: Option<String>,
    #[schema(example = 2310)]
    pub rating: Option<i32>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Entry)]
pub(crate) struct EntryView {
    pub id: EntryId,
    pub event_id: EventId,
    /// The event's revision when this was read.
    pub revision: i64,
    pub version: i32,
    pub start_number: i32,
    pub status: EntryStatus,
    /// Withdrawn by a ruling.
    pub disqualified: bool,
    pub player_id: Option<PlayerId>,
    #[schema(example = "Tamm Mari")]
    pub name: String,
    pub native_name: Option<String>,
    #[schema(example = "EST")]
    pub country: Option<String>,
    pub club: Option<String>,
    pub rank: Option<String>,
    /// Above 1 for a late entry.
    pub first_round: i32,
    #[serde(flatten)]
    pub details: EntryDetails,
}

impl Roster {
    pub(in crate::service) fn entry_name(&self, id: EntryId) -> EntryName {
        let player = self.player(id).cloned().unwrap_or_default();
        EntryName {
            entry_id: id,
            start_number: self.entry(id).map_or(0, |entry| entry.start_number),
            name: player.name(),
            native_name: player.native_name,
            country: player.country,
            club: player.club,
            rating: player.rating,
        }
    }

    pub(in crate::service) fn entry_view(&self, entry: &Entry, access: &Access) -> EntryView {
        let EntryName { name, native_name, country, club, rating, .. } = self.entry_name(entry.id);
        let player = self.player(entry.id);
        EntryView {
            id: entry.id,
            event_id: entry.event_id,
            revision: access.event.revision,
            version: entry.version,
            start_number: entry.start_number,
            status: entry.status,
            disqualified: entry.disqualified,
            player_id: player.map(|player| player.player_id),
            name,
            native_name,
            country,
            club,
            rank: player.and_then(|player| player.rank.clone()),
            first_round: entry.first_round,
            details: EntryDetails {
                paid: entry.paid.filter(|_| access.has(Power::Inspect)),
                ..EntryDetails::of(entry, rating)
            },
        }
    }
}
