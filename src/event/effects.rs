//! What a change has done to all that is published, found by comparing the event before and after it.

use std::collections::HashMap;

use chrono::NaiveDateTime;

use super::EventState;
use crate::model::{Effects, Entry, EntryId, Game, GameId, Subject};
use crate::tournament::ByeKind;

/// A game of a published round, with its table's number.
type PlacedGame<'a> = (i32, &'a Game);
/// By entry and round number.
type Byes = HashMap<(EntryId, i32), ByeKind>;

impl EventState {
    /// Notes the time of each record and result that differs from those in `before`.
    pub(crate) fn note_times_since(&mut self, before: &Self, now: NaiveDateTime) {
        let earlier: HashMap<GameId, &Game> =
            before.all_games().map(|game| (game.id, game)).collect();
        let unplayed = Game::default();
        for game in self.all_games_mut() {
            let earlier = earlier.get(&game.id).copied().unwrap_or(&unplayed);
            if game.actions != earlier.actions || game.result() != earlier.result() {
                game.note_times_since(earlier, now);
            }
        }
    }

    /// Both states must be settled and saved.
    pub(crate) fn effects_since(&self, before: &Self) -> Effects {
        let mut effects = self.effects_on_games(before);

        if self.published_tables_and_byes() != before.published_tables_and_byes() {
            effects.touch([Subject::Pairings, Subject::Standings]);
        }
        if self.roster != before.roster || self.announced_byes() != before.announced_byes() {
            effects.touch([Subject::Entries]);
        }
        if !self.ranks_the_same_entries_as(before) || self.adjustments != before.adjustments {
            effects.touch([Subject::Standings]);
        }
        if self.settings() != before.settings() {
            effects.touch([Subject::Event, Subject::Standings]);
        }
        let locks = |state: &Self| -> Vec<bool> {
            state
                .published()
                .iter()
                .map(|paired| paired.round.locked)
                .collect()
        };
        if self.event.status != before.event.status
            || self.times != before.times
            || locks(self) != locks(before)
        {
            effects.touch([Subject::Event]);
        }
        effects
    }

    fn effects_on_games(&self, before: &Self) -> Effects {
        let mut effects = Effects::default();
        let mut earlier: HashMap<GameId, PlacedGame<'_>> = before
            .published_games()
            .map(|(table, game)| (game.id, (table, game)))
            .collect();

        let has_new_details = |game: &Game| {
            let mut players = self.roster.players_of(game).into_iter().flatten();
            players.any(|player| {
                let earlier = before.roster.member(player.id);
                earlier.is_some_and(|earlier| !earlier.looks_alike_in_a_game(player))
            })
        };
        for (table, game) in self.published_games() {
            match earlier.remove(&game.id) {
                Some(same) if same == (table, game) && !has_new_details(game) => continue,
                Some((old_table, old_game)) => {
                    effects.touch_by_game(old_game, game);
                    if old_table != table || has_new_details(game) {
                        effects.touch([Subject::Pairings]);
                    }
                }
                None => {
                    effects.touch_by_game(&Game::default(), game);
                    effects.touch([Subject::Pairings, Subject::Standings]);
                }
            }
            effects.game_ids.push(game.id);
        }

        for (id, (_, annulled)) in earlier {
            effects.touch([Subject::Pairings, Subject::Standings]);
            effects.touch(annulled.result().map(|_| Subject::Results));
            effects.annulled_game_ids.push(id);
        }
        effects.annulled_game_ids.sort_unstable();
        effects
    }

    fn published_games(&self) -> impl Iterator<Item = PlacedGame<'_>> {
        self.published_tables().flat_map(|(_, table)| {
            table
                .games
                .iter()
                .map(|game| (table.pairing.table_number, game))
        })
    }

    /// What the games do not tell: how many rounds and tables there are, and who has a bye in them.
    fn published_tables_and_byes(&self) -> (Vec<usize>, Byes) {
        let tables = self.published().iter().map(|paired| paired.tables.len());
        let mut byes = self.byes.clone();
        byes.retain(|(_, round), _| *round <= self.last_published());
        (tables.collect(), byes)
    }

    /// Those that were asked for. A draft has others, which are not public.
    fn announced_byes(&self) -> Byes {
        let mut byes = self.byes.clone();
        byes.retain(|_, kind| !kind.is_allocated());
        byes
    }

    fn ranks_the_same_entries_as(&self, other: &Self) -> bool {
        let as_ranked = |entry: &Entry| Entry {
            version: 0,
            checked_in: false,
            amount_paid: None,
            fixed_table: None,
            captain_id: None,
            ..entry.clone()
        };
        let own_entries = self.roster.all_entries().map(as_ranked);
        own_entries.eq(other.roster.all_entries().map(as_ranked))
            && self.roster.all_members().count() == other.roster.all_members().count()
            && self
                .roster
                .all_members()
                .all(|member| other.roster.member(member.id) == Some(member))
    }
}
