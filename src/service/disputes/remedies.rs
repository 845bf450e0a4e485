//! Carries out what a ruling orders.

use serde_json::{Value, json};

use crate::model::{
    Adjustment, AdjustmentId, AppliedRemedy, Code, Dispute, Effect, Entry, EntryId, EntryStatus,
    Error, Event, Faults, Game, GameId, GameStatus, Level, Remedy, Result, ResultSource, Ruling,
    SeatName, fault, fault_with,
};
use crate::rules::Seat;
use crate::service::games::record::{self, Replay};
use crate::service::games::{delay, scoresheet};
use crate::service::rounds::attendance::given_up;
use crate::service::rounds::require_unlocked;
use crate::service::sheet::{PairedRound, Sheet};
use crate::store::{Conn, adjustments, entries, games, rulings};
use crate::tournament::{GameResult, Points};

const DAY: i32 = 86_400;

/// Makes the changes of one ruling, and notes them for the log.
pub(super) struct Bench<'a> {
    pub conn: &'a mut Conn,
    pub event: &'a Event,
    pub dispute: &'a Dispute,
    level: Level,
    /// Each game that was written to, as it first was and as it now is.
    changed: Vec<(Game, Game)>,
}

impl<'a> Bench<'a> {
    pub(super) fn new(
        conn: &'a mut Conn,
        event: &'a Event,
        dispute: &'a Dispute,
        level: Level,
    ) -> Self {
        Self {
            conn,
            event,
            dispute,
            level,
            changed: Vec::new(),
        }
    }

    pub(super) fn into_changes(self) -> (Vec<Value>, Vec<Value>) {
        let describe = |game: &Game| json!({"game_id": game.id, "status": game.status, "game": scoresheet::describe(game)});
        self.changed
            .iter()
            .map(|(before, after)| (describe(before), describe(after)))
            .unzip()
    }

    pub(super) fn sheet(&mut self) -> Result<Sheet> {
        Sheet::load(self.conn, self.event)
    }

    pub(super) fn game(&mut self, id: GameId) -> Result<Game> {
        games::find(self.conn, id)?.ok_or_else(|| Error::not_found("game", id))
    }

    pub(super) fn edit(&mut self, id: GameId, change: impl FnOnce(&mut Game)) -> Result<()> {
        let (before, sheet) = (self.game(id)?, self.sheet()?);
        let holds_it = |paired: &&PairedRound| {
            paired
                .tables
                .iter()
                .any(|table| table.pairing.id == before.pairing_id)
        };
        sheet
            .rounds
            .iter()
            .filter(holds_it)
            .try_for_each(|paired| require_unlocked(&sheet, paired))?;
        let mut game = Game {
            version: before.version + 1,
            ..before.clone()
        };
        change(&mut game);
        delay::stamp(&mut game, &before.actions, &self.event.settings);
        games::update(self.conn, &game)?;
        match self.changed.iter_mut().find(|(first, _)| first.id == id) {
            Some((_, now)) => *now = game,
            None => self.changed.push((before, game)),
        }
        Ok(())
    }

    /// The game that the case is about or, after a replay, the one in its place.
    fn subject(&mut self) -> Result<Option<Game>> {
        let Some(disputed) = self.dispute.game_id.map(|id| self.game(id)).transpose()? else {
            return Ok(None);
        };
        Ok(games::of_event(self.conn, self.event.id)?
            .into_iter()
            .find(|game| game.has_place_of(&disputed)))
    }

    pub(super) fn apply_all(&mut self, remedies: &[Remedy]) -> Result<Vec<AppliedRemedy>> {
        let mut applied = Vec::new();
        for (index, remedy) in remedies.iter().copied().enumerate() {
            let game = self.subject()?;
            let game_id = game.as_ref().map(|game| game.id);
            let effects = self.apply(remedy, game, &format!("remedies[{index}]"), &applied)?;
            applied.push(AppliedRemedy {
                remedy,
                game_id,
                effects,
                lasting: false,
            });
        }
        Ok(applied)
    }

