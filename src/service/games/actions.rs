//! Adding to a game's record, as staff or as one of its players.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::frame::{callers_seat, change_game};
use crate::event::{Recorder, SeatedGame};
use crate::model::{Error, Game, GameId, LogKind, Result, SeatName};
use crate::service::core::{Access, Context, Note, Power, now};
use crate::service::views::GameView;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewActions {
    /// The game's version that the caller saw.
    pub version: i32,
    /// One action, or a whole scoresheet.
    #[schema(example = json!(["h8", "h9", "h10", "swap", "g9", "declare:3", "stay"]), min_items = 1, max_items = 1000)]
    pub actions: Vec<String>,
}

pub(crate) fn add(cx: &Context<'_>, id: GameId, new: &NewActions) -> Result<GameView> {
    change_game(cx, id, |seated, access| add_to(cx, seated, access, new))
}

pub(crate) fn decline_draw(cx: &Context<'_>, id: GameId) -> Result<GameView> {
    change_game(cx, id, |seated, _| {
        let seat = callers_seat(cx, seated).ok_or_else(|| Error::forbidden("opponents"))?;
        seated.require_writable(seated.game.version)?;
        seated.decline_draw(seat)?;
        Ok(Note::new(LogKind::DrawDeclined).before(json!({"draw_offered_by": SeatName(!seat)})))
    })
}

/// Refuses a caller who may not add to the record at all.
pub(super) fn recorder(cx: &Context<'_>, seated: &SeatedGame, access: &Access) -> Result<Recorder> {
    match callers_seat(cx, seated) {
        Some(seat) if access.event.settings.takes_players_actions() => Ok(Recorder::Player(seat)),
        _ => {
            access.require(cx, Power::Score)?;
            Ok(Recorder::Staff)
        }
    }
}

pub(super) fn add_to(
    cx: &Context<'_>,
    seated: &mut SeatedGame,
    access: &Access,
    new: &NewActions,
) -> Result<Note> {
    let recorder = recorder(cx, seated, access)?;
    seated.require_writable(new.version)?;
    seated.require_time_to_act(recorder, &access.event, now())?;

    let before = seated.game.clone();
    let added = seated.add_actions(&new.actions, recorder, &access.event)?;
    Ok(note_of_actions(&before, &added, &seated.game))
}

pub(in crate::service) fn note_of_actions(before: &Game, added: &[String], after: &Game) -> Note {
    let kind = if added.is_empty() {
        LogKind::DrawOffered
    } else {
        LogKind::ActionsAdded
    };
    Note::new(kind)
        .before(json!({"action_count": before.action_count(), "result": before.result()}))
        .after(json!({"actions": added, "result": after.result(), "draw_offered_by": after.draw_offered_by}))
}
