//! An event's settings, as cards that are saved one at a time.

mod clock;
pub(super) mod format;
mod general;
mod lists;
mod numbers;
mod online;
mod ranking;
mod times;
mod view;

pub(super) use numbers::{Decimal, TypedMoney, small_number};

use actix_web::HttpResponse;
use actix_web::web::Path;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::frame::Desk;
use crate::event::Progress;
use crate::model::{Code, Error, EventId, Message, Result, Settings};
use crate::pages::forms::{Outcome, Question, once_agreed};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Guarded, LossesView, Versioned};
use crate::service::events;
use crate::service::events::amendment::{self, Seen};

/// What one card's form sends.
trait Card: DeserializeOwned {
    /// The message of its heading.
    const TITLE: &str;

    /// Writes what the card showed, and leaves every other setting alone.
    fn write(&self, settings: &mut Settings, progress: &Progress) -> Result<()>;

    /// Moves the faults to the card's own fields, where the service has other names for them.
    fn place_faults(&self, error: Error) -> Error {
        error
    }
}

/// What every card sends beside its settings.
#[derive(Deserialize)]
struct Shown {
    /// Under this name the script keeps it while another's change clashes with the reader's.
    #[serde(default)]
    version: Seen,
}

fn save<C: Card>(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let card: C = ui.form.parse()?;
    let seen = ui.form.parse::<Shown>()?.version;
    let amend = |cx: &Context<'_>| {
        amendment::amend(cx, id, &seen, |settings, progress| {
            card.write(settings, progress)
        })
        .map_err(|error| card.place_faults(error))
    };

    let Guarded::WouldLose(losses) = cx.guard_games(None, amend)? else {
        return Ok(saved(C::TITLE));
    };
    let ask = |losses: &LossesView| {
        Question::new(ui.t("settings-void-question"), ui.t("save"))
            .listing(ui.t("settings-void-effect"), losses.sentences.clone())
            .destructive()
    };
    once_agreed(cx, ui, &losses, ask, amend, |()| Ok(saved(C::TITLE)))
}

fn saved(title: &'static str) -> Outcome {
    Outcome::done(Message::new("card-saved").part("card", Message::new(title)))
}

fn delete_event(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let Desk { event, agenda, .. } = Desk::load(cx, id)?;
    let name = &event.settings.name;
    let contents = [
        ("entries-count", event.entry_count),
        ("paired-rounds-count", agenda.paired_rounds as usize),
        ("waiting-registrations-count", agenda.waiting_registrations),
    ];
    let lost = contents
        .into_iter()
        .filter(|(_, count)| *count > 0)
        .map(|(message, count)| ui.with(message, "count", count));
    let question = Question::new(
        ui.with("delete-question", "name", name),
        ui.t("delete-event"),
    )
    .listing(ui.t("delete-event-takes"), lost.collect())
    .saying(ui.t("delete-event-effect"))
    .destructive();
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }

    events::delete(cx, id, &Versioned::default())?;
    let told = Message::new("named-thing-deleted").text("name", name);
    Ok(Outcome::done_and_go(told, "/desk".to_owned()))
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    match ui.form.action() {
        "about" => save::<general::About>(cx, ui, id),
        "admission" => save::<general::Admission>(cx, ui, id),
        "format" => save::<format::System>(cx, ui, id),
        "pairing" => save::<format::Pairing>(cx, ui, id),
        "teams" => save::<format::Teams>(cx, ui, id),
        "keep-apart" => save::<lists::KeptApart>(cx, ui, id),
        "play" => save::<general::Play>(cx, ui, id),
        "self-service" => save::<general::PlayersOwn>(cx, ui, id),
        "clock" => save::<clock::Clock>(cx, ui, id),
        "online" => save::<online::Online>(cx, ui, id),
        "times" => times::save(cx, ui, id),
        "scoring" => save::<ranking::GamePoints>(cx, ui, id),
        "tiebreaks" => save::<ranking::Tiebreaks>(cx, ui, id),
        "categories" => save::<lists::Categories>(cx, ui, id),
        "clubs" => save::<ranking::Clubs>(cx, ui, id),
        "delete-event" => delete_event(cx, ui, id),
        _ => Err(Code::FormExpired.into()),
    }
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let desk = Desk::load(cx, id)?;
    if !desk.agenda.may_direct {
        return Ok(Reply::Redirect(format!("/desk/events/{id}")));
    }
    page(&view::SettingsPage::load(cx, ui, desk)?)
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.serve_about(*id, act, show).await
}
