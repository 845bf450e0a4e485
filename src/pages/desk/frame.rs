//! What every desk page of an event shows above its own content: the tabs, and the next step.

use std::borrow::Borrow;

use askama::Template;
use askama::filters::HtmlSafe;
use chrono::{DateTime, Utc};

use crate::event::NextStep;
use crate::model::{EventId, Message, Result, TimeControl};
use crate::pages::ui::Ui;
use crate::service::core::Context;
use crate::service::events;
use crate::service::events::agenda::{self, Agenda};
use crate::service::mirror::{self, MirrorView};
use crate::service::views::EventView;
use crate::tournament::Format;

pub(super) struct Desk {
    pub event: EventView,
    pub agenda: Agenda,
    pub mirror: Option<MirrorView>,
}

#[derive(Template)]
#[template(path = "desk/heading.html")]
pub(super) struct Heading<'a> {
    ui: &'a Ui,
    desk: &'a Desk,
}

impl HtmlSafe for Heading<'_> {}

pub(super) struct Tab {
    pub label: String,
    pub address: String,
    pub is_current: bool,
    /// How many things there wait for the staff.
    pub waiting: usize,
}

pub(super) struct Step {
    pub words: String,
    /// The page on which it is taken.
    pub address: String,
}

impl Desk {
    pub(super) fn load(cx: &Context<'_>, id: EventId) -> Result<Self> {
        Ok(Self {
            agenda: agenda::get(cx, id)?,
            event: events::get(cx, id)?,
            mirror: mirror::find(cx, id)?,
        })
    }

    pub(super) const fn heading<'a>(&'a self, ui: &'a Ui) -> Heading<'a> {
        Heading { ui, desk: self }
    }

    /// The address of one of the event's desk pages, such as `/entries`.
    pub(super) fn address(&self, page: &str) -> String {
        format!("/desk/events/{}{page}", self.event.id)
    }

    pub(super) fn tabs(&self, ui: &Ui) -> Vec<Tab> {
        let is_under_any =
            |pages: &[&str]| pages.iter().any(|page| ui.is_under(self.address(page)));
        let tab = |label: &str, page: &str| Tab {
            label: ui.t(label),
            address: self.address(page),
            is_current: is_under_any(&[page]),
            waiting: 0,
        };

        let mut tabs = vec![
            Tab {
                is_current: ui.is_at(self.address("")),
                ..tab("overview", "")
            },
            Tab {
                is_current: is_under_any(&["/entries", "/import", "/team", "/links"]),
                waiting: self.agenda.waiting_registrations,
                ..tab("entries", "/entries")
            },
        ];
        if self.event.settings.teams.is_some() && self.event.total_rounds > 0 {
            tabs.push(tab("lineups", "/lineups"));
        }
        if self.agenda.paired_rounds > 0 {
            tabs.push(Tab {
                is_current: is_under_any(&["/rounds"]),
                ..tab("rounds", &format!("/rounds/{}", self.current_round()))
            });
        }
        if self.event.settings.server_clock().is_some() {
            tabs.push(tab("clocks", "/clocks"));
        }
        if self.event.published_rounds > 0 {
            tabs.push(tab("records", "/records"));
        }
        if self.event.settings.self_service.takes_requests() || self.agenda.waiting_requests > 0 {
            tabs.push(Tab {
                waiting: self.agenda.waiting_requests,
                ..tab("requests", "/requests")
            });
        }
        tabs.push(Tab {
            is_current: is_under_any(&["/disputes"]) || ui.is_under("/desk/disputes"),
            waiting: self.agenda.open_disputes,
            ..tab("cases", "/disputes")
        });
        if self.agenda.may_direct || self.event.settings.has_prizes() {
            tabs.push(tab("prizes", "/prizes"));
        }
        tabs.push(tab("log", "/log"));
        if self.agenda.may_direct {
            tabs.push(tab("stages", "/stages"));
            tabs.push(tab("settings", "/settings"));
        }
        if self.agenda.may_appoint {
            tabs.push(Tab {
                is_current: is_under_any(&["/publishing", "/webhooks", "/tokens"]),
                waiting: self.agenda.given_up_webhooks,
                ..tab("publishing", "/publishing")
            });
        }
        tabs
    }

    /// How many changes the mirror lacks, while it cannot be sent them.
    pub(super) fn mirror_lag(&self) -> Option<i64> {
        let mirror = self
            .mirror
            .as_ref()
            .filter(|mirror| mirror.failure.is_some())?;
        mirror.changes_behind
    }

