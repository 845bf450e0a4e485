//! A federation with invented players, made through the same functions that serve requests.

mod autoplay;
mod machine;
mod open;
mod people;
mod season;

use serde_json::json;

use super::accounts::console::{self, FIRST_ADMIN};
use super::accounts::sign_in::{self, Credentials};
use super::accounts::users;
use super::core::{Context, Service, parse};
use crate::model::Result;
use crate::render::Language;

pub(crate) use autoplay::Autoplay;

/// The user in whose name the games that go on by themselves are entered.
const AUTOPLAYER: &str = "autoplay";

pub(crate) struct Demo {
    /// The address of one player's own page, without its origin.
    pub players_link: String,
    pub autoplay: Autoplay,
}

pub(crate) fn fill(service: &Service, admin_password: &str) -> Result<Demo> {
    let admin = open_session(service, FIRST_ADMIN, admin_password)?;
    let cx = &service.browse(Some(&admin), Language::English)?;
    let players = people::register(cx)?;
    let players_link = open::begin(cx, &players)?;
    season::play(cx, &players)?;
    Ok(Demo {
        players_link,
        autoplay: Autoplay::begin(service, new_autoplayer(cx)?, &players)?,
    })
}

/// Gives its session. It is not the admin's, which ends if a visitor changes that password.
fn new_autoplayer(cx: &Context<'_>) -> Result<String> {
    let password = console::random_password();
    let account = json!({"username": AUTOPLAYER, "password": password, "role": "organizer"});
    users::create(cx, parse(account)?)?;
    open_session(cx.service, AUTOPLAYER, &password)
}

fn open_session(service: &Service, username: &str, password: &str) -> Result<String> {
    let credentials = Credentials {
        username: username.to_owned(),
        password: password.to_owned(),
    };
    sign_in::open_session(&service.anonymous(Language::English), &credentials)
}
