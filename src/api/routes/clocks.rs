//! The routes for events in which the service runs the clocks.

use super::prelude::*;
use crate::event::ClockSwitch::{Pause, Resume};
use crate::service::clocks::boards::{self, ClockedBoards};
use crate::service::clocks::leave::{self, LeaveView, NewLeave};
use crate::service::clocks::{self, ClockAdjustment, ClockOrder};
use crate::service::views::{GameView, RoundView};

pub(super) fn configure(api: &mut impl Registry) {
    api.service(list_clocks)
        .service(say_ready)
        .service(pause_clock)
        .service(resume_clock)
        .service(adjust_clock)
        .service(pause_round)
        .service(resume_round)
        .service(take_leave);
}

/// List the games that are on the clock
///
/// For the staff, with who is connected.
#[utoipa::path(tag = "games", security(("token" = [])), responses((status = 200, body = ClockedBoards)))]
#[get("/events/{event_id}/clocks")]
async fn list_clocks(call: Call, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, ()| boards::list(cx, *event)).await
}

/// Say that you are at the board
///
/// For the game's players, who then cannot forfeit for lateness. It starts no clock. Like every change
/// to a clock alone, it leaves the game's `version` as it is.
#[utoipa::path(tag = "games", responses((status = 200, body = GameView)))]
#[post("/games/{game_id}/ready")]
async fn say_ready(call: Call, game: Path<GameId>) -> HttpResponse {
    call.ok(move |cx, ()| clocks::say_ready(cx, *game)).await
}

/// Pause a game's clock
///
/// Its players cannot act until it is resumed.
#[utoipa::path(tag = "games", request_body = ClockOrder, responses((status = 200, body = GameView)))]
#[post("/games/{game_id}/clock/pause")]
async fn pause_clock(call: Call<Body<ClockOrder>>, game: Path<GameId>) -> HttpResponse {
    call.ok(move |cx, order| clocks::switch_game(cx, *game, Pause, order))
        .await
}

/// Resume a game's clock
///
/// It stays paused while a case about the game is open.
#[utoipa::path(tag = "games", request_body = ClockOrder, responses((status = 200, body = GameView)))]
#[post("/games/{game_id}/clock/resume")]
async fn resume_clock(call: Call<Body<ClockOrder>>, game: Path<GameId>) -> HttpResponse {
    call.ok(move |cx, order| clocks::switch_game(cx, *game, Resume, order))
        .await
}

/// Give a player time, or take some
#[utoipa::path(tag = "games", request_body = ClockAdjustment, responses((status = 200, body = GameView)))]
#[post("/games/{game_id}/clock/adjust")]
async fn adjust_clock(call: Call<Body<ClockAdjustment>>, game: Path<GameId>) -> HttpResponse {
    call.ok(move |cx, adjustment| clocks::adjust(cx, *game, adjustment))
        .await
}

/// Pause all the clocks of a round
#[utoipa::path(tag = "rounds", request_body = ClockOrder, responses((status = 200, body = RoundView)))]
#[post("/events/{event_id}/rounds/{number}/pause")]
async fn pause_round(call: Call<Body<ClockOrder>>, path: Path<(EventId, i32)>) -> HttpResponse {
    let (event, number) = path.into_inner();
    call.ok(move |cx, order| clocks::switch_round(cx, event, number, Pause, order))
        .await
}

/// Resume all the clocks of a round
#[utoipa::path(tag = "rounds", request_body = ClockOrder, responses((status = 200, body = RoundView)))]
#[post("/events/{event_id}/rounds/{number}/resume")]
async fn resume_round(call: Call<Body<ClockOrder>>, path: Path<(EventId, i32)>) -> HttpResponse {
    let (event, number) = path.into_inner();
    call.ok(move |cx, order| clocks::switch_round(cx, event, number, Resume, order))
        .await
}

/// Take leave
///
/// Stops the caller's own clocks in a correspondence event, within its `online.leave_days`.
#[utoipa::path(tag = "entries", request_body = NewLeave, responses((status = 200, body = LeaveView)))]
#[post("/events/{event_id}/own-leave")]
async fn take_leave(call: Call<Body<NewLeave>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, new| leave::take(cx, *event, &new)).await
}
