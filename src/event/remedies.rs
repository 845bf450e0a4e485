//! Carries out what a ruling orders, and notes what each order replaced so that an appeal can undo it.

use chrono::NaiveDateTime;

use super::forfeits::Defeat;
use super::{EventState, Replay, ResultsAre};
use crate::model::{
    AppliedRemedy, Code, DisputeId, Effect, EntryId, EntryStatus, Faults, Game, GameId, GameStatus,
    HoldsIds, IdMap, Level, Remedy, Result, ResultSource, SECONDS_IN_A_DAY, SeatName, fault,
    fault_with,
};
use crate::rules::Seat;
use crate::tournament::{GameResult, Points, SeatResult};

/// A game that a ruling wrote to, as it first was and as the ruling left it.
pub(crate) struct ChangedGame {
    pub before: Game,
    pub after: Game,
}

impl HoldsIds for ChangedGame {
    fn map_ids(&mut self, map: &mut IdMap<'_>) {
        self.before.map_ids(map);
        self.after.map_ids(map);
    }
}

/// One ruling while it is being carried out.
pub(super) struct Enforcement<'a> {
    pub state: &'a mut EventState,
    pub case: DisputeId,
    disputed_game: Option<GameId>,
    level: Level,
    now: NaiveDateTime,
    changed_games: Vec<ChangedGame>,
}

/// Names the fields of the remedy at that index of the request.
#[derive(Clone, Copy)]
struct RemedyPath(usize);

impl RemedyPath {
    fn field(self, name: &str) -> String {
        format!("remedies[{}].{name}", self.0)
    }
}

impl<'a> Enforcement<'a> {
    pub(super) fn new(
        state: &'a mut EventState,
        case: DisputeId,
        level: Level,
        now: NaiveDateTime,
    ) -> Result<Self> {
        let disputed_game = state.case(case)?.dispute.game_id;
        Ok(Self {
            state,
            case,
            disputed_game,
            level,
            now,
            changed_games: Vec::new(),
        })
    }

    pub(super) fn into_changed_games(self) -> Vec<ChangedGame> {
        self.changed_games
    }

    /// Every change of a game goes through here, since a locked round refuses even a ruling.
    pub(super) fn edit(&mut self, id: GameId, change: impl FnOnce(&mut Game)) -> Result<()> {
        let before = self.state.game(id)?.clone();
        if let Some((paired, _)) = self.state.table(before.pairing_id) {
            self.state.require_unlocked(paired)?;
        }
        let settings = self.state.settings().clone();
        self.state.revise_game(id, |game| {
            change(game);
            game.hold_back_new_actions(&before, &settings, self.now);
        })?;

        let after = self.state.game(id)?.clone();
        match self
            .changed_games
            .iter_mut()
            .find(|changed| changed.before.id == id)
        {
            Some(changed) => changed.after = after,
            None => self.changed_games.push(ChangedGame { before, after }),
        }
        Ok(())
    }

    fn subject(&self) -> Option<Game> {
        self.state.game_in_place_of(self.disputed_game?).cloned()
    }