    fn apply(
        &mut self,
        remedy: Remedy,
        game: Option<Game>,
        path: &str,
        so_far: &[AppliedRemedy],
    ) -> Result<Vec<Effect>> {
        let (sheet, field) = (self.sheet()?, |name: &str| format!("{path}.{name}"));
        if remedy
            .entry()
            .is_some_and(|entry| sheet.roster.place(entry).is_none())
        {
            return Err(fault(&field("entry_id"), "no_such_entry"));
        }
        match (remedy, game) {
            (Remedy::Warning { entry_id }, Some(game)) => {
                self.warn(&sheet, entry_id, &game, so_far)
            }
            (Remedy::Warning { .. }, None) => Ok(Vec::new()),
            (Remedy::DeductPoints { points, .. }, _)
                if points <= Points::ZERO || !points.is_modest() =>
            {
                Err(fault(&field("points"), "not_positive"))
            }
            (Remedy::DeductPoints { entry_id, points }, _) => self.deduct(&sheet, entry_id, points),
            (Remedy::Disqualify { entry_id }, _) => self.disqualify(&sheet, entry_id),
            (_, None) if self.dispute.game_id.is_some() => Err(Code::GameAnnulled.into()),
            (_, None) => Err(fault(&field("kind"), "needs_a_game")),
            (_, Some(game)) if game.status == GameStatus::NotNeeded => {
                Err(Code::GameNotNeeded.into())
            }
            (_, Some(game)) if needs_both_players(remedy) && game.members().contains(&None) => {
                Err(Code::SeatEmpty.into())
            }
            (Remedy::SetResult { first, second }, Some(game)) => {
                let result = GameResult::new(first, second)
                    .ok_or_else(|| fault(&field("second"), "impossible_result"))?;
                Ok(vec![self.set_result(&game, Some(result))?])
            }
            (Remedy::Rewind { keep }, Some(game)) => self.rewind(&game, keep, &field("keep")),
            (Remedy::Replay {}, Some(game)) => self.replay(&game),
            (Remedy::AdjustClock { seat, seconds }, Some(game)) => {
                let mut faults = Faults::default();
                faults.within(&field("seconds"), seconds, -DAY..=DAY);
                faults.finish()?;
                self.adjust_clock(game, seat, seconds)
            }
        }
    }

    fn set_result(&mut self, game: &Game, result: Option<GameResult>) -> Result<Effect> {
        self.require_standing(game)?;
        self.edit(game.id, |game| {
            game.set_result(result, ResultSource::Ruling)
        })?;
        Ok(Effect::Result {
            game_id: game.id,
            before: game.result().zip(game.result_source),
            after: result,
        })
    }

    /// A result that a higher instance ruled or upheld is not for a lower one to change.
    fn require_standing(&mut self, game: &Game) -> Result<()> {
        let all = rulings::of_event(self.conn, self.event.id)?;
        let sets_it = |ruling: &&Ruling| {
            let mut effects = ruling.remedies.iter().flat_map(|applied| &applied.effects);
            !ruling.overturned
                && effects.any(|effect| matches!(effect, Effect::Result { game_id, .. } if *game_id == game.id))
        };
        let case = all
            .iter()
            .rfind(sets_it)
            .filter(|_| game.result_source == Some(ResultSource::Ruling))
            .map(|ruling| ruling.dispute_id);
        match all
            .iter()
            .rfind(|ruling| Some(ruling.dispute_id) == case)
            .filter(|last| last.level as u8 > self.level as u8)
        {
            Some(higher) => {
                Err(Code::RuledHigher.with(|message| message.text("id", higher.dispute_id)))
            }
            None => Ok(()),
        }
    }

    fn rewind(&mut self, game: &Game, keep: usize, field: &str) -> Result<Vec<Effect>> {
        let replay = Replay::of(game, &self.event.settings).faithful()?;
        if keep >= replay.game.actions().len() {
            return Err(fault_with(field, "nothing_to_rewind", |message| {
                message.number("count", replay.game.actions().len())
            }));
        }
        let shorter = replay.cut_to(keep);
        // Play goes on, so a result that was ruled no longer holds.
        let is_ruled = game.result_source == Some(ResultSource::Ruling);
        let cleared = is_ruled.then(|| self.set_result(game, None)).transpose()?;
        self.edit(game.id, |game| {
            record::store(game, replay.terms, &shorter, false)
        })?;
        let before = Box::new(record::freeze(game, &self.event.settings));
        let cut = Effect::Record {
            game_id: game.id,
            before,
            irregularity: game.irregularity.clone(),
            after: shorter.to_string(),
        };
        Ok(cleared.into_iter().chain([cut]).collect())
    }

    fn replay(&mut self, game: &Game) -> Result<Vec<Effect>> {
        let Game {
            event_id,
            pairing_id,
            board,
            sequence,
            first_member_id,
            second_member_id,
            ..
        } = *game;
        self.require_standing(game)?;
        self.edit(game.id, |game| game.status = GameStatus::Annulled)?;
        let fresh = Game {
            event_id,
            pairing_id,
            version: 1,
            board,
            sequence,
            first_member_id,
            second_member_id,
            ..Game::default()
        };
        Ok(vec![Effect::Replaced {
            game_id: game.id,
            new_game_id: games::insert(self.conn, &fresh)?.id,
        }])
    }