    /// Whether the server has yet to confirm a change. No revision tells when it has, or has failed to.
    pub(super) fn awaits_mirror(&self) -> bool {
        let behind = self
            .mirror
            .as_ref()
            .and_then(|mirror| mirror.changes_behind);
        behind.is_some_and(|changes| changes > 0) || self.mirror_lag().is_some()
    }

    /// The mirror's own page says it beside the cure.
    pub(super) fn mirror_refusal(&self, ui: &Ui) -> Option<&str> {
        let refusal = self.mirror.as_ref()?.refusal()?;
        (!ui.is_at(self.address("/publishing"))).then_some(&refusal.detail)
    }

    /// In a mirror's copy, that it is one, and when the hall last called.
    pub(super) fn copy_notice(&self, ui: &Ui) -> Option<String> {
        let mirror = self.mirror.as_ref().filter(|_| self.event.mirrored)?;
        Some(ui.with(
            "mirror-copy-notice",
            "time",
            self.time_at_venue(ui, mirror.heard_at),
        ))
    }

    /// Whether all rounds are played at once, and so are opened together.
    pub(super) fn is_league(&self) -> bool {
        let settings = &self.event.settings;
        settings
            .time_control
            .is_some_and(TimeControl::is_correspondence)
            && settings.format == Format::RoundRobin
    }

    /// Why automatic rounds wait for the staff.
    pub(super) fn automation_stop(&self) -> Option<&str> {
        self.agenda.automation.as_ref()?.stopped_because.as_deref()
    }

    /// What automatic rounds will do next, unless they have stopped or games are on.
    pub(super) fn automation_plan(&self, ui: &Ui) -> Option<String> {
        let has_automation = self.event.settings.online.automatic_rounds && !self.event.mirrored;
        let message = match &self.agenda.automation {
            Some(plan) if plan.stopped_because.is_none() => {
                Message::term("automation-will", plan.step)
                    .number("round", self.event.published_rounds + 1)
                    .text("time", self.time_at_venue(ui, plan.due_at.max(Utc::now())))
            }
            None if self.event.published_rounds == 0 => Message::new("automation-needs-time"),
            Some(_) | None => return None,
        };
        has_automation.then(|| ui.say(&message))
    }

    pub(super) fn time_at_venue(&self, ui: &Ui, time: impl Borrow<DateTime<Utc>>) -> String {
        ui.near_time(*time.borrow(), &self.event.settings.time_zone)
    }

    /// What the browser's own tab calls this page.
    pub(super) fn title(&self, ui: &Ui) -> String {
        let current = self.tabs(ui).into_iter().find(|tab| tab.is_current);
        current.map_or_else(|| ui.t("desk"), |tab| tab.label)
    }

    /// The paired round in which there is something to do, or else the last.
    fn current_round(&self) -> i32 {
        match self.agenda.next {
            NextStep::Publish | NextStep::Results => self.agenda.round,
            NextStep::Enter
            | NextStep::CheckIn
            | NextStep::Pair
            | NextStep::Rule
            | NextStep::Finish
            | NextStep::Done => self.agenda.paired_rounds,
        }
    }

    pub(super) fn next_step(&self, ui: &Ui) -> Step {
        let Agenda {
            next,
            round,
            open_games,
            ..
        } = self.agenda;
        let has_clocks = self.event.settings.server_clock().is_some();
        if next == NextStep::Results && has_clocks {
            return Step {
                words: ui.t("next-watch-games"),
                address: self.address("/clocks"),
            };
        }
        let page = match next {
            NextStep::Enter | NextStep::CheckIn => "/entries".to_owned(),
            NextStep::Publish | NextStep::Results => format!("/rounds/{round}"),
            NextStep::Rule => "/disputes".to_owned(),
            NextStep::Pair | NextStep::Finish | NextStep::Done => String::new(),
        };
        let enters_teams = next == NextStep::Enter && self.event.settings.teams.is_some();
        let message = if enters_teams {
            Message::new("next-enter-teams")
        } else if next == NextStep::Pair && self.is_league() {
            Message::new("next-open-league")
        } else {
            Message::term("next", next)
        };
        let message = message.number("round", round).number("count", open_games);
        Step {
            words: ui.say(&message),
            address: self.address(&page),
        }
    }

    pub(super) fn is_swiss(&self) -> bool {
        match self.event.settings.format {
            Format::Swiss => true,
            Format::RoundRobin | Format::Knockout | Format::Match => false,
        }
    }
}
