//! The pages of the standings, the crosstable, and a team event's best on each board.

use askama::Template;

use super::cross_grid::CrossGrid;
use super::match_score::MatchScore;
use super::ranking::Ranking;
use crate::model::Result;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::service::core::Context;
use crate::service::standings::StandingsQuery;
use crate::service::standings::boards::{self, BoardRow};
use crate::service::views::EventView;

#[derive(Template)]
#[template(path = "event/standings.html")]
struct StandingsPage<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    score: Option<MatchScore<'a>>,
    ranking: Ranking<'a>,
}

pub(super) fn standings(cx: &Context<'_>, ui: &Ui, event: &EventView) -> Result<Reply> {
    let category = ui.query.get("category").filter(|name| !name.is_empty());
    let query = StandingsQuery {
        round: ui.query.number("round"),
        category: category.map(str::to_owned),
    };
    page(&StandingsPage {
        ui,
        event,
        score: MatchScore::load(cx, ui, event)?,
        ranking: Ranking::load(cx, ui, event, &query)?,
    })
}

#[derive(Template)]
#[template(path = "event/crosstable.html")]
struct CrosstablePage<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    grid: CrossGrid<'a>,
}

pub(super) fn crosstable(cx: &Context<'_>, ui: &Ui, event: &EventView) -> Result<Reply> {
    let grid = CrossGrid::load(cx, ui, event)?;
    page(&CrosstablePage { ui, event, grid })
}

#[derive(Template)]
#[template(path = "event/board_standings.html")]
struct BoardsPage<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    boards: Vec<&'a [BoardRow]>,
}

pub(super) fn boards(cx: &Context<'_>, ui: &Ui, event: &EventView) -> Result<Reply> {
    let rows = boards::get(cx, event.id)?.rows;
    let boards = rows
        .chunk_by(|one, other| one.board == other.board)
        .collect();
    page(&BoardsPage { ui, event, boards })
}
