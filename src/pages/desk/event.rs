//! An event's next step, lots and staff.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::{serve, stay, users};
use crate::pages::event::all_entries;
use crate::pages::form::Form;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::render::Message;
use crate::service::accounts::users::UserView;
use crate::service::entries::{EntrySearch, EntryView, lots};
use crate::service::events::agenda::{self, Agenda, NextStep};
use crate::service::events::staff::{self, StaffMember};
use crate::service::events::{self, EventView, finish};
use crate::service::page::Paging;
use crate::service::rounds::draft;
use crate::service::vocabulary::{EventId, UserId};
use crate::service::{Code, Context, Result};
use crate::tournament::Format;

/// What every desk page of an event shows above its own content.
pub(super) struct Desk {
    pub event: EventView,
    pub agenda: Agenda,
}

impl Desk {
    pub(super) fn load(cx: &Context<'_>, id: EventId) -> Result<Self> {
        Ok(Self {
            agenda: agenda::get(cx, id)?,
            event: events::get(cx, id)?,
        })
    }

    /// The next step in words, and the page on which it is taken.
    pub(super) fn next_step(&self, ui: &Ui) -> (String, String) {
        let Agenda {
            next,
            round,
            open_games,
            ..
        } = self.agenda;
        let page = match next {
            NextStep::Enter | NextStep::CheckIn => "/entries".to_owned(),
            NextStep::Publish | NextStep::Results => format!("/rounds/{round}"),
            NextStep::Rule => "/disputes".to_owned(),
            NextStep::Pair | NextStep::Finish | NextStep::Done => String::new(),
        };
        let message = Message::word("next", next)
            .number("round", round)
            .number("count", open_games);
        (
            ui.language.say(&message),
            format!("/desk/events/{}{page}", self.event.id),
        )
    }

    pub(super) fn is_swiss(&self) -> bool {
        self.event.settings.format == Format::Swiss
    }
}

#[derive(Template)]
#[template(path = "desk/event.html")]
struct EventDesk<'a> {
    ui: &'a Ui,
    desk: Desk,
    staff: Vec<StaffMember>,
    users: Vec<UserView>,
    /// While lots can be drawn, with the number that each has or was just given.
    entries: Vec<EntryView>,
    lots: Vec<String>,
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let desk = match Desk::load(cx, id) {
        // A player has no desk.
        Err(error) if error.code() == Code::Forbidden => {
            return Ok(Reply::Redirect(format!("/events/{id}")));
        }
        desk => desk?,
    };
    let entries = if desk.agenda.paired_rounds == 0 {
        all_entries(cx, id, &EntrySearch::default())?
    } else {
        Vec::new()
    };
    let numbers: Vec<_> = entries.iter().map(|entry| entry.start_number).collect();
    page(&EventDesk {
        ui,
        desk,
        entries,
        lots: ui.typed_list("lots-by-hand", "_lot", &numbers),
        staff: Paging::all(|paging| staff::list(cx, id, paging))?,
        users: users::all(cx)?,
    })
}

fn act(cx: &Context<'_>, Ui { form, .. }: &Ui, id: EventId) -> Result<Option<String>> {
    match form.action() {
        "lots-by-hand" => {
            let mut drawn: Vec<_> = form
                .all("_lot")
                .map(|lot| lot.parse::<usize>().ok())
                .zip(form.all("_entry"))
                .collect();
            drawn.sort_unstable();
            // A number given twice leaves the list short, which is refused.
            drawn.dedup_by_key(|(lot, _)| *lot);
            let order = drawn
                .into_iter()
                .fold(Form::default(), |order, (_, entry)| {
                    order.with("entry_ids#l", entry)
                });
            lots::draw(cx, id, order.read()?).map(|_| Some(format!("/desk/events/{id}/entries")))
        }
        "undo-lots" => stay(lots::undo(cx, id)),
        "appoint" => stay(staff::appoint(cx, id, UserId(form.id()?), form.read()?)),
        "dismiss" => stay(staff::dismiss(cx, id, UserId(form.id()?))),
        "draw-lots" => {
            lots::draw(cx, id, form.read()?).map(|_| Some(format!("/desk/events/{id}/entries")))
        }
        "pair" => Ok(Some(format!(
            "/desk/events/{id}/rounds/{}",
            draft::create(cx, id, &form.read()?)?.number
        ))),
        "finish" | "finish-early" => stay(finish::finish(cx, id, form.read()?)),
        "reopen" => stay(finish::reopen(cx, id, form.read()?)),
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| act(cx, ui, *id), |ui| show(cx, ui, *id)))
        .await
}
