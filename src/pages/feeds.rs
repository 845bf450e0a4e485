//! What other programs fetch by its address: an event's calendar, and the pictures in the previews of links.

use actix_web::HttpResponse;
use actix_web::web::Path;

use super::visit::{CookielessVisit, Subject};
use crate::model::{EventId, GameId};
use crate::service::files::calendar;
use crate::service::games::verdicts;

/// An event's picture is the same whatever is being played, since messengers keep it for long.
const EMBLEM: [&str; 7] = ["h8", "h9", "i9", "g7", "i7", "g9", "i8"];

pub(super) async fn calendar(visit: CookielessVisit, id: Path<EventId>) -> HttpResponse {
    let id = id.into_inner();
    visit
        .file(Subject::Event(id), move |cx, ui| {
            calendar::of_event(cx, id, &ui.origin)
        })
        .await
}

pub(super) async fn picture_of_event(visit: CookielessVisit, id: Path<EventId>) -> HttpResponse {
    let moves = EMBLEM.map(|point| point.parse().ok());
    visit
        .file(Subject::Event(*id), move |_, _| verdicts::picture_of(moves))
        .await
}

pub(super) async fn picture_of_game(visit: CookielessVisit, id: Path<GameId>) -> HttpResponse {
    let id = id.into_inner();
    visit
        .file(Subject::Game(id), move |cx, _| verdicts::picture(cx, id))
        .await
}
