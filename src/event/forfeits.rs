//! Results that nobody enters: those of games whose player has left or never came.

use serde::Serialize;

use super::EventState;
use crate::model::{BySeat, GameId, HoldsIds, IdMap, Result, ResultSource};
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

impl EventState {
    /// Forfeits the round's games that have not begun and whose player has left, except the `spared`.
    pub(super) fn forfeit_leavers(
        &mut self,
        round: i32,
        spared: &[GameId],
    ) -> Result<Vec<GivenResult>> {
        // Without a fixed field, a leaver has a table only if an arbiter gave them one on purpose.
        if !self.format_rules().has_fixed_field {
            return Ok(Vec::new());
        }

        let mut forfeits = Vec::new();
        for table in &self.round(round)?.tables {
            for game in table.active_games() {
                if game.has_started() || spared.contains(&game.id) {
                    continue;
                }
                let has_left = table
                    .entries_in(game)
                    .map(|entry| entry.is_some_and(|entry| self.roster.has_withdrawn(entry)));
                if let Some(result) = forfeited(has_left) {
                    forfeits.push(GivenResult {
                        game_id: game.id,
                        result,
                    });
                }
            }
        }
        self.give_results(&forfeits)?;
        Ok(forfeits)
    }

    pub(super) fn give_results(&mut self, results: &[GivenResult]) -> Result<()> {
        for given in results {
            self.revise_game(given.game_id, |game| {
                game.set_result(Some(given.result), ResultSource::Entered)
            })?;
        }
        Ok(())
    }
}
