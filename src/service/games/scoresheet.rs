//! A whole record at once, its corrections, and the time left. None of these is ever frozen.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::frame::{change_game, change_game_within};
use crate::event::SeatedGame;
use crate::model::{
    BySeat, Code, Event, Game, GameId, KindName, LogKind, OwnSheet, Result, RuleName, SeatName,
    WinsName, optional_reason, required_reason,
};
use crate::rules::RecordKind;
use crate::service::core::{Access, Context, Note, Power, now};
use crate::service::judging::Record;
use crate::service::views::{GameView, TimeLeft, logged_record};
use crate::store::Conn;

#[derive(Clone, Deserialize, ToSchema)]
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
    /// For a file alone: when each action was made, in Unix milliseconds.
    #[serde(skip)]
    pub times: Vec<Option<i64>>,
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

/// What an arbiter let stand, only an arbiter undoes.
pub(super) const fn power_to_undo(game: &Game) -> Power {
    if game.irregularity.is_some() {
        Power::Arbitrate
    } else {
        Power::Score
    }
}

pub(crate) fn replace(cx: &Context<'_>, id: GameId, scoresheet: Scoresheet) -> Result<GameView> {
    change_game(cx, id, |seated, access| {
        replace_in(cx, seated, access, scoresheet)
    })
}

/// What `replace` would make of the game. Nothing is stored.
pub(in crate::service) fn rehearse(
    cx: &Context<'_>,
    access: &Access,
    seated: &SeatedGame,
    scoresheet: Scoresheet,
) -> Result<GameView> {
    let mut copy = seated.clone();
    replace_in(cx, &mut copy, access, scoresheet)?;
    copy.game.note_times_since(&seated.game, now());
    Ok(GameView::of(&copy, &access.event))
}

/// As one of several in a transaction, of which an earlier one may have raised the game's version. So
/// in place of that, the game must still have the actions that were `seen`.
pub(in crate::service) fn replace_among_others(
    cx: &Context<'_>,
    conn: &mut Conn,
    seen: &Game,
    scoresheet: Scoresheet,
) -> Result<GameView> {
    let (seated, event) =
        change_game_within(cx, conn, seen.event_id, seen.id, |seated, access| {
            if seated.game.actions != seen.actions {
                return Err(Code::SimultaneousChange.into());
            }
            let version = seated.game.version;
            replace_in(
                cx,
                seated,
                access,
                Scoresheet {
                    version,
                    ..scoresheet
                },
            )
        })?;
    Ok(GameView::of(&seated, &event))
}

pub(super) fn replace_in(
    cx: &Context<'_>,
    seated: &mut SeatedGame,
    access: &Access,
    scoresheet: Scoresheet,
) -> Result<Note> {
    let is_irregular = scoresheet.kind.0 == RecordKind::Irregular;
    let needed = if is_irregular {
        Power::Arbitrate
    } else {
        power_to_undo(&seated.game)
    };
    access.require(cx, needed)?;
    write_record(seated, &access.event, scoresheet)
}

/// For a caller who has checked that it is agreed to.
pub(in crate::service) fn take_own_sheet(
    seated: &mut SeatedGame,
    event: &Event,
    sheet: &OwnSheet,
) -> Result<Note> {
    let scoresheet = Scoresheet {
        version: seated.game.version,
        black: sheet.black,
        actions: sheet.actions.clone(),
        kind: sheet.kind,
        complete: true,
        reason: None,
        times: Vec::new(),
    };
    write_record(seated, event, scoresheet)
}

fn write_record(seated: &mut SeatedGame, event: &Event, scoresheet: Scoresheet) -> Result<Note> {
    seated.require_writable(scoresheet.version)?;
    let reason = if scoresheet.kind.0 == RecordKind::Irregular {
        required_reason(scoresheet.reason)?
    } else {
        optional_reason(scoresheet.reason)?
    };

    let old_terms = seated.game.terms(&event.settings);
    let record = Record {
        opening_rule: RuleName(old_terms.rule),
        actions: scoresheet.actions,
        wins: WinsName(old_terms.wins),
        kind: scoresheet.kind,
        black: Some(scoresheet.black),
        complete: scoresheet.complete,
    };
    let before = logged_record(&seated.game);
    seated.replace_record(record.terms()?, &record.game()?, reason.clone(), event);
    if !scoresheet.times.is_empty() && scoresheet.times.len() == seated.game.action_count() {
        seated.game.times.actions_ms = scoresheet.times;
    }
    Ok(Note::new(LogKind::RecordReplaced)
        .before(before)
        .after(logged_record(&seated.game))
        .because(reason))
}

pub(crate) fn take_back(cx: &Context<'_>, id: GameId, request: TakeBack) -> Result<GameView> {
    change_game(cx, id, |seated, access| {
        access.require(cx, power_to_undo(&seated.game))?;
        seated.require_writable(request.version)?;

        let kept = seated.game.action_list().len().saturating_sub(1);
        let note = cut_record(cx, seated, access, kept)?;
        Ok(note.because(optional_reason(request.reason)?))
    })
}

/// Takes back all but the first `kept` actions.
pub(super) fn cut_record(
    cx: &Context<'_>,
    seated: &mut SeatedGame,
    access: &Access,
    kept: usize,
) -> Result<Note> {
    access.require(cx, power_to_undo(&seated.game))?;
    let before = logged_record(&seated.game);
    seated.take_back(kept, &access.event)?;
    Ok(Note::new(LogKind::ActionTakenBack).changed(before, logged_record(&seated.game)))
}

pub(crate) fn note_time_left(cx: &Context<'_>, id: GameId, new: &NewTimeLeft) -> Result<GameView> {
    change_game(cx, id, |seated, access| {
        note_time_in(cx, seated, access, new)
    })
}

pub(super) fn note_time_in(
    cx: &Context<'_>,
    seated: &mut SeatedGame,
    access: &Access,
    new: &NewTimeLeft,
) -> Result<Note> {
    access.require(cx, Power::Score)?;
    seated.require_writable(new.version)?;

    let before = TimeLeft::of(&seated.game);
    seated.note_seconds_left(BySeat {
        first: new.first,
        second: new.second,
    })?;
    Ok(Note::new(LogKind::TimeLeftNoted)
        .before(json!(before))
        .after(json!(TimeLeft::of(&seated.game))))
}
