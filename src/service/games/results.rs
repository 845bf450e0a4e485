//! Results that are entered, with or without a record.

use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::{IntoParams, ToSchema};

use super::{GameView, Seated, change, record};
use crate::model::{
    Code, Game, GameId, LogKind, Result, ResultSource, fault, optional_reason, required_reason,
};
use crate::service::core::{Access, Context, Note, Power};
use crate::tournament::{GameResult, SeatResult};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"first": "win", "second": "loss"}))]
pub(crate) struct NewResult {
    /// The game's version that the caller saw.
    pub version: i32,
    /// For the player who opened this game.
    pub first: SeatResult,
    pub second: SeatResult,
    /// Required to change a result.
    #[schema(max_length = 2000)]
    pub reason: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct Clearance {
    /// The game's version that the caller saw.
    pub version: i32,
    /// Why, for the log.
    pub reason: String,
}

pub(crate) fn enter(cx: &Context<'_>, id: GameId, new: NewResult) -> Result<GameView> {
    change(cx, id, |seated, access| enter_one(cx, seated, access, new))
}

pub(super) fn enter_one(
    cx: &Context<'_>,
    seated: &mut Seated,
    access: &Access,
    new: NewResult,
) -> Result<Note> {
    require_open(cx, seated, access, new.version)?;
    let result = GameResult::new(new.first, new.second)
        .ok_or_else(|| fault("second", "impossible_result"))?;
    let (before, is_change) = (
        describe(&seated.game),
        seated.game.result().is_some_and(|old| old != result),
    );
    let reason = if is_change {
        required_reason(new.reason)?
    } else {
        optional_reason(new.reason)?
    };
    seated.game.set_result(Some(result), ResultSource::Entered);
    Ok(Note::new(if is_change {
        LogKind::ResultChanged
    } else {
        LogKind::ResultEntered
    })
    .before(before)
    .after(describe(&seated.game))
    .because(reason))
}

/// Withdraws an entered result. If the record has an outcome, that counts again.
pub(crate) fn clear(cx: &Context<'_>, id: GameId, request: Clearance) -> Result<GameView> {
    change(cx, id, |seated, access| {
        require_open(cx, seated, access, request.version)?;
        let (before, reason) = (
            describe(&seated.game),
            required_reason(Some(request.reason))?,
        );
        seated
            .game
            .set_result(record::shown_result(&seated.game), ResultSource::Record);
        Ok(Note::new(LogKind::ResultCleared)
            .before(before)
            .after(describe(&seated.game))
            .because(reason))
    })
}

fn require_open(cx: &Context<'_>, seated: &Seated, access: &Access, version: i32) -> Result<()> {
    access.require(cx, Power::Score)?;
    seated.require_writable(version)?;
    access.require_unfinished()?;
    if seated.game.result_source == Some(ResultSource::Ruling) {
        Err(Code::ResultRuled.into())
    } else if seated.round.locked {
        Err(Code::RoundLocked.with(|message| message.number("round", seated.round.number)))
    } else {
        Ok(())
    }
}

pub(super) fn describe(game: &Game) -> Value {
    json!({"result": game.result(), "result_source": game.result_source})
}
