//! A series' one public page.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::text::ToText;
use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::model::{Result, SeriesId};
use crate::service::core::Context;
use crate::service::series::{self, SeriesView};
use crate::service::standings::{self, Standings, StandingsQuery};

/// How many places of each section are shown.
const LEADERS: usize = 5;

#[derive(Template)]
#[template(path = "series.html")]
struct Series<'a> {
    ui: &'a Ui,
    series: SeriesView,
    /// One for each event, in the series' order.
    standings: Vec<Standings>,
}

pub(super) async fn show(visit: Visit, id: Path<SeriesId>) -> HttpResponse {
    visit.run(move |cx, ui| draw(cx, ui, *id)).await
}

fn draw(cx: &Context<'_>, ui: &Ui, id: SeriesId) -> Result<Reply> {
    let series = series::get(cx, id)?;
    let mut standings = Vec::new();
    for event in &series.events {
        standings.push(standings::get(cx, event.id, &StandingsQuery::default())?);
    }
    page(&Series {
        ui,
        series,
        standings,
    })
}
