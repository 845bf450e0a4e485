//! The routes for cases, rulings and appeals.

use super::prelude::*;
use crate::model::{AttachmentId, DisputeId};
use crate::service::disputes::appeals::{self, NewAppeal};
use crate::service::disputes::evidence::{self, AttachmentView, Caption, NewStatement};
use crate::service::disputes::opening::{self, NewDispute};
use crate::service::disputes::rulings::{self, NewRuling, RulingPreview};
use crate::service::disputes::{self, DisputeSearch, DisputeSummary, DisputeView, RulingView};

pub(super) fn configure(api: &mut impl Registry) {
    api.service(list_disputes)
        .service(open_dispute)
        .service(get_dispute)
        .service(add_statement)
        .service(add_attachment)
        .service(get_attachment)
        .service(create_ruling)
        .service(preview_ruling)
        .service(appeal_ruling)
        .service(withdraw_dispute);
}

/// List an event's cases
///
/// Officials get them all, and others their own. Oldest first.
#[utoipa::path(
    tag = "disputes",
    params(DisputeSearch, Paging),
    security(("token" = [])),
    responses((status = 200, body = EventPage<DisputeSummary>)),
)]
#[get("/events/{event_id}/disputes")]
async fn list_disputes(call: Call<Listing<DisputeSearch>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, (search, paging)| disputes::list(cx, *event, &search, &paging))
        .await
}

/// Open a case
///
/// For the staff, and for players about their own table or about conduct. It freezes the game's record.
/// With `ruling` it is decided in the same step.
#[utoipa::path(tag = "disputes", request_body = NewDispute, responses((status = 201, body = DisputeView)))]
#[post("/events/{event_id}/disputes")]
async fn open_dispute(call: Call<Body<NewDispute>>, event: Path<EventId>) -> HttpResponse {
    call.created(move |cx, new| opening::open(cx, *event, new))
        .await
}

/// Read a case file
#[utoipa::path(tag = "disputes", security(("token" = [])), responses((status = 200, body = DisputeView)))]
#[get("/disputes/{dispute_id}")]
async fn get_dispute(call: Call, dispute: Path<DisputeId>) -> HttpResponse {
    call.ok(move |cx, ()| disputes::get(cx, *dispute)).await
}

/// Add a statement
#[utoipa::path(tag = "disputes", request_body = NewStatement, responses((status = 201, body = DisputeView)))]
#[post("/disputes/{dispute_id}/statements")]
async fn add_statement(call: Call<Body<NewStatement>>, dispute: Path<DisputeId>) -> HttpResponse {
    call.created(move |cx, new| evidence::add_statement(cx, *dispute, new))
        .await
}

/// Add a photograph or a scan
///
/// PNG, JPEG or PDF, told by its content. At most 10 MB, and 20 to a case.
#[utoipa::path(
    tag = "disputes",
    request_body(content = super::File, content_type = "application/octet-stream"),
    params(Caption),
    responses((status = 201, body = AttachmentView)),
)]
#[post("/disputes/{dispute_id}/attachments")]
async fn add_attachment(upload: Upload<Caption>, dispute: Path<DisputeId>) -> HttpResponse {
    let call = upload.receive(Purpose::Evidence(*dispute)).await;
    call.created(move |cx, (caption, file)| evidence::attach(cx, *dispute, caption, &file))
        .await
}

/// Download an attachment
#[utoipa::path(
    tag = "disputes",
    security(("token" = [])),
    responses((status = 200, body = super::File, content_type = "application/octet-stream")),
)]
#[get("/disputes/{dispute_id}/attachments/{attachment_id}")]
async fn get_attachment(call: Call, path: Path<(DisputeId, AttachmentId)>) -> HttpResponse {
    let (dispute, attachment) = path.into_inner();
    call.document(move |cx, ()| evidence::attachment(cx, dispute, attachment))
        .await
}

/// Rule on a case or on an appeal
///
/// Nobody rules on their own game, or hears an appeal against their own ruling. If later play keeps an
/// overturned ruling from being undone, the answer is 409 `cannot_undo`.
#[utoipa::path(tag = "disputes", request_body = NewRuling, responses((status = 201, body = RulingView)))]
#[post("/disputes/{dispute_id}/rulings")]
async fn create_ruling(call: Call<Body<NewRuling>>, dispute: Path<DisputeId>) -> HttpResponse {
    call.created(move |cx, new| rulings::rule(cx, *dispute, new))
        .await
}

/// See how a ruling would change the standings
///
/// Nothing is stored.
#[utoipa::path(tag = "disputes", request_body = NewRuling, responses((status = 200, body = RulingPreview)))]
#[post("/disputes/{dispute_id}/rulings/preview")]
async fn preview_ruling(call: Call<Body<NewRuling>>, dispute: Path<DisputeId>) -> HttpResponse {
    call.ok(move |cx, new| rulings::preview(cx, *dispute, new))
        .await
}

/// Appeal against the ruling
///
/// For a party, or an arbiter on their behalf, until `appeal_until`. The ruling stays in force
/// meanwhile.
#[utoipa::path(tag = "disputes", request_body = NewAppeal, responses((status = 200, body = DisputeView)))]
#[post("/disputes/{dispute_id}/appeal")]
async fn appeal_ruling(call: Call<Body<NewAppeal>>, dispute: Path<DisputeId>) -> HttpResponse {
    call.ok(move |cx, new| appeals::appeal(cx, *dispute, new))
        .await
}

/// Withdraw a claim or an appeal
#[utoipa::path(tag = "disputes", request_body = Reasoned, responses((status = 200, body = DisputeView)))]
#[post("/disputes/{dispute_id}/withdraw")]
async fn withdraw_dispute(call: Call<Body<Reasoned>>, dispute: Path<DisputeId>) -> HttpResponse {
    call.ok(move |cx, request| appeals::withdraw(cx, *dispute, request))
        .await
}
