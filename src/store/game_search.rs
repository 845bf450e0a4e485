//! Finds games across events.

use diesel::dsl::exists;
use diesel::prelude::*;

use super::schema::{events, games, pairings, positions, rounds};
use super::{Conn, Result};
use crate::model::{EventId, Game, GameId, GameStatus, MemberId, RoundStatus, Visibility};

#[derive(Default)]
pub(crate) struct Filter<'a> {
    /// Without one, only public events are searched.
    pub event: Option<EventId>,
    pub members: Option<&'a [MemberId]>,
    pub opening_rule: Option<&'a str>,
    pub opening: Option<&'a str>,
    pub ending: Option<&'a str>,
    pub position: Option<i64>,
    /// Published games without a result, in place of those with one.
    pub is_running: bool,
}

/// Newest first.
pub(crate) fn find(
    conn: &mut Conn,
    filter: &Filter<'_>,
    before: GameId,
    limit: i64,
) -> Result<Vec<Game>> {
    // Adds the filters that every search has. Given `concat("")`, it hides the columns from the
    // planner, which would otherwise prefer their indexes to a far shorter list. So does `id + 0` below.
    macro_rules! narrowed {
        ($found:expr, $($hidden:ident($empty:expr))?) => {{
            let mut found = $found.filter(games::status.eq(GameStatus::Active));
            found = if filter.is_running {
                let is_published = pairings::id.eq(games::pairing_id).and(rounds::status.eq(RoundStatus::Published));
                let tables = pairings::table.inner_join(rounds::table).filter(is_published);
                found.filter(games::first_result.is_null()).filter(exists(tables))
            } else {
                found.filter(games::first_result.is_not_null())
            };
            let is_public = events::id.eq(games::event_id).and(events::visibility.eq(Visibility::Public));
            found = match filter.event {
                Some(event) => found.filter(games::event_id.eq(event)),
                None => found.filter(exists(events::table.filter(is_public))),
            };
            if let Some(rule) = filter.opening_rule {
                found = found.filter(games::opening_rule$(.$hidden($empty))?.eq(rule));
            }
            if let Some(opening) = filter.opening {
                found = found.filter(games::opening$(.$hidden($empty))?.eq(opening));
            }
            if let Some(ending) = filter.ending {
                found = found.filter(games::outcome_reason$(.$hidden($empty))?.eq(ending));
            }
            found.limit(limit)
        }};
    }
    // The search starts from the shortest list at hand: the games of an event or of some players,
    // else the games with a position, else all games.
    let has_few_games = filter.event.is_some() || filter.members.is_some();
    query!(conn, |c| match filter.position {
        position if has_few_games => {
            let mut found = games::table
                .filter((games::id + 0).lt(before))
                .select(Game::as_select())
                .into_boxed();
            if let Some(members) = filter.members {
                let as_first = games::first_member_id.assume_not_null().eq_any(members);
                let as_second = games::second_member_id.assume_not_null().eq_any(members);
                found = found.filter(as_first.or(as_second));
            }
            if let Some(key) = position {
                let is_reached = positions::position_key
                    .eq(key)
                    .and(positions::game_id.eq(games::id));
                found = found.filter(exists(positions::table.filter(is_reached)));
            }
            narrowed!(found, concat(""))
                .order((games::id + 0).desc())
                .load(c)
        }
        Some(key) => {
            let with_it = positions::table
                .inner_join(games::table)
                .filter(positions::position_key.eq(key));
            let found = with_it
                .filter(positions::game_id.lt(before))
                .select(Game::as_select())
                .into_boxed();
            narrowed!(found, concat(""))
                .order(positions::game_id.desc())
                .load(c)
        }
        None => {
            let found = games::table
                .filter(games::id.lt(before))
                .select(Game::as_select())
                .into_boxed();
            narrowed!(found,).order(games::id.desc()).load(c)
        }
    })
}
