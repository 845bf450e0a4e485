//! Changes to a record from a board. Each names the record that its sender saw, in place of a version,
//! so that several can be on their way at once.

use super::actions::{self, NewActions};
use super::frame::{access_to_game, change_game, load};
use super::results::{self, NewResult};
use super::scoresheet::{self, NewTimeLeft, Scoresheet};
use crate::event::{Recorder, SeatedGame, actions_through_move, numbered_moves};
use crate::formats::games::split_moves;
use crate::model::{BySeat, Code, Error, GameId, Message, Result, SeatName, fault};
use crate::rules::{Action, Seat};
use crate::service::core::{Access, Context, Note, Power};
use crate::service::views::GameView;
use crate::tournament::GameResult;

pub(crate) struct RecordEdit {
    /// The record in the notation, with whatever its sender has sent since it was shown.
    pub seen: String,
    pub change: RecordChange,
}

pub(crate) enum RecordChange {
    /// Actions in the notation, or a move string.
    Add(String),
    /// Takes back the last action.
    Undo,
    /// Takes back everything after that move.
    KeepMoves(usize),
    /// Its version is not looked at.
    Replace(Scoresheet),
}

/// A game before and after an edit that was only tried.
pub(crate) struct Forecast {
    pub before: GameView,
    pub after: GameView,
    /// Whether its sender enters their own moves.
    pub is_by_player: bool,
}

impl Forecast {
    /// The result that stands, if the edit would remove or change it.
    pub(crate) fn lost_result(&self) -> Option<GameResult> {
        let standing = self.before.heading.result;
        standing.filter(|_| standing != self.after.heading.result)
    }
}

pub(crate) fn apply(cx: &Context<'_>, id: GameId, edit: &RecordEdit) -> Result<GameView> {
    change_game(cx, id, |seated, access| edit.apply(cx, seated, access))
}

/// Refuses whatever `apply` would, and stores nothing.
pub(crate) fn forecast(cx: &Context<'_>, id: GameId, edit: &RecordEdit) -> Result<Forecast> {
    cx.read(|conn| {
        let access = access_to_game(cx, conn, id)?;
        let mut seated = load(conn, &access, id)?;
        let before = GameView::of(&seated, &access.event);
        edit.apply(cx, &mut seated, &access)?;
        Ok(Forecast {
            before,
            after: GameView::of(&seated, &access.event),
            is_by_player: matches!(
                actions::recorder(cx, &seated, &access)?,
                Recorder::Player(_)
            ),
        })
    })
}

/// Whether the record already goes on from what the sender saw with the actions that they add.
pub(crate) fn is_entered(cx: &Context<'_>, id: GameId, edit: &RecordEdit) -> Result<bool> {
    let RecordChange::Add(added) = &edit.change else {
        return Ok(false);
    };
    cx.read(|conn| {
        let access = access_to_game(cx, conn, id)?;
        let seated = load(conn, &access, id)?;
        actions::recorder(cx, &seated, &access)?;
        let awaited = [split_moves(&edit.seen), split_moves(added)].concat();
        seated.starts_with(&awaited, &access.event)
    })
}

impl RecordEdit {
    fn apply(&self, cx: &Context<'_>, seated: &mut SeatedGame, access: &Access) -> Result<Note> {
        // A clash names a move, which the event may be keeping from everyone else.
        let recorder = actions::recorder(cx, seated, access)?;
        if matches!(recorder, Recorder::Player(_)) && seated.has_fallen_flag() {
            return Err(Code::TimeIsUp.into());
        }
        let version = seated.game.version;
        seated.require_writable(version)?;
        seated.require_record(&split_moves(&self.seen), &access.event)?;

        let stored = seated.game.action_list();
        match &self.change {
            RecordChange::Add(text) => {
                let actions = split_moves(text);
                let new = NewActions { version, actions };
                actions::add_to(cx, seated, access, &new)
                    .map_err(|error| by_move_number(error, &stored, &new.actions))
            }
            RecordChange::Undo => {
                let kept = stored.len().saturating_sub(1);
                scoresheet::cut_record(cx, seated, access, kept)
            }
            RecordChange::KeepMoves(moves) => {
                let kept = actions_through_move(&stored, *moves)
                    .filter(|kept| *kept < stored.len())
                    .ok_or_else(|| fault("moves", "pick_a_move"))?;
                scoresheet::cut_record(cx, seated, access, kept)
            }
            RecordChange::Replace(sheet) => {
                let current = Scoresheet {
                    version,
                    ..sheet.clone()
                };
                scoresheet::replace_in(cx, seated, access, current)
                    .map_err(|error| by_move_number(error, &[], &sheet.actions))
            }
        }
    }
}

/// Retells the refusal of one of the `sent` actions by the number that the board gives its move.
pub(in crate::service) fn by_move_number(
    error: Error,
    earlier: &[String],
    sent: &[String],
) -> Error {
    let details = error.details();
    let Some(index) = details.action.and_then(|place| place.checked_sub(1)) else {
        return error;
    };
    let (Some(refused), Some(accepted)) = (sent.get(index), sent.get(..index)) else {
        return error;
    };
    let cause = match &details.refusal {
        Some(refusal) => Message::from(refusal),
        None => Message::new("refused-out-of-turn"),
    };
    let moves_before = numbered_moves(earlier).len() + numbered_moves(accepted).len();
    let message = if refused.parse().is_ok_and(|action: Action| action.is_move()) {
        Message::new("refused-move")
            .number("number", moves_before + 1)
            .part("cause", cause)
    } else if moves_before > 0 && !accepted.is_empty() {
        Message::new("refused-after-move")
            .number("number", moves_before)
            .part("cause", cause)
    } else {
        cause
    };
    error.saying(message)
}

/// Notes who ended as Black in a game that has a result. That holds whatever the result is by now.
pub(crate) fn note_black(cx: &Context<'_>, id: GameId, black: Seat) -> Result<GameView> {
    change_game(cx, id, |seated, access| {
        access.require(cx, Power::Score)?;
        let result = seated.game.result();
        let result = result.ok_or_else(|| fault("black", "colours_need_result"))?;
        let noted = NewResult {
            version: seated.game.version,
            first: result.first,
            second: result.second,
            black: Some(SeatName(black)),
            counts_for: None,
            reason: None,
        };
        results::enter_one(seated, &access.event, noted)
    })
}

/// Notes the clocks. A move that was entered meanwhile does not make them wrong.
pub(crate) fn note_seconds_left(
    cx: &Context<'_>,
    id: GameId,
    seconds: BySeat<Option<i32>>,
) -> Result<GameView> {
    change_game(cx, id, |seated, access| {
        let new = NewTimeLeft {
            version: seated.game.version,
            first: seconds.first,
            second: seconds.second,
        };
        scoresheet::note_time_in(cx, seated, access, &new)
    })
}
