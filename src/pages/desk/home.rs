//! Every event, with a search.

use actix_web::HttpResponse;
use askama::Template;

use crate::model::{Code, Message, Result, UserRole, Visibility};
use crate::pages::downloads::download;
use crate::pages::people::joined;
use crate::pages::text::ToText;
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

pub(super) fn facts_of(ui: &Ui, event: &EventView) -> String {
    joined([event.settings.location.to_text(), ui.facts_of(event)])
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
