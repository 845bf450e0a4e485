//! A game's public page.

mod cases;
mod display;
mod move_list;
mod status;

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

pub(super) use self::cases::{CaseLink, cases_of_entry};
pub(super) use self::display::{GameDisplay, colour_at};
pub(super) use self::move_list::ListLine;
pub(super) use self::status::verdict;
use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::model::{GameId, Result};
use crate::rules::Point;
use crate::service::core::Context;
use crate::service::events;
use crate::service::views::EventView;

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage<'a> {
    ui: &'a Ui,
    event: EventView,
    display: GameDisplay<'a>,
}

pub(super) async fn show(visit: Visit, id: Path<GameId>) -> HttpResponse {
    visit.run(move |cx, ui| draw_game(cx, ui, *id)).await
}

fn draw_game(cx: &Context<'_>, ui: &Ui, id: GameId) -> Result<Reply> {
    let display = GameDisplay::load(cx, ui, id)?;
    page(&GamePage {
        ui,
        event: events::get(cx, display.game().event_id)?,
        display,
    })
}

/// Every point from the top left, as the buttons over a board are laid out.
pub(super) fn grid() -> impl Iterator<Item = Point> {
    (0..15)
        .rev()
        .flat_map(|row| (0..15).filter_map(move |column| Point::new(column, row)))
}