    /// The service runs no clocks, so only a time that someone noted changes.
    fn adjust_clock(
        &mut self,
        mut game: Game,
        seat: SeatName,
        seconds: i32,
    ) -> Result<Vec<Effect>> {
        let before = *clock(&mut game, seat);
        self.edit(game.id, |game| {
            *clock(game, seat) = before.map(|left| (left + seconds).clamp(0, DAY))
        })?;
        Ok(vec![Effect::Clock {
            game_id: game.id,
            seat,
            before,
            had_result: game.result().is_some(),
            actions: game.actions,
        }])
    }

    fn warn(
        &mut self,
        sheet: &Sheet,
        entry: EntryId,
        game: &Game,
        so_far: &[AppliedRemedy],
    ) -> Result<Vec<Effect>> {
        let rulings = rulings::of_event(self.conn, self.event.id)?;
        let standing = rulings
            .iter()
            .filter(|ruling| !ruling.overturned)
            .flat_map(|ruling| ruling.remedies.iter());
        let was_warned = standing.chain(so_far).any(|earlier| {
            earlier.game_id == Some(game.id)
                && matches!(earlier.remedy, Remedy::Warning { entry_id } if entry_id == entry)
        });
        let members =
            [game.first_member_id, game.second_member_id].map(|id| sheet.roster.member(id));
        let plays = members
            .into_iter()
            .flatten()
            .any(|member| member.entry_id == entry);
        if !(was_warned && plays && self.event.settings.second_warning_loses) {
            return Ok(Vec::new());
        }
        Ok(vec![self.lose(game, sheet.seat_in(game, entry), false)?])
    }

    /// If a ruling has already made the other player lose, both have lost.
    fn lose(&mut self, game: &Game, seat: Seat, is_forfeit: bool) -> Result<Effect> {
        let given = given_up(seat, is_forfeit);
        let is_ruled_against = |result: &GameResult| {
            game.result_source == Some(ResultSource::Ruling) && result.of(!seat) == given.of(seat)
        };
        let both = GameResult {
            first: given.of(seat),
            second: given.of(seat),
        };
        self.set_result(
            game,
            Some(
                game.result()
                    .filter(is_ruled_against)
                    .map_or(given, |_| both),
            ),
        )
    }

    fn deduct(&mut self, sheet: &Sheet, entry_id: EntryId, points: Points) -> Result<Vec<Effect>> {
        let deduction = Adjustment {
            id: AdjustmentId::default(),
            event_id: self.event.id,
            entry_id,
            round_number: sheet.last_published(),
            points: Points::ZERO - points,
            by_ruling: true,
            reason: String::new(),
        };
        Ok(vec![Effect::Deduction {
            adjustment_id: adjustments::insert(self.conn, &deduction)?.id,
        }])
    }

    fn disqualify(&mut self, sheet: &Sheet, id: EntryId) -> Result<Vec<Effect>> {
        let entry = sheet.roster.entry(id)?;
        sheet.roster.require_qualified(entry)?;
        entries::update(
            self.conn,
            &Entry {
                status: EntryStatus::Withdrawn,
                disqualified: true,
                version: entry.version + 1,
                ..entry.clone()
            },
        )?;
        let had_withdrawn = entry.status == EntryStatus::Withdrawn;
        let mut effects = vec![Effect::Exclusion {
            entry_id: id,
            had_withdrawn,
            round: sheet.last_published(),
        }];
        let games = sheet
            .published()
            .iter()
            .filter_map(|paired| paired.table_of(id))
            .flat_map(|table| table.active_games());
        for game in games.filter(|game| game.result().is_none()) {
            let was_begun = game.has_record() || self.dispute.game_id == Some(game.id);
            effects.push(self.lose(game, sheet.seat_in(game, id), !was_begun)?);
        }
        Ok(effects)
    }
}

fn needs_both_players(remedy: Remedy) -> bool {
    match remedy {
        Remedy::SetResult { first, second } => first.is_played() || second.is_played(),
        _ => matches!(remedy, Remedy::Replay {}),
    }
}

pub(super) const fn clock(game: &mut Game, seat: SeatName) -> &mut Option<i32> {
    if matches!(seat.0, Seat::First) {
        &mut game.first_seconds_left
    } else {
        &mut game.second_seconds_left
    }
}
