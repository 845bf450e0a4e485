//! The register of players.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::{serve, stay};
use crate::pages::ui::{Shown, Ui};
use crate::pages::visit::{Reply, Visit, page};
use crate::service::accounts::users::{self, UserView};
use crate::service::page::Page;
use crate::service::players::{self, PlayerDetails, PlayerSearch, PlayerView};
use crate::service::vocabulary::UserRole;
use crate::service::vocabulary::{PlayerId, UserId};
use crate::service::{Code, Context, Result, Versioned};

#[derive(Template)]
#[template(path = "desk/register.html")]
struct Register<'a> {
    ui: &'a Ui,
    players: Page<PlayerView>,
    details: PlayerDetails,
}

#[derive(Template)]
#[template(path = "desk/player.html")]
struct PlayerDesk<'a> {
    ui: &'a Ui,
    player: PlayerView,
    users: Vec<UserView>,
    /// Those whom the search finds or, without one, who have this name.
    duplicates: Vec<PlayerView>,
}

fn show_list(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    let search = PlayerSearch {
        q: ui.query.get("q").map(str::to_owned),
        ..PlayerSearch::default()
    };
    page(&Register {
        ui,
        players: players::list(cx, search, &ui.paging(50))?,
        details: PlayerDetails::default(),
    })
}

pub(super) async fn list(visit: Visit) -> HttpResponse {
    let create = |cx: &Context<'_>, ui: &Ui| {
        Ok(Some(format!(
            "/desk/players/{}",
            players::create(cx, ui.form.read()?)?.id
        )))
    };
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| create(cx, ui), |ui| show_list(cx, ui)))
        .await
}

fn show_player(cx: &Context<'_>, ui: &Ui, id: PlayerId) -> Result<Reply> {
    let player = players::get(cx, id)?;
    let q = ui
        .query
        .get("q")
        .map_or_else(|| player.name.clone(), str::to_owned);
    let mut duplicates = players::list(
        cx,
        PlayerSearch {
            q: Some(q),
            ..PlayerSearch::default()
        },
        &ui.paging(20),
    )?
    .items;
    duplicates.retain(|other| other.id != id);
    page(&PlayerDesk {
        ui,
        player,
        duplicates,
        users: super::users::all(cx)?,
    })
}

fn act(cx: &Context<'_>, Ui { form, .. }: &Ui, id: PlayerId) -> Result<Option<String>> {
    match form.action() {
        "player" => stay(players::update(cx, id, form.read()?)),
        "merge" => stay(players::upkeep::merge(cx, id, &form.read()?)),
        "erase" => stay(players::upkeep::erase(cx, id, &form.read()?)),
        "link" => stay(users::update(cx, UserId(form.id()?), form.read()?)),
        "delete-player" => players::delete(cx, id, &Versioned::default())
            .map(|()| Some("/desk/players".to_owned())),
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn player(visit: Visit, id: Path<PlayerId>) -> HttpResponse {
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| act(cx, ui, *id), |ui| show_player(cx, ui, *id)))
        .await
}
