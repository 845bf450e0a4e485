//! A player's results against each opponent, in the public events.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{Error, GameId, MemberId, PlayerId, Result};
use crate::rules::Seat;
use crate::service::core::{Context, Page, Paging};
use crate::store::game_search::{self, Filter};
use crate::store::{members, players};
use crate::tournament::SeatResult;

#[derive(Serialize, ToSchema)]
pub(crate) struct HeadToHead {
    /// The opponent.
    pub player_id: PlayerId,
    #[schema(example = "Nakamura Aoi")]
    pub name: String,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

/// Those met most often first. Forfeits do not count.
pub(crate) fn list(cx: &Context<'_>, id: PlayerId, paging: &Paging) -> Result<Page<HeadToHead>> {
    cx.read(|conn| {
        players::find(conn, id)?.ok_or_else(|| Error::not_found("player", id))?;
        let own: Vec<MemberId> = members::of_player(conn, id)?
            .iter()
            .map(|member| member.id)
            .collect();
        let mut all: BTreeMap<PlayerId, HeadToHead> = BTreeMap::new();
        for game in game_search::find(
            conn,
            &Filter {
                members: Some(&own),
                ..Filter::default()
            },
            GameId(i64::MAX),
            i64::MAX,
        )? {
            let opens = game
                .first_member_id
                .is_some_and(|member| own.contains(&member));
            let (seat, other) = if opens {
                (Seat::First, game.second_member_id)
            } else {
                (Seat::Second, game.first_member_id)
            };
            let result = game
                .result()
                .map(|result| result.of(seat))
                .filter(|result| result.is_played());
            let Some((result, other)) = result.zip(
                other
                    .map(|id| members::find(conn, id))
                    .transpose()?
                    .flatten(),
            ) else {
                continue;
            };
            let line = all.entry(other.player_id).or_insert_with(|| HeadToHead {
                player_id: other.player_id,
                name: other.name(),
                wins: 0,
                draws: 0,
                losses: 0,
            });
            match result {
                SeatResult::Win => line.wins += 1,
                SeatResult::Draw => line.draws += 1,
                _ => line.losses += 1,
            }
        }
        let mut all: Vec<_> = all.into_values().collect();
        all.sort_by_key(|line| std::cmp::Reverse(line.wins + line.draws + line.losses));
        paging.fixed(all)
    })
}
