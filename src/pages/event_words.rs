//! What the pages call an event's parts, rounds and byes, and how they sum an event up.

use std::borrow::Borrow;

use super::people::joined;
use super::text::ToText;
use super::ui::Ui;
use crate::model::{EventStatus, Message, Money, Settings};
use crate::service::views::EventView;
use crate::tournament::{ByeKind, Format};

pub(super) struct Tab {
    pub label: String,
    pub address: String,
    pub is_current: bool,
}

impl Ui {
    /// The public pages that have something to show.
    pub(super) fn tabs_of(&self, event: &EventView) -> Vec<Tab> {
        let format = event.settings.format;
        let has_begun = event.published_rounds > 0;
        let latest_round = format!("/rounds/{}", event.published_rounds);
        let pages = [
            ("overview", "", true),
            ("start-list", "/entries", true),
            ("pairings", latest_round.as_str(), has_begun),
            (
                "schedule",
                "/schedule",
                format == Format::RoundRobin && event.published_rounds < event.total_rounds,
            ),
            ("bracket", "/bracket", format == Format::Knockout),
            (
                "standings",
                "/standings",
                has_begun && format != Format::Match,
            ),
            (
                "crosstable",
                "/crosstable",
                has_begun && !format.has_bracket(),
            ),
            (
                "board-standings",
                "/standings/boards",
                has_begun && event.settings.teams.is_some(),
            ),
            (
                "club-standings",
                "/standings/clubs",
                has_begun && event.settings.best_of_club.is_some(),
            ),
            ("prizes", "/prizes", event.settings.has_prizes()),
        ];

        let home = format!("/events/{}", event.id);
        let mut tabs = Vec::new();
        for (label, page, _) in pages.into_iter().filter(|(.., is_shown)| *is_shown) {
            let address = format!("{home}{page}");
            tabs.push(Tab {
                label: self.t(label),
                is_current: self.is_at(&address)
                    || (page == latest_round && self.is_under(format!("{home}/rounds/"))),
                address,
            });
        }
        tabs.extend(event.series_id.map(|series| Tab {
            label: self.t("series"),
            address: format!("/series/{series}"),
            is_current: false,
        }));
        tabs
    }

    /// A knockout's last rounds have names of their own.
    pub(super) fn round_name(&self, event: &EventView, number: impl Borrow<i32>) -> String {
        let number = *number.borrow();
        let is_knockout = event.settings.format == Format::Knockout;
        match event.total_rounds - number {
            0 if is_knockout => self.t("round-final"),
            1 if is_knockout => self.t("round-semi-finals"),
            2 if is_knockout => self.t("round-quarter-finals"),
            _ => self.say(&event.settings.unknown.name_of_round(number)),
        }
    }

    /// The heading over the players in the first seat.
    pub(super) fn first_seat_heading(&self, event: &EventView) -> String {
        if event.settings.unknown.openers {
            return self.t("column-name");
        }
        self.t("column-opens")
    }

    /// It is blank if the format is not known.
    pub(super) fn format_of(&self, settings: &Settings) -> String {
        if settings.unknown.format {
            return String::new();
        }
        self.name_of("format", settings.format)
    }

    pub(super) fn bye_name(&self, event: &EventView, kind: impl Borrow<ByeKind>) -> String {
        match kind.borrow() {
            ByeKind::Absent if event.settings.format.has_bracket() => self.t("eliminated"),
            kind => self.name_of("byekind", kind),
        }
    }

    /// With the event's currency.
    pub(super) fn money(&self, event: &EventView, amount: impl Borrow<Money>) -> String {
        self.language
            .money(*amount.borrow(), event.settings.currency.as_deref())
    }

    /// Each fee of the event in a sentence, the usual one first.
    pub(super) fn fees_of(&self, event: &EventView) -> Vec<String> {
        let usual = event.settings.standard_fee();
        let usual = usual.map(|fee| self.with("entering-fee", "fee", self.money(event, fee)));
        let of_categories = event.settings.categories.iter().filter_map(|category| {
            let sentence = Message::new("entering-category-fee").text("category", &category.name);
            Some(self.say(&sentence.text("fee", self.money(event, category.fee?))))
        });
        usual.into_iter().chain(of_categories).collect()
    }

    /// Says what an imported event's source did not tell. It is blank for any other event.
    pub(super) fn unknowns_of(&self, event: &EventView) -> String {
        let unknown = event.settings.unknown;
        let mut sentences = Vec::new();
        if unknown.openers {
            sentences.push(self.t("openers-are-unknown"));
        }
        if unknown.rounds_from.is_some() {
            sentences.push(self.t("rounds-are-unknown"));
        }
        sentences.join(&self.t("sentence-separator"))
    }

    pub(super) fn report_title(&self, event: &EventView) -> String {
        self.t(if event.status == EventStatus::Finished {
            "report"
        } else {
            "report-interim"
        })
    }

    pub(super) fn when_and_where(&self, event: &EventView) -> String {
        joined([self.days_of(event), event.settings.location.to_text()])
    }

    /// For the preview of a link to it.
    pub(super) fn summary_of(&self, event: &EventView) -> String {
        joined([self.when_and_where(event), self.facts_of(event)])
    }

    /// Its format, its size and its progress.
    pub(super) fn facts_of(&self, event: &EventView) -> String {
        let size = match event.settings.teams {
            Some(_) => "teams-count",
            None => "players-count",
        };
        let progress = Message::new("round-of-rounds")
            .number("round", event.published_rounds)
            .number("total", event.total_rounds);
        joined([
            self.format_of(&event.settings),
            self.with(size, "count", event.entry_count),
            if event.status == EventStatus::Running {
                self.say(&progress)
            } else {
                String::new()
            },
        ])
    }
}
