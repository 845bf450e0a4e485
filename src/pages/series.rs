//! A series' public page, which tells its stages in order, and its standings of clubs.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::event::{ClubTable, MatchScore};
use super::text::ToText;
use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::model::{Result, SeriesId};
use crate::service::core::Context;
use crate::service::series::story::{self, Stage, Story};
use crate::service::series::{self, SeriesView};
use crate::service::standings::{StandingsRow, clubs};

/// How many places of each stage are shown, besides those that lead on.
const LEADERS: usize = 5;

#[derive(Template)]
#[template(path = "series.html")]
struct Series<'a> {
    ui: &'a Ui,
    story: &'a Story,
    /// One for each stage.
    scores: Vec<Option<MatchScore<'a>>>,
}

impl Series<'_> {
    fn takes_registrations(&self) -> bool {
        let mut stages = self.story.stages.iter();
        stages.any(|stage| stage.event.takes_registrations())
    }

    fn ranks_clubs(&self) -> bool {
        let mut events = self.story.stages.iter().map(|stage| &stage.event);
        events.any(|event| event.settings.best_of_club.is_some() && event.published_rounds > 0)
    }

    fn listed(&self, names: &[String]) -> String {
        names.join(&self.ui.t("list-separator"))
    }
}

fn shown_rows(stage: &Stage) -> &[StandingsRow] {
    let rows = stage.rows.as_slice();
    let last_qualifier = rows
        .iter()
        .take(2 * LEADERS)
        .rposition(|row| stage.leads_on(row));
    let count = last_qualifier.map_or(LEADERS, |index| LEADERS.max(index + 1));
    &rows[..count.min(rows.len())]
}

pub(super) async fn show(visit: Visit, id: Path<SeriesId>) -> HttpResponse {
    visit.run(move |cx, ui| draw(cx, ui, *id)).await
}

fn draw(cx: &Context<'_>, ui: &Ui, id: SeriesId) -> Result<Reply> {
    let story = story::get(cx, id)?;
    let scores = story
        .stages
        .iter()
        .map(|stage| MatchScore::load(cx, ui, &stage.event));
    page(&Series {
        ui,
        scores: scores.collect::<Result<_>>()?,
        story: &story,
    })
}

#[derive(Template)]
#[template(path = "series_clubs.html")]
struct SeriesClubs<'a> {
    ui: &'a Ui,
    series: SeriesView,
    table: ClubTable<'a>,
}

pub(super) async fn clubs(visit: Visit, id: Path<SeriesId>) -> HttpResponse {
    visit.run(move |cx, ui| draw_clubs(cx, ui, *id)).await
}

fn draw_clubs(cx: &Context<'_>, ui: &Ui, id: SeriesId) -> Result<Reply> {
    page(&SeriesClubs {
        ui,
        series: series::get(cx, id)?,
        table: ClubTable::load(ui, |query| clubs::of_series(cx, id, query))?,
    })
}
