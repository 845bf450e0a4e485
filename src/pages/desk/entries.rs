//! Entering players, and check-in.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::frame::Desk;
use super::namesakes;
use super::submit::{Destination, serve, to_same_page};
use crate::model::{Code, Eligibility, EntryId, EntryStatus, EventId, RegistrationId, Result};
use crate::pages::event::all_entries;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Paging};
use crate::service::entries::absences::{self, RequestedBye};
use crate::service::entries::registrations::{self, RegistrationView};
use crate::service::entries::{self, EntrySearch};
use crate::service::players::{self, PlayerSearch, PlayerView};
use crate::service::views::EntryView;

#[derive(Template)]
#[template(path = "desk/entries.html")]
struct Entries<'a> {
    ui: &'a Ui,
    desk: Desk,
    entries: Vec<EntryView>,
    /// Those whom the search finds in the register, and who are not entered.
    registered: Vec<PlayerView>,
    byes: Vec<RequestedBye>,
    waiting: Vec<RegistrationView>,
}

impl Entries<'_> {
    fn has_eligibility(&self) -> bool {
        self.desk.event.settings.eligibility != Eligibility::default()
    }
}

/// The page on which an event's entries are listed.
pub(super) fn entries_of(event: EventId) -> Destination {
    Destination::Address(format!("/desk/events/{event}/entries"))
}

/// The first players of the register who match `words` and are not entered.
fn players_to_enter(
    cx: &Context<'_>,
    id: EventId,
    words: Option<String>,
) -> Result<Vec<PlayerView>> {
    let entered = all_entries(cx, id, &EntrySearch::default())?;
    let search = PlayerSearch {
        q: words,
        ..PlayerSearch::default()
    };
    let mut found = players::list(cx, search, &Paging::default())?.items;
    found.retain(|player| {
        entered
            .iter()
            .all(|entry| entry.player_id != Some(player.id))
    });
    found.truncate(20);
    Ok(found)
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let desk = Desk::load(cx, id)?;
    let words = ui.query.get("q").map(str::to_owned);
    let registered = players_to_enter(cx, id, words.clone())?;
    let search = EntrySearch {
        q: words,
        checked_in: None,
    };
    let entries = all_entries(cx, id, &search)?;
    let waiting = if desk.agenda.may_direct {
        Paging::all(|paging| registrations::list(cx, id, paging))?
    } else {
        Vec::new()
    };
    page(&Entries {
        ui,
        desk,
        waiting,
        entries,
        registered,
        byes: Paging::all(|paging| absences::list_byes(cx, id, paging))?,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Destination> {
    let form = &ui.form;
    match form.action() {
        "enter" => entries::create(cx, id, form.read()?).map(to_same_page),
        "walk-in" => entries::walk_in(cx, id, form.read()?).map(to_same_page),
        "approve" => registrations::approve(cx, id, RegistrationId(form.id()?), &form.read()?)
            .map(to_same_page),
        "decline" => registrations::decline(cx, id, RegistrationId(form.id()?)).map(to_same_page),
        "change-entry" => {
            entries::update(cx, id, EntryId(form.id()?), form.read()?).map(to_same_page)
        }
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit
        .run(move |cx, ui| {
            namesakes::question(cx, ui, "walk-in")
                .unwrap_or_else(|| serve(cx, ui, |ui| act(cx, ui, *id), |ui| show(cx, ui, *id)))
        })
        .await
}
