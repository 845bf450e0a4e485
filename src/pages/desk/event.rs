//! An event's next step, lots and staff.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::entries::entries_of;
use super::frame::Desk;
use super::submit::{Destination, serve, to_same_page};
use super::users;
use crate::event::NextStep;
use crate::model::{Code, EventId, Result, StaffMember, UserId};
use crate::pages::event::all_entries;
use crate::pages::forms::Form;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::accounts::users::UserView;
use crate::service::core::{Context, Paging};
use crate::service::entries::{EntrySearch, lots};

use crate::service::events::{finish, staff};
use crate::service::rounds::draft;
use crate::service::views::EntryView;
use crate::tournament::Format;

#[derive(Template)]
#[template(path = "desk/event.html")]
struct EventDesk<'a> {
    ui: &'a Ui,
    desk: Desk,
    staff: Vec<StaffMember>,
    users: Vec<UserView>,
    /// Empty once lots can no longer be drawn.
    entries: Vec<EntryView>,
    /// The number that each of the entries has, or was just given.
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

/// The entries in the order of the numbers that were typed beside them.
fn order_of_lots(form: &Form) -> Form {
    let numbers = form.all("_lot").map(|lot| lot.parse::<usize>().ok());
    let mut drawn: Vec<_> = numbers.zip(form.all("_entry")).collect();
    drawn.sort_unstable();
    // A number given twice leaves the list short, which the service refuses.
    drawn.dedup_by_key(|(number, _)| *number);

    let mut order = Form::default();
    for (_, entry) in drawn {
        order = order.with("entry_ids#l", entry);
    }
    order
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Destination> {
    let form = &ui.form;
    match form.action() {
        "lots-by-hand" => lots::draw(cx, id, order_of_lots(form).read()?).map(|_| entries_of(id)),
        "undo-lots" => lots::undo(cx, id).map(to_same_page),
        "appoint" => staff::appoint(cx, id, UserId(form.id()?), form.read()?).map(to_same_page),
        "dismiss" => staff::dismiss(cx, id, UserId(form.id()?)).map(to_same_page),
        "draw-lots" => lots::draw(cx, id, form.read()?).map(|_| entries_of(id)),
        "pair" => {
            let number = draft::create(cx, id, &form.read()?)?.number;
            Ok(Destination::Address(format!(
                "/desk/events/{id}/rounds/{number}"
            )))
        }
        "finish" | "finish-early" => finish::finish(cx, id, form.read()?).map(to_same_page),
        "reopen" => finish::reopen(cx, id, form.read()?).map(to_same_page),
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| act(cx, ui, *id), |ui| show(cx, ui, *id)))
        .await
}
