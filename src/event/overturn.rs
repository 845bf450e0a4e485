//! Undoes the remedies of a ruling that is overturned.
//!
//! A remedy can decide a match, and so make its own game one that is not needed. Whatever is restored
//! is therefore made active, and settling then works out whether it counts.

use super::remedies::Enforcement;
use super::{LaterPlay, Replay, ResultsAre};
use crate::model::{
    AppliedRemedy, Code, Effect, EntryId, EntryStatus, GameId, GameStatus, Message, Remedy, Result,
    ResultSource,
};
use crate::tournament::GameResult;

/// The later play that keeps an effect from being undone.
#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "snake_case")]
enum Obstacle {
    Result,
    Record,
    Replay,
    Clock,
    Rounds,
}

type SourcedResult = Option<(GameResult, ResultSource)>;

impl Enforcement<'_> {
    /// Undoes all of the case's rulings that are in force, the last effect first.
    pub(super) fn overturn(&mut self, later_play: LaterPlay) -> Result<()> {
        let mut obstacles = Vec::new();
        let rulings = self.state.case(self.case)?.rulings.clone();
        for mut ruling in rulings
            .into_iter()
            .rev()
            .filter(|ruling| !ruling.overturned)
        {
            for applied in ruling.remedies.iter_mut().rev() {
                for effect in applied.effects.iter().rev() {
                    if let Some(obstacle) = self.undo(effect)? {
                        applied.lasting = true;
                        obstacles.push(Message::term("obstacle", obstacle));
                    }
                }
            }

            ruling.overturned = true;
            if let Some(stored) = self
                .state
                .rulings_mut()
                .find(|stored| stored.id == ruling.id)
            {
                stored.clone_from(&ruling);
            }
            for applied in &ruling.remedies {
                if let Remedy::Warning { entry_id } = applied.remedy {
                    self.lift_second_warning(entry_id, applied.game_id)?;
                }
            }
        }

        if obstacles.is_empty() || later_play == LaterPlay::IsAccepted {
            return Ok(());
        }
        Err(Code::CannotUndo.with(|message| message.sentences("obstacles", obstacles)))
    }

    /// Once a warning is gone, the earliest that remains is a first one, and loses no game.
    fn lift_second_warning(&mut self, entry: EntryId, game: Option<GameId>) -> Result<()> {
        let is_alike = |applied: &AppliedRemedy| applied.is_warning(entry, game);
        let earliest = self
            .state
            .rulings_mut()
            .filter(|ruling| !ruling.overturned && ruling.remedies.iter().any(is_alike))
            .min_by_key(|ruling| ruling.id);
        let Some(warning) = earliest
            .and_then(|ruling| ruling.remedies.iter_mut().find(|applied| is_alike(applied)))
        else {
            return Ok(());
        };
        for effect in std::mem::take(&mut warning.effects) {
            self.undo(&effect)?;
        }
        Ok(())
    }

    /// Undoes as much as can be, and names what stands in the way of the rest.
    fn undo(&mut self, effect: &Effect) -> Result<Option<Obstacle>> {
        match effect {
            Effect::Result {
                game_id,
                before,
                after,
                leavers_game,
            } => {
                let obstacle = self.restore_result(*game_id, *before, *after)?;
                if obstacle.is_none() {
                    self.state.game_mut(*game_id)?.leavers_game = *leavers_game;
                }
                Ok(obstacle)
            }
            Effect::Record {
                game_id,
                before,
                irregularity,
                after,
                clock,
            } => {
                let game = self.state.game(*game_id)?;
                let replay = Replay::of_frozen(before);
                let has_new_result = game.result().is_some() && game.result() != before.result;
                if game.is_annulled()
                    || game.actions != *after
                    || has_new_result
                    || !replay.is_faithful
                {
                    return Ok(Some(Obstacle::Record));
                }
                self.edit(*game_id, |game| {
                    game.status = GameStatus::Active;
                    game.irregularity.clone_from(irregularity);
                    if let Some(clock) = clock.as_ref().filter(|clock| clock.is_sound()) {
                        game.clock = Some(clock.clone());
                    }
                    game.set_record(replay.terms, &replay.game, ResultsAre::Open);
                })?;
                Ok(None)
            }
            Effect::Replaced {
                game_id,
                new_game_id,
            } => self.cancel_replay(*game_id, *new_game_id),
            Effect::Clock {
                game_id,
                seat,
                before,
                actions,
                had_result,
                added_ms,
            } => {
                let game = self.state.game(*game_id)?;
                let has_ended_since = game.result().is_some() && !had_result;
                if game.actions != *actions || has_ended_since {
                    return Ok(Some(Obstacle::Clock));
                }
                self.edit(*game_id, |game| {
                    game.set_seconds_left(seat.0, *before);
                    if let Some((clock, ms)) = game.clock.as_mut().zip(*added_ms) {
                        clock.cancel_addition(seat.0, ms);
                    }
                })?;
                Ok(None)
            }
            Effect::Deduction { adjustment_id } => {
                self.state
                    .adjustments
                    .retain(|made| made.id != *adjustment_id);
                Ok(None)
            }
            Effect::Exclusion {
                entry_id,
                had_withdrawn,
                round,
            } => {
                if !had_withdrawn {
                    self.lift_forfeits(*entry_id, *round)?;
                }
                let has_missed_rounds = self.state.last_published() > *round && !had_withdrawn;
                let Ok(entry) = self.state.roster.entry_mut(*entry_id) else {
                    return Ok(Some(Obstacle::Rounds));
                };
                entry.revise().disqualified = false;
                entry.status = if *had_withdrawn {
                    EntryStatus::Withdrawn
                } else {
                    EntryStatus::Active
                };
                Ok(has_missed_rounds.then_some(Obstacle::Rounds))
            }
        }
    }

    /// Takes back the forfeits that a disqualification led to in the rounds published by then.
    fn lift_forfeits(&mut self, entry: EntryId, round: i32) -> Result<()> {
        for game in self.state.forfeits_for_leaving(entry, round) {
            self.edit(game, |game| game.set_result(None, ResultSource::Entered))?;
        }
        self.state.forget_leaving(entry)
    }

    fn restore_result(
        &mut self,
        id: GameId,
        before: SourcedResult,
        ruled: Option<GameResult>,
    ) -> Result<Option<Obstacle>> {
        let game = self.state.game(id)?;
        let still_stands = match ruled {
            Some(_) => game.result() == ruled && game.result_source == Some(ResultSource::Ruling),
            // The ruling cleared the result, and only the record has given one since.
            None => game.result().is_none() || game.result_source == Some(ResultSource::Record),
        };
        if game.is_annulled() || !still_stands {
            if let Some(ruled) = ruled {
                self.skip_in_later_rulings(id, ruled, before);
            }
            return Ok(Some(Obstacle::Result));
        }

        self.edit(id, |game| {
            game.status = GameStatus::Active;
            match before {
                Some((result, source)) if source != ResultSource::Record => {
                    game.set_result(Some(result), source)
                }
                _ => game.set_result(game.result_shown(), ResultSource::Record),
            }
        })?;
        Ok(None)
    }

    /// A ruling of another case that replaced the overturned result must not bring it back if that
    /// ruling falls too. It is made to remember the `older` result in its place.
    fn skip_in_later_rulings(
        &mut self,
        game: GameId,
        overturned: GameResult,
        older: SourcedResult,
    ) {
        let case = self.case;
        let others = self
            .state
            .rulings_mut()
            .filter(|ruling| ruling.dispute_id != case && !ruling.overturned);
        let remedies = others.flat_map(|ruling| &mut ruling.remedies);
        for effect in remedies.flat_map(|applied| &mut applied.effects) {
            if let Effect::Result {
                game_id, before, ..
            } = effect
                && *game_id == game
                && *before == Some((overturned, ResultSource::Ruling))
            {
                *before = older;
            }
        }
    }

    fn cancel_replay(&mut self, annulled: GameId, replay: GameId) -> Result<Option<Obstacle>> {
        let game = self.state.game(replay)?;
        let is_void = self.state.table(game.pairing_id).is_none();
        if is_void || game.is_annulled() || self.state.holds_play(game) {
            return Ok(Some(Obstacle::Replay));
        }
        self.edit(replay, |game| {
            game.status = GameStatus::Annulled;
            game.leavers_game = None;
        })?;
        self.edit(annulled, |game| game.status = GameStatus::Active)?;
        Ok(None)
    }
}
