//! A game's page, and all the boards of a round.

mod cases;
mod display;
mod move_list;
mod status;

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

pub(super) use self::display::GameDisplay;
pub(super) use self::move_list::ListLine;
pub(super) use self::status::verdict;
use super::text::ToText;
use super::ui::Ui;
use super::visit::{Reply, SameFor, Visit, page};
use crate::model::{EventId, GameId, Result};
use crate::rules::Point;
use crate::service::core::{Context, EventPage};
use crate::service::events;
use crate::service::games::{self, verdicts};
use crate::service::views::{EventView, GameView};

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage<'a> {
    ui: &'a Ui,
    event: EventView,
    display: GameDisplay<'a>,
}

#[derive(Template)]
#[template(path = "boards.html")]
struct Boards<'a> {
    ui: &'a Ui,
    event: EventView,
    number: i32,
    games: EventPage<GameView>,
    diagrams: Vec<String>,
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

pub(super) async fn boards(visit: Visit, path: Path<(EventId, i32)>) -> HttpResponse {
    let (id, number) = path.into_inner();
    let draw = move |cx: &Context<'_>, ui: &Ui| draw_boards(cx, ui, id, number);
    visit.run_shared(id, SameFor::AllButStaff, draw).await
}

fn draw_boards(cx: &Context<'_>, ui: &Ui, id: EventId, number: i32) -> Result<Reply> {
    let games = games::of_round(cx, id, number, &ui.paging(24))?;
    let event = events::get(cx, id)?;
    let mut diagrams = Vec::new();
    for game in &games.items {
        diagrams.push(verdicts::diagram_on_screen(cx, game.heading.id)?);
    }
    page(&Boards {
        ui,
        event,
        number,
        games,
        diagrams,
    })
}

/// Every point from the top left, as the buttons over a board are laid out.
pub(super) fn grid() -> impl Iterator<Item = Point> {
    (0..15)
        .rev()
        .flat_map(|row| (0..15).filter_map(move |column| Point::new(column, row)))
}
