//! A round's line-ups. Captains come here too.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::{serve, stay};
use crate::pages::event::all_entries;
use crate::pages::ui::{Shown, Ui, venue_time};
use crate::pages::visit::{Reply, Visit, page};
use crate::service::entries::{EntrySearch, EntryView, MemberView};
use crate::service::events::{self, EventView, agenda};
use crate::service::page::Paging;
use crate::service::rounds;
use crate::service::rounds::lineups::{self, LineupView};
use crate::service::vocabulary::{EntryId, EventId};
use crate::service::{Code, Context, Result};

#[derive(Template)]
#[template(path = "desk/lineups.html")]
struct Lineups<'a> {
    ui: &'a Ui,
    event: EventView,
    number: i32,
    /// Those that the caller may see, each with its team.
    lineups: Vec<(LineupView, EntryView)>,
    may_close: bool,
}

fn plays(lineup: &LineupView, member: &MemberView) -> bool {
    lineup
        .players
        .iter()
        .flatten()
        .any(|player| player.player_id == member.player_id)
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let event = events::get(cx, id)?;
    let is_awaiting =
        |number| rounds::get(cx, id, number).is_ok_and(|round| round.lineups_until.is_some());
    let next = event.published_rounds + i32::from(!is_awaiting(event.published_rounds));
    let number = ui
        .query
        .number("round")
        .unwrap_or(next.min(event.total_rounds));
    let all = Paging::all(|paging| lineups::list(cx, id, number, paging))?
        .into_iter()
        .zip(all_entries(cx, id, &EntrySearch::default())?);
    let may_close =
        is_awaiting(number) && agenda::get(cx, id).is_ok_and(|agenda| agenda.may_arbitrate);
    page(&Lineups {
        ui,
        event,
        number,
        lineups: all.filter(|(lineup, _)| lineup.players.is_some()).collect(),
        may_close,
    })
}

fn act(cx: &Context<'_>, Ui { form, .. }: &Ui, id: EventId) -> Result<Option<String>> {
    let number = form.number("_round").ok_or(Code::FormExpired)?;
    match form.action() {
        "lineup" => stay(lineups::hand_in(
            cx,
            id,
            EntryId(form.id()?),
            number,
            &form.read()?,
        )),
        "close-lineups" => lineups::close(cx, id, number)
            .map(|_| Some(format!("/desk/events/{id}/rounds/{number}"))),
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| act(cx, ui, *id), |ui| show(cx, ui, *id)))
        .await
}
