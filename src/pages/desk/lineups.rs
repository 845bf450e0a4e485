//! A round's line-ups. Captains come here too.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::submit::{Destination, serve, to_same_page};
use crate::model::{Code, EntryId, EventId, Result};
use crate::pages::event::all_entries;
use crate::pages::text::{ToText, venue_time};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Paging};
use crate::service::entries::EntrySearch;
use crate::service::events::{self, agenda};
use crate::service::rounds::lineups::{self, LineupView};
use crate::service::rounds::{self};
use crate::service::views::{EntryView, EventView, MemberView};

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

/// Whether the round is published, and its line-ups can still be handed in.
fn awaits_lineups(cx: &Context<'_>, id: EventId, number: i32) -> bool {
    rounds::get(cx, id, number).is_ok_and(|round| round.lineups_until.is_some())
}

/// The round for which line-ups are handed in next.
fn upcoming_round(cx: &Context<'_>, event: &EventView) -> i32 {
    let mut number = event.published_rounds;
    if !awaits_lineups(cx, event.id, number) {
        number += 1;
    }
    number.min(event.total_rounds)
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let event = events::get(cx, id)?;
    let number = ui
        .query
        .number("round")
        .unwrap_or_else(|| upcoming_round(cx, &event));

    // Both lists are in the order of start numbers.
    let all_lineups = Paging::all(|paging| lineups::list(cx, id, number, paging))?;
    let teams = all_entries(cx, id, &EntrySearch::default())?;
    let mut lineups: Vec<_> = all_lineups.into_iter().zip(teams).collect();
    lineups.retain(|(lineup, _)| lineup.players.is_some());

    let may_close = awaits_lineups(cx, id, number)
        && agenda::get(cx, id).is_ok_and(|agenda| agenda.may_arbitrate);
    page(&Lineups {
        ui,
        event,
        number,
        lineups,
        may_close,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Destination> {
    let form = &ui.form;
    let number = form.number("_round").ok_or(Code::FormExpired)?;
    match form.action() {
        "lineup" => {
            let team = EntryId(form.id()?);
            lineups::hand_in(cx, id, team, number, &form.read()?).map(to_same_page)
        }
        "close-lineups" => {
            lineups::close(cx, id, number)?;
            Ok(Destination::Address(format!(
                "/desk/events/{id}/rounds/{number}"
            )))
        }
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| act(cx, ui, *id), |ui| show(cx, ui, *id)))
        .await
}
