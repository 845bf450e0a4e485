//! A knockout, and a match, which is a knockout of two. Both are kept in step with their results.

use super::FormatRules;
use crate::event::settle::Cause;
use crate::event::{EventState, Hall, NewTable, PairedRound, Seating, Table};
use crate::model::{AppliedRemedy, EntryId, Game, GameStatus, LeaversGame, Result, fault};
use crate::rules::Seat;
use crate::tournament::knockout::{Bracket, Slot, Tie};
use crate::tournament::matches::{self, TieRule, Verdict};
use crate::tournament::{ByeKind, GameResult};

pub(super) const KNOCKOUT_RULES: FormatRules = FormatRules {
    most_entries: 256,
    has_fixed_field: true,
    pairs_ahead: false,
    rounds_that_fix_numbers: 1,
    spare_bye: ByeKind::Rest,
};

pub(super) const MATCH_RULES: FormatRules = FormatRules {
    most_entries: 2,
    ..KNOCKOUT_RULES
};

/// Reading the bracket.
impl EventState {
    /// The whole draw, with what was paired in rounds 1 to `through`.
    pub(crate) fn bracket(&self, through: i32) -> Bracket {
        let has_third_place = self.settings().matches.third_place;
        Bracket::new(
            self.roster.entries().len(),
            has_third_place,
            |index, place| {
                let paired = self
                    .rounds
                    .get(index)
                    .filter(|paired| paired.number() <= through)?;
                let Some(table) = paired.table_in_bracket(place) else {
                    return Some(([Slot::Empty; 2], Slot::Empty));
                };
                let slots = table.pairing.seats().map(|entry| self.slot_of(entry));
                let (verdict, _) = self.decide_match(table);
                let winner = match verdict {
                    Verdict::Open => Slot::Undecided,
                    Verdict::Won(seat) => slots[seat],
                    Verdict::NoWinner => Slot::Empty,
                };
                Some(([slots.first, slots.second], winner))
            },
        )
    }

    /// The ties of one round, from the top, with what was paired in rounds 1 to `through`.
    fn ties(&self, round: i32, through: i32) -> Vec<Tie> {
        let Bracket(rounds) = self.bracket(through);
        rounds
            .into_iter()
            .nth(round as usize - 1)
            .unwrap_or_default()
    }

    fn slot_of(&self, entry: Option<EntryId>) -> Slot {
        match entry.and_then(|entry| self.roster.place(entry)) {
            Some(place) => Slot::Entrant(place),
            None => Slot::Empty,
        }
    }

    /// The seat that has won a table of a knockout or a match.
    pub(crate) fn match_winner(&self, table: &Table) -> Option<Seat> {
        if !self.has_bracket() {
            return None;
        }
        match self.decide_match(table) {
            (Verdict::Won(seat), _) => Some(seat),
            (Verdict::Open | Verdict::NoWinner, _) => None,
        }
    }

    /// The verdict on a table's match, and how many games that takes.
    fn decide_match(&self, table: &Table) -> (Verdict, usize) {
        let results: Vec<_> = table.games.iter().map(Game::result_for_pairing).collect();
        self.decide_match_on(table, &results)
    }

    /// Whether the match is won even without the forfeits of someone who has left.
    fn is_won_by_play(&self, table: &Table) -> bool {
        let played = |game: &Game| {
            game.result_for_pairing()
                .filter(|_| !game.is_forfeited_by_leaving())
        };
        let results: Vec<_> = table.games.iter().map(played).collect();
        matches!(self.decide_match_on(table, &results), (Verdict::Won(_), _))
    }

    fn decide_match_on(&self, table: &Table, results: &[Option<GameResult>]) -> (Verdict, usize) {
        let seats = table.pairing.seats();
        if seats.has_empty_seat() {
            return (Verdict::Won(Seat::First), 0);
        }

        let rules = self.settings().matches;
        let mut terms = matches::Terms {
            games: self.settings().games_per_pairing.into(),
            playoff_games: 0,
            holder: None,
        };
        match rules.tie {
            TieRule::Playoff => terms.playoff_games = rules.playoff_games.into(),
            TieRule::Holder => {
                let seat_of = |holder| {
                    if seats.first == Some(holder) {
                        Seat::First
                    } else {
                        Seat::Second
                    }
                };
                terms.holder = rules.holder_entry_id.map(seat_of);
            }
            TieRule::Draw => {}
        }
        terms.decide(results)
    }
}

