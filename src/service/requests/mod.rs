//! What players ask for themselves: a bye or a withdrawal, which an arbiter grants, and a result or a
//! scoresheet, which the opponent or the staff confirm.

pub(crate) mod answers;
pub(crate) mod making;

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::event::EventState;
use crate::model::{
    Asked, EntryId, EventId, LogKind, OwnSheet, Request, RequestId, RequestKind, RequestStatus,
    Result,
};
use crate::service::core::{Access, Context, EventPage, Note, Paging, Power};
use crate::service::games::scoresheet::take_own_sheet;
use crate::service::views::{EntryName, GameHeading, GameSummary};
use crate::store::{self, Conn};
use crate::tournament::GameResult;

#[derive(Serialize, ToSchema)]
#[schema(as = Request, example = json!({"scoresheet": null}))]
pub(crate) struct RequestView {
    pub id: RequestId,
    pub event_id: EventId,
    /// Who asks.
    pub entry: EntryName,
    /// `bye`, `withdrawal`, `result` or `scoresheet`. More kinds may be added.
    #[schema(value_type = String, example = "result")]
    pub kind: RequestKind,
    /// `waiting`; `contested` by the opponent, and left to the staff; `declined`; or `approved`.
    #[schema(value_type = String, example = "waiting")]
    pub status: RequestStatus,
    /// Of the bye or the game.
    pub round: Option<i32>,
    pub game: Option<GameHeading>,
    /// As it is reported, by the game's seats.
    pub result: Option<GameResult>,
    pub scoresheet: Option<OwnSheet>,
    /// Whether that scoresheet shows another result than the one that counts.
    pub record_disagrees: bool,
    pub reason: Option<String>,
    /// Why it was contested or declined.
    pub answer: Option<String>,
    pub made_at: DateTime<Utc>,
    /// Whether the caller may approve or decline it.
    pub may_answer: bool,
    /// Whether it is the caller's own, which they may take back.
    pub is_own: bool,
}

/// What the caller is to a request.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Author,
    Opponent,
    /// Staff who may grant it.
    Decider,
    /// Staff who may only read it.
    Onlooker,
}

/// The entry that the caller would ask that for.
fn asking_entry(cx: &Context<'_>, state: &EventState, asked: &Asked) -> Option<EntryId> {
    match asked.game() {
        Some(game) => Some(state.place_in_game(cx.person(), game)?.1),
        None => state.entry_led_by(cx.person()),
    }
}

/// Staff who play are players in their own games.
fn part_in(
    cx: &Context<'_>,
    state: &EventState,
    access: &Access,
    request: &Request,
) -> Option<Part> {
    let is_about_game = request.asked.game().is_some();
    let needed = if is_about_game {
        Power::Score
    } else {
        Power::Arbitrate
    };
    match asking_entry(cx, state, &request.asked) {
        Some(own) if own == request.entry_id => Some(Part::Author),
        Some(_) if is_about_game => Some(Part::Opponent),
        _ if access.has(needed) => Some(Part::Decider),
        _ => access.has(Power::Inspect).then_some(Part::Onlooker),
    }
}

impl RequestView {
    fn of(state: &EventState, request: Request, part: Part) -> Self {
        let seated = request
            .asked
            .game()
            .and_then(|id| state.seated_game(id).ok());
        let is_open = matches!(
            request.status,
            RequestStatus::Waiting | RequestStatus::Contested
        );
        let mut view = Self {
            id: request.id,
            event_id: request.event_id,
            entry: EntryName::of(&state.roster, request.entry_id),
            kind: request.asked.kind(),
            status: request.status,
            round: seated.as_ref().map(|seated| seated.round_number),
            game: seated
                .as_ref()
                .map(|seated| GameSummary::of(seated).heading),
            result: None,
            scoresheet: None,
            record_disagrees: false,
            reason: request.reason,
            answer: request.answer,
            made_at: request.made_at.and_utc(),
            may_answer: is_open && matches!(part, Part::Opponent | Part::Decider),
            is_own: part == Part::Author,
        };
        match request.asked {
            Asked::Bye { round } => view.round = Some(round),
            Asked::Withdrawal => {}
            Asked::Result { result, .. } => view.result = Some(result),
            Asked::Scoresheet { sheet, .. } => {
                view.record_disagrees = seated.is_some_and(|mut trial| {
                    take_own_sheet(&mut trial, &state.event, &sheet).is_ok()
                        && GameSummary::of(&trial).heading.record_disagrees
                });
                view.scoresheet = Some(sheet);
            }
        }
        view
    }
}

/// Oldest first. One that was declined is shown only to its author.
pub(in crate::service) fn visible(
    cx: &Context<'_>,
    conn: &mut Conn,
    state: &EventState,
    access: &Access,
) -> Result<Vec<RequestView>> {
    let mut views = Vec::new();
    for request in store::requests::of_event(conn, state.event.id)? {
        let Some(part) = part_in(cx, state, access, &request) else {
            continue;
        };
        let is_done_with = request.status == RequestStatus::Declined && part != Part::Author;
        if !is_done_with && !state.is_overtaken(&request) {
            views.push(RequestView::of(state, request, part));
        }
    }
    Ok(views)
}

pub(crate) fn all(cx: &Context<'_>, event: EventId) -> Result<Vec<RequestView>> {
    Paging::all(|paging| list(cx, event, paging))
}

pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    paging: &Paging,
) -> Result<EventPage<RequestView>> {
    cx.require_caller()?;
    cx.read(|conn| {
        let snapshot = cx.snapshot_within(conn, event, Power::Read)?;
        let views = visible(cx, conn, &snapshot.state, &snapshot.access)?;
        let page = paging.slice(views, |view| view.id.0)?;
        Ok(page.at(snapshot.state.event.revision))
    })
}

/// Its `entry_ids` are who is told of it besides the staff.
fn note(kind: LogKind, state: &EventState, request: &Request) -> Note {
    let mut concerned = vec![request.entry_id];
    let mut details = json!({"request": request.asked.kind()});
    let mut round = None;
    if let Some(seated) = request
        .asked
        .game()
        .and_then(|id| state.seated_game(id).ok())
    {
        let players = seated.players.into_iter().flatten();
        concerned = players.map(|player| player.entry_id).collect();
        round = Some(seated.round_number);
    }
    match request.asked {
        Asked::Bye { round: number } => round = Some(number),
        Asked::Result { result, .. } => details["reported"] = json!(result),
        Asked::Withdrawal | Asked::Scoresheet { .. } => {}
    }
    details["entry_ids"] = json!(concerned);
    let about_entry = Note::new(kind).entry(request.entry_id);
    about_entry
        .round(round)
        .game(request.asked.game())
        .after(details)
}
