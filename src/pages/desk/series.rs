//! Series, their events and their staff.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use serde::{Deserialize, Serialize};

use super::home::facts_of;
use super::staff::{self, StaffCard, StaffOf};
use super::stages::event_choices;
use crate::model::{Code, EventId, Message, Result, SeriesId, UserRole};
use crate::pages::forms::{Choice, Outcome, Question};
use crate::pages::people;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Fields, Page, Versioned};
use crate::service::events::{self, directory};
use crate::service::series::registrations::{self, SeriesRegistration};
use crate::service::series::{self, SeriesView};
use crate::service::views::EventView;

const SERIES_ON_A_PAGE: i32 = 50;

#[derive(Template)]
#[template(path = "desk/all_series.html")]
struct AllSeries<'a> {
    ui: &'a Ui,
    all: Page<SeriesView>,
}

#[derive(Template)]
#[template(path = "desk/series.html")]
struct SeriesDesk<'a> {
    ui: &'a Ui,
    series: SeriesView,
    /// The events that the reader organizes.
    own_events: Vec<EventId>,
    /// Those of them that are in no series.
    free_events: Vec<Choice>,
    staff: StaffCard<'a>,
    waiting: Vec<SeriesRegistration>,
}

impl SeriesDesk<'_> {
    fn limits_of(&self, event: &EventView) -> String {
        people::limits_in_words(self.ui, event.settings.eligibility)
    }

    fn waiting_in(&self, event: &EventView) -> usize {
        self.waiting
            .iter()
            .filter(|request| request.event_id == event.id)
            .count()
    }

    fn takes_registrations(&self) -> bool {
        self.series
            .events
            .iter()
            .any(EventView::takes_registrations)
    }

    /// Those who fit no section, several, or another than they have asked for.
    fn unclear_requests(&self) -> Vec<&SeriesRegistration> {
        self.waiting
            .iter()
            .filter(|request| request.fits != [request.event_id])
            .collect()
    }

    fn what_is_unclear(&self, request: &SeriesRegistration) -> String {
        let names = |ids: &[EventId]| -> Vec<&str> {
            let events = self
                .series
                .events
                .iter()
                .filter(|event| ids.contains(&event.id));
            events.map(|event| event.settings.name.as_str()).collect()
        };
        let id = if request.fits.is_empty() {
            "request-fits-none"
        } else {
            "request-fits-these"
        };
        let sentence = Message::new(id)
            .texts("event", names(&[request.event_id]))
            .texts("sections", names(&request.fits));
        self.ui.say(&sentence)
    }

    fn may_remove(&self, event: &EventView) -> bool {
        self.own_events.contains(&event.id)
    }
}

fn show_list(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    let all = series::list(cx, &ui.paging(SERIES_ON_A_PAGE))?;
    page(&AllSeries { ui, all })
}

fn create(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    let series = series::create(cx, ui.form.parse()?)?;
    let told = Message::new("series-created").text("name", &series.details.name);
    Ok(Outcome::done_and_go(
        told,
        format!("/desk/series/{}", series.id),
    ))
}

pub(super) async fn list(visit: Visit) -> HttpResponse {
    visit.serve(create, show_list).await
}

fn show(cx: &Context<'_>, ui: &Ui, id: SeriesId) -> Result<Reply> {
    let series = series::get(cx, id)?;
    if !series.may_edit {
        return Ok(Reply::Redirect(format!("/series/{id}")));
    }
    // An organizer of the series may have been taken off one section's staff.
    let waiting = match registrations::waiting(cx, id) {
        Err(error) if error.code() == Code::Forbidden => Vec::new(),
        waiting => waiting?,
    };
    let mut own = directory::options(cx)?;
    own.retain(|event| event.may_appoint);
    page(&SeriesDesk {
        ui,
        series,
        own_events: own.iter().map(|event| event.id).collect(),
        free_events: event_choices(&own, |event| event.series_id.is_none()),
        staff: StaffCard::to_edit(cx, ui, StaffOf::Series(id))?,
        waiting,
    })
}

#[derive(Deserialize, Serialize)]
struct DetailsForm {
    version: i32,
    name: String,
    description: Option<String>,
}

fn describe(cx: &Context<'_>, ui: &Ui, id: SeriesId) -> Result<Outcome> {
    let details: DetailsForm = ui.form.parse()?;
    series::update(cx, id, Fields::of(&details)?)?;
    Ok(Outcome::done(Message::new("series-saved")))
}

#[derive(Deserialize)]
struct AddForm {
    event_id: EventId,
}

fn add_event(cx: &Context<'_>, ui: &Ui, id: SeriesId) -> Result<Outcome> {
    let event = events::get(cx, ui.form.parse::<AddForm>()?.event_id)?;
    series::add_event(cx, id, event.id)?;
    Ok(Outcome::done(
        Message::new("series-event-added").text("name", event.settings.name),
    ))
}

fn remove_event(cx: &Context<'_>, ui: &Ui, id: SeriesId) -> Result<Outcome> {
    let event = events::get(cx, EventId(ui.form.id()?))?;
    series::remove_event(cx, id, event.id)?;
    Ok(Outcome::done(
        Message::new("series-event-removed").text("name", event.settings.name),
    ))
}

fn delete(cx: &Context<'_>, ui: &Ui, id: SeriesId) -> Result<Outcome> {
    let SeriesView {
        details, events, ..
    } = series::get(cx, id)?;
    let names = events.into_iter().map(|event| event.settings.name);
    let question = Question::new(
        ui.with("delete-question", "name", &details.name),
        ui.t("delete-series"),
    )
    .listing(ui.t("delete-series-effect"), names.collect())
    .destructive();
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }
    series::delete(cx, id, &Versioned::default())?;
    let told = Message::new("named-thing-deleted").text("name", details.name);
    Ok(Outcome::done_and_go(told, "/desk/series".to_owned()))
}

fn act(cx: &Context<'_>, ui: &Ui, id: SeriesId) -> Result<Outcome> {
    match ui.form.action() {
        "series" => describe(cx, ui, id),
        "add-event" => add_event(cx, ui, id),
        "remove-event" => remove_event(cx, ui, id),
        "appoint" => staff::appoint(cx, ui, StaffOf::Series(id)),
        "change-role" => staff::change_role(cx, ui, StaffOf::Series(id)),
        "dismiss" => staff::dismiss(cx, ui, StaffOf::Series(id)),
        "delete-series" => delete(cx, ui, id),
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit, id: Path<SeriesId>) -> HttpResponse {
    visit.serve_about(*id, act, show).await
}