impl PairedRound {
    /// The table of the tie at that place, counted from 0 at the top.
    pub(crate) fn table_in_bracket(&self, place: usize) -> Option<&Table> {
        self.tables
            .iter()
            .find(|table| table.pairing.bracket_place == Some(place as i32))
    }
}

/// Pairing a round.
impl EventState {
    pub(in crate::event) fn require_bracket_ready(&self) -> Result<()> {
        let rules = self.settings().matches;
        let has_holder = rules
            .holder_entry_id
            .is_some_and(|holder| self.roster.contains(holder));
        if rules.tie == TieRule::Holder && !has_holder {
            return Err(fault("matches.holder_entry_id", "name_the_holder"));
        }
        self.require_results(&self.rounds)
    }

    pub(super) fn pair_by_bracket(&self, round: i32) -> Result<Seating> {
        self.require_bracket_ready()?;
        let ties = self.ties(round, round - 1);
        let mut tables: Vec<NewTable> = ties
            .iter()
            .enumerate()
            .filter_map(|(place, tie)| self.table_for_tie(place, tie))
            .collect();
        // Those who play get the first tables, and the walkovers the rest.
        tables.sort_by_key(|table| table.second.is_none());
        Ok(Seating {
            tables,
            ..Seating::default()
        })
    }

    /// `None` if nobody is due there.
    fn table_for_tie(&self, place: usize, tie: &Tie) -> Option<NewTable> {
        let mut seeds: Vec<usize> = tie.due.iter().filter_map(|slot| slot.entrant()).collect();
        seeds.sort_unstable();
        if self.settings().top_seed_opens == Some(false) {
            seeds.reverse();
        }
        let mut entries = seeds.into_iter().map(|seed| self.roster.id_at(seed));
        Some(NewTable {
            first: entries.next()?,
            second: entries.next(),
            bracket_place: Some(place as i32),
            ..NewTable::default()
        })
    }
}

/// The match for third place, which can be added or dropped until it begins.
impl EventState {
    fn third_place_table(&self) -> Option<&Table> {
        // It follows the final, which is the only other tie of the last round.
        self.find_round(self.total_rounds())?.table_in_bracket(1)
    }

    pub(in crate::event) fn has_third_place_begun(&self) -> bool {
        self.third_place_table()
            .is_some_and(|table| self.has_begun(table))
    }

    /// Until the final is paired there is nothing to do, since pairing reads the setting.
    pub(in crate::event) fn follow_third_place_setting(&mut self) -> Result<()> {
        let round = self.total_rounds();
        if self.find_round(round).is_none() {
            return Ok(());
        }
        if let Some(pairing) = self.third_place_table().map(|table| table.pairing.id) {
            self.remove_table(round, pairing)?;
            self.round_mut(round)?.round.revise();
        }
        self.unsettled.insert(Cause::Results { round });
        Ok(())
    }
}

/// Following the results.
impl EventState {
    /// Goes round by round from the one that changed, since each decides who belongs in the next.
    pub(super) fn advance_bracket(&mut self, changed_round: i32, hall: &Hall) -> Result<()> {
        for round in changed_round..=self.last_paired() {
            if round <= self.last_published() {
                self.mark_games_kept_open(round)?;
            }
            self.reseed(round, hall)?;
            self.settle_matches(round)?;
        }
        Ok(())
    }

    /// A leaver's games that are open in an undecided match are so on purpose. Marking them keeps them
    /// open even if a correction takes them away, and undoing it brings them back.
    fn mark_games_kept_open(&mut self, round: i32) -> Result<()> {
        let mut kept = Vec::new();
        for (table, game) in self.open_games_of_leavers(round)? {
            if !self.is_won_by_play(table) {
                kept.push(game.id);
            }
        }
        for id in kept {
            self.game_mut(id)?.leavers_game = Some(LeaversGame::KeptOpen);
        }
        Ok(())
    }

