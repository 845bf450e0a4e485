//! Approving and declining a request.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{Part, RequestView, note, part_in};
use crate::event::{OpenGames, SeatedGame};
use crate::model::{
    Asked, ByeValue, Error, Event, EventId, GameId, LogKind, Request, RequestId, RequestStatus,
    Result, optional_reason,
};
use crate::service::core::{Context, EventChange, Note, Power};
use crate::service::entries::absences;
use crate::service::games::results::{self, NewResult};
use crate::service::games::scoresheet;
use crate::store::{self, Conn};

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = RequestApproval, example = json!({"bye": "half", "open_games": "forfeit"}))]
pub(crate) struct Approval {
    /// What a bye is worth: `half` by default.
    pub bye: Option<ByeValue>,
    /// Required for a withdrawal, if the entry has a published game without a result.
    pub open_games: Option<OpenGames>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Objection {
    /// Whoever made the request reads it.
    #[schema(max_length = 2000)]
    pub reason: Option<String>,
}

/// To those who have no part in it, a request does not exist.
pub(super) fn find(
    cx: &Context<'_>,
    conn: &mut Conn,
    change: &EventChange<'_>,
    id: RequestId,
) -> Result<(Request, Part)> {
    let state = change.state();
    let request =
        store::requests::find(conn, id)?.filter(|request| request.event_id == state.event.id);
    let found = request.and_then(|request| {
        let part = part_in(cx, state, &change.access, &request)?;
        Some((request, part))
    });
    found.ok_or_else(|| Error::not_found("request", id))
}

fn find_to_answer(
    cx: &Context<'_>,
    conn: &mut Conn,
    change: &EventChange<'_>,
    id: RequestId,
) -> Result<(Request, Part)> {
    let (request, part) = find(cx, conn, change, id)?;
    if !matches!(part, Part::Opponent | Part::Decider) {
        return Err(Error::forbidden("answerers"));
    }
    if request.status == RequestStatus::Declined {
        return Err(Error::not_found("request", id));
    }
    change
        .state()
        .require_not_overtaken(request.entry_id, &request.asked)?;
    Ok((request, part))
}

pub(crate) fn approve(
    cx: &Context<'_>,
    event: EventId,
    id: RequestId,
    approval: &Approval,
) -> Result<RequestView> {
    cx.change(event, Power::Read, |conn, change| {
        let (mut request, part) = find_to_answer(cx, conn, change, id)?;
        let note = grant(conn, change, &mut request, approval)?;
        Ok((note, RequestView::of(change.state(), request, part)))
    })
}

/// An opponent's objection leaves it to the staff, and the staff's ends it.
pub(crate) fn decline(
    cx: &Context<'_>,
    event: EventId,
    id: RequestId,
    objection: Objection,
) -> Result<RequestView> {
    cx.change(event, Power::Read, |conn, change| {
        let (mut request, part) = find_to_answer(cx, conn, change, id)?;
        let kind;
        (request.status, kind) = match part {
            Part::Opponent => (RequestStatus::Contested, LogKind::RequestContested),
            _ => (RequestStatus::Declined, LogKind::RequestDeclined),
        };
        request.answer = optional_reason(objection.reason)?;
        store::requests::update(conn, &request)?;

        let state = change.state();
        let note = note(kind, state, &request).because(request.answer.clone());
        Ok((note, RequestView::of(state, request, part)))
    })
}

/// Carries it out. It goes, and so does whatever the opponent has said about the same game.
pub(super) fn grant(
    conn: &mut Conn,
    change: &mut EventChange<'_>,
    request: &mut Request,
    approval: &Approval,
) -> Result<Note> {
    for other in store::requests::of_event(conn, request.event_id)? {
        let is_rival =
            other.asked.game().is_some() && other.asked.is_about_the_same(&request.asked);
        if other.id == request.id || is_rival {
            store::requests::delete(conn, other.id)?;
        }
    }
    request.status = RequestStatus::Approved;

    let entry = request.entry_id;
    match &request.asked {
        Asked::Bye { round } => {
            let worth = approval.bye.unwrap_or(ByeValue::Half);
            absences::give_bye(change, entry, *round, worth.into())
        }
        Asked::Withdrawal => absences::let_leave(change, entry, approval.open_games),
        Asked::Result { game_id, result } => edit_game(change, *game_id, |seated, event| {
            let new = NewResult {
                version: seated.game.version,
                first: result.first,
                second: result.second,
                black: None,
                counts_for: None,
                reason: None,
            };
            results::enter_one(seated, event, new)
        }),
        Asked::Scoresheet { game_id, sheet } => edit_game(change, *game_id, |seated, event| {
            scoresheet::take_own_sheet(seated, event, sheet)
        }),
    }
}

fn edit_game(
    change: &mut EventChange<'_>,
    id: GameId,
    edit: impl FnOnce(&mut SeatedGame, &Event) -> Result<Note>,
) -> Result<Note> {
    let state = change.state();
    let mut seated = state.seated_game(id)?;
    let before = seated.game.clone();
    let note = edit(&mut seated, &state.event)?;
    seated.conclude_change(&before, &state.event, change.now);
    change.edit().put_game(&seated)?;
    Ok(note.round(seated.round_number).game(id))
}
