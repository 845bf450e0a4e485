//! The accounts, and one's own name and password.

use actix_web::HttpResponse;
use askama::Template;
use serde::{Deserialize, Serialize};

use crate::model::{Code, Message, Result, UserId, UserRole};
use crate::pages::account;
use crate::pages::forms::{Form, Outcome};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::accounts::password_links::{self, PasswordLink};
use crate::service::accounts::users::{self, UserView};
use crate::service::core::{Context, Fields, Paging};

const ROLES: [UserRole; 3] = [UserRole::Member, UserRole::Organizer, UserRole::Admin];

#[derive(Template)]
#[template(path = "desk/users.html")]
struct Users<'a> {
    ui: &'a Ui,
    users: Vec<UserView>,
    /// Just made. Only its hash is stored, so no later page can show it.
    link: Option<PasswordLink>,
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
        link: None,
    })
}

fn show_link(cx: &Context<'_>, ui: &Ui, link: PasswordLink) -> Result<Outcome> {
    let users = Users {
        ui,
        users: all(cx)?,
        link: Some(link),
    };
    page(&users).map(Outcome::Page)
}

fn act(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    let form = &ui.form;
    match form.action() {
        "create-user" if form.get("password").is_none_or(str::is_empty) => show_link(
            cx,
            ui,
            password_links::invite(cx, form.parse()?, &ui.origin)?,
        ),
        "create-user" => create(cx, form),
        "change-user" => change(cx, form),
        "password-link" => {
            let user = UserId(form.id()?);
            show_link(cx, ui, password_links::issue(cx, user, &ui.origin)?)
        }
        _ => account::act(cx, ui),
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

pub(super) async fn handle(visit: Visit) -> HttpResponse {
    visit.serve(act, show).await
}
