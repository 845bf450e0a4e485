//! The tables and games that a change takes away, found by comparing the event before and after it.

use std::collections::HashMap;

use super::{EventState, PairedRound, Table, names_by_side};
use crate::model::{Entry, EntryId, Game, GameId, GamePlace, Message, PairingId};

/// More tables than this, with nothing played at them, are counted and not named.
const MOST_IDLE_TABLES_NAMED: usize = 10;

/// What no longer counts after a change. A game that had not begun is no loss, unless its table goes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Losses {
    /// Those whose games count for nobody any more.
    struck_out: Vec<Message>,
    /// Games with a result or a record.
    games: Vec<Message>,
    /// Tables that go, or get other players, before anything was played at them.
    idle_tables: Vec<Message>,
}

impl Losses {
    /// `after` must be settled.
    pub(crate) fn between(before: &EventState, after: &EventState) -> Self {
        let mut losses = Self::default();
        let struck_out = newly_struck_out(before, after);
        for entry in &struck_out {
            let sentence = Message::new("loss-entry").text("name", before.roster.name(*entry));
            losses.struck_out.push(sentence);
        }

        let tables_after: HashMap<PairingId, &Table> = after
            .rounds
            .iter()
            .flat_map(|paired| &paired.tables)
            .map(|table| (table.pairing.id, table))
            .collect();
        for paired in &before.rounds {
            for table in &paired.tables {
                let table_after = tables_after.get(&table.pairing.id).copied();
                let is_struck_out = struck_out.iter().any(|entry| table.seats(*entry));
                let mut has_play = false;
                for game in table.active_games().filter(|game| holds_play(before, game)) {
                    has_play = true;
                    let fate = match table_after {
                        Some(_) if is_struck_out => Some("struck_out"),
                        _ => fate_of(game, game_at(table_after, game.id)),
                    };
                    if let Some(fate) = fate {
                        let told = before.game_with_result(paired, table, game);
                        losses
                            .games
                            .push(Message::term("loss", fate).part("game", told));
                    }
                }
                if table_after.is_none() && !has_play {
                    losses
                        .idle_tables
                        .push(lost_table(before, after, paired, table));
                }
            }
        }
        losses
    }

    pub(crate) fn extend(&mut self, more: Self) {
        self.struck_out.extend(more.struck_out);
        self.games.extend(more.games);
        self.idle_tables.extend(more.idle_tables);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.struck_out.is_empty() && self.games.is_empty() && self.idle_tables.is_empty()
    }

    /// Whether a game with a result or a record is among them.
    pub(crate) fn has_play(&self) -> bool {
        !self.games.is_empty()
    }

    /// One for each loss, the gravest first. Every game that holds play is named.
    pub(crate) fn sentences(&self) -> Vec<Message> {
        let mut sentences = [self.struck_out.as_slice(), &self.games].concat();
        if self.idle_tables.len() > MOST_IDLE_TABLES_NAMED {
            sentences
                .push(Message::new("loss-idle_tables").number("count", self.idle_tables.len()));
        } else {
            sentences.extend_from_slice(&self.idle_tables);
        }
        sentences
    }
}

fn newly_struck_out(before: &EventState, after: &EventState) -> Vec<EntryId> {
    let is_newly_struck_out = |entry: &&Entry| {
        let earlier = before.roster.find(entry.id);
        after.is_struck_out(entry) && earlier.is_some_and(|earlier| !before.is_struck_out(earlier))
    };
    let entries = after.roster.entries().iter();
    entries
        .filter(is_newly_struck_out)
        .map(|entry| entry.id)
        .collect()
}

/// The forfeit of a board that a team left empty follows from the line-up, and is no play.
fn holds_play(state: &EventState, game: &Game) -> bool {
    state.holds_play(game) && !game.members().has_empty_seat()
}

fn game_at(table: Option<&Table>, id: GameId) -> Option<&Game> {
    table?.games.iter().find(|game| game.id == id)
}

/// The word for what has become of a game that counted, or `None` if it still does.
fn fate_of(before: &Game, after: Option<&Game>) -> Option<&'static str> {
    match after {
        None => Some("annulled"),
        Some(after) if !after.is_active() => Some("not_needed"),
        Some(after) if after.members() != before.members() => Some("reseated"),
        Some(_) => None,
    }
}

/// Says who takes the table's place, if a bracket has seated that tie anew.
fn lost_table(
    before: &EventState,
    after: &EventState,
    paired: &PairedRound,
    table: &Table,
) -> Message {
    let successor = table.pairing.bracket_place.and_then(|place| {
        after
            .find_round(paired.number())?
            .table_in_bracket(place as usize)
    });
    let sentence = match successor {
        Some(successor) => Message::new("loss-reseeded").text("others", after.names_at(successor)),
        None => Message::new("loss-table"),
    };
    sentence
        .number("round", paired.number())
        .number("table", table.pairing.table_number)
        .text("names", before.names_at(table))
}

impl EventState {
    /// Names a game and says how it stands, with each side where the pairing has it.
    fn game_with_result(&self, paired: &PairedRound, table: &Table, game: &Game) -> Message {
        let place = GamePlace::of(
            self.settings(),
            table.pairing.table_number,
            game.board,
            game.sequence,
        );
        let message = match game.result_for_pairing() {
            Some(result) => Message::new("lost-game-finished").text("result", result.signs()),
            None => Message::new("lost-game-under_way"),
        };
        message
            .number("round", paired.number())
            .part("place", place.in_words())
            .text("names", names_by_side(game, self.roster.players_of(game)))
    }
}
