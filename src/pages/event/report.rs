//! The final report, which the officials sign.

use askama::Template;

use super::cross_grid::CrossGrid;
use super::match_score::MatchScore;
use super::pairings::Pairings;
use super::ranking::Ranking;
use crate::model::{Code, Result, StaffRole};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::service::core::Context;
use crate::service::events::staff::{self, Official};
use crate::service::standings::StandingsQuery;
use crate::service::views::EventView;

const LISTED_ROLES: [StaffRole; 4] = [
    StaffRole::Organizer,
    StaffRole::ChiefArbiter,
    StaffRole::Arbiter,
    StaffRole::Committee,
];
const SIGNING_ROLES: [StaffRole; 2] = [StaffRole::ChiefArbiter, StaffRole::Organizer];

#[derive(Template)]
#[template(path = "event/report.html")]
struct Report<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    /// Each under the name of its category, which is empty for the whole field.
    rankings: Vec<(&'a str, Ranking<'a>)>,
    grid: CrossGrid<'a>,
    /// A match has its score and its games in place of the tables.
    score: Option<MatchScore<'a>>,
    match_games: Option<Pairings<'a>>,
    officials: Vec<Official>,
}

impl Report<'_> {
    fn names_of(&self, role: &StaffRole) -> String {
        let holders = self
            .officials
            .iter()
            .filter(|official| official.role == *role);
        let names: Vec<&str> = holders.map(|official| official.name.as_str()).collect();
        names.join(&self.ui.t("list-separator"))
    }
}

pub(super) fn show(cx: &Context<'_>, ui: &Ui, event: &EventView) -> Result<Reply> {
    let mut rankings = vec![(
        "",
        Ranking::load(cx, ui, event, &StandingsQuery::default())?,
    )];
    for category in &event.settings.categories {
        let query = StandingsQuery::of_category(category);
        rankings.push((&category.name, Ranking::load(cx, ui, event, &query)?));
    }

    // Some go by their usernames, so only the staff's copy names them.
    let officials = match staff::officials(cx, event.id) {
        Err(error) if matches!(error.code(), Code::SignInRequired | Code::Forbidden) => Vec::new(),
        officials => officials?,
    };
    let score = MatchScore::load(cx, ui, event)?;
    let has_games = score.is_some() && event.published_rounds > 0;
    page(&Report {
        ui,
        event,
        rankings,
        grid: CrossGrid::load(cx, ui, event)?,
        score,
        match_games: has_games
            .then(|| Pairings::load(cx, ui, event, 1))
            .transpose()?,
        officials,
    })
}
