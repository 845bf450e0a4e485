//! The players of an event whose membership of the federation does not last until its end.

use std::collections::HashMap;

use chrono::NaiveDate;
use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{EntryId, EventId, PlayerId, Result};
use crate::service::core::{Context, Power, now};
use crate::store;

#[derive(Default, Serialize, ToSchema)]
pub(crate) struct MembershipWarnings {
    /// In start-number order. It is empty unless the event has `checks_membership`, and once it is finished.
    pub players: Vec<LapsedMember>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct LapsedMember {
    pub entry_id: EntryId,
    pub player_id: PlayerId,
    #[schema(example = "Tamm Mari")]
    pub name: String,
    /// `null` if the register knows of no membership.
    pub member_until: Option<NaiveDate>,
}

/// An event without dates is taken to end today.
pub(crate) fn warnings(cx: &Context<'_>, event: EventId) -> Result<MembershipWarnings> {
    cx.read(|conn| {
        let state = cx.snapshot_within(conn, event, Power::Arbitrate)?.state;
        let settings = state.settings();
        if !settings.checks_membership || state.event.is_finished() {
            return Ok(MembershipWarnings::default());
        }
        let last_day = settings
            .end_date
            .or(settings.start_date)
            .unwrap_or_else(|| now().date());

        let roster = &state.roster;
        let present = roster
            .ids()
            .into_iter()
            .filter(|id| !roster.has_withdrawn(*id));
        let members: Vec<_> = present.flat_map(|id| roster.squad(id)).collect();
        let ids: Vec<PlayerId> = members.iter().map(|member| member.player_id).collect();
        let ends: HashMap<PlayerId, NaiveDate> = store::players::with_ids(conn, &ids)?
            .into_iter()
            .filter_map(|player| Some((player.id, player.member_until?)))
            .collect();

        let players = members.into_iter().map(|member| LapsedMember {
            entry_id: member.entry_id,
            player_id: member.player_id,
            name: member.name(),
            member_until: ends.get(&member.player_id).copied(),
        });
        let lapsed = players.filter(|player| player.member_until.is_none_or(|end| end < last_day));
        Ok(MembershipWarnings {
            players: lapsed.collect(),
        })
    })
}
