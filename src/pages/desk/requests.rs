//! The staff's queue of what players have asked for and reported.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::frame::Desk;
use crate::model::{EventId, RequestStatus, Result};
use crate::pages::requests::{RequestCard, act};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::Context;
use crate::service::requests::{self, RequestView};

#[derive(Template)]
#[template(path = "desk/requests.html")]
struct Queue<'a> {
    ui: &'a Ui,
    desk: Desk,
    /// Only the staff can settle these.
    for_staff: Vec<RequestView>,
    /// The opponent may still confirm these.
    unconfirmed: Vec<RequestView>,
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let desk = Desk::load(cx, id)?;
    let mut all = requests::all(cx, id)?;
    // Two reports of one game stand together.
    all.sort_by_key(|request| {
        request
            .game
            .as_ref()
            .map(|game| (game.round, game.table, game.id))
    });
    let (unconfirmed, for_staff) = all
        .into_iter()
        .partition(|request| request.game.is_some() && request.status == RequestStatus::Waiting);
    page(&Queue {
        ui,
        desk,
        for_staff,
        unconfirmed,
    })
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.serve_about(*id, act, show).await
}
