//! Seeds an event from the rating list.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::model::{EventId, LogKind, Member, RATINGS, Result};
use crate::service::core::{Context, Note, Power};
use crate::store;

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
    cx.change(event, Power::Direct, |conn, change| {
        change.state().require_unpaired()?;
        let mut members: Vec<&Member> = change.state().roster.all_members().collect();
        members.sort_by_key(|member| (member.roster_place, member.id));

        let mut ratings = Vec::new();
        let mut before = Vec::new();
        let mut after = Vec::new();
        for member in members {
            let Some(listed) = store::ratings::find(conn, member.player_id)? else {
                continue;
            };
            if listed.provisional && !request.provisional {
                continue;
            }
            let rating = (listed.rating.round() as i32).clamp(*RATINGS.start(), *RATINGS.end());
            ratings.push((member.id, Some(rating)));
            before.push(json!({"entry_id": member.entry_id, "rating": member.rating}));
            after.push(json!({"entry_id": member.entry_id, "rating": rating}));
        }

        let seeded = Seeded {
            revision: change.state().event.revision,
            players: ratings.len(),
        };
        change.edit().set_ratings(ratings);
        let note = Note::new(LogKind::SeededFromRatings)
            .before(json!({"entries": before}))
            .after(json!({"entries": after}));
        Ok((note, seeded))
    })
}
