//! What ties an event to others: qualifiers, moved entries, play-offs and the rating list.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::entries::entries_of;
use super::frame::Desk;
use super::submit::{Destination, serve, to_same_page};
use crate::model::{Code, EntryId, EventId, EventStatus, Result};
use crate::pages::event::all_entries;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Paging};
use crate::service::entries::EntrySearch;
use crate::service::events::{self, EventSearch, playoffs};
use crate::service::ratings::seeding;
use crate::service::series::{self, qualifiers, transfers};
use crate::service::views::{EntryView, EventView};

#[derive(Template)]
#[template(path = "desk/stages.html")]
struct Stages<'a> {
    ui: &'a Ui,
    desk: Desk,
    entries: Vec<EntryView>,
    /// These two hold the other events of the series or, without one, the latest events.
    finished: Vec<EventView>,
    upcoming: Vec<EventView>,
    /// What the form for qualifiers starts with.
    seeding: &'static str,
    playoffs: Vec<EventView>,
    ties: Vec<playoffs::OpenTie>,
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
        seeding: if qualifiers::are_seeded_by_place(cx, id)? {
            "place"
        } else {
            "rating"
        },
        playoffs: playoffs::list(cx, id)?,
        ties: playoffs::open_ties(cx, id)?,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Destination> {
    let form = &ui.form;
    match form.action() {
        "qualify" => qualifiers::fill(cx, id, &form.read()?).map(|_| entries_of(id)),
        "merge-section" => transfers::merge(cx, id, &form.read()?).map(|_| entries_of(id)),
        "seed" => seeding::seed(cx, id, &form.read()?).map(|_| entries_of(id)),
        "move-entry" => {
            transfers::move_entry(cx, id, EntryId(form.id()?), &form.read()?).map(to_same_page)
        }
        "playoff" => {
            let mut new: playoffs::NewPlayoff = form.read()?;
            // A form with no box ticked must not fall back on the default players.
            new.entry_ids.get_or_insert_default();
            let playoff = playoffs::create(cx, id, &new)?;
            Ok(Destination::Address(format!("/desk/events/{}", playoff.id)))
        }
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| act(cx, ui, *id), |ui| show(cx, ui, *id)))
        .await
}
