//! Undoes the effects of a ruling that is overturned.

use super::remedies::{Bench, clock};
use crate::model::{
    AppliedRemedy, Code, Effect, Entry, EntryStatus, Game, GameId, GameStatus, Message, Remedy,
    Result, ResultSource, Ruling,
};
use crate::service::games::record::{self, Replay};
use crate::store::{adjustments, entries, pairings, rulings};
use crate::tournament::GameResult;

impl Bench<'_> {
    /// Undoes all of a case's rulings that are in force, the last effect first.
    pub(super) fn overturn(
        &mut self,
        earlier: &mut [Ruling],
        despite_later_play: bool,
    ) -> Result<()> {
        let mut obstacles = Vec::new();
        for ruling in earlier.iter_mut().rev().filter(|ruling| !ruling.overturned) {
            for applied in ruling.remedies.iter_mut().rev() {
                for effect in applied.effects.iter().rev() {
                    let obstacle = self.undo(effect)?;
                    applied.lasting |= obstacle.is_some();
                    obstacles.extend(obstacle.map(|word| Message::word("obstacle", word)));
                }
            }
            ruling.overturned = true;
            rulings::update(self.conn, ruling)?;
            ruling
                .remedies
                .iter()
                .try_for_each(|applied| self.lift_second_warning(applied))?;
        }
        if obstacles.is_empty() || despite_later_play {
            Ok(())
        } else {
            Err(Code::CannotUndo.with(|message| message.sentences("obstacles", obstacles)))
        }
    }

    /// A game that was lost to a second warning is not lost once the first is gone.
    fn lift_second_warning(&mut self, lifted: &AppliedRemedy) -> Result<()> {
        let is_alike = |applied: &AppliedRemedy| {
            [applied, lifted]
                .iter()
                .all(|one| matches!(one.remedy, Remedy::Warning { .. }))
                && (applied.game_id, applied.remedy.entry())
                    == (lifted.game_id, lifted.remedy.entry())
        };
        let mut standing = rulings::of_event(self.conn, self.event.id)?;
        standing.retain(|ruling| !ruling.overturned && ruling.remedies.iter().any(is_alike));
        let Some(ruling) = standing.first_mut() else {
            return Ok(());
        };
        let now_first = ruling.remedies.iter_mut().find(|applied| is_alike(applied));
        for effect in now_first
            .map(|applied| std::mem::take(&mut applied.effects))
            .unwrap_or_default()
        {
            self.undo(&effect)?;
        }
        Ok(rulings::update(self.conn, ruling)?)
    }

    /// A later ruling that replaced an overturned result must not bring it back if it falls too.
    fn bypass(
        &mut self,
        game: GameId,
        overturned: Option<(GameResult, ResultSource)>,
        older: Option<(GameResult, ResultSource)>,
    ) -> Result<()> {
        for mut ruling in rulings::of_event(self.conn, self.event.id)?
            .into_iter()
            .filter(|ruling| ruling.dispute_id != self.dispute.id && !ruling.overturned)
        {
            for effect in ruling
                .remedies
                .iter_mut()
                .flat_map(|applied: &mut AppliedRemedy| applied.effects.iter_mut())
            {
                match effect {
                    Effect::Result {
                        game_id, before, ..
                    } if *game_id == game && overturned.is_some() && *before == overturned => {
                        *before = older
                    }
                    _ => {}
                }
            }
            rulings::update(self.conn, &ruling)?;
        }
        Ok(())
    }

    /// Undoes as much as can be, and names what stands in the way of the rest.
    fn undo(&mut self, effect: &Effect) -> Result<Option<&'static str>> {
        let is_active = |game: &Game| game.status == GameStatus::Active;
        match *effect {
            Effect::Result {
                game_id,
                before,
                after,
            } => {
                let game = self.game(game_id)?;
                let ruled = after.map(|result| (result, ResultSource::Ruling));
                let stands = game.result().zip(game.result_source.filter(|_| {
                    after.is_some() || game.result_source != Some(ResultSource::Record)
                })) == ruled;
                if !is_active(&game) || !stands {
                    self.bypass(game_id, ruled, before)?;
                    return Ok(Some("result"));
                }
                self.edit(game_id, |game| match before {
                    Some((result, source)) if source != ResultSource::Record => {
                        game.set_result(Some(result), source)
                    }
                    _ => game.set_result(record::shown_result(game), ResultSource::Record),
                })?;
            }
            Effect::Record {
                game_id,
                ref before,
                ref irregularity,
                ref after,
            } => {
                let (game, replay) = (self.game(game_id)?, Replay::of_frozen(before));
                let has_new_result = game.result().is_some() && game.result() != before.result;
                if !is_active(&game)
                    || game.actions != *after
                    || has_new_result
                    || !replay.is_faithful
                {
                    return Ok(Some("record"));
                }
                self.edit(game_id, |game| {
                    game.irregularity.clone_from(irregularity);
                    record::store(game, replay.terms, &replay.game, false);
                })?;
            }
            Effect::Replaced {
                game_id,
                new_game_id,
            } => {
                let replay = self.game(new_game_id)?;
                let is_void = pairings::find(self.conn, replay.pairing_id)?
                    .is_none_or(|pairing| pairing.is_void);
                if is_void || !is_active(&replay) || replay.has_started() {
                    return Ok(Some("replay"));
                }
                self.edit(new_game_id, |game| game.status = GameStatus::Annulled)?;
                self.edit(game_id, |game| game.status = GameStatus::Active)?;
            }
            Effect::Clock {
                game_id,
                seat,
                before,
                ref actions,
                had_result,
            } => {
                let game = self.game(game_id)?;
                if game.actions != *actions || game.result().is_some() && !had_result {
                    return Ok(Some("clock"));
                }
                self.edit(game_id, |game| *clock(game, seat) = before)?;
            }
            Effect::Deduction { adjustment_id } => adjustments::delete(self.conn, adjustment_id)?,
            Effect::Exclusion {
                entry_id,
                had_withdrawn,
                round,
            } => {
                let sheet = self.sheet()?;
                let Ok(entry) = sheet.roster.entry(entry_id) else {
                    return Ok(Some("rounds"));
                };
                let status = if had_withdrawn {
                    EntryStatus::Withdrawn
                } else {
                    EntryStatus::Active
                };
                entries::update(
                    self.conn,
                    &Entry {
                        status,
                        disqualified: false,
                        version: entry.version + 1,
                        ..entry.clone()
                    },
                )?;
                return Ok((sheet.last_published() > round && !had_withdrawn).then_some("rounds"));
            }
        }
        Ok(None)
    }
}
