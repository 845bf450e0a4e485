//! A whole record at once, its corrections, and the time left. None of these is ever frozen.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::record::{self, Replay};
use super::{GameView, change};
use crate::model::{
    Code, Faults, Game, GameId, KindName, LogKind, Result, RuleName, SeatName, WinsName,
    optional_reason, required_reason,
};
use crate::rules::RecordKind;
use crate::service::core::{Context, Note, Power};
use crate::service::judging::Record;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"black": "second"}))]
pub(crate) struct Scoresheet {
    /// The game's version that the caller saw.
    pub version: i32,
    /// The seat that ended as Black. A full record's swaps must agree with it.
    pub black: SeatName,
    /// It may stop early. An empty list removes the record.
    #[schema(example = json!(["h8", "h9", "h10", "swap", "g9", "declare:1", "offer:i8", "pick:i8", "g10"]), max_items = 1000)]
    pub actions: Vec<String>,
    /// `full` by default. With `stones_only` just the zones are checked. An `irregular` record is
    /// not checked against the opening rule and may go past a foul; it needs an arbiter and a `reason`.
    #[serde(default)]
    pub kind: KindName,
    /// Whether this is the whole game. If it then ends on a five or a foul, the claim is implied.
    #[serde(default)]
    pub complete: bool,
    /// For the log. An irregular record shows it to everyone.
    #[schema(max_length = 2000)]
    pub reason: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct TakeBack {
    /// The game's version that the caller saw.
    pub version: i32,
    #[schema(max_length = 2000)]
    pub reason: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewTimeLeft {
    /// The game's version that the caller saw.
    pub version: i32,
    #[schema(example = 754, minimum = 0, maximum = 86400)]
    pub first: Option<i32>,
    #[schema(example = 31, minimum = 0, maximum = 86400)]
    pub second: Option<i32>,
}

/// Seconds on each seat's clock, as someone noted them.
#[derive(Serialize, ToSchema)]
pub(crate) struct TimeLeft {
    pub first: Option<i32>,
    pub second: Option<i32>,
}

impl TimeLeft {
    pub(super) const fn of(game: &Game) -> Self {
        Self {
            first: game.first_seconds_left,
            second: game.second_seconds_left,
        }
    }
}

/// What an arbiter let stand, only an arbiter undoes.
const fn power_to_undo(game: &Game) -> Power {
    if game.irregularity.is_some() {
        Power::Arbitrate
    } else {
        Power::Score
    }
}

pub(crate) fn replace(cx: &Context<'_>, id: GameId, sheet: Scoresheet) -> Result<GameView> {
    change(cx, id, |seated, access| {
        let Scoresheet {
            version,
            black,
            actions,
            kind,
            complete,
            reason,
        } = sheet;
        let is_irregular = kind.0 == RecordKind::Irregular;
        access.require(
            cx,
            if is_irregular {
                Power::Arbitrate
            } else {
                power_to_undo(&seated.game)
            },
        )?;
        seated.require_writable(version)?;
        let reason = if is_irregular {
            required_reason(reason)?
        } else {
            optional_reason(reason)?
        };
        let old = record::terms(&seated.game, &access.event.settings);
        let new = Record {
            opening_rule: RuleName(old.rule),
            actions,
            wins: WinsName(old.wins),
            kind,
            black: Some(black),
            complete,
        };
        let (before, is_frozen) = (describe(&seated.game), seated.is_frozen(access));
        seated.game.irregularity.clone_from(&reason);
        record::store(&mut seated.game, new.terms()?, &new.game()?, is_frozen);
        Ok(Note::new(LogKind::RecordReplaced)
            .before(before)
            .after(describe(&seated.game))
            .because(reason))
    })
}

pub(crate) fn take_back(cx: &Context<'_>, id: GameId, request: TakeBack) -> Result<GameView> {
    change(cx, id, |seated, access| {
        access.require(cx, power_to_undo(&seated.game))?;
        seated.require_writable(request.version)?;
        let replay = Replay::of(&seated.game, &access.event.settings).faithful()?;
        let kept = replay
            .game
            .actions()
            .len()
            .checked_sub(1)
            .ok_or(Code::NothingToTakeBack)?;
        let (before, is_frozen) = (describe(&seated.game), seated.is_frozen(access));
        record::store(
            &mut seated.game,
            replay.terms,
            &replay.cut_to(kept),
            is_frozen,
        );
        Ok(Note::new(LogKind::ActionTakenBack)
            .changed(before, describe(&seated.game))
            .because(optional_reason(request.reason)?))
    })
}

pub(crate) fn note_time_left(cx: &Context<'_>, id: GameId, new: &NewTimeLeft) -> Result<GameView> {
    change(cx, id, |seated, access| {
        access.require(cx, Power::Score)?;
        seated.require_writable(new.version)?;
        let mut faults = Faults::default();
        faults.within("first", new.first, 0..=86_400);
        faults.within("second", new.second, 0..=86_400);
        faults.finish()?;
        let before = json!(TimeLeft::of(&seated.game));
        (
            seated.game.first_seconds_left,
            seated.game.second_seconds_left,
        ) = (new.first, new.second);
        Ok(Note::new(LogKind::TimeLeftNoted)
            .before(before)
            .after(json!(TimeLeft::of(&seated.game))))
    })
}

/// A game's record and result, for the log.
pub(in crate::service) fn describe(game: &Game) -> Value {
    let actions: Vec<&str> = game.actions.split_whitespace().collect();
    json!({"actions": actions, "kind": game.record_kind, "black": game.black_seat, "result": game.result()})
}