    pub(super) fn apply_all(&mut self, remedies: &[Remedy]) -> Result<Vec<AppliedRemedy>> {
        let mut applied = Vec::new();
        for (index, remedy) in remedies.iter().copied().enumerate() {
            let game_id = self.subject().map(|game| game.id);
            let effects = self.apply(remedy, RemedyPath(index), &applied)?;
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
        path: RemedyPath,
        so_far: &[AppliedRemedy],
    ) -> Result<Vec<Effect>> {
        if remedy
            .entry()
            .is_some_and(|entry| !self.state.roster.contains(entry))
        {
            return Err(fault(&path.field("entry_id"), "no_such_entry"));
        }
        match remedy {
            Remedy::SetResult { first, second } => self.award_result(first, second, path),
            Remedy::Rewind { keep } => self.rewind(keep, path),
            Remedy::Replay {} => self.order_replay(path),
            Remedy::AdjustClock { seat, seconds } => self.adjust_clock(seat, seconds, path),
            Remedy::Warning { entry_id } => self.warn(entry_id, so_far),
            Remedy::DeductPoints { entry_id, points } => self.deduct(entry_id, points, path),
            Remedy::Disqualify { entry_id } => self.disqualify(entry_id),
        }
    }

    /// The subject, for a remedy that cannot do without one.
    fn require_subject(&self, path: RemedyPath) -> Result<Game> {
        match self.subject() {
            Some(game) if game.status == GameStatus::NotNeeded => Err(Code::GameNotNeeded.into()),
            Some(game) => Ok(game),
            None if self.disputed_game.is_some() => Err(Code::GameAnnulled.into()),
            None => Err(fault(&path.field("kind"), "needs_a_game")),
        }
    }

    fn award_result(
        &mut self,
        first: SeatResult,
        second: SeatResult,
        path: RemedyPath,
    ) -> Result<Vec<Effect>> {
        let game = self.require_subject(path)?;
        if first.is_played() || second.is_played() {
            require_both_players(&game)?;
        }
        let result = GameResult::new(first, second)
            .ok_or_else(|| fault(&path.field("second"), "impossible_result"))?;
        Ok(vec![self.set_result(&game, Some(result))?])
    }

    fn set_result(&mut self, game: &Game, result: Option<GameResult>) -> Result<Effect> {
        self.state.require_not_ruled_higher(game, self.level)?;
        self.edit(game.id, |game| {
            game.set_result(result, ResultSource::Ruling)
        })?;
        Ok(Effect::Result {
            game_id: game.id,
            before: game.result().zip(game.result_source),
            after: result,
            leavers_game: game.leavers_game,
        })
    }

    fn rewind(&mut self, keep: usize, path: RemedyPath) -> Result<Vec<Effect>> {
        let game = self.require_subject(path)?;
        let replay = Replay::to_build_on(&game, self.state.settings())?;
        let recorded = replay.game.actions().len();
        if keep >= recorded {
            return Err(fault_with(
                &path.field("keep"),
                "nothing_to_rewind",
                |message| message.number("count", recorded),
            ));
        }

        let mut effects = Vec::new();
        // Play goes on, so a result that was ruled no longer holds.
        if game.result_source == Some(ResultSource::Ruling) {
            effects.push(self.set_result(&game, None)?);
        }
        let shorter = replay.cut_to(keep);
        self.edit(game.id, |game| {
            game.set_record(replay.terms, &shorter, ResultsAre::Open)
        })?;
        effects.push(Effect::Record {
            game_id: game.id,
            before: Box::new(game.freeze(self.state.settings())),
            irregularity: game.irregularity,
            after: shorter.to_string(),
            clock: game.clock,
        });
        Ok(effects)
    }

    fn order_replay(&mut self, path: RemedyPath) -> Result<Vec<Effect>> {
        let game = self.require_subject(path)?;
        require_both_players(&game)?;
        self.state.require_not_ruled_higher(&game, self.level)?;
        self.edit(game.id, |game| game.status = GameStatus::Annulled)?;
        let new_game_id = self.state.add_game_like(&game);
        Ok(vec![Effect::Replaced {
            game_id: game.id,
            new_game_id,
        }])
    }

    /// Where the service runs no clock, only a time that someone noted changes.
    fn adjust_clock(
        &mut self,
        seat: SeatName,
        seconds: i32,
        path: RemedyPath,
    ) -> Result<Vec<Effect>> {
        let game = self.require_subject(path)?;
        let mut faults = Faults::default();
        faults.within(
            &path.field("seconds"),
            seconds,
            -SECONDS_IN_A_DAY..=SECONDS_IN_A_DAY,
        );
        faults.finish()?;

        let before = game.seconds_left()[seat.0];
        let after = before.map(|left| (left + seconds).clamp(0, SECONDS_IN_A_DAY));
        let added_ms = 1000 * i64::from(seconds);
        self.edit(game.id, |game| {
            game.set_seconds_left(seat.0, after);
            if let Some(clock) = &mut game.clock {
                clock.add_time(seat.0, added_ms);
            }
        })?;
        Ok(vec![Effect::Clock {
            game_id: game.id,
            seat,
            before,
            had_result: game.result().is_some(),
            added_ms: game.clock.is_some().then_some(added_ms),
            actions: game.actions,
        }])
    }

    /// A warning has an effect only where the event lets a player's second one in a game lose it.
    fn warn(&mut self, entry: EntryId, so_far: &[AppliedRemedy]) -> Result<Vec<Effect>> {
        let Some(game) = self.subject() else {
            return Ok(Vec::new());
        };
        let in_force = self
            .state
            .rulings_in_force()
            .flat_map(|ruling| &ruling.remedies);
        let was_warned = in_force
            .chain(so_far)
            .any(|earlier| earlier.is_warning(entry, Some(game.id)));
        let players = self.state.roster.players_of(&game);
        let seat =
            players.seat_where(|player| player.is_some_and(|player| player.entry_id == entry));

        match seat {
            Some(seat) if was_warned && self.state.settings().second_warning_loses => {
                Ok(vec![self.declare_lost(&game, seat, Defeat::AtTheBoard)?])
            }
            _ => Ok(Vec::new()),
        }
    }

    /// If a ruling has already made the other player lose in the same way, both have lost.
    fn declare_lost(&mut self, game: &Game, loser: Seat, defeat: Defeat) -> Result<Effect> {
        let mut result = defeat.of(loser);
        let loss = result.of(loser);
        let is_ruled = game.result_source == Some(ResultSource::Ruling);
        if is_ruled && game.result().is_some_and(|ruled| ruled.of(!loser) == loss) {
            result = GameResult {
                first: loss,
                second: loss,
            };
        }
        self.set_result(game, Some(result))
    }

    fn deduct(&mut self, entry: EntryId, points: Points, path: RemedyPath) -> Result<Vec<Effect>> {
        if points <= Points::ZERO || !points.is_modest() {
            return Err(fault(&path.field("points"), "not_positive"));
        }
        let adjustment_id = self.state.deduct_by_ruling(entry, points);
        Ok(vec![Effect::Deduction { adjustment_id }])
    }

    fn disqualify(&mut self, id: EntryId) -> Result<Vec<Effect>> {
        let roster = &mut self.state.roster;
        roster.require_not_disqualified(roster.entry(id)?)?;
        let had_withdrawn = roster.has_withdrawn(id);
        let entry = roster.entry_mut(id)?.revise();
        entry.status = EntryStatus::Withdrawn;
        entry.disqualified = true;

        let mut open_games = Vec::new();
        for table in self
            .state
            .published()
            .iter()
            .filter_map(|paired| paired.table_of(id))
        {
            let open = table.active_games().filter(|game| game.result().is_none());
            open_games.extend(open.map(|game| (game.clone(), table.seat_in(game, id))));
        }

        let mut effects = vec![Effect::Exclusion {
            entry_id: id,
            had_withdrawn,
            round: self.state.last_published(),
        }];
        for (game, seat) in open_games {
            let was_begun = game.has_record() || self.disputed_game == Some(game.id);
            let defeat = if was_begun {
                Defeat::AtTheBoard
            } else {
                Defeat::ByForfeit
            };
            effects.push(self.declare_lost(&game, seat, defeat)?);
        }
        Ok(effects)
    }
}

fn require_both_players(game: &Game) -> Result<()> {
    if game.members().has_empty_seat() {
        return Err(Code::SeatEmpty.into());
    }
    Ok(())
}
