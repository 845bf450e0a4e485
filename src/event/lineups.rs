//! Who plays for each team in a round. Line-ups are hidden until they are due, and then fill the games' seats.

use chrono::{NaiveDateTime, TimeDelta};

use super::forfeits::forfeited;
use super::settle::Cause;
use super::{EventState, PairedRound, Table};
use crate::model::{
    BySeat, Code, EntryId, Error, Faults, Game, GameId, Member, MemberId, PlayerId, Result,
    ResultSource, TeamRules,
};
use crate::tournament::GameResult;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineupAuthor {
    /// Is bound by the deadline.
    Captain,
    /// Can still mend a line-up until a game of the match has begun.
    Arbiter,
}

/// A game's players and result, as the line-ups make them.
struct SeatedBoard {
    game: GameId,
    players: BySeat<Option<MemberId>>,
    result: Option<GameResult>,
}

impl EventState {
    /// Refuses unless the event has teams, and that round.
    pub(crate) fn lineup_rules(&self, round: i32) -> Result<TeamRules> {
        match self.settings().teams {
            Some(rules) if (1..=self.total_rounds()).contains(&round) => Ok(rules),
            _ => Err(Error::not_found("lineup", round)),
        }
    }

    /// `None` without a start time for the round. Line-ups are then due when it is published.
    pub(crate) fn lineup_deadline(&self, round: i32) -> Option<NaiveDateTime> {
        let starts_at = self.times.get(&round)?.starts_at?;
        Some(starts_at - TimeDelta::minutes(self.settings().teams?.lineup_minutes.into()))
    }

    pub(crate) fn are_lineups_revealed(&self, round: i32) -> bool {
        self.find_round(round)
            .is_some_and(|paired| paired.is_published() && paired.round.lineups_until.is_none())
    }

    /// The last published round while it awaits its line-ups, and then the one after it.
    pub(crate) fn next_round_for_lineups(&self) -> i32 {
        let last = self.last_published();
        if last > 0 && !self.are_lineups_revealed(last) {
            return last;
        }
        (last + 1).min(self.total_rounds())
    }

    /// Those that have a match in the round and have handed nothing in, until the line-ups are revealed.
    pub(crate) fn teams_without_lineup(&self, paired: &PairedRound) -> Vec<EntryId> {
        let round = paired.number();
        if self.settings().teams.is_none() || self.are_lineups_revealed(round) {
            return Vec::new();
        }
        let matches = paired.tables.iter().filter(|table| !table.games.is_empty());
        matches
            .flat_map(|table| table.pairing.entries())
            .filter(|team| !self.roster.has_withdrawn(*team))
            .filter(|team| !self.lineups.contains_key(&(*team, round)))
            .collect()
    }

    /// From the top board down: the line-up that was handed in, or else the top of the roster.
    pub(crate) fn lineup(&self, team: EntryId, round: i32) -> Vec<MemberId> {
        if let Some(handed_in) = self.lineups.get(&(team, round)) {
            return handed_in.clone();
        }
        let boards = self.settings().teams.map_or(0, |teams| teams.boards);
        self.roster
            .squad(team)
            .take(boards.into())
            .map(|member| member.id)
            .collect()
    }

    pub(crate) fn require_lineup_open(
        &self,
        team: EntryId,
        round: i32,
        author: LineupAuthor,
        now: NaiveDateTime,
    ) -> Result<()> {
        self.event.require_unfinished()?;
        if let Some(paired) = self.find_round(round) {
            self.require_unlocked(paired)?;
            if paired.table_of(team).is_some_and(has_begun) {
                return Err(Code::LineupClosed.into());
            }
        }

        let is_late = self.are_lineups_revealed(round)
            || self
                .lineup_deadline(round)
                .is_some_and(|deadline| deadline <= now);
        if is_late && author == LineupAuthor::Captain {
            return Err(Code::LineupClosed.into());
        }
        Ok(())
    }

    pub(crate) fn hand_in_lineup(
        &mut self,
        team: EntryId,
        round: i32,
        players: &[PlayerId],
        author: LineupAuthor,
        now: NaiveDateTime,
    ) -> Result<()> {
        let rules = self.lineup_rules(round)?;
        self.require_lineup_open(team, round, author, now)?;

        let chosen: Vec<&Member> = self
            .roster
            .squad(team)
            .filter(|member| players.contains(&member.player_id))
            .collect();
        let is_in_roster_order = chosen.iter().map(|member| &member.player_id).eq(players);
        let mut faults = Faults::default();
        faults.count("player_ids", players.len(), rules.lineup_size());
        faults.require(is_in_roster_order, "player_ids", "not_in_roster_order");
        faults.finish()?;

        let lineup = chosen.iter().map(|member| member.id).collect();
        self.lineups.insert((team, round), lineup);
        self.unsettled.insert(Cause::Lineups { round });
        Ok(())
    }

