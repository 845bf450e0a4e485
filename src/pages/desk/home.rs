//! The events, and a new one.

use actix_web::HttpResponse;
use askama::Template;

use super::serve;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::rules::OpeningRule;
use crate::service::events::presets::{self, Preset};
use crate::service::events::{self, EventSearch, EventView};
use crate::service::judging::catalogue;
use crate::service::page::Paging;
use crate::service::{Code, Context, Result};
use crate::store::users::UserRole;

#[derive(Template)]
#[template(path = "desk/home.html")]
struct Home<'a> {
    ui: &'a Ui,
    events: Vec<EventView>,
    presets: Vec<Preset>,
    rules: Vec<OpeningRule>,
}

pub(super) fn opening_rules(cx: &Context<'_>) -> Result<Vec<OpeningRule>> {
    Ok(catalogue::rules(cx, &Paging::default())?.items.iter().map(|rule| rule.name.0).collect())
}

fn show(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    let events = events::list(cx, &EventSearch::default(), &Paging::default())?.items;
    page(&Home { ui, events, presets: presets::list(cx, &Paging::default())?.items, rules: opening_rules(cx)? })
}

fn act(cx: &Context<'_>, Ui { form, .. }: &Ui) -> Result<Option<String>> {
    match form.action() {
        // A blank field leaves the preset's value alone.
        "create-event" => {
            Ok(Some(format!("/desk/events/{}", events::create(cx, form.clone().without_blanks().read()?)?.id)))
        }
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit) -> HttpResponse {
    visit.run(|cx, ui| serve(cx, ui, |ui| act(cx, ui), |ui| show(cx, ui))).await
}
