//! What ties an event to others: its series, qualifiers, other sections, play-offs and the rating list.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use serde::Deserialize;

use super::frame::Desk;
use super::playoffs::{self, TieCard};
use super::qualifiers::{self, SourceCard};
use super::seeding;
use crate::model::{Code, EntryId, EventId, EventStatus, Message, Result};
use crate::pages::event::all_entries;
use crate::pages::forms::{Choice, Outcome, Question};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::Context;
use crate::service::entries::EntrySearch;
use crate::service::events::directory::{self, EventOption};
use crate::service::events::{self, outlook};
use crate::service::series::transfers::{self, EntryMove, SectionMerge};
use crate::service::series::{self, SeriesView};
use crate::service::views::EventView;

#[derive(Template)]
#[template(path = "desk/stages.html")]
struct Stages<'a> {
    ui: &'a Ui,
    desk: Desk,
    series: Option<SeriesView>,
    /// `None` once a round is paired.
    field: Option<OpenField<'a>>,
    playoffs: Vec<EventView>,
    ties: Vec<TieCard<'a>>,
    can_add_third_place: bool,
    rating_lists: Vec<Choice>,
}

/// The ways to change who plays, until round 1 is paired.
struct OpenField<'a> {
    sources: Vec<SourceCard<'a>>,
    /// The finished events that have no card yet.
    other_sources: Vec<Choice>,
    /// The events that have not begun, and that the reader directs too.
    sections: Vec<Choice>,
    entries: Vec<Choice>,
}

impl<'a> OpenField<'a> {
    fn load(cx: &Context<'_>, ui: &'a Ui, event: &EventView) -> Result<Self> {
        let mut source_ids = series::qualifiers::source_ids(cx, event.id)?;
        let asked = ui.query.number("from").map(EventId);
        source_ids.extend(asked.filter(|id| *id != event.id && !source_ids.contains(id)));
        let mut sources = Vec::new();
        for id in &source_ids {
            sources.extend(SourceCard::load(cx, ui, event.id, *id)?);
        }

        let mut others = directory::options(cx)?;
        others.retain(|other| other.id != event.id);
        others.sort_by_key(|other| event.series_id.is_none() || other.series_id != event.series_id);
        let entries = all_entries(cx, event.id, &EntrySearch::default())?;
        Ok(Self {
            sources,
            other_sources: event_choices(&others, |other| {
                other.status == EventStatus::Finished && !source_ids.contains(&other.id)
            }),
            sections: event_choices(&others, |other| {
                other.status == EventStatus::Upcoming && other.may_direct
            }),
            entries: entries
                .iter()
                .map(|entry| Choice::new(entry.id, &entry.name))
                .collect(),
        })
    }
}

/// Each with its first day, since a name comes back every year.
pub(super) fn event_choices(
    events: &[EventOption],
    is_wanted: impl Fn(&EventOption) -> bool,
) -> Vec<Choice> {
    let choice = |event: &EventOption| match event.start_date {
        Some(day) => Choice::new(event.id, format!("{} ({day})", event.name)),
        None => Choice::new(event.id, &event.name),
    };
    events
        .iter()
        .filter(|event| is_wanted(event))
        .map(choice)
        .collect()
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let desk = Desk::load(cx, id)?;
    if !desk.agenda.may_direct {
        return Ok(Reply::Redirect(format!("/desk/events/{id}")));
    }
    let event = &desk.event;
    let is_unpaired = desk.agenda.paired_rounds == 0;
    page(&Stages {
        ui,
        series: event.series_id.map(|id| series::get(cx, id)).transpose()?,
        field: is_unpaired
            .then(|| OpenField::load(cx, ui, event))
            .transpose()?,
        playoffs: events::playoffs::list(cx, id)?,
        ties: TieCard::all(cx, ui, event)?,
        can_add_third_place: outlook::get(cx, id)?.can_add_third_place,
        rating_lists: seeding::list_choices(cx, ui)?,
        desk,
    })
}

#[derive(Deserialize)]
struct MoveForm {
    entry_id: EntryId,
    to_event_id: EventId,
}

fn move_entry(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let sent: MoveForm = ui.form.parse()?;
    let section = events::get(cx, sent.to_event_id)?.settings.name;
    minding_eligibility(ui, |despite_eligibility| {
        let request = EntryMove {
            to_event_id: sent.to_event_id,
            despite_eligibility,
        };
        let entry = transfers::move_entry(cx, id, sent.entry_id, &request)?;
        Ok(Message::new("entry-moved")
            .text("name", entry.name)
            .text("event", &section))
    })
}

#[derive(Deserialize)]
struct MergeForm {
    from_event_id: EventId,
}

fn merge_section(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let from_event_id = ui.form.parse::<MergeForm>()?.from_event_id;
    let section = events::get(cx, from_event_id)?;
    let name = &section.settings.name;
    let question = Question::new(
        ui.with("merge-section-question", "event", name),
        ui.t("merge-section"),
    )
    .saying(ui.with("merge-section-effect", "count", section.entry_count))
    .destructive();
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }
    minding_eligibility(ui, |despite_eligibility| {
        let request = SectionMerge {
            from_event_id,
            despite_eligibility,
        };
        transfers::merge(cx, id, &request)?;
        Ok(Message::new("section-merged").text("event", name))
    })
}

/// Asks before it takes in someone who is outside a section's limits. `transfer` is told whether
/// to go ahead despite them.
fn minding_eligibility(ui: &Ui, transfer: impl Fn(bool) -> Result<Message>) -> Result<Outcome> {
    let question = Question::new(ui.t("outside-limits-question"), ui.t("go-ahead"))
        .saying(ui.t("outside-limits-effect"));
    let has_agreed = !question.is_open(&ui.form);
    match transfer(has_agreed) {
        Err(error) if error.code() == Code::NotEligible => Ok(Outcome::Ask(question)),
        outcome => outcome.map(Outcome::done),
    }
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    match ui.form.action() {
        "qualify" => qualifiers::fill(cx, ui, id),
        "pass-over" => qualifiers::pass_over(cx, ui, id),
        "move-entry" => move_entry(cx, ui, id),
        "merge-section" => merge_section(cx, ui, id),
        "seed" => seeding::act(cx, ui, id),
        "playoff" => playoffs::start(cx, ui, id),
        "third-place" => playoffs::add_third_place(cx, id),
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.serve_about(*id, act, show).await
}
