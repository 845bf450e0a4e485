//! Making players' links, to print as slips or to copy.

use std::collections::{HashMap, HashSet};

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use chrono::{DateTime, Utc};

use super::frame::Desk;
use crate::model::{Code, EntryId, EntryStatus, EventId, Message, Result, sort_key};
use crate::pages::event::all_entries;
use crate::pages::forms::{Outcome, Question};
use crate::pages::qr;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::accounts::entry_links::{self, Holders, NewLink};
use crate::service::core::Context;
use crate::service::entries::{self, EntrySearch};
use crate::service::events;
use crate::service::mail::links::{self, LinkMailing};
use crate::service::views::{EntryView, EventView};

#[derive(Template)]
#[template(path = "desk/links.html")]
struct Links<'a> {
    ui: &'a Ui,
    desk: Desk,
    entries: Vec<EntryView>,
    issued: HashMap<EntryId, DateTime<Utc>>,
    reachable: HashSet<EntryId>,
}

/// Only hashes are stored, so this is the one time that the links can be seen.
#[derive(Template)]
#[template(path = "desk/slips.html")]
struct Slips<'a> {
    ui: &'a Ui,
    event: EventView,
    links: Vec<NewLink>,
}

impl Links<'_> {
    fn unlinked(&self) -> usize {
        let entries = self.entries.iter();
        entries
            .filter(|entry| {
                entry.status != EntryStatus::Withdrawn && !self.issued.contains_key(&entry.id)
            })
            .count()
    }

    const fn offers_email(&self) -> bool {
        self.ui.can_send_email && self.desk.event.settings.teams.is_none()
    }

    fn issued_at(&self, entry: &EntryView) -> Option<String> {
        let time = *self.issued.get(&entry.id)?;
        Some(self.ui.near_time(time, &self.desk.event.settings.time_zone))
    }

    /// What a link is good for besides reading.
    fn liberties(&self) -> Vec<String> {
        let settings = &self.desk.event.settings;
        let allowed = settings.self_service;
        let all = [
            (allowed.check_in, "may-check-in"),
            (allowed.absences, "may-ask-absences"),
            (allowed.results, "may-report-results"),
            (allowed.scoresheets, "may-send-scoresheets"),
            (settings.takes_players_actions(), "may-enter-moves"),
            (settings.teams.is_some(), "may-hand-in-lineups"),
            (true, "may-open-cases"),
        ];
        let granted = all.into_iter().filter(|(is_allowed, _)| *is_allowed);
        granted.map(|(_, id)| self.ui.t(id)).collect()
    }
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let mut entries = all_entries(cx, id, &EntrySearch::default())?;
    entries.sort_by_cached_key(|entry| sort_key(&entry.name));
    page(&Links {
        ui,
        desk: Desk::load(cx, id)?,
        issued: entry_links::list(cx, id)?,
        reachable: links::reachable(cx, id)?,
        entries,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    match ui.form.action() {
        "link-unlinked" => issue(cx, ui, id, Holders::Unlinked),
        "link-all" => {
            let question = Question::new(ui.t("links-renew-question"), ui.t("links-renew"));
            after(ui, question, || issue(cx, ui, id, Holders::All))
        }
        "link-one" => issue_one(cx, ui, id),
        "mail-unlinked" => mail(cx, id, None),
        "mail-one" => mail_one(cx, ui, id),
        "end-link" => end(cx, ui, id),
        _ => Err(Code::FormExpired.into()),
    }
}

/// Goes on once the sender knows that earlier links stop working.
fn after(ui: &Ui, question: Question, go_on: impl FnOnce() -> Result<Outcome>) -> Result<Outcome> {
    let question = question.saying(ui.t("links-old-ones-end")).destructive();
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }
    go_on()
}

fn issue(cx: &Context<'_>, ui: &Ui, id: EventId, holders: Holders) -> Result<Outcome> {
    let slips = Slips {
        ui,
        links: entry_links::issue(cx, id, holders, &ui.origin)?,
        event: events::get(cx, id)?,
    };
    page(&slips).map(Outcome::Page)
}

fn issue_one(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    unless_replacing(cx, ui, id, |entry| issue(cx, ui, id, Holders::One(entry)))
}

/// Gives the form's entry a link, and asks first if it has one.
fn unless_replacing(
    cx: &Context<'_>,
    ui: &Ui,
    id: EventId,
    give: impl FnOnce(EntryId) -> Result<Outcome>,
) -> Result<Outcome> {
    let entry = entries::get(cx, id, EntryId(ui.form.id()?))?;
    if !entry_links::list(cx, id)?.contains_key(&entry.id) {
        return give(entry.id);
    }
    let title = ui.with("link-replace-question", "name", &entry.name);
    after(ui, Question::new(title, ui.t("link-replace")), || {
        give(entry.id)
    })
}

fn mail(cx: &Context<'_>, id: EventId, entry_id: Option<EntryId>) -> Result<Outcome> {
    let mailed = links::send(cx, id, &LinkMailing { entry_id })?;
    let mut sentences = vec![Message::new("links-mailed").number("count", mailed.sent.len())];
    if !mailed.unreachable.is_empty() {
        let names = mailed.unreachable.iter().map(|entry| &entry.name);
        sentences.push(Message::new("links-unreachable").texts("names", names));
    }
    Ok(Outcome::done(
        Message::new("links-mailing").sentences("sentences", sentences),
    ))
}

fn mail_one(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    unless_replacing(cx, ui, id, |entry| mail(cx, id, Some(entry)))
}

fn end(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let entry = entries::get(cx, id, EntryId(ui.form.id()?))?;
    let title = ui.with("link-end-question", "name", &entry.name);
    after(ui, Question::new(title, ui.t("link-end")), || {
        entry_links::end(cx, id, entry.id)?;
        Ok(Outcome::done(
            Message::new("link-ended").text("name", &entry.name),
        ))
    })
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.serve_about(*id, act, show).await
}
