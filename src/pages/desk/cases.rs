//! An event's cases, and opening one. Players come here too.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::serve;
use crate::pages::event::all_entries;
use crate::pages::ui::{Shown, Ui, signed};
use crate::pages::visit::{Reply, Visit, page};
use crate::service::disputes::{self, DisputeSearch, DisputeSummary, opening};
use crate::service::entries::{EntrySearch, EntryView};
use crate::service::events::{self, EventSearch, EventView};
use crate::service::games::{self, GameView};
use crate::service::page::Paging;
use crate::service::rounds::{self, RoundView};
use crate::service::vocabulary::EventStatus;
use crate::service::vocabulary::{EventId, GameId};
use crate::service::{Context, Result};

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
    query: String,
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let event = events::get(cx, id)?;
    let mut cases =
        Paging::all(|paging| disputes::list(cx, id, &DisputeSearch::default(), paging))?;
    cases.sort_by_key(|case| case.awaits.is_none());
    let game = ui
        .query
        .number("game_id")
        .map(|game| games::get(cx, GameId(game)))
        .transpose()?;
    let round = (game.is_none() && event.published_rounds > 0)
        .then(|| rounds::get(cx, id, event.published_rounds))
        .transpose()?;
    page(&Cases {
        ui,
        cases,
        game,
        round,
        entries: all_entries(cx, id, &EntrySearch::default())?,
        event,
    })
}

fn open(cx: &Context<'_>, Ui { form, .. }: &Ui, id: EventId) -> Result<Option<String>> {
    let subject = form
        .get("_subject")
        .and_then(|subject| subject.split_once(' '));
    let form = subject
        .into_iter()
        .fold(form.clone(), |form, (field, id)| form.with(field, id));
    Ok(Some(format!(
        "/desk/disputes/{}",
        opening::open(cx, id, form.read()?)?.heading.id
    )))
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| open(cx, ui, *id), |ui| show(cx, ui, *id)))
        .await
}

/// The analysis board belongs to no event.
pub(super) async fn choose_event(visit: Visit) -> HttpResponse {
    let work = |cx: &Context<'_>, ui: &mut Ui| {
        let running = EventSearch {
            status: Some(EventStatus::Running),
            ..EventSearch::default()
        };
        let query = ui.here().split_off(ui.path.len());
        page(&ChooseEvent {
            ui,
            events: events::list(cx, &running, &Paging::default())?.items,
            query,
        })
    };
    visit.run(work).await
}
