//! The rating list, and a player's own page.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::chart::Chart;
use super::ui::{Shown, Ui};
use super::visit::{Visit, page};
use crate::service::Context;
use crate::service::page::Page;
use crate::service::players::{self, PlayerView};
use crate::service::ratings::opponents::{self, HeadToHead};
use crate::service::ratings::{self, RatingHistory, RatingSearch, RatingView};
use crate::service::vocabulary::PlayerId;

#[derive(Template)]
#[template(path = "ratings.html")]
struct Ratings<'a> {
    ui: &'a Ui,
    ratings: Page<RatingView>,
}

#[derive(Template)]
#[template(path = "player.html")]
struct Player<'a> {
    ui: &'a Ui,
    player: PlayerView,
    chart: Option<Chart>,
    history: RatingHistory,
    opponents: Page<HeadToHead>,
}

pub(super) async fn list(visit: Visit) -> HttpResponse {
    let work = |cx: &Context<'_>, ui: &mut Ui| {
        let everyone = Some(ui.asked("only") != "ranked");
        page(&Ratings {
            ui,
            ratings: ratings::list(
                cx,
                &RatingSearch {
                    provisional: everyone,
                    inactive: everyone,
                },
                &ui.paging(200),
            )?,
        })
    };
    visit.run(work).await
}

pub(super) async fn player(visit: Visit, id: Path<PlayerId>) -> HttpResponse {
    let work = move |cx: &Context<'_>, ui: &mut Ui| {
        let (player, history) = (players::get(cx, *id)?, ratings::history(cx, *id)?);
        page(&Player {
            ui,
            player,
            chart: Chart::of(&history.days),
            history,
            opponents: opponents::list(cx, *id, &ui.paging(100))?,
        })
    };
    visit.run(work).await
}
