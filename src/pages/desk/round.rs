//! A draft to look over and edit, or a published round and its results.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::event::Desk;
use super::{serve, stay};
use crate::pages::ui::{Shown, Ui};
use crate::pages::visit::{Reply, Visit, page};
use crate::service::games::results;
use crate::service::rounds::{self, RoundView, edit, published};
use crate::service::vocabulary::RoundStatus;
use crate::service::vocabulary::{EventId, GameId};
use crate::service::{Code, Context, Result, Versioned};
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

fn act(cx: &Context<'_>, Ui { form, .. }: &Ui, id: EventId, number: i32) -> Result<Option<String>> {
    let to_the_event = |()| Some(format!("/desk/events/{id}"));
    match form.action() {
        "result" => {
            let (first, second) = form
                .get("_result")
                .and_then(|result| result.split_once(' '))
                .ok_or(Code::FormExpired)?;
            stay(results::enter(
                cx,
                GameId(form.id()?),
                form.clone()
                    .with("first", first)
                    .with("second", second)
                    .read()?,
            ))
        }
        "clear-result" => stay(results::clear(cx, GameId(form.id()?), form.read()?)),
        "edit" | "dissolve" => stay(edit::apply(cx, id, number, &form.read()?)),
        "publish" => stay(rounds::publish(cx, id, number, &form.read()?)),
        "lock" | "unlock" => stay(published::set_locked(
            cx,
            id,
            number,
            form.action() == "lock",
            form.read()?,
        )),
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
