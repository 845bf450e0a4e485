//! A player asks to be entered.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use serde::Deserialize;

use super::forms::{FormView, Outcome, take_form};
use super::people::{self, Extent, PlayerFields};
use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::model::{Code, Eligibility, EventId, Faults, Message, Result};
use crate::service::core::Context;
use crate::service::entries::registrations::{self, NewRegistration};
use crate::service::events;
use crate::service::players::{self, PlayerDetails};
use crate::service::views::EventView;

#[derive(Template)]
#[template(path = "event/registration.html")]
struct Registration<'a> {
    ui: &'a Ui,
    event: EventView,
    /// The name of the player whose account the reader has.
    own_name: Option<String>,
}

#[derive(Deserialize)]
struct Request {
    #[serde(default)]
    player: PlayerDetails,
}

impl Registration<'_> {
    fn is_sent(&self) -> bool {
        self.ui.query.get("sent").is_some()
    }

    fn limits(&self) -> String {
        people::limits_in_words(self.ui, self.event.settings.eligibility)
    }

    fn fields<'a>(&'a self, form: &'a FormView<'a>) -> PlayerFields<'a> {
        PlayerFields::new(self.ui, form, Extent::Own).limited_by(self.event.settings.eligibility)
    }
}

pub(super) fn own_name(cx: &Context<'_>, ui: &Ui) -> Result<Option<String>> {
    let player = ui.user.as_ref().and_then(|user| user.player_id);
    player.map(|id| Ok(players::get(cx, id)?.name)).transpose()
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    page(&Registration {
        ui,
        event: events::get(cx, id)?,
        own_name: own_name(cx, ui)?,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let player = match ui.form.action() {
        "register" => {
            let Request { player } = ui.form.parse()?;
            require_what_limits_need(&player, events::get(cx, id)?.settings.eligibility)?;
            Some(player)
        }
        "register-myself" => None,
        _ => return Err(Code::FormExpired.into()),
    };
    match registrations::create(cx, id, NewRegistration { player }) {
        // Someone without an account sends the same details again if the first answer was lost.
        Err(error) if error.code() != Code::AlreadyRegistered => Err(error),
        _ => Ok(Outcome::done_and_go(
            Message::new("registration-arrived"),
            ui.link("sent", "yes"),
        )),
    }
}

/// The organizer would otherwise have to ask for it.
pub(super) fn require_what_limits_need(player: &PlayerDetails, limits: Eligibility) -> Result<()> {
    let has_birth = player.birth_year.is_some() || player.birth_date.is_some();
    let has_gender = player.gender.is_some();
    let mut faults = Faults::default();
    faults.require(!player.family_name.is_empty(), "family_name", "required");
    faults.require(has_birth || !limits.limits_age(), "birth_year", "required");
    faults.require(has_gender || limits.gender.is_none(), "gender", "required");
    faults.finish()
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    let id = id.into_inner();
    visit
        .run(move |cx, ui| take_form(cx, ui, |cx, ui| act(cx, ui, id), |cx, ui| show(cx, ui, id)))
        .await
}
