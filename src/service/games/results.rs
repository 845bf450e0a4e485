//! Results that are entered, with or without a record.

use serde::Deserialize;
use serde_json::{Value, json};
use strum::Display;
use utoipa::{IntoParams, ToSchema};

use super::frame::change_game;
use crate::event::SeatedGame;
use crate::model::{
    Event, Game, GameId, LogKind, Result, SeatName, fault, optional_reason, required_reason,
};
use crate::service::core::{Context, Note, Power};
use crate::service::views::GameView;
use crate::tournament::{GameResult, SeatResult};

const NO_POINTS: GameResult = GameResult {
    first: SeatResult::Loss,
    second: SeatResult::Loss,
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"first": "win", "second": "loss"}))]
pub(crate) struct NewResult {
    /// The game's version that the caller saw.
    pub version: i32,
    /// For the player who opened this game.
    pub first: SeatResult,
    pub second: SeatResult,
    /// The seat that ended as Black, for a game whose record does not show it. Without it, an earlier
    /// note stays. It can be added to a result that stands, even a frozen one.
    pub black: Option<SeatName>,
    /// Without it, a result counts for both, except that a game which is not rated stays so.
    pub counts_for: Option<CountsFor>,
    /// Required to change a result.
    #[schema(max_length = 2000)]
    pub reason: Option<String>,
}

/// A result for `rating` alone leaves the standings as they are. One for `standings` alone is not rated or,
/// if it is a correction, leaves the old one rated. Either takes an arbiter, and whatever changes no
/// standings can be done in a locked round and a finished event too.
#[derive(Clone, Copy, Display, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum CountsFor {
    Both,
    Rating,
    Standings,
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
    change_game(cx, id, |seated, access| {
        let Some(counts_for) = new.counts_for else {
            access.require(cx, Power::Score)?;
            return enter_one(seated, &access.event, new);
        };
        access.require(cx, Power::Arbitrate)?;
        enter_for(counts_for, seated, &access.event, new)
    })
}

fn enter_for(
    counts_for: CountsFor,
    seated: &mut SeatedGame,
    event: &Event,
    new: NewResult,
) -> Result<Note> {
    seated.require_writable(new.version)?;
    let given = GameResult::new(new.first, new.second)
        .ok_or_else(|| fault("second", "impossible_result"))?;
    let old = seated.game.clone();
    let is_correction = old.result().is_some_and(|result| result != given);
    let (for_standings, for_rating) = match counts_for {
        CountsFor::Both => (given, Some(given)),
        // The round cannot end without some result.
        CountsFor::Rating => (old.result().unwrap_or(NO_POINTS), Some(given)),
        CountsFor::Standings if is_correction => (given, old.result_for_rating()),
        CountsFor::Standings => (given, None),
    };

    let note = if old.result() == Some(for_standings) {
        if let Some(SeatName(black)) = new.black {
            seated.note_black(black, event)?;
        }
        Note::new(LogKind::RatedResultChanged).because(required_reason(new.reason)?)
    } else {
        let counted = NewResult {
            first: for_standings.first,
            second: for_standings.second,
            ..new
        };
        enter_one(seated, event, counted)?
    };
    seated.game.set_result_for_rating(for_rating);
    Ok(note
        .before(logged_result(&old))
        .after(logged_result(&seated.game)))
}

pub(in crate::service) fn enter_one(
    seated: &mut SeatedGame,
    event: &Event,
    new: NewResult,
) -> Result<Note> {
    seated.require_writable(new.version)?;
    let old_result = seated.game.result();
    let before = logged_result(&seated.game);

    // Like a record, the colours may come after the result is frozen.
    let stands = old_result.is_some() && old_result == GameResult::new(new.first, new.second);
    if !stands || new.black.is_none() {
        seated.require_open_result(event)?;
        seated.enter_result(new.first, new.second)?;
    }
    if let Some(SeatName(black)) = new.black {
        seated.note_black(black, event)?;
    }

    let is_correction = old_result.is_some() && old_result != seated.game.result();
    let note = if is_correction {
        Note::new(LogKind::ResultChanged).because(required_reason(new.reason)?)
    } else {
        Note::new(LogKind::ResultEntered).because(optional_reason(new.reason)?)
    };
    Ok(note.before(before).after(logged_result(&seated.game)))
}

/// Withdraws an entered result. If the record has an outcome, that counts again.
pub(crate) fn clear(cx: &Context<'_>, id: GameId, request: Clearance) -> Result<GameView> {
    change_game(cx, id, |seated, access| {
        access.require(cx, Power::Score)?;
        clear_one(seated, &access.event, request)
    })
}

pub(super) fn clear_one(
    seated: &mut SeatedGame,
    event: &Event,
    request: Clearance,
) -> Result<Note> {
    seated.require_writable(request.version)?;
    seated.require_open_result(event)?;
    let reason = required_reason(Some(request.reason))?;

    let before = logged_result(&seated.game);
    seated.clear_result();
    Ok(Note::new(LogKind::ResultCleared)
        .before(before)
        .after(logged_result(&seated.game))
        .because(reason))
}

pub(super) fn logged_result(game: &Game) -> Value {
    let mut logged = json!({"result": game.result(), "result_source": game.result_source});
    if let Some(black) = &game.noted_black_seat {
        logged["black"] = json!(black);
    }
    if game.is_unrated() {
        logged["unrated"] = json!(true);
    }
    if let Some(result) = game.rated_result() {
        logged["rated_result"] = json!(result);
    }
    logged
}