    /// Stops waiting for a round's line-ups, whether or not their deadline has come.
    pub(crate) fn reveal_lineups(&mut self, round: i32) -> Result<()> {
        let awaiting = &mut self.round_mut(round)?.round;
        if awaiting.lineups_until.is_none() {
            return Err(Code::LineupClosed.into());
        }
        awaiting.revise().lineups_until = None;
        self.unsettled.insert(Cause::Lineups { round });
        Ok(())
    }

    /// Reveals them if their deadline has come, and says whether it had.
    pub(crate) fn reveal_lineups_if_due(&mut self, round: i32, now: NaiveDateTime) -> Result<bool> {
        let deadline = self
            .find_round(round)
            .and_then(|paired| paired.round.lineups_until);
        let is_due = deadline.is_some_and(|deadline| deadline <= now);
        if is_due {
            self.reveal_lineups(round)?;
        }
        Ok(is_due)
    }

    /// Follows a change of the round's start. A deadline that is now in the past reveals the line-ups.
    pub(super) fn move_lineup_deadline(&mut self, round: i32, now: NaiveDateTime) {
        let deadline = self
            .lineup_deadline(round)
            .filter(|deadline| *deadline > now);
        if let Ok(paired) = self.round_mut(round)
            && paired.round.lineups_until.is_some()
        {
            paired.round.lineups_until = deadline;
            self.unsettled.insert(Cause::Lineups { round });
        }
    }

    /// Puts the round's line-ups in the matches that have not begun, once they are revealed.
    pub(super) fn seat_lineups(&mut self, round: i32) -> Result<()> {
        if self.settings().teams.is_none() {
            return Ok(());
        }
        self.unsettled.insert(Cause::Results { round });
        if !self.are_lineups_revealed(round) {
            return Ok(());
        }

        let mut teams = Vec::new();
        let mut boards = Vec::new();
        for table in self
            .round(round)?
            .tables
            .iter()
            .filter(|table| !has_begun(table))
        {
            teams.extend(table.pairing.entries());
            boards.extend(
                table
                    .games
                    .iter()
                    .filter_map(|game| self.reseated_board(round, table, game)),
            );
        }

        // A line-up that stood in is kept as if handed in, so that a new reserve cannot change it.
        for team in teams {
            self.lineups.insert((team, round), self.lineup(team, round));
        }
        for board in boards {
            self.revise_game(board.game, |game| {
                game.set_members(board.players);
                game.set_result(board.result, ResultSource::Entered);
            })?;
        }
        Ok(())
    }

    /// `None` if the game is as the line-ups want it. An empty seat forfeits.
    fn reseated_board(&self, round: i32, table: &Table, game: &Game) -> Option<SeatedBoard> {
        let teams = table.entries_in(game);
        let players = teams.map(|team| {
            self.lineup(team?, round)
                .get(game.board as usize - 1)
                .copied()
        });
        let has_same_players = players == game.members();
        let is_ruled = has_same_players && game.result_source == Some(ResultSource::Ruling);

        let result = if players.has_empty_seat() && !is_ruled {
            forfeited(BySeat::from_fn(|seat| {
                players[seat].is_none()
                    || teams[seat].is_some_and(|team| self.roster.has_withdrawn(team))
            }))
        } else if has_same_players || !was_seated(table) {
            // Before its first seating, a game has a result only if a team has left, and that stands.
            game.result()
        } else {
            None
        };
        (!has_same_players || result != game.result()).then_some(SeatedBoard {
            game: game.id,
            players,
            result,
        })
    }
}

fn was_seated(table: &Table) -> bool {
    table.games.iter().any(|game| !game.members().is_empty())
}

/// Forfeits do not begin a match, since they follow from the line-ups themselves.
fn has_begun(table: &Table) -> bool {
    let is_under_way = |game: &Game| game.has_record() || game.disputed || game.was_played();
    was_seated(table) && table.games.iter().any(is_under_way)
}
