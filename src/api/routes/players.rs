//! The routes for the register of players.

use super::prelude::*;
use crate::service::files::register_export::{self, RegisterExport};
use crate::service::players::duplicates::{self, Distinction, LikelyDuplicate};
use crate::service::players::history::{self, HistorySearch, PlayerChangeView};
use crate::service::players::upkeep::{self, Erasure, PlayerMerge};
use crate::service::players::{self, NewPlayer, PlayerDetails, PlayerSearch, PlayerView};

pub(super) fn configure(api: &mut impl Registry) {
    api.service(list_players)
        .service(create_player)
        .service(list_player_changes)
        .service(export_players)
        .service(list_duplicate_players)
        .service(tell_players_apart)
        .service(get_player)
        .service(update_player)
        .service(delete_player)
        .service(merge_players)
        .service(erase_player)
        .service(erase_deleted_player);
}

/// List or search players
///
/// In order of name.
#[utoipa::path(tag = "players", params(PlayerSearch, Paging), responses((status = 200, body = Page<PlayerView>)))]
#[get("/players")]
async fn list_players(call: Call<Listing<PlayerSearch>>) -> HttpResponse {
    call.ok(|cx, (search, paging)| players::list(cx, search, &paging))
        .await
}

/// Register a player
///
/// The answer names any namesakes, so that a duplicate does not go unnoticed.
#[utoipa::path(tag = "players", request_body = PlayerDetails, responses((status = 201, body = NewPlayer)))]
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
    call.ok(move |cx, patch| players::update(cx, *player, patch))
        .await
}

/// Delete a player
///
/// Refused once they are entered in an event.
#[utoipa::path(tag = "players", params(Versioned), responses((status = 204)))]
#[delete("/players/{player_id}")]
async fn delete_player(call: Call<Params<Versioned>>, player: Path<PlayerId>) -> HttpResponse {
    call.no_content(move |cx, seen| players::delete(cx, *player, &seen))
        .await
}

/// Merge a duplicate into a player
///
/// The player gets the duplicate's events and account, and the details that they lack. For admins.
#[utoipa::path(tag = "players", request_body = PlayerMerge, responses((status = 200, body = PlayerView)))]
#[post("/players/{player_id}/merge")]
async fn merge_players(call: Call<Body<PlayerMerge>>, player: Path<PlayerId>) -> HttpResponse {
    call.ok(move |cx, request| upkeep::merge(cx, *player, &request))
        .await
}

/// Erase a player's private details
///
/// They leave the register's history too. Games and results stay. For admins.
#[utoipa::path(tag = "players", request_body = Erasure, responses((status = 200, body = PlayerView)))]
#[post("/players/{player_id}/erase")]
async fn erase_player(call: Call<Body<Erasure>>, player: Path<PlayerId>) -> HttpResponse {
    call.ok(move |cx, request| upkeep::erase(cx, *player, &request))
        .await
}

/// Read the register's history
///
/// Every player who was created, changed, merged, erased or deleted, newest first. For admins.
#[utoipa::path(
    tag = "players",
    security(("token" = [])),
    params(HistorySearch, Paging),
    responses((status = 200, body = Page<PlayerChangeView>)),
)]
#[get("/players/history")]
async fn list_player_changes(call: Call<Listing<HistorySearch>>) -> HttpResponse {
    call.ok(|cx, (search, paging)| history::list(cx, &search, &paging))
        .await
}

/// Erase a deleted player's name from the register's history
///
/// Their private details went when they were deleted. For admins.
#[utoipa::path(tag = "players", responses((status = 204)))]
#[post("/players/{player_id}/history/erase")]
async fn erase_deleted_player(call: Call, player: Path<PlayerId>) -> HttpResponse {
    call.no_content(move |cx, ()| history::anonymize_deleted(cx, *player))
        .await
}

/// Export the register for a spreadsheet
///
/// With the private details. It imports again as a roster, here or in another installation. For admins.
#[utoipa::path(
    tag = "players",
    security(("token" = [])),
    params(RegisterExport),
    responses((status = 200, body = inline(super::File), content_type = "application/octet-stream")),
)]
#[get("/players/export")]
async fn export_players(call: Call<Params<RegisterExport>>) -> HttpResponse {
    call.export(|cx, request| register_export::export(cx, &request))
        .await
}

/// List the players who may be in the register twice
///
/// Pairs of like names whose ids, birth and gender do not differ, and who were never in one event. For admins.
#[utoipa::path(
    tag = "players",
    security(("token" = [])),
    params(Paging),
    responses((status = 200, body = Page<LikelyDuplicate>)),
)]
#[get("/players/duplicates")]
async fn list_duplicate_players(call: Call<Listing>) -> HttpResponse {
    call.ok(|cx, (_, paging)| duplicates::list(cx, &paging))
        .await
}

/// Say that two namesakes are two people
///
/// They leave the list of duplicates. For admins.
#[utoipa::path(tag = "players", request_body = Distinction, responses((status = 204)))]
#[post("/players/{player_id}/distinct")]
async fn tell_players_apart(call: Call<Body<Distinction>>, player: Path<PlayerId>) -> HttpResponse {
    call.no_content(move |cx, request| duplicates::tell_apart(cx, *player, &request))
        .await
}
