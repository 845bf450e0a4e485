//! Adding to a game's record.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::record::{self, Replay};
use super::{GameView, change};
use crate::service::access::Power;
use crate::service::change::Note;
use crate::service::faults::fault;
use crate::service::{Context, Result, judging};
use crate::store::GameId;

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
    change(cx, id, |seated, access| {
        access.require(cx, Power::Score)?;
        seated.require_writable(new.version)?;
        if new.actions.is_empty() {
            return Err(fault("actions", "required"));
        }
        let Replay { terms, mut game, .. } = Replay::of(&seated.game, &access.event.settings).faithful()?;
        let (kept, old_result, is_frozen) = (game.actions().len(), seated.game.result(), seated.is_frozen(access));
        judging::play(&mut game, &new.actions)?;
        record::store(&mut seated.game, terms, &game, is_frozen);
        let added: Vec<String> = game.actions()[kept..].iter().map(ToString::to_string).collect();
        let before = json!({"action_count": kept, "result": old_result});
        Ok(Note::new("actions_added").before(before).after(json!({"actions": added, "result": seated.game.result()})))
    })
}
