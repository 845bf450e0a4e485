//! The standings of clubs and countries, in an event or in a series.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::model::Result;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::service::core::Context;
use crate::service::standings::clubs::{self, Affiliation, ClubQuery, ClubStandings};
use crate::service::views::EventView;

#[derive(Template)]
#[template(path = "event/parts/club_table.html")]
pub(in crate::pages) struct ClubTable<'a> {
    ui: &'a Ui,
    by: Affiliation,
    standings: ClubStandings,
}

impl HtmlSafe for ClubTable<'_> {}

impl<'a> ClubTable<'a> {
    /// `rank` is given what the page's query asks for.
    pub(in crate::pages) fn load(
        ui: &'a Ui,
        rank: impl FnOnce(&ClubQuery) -> Result<ClubStandings>,
    ) -> Result<Self> {
        let by = ui.asked("by").parse().unwrap_or_default();
        let query = ClubQuery {
            by: Some(by),
            best: ui.query.number("best"),
        };
        Ok(Self {
            ui,
            by,
            standings: rank(&query)?,
        })
    }
}

#[derive(Template)]
#[template(path = "event/clubs.html")]
struct ClubsPage<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    table: ClubTable<'a>,
}

pub(super) fn show(cx: &Context<'_>, ui: &Ui, event: &EventView) -> Result<Reply> {
    let table = ClubTable::load(ui, |query| clubs::of_event(cx, event.id, query))?;
    page(&ClubsPage { ui, event, table })
}
