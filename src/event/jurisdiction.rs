//! What a ruling on a case could do to its game.

use super::{EventState, Replay};
use crate::model::{Code, Game, GameId, Level, Result, ResultSource};

/// The remedies that a game would not refuse.
#[derive(Clone, Copy)]
pub(crate) struct GameRemedies {
    pub set_result: bool,
    pub rewind: bool,
    /// Also whether it can be given a result that is no forfeit.
    pub replay: bool,
}

impl EventState {
    /// That game or, after a replay, the one in its place. `None` once its table is void.
    pub(crate) fn game_in_place_of(&self, id: GameId) -> Option<&Game> {
        let disputed = self.game(id).ok()?;
        let (_, table) = self.table(disputed.pairing_id)?;
        table.games.iter().find(|game| game.has_place_of(disputed))
    }

    /// Fails, with the reason, if no remedy at all can touch the game.
    pub(crate) fn remedies_for(&self, game: &Game, level: Level) -> Result<GameRemedies> {
        let (paired, _) = self.table(game.pairing_id).ok_or(Code::GameAnnulled)?;
        self.require_unlocked(paired)?;
        if !game.is_active() {
            return Err(Code::GameNotNeeded.into());
        }
        let may_replace_result = self.require_not_ruled_higher(game, level).is_ok();
        let is_readable = Replay::of(game, self.settings()).is_faithful;
        Ok(GameRemedies {
            set_result: may_replace_result,
            rewind: may_replace_result && game.has_record() && is_readable,
            replay: may_replace_result && !game.members().has_empty_seat(),
        })
    }

    /// A result that a higher instance ruled or upheld is not for a lower one to change.
    pub(super) fn require_not_ruled_higher(&self, game: &Game, level: Level) -> Result<()> {
        if game.result_source != Some(ResultSource::Ruling) {
            return Ok(());
        }
        let setting_it = self
            .rulings_in_force()
            .filter(|ruling| ruling.sets_result_of(game.id));
        let Some(latest) = setting_it.max_by_key(|ruling| ruling.id) else {
            return Ok(());
        };
        let last_word = self.case(latest.dispute_id)?.rulings.last();
        if last_word.is_some_and(|ruling| ruling.level.outranks(level)) {
            return Err(Code::RuledHigher.with(|message| message.text("id", latest.dispute_id)));
        }
        Ok(())
    }
}
