//! Clocks that the service runs: what players and arbiters do to them, and what the service does by itself.

pub(crate) mod boards;
pub(crate) mod leave;
mod timekeeper;

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::event::{ClockSwitch, Conflict, SeatedGame};
use crate::model::{Error, EventId, GameId, LogKind, Result, SeatName, optional_reason};
use crate::service::core::{Access, Context, Note, Power, now};
use crate::service::games::frame::{callers_seat, change_game};
use crate::service::views::{GameView, RoundView};

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ClockOrder {
    /// For the log.
    #[schema(max_length = 2000)]
    pub reason: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ClockAdjustment {
    pub seat: SeatName,
    /// A negative number takes time away, which must leave some.
    #[schema(example = 120, minimum = -8640000, maximum = 8640000)]
    pub seconds: i32,
    /// For the log.
    #[schema(max_length = 2000)]
    pub reason: Option<String>,
}

const fn logged_as(switch: ClockSwitch) -> LogKind {
    match switch {
        ClockSwitch::Pause => LogKind::ClocksPaused,
        ClockSwitch::Resume => LogKind::ClocksResumed,
    }
}

/// The caller has come to the board, and so will not forfeit for lateness.
pub(crate) fn say_ready(cx: &Context<'_>, id: GameId) -> Result<GameView> {
    change_game(cx, id, |seated, _| {
        let seat = callers_seat(cx, seated).ok_or_else(|| Error::forbidden("opponents"))?;
        seated.say_ready(seat, now())?;
        Ok(Note::new(LogKind::PlayerReady))
    })
}

pub(crate) fn switch_game(
    cx: &Context<'_>,
    id: GameId,
    switch: ClockSwitch,
    order: ClockOrder,
) -> Result<GameView> {
    change_game(cx, id, |seated, access| {
        require_neutral_arbiter(cx, seated, access)?;
        seated.switch_clock(switch)?;
        Ok(Note::new(logged_as(switch)).because(optional_reason(order.reason)?))
    })
}

pub(crate) fn switch_round(
    cx: &Context<'_>,
    event: EventId,
    round: i32,
    switch: ClockSwitch,
    order: ClockOrder,
) -> Result<RoundView> {
    cx.change(event, Power::Arbitrate, |conn, change| {
        change.edit().switch_clocks(round, switch)?;
        change.save(conn)?;
        let note = Note::new(logged_as(switch))
            .round(round)
            .because(optional_reason(order.reason)?);
        let state = change.state();
        Ok((note, RoundView::of(cx, state, state.round(round)?)))
    })
}

pub(crate) fn adjust(
    cx: &Context<'_>,
    id: GameId,
    adjustment: ClockAdjustment,
) -> Result<GameView> {
    let ClockAdjustment {
        seat,
        seconds,
        reason,
    } = adjustment;
    change_game(cx, id, |seated, access| {
        require_neutral_arbiter(cx, seated, access)?;
        seated.give_time(seat.0, seconds, now())?;
        Ok(Note::new(LogKind::ClockAdjusted)
            .after(json!({"seat": seat, "seconds": seconds}))
            .because(optional_reason(reason)?))
    })
}

fn require_neutral_arbiter(cx: &Context<'_>, seated: &SeatedGame, access: &Access) -> Result<()> {
    access.require(cx, Power::Arbitrate)?;
    match callers_seat(cx, seated) {
        Some(_) => Err(Conflict::Party.into()),
        None => Ok(()),
    }
}
