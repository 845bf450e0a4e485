//! Making a request, and taking it back.

use serde::Deserialize;
use utoipa::ToSchema;

use super::answers::{Approval, find, grant};
use super::{Part, RequestView, asking_entry, note};
use crate::event::EventState;
use crate::model::{
    Asked, Error, EventId, GameId, LogKind, OwnSheet, Request, RequestId, RequestKind,
    RequestStatus, Result, fault, optional_reason,
};
use crate::rules::RecordKind;
use crate::service::core::{Context, Power};
use crate::service::games::scoresheet;
use crate::store;
use crate::tournament::GameResult;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"kind": "result", "round": null, "scoresheet": null}))]
pub(crate) struct NewRequest {
    pub kind: RequestKind,
    /// For a bye.
    #[schema(minimum = 1)]
    pub round: Option<i32>,
    /// For a result or a scoresheet.
    pub game_id: Option<GameId>,
    /// By the game's seats.
    pub result: Option<GameResult>,
    /// For a game that has its result and no record.
    pub scoresheet: Option<OwnSheet>,
    /// The staff read it, and for a game the opponent too.
    #[schema(max_length = 2000)]
    pub reason: Option<String>,
}

impl NewRequest {
    fn asked(&self) -> Result<Asked> {
        fn given<T>(value: Option<T>, field: &str) -> Result<T> {
            value.ok_or_else(|| fault(field, "required"))
        }
        Ok(match self.kind {
            RequestKind::Bye => Asked::Bye {
                round: given(self.round, "round")?,
            },
            RequestKind::Withdrawal => Asked::Withdrawal,
            RequestKind::Result => {
                let GameResult { first, second } = given(self.result, "result")?;
                let result = GameResult::new(first, second);
                Asked::Result {
                    game_id: given(self.game_id, "game_id")?,
                    result: result.ok_or_else(|| fault("result.second", "impossible_result"))?,
                }
            }
            RequestKind::Scoresheet => Asked::Scoresheet {
                game_id: given(self.game_id, "game_id")?,
                sheet: given(self.scoresheet.clone(), "scoresheet")?,
            },
        })
    }
}

pub(crate) fn make(cx: &Context<'_>, event: EventId, new: NewRequest) -> Result<RequestView> {
    ask(cx, event, new.asked()?, new.reason)
}

/// It takes the place of the entry's earlier one about the same thing. If the opponent has said the
/// same, it takes effect at once.
pub(crate) fn ask(
    cx: &Context<'_>,
    event: EventId,
    asked: Asked,
    reason: Option<String>,
) -> Result<RequestView> {
    cx.change(event, Power::Read, |conn, change| {
        let state = change.state();
        let entry = asking_entry(cx, state, &asked).ok_or_else(|| Error::forbidden("entrants"))?;
        state.require_askable(entry, &asked)?;
        let mut request = Request {
            id: RequestId::default(),
            event_id: event,
            entry_id: entry,
            asked: checked(state, asked)?,
            reason: optional_reason(reason)?,
            status: RequestStatus::Waiting,
            answer: None,
            made_at: change.now,
        };

        let mut opponents = None;
        for other in store::requests::of_event(conn, event)? {
            if !other.asked.is_about_the_same(&request.asked) {
                continue;
            }
            if other.entry_id == entry {
                store::requests::delete(conn, other.id)?;
            } else if other.asked.game().is_some() && other.status != RequestStatus::Declined {
                opponents = Some(other);
            }
        }

        if let Some(mut theirs) = opponents {
            if theirs.asked == request.asked {
                let note = grant(conn, change, &mut theirs, &Approval::default())?;
                return Ok((
                    note,
                    RequestView::of(change.state(), theirs, Part::Opponent),
                ));
            }
            theirs.status = RequestStatus::Contested;
            request.status = RequestStatus::Contested;
            store::requests::update(conn, &theirs)?;
        }
        let request = store::requests::insert(conn, &request)?;
        let state = change.state();
        let note = note(LogKind::RequestMade, state, &request).because(request.reason.clone());
        Ok((note, RequestView::of(state, request, Part::Author)))
    })
}

/// A scoresheet must stand by the rules. It is kept as it would be stored, so that two copies compare.
fn checked(state: &EventState, asked: Asked) -> Result<Asked> {
    let Asked::Scoresheet { game_id, mut sheet } = asked else {
        return Ok(asked);
    };
    if sheet.kind.0 == RecordKind::Irregular {
        return Err(Error::forbidden(Power::Arbitrate));
    }
    if sheet.actions.is_empty() {
        return Err(fault("scoresheet.actions", "required"));
    }
    let mut seated = state.seated_game(game_id)?;
    scoresheet::take_own_sheet(&mut seated, &state.event, &sheet)?;
    sheet.actions = seated.game.action_list();
    Ok(Asked::Scoresheet { game_id, sheet })
}

/// Its author takes it back, or has read that it was declined.
pub(crate) fn cancel(cx: &Context<'_>, event: EventId, id: RequestId) -> Result<()> {
    cx.change(event, Power::Read, |conn, change| {
        let (request, part) = find(cx, conn, change, id)?;
        if part != Part::Author {
            return Err(Error::forbidden("authors"));
        }
        store::requests::delete(conn, id)?;
        Ok((
            note(LogKind::RequestWithdrawn, change.state(), &request),
            (),
        ))
    })
}
