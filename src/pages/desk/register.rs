//! The register of players.

use actix_web::HttpResponse;
use askama::Template;
use serde::Deserialize;

use crate::model::{Message, Result, UserRole};
use crate::pages::forms::{FormView, Outcome, Question};
use crate::pages::people::{self, Extent, PlayerFields};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Page};
use crate::service::players::{self, PlayerDetails, PlayerSearch, PlayerView};

#[derive(Template)]
#[template(path = "desk/register.html")]
struct Register<'a> {
    ui: &'a Ui,
    players: Page<PlayerView>,
    may_register: bool,
}

#[derive(Deserialize)]
struct NewPlayer {
    #[serde(default)]
    player: PlayerDetails,
}

impl Register<'_> {
    fn fields<'a>(&'a self, form: &'a FormView<'a>) -> PlayerFields<'a> {
        PlayerFields::new(self.ui, form, Extent::Whole)
    }
}

fn show(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    let search = PlayerSearch {
        q: ui.query.get("q").map(str::to_owned),
        ..PlayerSearch::default()
    };
    page(&Register {
        ui,
        players: players::list(cx, search, &ui.paging(50))?,
        may_register: players::may_register(cx)?,
    })
}

fn act(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    let NewPlayer { player } = ui.form.parse()?;
    let candidates = players::candidates(cx, player.clone())?;
    if !candidates.is_empty() {
        let title = ui.with("namesake-question", "name", people::name_of(&player));
        let known = candidates.iter();
        let known = known.map(|known| people::name_and_summary(&known.details));
        let question = Question::new(title, ui.t("add-as-someone-else"))
            .listing(ui.t("register-has-namesakes"), known.collect());
        if question.is_open(&ui.form) {
            return Ok(Outcome::Ask(question));
        }
    }

    let player = players::create(cx, player)?.player;
    let told = Message::new("player-registered").text("name", player.name);
    Ok(Outcome::done_and_go(
        told,
        format!("/desk/players/{}", player.id),
    ))
}

pub(super) async fn handle(visit: Visit) -> HttpResponse {
    visit.serve(act, show).await
}
