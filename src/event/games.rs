//! Finding and changing one game of the event.

use super::settle::Cause;
use super::{EventState, PairedRound, SeatedGame, Table};
use crate::model::{Error, Game, GameId, Pairing, PairingId, Result, Round};

impl EventState {
    /// It may be annulled.
    pub(crate) fn game(&self, id: GameId) -> Result<&Game> {
        self.all_games()
            .find(|game| game.id == id)
            .ok_or_else(|| Error::not_found("game", id))
    }

    /// The table of a pairing that is not void, with its round.
    pub(crate) fn table(&self, id: PairingId) -> Option<(&PairedRound, &Table)> {
        self.rounds.iter().rev().find_map(|paired| {
            let table = paired.tables.iter().find(|table| table.pairing.id == id)?;
            Some((paired, table))
        })
    }

    /// A copy of a game with its surroundings, to be changed and given to `put_game`.
    pub(crate) fn seated_game(&self, id: GameId) -> Result<SeatedGame> {
        let game = self.game(id)?;
        let missing = || Error::not_found("game", id);
        let pairing = self
            .all_pairings()
            .find(|pairing| pairing.id == game.pairing_id)
            .ok_or_else(missing)?;
        let round = self
            .all_rounds()
            .find(|round| round.id == pairing.round_id)
            .ok_or_else(missing)?;
        Ok(self.seat_game(round, pairing, game))
    }

    pub(crate) fn seat_game(&self, round: &Round, pairing: &Pairing, game: &Game) -> SeatedGame {
        SeatedGame {
            game: game.clone(),
            table_number: pairing.table_number,
            round_number: round.number,
            round_status: round.status,
            is_round_locked: round.locked,
            players: self.roster.players_of(game).map(|player| player.cloned()),
        }
    }

    /// Takes in a game whose result was changed on its own.
    pub(crate) fn put_game(&mut self, seated: &SeatedGame) -> Result<()> {
        *self.game_mut(seated.game.id)? = seated.game.clone();
        self.unsettled.insert(Cause::Results {
            round: seated.round_number,
        });
        Ok(())
    }

    /// Changes a game and raises its version. An annulled game leaves its table, and returns if that is undone.
    pub(super) fn revise_game(&mut self, id: GameId, change: impl FnOnce(&mut Game)) -> Result<()> {
        let game = self.game_mut(id)?;
        let was_annulled = game.is_annulled();
        change(game.revise());

        if was_annulled != game.is_annulled() {
            let game = game.clone();
            self.voided.games.remove(&id);
            if let Some(table) = self.table_mut(game.pairing_id) {
                table.games.retain(|other| other.id != id);
            }
            self.place_game(game);
        }
        Ok(())
    }

    /// Adds a game that has not begun, with the same table, place and players as `model`.
    pub(super) fn add_game_like(&mut self, model: &Game) -> GameId {
        let id = GameId(self.unsaved_id());
        self.place_game(Game {
            id,
            event_id: model.event_id,
            pairing_id: model.pairing_id,
            version: 1,
            board: model.board,
            sequence: model.sequence,
            first_member_id: model.first_member_id,
            second_member_id: model.second_member_id,
            ..Game::default()
        });
        id
    }

    fn place_game(&mut self, game: Game) {
        match self.table_mut(game.pairing_id) {
            Some(table) if !game.is_annulled() => {
                table.games.push(game);
                table.sort_games();
            }
            _ => {
                self.voided.games.insert(game.id, game);
            }
        }
    }

    pub(super) fn table_mut(&mut self, id: PairingId) -> Option<&mut Table> {
        let mut tables = self
            .rounds
            .iter_mut()
            .rev()
            .flat_map(|paired| &mut paired.tables);
        tables.find(|table| table.pairing.id == id)
    }

    pub(super) fn game_mut(&mut self, id: GameId) -> Result<&mut Game> {
        self.all_games_mut()
            .find(|game| game.id == id)
            .ok_or_else(|| Error::not_found("game", id))
    }

    pub(super) fn all_games_mut(&mut self) -> impl Iterator<Item = &mut Game> {
        let tables = self
            .rounds
            .iter_mut()
            .rev()
            .flat_map(|paired| &mut paired.tables);
        tables
            .flat_map(|table| &mut table.games)
            .chain(self.voided.games.values_mut())
    }
}
