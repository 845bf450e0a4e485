//! A game's public page.

mod cases;
mod display;
mod move_list;
mod status;
mod waits;

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

pub(super) use self::cases::{CaseLink, cases_of_entry};
pub(super) use self::display::{GameDisplay, colour_at};
pub(super) use self::move_list::ListLine;
pub(super) use self::status::verdict;
use super::people::joined;
use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::model::{GameId, Result};
use crate::rules::{Point, Seat};
use crate::service::core::Context;
use crate::service::events;
use crate::service::views::{EventView, GameHeading};

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage<'a> {
    ui: &'a Ui,
    event: EventView,
    display: GameDisplay<'a>,
}

impl GamePage<'_> {
    fn names(&self) -> String {
        format!(
            "{} – {}",
            self.display.name_at(Seat::First),
            self.display.name_at(Seat::Second)
        )
    }

    fn summary(&self) -> String {
        joined([
            self.display.headline(),
            self.event.settings.name.clone(),
            self.display.place(),
        ])
    }

    /// Chooses this game's board on the page of embeds.
    fn sharing_query(&self) -> String {
        let GameHeading {
            round,
            table,
            board,
            ..
        } = self.display.game().heading;
        format!("part=board&round={round}&table={table}&board={board}")
    }

    /// Its address changes with the position, since messengers keep a picture for long.
    fn picture(&self) -> String {
        let game = self.display.game();
        format!(
            "/games/{}/preview.png?moves={}",
            game.heading.id,
            game.state.moves.len()
        )
    }
}

pub(super) async fn show(visit: Visit, id: Path<GameId>) -> HttpResponse {
    visit.run(move |cx, ui| draw_game(cx, ui, *id)).await
}

pub(super) fn draw_game(cx: &Context<'_>, ui: &Ui, id: GameId) -> Result<Reply> {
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
