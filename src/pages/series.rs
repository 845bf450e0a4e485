//! A series' one public page, which tells its stages in order.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::event::MatchScore;
use super::text::ToText;
use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::model::{Result, SeriesId};
use crate::service::core::Context;
use crate::service::series::story::{self, Stage, Story};
use crate::service::standings::StandingsRow;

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
