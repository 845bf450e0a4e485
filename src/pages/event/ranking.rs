//! The table of standings, and the words around it.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::model::{EventStatus, Message, Result};
use crate::pages::people::joined;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::service::core::Context;
use crate::service::standings::{self, Standings, StandingsHeading, StandingsQuery, StandingsRow};
use crate::service::views::EventView;
use crate::tournament::Format;
use crate::tournament::standings::Tiebreak;

/// With more tie-breaks than this, their names do not fit over their columns.
const MOST_NAMED_COLUMNS: usize = 3;

#[derive(Template)]
#[template(path = "event/parts/ranking.html")]
pub(super) struct Ranking<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    pub standings: Standings,
}

impl HtmlSafe for Ranking<'_> {}

impl<'a> Ranking<'a> {
    pub(super) fn load(
        cx: &Context<'_>,
        ui: &'a Ui,
        event: &'a EventView,
        query: &StandingsQuery,
    ) -> Result<Self> {
        let standings = standings::get(cx, event.id, query)?;
        Ok(Self {
            ui,
            event,
            standings,
        })
    }

    pub(super) fn stage(&self) -> String {
        stage_of(self.ui, self.event, &self.standings.heading)
    }

    /// A knockout's order does not follow from its points.
    const fn has_points(&self) -> bool {
        !matches!(self.event.settings.format, Format::Knockout)
    }

    fn tiebreak_headings(&self) -> Vec<String> {
        let heading = &self.standings.heading;
        if self.has_numbered_columns() {
            return numbered_tiebreaks(self.ui, heading);
        }
        heading
            .tiebreaks
            .iter()
            .map(|name| self.ui.tiebreak(name))
            .collect()
    }

    const fn has_numbered_columns(&self) -> bool {
        self.standings.heading.tiebreaks.len() > MOST_NAMED_COLUMNS
    }

    /// A phone has no room for their columns, and gives them under the name.
    fn tiebreaks_in_a_line(&self, row: &StandingsRow) -> String {
        let columns = numbered_tiebreaks(self.ui, &self.standings.heading).into_iter();
        let applied = columns
            .zip(row.tiebreaks.values())
            .filter(|(_, value)| !value.is_null());
        joined(applied.map(|(name, value)| format!("{name}:\u{a0}{}", value.to_text())))
    }
}

/// How far the event had come. A round is over only once all its games are.
pub(super) fn stage_of(ui: &Ui, event: &EventView, heading: &StandingsHeading) -> String {
    let is_final = event.status == EventStatus::Finished && heading.round == event.published_rounds;
    let message = match (heading.round, heading.open_games) {
        _ if event.settings.unknown.rounds_from.is_some() => return String::new(),
        _ if is_final => Message::new("standings-final"),
        (0, _) => Message::new("standings-before-start"),
        (_, 0) => Message::new("after-round"),
        (_, open) => Message::new("during-round").number("count", open),
    };
    ui.say(&message.number("round", heading.round))
}

/// Short headings, such as TB1.
pub(super) fn numbered_tiebreaks(ui: &Ui, heading: &StandingsHeading) -> Vec<String> {
    let numbers = 1..=heading.tiebreaks.len();
    numbers
        .map(|number| ui.with("column-tiebreak", "number", number))
        .collect()
}

/// These columns give an order, which could be taken for a score.
pub(super) fn remarks_on_tiebreaks(ui: &Ui, heading: &StandingsHeading) -> Vec<String> {
    let remarks = [
        (Tiebreak::Playoff, "key-playoff"),
        (Tiebreak::BuchholzCuts, "key-repeated-cuts"),
    ];
    remarks
        .into_iter()
        .filter(|(tiebreak, _)| heading.tiebreaks.contains(&tiebreak.to_string()))
        .map(|(_, remark)| ui.t(remark))
        .collect()
}

pub(super) fn key_to_tiebreaks(ui: &Ui, heading: &StandingsHeading) -> String {
    let columns = numbered_tiebreaks(ui, heading)
        .into_iter()
        .zip(&heading.tiebreaks);
    joined(columns.map(|(short, name)| format!("{short}\u{a0}= {}", ui.tiebreak(name))))
}
