use super::prelude::*;
use crate::service::players::{self, PlayerDetails, PlayerSearch, PlayerView};

pub(super) fn configure(api: &mut ServiceConfig<'_>) {
    api.service(list_players).service(create_player).service(get_player).service(update_player).service(delete_player);
}

/// List or search players
///
/// In order of name.
#[utoipa::path(tag = "players", params(PlayerSearch, Paging), responses((status = 200, body = Page<PlayerView>)))]
#[get("/players")]
async fn list_players(call: Call<Listing<PlayerSearch>>) -> HttpResponse {
    call.ok(|cx, (search, paging)| players::list(cx, search, &paging)).await
}

/// Register a player
#[utoipa::path(tag = "players", request_body = PlayerDetails, responses((status = 201, body = PlayerView)))]
#[post("/players")]
async fn create_player(call: Call<Body<PlayerDetails>>) -> HttpResponse {
    call.created(players::create).await
}

/// Read a player
#[utoipa::path(tag = "players", responses((status = 200, body = PlayerView)))]
#[get("/players/{player_id}")]
async fn get_player(call: Call, player: Path<PlayerId>) -> HttpResponse {
    call.ok(move |cx, ()| players::get(cx, *player)).await
}

/// Change a player
///
/// A new name reaches all of the player's events, and other details those that are not finished.
/// Ratings stay as they were frozen.
#[utoipa::path(tag = "players", request_body = PlayerDetails, responses((status = 200, body = PlayerView)))]
#[patch("/players/{player_id}")]
async fn update_player(call: Call<Body<Fields>>, player: Path<PlayerId>) -> HttpResponse {
    call.ok(move |cx, patch| players::update(cx, *player, patch)).await
}

/// Delete a player
///
/// Refused once they are entered in an event.
#[utoipa::path(tag = "players", params(Versioned), responses((status = 204)))]
#[delete("/players/{player_id}")]
async fn delete_player(call: Call<Params<Versioned>>, player: Path<PlayerId>) -> HttpResponse {
    call.no_content(move |cx, seen| players::delete(cx, *player, &seen)).await
}
