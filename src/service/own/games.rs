//! The caller's games in all their events.

use std::cmp::Reverse;

use serde::Serialize;
use utoipa::ToSchema;

use crate::event::SeatedGame;
use crate::model::{EventId, Game, MemberId, Result, RoundStatus, SeatName};
use crate::service::core::{Context, Page, Paging};
use crate::service::views::GameSummary;
use crate::store::{self, Conn};

#[derive(Serialize, ToSchema)]
pub(crate) struct OwnGame {
    #[serde(flatten)]
    pub game: GameSummary,
    pub event_id: EventId,
    /// Where the caller, or their team's player, sits.
    pub seat: SeatName,
}

impl OwnGame {
    pub(crate) fn opponent(&self) -> &str {
        self.game.heading.name_at(!self.seat.0)
    }
}

/// Those in which their own clock runs come first, by deadline. Then come the other running ones, and the latest.
pub(crate) fn list(cx: &Context<'_>, paging: &Paging) -> Result<Page<OwnGame>> {
    cx.require_person()?;
    cx.read(|conn| {
        let members = own_members(cx, conn)?;
        let mut games = store::games::played_by(conn, &members)?;
        games.retain(Game::is_active);
        games.sort_by_cached_key(|game| {
            let is_own_turn = game
                .member_to_act()
                .is_some_and(|member| members.contains(&member));
            let own_deadline = game.deadline_ms().filter(|_| is_own_turn);
            (
                game.result().is_some(),
                own_deadline.unwrap_or(i64::MAX),
                Reverse(game.id),
            )
        });

        let mut shown = Vec::new();
        for game in games {
            if game.result().is_some() || !is_in_draft(conn, &game)? {
                shown.push(game.id);
            }
        }

        let page = paging.fixed(shown)?;
        let mut items = Vec::new();
        for id in page.items {
            items.extend(
                store::games::find_seated(conn, id)?.and_then(|seated| own_game(cx, &seated)),
            );
        }
        Ok(Page {
            items,
            next_cursor: page.next_cursor,
        })
    })
}

/// Their game in that event that has a clock and starts first.
pub(crate) fn next_on_the_clock(cx: &Context<'_>, event: EventId) -> Result<Option<OwnGame>> {
    let games = on_the_clock(cx, event)?.into_iter();
    Ok(games.min_by_key(|own| own.game.heading.clock.as_ref().map(|clock| clock.starts_at)))
}

/// Their game in that event that waits for them, and has the nearest deadline.
pub(crate) fn next_move_due(cx: &Context<'_>, event: EventId) -> Result<Option<OwnGame>> {
    let own_deadline = |own: &OwnGame| {
        let clock = own.game.heading.clock.as_ref()?;
        clock.deadline.filter(|_| clock.awaits(own.seat.0))
    };
    let games = on_the_clock(cx, event)?.into_iter();
    Ok(games
        .filter(|own| own_deadline(own).is_some())
        .min_by_key(own_deadline))
}

/// It does not load the event.
fn on_the_clock(cx: &Context<'_>, event: EventId) -> Result<Vec<OwnGame>> {
    cx.read(|conn| {
        let mut own = Vec::new();
        let Some(entry) = cx.own_entry(conn, event)? else {
            return Ok(own);
        };
        for game in store::games::on_the_clock_for(conn, entry)? {
            own.extend(
                store::games::find_seated(conn, game.id)?.and_then(|seated| own_game(cx, &seated)),
            );
        }
        Ok(own)
    })
}

fn is_in_draft(conn: &mut Conn, game: &Game) -> Result<bool> {
    let seated = store::games::find_seated(conn, game.id)?;
    Ok(seated.is_none_or(|seated| seated.round_status == RoundStatus::Draft))
}

fn own_game(cx: &Context<'_>, seated: &SeatedGame) -> Option<OwnGame> {
    Some(OwnGame {
        seat: SeatName(seated.seat_of(cx.person())?),
        event_id: seated.game.event_id,
        game: GameSummary::of(seated),
    })
}

fn own_members(cx: &Context<'_>, conn: &mut Conn) -> Result<Vec<MemberId>> {
    let person = cx.person();
    let mut members = match (cx.entry_link(), person.player) {
        (Some(link), _) => store::members::of_event(conn, link.event_id)?,
        (None, Some(player)) => store::members::of_player(conn, player)?,
        (None, None) => Vec::new(),
    };
    members.retain(|member| person.plays_as(member));
    Ok(members.iter().map(|member| member.id).collect())
}
