//! The players who may be in the register twice.

use actix_web::HttpResponse;
use askama::Template;
use serde::Deserialize;

use super::player_upkeep;
use crate::model::{Code, Message, PlayerId, Result};
use crate::pages::forms::Outcome;
use crate::pages::people;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Page};
use crate::service::players::duplicates::{self, Distinction, LikelyDuplicate};
use crate::service::players::{self, PlayerView};

const PAIRS_ON_A_PAGE: i32 = 50;

#[derive(Template)]
#[template(path = "desk/duplicates.html")]
struct Duplicates<'a> {
    ui: &'a Ui,
    pairs: Page<LikelyDuplicate>,
}

#[derive(Deserialize)]
struct PairForm {
    /// In a merge, the one who is kept.
    player_id: PlayerId,
    other_id: PlayerId,
}

fn about(player: &PlayerView) -> String {
    let details = &player.details;
    people::joined([
        people::summary(details),
        details.birth_year.to_text(),
        details.member_number.to_text(),
        details.email.to_text(),
    ])
}

/// Each player of the pair, with the other.
const fn both_ways(pair: &LikelyDuplicate) -> [(&PlayerView, &PlayerView); 2] {
    [
        (&pair.player, &pair.duplicate),
        (&pair.duplicate, &pair.player),
    ]
}

fn key_of(one: &PlayerView, other: &PlayerView) -> String {
    format!("{}-{}", one.id, other.id)
}

fn show(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    let pairs = duplicates::list(cx, &ui.paging(PAIRS_ON_A_PAGE))?;
    page(&Duplicates { ui, pairs })
}

fn act(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    let PairForm {
        player_id,
        other_id,
    } = ui.form.parse()?;
    let player = players::get(cx, player_id)?;
    match ui.form.action() {
        "merge" => player_upkeep::merge(cx, ui, &player, other_id),
        "tell-apart" => {
            duplicates::tell_apart(cx, player.id, &Distinction { other_id })?;
            Ok(Outcome::done(
                Message::new("duplicates-told-apart").text("name", player.name),
            ))
        }
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit) -> HttpResponse {
    visit.serve(act, show).await
}
