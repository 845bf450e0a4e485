use super::prelude::*;
use crate::service::games::actions::{self, NewActions};
use crate::service::games::results::{self, Clearance, NewResult};
use crate::service::games::{self, GameSearch, GameSummary, GameView};

pub(super) fn configure(api: &mut ServiceConfig<'_>) {
    api.service(list_games).service(get_game).service(add_actions).service(set_result).service(clear_result);
}

/// List the games of an event's published rounds
#[utoipa::path(tag = "games", params(GameSearch, Paging), responses((status = 200, body = EventPage<GameSummary>)))]
#[get("/events/{event_id}/games")]
async fn list_games(call: Call<Listing<GameSearch>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, (search, paging)| games::list(cx, *event, &search, &paging)).await
}

/// Read a game
#[utoipa::path(tag = "games", responses((status = 200, body = GameView)))]
#[get("/games/{game_id}")]
async fn get_game(call: Call, game: Path<GameId>) -> HttpResponse {
    call.ok(move |cx, ()| games::get(cx, *game)).await
}

/// Add actions to a game
///
/// All of them are taken or none. A refusal is 422 with its `code`, and the action's place in
/// `action`. A forbidden move is not refused: it loses the game.
#[utoipa::path(tag = "games", request_body = NewActions, responses((status = 200, body = GameView)))]
#[post("/games/{game_id}/actions")]
async fn add_actions(call: Call<Body<NewActions>>, game: Path<GameId>) -> HttpResponse {
    call.ok(move |cx, new| actions::add(cx, *game, &new)).await
}

/// Enter or correct a result
///
/// It needs no record, and no record overwrites it.
#[utoipa::path(tag = "games", request_body = NewResult, responses((status = 200, body = GameView)))]
#[put("/games/{game_id}/result")]
async fn set_result(call: Call<Body<NewResult>>, game: Path<GameId>) -> HttpResponse {
    call.ok(move |cx, new| results::enter(cx, *game, new)).await
}

/// Withdraw an entered result
///
/// If the record has an outcome, that counts again.
#[utoipa::path(tag = "games", params(Clearance), responses((status = 200, body = GameView)))]
#[delete("/games/{game_id}/result")]
async fn clear_result(call: Call<Params<Clearance>>, game: Path<GameId>) -> HttpResponse {
    call.ok(move |cx, request| results::clear(cx, *game, request)).await
}
