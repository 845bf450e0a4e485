//! An event's cases, and opening one. Players come here too.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::submit::{Destination, serve};
use crate::model::{EventId, EventStatus, GameId, Result};
use crate::pages::event::{all_entries, latest_round};
use crate::pages::text::{ToText, signed};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Paging};
use crate::service::disputes::{self, DisputeSearch, DisputeSummary, opening};
use crate::service::entries::EntrySearch;
use crate::service::events::{self, EventSearch};
use crate::service::games;
use crate::service::views::{EntryView, EventView, GameView, RoundView};

#[derive(Template)]
#[template(path = "desk/cases.html")]
struct Cases<'a> {
    ui: &'a Ui,
    event: EventView,
    /// Those that await a decision first.
    cases: Vec<DisputeSummary>,
    /// The game that the new case is about or, without one, the round to choose it from.
    game: Option<GameView>,
    round: Option<RoundView>,
    entries: Vec<EntryView>,
}

#[derive(Template)]
#[template(path = "desk/choose_event.html")]
struct ChooseEvent<'a> {
    ui: &'a Ui,
    events: Vec<EventView>,
    /// This page's query with its `?`, to be passed on to the chosen event.
    query: String,
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let event = events::get(cx, id)?;
    let mut cases =
        Paging::all(|paging| disputes::list(cx, id, &DisputeSearch::default(), paging))?;
    cases.sort_by_key(|case| case.awaits.is_none());

    let game = match ui.query.number("game_id") {
        Some(game) => Some(games::get(cx, GameId(game))?),
        None => None,
    };
    let round = match game {
        Some(_) => None,
        None => latest_round(cx, &event)?,
    };
    page(&Cases {
        ui,
        cases,
        game,
        round,
        entries: all_entries(cx, id, &EntrySearch::default())?,
        event,
    })
}

fn open(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Destination> {
    // One list offers games and tables alike, so each option holds a field's name and its value.
    let subject = ui.form.get("_subject").unwrap_or_default();
    let mut form = ui.form.clone();
    if let Some((field, value)) = subject.split_once(' ') {
        form = form.with(field, value);
    }

    let case = opening::open(cx, id, form.read()?)?;
    Ok(Destination::Address(format!(
        "/desk/disputes/{}",
        case.heading.id
    )))
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| open(cx, ui, *id), |ui| show(cx, ui, *id)))
        .await
}

fn show_running_events(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    let running = EventSearch {
        status: Some(EventStatus::Running),
        ..EventSearch::default()
    };
    let events = events::list(cx, &running, &Paging::default())?.items;
    let query = ui.here().split_off(ui.path.len());
    page(&ChooseEvent { ui, events, query })
}

/// The analysis board belongs to no event, so a case that starts there must be given one.
pub(super) async fn choose_event(visit: Visit) -> HttpResponse {
    visit.run(|cx, ui| show_running_events(cx, ui)).await
}
