//! The accounts, and one's own name and password.

use actix_web::HttpResponse;
use askama::Template;
use serde::{Deserialize, Serialize};

use crate::model::{Code, Message, Result, UserId, UserRole};
use crate::pages::forms::{Form, Outcome};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::accounts::sign_in;
use crate::service::accounts::users::{self, UserView};
use crate::service::core::{Context, Fields, Paging};

const ROLES: [UserRole; 3] = [UserRole::Member, UserRole::Organizer, UserRole::Admin];

#[derive(Template)]
#[template(path = "desk/users.html")]
struct Users<'a> {
    ui: &'a Ui,
    users: Vec<UserView>,
}

/// What an admin may change of an account.
#[derive(Deserialize, Serialize)]
struct AccountForm {
    version: i32,
    role: UserRole,
    disabled: bool,
    password: Option<String>,
    full_name: Option<String>,
}

#[derive(Deserialize)]
struct OwnName {
    full_name: Option<String>,
}

fn full_name_of(user: &UserView) -> &str {
    user.full_name.as_deref().unwrap_or_default()
}

/// The list is empty for a caller who may not see it.
pub(super) fn all(cx: &Context<'_>) -> Result<Vec<UserView>> {
    match Paging::all(|paging| Ok(users::list(cx, paging)?.at(0))) {
        Err(error) if error.code() == Code::Forbidden => Ok(Vec::new()),
        listed => listed,
    }
}

fn show(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    page(&Users {
        ui,
        users: all(cx)?,
    })
}

fn act(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    let form = &ui.form;
    match form.action() {
        "create-user" => create(cx, form),
        "change-user" => change(cx, form),
        "own-name" => change_own_name(cx, form),
        "own-password" => change_own_password(cx, form),
        _ => Err(Code::FormExpired.into()),
    }
}

fn create(cx: &Context<'_>, form: &Form) -> Result<Outcome> {
    let user = users::create(cx, form.parse()?)?;
    let told = Message::new("user-added").text("name", user.username);
    Ok(Outcome::done(told))
}

fn change(cx: &Context<'_>, form: &Form) -> Result<Outcome> {
    let account: AccountForm = form.parse()?;
    let user = users::update(cx, UserId(form.id()?), Fields::of(&account)?)?;
    let told = Message::new("user-changed").text("name", user.username);
    Ok(Outcome::done(told))
}

fn change_own_name(cx: &Context<'_>, form: &Form) -> Result<Outcome> {
    let own: OwnName = form.parse()?;
    let told = match users::set_own_name(cx, own.full_name)?.full_name {
        Some(name) => Message::new("own-name-saved").text("name", name),
        None => Message::new("own-name-removed"),
    };
    Ok(Outcome::done(told))
}

fn change_own_password(cx: &Context<'_>, form: &Form) -> Result<Outcome> {
    sign_in::change_password(cx, &form.parse()?)?;
    let told = Message::new("password-changed");
    Ok(Outcome::done_and_go(told, "/sign-in".to_owned()))
}

pub(super) async fn handle(visit: Visit) -> HttpResponse {
    visit.serve(act, show).await
}
