//! A draft to look over and edit, or a published round and its results.

pub(super) mod consent;
mod results;
mod rows;
mod steps;
mod tables;
mod view;

use actix_web::HttpResponse;
use actix_web::web::Path;

use crate::event::RoundLock;
use crate::model::{Code, EventId, Result};
use crate::pages::forms::Outcome;
use crate::pages::ui::Ui;
use crate::pages::visit::Visit;
use crate::service::core::Context;

/// The round that a page's address names.
#[derive(Clone, Copy)]
struct RoundAddress {
    event: EventId,
    number: i32,
}

fn act(cx: &Context<'_>, ui: &Ui, round: RoundAddress) -> Result<Outcome> {
    match ui.form.action() {
        "result" => results::enter(cx, ui),
        "table" => tables::change(cx, ui, round),
        "add-table" => tables::add(cx, ui, round),
        "give-bye" => tables::give_bye(cx, ui, round),
        "pair-rest" => tables::pair_rest(cx, ui, round),
        "publish" => steps::publish(cx, ui, round),
        "delete-draft" => steps::delete_draft(cx, ui, round),
        "lock" => steps::set_lock(cx, round, RoundLock::Locked),
        "unlock" => steps::set_lock(cx, round, RoundLock::Unlocked),
        "unpair" => steps::unpair(cx, ui, round),
        "pair-next" => steps::pair_next(cx, ui, round),
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit, path: Path<(EventId, i32)>) -> HttpResponse {
    let (event, number) = path.into_inner();
    let round = RoundAddress { event, number };
    visit.serve_about(round, act, view::show).await
}
