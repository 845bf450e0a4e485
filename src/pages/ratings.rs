//! The rating list, and a player's own page.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::chart::Chart;
use super::text::ToText;
use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::model::{PlayerId, Result};
use crate::service::core::{Context, Page};
use crate::service::players::{self, PlayerView};
use crate::service::ratings::opponents::{self, HeadToHead};
use crate::service::ratings::{self, RatingHistory, RatingSearch, RatingView};

#[derive(Template)]
#[template(path = "ratings.html")]
struct Ratings<'a> {
    ui: &'a Ui,
    ratings: Page<RatingView>,
}

impl Ratings<'_> {
    /// The address of the list that the page shows, as a file.
    fn download(&self, format: &str) -> String {
        let all = lists_everyone(self.ui);
        format!("/download/ratings?format={format}&provisional={all}&inactive={all}")
    }
}

fn lists_everyone(ui: &Ui) -> bool {
    ui.asked("only") != "ranked"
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
    visit.run(|cx, ui| draw_list(cx, ui)).await
}

fn draw_list(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    let search = RatingSearch {
        provisional: Some(lists_everyone(ui)),
        inactive: Some(lists_everyone(ui)),
    };
    let ratings = ratings::list(cx, &search, &ui.paging(200))?;
    page(&Ratings { ui, ratings })
}

pub(super) async fn player(visit: Visit, id: Path<PlayerId>) -> HttpResponse {
    visit.run(move |cx, ui| draw_player(cx, ui, *id)).await
}

fn draw_player(cx: &Context<'_>, ui: &Ui, id: PlayerId) -> Result<Reply> {
    let player = players::get(cx, id)?;
    let history = ratings::history(cx, id)?;
    page(&Player {
        ui,
        player,
        chart: Chart::of(&history.days),
        history,
        opponents: opponents::list(cx, id, &ui.paging(100))?,
    })
}
