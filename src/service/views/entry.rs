//! An entry, by name or in full.

use serde::Serialize;
use utoipa::ToSchema;

use crate::event::{EntryDetails, EventState, Roster};
use crate::model::{
    Adjustment, AdjustmentId, EntryId, EntryStatus, EventId, Member, Money, PlayerId, Result,
    UserId, sort_key,
};
use crate::service::core::{Access, EventChange, Power};
use crate::tournament::Points;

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
    /// What it has to pay, by its categories. Only staff see it.
    pub fee: Option<Money>,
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

#[derive(Serialize, ToSchema)]
#[schema(as = Adjustment, example = json!({"points": -0.5}))]
pub(crate) struct AdjustmentView {
    pub id: AdjustmentId,
    /// It counts from the standings after this round on.
    pub round: i32,
    pub points: Points,
    /// Empty for a deduction by a ruling, whose reasons are not public.
    #[schema(example = "A phone rang")]
    pub reason: String,
    pub by_ruling: bool,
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

impl From<&Adjustment> for AdjustmentView {
    fn from(made: &Adjustment) -> Self {
        Self {
            id: made.id,
            round: made.round_number,
            points: made.points,
            reason: made.reason.clone(),
            by_ruling: made.by_ruling,
        }
    }
}

impl EntryName {
    /// In the order in which people look a name up.
    pub(in crate::service) fn all_by_name(roster: &Roster) -> Vec<Self> {
        let ids = roster.ids().into_iter();
        let mut names: Vec<Self> = ids.map(|id| Self::of(roster, id)).collect();
        names.sort_by_cached_key(|entry| sort_key(&entry.name));
        names
    }

    pub(in crate::service) fn of(roster: &Roster, id: EntryId) -> Self {
        Self {
            entry_id: id,
            start_number: roster.find(id).map_or(0, |entry| entry.start_number),
            name: roster.name(id),
            native_name: roster
                .player(id)
                .and_then(|player| player.native_name.clone()),
            country: roster.country(id).map(str::to_owned),
            club: roster.club(id).map(str::to_owned),
            rating: roster.rating(id),
        }
    }
}

impl EntryView {
    /// What is left to pay of its fee.
    pub(crate) fn owed(&self) -> Money {
        self.fee
            .unwrap_or_default()
            .left_after(self.details.amount_paid)
    }

    pub(in crate::service) fn of(state: &EventState, id: EntryId, access: &Access) -> Result<Self> {
        let roster = &state.roster;
        let entry = roster.entry(id)?;
        let name = EntryName::of(roster, id);
        let player = roster.player(id);
        let mut view = Self {
            id,
            event_id: entry.event_id,
            revision: state.event.revision,
            version: entry.version,
            start_number: entry.start_number,
            status: entry.status,
            disqualified: entry.disqualified,
            player_id: player.map(|player| player.player_id),
            members: roster.squad(id).map(MemberView::from).collect(),
            captain_id: entry.captain_id,
            from_event_id: entry.from_event_id,
            name: name.name,
            native_name: name.native_name,
            country: name.country,
            club: name.club,
            rank: player.and_then(|player| player.rank.clone()),
            first_round: entry.first_round,
            fee: state.fee_of(entry),
            details: EntryDetails::of(state, entry),
        };

        if !access.has(Power::Inspect) {
            view.captain_id = None;
            view.details.paid = None;
            view.details.amount_paid = None;
            view.fee = None;
        }
        Ok(view)
    }
}

impl EventChange<'_> {
    pub(in crate::service) fn entry_view(&self, id: EntryId) -> Result<EntryView> {
        EntryView::of(self.state(), id, &self.access)
    }
}
