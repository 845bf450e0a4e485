//! The register of players.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::namesakes;
use super::submit::{Destination, serve, to_same_page};
use crate::model::{Code, PlayerId, Result, UserId, UserRole};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::accounts::users::{self, UserView};
use crate::service::core::{Context, Page, Versioned};
use crate::service::players::{self, PlayerDetails, PlayerSearch, PlayerView};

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

fn create(cx: &Context<'_>, ui: &Ui) -> Result<Destination> {
    let player = players::create(cx, ui.form.read()?)?.player;
    Ok(Destination::Address(format!("/desk/players/{}", player.id)))
}

pub(super) async fn list(visit: Visit) -> HttpResponse {
    visit
        .run(|cx, ui| {
            namesakes::question(cx, ui, "player")
                .unwrap_or_else(|| serve(cx, ui, |ui| create(cx, ui), |ui| show_list(cx, ui)))
        })
        .await
}

fn show_player(cx: &Context<'_>, ui: &Ui, id: PlayerId) -> Result<Reply> {
    let player = players::get(cx, id)?;
    let words = ui.query.get("q").unwrap_or(&player.name);
    let search = PlayerSearch {
        q: Some(words.to_owned()),
        ..PlayerSearch::default()
    };
    let mut duplicates = players::list(cx, search, &ui.paging(20))?.items;
    duplicates.retain(|other| other.id != id);
    page(&PlayerDesk {
        ui,
        player,
        duplicates,
        users: super::users::all(cx)?,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, id: PlayerId) -> Result<Destination> {
    let form = &ui.form;
    match form.action() {
        "player" => players::update(cx, id, form.read()?).map(to_same_page),
        "merge" => players::upkeep::merge(cx, id, &form.read()?).map(to_same_page),
        "erase" => players::upkeep::erase(cx, id, &form.read()?).map(to_same_page),
        "link" => users::update(cx, UserId(form.id()?), form.read()?).map(to_same_page),
        "delete-player" => {
            players::delete(cx, id, &Versioned::default())?;
            Ok(Destination::Address("/desk/players".to_owned()))
        }
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn player(visit: Visit, id: Path<PlayerId>) -> HttpResponse {
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| act(cx, ui, *id), |ui| show_player(cx, ui, *id)))
        .await
}
