//! The routes for both ends of a mirror.

use super::prelude::*;
use crate::api::input::Nothing;
use crate::service::files::archive::mirroring::{
    self, HoldingsQuery, MirrorHoldings, MirrorReceipt,
};
use crate::service::mirror::{self, MirrorView, NewMirror};

pub(super) fn configure(api: &mut impl Registry) {
    api.service(get_mirror)
        .service(connect_mirror)
        .service(end_mirror)
        .service(replace_mirrored_copy)
        .service(get_mirror_holdings)
        .service(receive_mirror_parcel);
}

/// Read how far behind an event's mirror is
///
/// For its staff, in the hall or on the server. An event without a mirror answers 404.
#[utoipa::path(tag = "publishing", security(("token" = [])), responses((status = 200, body = MirrorView)))]
#[get("/events/{event_id}/mirror")]
async fn get_mirror(call: Call, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, ()| mirror::get(cx, *event)).await
}

/// Mirror an event to a server
///
/// In the hall. The server must answer now. From then on its copy follows whenever there is a connection.
#[utoipa::path(tag = "publishing", request_body = NewMirror, responses((status = 200, body = MirrorView)))]
#[put("/events/{event_id}/mirror")]
async fn connect_mirror(call: Call<Body<NewMirror>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, new| mirror::connect(cx, *event, new))
        .await
}

/// End an event's mirror
///
/// In the hall, it stops sending. On the server, it lets the copy be changed, and revokes the hall's tokens.
#[utoipa::path(tag = "publishing", responses((status = 204)))]
#[delete("/events/{event_id}/mirror")]
async fn end_mirror(call: Call, event: Path<EventId>) -> HttpResponse {
    call.no_content(move |cx, ()| mirror::end(cx, *event)).await
}

/// Replace a mirror's copy that has gone its own way
///
/// In the hall, after the failure `copy_diverges`. The server keeps what it had as a private event.
#[utoipa::path(tag = "publishing", responses((status = 200, body = MirrorView)))]
#[post("/events/{event_id}/mirror/replace")]
async fn replace_mirrored_copy(call: Call, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, ()| mirror::replace_copy(cx, *event))
        .await
}

/// Read what a mirror's copy holds
///
/// A hall asks this by itself, with its token.
#[utoipa::path(tag = "publishing", params(HoldingsQuery), security(("token" = [])), responses((status = 200, body = MirrorHoldings)))]
#[get("/mirror")]
async fn get_mirror_holdings(call: Call<Params<HoldingsQuery>>) -> HttpResponse {
    call.ok(|cx, query| mirroring::holdings(cx, &query)).await
}

/// Take a hall's changes
///
/// A hall sends this by itself, with its token. Only Tengen writes such a parcel.
#[utoipa::path(
    tag = "publishing",
    request_body(content = inline(super::File), content_type = "application/octet-stream"),
    responses((status = 200, body = MirrorReceipt)),
)]
#[post("/mirror")]
async fn receive_mirror_parcel(upload: Upload<Nothing>) -> HttpResponse {
    let call = upload.receive(Purpose::Parcel).await;
    call.ok(|cx, (_, parcel)| mirroring::receive(cx, &parcel))
        .await
}
