//! Every event, with a search.

use actix_web::HttpResponse;
use askama::Template;

use crate::model::{Code, EventStatus, Message, Result, UserRole, Visibility};
use crate::pages::downloads::download;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::Context;
use crate::service::events::directory::{self, Directory, ListedEvent};
use crate::service::upkeep;
use crate::service::views::EventView;

#[derive(Template)]
#[template(path = "desk/home.html")]
struct Home<'a> {
    ui: &'a Ui,
    directory: Directory,
}

impl Home<'_> {
    /// The page's events, in a group for each state.
    fn groups(&self) -> impl Iterator<Item = &[ListedEvent]> {
        let events = &self.directory.events;
        events.chunk_by(|one, other| one.event.status == other.event.status)
    }

    fn page_in_words(&self) -> String {
        let message = Message::new("events-page-of")
            .number("page", self.directory.page)
            .number("total", self.directory.last_page);
        self.ui.say(&message)
    }

    fn address_of(&self, listed: &ListedEvent) -> String {
        let desk = if listed.has_desk { "/desk" } else { "" };
        format!("{desk}/events/{}", listed.event.id)
    }
}

/// An event's place, format, size and progress, in a line.
pub(super) fn facts_of(ui: &Ui, event: &EventView) -> String {
    let settings = &event.settings;
    let size = match settings.teams {
        Some(_) => "teams-count",
        None => "players-count",
    };
    let mut facts = Vec::from_iter(settings.location.clone());
    facts.push(ui.name_of("format", settings.format));
    facts.push(ui.with(size, "count", event.entry_count));
    if event.status == EventStatus::Running {
        let progress = Message::new("round-of-rounds")
            .number("round", event.published_rounds)
            .number("total", event.total_rounds);
        facts.push(ui.say(&progress));
    }
    facts.join(" · ")
}

/// The parts that are not blank, on one line.
pub(super) fn joined(parts: impl IntoIterator<Item = String>) -> String {
    let filled: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    filled.join(" · ")
}

fn show(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    let page_number = ui.query.number("page").unwrap_or(1);
    page(&Home {
        ui,
        directory: directory::search(cx, ui.asked("q"), page_number)?,
    })
}

pub(super) async fn handle(visit: Visit) -> HttpResponse {
    visit
        .serve(|_, _| Err(Code::FormExpired.into()), show)
        .await
}

pub(super) async fn backup(visit: Visit) -> HttpResponse {
    download(visit, |cx, _| upkeep::download_backup(cx)).await
}
