//! The accounts, and one's own password.

use actix_web::HttpResponse;
use askama::Template;

use super::submit::{Destination, serve, to_same_page};
use crate::model::{Code, Result, UserId, UserRole};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::accounts::sign_in;
use crate::service::accounts::users::{self, UserView};
use crate::service::core::{Context, Paging};

#[derive(Template)]
#[template(path = "desk/users.html")]
struct Users<'a> {
    ui: &'a Ui,
    users: Vec<UserView>,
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

fn act(cx: &Context<'_>, ui: &Ui) -> Result<Destination> {
    let form = &ui.form;
    match form.action() {
        "create-user" => users::create(cx, form.read()?).map(to_same_page),
        "change-user" => users::update(cx, UserId(form.id()?), form.read()?).map(to_same_page),
        "own-password" => sign_in::change_password(cx, &form.read()?).map(to_same_page),
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit) -> HttpResponse {
    visit
        .run(|cx, ui| serve(cx, ui, |ui| act(cx, ui), |ui| show(cx, ui)))
        .await
}
