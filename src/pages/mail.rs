//! The pages about email: a player's choices, a forgotten password, and the address at which that is mended.

use actix_web::web::Path;
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use serde::Deserialize;

use super::forms::{Choice, Outcome, take_form};
use super::ui::Ui;
use super::visit::{Visit, page};
use crate::http::{Lane, Shared};
use crate::model::{MailChoice, Message, Result};
use crate::render::Language;
use crate::service::core::{Context, Service};
use crate::service::mail::choices;
use crate::service::mail::recovery::{self, ForgottenPassword, NewOwnEmail};

#[derive(Template)]
#[template(path = "mail/choices.html")]
struct Choices<'a> {
    ui: &'a Ui,
    choice: MailChoice,
}

impl Choices<'_> {
    fn languages() -> [Choice; Language::NAMES.len()] {
        Language::NAMES.map(|(tag, name)| Choice::new(tag, name))
    }
}

#[derive(Template)]
#[template(path = "mail/forgotten_password.html")]
struct Forgotten<'a> {
    ui: &'a Ui,
}

#[derive(Template)]
#[template(path = "mail/own_address.html")]
struct OwnAddress<'a> {
    ui: &'a Ui,
    address: String,
}

#[derive(Deserialize)]
struct ChoicesForm {
    wanted: bool,
    language: String,
}

fn choose(cx: &Context<'_>, ui: &Ui, key: &str) -> Result<Outcome> {
    let ChoicesForm { wanted, language } = ui.form.parse()?;
    choices::set(cx, key, !wanted, Language::from_tag(&language))?;
    Ok(Outcome::done(Message::new(if wanted {
        "mail-goes-on"
    } else {
        "mail-stopped"
    })))
}

pub(super) async fn choices(visit: Visit, key: Path<String>) -> HttpResponse {
    let serve = move |cx: &Context<'_>, ui: &mut Ui| {
        let show = |cx: &Context<'_>, ui: &Ui| {
            page(&Choices {
                ui,
                choice: choices::get(cx, &key)?,
            })
        };
        take_form(cx, ui, |cx, ui| choose(cx, ui, &key), show)
    };
    visit.with_secret_address().run(serve).await
}

/// A mail program sends this by itself, with no form and no cookie.
pub(super) async fn stop_at_once(request: HttpRequest, key: Path<String>) -> Result<HttpResponse> {
    let stop = move |service: &Service| {
        choices::set(&service.anonymous(Language::default()), &key, true, None)
    };
    Shared::of(&request)?.run(Lane::Write, stop).await?;
    Ok(HttpResponse::NoContent().finish())
}

fn ask_for_link(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    recovery::ask_for_link(cx, &ui.form.parse::<ForgottenPassword>()?)?;
    Ok(Outcome::done_and_go(
        Message::new("password-link-asked"),
        "/forgotten-password?asked=1".to_owned(),
    ))
}

pub(super) async fn forgotten_password(visit: Visit) -> HttpResponse {
    let serve = |cx: &Context<'_>, ui: &mut Ui| {
        take_form(cx, ui, ask_for_link, |_, ui| page(&Forgotten { ui }))
    };
    visit.run_in(Lane::SignIn, serve).await
}

fn set_own_address(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    let saved = recovery::set_own_address(cx, ui.form.parse::<NewOwnEmail>()?)?;
    Ok(Outcome::done(match saved.email {
        Some(address) => Message::new("own-email-saved").text("address", address),
        None => Message::new("own-email-removed"),
    }))
}

pub(super) async fn own_address(visit: Visit) -> HttpResponse {
    let show = |cx: &Context<'_>, ui: &Ui| {
        let address = recovery::own_address(cx)?.email.unwrap_or_default();
        page(&OwnAddress { ui, address })
    };
    visit
        .run(move |cx, ui| take_form(cx, ui, set_own_address, show))
        .await
}
