//! Series, their events and their staff.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::submit::{Destination, serve, to_same_page};
use super::users;
use crate::model::{Code, EventId, Result, SeriesId, StaffMember, UserId};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::accounts::users::UserView;
use crate::service::core::{Context, Page, Paging, Versioned};
use crate::service::events::{self, EventSearch};
use crate::service::series::{self, SeriesView, staff};
use crate::service::views::EventView;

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
    /// The latest events that are in no series.
    events: Vec<EventView>,
    staff: Vec<StaffMember>,
    users: Vec<UserView>,
}

fn show_list(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    let all = series::list(cx, &ui.paging(50))?;
    page(&AllSeries { ui, all })
}

fn create(cx: &Context<'_>, ui: &Ui) -> Result<Destination> {
    let series = series::create(cx, ui.form.read()?)?;
    Ok(Destination::Address(format!("/desk/series/{}", series.id)))
}

pub(super) async fn list(visit: Visit) -> HttpResponse {
    visit
        .run(|cx, ui| serve(cx, ui, |ui| create(cx, ui), |ui| show_list(cx, ui)))
        .await
}

fn show(cx: &Context<'_>, ui: &Ui, id: SeriesId) -> Result<Reply> {
    let series = series::get(cx, id)?;
    if !series.may_edit {
        return Ok(Reply::Redirect(format!("/series/{id}")));
    }
    let mut events = events::list(cx, &EventSearch::default(), &Paging::default())?.items;
    events.retain(|event| event.series_id.is_none());
    page(&SeriesDesk {
        ui,
        series,
        events,
        staff: Paging::all(|paging| Ok(staff::list(cx, id, paging)?.at(0)))?,
        users: users::all(cx)?,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, id: SeriesId) -> Result<Destination> {
    let form = &ui.form;
    match form.action() {
        "series" => series::update(cx, id, form.read()?).map(to_same_page),
        "add-event" => series::add_event(cx, id, EventId(form.id()?)).map(to_same_page),
        "remove-event" => series::remove_event(cx, id, EventId(form.id()?)).map(to_same_page),
        "appoint" => staff::appoint(cx, id, UserId(form.id()?), form.read()?).map(to_same_page),
        "dismiss" => staff::dismiss(cx, id, UserId(form.id()?)).map(to_same_page),
        "delete-series" => {
            series::delete(cx, id, &Versioned::default())?;
            Ok(Destination::Address("/desk/series".to_owned()))
        }
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit, id: Path<SeriesId>) -> HttpResponse {
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| act(cx, ui, *id), |ui| show(cx, ui, *id)))
        .await
}