    /// Seats anew each tie that a correction has changed. One that has begun stays, and marks its round.
    fn reseed(&mut self, round: i32, hall: &Hall) -> Result<()> {
        let paired = self.round(round)?;
        let ties = self.ties(round, round);
        let must_stay = self.ties_that_must_stay(paired, &ties);

        let mut seating = Seating::default();
        let mut outdated_pairings = Vec::new();
        let mut results_changed = false;
        for (place, tie) in ties.iter().enumerate().filter(|(_, tie)| tie.is_outdated()) {
            if must_stay[place] {
                results_changed = true;
                continue;
            }
            let old = paired.table_in_bracket(place).map(|table| &table.pairing);
            outdated_pairings.extend(old.map(|pairing| pairing.id));
            if let Some(mut table) = self.table_for_tie(place, tie) {
                table.number = old.map(|pairing| pairing.table_number);
                seating.tables.push(table);
            }
        }

        let is_reseeded = !seating.tables.is_empty();
        let mark_changes = results_changed != paired.round.results_changed;
        let hall =
            hall.with_tables_in_use(paired.tables.iter().map(|table| table.pairing.table_number));
        for pairing in outdated_pairings {
            self.remove_table(round, pairing)?;
        }
        if is_reseeded || mark_changes {
            self.round_mut(round)?.round.results_changed = results_changed;
            self.seat(round, seating, &hall)?;
        }
        Ok(())
    }

    /// For each tie, whether it keeps its players even if others now belong there.
    fn ties_that_must_stay(&self, paired: &PairedRound, ties: &[Tie]) -> Vec<bool> {
        let mut must_stay = Vec::new();
        for (place, tie) in ties.iter().enumerate() {
            let awaits_earlier_match = tie.due.contains(&Slot::Undecided);
            must_stay.push(
                self.require_unlocked(paired).is_err()
                    || awaits_earlier_match
                    || paired
                        .table_in_bracket(place)
                        .is_some_and(|table| self.has_begun(table)),
            );
        }

        // The final and the match for third place share their players, so while one keeps a player
        // who belongs in the other, both stay.
        let mut staying = ties.iter().zip(&must_stay).filter(|(_, stays)| **stays);
        let keeps_wrong_players = staying.any(|(tie, _)| tie.is_outdated());
        if ties.iter().any(|tie| tie.is_for_third_place) && keeps_wrong_players {
            must_stay.fill(true);
        }
        must_stay
    }

    /// Play that a ruling has wiped out counts too, since an appeal can bring it back.
    fn has_begun(&self, table: &Table) -> bool {
        let wiped_out_play = |applied: &AppliedRemedy| {
            let game = applied.game_id.and_then(|id| self.game(id).ok());
            applied.remedy.replaces_record()
                && game.is_some_and(|game| game.pairing_id == table.pairing.id)
        };
        table.is_disputed()
            || table.games.iter().any(|game| self.holds_play(game))
            || self
                .rulings_in_force()
                .flat_map(|ruling| &ruling.remedies)
                .any(wiped_out_play)
    }

    /// Someone who has left forfeits the games that this adds, which can decide the match in turn.
    fn settle_matches(&mut self, round: i32) -> Result<()> {
        loop {
            let paired = self.round(round)?.clone();
            for table in &paired.tables {
                self.fit_games_to_match(table)?;
            }
            if !paired.is_published() {
                return Ok(());
            }

            if self.forfeit_leavers(round)?.is_empty() {
                return Ok(());
            }
        }
    }

    /// Drops the games that can no longer matter, brings back those that can, and adds play-off games.
    fn fit_games_to_match(&mut self, table: &Table) -> Result<()> {
        let (verdict, length) = self.decide_match(table);
        let is_won_by_play = self.is_won_by_play(table);
        for (index, game) in table.games.iter().enumerate() {
            let is_superfluous = is_won_by_play && game.is_forfeited_by_leaving();
            let has_a_say = game.result().is_some() && !is_superfluous;
            let status = if index < length && (verdict == Verdict::Open || has_a_say) {
                GameStatus::Active
            } else {
                GameStatus::NotNeeded
            };
            if status != game.status {
                self.revise_game(game.id, |game| game.status = status)?;
            }
        }
        for index in table.games.len()..length {
            let game = self.new_game(&table.pairing, 1, index as i32 + 1);
            if let Some(table) = self.table_mut(table.pairing.id) {
                table.games.push(game);
                table.sort_games();
            }
        }
        Ok(())
    }
}
