//! The parts of an event that another site can show in a frame.
//!
//! They ask for themselves again every few seconds, and get a 304 while nothing has changed. A stream for each
//! would use up the six connections that a browser has to one host, on a page with that many boards.

use std::fmt::Display;

use actix_web::HttpResponse;
use actix_web::web::{Path, ServiceConfig, get};
use askama::Template;

use super::cross_grid::CrossGrid;
use super::match_score::MatchScore;
use super::pairings::Pairings;
use super::ranking::Ranking;
use crate::model::{Code, Error, EventId, GameId, Result};
use crate::pages::game::GameDisplay;
use crate::pages::ui::Ui;
use crate::pages::visit::{CookielessVisit, Subject};
use crate::service::core::{Context, Paging};
use crate::service::events;
use crate::service::games::{self, GameSearch};
use crate::service::standings::StandingsQuery;
use crate::service::views::{EventView, GameHeading};

type Draw = fn(&Context<'_>, &Ui, &EventView) -> Result<String>;

/// The addresses are under `/embed`.
pub(in crate::pages) fn configure(app: &mut ServiceConfig) {
    let parts: [(&str, Draw); 4] = [
        ("standings", standings),
        ("pairings", pairings),
        ("crosstable", crosstable),
        ("board", board_at_table),
    ];
    for (name, draw) in parts {
        let handle = move |visit: CookielessVisit, id: Path<EventId>| {
            let id = id.into_inner();
            visit.frame(
                Subject::Event(id),
                move |cx, ui| draw(cx, ui, &events::get(cx, id)?),
                explain,
            )
        };
        app.route(
            &format!(r"/events/{{id:\d{{1,18}}}}/{name}"),
            get().to(handle),
        );
    }
    app.route(r"/games/{id:\d{1,18}}", get().to(game));
}

#[derive(Template)]
#[template(path = "embed/table.html")]
struct TableEmbed<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    title: String,
    stage: String,
    /// The page that shows the same, under the event's address.
    page: String,
    table: &'a dyn Display,
}

#[derive(Template)]
#[template(path = "embed/board.html")]
struct BoardEmbed<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    display: GameDisplay<'a>,
}

/// Stands in for what is not there yet, and goes on asking for it.
#[derive(Template)]
#[template(path = "embed/absent.html")]
struct Absent<'a> {
    ui: &'a Ui,
    sentence: String,
}

fn render(template: &impl Template) -> Result<String> {
    template.render().map_err(Error::internal)
}

fn absent(ui: &Ui, message: &str) -> Result<String> {
    render(&Absent {
        ui,
        sentence: ui.t(message),
    })
}

fn explain(ui: &Ui, error: &Error) -> Result<String> {
    if error.code() == Code::NotFound {
        return absent(ui, "embed-not-found");
    }
    render(&Absent {
        ui,
        sentence: error.problem(ui.language).detail,
    })
}

/// How many rows the address asks for at most.
fn most_rows(ui: &Ui) -> Option<usize> {
    ui.query.number("top").filter(|rows| *rows > 0)
}

/// The one that the address asks for, or else the latest. `None` until that is published.
fn published_round(ui: &Ui, event: &EventView) -> Option<i32> {
    let number = ui.query.number("round").unwrap_or(event.published_rounds);
    (1..=event.published_rounds)
        .contains(&number)
        .then_some(number)
}

fn standings(cx: &Context<'_>, ui: &Ui, event: &EventView) -> Result<String> {
    let query = StandingsQuery {
        round: published_round(ui, event),
        category: ui
            .query
            .get("category")
            .filter(|name| !name.is_empty())
            .map(str::to_owned),
    };
    let mut ranking = Ranking::load(cx, ui, event, &query)?;
    ranking
        .standings
        .rows
        .truncate(most_rows(ui).unwrap_or(usize::MAX));
    let score = MatchScore::load(cx, ui, event)?;
    render(&TableEmbed {
        ui,
        event,
        title: format!("{} {}", ui.t("standings"), ui.asked("category")),
        stage: ranking.stage(),
        page: "/standings".to_owned(),
        table: match &score {
            Some(score) => score,
            None => &ranking,
        },
    })
}

fn pairings(cx: &Context<'_>, ui: &Ui, event: &EventView) -> Result<String> {
    let Some(number) = published_round(ui, event) else {
        return absent(ui, "embed-no-pairings");
    };
    let mut pairings = Pairings::load(cx, ui, event, number)?;
    if let Some(tables) = most_rows(ui) {
        pairings.keep_top_tables(tables);
    }
    render(&TableEmbed {
        ui,
        event,
        title: ui.round_name(event, number),
        stage: ui.venue_time(&pairings.round.starts_at, &event.settings.time_zone),
        page: format!("/rounds/{number}"),
        table: &pairings.by_table(),
    })
}

fn crosstable(cx: &Context<'_>, ui: &Ui, event: &EventView) -> Result<String> {
    let grid = CrossGrid::load(cx, ui, event)?;
    render(&TableEmbed {
        ui,
        event,
        title: ui.t("crosstable"),
        stage: grid.stage(),
        page: "/crosstable".to_owned(),
        table: &grid,
    })
}

/// Goes from game to game and from round to round by itself.
fn board_at_table(cx: &Context<'_>, ui: &Ui, event: &EventView) -> Result<String> {
    let Some(round) = published_round(ui, event) else {
        return absent(ui, "embed-no-pairings");
    };
    let search = GameSearch {
        round: Some(round),
        table: Some(ui.query.number("table").unwrap_or(1)),
        ..GameSearch::default()
    };
    let board = ui.query.number("board").unwrap_or(1);
    let at_table = Paging::all(|paging| games::list(cx, event.id, &search, paging))?;
    let mut on_board: Vec<&GameHeading> = at_table.iter().map(|game| &game.heading).collect();
    on_board.retain(|game| game.board == board && game.is_needed());
    on_board.sort_by_key(|game| game.sequence);

    let running = on_board.iter().find(|game| game.result.is_none());
    match running.or(on_board.last()) {
        Some(game) => render(&BoardEmbed {
            ui,
            event,
            display: GameDisplay::load(cx, ui, game.id)?,
        }),
        None => absent(ui, "embed-no-game"),
    }
}

async fn game(visit: CookielessVisit, id: Path<GameId>) -> Result<HttpResponse> {
    let id = id.into_inner();
    let draw = move |cx: &Context<'_>, ui: &Ui| {
        let display = GameDisplay::load(cx, ui, id)?;
        let event = events::get(cx, display.game().event_id)?;
        render(&BoardEmbed {
            ui,
            event: &event,
            display,
        })
    };
    visit.frame(Subject::Game(id), draw, explain).await
}
