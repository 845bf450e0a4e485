//! A user's own name and password, and the page on which a link lets them choose one.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use serde::Deserialize;

use super::forms::{Outcome, take_form};
use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::http::Lane;
use crate::model::{Code, Message, Result, fault};
use crate::service::accounts::password_links::{self, ChosenPassword};
use crate::service::accounts::{sign_in, users};
use crate::service::core::Context;

#[derive(Template)]
#[template(path = "choose_password.html")]
struct ChoosePassword<'a> {
    ui: &'a Ui,
    username: String,
}

#[derive(Deserialize)]
struct OwnName {
    full_name: Option<String>,
}

#[derive(Deserialize)]
struct TypedTwice {
    new_password: String,
    repeated_password: String,
}

/// Takes the forms of `parts/own_account.html`.
pub(super) fn act(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    match ui.form.action() {
        "own-name" => change_name(cx, ui),
        "own-password" => {
            sign_in::change_password(cx, &ui.form.parse()?)?;
            Ok(Outcome::done_and_go(
                Message::new("password-changed"),
                "/sign-in".to_owned(),
            ))
        }
        _ => Err(Code::FormExpired.into()),
    }
}

fn change_name(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    let own: OwnName = ui.form.parse()?;
    Ok(Outcome::done(
        match users::set_own_name(cx, own.full_name)?.full_name {
            Some(name) => Message::new("own-name-saved").text("name", name),
            None => Message::new("own-name-removed"),
        },
    ))
}

fn choose(cx: &Context<'_>, ui: &Ui, token: &str) -> Result<Outcome> {
    let typed: TypedTwice = ui.form.parse()?;
    if typed.new_password != typed.repeated_password {
        return Err(fault("repeated_password", "passwords_differ"));
    }
    let chosen = ChosenPassword {
        token: token.to_owned(),
        new_password: typed.new_password,
    };
    let user = password_links::redeem(cx, &chosen)?;
    let told = Message::new("password-chosen").text("name", user.username);
    Ok(Outcome::done_and_go(told, "/sign-in".to_owned()))
}

pub(super) async fn by_link(visit: Visit, token: Path<String>) -> HttpResponse {
    let token = token.into_inner();
    let serve = move |cx: &Context<'_>, ui: &mut Ui| -> Result<Reply> {
        let show = |cx: &Context<'_>, ui: &Ui| {
            let username = password_links::username_of(cx, &token)?;
            page(&ChoosePassword { ui, username })
        };
        take_form(cx, ui, |cx, ui| choose(cx, ui, &token), show)
    };
    visit
        .with_secret_address()
        .run_in(Lane::SignIn, serve)
        .await
}
