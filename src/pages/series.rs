//! A series' one public page.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::ui::{Shown, Ui};
use super::visit::{Visit, page};
use crate::service::series::{self, SeriesView};
use crate::service::standings::{self, Standings, StandingsQuery};
use crate::service::vocabulary::SeriesId;
use crate::service::{Context, Result};

/// How many places of each section are shown.
const LEADERS: usize = 5;

#[derive(Template)]
#[template(path = "series.html")]
struct Series<'a> {
    ui: &'a Ui,
    series: SeriesView,
    /// Of each event.
    standings: Vec<Standings>,
}

pub(super) async fn show(visit: Visit, id: Path<SeriesId>) -> HttpResponse {
    let work = move |cx: &Context<'_>, ui: &mut Ui| {
        let series = series::get(cx, *id)?;
        let standings = series
            .events
            .iter()
            .map(|event| standings::get(cx, event.id, &StandingsQuery::default()))
            .collect::<Result<_>>()?;
        page(&Series {
            ui,
            series,
            standings,
        })
    };
    visit.run(work).await
}
