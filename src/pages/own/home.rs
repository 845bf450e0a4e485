//! All of an account's events, with its own name and password.

use actix_web::HttpResponse;
use askama::Template;

use super::address_in;
use super::headline::Headline;
use crate::model::{EventStatus, Result};
use crate::pages::account;
use crate::pages::forms::take_form;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::Context;
use crate::service::own::{self, participation};
use crate::service::views::EventView;

#[derive(Template)]
#[template(path = "own/home.html")]
struct Home<'a> {
    ui: &'a Ui,
    current: Vec<(EventView, Headline)>,
    finished: Vec<EventView>,
}

/// For someone whose session has ended, or who has come without their link.
#[derive(Template)]
#[template(path = "own/stranger.html")]
struct Stranger<'a> {
    ui: &'a Ui,
}

pub(super) fn for_a_stranger(ui: &Ui) -> Result<Reply> {
    page(&Stranger { ui })
}

fn show(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    let events = own::events(cx)?;
    if let (None, [event]) = (&ui.user, events.as_slice()) {
        return Ok(Reply::Redirect(address_in(event.id)));
    }

    let mut home = Home {
        ui,
        current: Vec::new(),
        finished: Vec::new(),
    };
    for event in events {
        if event.status == EventStatus::Finished {
            home.finished.push(event);
        } else {
            let headline = Headline::of(ui, &participation::get(cx, event.id)?);
            home.current.push((event, headline));
        }
    }
    home.current
        .sort_by_key(|(event, _)| event.status != EventStatus::Running);
    page(&home)
}

fn serve(cx: &Context<'_>, ui: &mut Ui) -> Result<Reply> {
    if !ui.homes.is_signed_in() && ui.is_arriving() {
        return for_a_stranger(ui);
    }
    cx.require_person()?;
    take_form(cx, ui, account::act, show)
}

pub(in crate::pages) async fn handle(visit: Visit) -> HttpResponse {
    visit.run(serve).await
}
