//! The list of events, and an event's overview, start list and rounds.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::qr;
use super::text::ToText;
use super::ui::Ui;
use super::visit::{Reply, SameFor, Visit, page};
use crate::model::{EventId, Result, sort_key};
use crate::render::diagram::Diagram;
use crate::service::core::{Context, Page, Paging};
use crate::service::entries::{self, EntrySearch};
use crate::service::events::{self, EventSearch, agenda};
use crate::service::rounds::schedule::{self, Schedule};
use crate::service::rounds::{self};
use crate::service::views::{EntryName, EntryView, EventView, PairingView, RoundView};

#[derive(Template)]
#[template(path = "events.html")]
struct Events<'a> {
    ui: &'a Ui,
    events: Page<EventView>,
}

#[derive(Template)]
#[template(path = "overview.html")]
struct Overview<'a> {
    ui: &'a Ui,
    event: EventView,
    schedule: Schedule,
}

#[derive(Template)]
#[template(path = "start_list.html")]
struct StartList<'a> {
    ui: &'a Ui,
    event: EventView,
    entries: Vec<EntryView>,
    is_for_check_in: bool,
    /// The entry fee, on the staff's check-in list only.
    fee: Option<i32>,
}

impl StartList<'_> {
    fn owed(&self, entry: &EntryView) -> i32 {
        (self.fee.unwrap_or(0) - entry.details.paid.unwrap_or(0)).max(0)
    }

    fn total_paid(&self) -> i64 {
        let payments = self.entries.iter().filter_map(|entry| entry.details.paid);
        payments.map(i64::from).sum()
    }

    fn total_owed(&self) -> i64 {
        let debts = self.entries.iter().map(|entry| self.owed(entry));
        debts.map(i64::from).sum()
    }
}

#[derive(Template)]
#[template(path = "round.html")]
struct Round<'a> {
    ui: &'a Ui,
    event: EventView,
    round: RoundView,
}

#[derive(Template)]
#[template(path = "scoresheets.html")]
struct Scoresheets<'a> {
    ui: &'a Ui,
    event: EventView,
    round: RoundView,
    /// An empty board, as SVG.
    board: String,
}

/// Where one entry plays in a round.
struct Seating<'a> {
    entry: &'a EntryName,
    pairing: &'a PairingView,
    opens: bool,
    opponent: &'a EntryName,
}

impl Round<'_> {
    /// Everyone who has an opponent, in alphabetical order.
    fn by_name(&self) -> Vec<Seating<'_>> {
        let mut seatings = Vec::new();
        for pairing in &self.round.pairings {
            let (Some(first), Some(second)) = (&pairing.first, &pairing.second) else {
                continue;
            };
            seatings.push(Seating {
                entry: first,
                pairing,
                opens: true,
                opponent: second,
            });
            seatings.push(Seating {
                entry: second,
                pairing,
                opens: false,
                opponent: first,
            });
        }
        seatings.sort_by_cached_key(|seating| sort_key(&seating.entry.name));
        seatings
    }
}

pub(super) fn all_entries(
    cx: &Context<'_>,
    event: EventId,
    search: &EntrySearch,
) -> Result<Vec<EntryView>> {
    Paging::all(|paging| entries::list(cx, event, search, paging))
}

/// The last round that is published, if any is.
pub(super) fn latest_round(cx: &Context<'_>, event: &EventView) -> Result<Option<RoundView>> {
    if event.published_rounds == 0 {
        return Ok(None);
    }
    rounds::get(cx, event.id, event.published_rounds).map(Some)
}

pub(super) async fn list(visit: Visit) -> HttpResponse {
    visit.run(|cx, ui| draw_list(cx, ui)).await
}

fn draw_list(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    let search = EventSearch {
        q: ui.query.get("q").map(str::to_owned),
        status: None,
    };
    let events = events::list(cx, &search, &ui.paging(50))?;
    page(&Events { ui, events })
}

pub(super) async fn overview(visit: Visit, id: Path<EventId>) -> HttpResponse {
    let id = id.into_inner();
    let draw = move |cx: &Context<'_>, ui: &Ui| draw_overview(cx, ui, id);
    visit.run_shared(id, SameFor::AllButStaff, draw).await
}

fn draw_overview(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    page(&Overview {
        ui,
        event: events::get(cx, id)?,
        schedule: schedule::get(cx, id)?,
    })
}

pub(super) async fn start_list(visit: Visit, id: Path<EventId>) -> HttpResponse {
    let id = id.into_inner();
    let draw = move |cx: &Context<'_>, ui: &Ui| draw_start_list(cx, ui, id);
    visit.run_shared(id, SameFor::AllButStaff, draw).await
}

fn draw_start_list(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let event = events::get(cx, id)?;
    let is_for_check_in = ui.query.get("for") == Some("check-in");

    let mut entries = all_entries(cx, id, &EntrySearch::default())?;
    if is_for_check_in {
        entries.sort_by_cached_key(|entry| sort_key(&entry.name));
    } else if ui.query.get("by") == Some("rating") {
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.details.rating));
    }

    // Only the staff have an agenda, and only they are shown who has paid.
    let mut fee = None;
    if is_for_check_in && event.settings.entry_fee.is_some() && agenda::get(cx, id).is_ok() {
        fee = event.settings.entry_fee;
    }
    page(&StartList {
        ui,
        event,
        entries,
        is_for_check_in,
        fee,
    })
}

pub(super) async fn round(visit: Visit, path: Path<(EventId, i32)>) -> HttpResponse {
    let (id, number) = path.into_inner();
    let draw = move |cx: &Context<'_>, ui: &Ui| draw_round(cx, ui, id, number);
    visit.run_shared(id, SameFor::AllButStaff, draw).await
}

fn draw_round(cx: &Context<'_>, ui: &Ui, id: EventId, number: i32) -> Result<Reply> {
    page(&Round {
        ui,
        event: events::get(cx, id)?,
        round: rounds::get(cx, id, number)?,
    })
}

pub(super) async fn scoresheets(visit: Visit, path: Path<(EventId, i32)>) -> HttpResponse {
    let (id, number) = path.into_inner();
    let draw = move |cx: &Context<'_>, ui: &Ui| draw_scoresheets(cx, ui, id, number);
    visit.run_shared(id, SameFor::AllButStaff, draw).await
}

fn draw_scoresheets(cx: &Context<'_>, ui: &Ui, id: EventId, number: i32) -> Result<Reply> {
    page(&Scoresheets {
        ui,
        event: events::get(cx, id)?,
        round: rounds::get(cx, id, number)?,
        board: Diagram::default().svg(&ui.t("scoresheets")),
    })
}

/// The API's stream, for a reader known by their cookie.
pub(super) async fn stream(visit: Visit, id: Path<EventId>) -> Result<HttpResponse> {
    visit.stream(*id).await
}
