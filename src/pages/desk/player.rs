//! One player of the register: their details, their events and their account.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use serde::Deserialize;
use serde_json::json;

use super::{edits, player_upkeep, ratings};
use crate::model::{Code, Message, PlayerId, Result, UserId, UserRole};
use crate::pages::forms::{Choice, FormView, Outcome};
use crate::pages::people::{self, Detail, Extent, PlayerFields};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::accounts::users::{self, UserView};
use crate::service::core::{Context, Fields, Paging};
use crate::service::players::usage::{self, Usage};
use crate::service::players::{self, PlayerDetails, PlayerSearch, PlayerView};
use crate::service::ratings::history;
use crate::service::ratings::starts::Start;

#[derive(Template)]
#[template(path = "desk/player.html")]
struct PlayerDesk<'a> {
    ui: &'a Ui,
    player: PlayerView,
    usage: Usage,
    start: Option<Start>,
    users: Vec<UserView>,
    /// Those whom the search finds or, without one, who have this name.
    duplicates: Vec<PlayerView>,
}

#[derive(Deserialize)]
struct DetailsForm {
    version: i32,
    shown: String,
    #[serde(default)]
    player: PlayerDetails,
}

#[derive(Deserialize)]
struct LinkForm {
    user_id: UserId,
}

impl PlayerDesk<'_> {
    /// The year has no field of its own beside a date, from which it follows.
    fn editable_details(&self) -> PlayerDetails {
        let mut details = self.player.details.clone();
        if details.birth_date.is_some() {
            details.birth_year = None;
        }
        details
    }

    fn shown(&self) -> String {
        edits::carried(&self.editable_details())
    }

    fn fields<'a>(&'a self, form: &'a FormView<'a>) -> PlayerFields<'a> {
        let extent = if self.player.shows_private_details {
            Extent::Whole
        } else {
            Extent::Public
        };
        PlayerFields::new(self.ui, form, extent).showing(self.editable_details())
    }

    fn known_details(&self) -> Vec<Detail> {
        let mut details = people::details_in_words(self.ui, &self.editable_details());
        details.retain(|detail| !detail.value.is_empty());
        details
    }

    fn starting_rating(&self) -> String {
        self.start.map(|start| start.rating).to_text()
    }

    fn starting_date(&self) -> String {
        self.start.map(|start| start.date).to_text()
    }

    fn is_deletable(&self) -> bool {
        self.player.may_edit && !self.usage.is_in_use
    }

    fn account(&self) -> Option<&UserView> {
        let mut users = self.users.iter();
        users.find(|user| user.player_id == Some(self.player.id))
    }

    fn free_accounts(&self) -> Vec<Choice> {
        let free = self.users.iter().filter(|user| user.player_id.is_none());
        free.map(|user| Choice::new(user.id, &user.username))
            .collect()
    }

    fn about_duplicate(&self, other: &PlayerView) -> String {
        people::joined([
            people::summary(&other.details),
            other.details.birth_year.to_text(),
        ])
    }
}

fn show(cx: &Context<'_>, ui: &Ui, id: PlayerId) -> Result<Reply> {
    let player = players::get(cx, id)?;
    let mut duplicates = Vec::new();
    let mut users = Vec::new();
    if ui.has_role(UserRole::Admin) {
        let words = ui.query.get("q").filter(|words| !words.trim().is_empty());
        let search = PlayerSearch {
            q: Some(format!("{:.200}", words.unwrap_or(&player.name))),
            ..PlayerSearch::default()
        };
        let first_few = Paging {
            limit: Some(20),
            cursor: None,
        };
        duplicates = players::list(cx, search, &first_few)?.items;
        duplicates.retain(|other| other.id != id);
        users = super::users::all(cx)?;
    }
    page(&PlayerDesk {
        ui,
        player,
        usage: usage::of(cx, id)?,
        start: history(cx, id)?.starting,
        duplicates,
        users,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, id: PlayerId) -> Result<Outcome> {
    let player = players::get(cx, id)?;
    match ui.form.action() {
        "details" => save(cx, ui, id),
        "link" => {
            let user = set_player_of_account(cx, ui, Some(id))?;
            let told = Message::new("account-linked").text("user", user.username);
            Ok(Outcome::done(told.text("name", player.name)))
        }
        "unlink" => {
            let user = set_player_of_account(cx, ui, None)?;
            let told = Message::new("account-unlinked").text("user", user.username);
            Ok(Outcome::done(told.text("name", player.name)))
        }
        "merge" => player_upkeep::merge(cx, ui, &player, PlayerId(ui.form.id()?)),
        "starting-rating" => ratings::set_start(cx, ui, id),
        "erase" => player_upkeep::erase(cx, ui, &player),
        "delete" => player_upkeep::delete(cx, ui, &player),
        _ => Err(Code::FormExpired.into()),
    }
}

fn save(cx: &Context<'_>, ui: &Ui, id: PlayerId) -> Result<Outcome> {
    let form: DetailsForm = ui.form.parse()?;
    let patch = edits::changes(&edits::shown(&form.shown)?, &form.player, form.version)?;
    let player = players::update(cx, id, patch)?;
    Ok(Outcome::done(
        Message::new("details-saved").text("name", player.name),
    ))
}

fn set_player_of_account(cx: &Context<'_>, ui: &Ui, player: Option<PlayerId>) -> Result<UserView> {
    let LinkForm { user_id } = ui.form.parse()?;
    users::update(cx, user_id, Fields::of(&json!({"player_id": player}))?)
}

pub(super) async fn handle(visit: Visit, id: Path<PlayerId>) -> HttpResponse {
    visit.serve_about(*id, act, show).await
}
