use serde::Serialize;
use utoipa::ToSchema;

use super::EntryDetails;
use crate::model::{Entry, EntryId, EntryStatus, EventId, Member, PlayerId, UserId};
use crate::service::core::{Access, Power};
use crate::service::sheet::Roster;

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
    /// `null` for a team.
    pub player_id: Option<PlayerId>,
    /// A team's roster in order, or the one player.
    pub members: Vec<MemberView>,
    /// Only staff see it.
    pub captain_id: Option<UserId>,
    /// The event that they qualified from.
    pub from_event_id: Option<EventId>,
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

#[derive(Serialize, ToSchema)]
#[schema(as = Member)]
pub(crate) struct MemberView {
    pub player_id: PlayerId,
    #[schema(example = "Tamm Mari")]
    pub name: String,
    pub native_name: Option<String>,
    #[schema(example = 2310)]
    pub rating: Option<i32>,
}

impl From<&Member> for MemberView {
    fn from(member: &Member) -> Self {
        Self {
            player_id: member.player_id,
            name: member.name(),
            native_name: member.native_name.clone(),
            rating: member.rating,
        }
    }
}

impl Roster {
    pub(in crate::service) fn entry_name(&self, id: EntryId) -> EntryName {
        EntryName {
            entry_id: id,
            start_number: self.entry(id).map_or(0, |entry| entry.start_number),
            name: self.name(id),
            native_name: self
                .player(id)
                .and_then(|player| player.native_name.clone()),
            country: self.shared(id, |member| &member.country),
            club: self.shared(id, |member| &member.club),
            rating: self.rating(id),
        }
    }

    pub(in crate::service) fn entry_view(&self, entry: &Entry, access: &Access) -> EntryView {
        let EntryName {
            name,
            native_name,
            country,
            club,
            rating,
            ..
        } = self.entry_name(entry.id);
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
            members: self.squad(entry.id).map(MemberView::from).collect(),
            captain_id: entry.captain_id.filter(|_| access.has(Power::Inspect)),
            from_event_id: entry.from_event_id,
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
