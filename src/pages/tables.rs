//! Standings, the crosstable and a player's card, and the pages made of them.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::crosstable::{cells, columns, opens};
use super::event::latest_round;
use super::qr;
use super::text::ToText;
use super::ui::Ui;
use super::visit::{Reply, SameFor, Visit, page};
use crate::model::{EntryId, EventId, Result};
use crate::service::core::Context;
use crate::service::rounds::bracket::{BracketMatch, BracketSlot, BracketView};
use crate::service::standings::boards::BoardStandings;
use crate::service::standings::card::{self, Card, CardQuery};
use crate::service::standings::crosstable::{self, Crosstable};
use crate::service::standings::{self, Standings, StandingsQuery};
use crate::service::views::{EntryView, EventView, RoundView};
use crate::service::{entries, events, rounds};
use crate::tournament::Format;

#[derive(Template)]
#[template(path = "standings.html")]
struct StandingsPage<'a> {
    ui: &'a Ui,
    event: EventView,
    standings: Standings,
}

#[derive(Template)]
#[template(path = "crosstable.html")]
struct CrosstablePage<'a> {
    ui: &'a Ui,
    event: EventView,
    table: Crosstable,
}

#[derive(Template)]
#[template(path = "card.html")]
struct CardPage<'a> {
    ui: &'a Ui,
    event: EventView,
    card: Card,
    entry: EntryView,
}

impl CardPage<'_> {
    fn has_cuts(&self) -> bool {
        self.card
            .tiebreaks
            .iter()
            .flat_map(|working| &working.terms)
            .any(|term| term.cut)
    }
}

#[derive(Template)]
#[template(path = "report.html")]
struct Report<'a> {
    ui: &'a Ui,
    event: EventView,
    rankings: Vec<Ranking>,
    table: Crosstable,
}

struct Ranking {
    /// Empty for the whole field.
    category: String,
    standings: Standings,
}

#[derive(Template)]
#[template(path = "hall.html")]
struct Hall<'a> {
    ui: &'a Ui,
    event: EventView,
    round: Option<RoundView>,
    standings: Standings,
}

#[derive(Template)]
#[template(path = "bracket.html")]
struct BracketPage<'a> {
    ui: &'a Ui,
    event: EventView,
    bracket: BracketView,
}

#[derive(Template)]
#[template(path = "board_standings.html")]
struct BoardsPage<'a> {
    ui: &'a Ui,
    event: EventView,
    standings: BoardStandings,
}

const fn slots(tie: &BracketMatch) -> [&BracketSlot; 2] {
    [&tie.upper, &tie.lower]
}

pub(super) async fn standings(visit: Visit, id: Path<EventId>) -> HttpResponse {
    let id = id.into_inner();
    let draw = move |cx: &Context<'_>, ui: &Ui| draw_standings(cx, ui, id);
    visit.run_shared(id, SameFor::Everyone, draw).await
}

fn draw_standings(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let category = ui.query.get("category").filter(|name| !name.is_empty());
    let query = StandingsQuery {
        round: ui.query.number("round"),
        category: category.map(str::to_owned),
    };
    page(&StandingsPage {
        ui,
        event: events::get(cx, id)?,
        standings: standings::get(cx, id, &query)?,
    })
}

pub(super) async fn crosstable(visit: Visit, id: Path<EventId>) -> HttpResponse {
    let id = id.into_inner();
    let draw = move |cx: &Context<'_>, ui: &Ui| draw_crosstable(cx, ui, id);
    visit.run_shared(id, SameFor::Everyone, draw).await
}

fn draw_crosstable(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    page(&CrosstablePage {
        ui,
        event: events::get(cx, id)?,
        table: crosstable::get(cx, id, &StandingsQuery::default())?,
    })
}

pub(super) async fn card(visit: Visit, path: Path<(EventId, EntryId)>) -> HttpResponse {
    let (id, entry) = path.into_inner();
    let draw = move |cx: &Context<'_>, ui: &Ui| draw_card(cx, ui, id, entry);
    visit.run_shared(id, SameFor::Everyone, draw).await
}

fn draw_card(cx: &Context<'_>, ui: &Ui, id: EventId, entry: EntryId) -> Result<Reply> {
    page(&CardPage {
        ui,
        entry: entries::get(cx, id, entry)?,
        event: events::get(cx, id)?,
        card: card::get(cx, id, entry, &CardQuery::default())?,
    })
}

pub(super) async fn report(visit: Visit, id: Path<EventId>) -> HttpResponse {
    let id = id.into_inner();
    let draw = move |cx: &Context<'_>, ui: &Ui| draw_report(cx, ui, id);
    visit.run_shared(id, SameFor::AllButStaff, draw).await
}

fn draw_report(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let event = events::get(cx, id)?;

    let whole_field = standings::get(cx, id, &StandingsQuery::default())?;
    let mut rankings = vec![Ranking {
        category: String::new(),
        standings: whole_field,
    }];
    for category in &event.settings.categories {
        let query = StandingsQuery {
            round: None,
            category: Some(category.name.clone()),
        };
        rankings.push(Ranking {
            category: category.name.clone(),
            standings: standings::get(cx, id, &query)?,
        });
    }

    page(&Report {
        ui,
        event,
        rankings,
        table: crosstable::get(cx, id, &StandingsQuery::default())?,
    })
}

pub(super) async fn hall(visit: Visit, id: Path<EventId>) -> HttpResponse {
    let id = id.into_inner();
    let draw = move |cx: &Context<'_>, ui: &Ui| draw_hall(cx, ui, id);
    visit.run_shared(id, SameFor::AllButStaff, draw).await
}

fn draw_hall(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let event = events::get(cx, id)?;
    page(&Hall {
        ui,
        round: latest_round(cx, &event)?,
        event,
        standings: standings::get(cx, id, &StandingsQuery::default())?,
    })
}

pub(super) async fn bracket(visit: Visit, id: Path<EventId>) -> HttpResponse {
    let id = id.into_inner();
    let draw = move |cx: &Context<'_>, ui: &Ui| draw_bracket(cx, ui, id);
    visit.run_shared(id, SameFor::AllButStaff, draw).await
}

fn draw_bracket(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    page(&BracketPage {
        ui,
        event: events::get(cx, id)?,
        bracket: rounds::bracket::get(cx, id)?,
    })
}

pub(super) async fn boards(visit: Visit, id: Path<EventId>) -> HttpResponse {
    let id = id.into_inner();
    let draw = move |cx: &Context<'_>, ui: &Ui| draw_boards(cx, ui, id);
    visit.run_shared(id, SameFor::AllButStaff, draw).await
}

fn draw_boards(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    page(&BoardsPage {
        ui,
        event: events::get(cx, id)?,
        standings: standings::boards::get(cx, id)?,
    })
}
