//! Cases: their list, a case file with its ruling's form, and the printed ruling. Players come here too.

mod file;
mod list;
mod printed;
mod ruling;
mod ruling_form;

pub(super) use self::file::{attachment, handle as file};
pub(super) use self::list::{choose_event, handle as list};
pub(super) use self::printed::handle as printed;

use askama::Template;

use super::frame::Desk;
use crate::model::{Code, DisputeId, DisputeStatus, EventId, Message, Result};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::render::case::SignedText;
use crate::service::core::Context;
use crate::service::events;
use crate::service::views::EventView;

#[derive(Template)]
#[template(path = "desk/cases/for_staff.html")]
struct ForStaff<'a, Content: Template> {
    ui: &'a Ui,
    desk: Desk,
    title: String,
    content: Content,
}

#[derive(Template)]
#[template(path = "desk/cases/for_players.html")]
struct ForPlayers<'a, Content: Template> {
    ui: &'a Ui,
    event: EventView,
    title: String,
    content: Content,
}

/// The staff stay on their desk, and a player stays among the event's public pages.
fn in_frame(
    cx: &Context<'_>,
    ui: &Ui,
    event: EventId,
    title: String,
    content: impl Template,
) -> Result<Reply> {
    match Desk::load(cx, event) {
        Ok(desk) => page(&ForStaff {
            ui,
            desk,
            title,
            content,
        }),
        Err(error) if error.code() == Code::Forbidden => page(&ForPlayers {
            ui,
            event: events::get(cx, event)?,
            title,
            content,
        }),
        Err(error) => Err(error),
    }
}

fn case_address(id: DisputeId) -> String {
    format!("/desk/disputes/{id}")
}

/// A sentence that says who wrote something, and when.
fn byline(ui: &Ui, id: &'static str, signed: &SignedText) -> String {
    let message = Message::new(id).text("name", &signed.name);
    ui.say(&message.text("time", &signed.time))
}

const fn badge_class(status: &DisputeStatus) -> &'static str {
    match status {
        DisputeStatus::Open | DisputeStatus::Appealed => "badge alert",
        DisputeStatus::Ruled | DisputeStatus::Final | DisputeStatus::Withdrawn => "badge",
    }
}
