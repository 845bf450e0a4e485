//! The routes for games, their records and their results.

use super::prelude::*;
use crate::service::games::actions::{self, NewActions};
use crate::service::games::batch::{self, EnteredResults, ResultBatch};
use crate::service::games::results::{self, Clearance, NewResult};
use crate::service::games::scoresheet::{self, NewTimeLeft, Scoresheet, TakeBack};
use crate::service::games::search::{self, FoundGame, GameQuery};
use crate::service::games::{self, GameSearch, verdicts};
use crate::service::judging::{Explanation, MoveQuery};
use crate::service::views::{GameSummary, GameView};

pub(super) fn configure(api: &mut impl Registry) {
    api.service(list_games)
        .service(get_game)
        .service(add_actions)
        .service(set_result)
        .service(clear_result)
        .service(set_record)
        .service(take_back_action)
        .service(set_time_left)
        .service(explain_game)
        .service(get_game_diagram)
        .service(enter_results)
        .service(list_round_games)
        .service(search_games)
        .service(decline_draw);
}

/// List the games of an event's published rounds
#[utoipa::path(tag = "games", params(GameSearch, Paging), responses((status = 200, body = EventPage<GameSummary>)))]
#[get("/events/{event_id}/games")]
async fn list_games(call: Call<Listing<GameSearch>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, (search, paging)| games::list(cx, *event, &search, &paging))
        .await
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
///
/// Where the event allows it, a linked player can send their own actions. Their `draw` offers a
/// draw, or accepts the one that stands.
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
    call.ok(move |cx, request| results::clear(cx, *game, request))
        .await
}

/// Store a whole record
///
/// It replaces the one there, which the log keeps. It works in a locked round and a finished event,
/// and never overwrites an entered result.
#[utoipa::path(tag = "games", request_body = Scoresheet, responses((status = 200, body = GameView)))]
#[put("/games/{game_id}/record")]
async fn set_record(call: Call<Body<Scoresheet>>, game: Path<GameId>) -> HttpResponse {
    call.ok(move |cx, sheet| scoresheet::replace(cx, *game, sheet))
        .await
}

/// Take back the last action
#[utoipa::path(tag = "games", request_body = TakeBack, responses((status = 200, body = GameView)))]
#[post("/games/{game_id}/take-back")]
async fn take_back_action(call: Call<Body<TakeBack>>, game: Path<GameId>) -> HttpResponse {
    call.ok(move |cx, request| scoresheet::take_back(cx, *game, request))
        .await
}

/// Note the seconds left on the clocks
#[utoipa::path(tag = "games", request_body = NewTimeLeft, responses((status = 200, body = GameView)))]
#[put("/games/{game_id}/time-left")]
async fn set_time_left(call: Call<Body<NewTimeLeft>>, game: Path<GameId>) -> HttpResponse {
    call.ok(move |cx, new| scoresheet::note_time_left(cx, *game, &new))
        .await
}

/// Explain a move of a game
///
/// While a game in which wins must be claimed is running, all but its officials get 403
/// `verdict_withheld`.
#[utoipa::path(tag = "games", params(MoveQuery), responses((status = 200, body = Explanation)))]
#[get("/games/{game_id}/explanation")]
async fn explain_game(call: Call<Params<MoveQuery>>, game: Path<GameId>) -> HttpResponse {
    call.ok(move |cx, query| verdicts::explain(cx, *game, &query))
        .await
}

/// Draw a game as SVG
///
/// It comes as `image/svg+xml`. With `move`, the position after that move.
#[utoipa::path(
    tag = "games",
    params(MoveQuery),
    responses((status = 200, body = inline(super::File), content_type = "application/octet-stream")),
)]
#[get("/games/{game_id}/diagram")]
async fn get_game_diagram(call: Call<Params<MoveQuery>>, game: Path<GameId>) -> HttpResponse {
    call.document(move |cx, query| {
        let svg = verdicts::diagram(cx, *game, &query)?;
        Ok(Document::new("image/svg+xml", svg))
    })
    .await
}

/// Enter many results
///
/// All are taken or none. A refusal names its game in `game_id`.
#[utoipa::path(tag = "games", request_body = ResultBatch, responses((status = 200, body = EnteredResults)))]
#[post("/events/{event_id}/results")]
async fn enter_results(call: Call<Body<ResultBatch>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, results| batch::enter(cx, *event, results))
        .await
}

/// Read all the games of a published round
///
/// Each comes with its record and state.
#[utoipa::path(tag = "games", params(Paging), responses((status = 200, body = EventPage<GameView>)))]
#[get("/events/{event_id}/rounds/{number}/games")]
async fn list_round_games(call: Call<Listing>, path: Path<(EventId, i32)>) -> HttpResponse {
    let (event, number) = path.into_inner();
    call.ok(move |cx, (_, paging)| games::of_round(cx, event, number, &paging))
        .await
}

/// Search games across events
///
/// Those that have a result or, with `running`, those that await one. Newest first.
#[utoipa::path(tag = "games", params(GameQuery, Paging), responses((status = 200, body = Page<FoundGame>)))]
#[get("/games")]
async fn search_games(call: Call<Listing<GameQuery>>) -> HttpResponse {
    call.ok(|cx, (query, paging)| search::find(cx, query, &paging))
        .await
}

/// Decline the opponent's offer of a draw
///
/// For the game's players. Playing on declines it too.
#[utoipa::path(tag = "games", responses((status = 200, body = GameView)))]
#[delete("/games/{game_id}/draw-offer")]
async fn decline_draw(call: Call, game: Path<GameId>) -> HttpResponse {
    call.ok(move |cx, ()| actions::decline_draw(cx, *game))
        .await
}
