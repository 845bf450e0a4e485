//! The accounts, and one's own password.

use actix_web::HttpResponse;
use askama::Template;

use super::{serve, stay};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::accounts::sign_in;
use crate::service::accounts::users::{self, UserView};
use crate::service::page::Paging;
use crate::service::vocabulary::UserId;
use crate::service::vocabulary::UserRole;
use crate::service::{Code, Context, Result};

#[derive(Template)]
#[template(path = "desk/users.html")]
struct Users<'a> {
    ui: &'a Ui,
    users: Vec<UserView>,
}

/// None for a caller who may not list them.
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

fn act(cx: &Context<'_>, Ui { form, .. }: &Ui) -> Result<Option<String>> {
    match form.action() {
        "create-user" => stay(users::create(cx, form.read()?)),
        "change-user" => stay(users::update(cx, UserId(form.id()?), form.read()?)),
        "own-password" => stay(sign_in::change_password(cx, &form.read()?)),
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit) -> HttpResponse {
    visit
        .run(|cx, ui| serve(cx, ui, |ui| act(cx, ui), |ui| show(cx, ui)))
        .await
}
