//! What the round's page shows.

use std::fmt::Display;

use askama::Template;

use super::RoundAddress;
use super::rows::{Row, Rows, Side};
use crate::event::NextStep;
use crate::model::{Message, Result, RoundStatus};
use crate::pages::desk::frame::Desk;
use crate::pages::forms::Choice;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::service::core::Context;
use crate::service::rounds::overview::{self, RoundOverview};
use crate::service::views::ByeView;
use crate::tournament::ByeKind;

#[derive(Template)]
#[template(path = "desk/round.html")]
struct RoundPage<'a> {
    ui: &'a Ui,
    desk: &'a Desk,
    overview: &'a RoundOverview,
    rows: Vec<Row>,
    byes: Vec<ByeRow>,
}

struct ByeRow {
    id: String,
    side: Side,
    /// What kind of bye it is.
    words: String,
    /// What it pays.
    points: String,
    reason: Option<String>,
}

pub(super) fn show(cx: &Context<'_>, ui: &Ui, round: RoundAddress) -> Result<Reply> {
    // The page follows the changes from the desk's revision on, so the rest must be no older.
    let desk = Desk::load(cx, round.event)?;
    let overview = overview::get(cx, round.event, round.number)?;
    let rows = Rows {
        ui,
        settings: &desk.event.settings,
        overview: &overview,
    };

    let bye_row = |bye: &ByeView| ByeRow {
        id: format!("bye-{}", bye.entry.entry_id),
        side: rows.side_of(&bye.entry),
        words: if overview.unseated.contains(&bye.entry.entry_id) {
            ui.t("round-not-paired")
        } else if bye.kind == ByeKind::Absent && overview.withdrawn.contains(&bye.entry.entry_id) {
            ui.t("withdrawn")
        } else {
            ui.name_of("byekind", bye.kind)
        },
        points: bye.points.to_text(),
        reason: bye.reason.clone(),
    };
    // Whoever is out of a knockout is not absent from it.
    let is_out =
        |bye: &&ByeView| desk.event.settings.format.has_bracket() && bye.kind == ByeKind::Absent;
    let byes = overview.round.byes.iter().filter(|bye| !is_out(bye));
    page(&RoundPage {
        ui,
        desk: &desk,
        overview: &overview,
        rows: rows.all(),
        byes: byes.map(bye_row).collect(),
    })
}

impl RoundPage<'_> {
    const fn number(&self) -> i32 {
        self.overview.round.number
    }

    fn is_draft(&self) -> bool {
        self.overview.round.status == RoundStatus::Draft
    }

    const fn has_points(&self) -> bool {
        !self.desk.event.settings.format.has_bracket()
    }

    fn marks_openers(&self) -> bool {
        self.rows.iter().any(|row| row.kind == "part")
    }

    fn shows_reasons(&self) -> bool {
        self.is_draft() && self.ui.asked("reasons") == "shown"
    }

    fn address_of_round(&self, number: impl Display) -> String {
        self.desk.address(&format!("/rounds/{number}"))
    }

    fn public_address(&self) -> String {
        format!("/events/{}/rounds/{}", self.desk.event.id, self.number())
    }

    fn lineups_address(&self) -> String {
        self.desk
            .address(&format!("/lineups?round={}", self.number()))
    }

    fn starts_at(&self) -> String {
        let zone = &self.desk.event.settings.time_zone;
        self.ui.venue_time(&self.overview.round.starts_at, zone)
    }

    /// Until when the published round awaits its line-ups.
    fn lineups_until(&self) -> Option<String> {
        let deadline = self.overview.round.lineups_until?;
        Some(
            self.ui
                .venue_time(&deadline, &self.desk.event.settings.time_zone),
        )
    }

    fn missing_lineups(&self) -> Option<String> {
        let teams = &self.overview.teams_without_lineup;
        let sentence = Message::new("lineup-missing").texts("names", teams);
        (!teams.is_empty()).then(|| self.ui.say(&sentence))
    }

    fn missing_results(&self) -> usize {
        self.rows.iter().filter(|row| row.is_missing()).count()
    }

    fn games(&self) -> usize {
        self.rows.iter().filter(|row| row.game.is_some()).count()
    }

    fn awaits_results(&self) -> bool {
        self.overview.may.enter_results && self.missing_results() > 0
    }

    fn may_pair_next(&self) -> bool {
        let agenda = &self.desk.agenda;
        agenda.may_direct && agenda.next == NextStep::Pair && agenda.round == self.number() + 1
    }

    fn may_open_cases(&self) -> bool {
        let agenda = &self.desk.agenda;
        agenda.may_arbitrate && agenda.next != NextStep::Done
    }

    fn is_unseated(&self, bye: &ByeView) -> bool {
        self.overview.unseated.contains(&bye.entry.entry_id)
    }

    /// A draft has this among its warnings.
    fn stranded(&self) -> Option<String> {
        let byes = self.overview.round.byes.iter();
        let names: Vec<_> = byes
            .filter(|bye| self.is_unseated(bye))
            .map(|bye| &bye.entry.name)
            .collect();
        if names.is_empty() || self.is_draft() || !self.overview.may.change_who_meets {
            return None;
        }
        let sentence = Message::new("warning-unpaired").texts("names", names);
        Some(self.ui.say(&sentence))
    }

    /// Those who have no table and are wanted, with those who expect one first.
    fn choices(&self, is_wanted: impl Fn(&ByeView) -> bool) -> Vec<Choice> {
        let byes = self.overview.round.byes.iter();
        let mut wanted: Vec<_> = byes.filter(|bye| is_wanted(bye)).collect();
        wanted.retain(|bye| !self.overview.withdrawn.contains(&bye.entry.entry_id));
        wanted.sort_by_key(|bye| !self.is_unseated(bye));

        let choice = |bye: &ByeView| {
            let entry = &bye.entry;
            let label = format!("{} ({})", entry.name, entry.start_number);
            Choice::new(entry.entry_id, label)
        };
        wanted.into_iter().map(choice).collect()
    }

    /// Empty unless a table can be added.
    fn free_for_a_table(&self) -> Vec<Choice> {
        let free = self.choices(|_| self.overview.may.change_who_meets);
        if free.len() > 1 { free } else { Vec::new() }
    }

    fn free_for_the_bye(&self) -> Vec<Choice> {
        let may_give = self.desk.is_swiss() && self.overview.may.change_who_meets;
        self.choices(|bye| may_give && matches!(bye.kind, ByeKind::Absent | ByeKind::NotEntered))
    }

    fn may_pair_rest(&self) -> bool {
        self.overview.may.change_who_meets && !self.overview.unseated.is_empty()
    }

    fn may_pair_by_hand(&self) -> bool {
        self.may_pair_rest()
            || !self.free_for_a_table().is_empty()
            || !self.free_for_the_bye().is_empty()
    }
}
