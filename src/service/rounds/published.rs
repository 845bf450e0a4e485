//! What can be done to a whole round once it is published.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::{logged_round, view};
use crate::event::RoundLock;
use crate::model::{Code, EventId, LogKind, Result, optional_reason, required_reason};
use crate::service::core::{Context, Note, Power, Reasoned};
use crate::service::views::{RoundView, logged_record};

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Unpairing {
    /// The round's version that the caller saw. If it is no longer current, nothing changes.
    pub version: Option<i32>,
    /// Goes ahead although games have results or records, which then count for nothing. It needs a `reason`.
    #[serde(default)]
    #[schema(example = false)]
    pub give_up_games: bool,
    #[schema(max_length = 2000)]
    pub reason: Option<String>,
}

/// Voids the last round. Its games stay readable, and the log keeps them too.
pub(crate) fn unpair(
    cx: &Context<'_>,
    event: EventId,
    number: i32,
    request: Unpairing,
) -> Result<()> {
    cx.change(event, Power::Direct, |_, change| {
        let state = change.state();
        let paired = state.published_round(number, request.version)?;
        let lost = state.games_lost_by_unpairing(paired)?;
        let reason = if lost.is_empty() {
            optional_reason(request.reason)?
        } else if request.give_up_games {
            required_reason(request.reason)?
        } else {
            return Err(Code::RoundHasGames
                .with(|message| message.number("round", number).number("count", lost.len())));
        };

        let mut before = logged_round(state, number)?;
        before["games"] = lost
            .iter()
            .map(|game| json!({"game_id": game.id, "game": logged_record(game)}))
            .collect();
        change.edit().unpair_last_round()?;

        let note = Note::new(LogKind::RoundUnpaired)
            .round(number)
            .before(before)
            .because(reason);
        Ok((note, ()))
    })
}

pub(crate) fn set_locked(
    cx: &Context<'_>,
    event: EventId,
    number: i32,
    lock: RoundLock,
    request: Reasoned,
) -> Result<RoundView> {
    cx.change(event, Power::Direct, |_, change| {
        change.state().published_round(number, request.version)?;
        change.edit().set_round_lock(number, lock)?;

        let kind = match lock {
            RoundLock::Locked => LogKind::RoundLocked,
            RoundLock::Unlocked => LogKind::RoundUnlocked,
        };
        let note = Note::new(kind)
            .round(number)
            .because(optional_reason(request.reason)?);
        Ok((note, view(cx, change, number)?))
    })
}
