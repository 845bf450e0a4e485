//! Entering players, and check-in.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use serde_json::json;

use super::event::Desk;
use super::{serve, stay};
use crate::pages::event::all_entries;
use crate::pages::ui::{Shown, Ui};
use crate::pages::visit::{Reply, Visit, page};
use crate::service::entries::absences::{self, RequestedBye};
use crate::service::entries::registrations::{self, RegistrationView};
use crate::service::entries::{self, EntrySearch, EntryView};
use crate::service::page::Paging;
use crate::service::players::{self, PlayerSearch, PlayerView};
use crate::service::vocabulary::Eligibility;
use crate::service::vocabulary::EntryStatus;
use crate::service::vocabulary::{EntryId, EventId, RegistrationId};
use crate::service::{Code, Context, Result, parse};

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

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let (desk, q) = (Desk::load(cx, id)?, ui.query.get("q").map(str::to_owned));
    let everyone = all_entries(cx, id, &EntrySearch::default())?;
    let mut registered = players::list(
        cx,
        PlayerSearch {
            q: q.clone(),
            ..PlayerSearch::default()
        },
        &Paging::default(),
    )?
    .items;
    registered.retain(|player| {
        everyone
            .iter()
            .all(|entry| entry.player_id != Some(player.id))
    });
    registered.truncate(20);
    let entries = all_entries(
        cx,
        id,
        &EntrySearch {
            q,
            checked_in: None,
        },
    )?;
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

fn act(cx: &Context<'_>, Ui { form, .. }: &Ui, id: EventId) -> Result<Option<String>> {
    match form.action() {
        "enter" => stay(entries::create(cx, id, form.read()?)),
        "walk-in" => stay(entries::create(
            cx,
            id,
            parse(json!({"player_id": players::create(cx, form.read()?)?.id, "checked_in": true}))?,
        )),
        "approve" => stay(registrations::approve(
            cx,
            id,
            RegistrationId(form.id()?),
            &form.read()?,
        )),
        "decline" => stay(registrations::decline(cx, id, RegistrationId(form.id()?))),
        "change-entry" => stay(entries::update(cx, id, EntryId(form.id()?), form.read()?)),
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| act(cx, ui, *id), |ui| show(cx, ui, *id)))
        .await
}
