//! Opening statistics, and the search for games.

use actix_web::HttpResponse;
use askama::Template;

use super::forms::Choice;
use super::text::ToText;
use super::ui::Ui;
use super::visit::{Visit, page};
use crate::rules::Opening;
use crate::service::core::{Context, Page};
use crate::service::games::search::{self, FoundGame};
use crate::service::judging::catalogue;
use crate::service::openings::{self, OpeningFigures, OpeningStatistics, Share};

const ENDINGS: [&str; 8] = [
    "five",
    "forbidden_move",
    "resignation",
    "time",
    "pass_pass",
    "board_full",
    "agreement",
    "both_out_of_time",
];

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
}

#[derive(Template)]
#[template(path = "games.html")]
struct Search<'a> {
    ui: &'a Ui,
    games: Option<Page<FoundGame>>,
}

impl Search<'_> {
    /// The common rules, and any other that the address asks for.
    fn rules(&self) -> Vec<Choice> {
        let mut rules: Vec<String> = catalogue::well_known_rules()
            .map(|rule| rule.to_string())
            .collect();
        let asked = self.ui.asked("opening_rule").to_owned();
        if !asked.is_empty() && !rules.contains(&asked) {
            rules.push(asked);
        }
        let choice = |rule: &String| Choice::new(rule, self.ui.rule_name(rule));
        rules.iter().map(choice).collect()
    }

    fn openings(&self) -> Vec<Choice> {
        let choice = |opening: Opening| {
            let name = opening_name(self.ui, opening.code());
            Choice::new(opening, format!("{opening} {name}"))
        };
        Opening::all().map(choice).collect()
    }
}

const fn shares(row: &OpeningFigures) -> [&Share; 2] {
    [&row.black, &row.opener]
}

/// Such as `52% (47–57)`.
fn percent(share: &Share) -> String {
    format!(
        "{:.0}% ({:.0}–{:.0})",
        100.0 * share.score,
        100.0 * share.low,
        100.0 * share.high
    )
}

fn opening_name(ui: &Ui, code: &str) -> &'static str {
    Opening::from_code(code).map_or("", |opening| ui.language.opening_name(opening))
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

pub(super) async fn search(visit: Visit) -> HttpResponse {
    let work = |cx: &Context<'_>, ui: &mut Ui| {
        let found = ui
            .query
            .as_request()
            .and_then(|query| search::find(cx, query, &ui.paging(50)));
        let games = ui.unless_refused(found);
        page(&Search { ui, games })
    };
    visit.run(work).await
}
