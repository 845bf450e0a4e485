//! The routes for ratings and opening statistics.

use chrono::NaiveDate;

use super::prelude::*;
use crate::service::files::lists::{self, OpeningsExport, RatingsExport};
use crate::service::openings::{self, OpeningStatistics, StatisticsQuery};
use crate::service::ratings::dated::{self, NewRatingList, RatingListView};
use crate::service::ratings::opponents::{self, HeadToHead};
use crate::service::ratings::seeding::{self, Seeded, Seeding};
use crate::service::ratings::starts::{self, Start};
use crate::service::ratings::{self, RatingHistory, RatingSearch, RatingView};

pub(super) fn configure(api: &mut impl Registry) {
    api.service(list_ratings)
        .service(export_ratings)
        .service(get_rating_history)
        .service(set_starting_rating)
        .service(remove_starting_rating)
        .service(list_rating_lists)
        .service(keep_rating_list)
        .service(delete_rating_list)
        .service(list_opponents)
        .service(seed_event)
        .service(get_opening_statistics)
        .service(export_opening_statistics);
}

/// Read the rating list
///
/// Whole-History Ratings from this installation's finished, rated, public events. It is not the RIF's list.
#[utoipa::path(tag = "ratings", params(RatingSearch, Paging), responses((status = 200, body = Page<RatingView>)))]
#[get("/ratings")]
async fn list_ratings(call: Call<Listing<RatingSearch>>) -> HttpResponse {
    call.ok(|cx, (search, paging)| ratings::list(cx, &search, &paging))
        .await
}

/// Export the rating list for a spreadsheet
#[utoipa::path(
    tag = "ratings",
    params(RatingsExport),
    responses((status = 200, body = inline(super::File), content_type = "application/octet-stream")),
)]
#[get("/ratings/export")]
async fn export_ratings(call: Call<Params<RatingsExport>>) -> HttpResponse {
    call.export(|cx, request| lists::ratings(cx, &request))
        .await
}

/// Read a player's rating and its history
#[utoipa::path(tag = "ratings", responses((status = 200, body = RatingHistory)))]
#[get("/players/{player_id}/rating")]
async fn get_rating_history(call: Call, player: Path<PlayerId>) -> HttpResponse {
    call.ok(move |cx, ()| ratings::history(cx, *player)).await
}

/// Give a player a starting rating
///
/// The list goes on from it. `POST /players/import` takes a whole list, with `rating_date`. For admins.
#[utoipa::path(tag = "ratings", request_body = Start, responses((status = 200, body = Start)))]
#[put("/players/{player_id}/starting-rating")]
async fn set_starting_rating(call: Call<Body<Start>>, player: Path<PlayerId>) -> HttpResponse {
    call.ok(move |cx, start| starts::set(cx, *player, start))
        .await
}

/// Take a player's starting rating away
///
/// For admins.
#[utoipa::path(tag = "ratings", responses((status = 204)))]
#[delete("/players/{player_id}/starting-rating")]
async fn remove_starting_rating(call: Call, player: Path<PlayerId>) -> HttpResponse {
    call.no_content(move |cx, ()| starts::remove(cx, *player))
        .await
}

/// List the dated rating lists
///
/// Newest first.
#[utoipa::path(tag = "ratings", params(Paging), responses((status = 200, body = Page<RatingListView>)))]
#[get("/rating-lists")]
async fn list_rating_lists(call: Call<Listing>) -> HttpResponse {
    call.ok(|cx, (_, paging)| dated::list(cx, &paging)).await
}

/// Keep the rating list of a day
///
/// Later games and corrections do not change it. For admins.
#[utoipa::path(tag = "ratings", request_body = NewRatingList, responses((status = 201, body = RatingListView)))]
#[post("/rating-lists")]
async fn keep_rating_list(call: Call<Body<NewRatingList>>) -> HttpResponse {
    call.created(|cx, new| dated::keep(cx, &new)).await
}

/// Delete a dated rating list
///
/// For admins.
#[utoipa::path(tag = "ratings", responses((status = 204)))]
#[delete("/rating-lists/{date}")]
async fn delete_rating_list(call: Call, date: Path<NaiveDate>) -> HttpResponse {
    call.no_content(move |cx, ()| dated::delete(cx, *date))
        .await
}

/// List a player's results against each opponent
#[utoipa::path(tag = "ratings", params(Paging), responses((status = 200, body = Page<HeadToHead>)))]
#[get("/players/{player_id}/opponents")]
async fn list_opponents(call: Call<Listing>, player: Path<PlayerId>) -> HttpResponse {
    call.ok(move |cx, (_, paging)| opponents::list(cx, *player, &paging))
        .await
}

/// Seed an event from the rating list
///
/// Before round 1. With `dry_run` it lists the changes, and warns if they would mix two scales.
#[utoipa::path(tag = "ratings", request_body = Seeding, responses((status = 200, body = Seeded)))]
#[post("/events/{event_id}/seed")]
async fn seed_event(call: Call<Body<Seeding>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, request| seeding::seed(cx, *event, &request))
        .await
}

/// Read statistics of openings and opening rules
///
/// Over the finished public events, or over one event.
#[utoipa::path(tag = "ratings", params(StatisticsQuery), responses((status = 200, body = OpeningStatistics)))]
#[get("/statistics/openings")]
async fn get_opening_statistics(call: Call<Params<StatisticsQuery>>) -> HttpResponse {
    call.ok(|cx, query| openings::statistics(cx, &query)).await
}

/// Export the opening statistics for a spreadsheet
#[utoipa::path(
    tag = "ratings",
    params(OpeningsExport),
    responses((status = 200, body = inline(super::File), content_type = "application/octet-stream")),
)]
#[get("/statistics/openings/export")]
async fn export_opening_statistics(call: Call<Params<OpeningsExport>>) -> HttpResponse {
    call.export(|cx, request| lists::openings(cx, &request))
        .await
}
