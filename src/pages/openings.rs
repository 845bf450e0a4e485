//! Opening statistics.

use actix_web::HttpResponse;
use askama::Template;

use super::forms::query_string;
use super::ui::Ui;
use super::visit::{Visit, page};
use crate::service::openings::{self, OpeningFigures, OpeningStatistics, Share};

#[derive(Template)]
#[template(path = "openings.html")]
struct Statistics<'a> {
    ui: &'a Ui,
    statistics: OpeningStatistics,
}

impl Statistics<'_> {
    /// The address of the figures that the page shows, as a file.
    fn download(&self, format: &str) -> String {
        let filter = self.ui.query.clone().without_blanks().without("lang");
        format!(
            "/download/openings?{}",
            filter.with("format", format).encode()
        )
    }

    /// The games that one opening's figures come from.
    fn link_to_games(&self, row: &OpeningFigures) -> String {
        let filters = ["opening_rule", "event_id"].map(|name| (name, self.ui.asked(name)));
        format!("/games?opening={}&{}", row.name, query_string(filters))
    }
}

const fn shares(row: &OpeningFigures) -> [&Share; 2] {
    [&row.black, &row.opener]
}

fn percent(share: &Share) -> String {
    format!("{:.0}%", 100.0 * share.score)
}

fn interval(share: &Share) -> String {
    format!("({:.0}–{:.0})", 100.0 * share.low, 100.0 * share.high)
}

pub(super) async fn statistics(visit: Visit) -> HttpResponse {
    visit
        .run(|cx, ui| {
            page(&Statistics {
                ui,
                statistics: openings::statistics(cx, &ui.query.as_request()?)?,
            })
        })
        .await
}
