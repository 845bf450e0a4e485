//! Seeds an event from the rating list.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::model::{Code, EventId, LogKind, Member, Result};
use crate::service::core::{Context, Note, Power};
use crate::service::entries::reseed;
use crate::store::{members, ratings, rounds};

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Seeding {
    /// Also takes the ratings of those with fewer than 10 games.
    #[serde(default)]
    #[schema(example = true)]
    pub provisional: bool,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Seeded {
    pub revision: i64,
    /// How many players got the list's rating. The others keep the one that they entered with.
    pub players: usize,
}

pub(crate) fn seed(cx: &Context<'_>, event: EventId, request: &Seeding) -> Result<Seeded> {
    cx.change(event, Power::Direct, |conn, access| {
        if !rounds::of_event(conn, event)?.is_empty() {
            return Err(Code::ScheduleFixed.into());
        }
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for member in members::of_event(conn, event)? {
            let Some(listed) = ratings::find(conn, member.player_id)?
                .filter(|listed| request.provisional || !listed.provisional)
            else {
                continue;
            };
            let rating = Some((listed.rating.round() as i32).clamp(0, 4000));
            before.push(json!({"entry_id": member.entry_id, "rating": member.rating}));
            after.push(json!({"entry_id": member.entry_id, "rating": rating}));
            members::update(conn, &Member { rating, ..member })?;
        }
        reseed(conn, access)?;
        let seeded = Seeded {
            revision: access.event.revision,
            players: after.len(),
        };
        Ok((
            Note::new(LogKind::SeededFromRatings)
                .before(json!({"entries": before}))
                .after(json!({"entries": after})),
            seeded,
        ))
    })
}
