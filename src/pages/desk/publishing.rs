//! An event's mirror: pairing a hall with a server, and how far behind that is.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use serde::Deserialize;

use super::frame::Desk;
use crate::model::{Code, Error, EventId, Message, Result, StaffRole};
use crate::pages::forms::{Outcome, Question};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::accounts::api_tokens::{self, NewApiToken};
use crate::service::core::Context;
use crate::service::mirror::{self, MirrorView, NewMirror};

/// Two clocks that differ by more than this are worth a notice.
const SECONDS_OF_CLOCK_DRIFT: i32 = 60;

#[derive(Template)]
#[template(path = "desk/publishing/mirror.html")]
struct MirrorPage<'a> {
    ui: &'a Ui,
    desk: Desk,
    /// The secret of the hall's token that was just made, which is shown only this once.
    token: Option<String>,
}

impl MirrorPage<'_> {
    fn state_of(&self, mirror: &MirrorView) -> String {
        let message = match mirror.behind_since {
            Some(since) => Message::new("mirror-behind")
                .number("count", mirror.changes_behind.unwrap_or_default())
                .text("time", self.desk.time_at_venue(self.ui, since)),
            None => Message::new("mirror-up-to-date"),
        };
        self.ui.say(&message)
    }

    fn clock_warning(&self, mirror: &MirrorView) -> Option<String> {
        let seconds = mirror.clock_lead_seconds?.saturating_abs();
        (seconds > SECONDS_OF_CLOCK_DRIFT)
            .then(|| self.ui.with("mirror-clocks-differ", "count", seconds / 60))
    }
}

fn has_diverged(mirror: &MirrorView) -> bool {
    mirror
        .failure
        .as_ref()
        .is_some_and(|failure| failure.code == "copy_diverges")
}

#[derive(Deserialize)]
struct PairingForm {
    #[serde(default)]
    url: String,
    #[serde(default)]
    token: String,
}

fn show_with(cx: &Context<'_>, ui: &Ui, id: EventId, token: Option<String>) -> Result<Reply> {
    let desk = Desk::load(cx, id)?;
    if !desk.agenda.may_appoint {
        return Err(Error::forbidden("own"));
    }
    page(&MirrorPage { ui, desk, token })
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    show_with(cx, ui, id, None)
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    match ui.form.action() {
        "connect" => connect(cx, ui, id),
        "hall-token" => make_token(cx, ui, id),
        "replace-copy" => replace_copy(cx, ui, id),
        "disconnect" => end(cx, ui, id, "disconnect"),
        "take-over" => end(cx, ui, id, "take-over"),
        _ => Err(Code::FormExpired.into()),
    }
}

fn connect(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let PairingForm { url, token } = ui.form.parse()?;
    mirror::connect(cx, id, NewMirror { url, token })?;
    Ok(Outcome::done(Message::new("mirror-connected")))
}

/// Answers with the page itself, because a redirect would put the secret in an address or a cookie.
fn make_token(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let new = NewApiToken {
        name: ui.t("mirror-token-name"),
        role: StaffRole::Mirror,
    };
    let made = api_tokens::create(cx, id, new)?;
    show_with(cx, ui, id, made.token).map(Outcome::Page)
}

fn replace_copy(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    if let Some(question) = open_question(ui, "replace-copy") {
        return Ok(Outcome::Ask(question));
    }
    mirror::replace_copy(cx, id)?;
    Ok(Outcome::done(Message::new("mirror-replace-copy-done")))
}

fn end(cx: &Context<'_>, ui: &Ui, id: EventId, step: &str) -> Result<Outcome> {
    if let Some(question) = open_question(ui, step) {
        return Ok(Outcome::Ask(question));
    }
    mirror::end(cx, id)?;
    Ok(Outcome::done(Message::new(format!("mirror-{step}-done"))))
}

/// `None` once the sender has agreed to that step.
fn open_question(ui: &Ui, step: &str) -> Option<Question> {
    let question = Question::new(
        ui.t(format!("mirror-{step}-question")),
        ui.t(format!("mirror-{step}")),
    )
    .saying(ui.t(format!("mirror-{step}-effect")))
    .destructive();
    question.is_open(&ui.form).then_some(question)
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.serve_about(*id, act, show).await
}
