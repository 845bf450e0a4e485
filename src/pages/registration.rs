//! A player asks to be entered.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::forms::Form;
use super::text::ToText;
use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::model::{EventId, Result};
use crate::service::core::Context;
use crate::service::entries::registrations::{self, NewRegistration};
use crate::service::events;
use crate::service::players::PlayerDetails;
use crate::service::views::EventView;

#[derive(Template)]
#[template(path = "registration.html")]
struct Registration<'a> {
    ui: &'a Ui,
    event: EventView,
    details: PlayerDetails,
    /// Whether the reader's account belongs to a player of the register.
    is_linked: bool,
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.run(move |cx, ui| serve(cx, ui, *id)).await
}

fn serve(cx: &Context<'_>, ui: &mut Ui, id: EventId) -> Result<Reply> {
    if !ui.form.action().is_empty() {
        let outcome = register(cx, &ui.form, id);
        if ui.unless_refused(outcome).is_some() {
            return Ok(Reply::Redirect(ui.link("sent", "yes")));
        }
    }

    let is_linked = ui
        .user
        .as_ref()
        .is_some_and(|user| user.player_id.is_some());
    page(&Registration {
        ui,
        event: events::get(cx, id)?,
        details: PlayerDetails::default(),
        is_linked,
    })
}

/// A reader whose account is linked to a player sends no details.
fn register(cx: &Context<'_>, form: &Form, id: EventId) -> Result<()> {
    let player = match form.action() {
        "player" => Some(form.read()?),
        _ => None,
    };
    registrations::create(cx, id, NewRegistration { player })?;
    Ok(())
}
