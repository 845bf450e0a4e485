//! A player asks to be entered.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::ui::{Shown, Ui};
use super::visit::{Reply, Visit, page};
use crate::service::Context;
use crate::service::entries::registrations::{self, NewRegistration};
use crate::service::events::{self, EventView};
use crate::service::players::PlayerDetails;
use crate::service::vocabulary::EventId;

#[derive(Template)]
#[template(path = "registration.html")]
struct Registration<'a> {
    ui: &'a Ui,
    event: EventView,
    details: PlayerDetails,
    is_linked: bool,
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    let work = move |cx: &Context<'_>, ui: &mut Ui| {
        if !ui.form.action().is_empty() {
            let player = (ui.form.action() == "player")
                .then(|| ui.form.read())
                .transpose();
            let sent = player
                .and_then(|player| registrations::create(cx, *id, NewRegistration { player }));
            if ui.unless_refused(sent).is_some() {
                return Ok(Reply::Redirect(ui.link("sent", "yes")));
            }
        }
        let is_linked = ui
            .user
            .as_ref()
            .is_some_and(|user| user.player_id.is_some());
        page(&Registration {
            ui,
            event: events::get(cx, *id)?,
            details: PlayerDetails::default(),
            is_linked,
        })
    };
    visit.run(work).await
}
