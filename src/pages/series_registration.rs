//! One form for all the sections of a series.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use serde::Deserialize;

use super::forms::{Choice, FormView, Outcome, take_form};
use super::people::{self, Extent, PlayerFields};
use super::registration::{own_name, require_what_limits_need};
use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::model::{Code, Eligibility, EventId, Message, Result, SeriesId};
use crate::service::core::Context;
use crate::service::players::PlayerDetails;
use crate::service::series::registrations::{self, NewSeriesRegistration};
use crate::service::series::{self, SeriesView};
use crate::service::views::EventView;

#[derive(Template)]
#[template(path = "series_registration.html")]
struct Registration<'a> {
    ui: &'a Ui,
    series: SeriesView,
    /// The name of the player whose account the reader has.
    own_name: Option<String>,
    /// The sections that the sender fits, if they have to choose.
    fits: Option<Vec<EventId>>,
}

#[derive(Deserialize)]
struct Request {
    #[serde(default)]
    player: PlayerDetails,
    event_id: Option<EventId>,
}

impl Request {
    fn of(ui: &Ui) -> Result<NewSeriesRegistration> {
        let Self { player, event_id } = ui.form.parse()?;
        let player = (ui.form.action() != "register-myself").then_some(player);
        Ok(NewSeriesRegistration { player, event_id })
    }
}

fn open_sections(series: &SeriesView) -> impl Iterator<Item = &EventView> {
    series
        .events
        .iter()
        .filter(|event| event.takes_registrations())
}

/// It says only which details some section depends on.
fn any_limits(series: &SeriesView) -> Eligibility {
    let all = || open_sections(series).map(|event| event.settings.eligibility);
    Eligibility {
        born_from: all().find_map(|limits| limits.born_from),
        born_to: all().find_map(|limits| limits.born_to),
        gender: all().find_map(|limits| limits.gender),
    }
}

impl Registration<'_> {
    fn sections(&self) -> Vec<&EventView> {
        open_sections(&self.series).collect()
    }

    /// The section that the last request went to.
    fn sent_to(&self) -> Option<&EventView> {
        let id = EventId(self.ui.query.number("sent")?);
        self.series.events.iter().find(|event| event.id == id)
    }

    fn terms_of(&self, event: &EventView) -> String {
        let mut terms = vec![people::limits_in_words(self.ui, event.settings.eligibility)];
        terms.extend(self.ui.fees_of(event));
        terms.join(" ")
    }

    fn fields<'a>(&'a self, form: &'a FormView<'a>) -> PlayerFields<'a> {
        PlayerFields::new(self.ui, form, Extent::Own).limited_by(any_limits(&self.series))
    }

    /// Someone who fits none may ask for any.
    fn choices(&self, fits: &[EventId]) -> Vec<Choice> {
        let offered =
            open_sections(&self.series).filter(|event| fits.is_empty() || fits.contains(&event.id));
        offered
            .map(|event| Choice::new(event.id, &event.settings.name))
            .collect()
    }
}

fn show(cx: &Context<'_>, ui: &Ui, id: SeriesId) -> Result<Reply> {
    let was_sent = !ui.form.action().is_empty();
    let fits = was_sent.then(|| registrations::fits(cx, id, Request::of(ui)?.player));
    let fits = match fits {
        Some(Ok(fits)) => Some(fits).filter(|fits| fits.len() != 1),
        // The refusal says what is wrong with the details. Meanwhile a section that was chosen stays so.
        Some(Err(_)) if ui.form.number::<i64>("event_id").is_some() => Some(Vec::new()),
        Some(Err(_)) | None => None,
    };
    page(&Registration {
        ui,
        series: series::get(cx, id)?,
        own_name: own_name(cx, ui)?,
        fits,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, id: SeriesId) -> Result<Outcome> {
    let mut request = Request::of(ui)?;
    if let Some(player) = &request.player {
        require_what_limits_need(player, any_limits(&series::get(cx, id)?))?;
    }
    // A choice that was made before a detail was corrected may no longer be among those offered.
    let fits = registrations::fits(cx, id, request.player.clone())?;
    request
        .event_id
        .take_if(|chosen| !fits.is_empty() && !fits.contains(chosen));
    let section = request
        .event_id
        .or(fits.first().copied())
        .unwrap_or_default();

    match registrations::create(cx, id, request) {
        // Someone without an account sends the same details again if the first answer was lost.
        Err(error) if error.code() != Code::AlreadyRegistered => Err(error),
        _ => Ok(Outcome::done_and_go(
            Message::new("registration-arrived"),
            ui.link("sent", section),
        )),
    }
}

pub(super) async fn handle(visit: Visit, id: Path<SeriesId>) -> HttpResponse {
    let id = id.into_inner();
    visit
        .run(move |cx, ui| take_form(cx, ui, |cx, ui| act(cx, ui, id), |cx, ui| show(cx, ui, id)))
        .await
}
