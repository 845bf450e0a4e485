//! What ties an event to others: qualifiers, moved entries, play-offs and the rating list.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::event::Desk;
use super::{serve, stay};
use crate::pages::event::all_entries;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::entries::{EntrySearch, EntryView};
use crate::service::events::{self, EventSearch, EventView};
use crate::service::page::Paging;
use crate::service::ratings::seeding;
use crate::service::series::{self, playoffs, qualifiers, transfers};
use crate::service::vocabulary::EventStatus;
use crate::service::vocabulary::{EntryId, EventId};
use crate::service::{Code, Context, Result};

#[derive(Template)]
#[template(path = "desk/stages.html")]
struct Stages<'a> {
    ui: &'a Ui,
    desk: Desk,
    entries: Vec<EntryView>,
    /// Those of the series or, without one, the latest.
    finished: Vec<EventView>,
    upcoming: Vec<EventView>,
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let desk = Desk::load(cx, id)?;
    let mut others = match desk.event.series_id {
        Some(series) => series::get(cx, series)?.events,
        None => events::list(cx, &EventSearch::default(), &Paging::default())?.items,
    };
    others.retain(|other| other.id != id && other.status != EventStatus::Running);
    let (finished, upcoming) = others
        .into_iter()
        .partition(|other| other.status == EventStatus::Finished);
    page(&Stages {
        ui,
        desk,
        entries: all_entries(cx, id, &EntrySearch::default())?,
        finished,
        upcoming,
    })
}

fn act(cx: &Context<'_>, Ui { form, .. }: &Ui, id: EventId) -> Result<Option<String>> {
    let to_entries = Some(format!("/desk/events/{id}/entries"));
    match form.action() {
        "qualify" => qualifiers::fill(cx, id, &form.read()?).map(|_| to_entries),
        "merge-section" => transfers::merge(cx, id, &form.read()?).map(|_| to_entries),
        "seed" => seeding::seed(cx, id, &form.read()?).map(|_| to_entries),
        "move-entry" => stay(transfers::move_entry(
            cx,
            id,
            EntryId(form.id()?),
            &form.read()?,
        )),
        "playoff" => Ok(Some(format!(
            "/desk/events/{}",
            playoffs::create(cx, id, &form.read()?)?.id
        ))),
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| act(cx, ui, *id), |ui| show(cx, ui, *id)))
        .await
}
