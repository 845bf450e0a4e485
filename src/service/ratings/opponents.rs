//! A player's results against each opponent, in the public events.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{Error, Game, GameId, Member, MemberId, PlayerId, Result};
use crate::rules::Seat;
use crate::service::core::{Context, Page, Paging};
use crate::store;
use crate::store::game_search::Filter;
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

impl HeadToHead {
    fn against(opponent: &Member) -> Self {
        Self {
            player_id: opponent.player_id,
            name: opponent.name(),
            wins: 0,
            draws: 0,
            losses: 0,
        }
    }

    fn count(&mut self, played: SeatResult) {
        match played {
            SeatResult::Win => self.wins += 1,
            SeatResult::Draw => self.draws += 1,
            _ => self.losses += 1,
        }
    }
}

/// Those met most often first. Forfeits do not count.
pub(crate) fn list(cx: &Context<'_>, id: PlayerId, paging: &Paging) -> Result<Page<HeadToHead>> {
    cx.read(|conn| {
        store::players::find(conn, id)?.ok_or_else(|| Error::not_found("player", id))?;
        let memberships = store::members::of_player(conn, id)?;
        let own: Vec<MemberId> = memberships.iter().map(|member| member.id).collect();
        let filter = Filter {
            members: Some(&own),
            ..Filter::default()
        };
        let games = store::game_search::find(conn, &filter, GameId(i64::MAX), i64::MAX)?;

        let mut by_opponent: BTreeMap<PlayerId, HeadToHead> = BTreeMap::new();
        for game in games {
            let Some((opponent, result)) = opponent_and_result(&game, &own) else {
                continue;
            };
            let Some(opponent) = store::members::find(conn, opponent)? else {
                continue;
            };
            by_opponent
                .entry(opponent.player_id)
                .or_insert_with(|| HeadToHead::against(&opponent))
                .count(result);
        }

        let mut lines: Vec<_> = by_opponent.into_values().collect();
        lines.sort_by_key(|line| std::cmp::Reverse(line.wins + line.draws + line.losses));
        paging.fixed(lines)
    })
}

/// Whom one of the members `own` met in a game, and how they fared. `None` unless it was played.
fn opponent_and_result(game: &Game, own: &[MemberId]) -> Option<(MemberId, SeatResult)> {
    let opens = game
        .first_member_id
        .is_some_and(|member| own.contains(&member));
    let (seat, opponent) = if opens {
        (Seat::First, game.second_member_id?)
    } else {
        (Seat::Second, game.first_member_id?)
    };
    let result = game.result()?.of(seat);
    result.is_played().then_some((opponent, result))
}
