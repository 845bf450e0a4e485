//! A draft to look over and edit, or a published round and its results.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::frame::Desk;
use super::submit::{Destination, serve, to_same_page};
use crate::event::RoundLock;
use crate::model::{Code, EventId, GameId, Result, RoundStatus};
use crate::pages::forms::Form;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Versioned};
use crate::service::games::results;
use crate::service::rounds::{self, edit, published};
use crate::service::views::RoundView;
use crate::tournament::ByeKind;

#[derive(Template)]
#[template(path = "desk/round.html")]
struct RoundDesk<'a> {
    ui: &'a Ui,
    desk: Desk,
    round: RoundView,
}

impl RoundDesk<'_> {
    /// Whether anyone without a table could be given one.
    fn has_unpaired(&self) -> bool {
        self.round
            .byes
            .iter()
            .any(|bye| matches!(bye.kind, ByeKind::Absent | ByeKind::NotEntered))
    }
}

/// One button sends the results of both seats, such as `win loss`.
fn enter_result(cx: &Context<'_>, form: &Form) -> Result<()> {
    let result = form.get("_result").unwrap_or_default();
    let (first, second) = result.split_once(' ').ok_or(Code::FormExpired)?;
    let request = form.clone().with("first", first).with("second", second);
    results::enter(cx, GameId(form.id()?), request.read()?)?;
    Ok(())
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId, number: i32) -> Result<Destination> {
    let form = &ui.form;
    let to_the_event = |()| Destination::Address(format!("/desk/events/{id}"));
    match form.action() {
        "result" => enter_result(cx, form).map(to_same_page),
        "clear-result" => results::clear(cx, GameId(form.id()?), form.read()?).map(to_same_page),
        "edit" | "dissolve" => edit::apply(cx, id, number, &form.read()?).map(to_same_page),
        "publish" => rounds::publish(cx, id, number, &form.read()?).map(to_same_page),
        "lock" => {
            published::set_locked(cx, id, number, RoundLock::Locked, form.read()?).map(to_same_page)
        }
        "unlock" => published::set_locked(cx, id, number, RoundLock::Unlocked, form.read()?)
            .map(to_same_page),
        "delete-draft" => rounds::delete(cx, id, number, &Versioned::default()).map(to_the_event),
        "unpair" => published::unpair(cx, id, number, form.read()?).map(to_the_event),
        _ => Err(Code::FormExpired.into()),
    }
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId, number: i32) -> Result<Reply> {
    page(&RoundDesk {
        ui,
        desk: Desk::load(cx, id)?,
        round: rounds::get(cx, id, number)?,
    })
}

pub(super) async fn handle(visit: Visit, path: Path<(EventId, i32)>) -> HttpResponse {
    let (id, number) = path.into_inner();
    visit
        .run(move |cx, ui| {
            serve(
                cx,
                ui,
                |ui| act(cx, ui, id, number),
                |ui| show(cx, ui, id, number),
            )
        })
        .await
}
