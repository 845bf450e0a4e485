//! Results that nobody enters: those of games whose player has left or never came.

use serde::Serialize;

use super::{EventState, Table};
use crate::model::{
    BySeat, EntryId, Game, GameId, HoldsIds, IdMap, LeaversGame, Result, ResultSource,
};
use crate::rules::Seat;
use crate::tournament::{GameResult, SeatResult};

/// A result that a game got as the consequence of something else.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct GivenResult {
    pub game_id: GameId,
    pub result: GameResult,
}

impl HoldsIds for GivenResult {
    fn map_ids(&mut self, map: &mut IdMap<'_>) {
        self.game_id.map_ids(map);
    }
}

/// How a game is lost by someone who does not play it out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Defeat {
    /// The game counts as not played.
    ByForfeit,
    AtTheBoard,
}

impl Defeat {
    pub(super) fn of(self, loser: Seat) -> GameResult {
        let (first, second) = match self {
            Self::ByForfeit => (SeatResult::ForfeitLoss, SeatResult::ForfeitWin),
            Self::AtTheBoard => (SeatResult::Loss, SeatResult::Win),
        };
        let first_loses = GameResult { first, second };
        match loser {
            Seat::First => first_loses,
            Seat::Second => first_loses.reversed(),
        }
    }
}

/// The result of a game if either seat's player is away, or both are.
pub(super) fn forfeited(is_away: BySeat<bool>) -> Option<GameResult> {
    let results = is_away.map(|is_away| {
        if is_away {
            SeatResult::ForfeitLoss
        } else {
            SeatResult::ForfeitWin
        }
    });
    GameResult::new(results.first, results.second)
}

/// Giving forfeits.
impl EventState {
    /// Forfeits the round's games that have not begun and whose player has left, unless they are kept open.
    pub(super) fn forfeit_leavers(&mut self, round: i32) -> Result<Vec<GivenResult>> {
        // Without a fixed field, a leaver has a table only if an arbiter gave them one on purpose.
        if !self.format_rules().has_fixed_field {
            return Ok(Vec::new());
        }

        let mut forfeits = Vec::new();
        for (table, game) in self.open_games_of_leavers(round)? {
            if !game.has_record() && !self.is_kept_open(table, game) {
                let result = self.forfeit_due(table, game);
                forfeits.extend(result.map(|result| GivenResult {
                    game_id: game.id,
                    result,
                }));
            }
        }
        self.give_results(&forfeits)?;
        Ok(forfeits)
    }

    pub(super) fn give_results(&mut self, results: &[GivenResult]) -> Result<()> {
        for given in results {
            self.revise_game(given.game_id, |game| {
                game.set_result(Some(given.result), ResultSource::Entered);
                if !game.was_played() {
                    game.leavers_game = Some(LeaversGame::Forfeited);
                }
            })?;
        }
        Ok(())
    }

    /// The result that follows if one of the game's players has left, or both have.
    fn forfeit_due(&self, table: &Table, game: &Game) -> Option<GameResult> {
        let entries = table.entries_in(game);
        forfeited(entries.map(|entry| entry.is_some_and(|entry| self.roster.has_withdrawn(entry))))
    }

    pub(super) fn open_games_of_leavers(&self, round: i32) -> Result<Vec<(&Table, &Game)>> {
        let mut games = Vec::new();
        for table in &self.round(round)?.tables {
            for game in table.active_games() {
                if game.result().is_none() && self.forfeit_due(table, game).is_some() {
                    games.push((table, game));
                }
            }
        }
        Ok(games)
    }

    /// A match that is seated again has new games, which follow those that it had before.
    fn is_kept_open(&self, table: &Table, game: &Game) -> bool {
        let is_its_forerunner = |old: &&Game| {
            let old_pairing = self.voided.pairings.get(&old.pairing_id);
            old.members() == game.members()
                && old.sequence == game.sequence
                && old_pairing.is_some_and(|old| old.round_id == table.pairing.round_id)
        };
        let is_marked = |game: &Game| game.leavers_game == Some(LeaversGame::KeptOpen);
        is_marked(game)
            || self
                .voided
                .games
                .values()
                .rfind(is_its_forerunner)
                .is_some_and(is_marked)
    }
}

/// Taking forfeits back.
impl EventState {
    /// Whether all that the game holds is the forfeit of someone who has left. That is no play, and
    /// nothing is lost if it gives way, since the same players at a new game would get it again.
    fn is_automatic_forfeit(&self, game: &Game) -> bool {
        game.is_forfeited_by_leaving()
            && self
                .table(game.pairing_id)
                .is_some_and(|(_, table)| game.result() == self.forfeit_due(table, game))
    }

    /// Whether dropping the game would lose something that was played or entered.
    pub(super) fn holds_play(&self, game: &Game) -> bool {
        game.has_started() && !self.is_automatic_forfeit(game)
    }

    /// The games that the entry has forfeited by leaving, up to that round.
    pub(super) fn forfeits_for_leaving(&self, entry: EntryId, through_round: i32) -> Vec<GameId> {
        let rounds = self.published().iter().take(through_round as usize);
        let mut forfeits = Vec::new();
        for table in rounds.filter_map(|paired| paired.table_of(entry)) {
            for game in table
                .games
                .iter()
                .filter(|game| game.is_forfeited_by_leaving())
            {
                let own = game
                    .result()
                    .map(|result| result.of(table.seat_in(game, entry)));
                if own == Some(SeatResult::ForfeitLoss) {
                    forfeits.push(game.id);
                }
            }
        }
        forfeits
    }

    /// Someone who is back has missed the games that counted all the same, so those forfeits stop
    /// giving way. A game that was not needed is theirs to play if it ever is.
    pub(super) fn forget_leaving(&mut self, entry: EntryId) -> Result<()> {
        for id in self.forfeits_for_leaving(entry, self.last_published()) {
            let game = self.game_mut(id)?;
            if game.is_active() {
                game.leavers_game = None;
            } else {
                game.revise().set_result(None, ResultSource::Entered);
            }
        }
        Ok(())
    }
}
