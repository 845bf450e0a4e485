//! A round with its tables, and a table with its games.

use super::EventState;
use crate::model::{
    BySeat, Code, EntryId, Game, GameStatus, Member, Message, Pairing, Result, Round, RoundStatus,
};
use crate::rules::Seat;
use crate::tournament::{Points, Scoring};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PairedRound {
    pub round: Round,
    /// By table number.
    pub tables: Vec<Table>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    pub pairing: Pairing,
    /// By board and sequence, without the annulled ones.
    pub games: Vec<Game>,
}

impl PairedRound {
    pub(crate) const fn number(&self) -> i32 {
        self.round.number
    }

    pub(crate) fn is_published(&self) -> bool {
        self.round.status == RoundStatus::Published
    }

    /// The games that count.
    pub(crate) fn active_games(&self) -> impl Iterator<Item = &Game> {
        self.tables.iter().flat_map(Table::active_games)
    }

    /// How many of the games that count have no result yet.
    pub(crate) fn open_games(&self) -> usize {
        self.active_games()
            .filter(|game| game.result().is_none())
            .count()
    }

    pub(crate) fn table_of(&self, entry: EntryId) -> Option<&Table> {
        self.tables.iter().find(|table| table.seats(entry))
    }

    pub(super) fn sort_tables(&mut self) {
        self.tables
            .sort_by_key(|table| (table.pairing.table_number, table.pairing.id));
    }
}

impl Table {
    /// The games that count.
    pub(crate) fn active_games(&self) -> impl Iterator<Item = &Game> {
        self.games
            .iter()
            .filter(|game| game.status == GameStatus::Active)
    }

    pub(crate) fn seats(&self, entry: EntryId) -> bool {
        self.pairing.entries().any(|seated| seated == entry)
    }

    /// The entries in a game's own seats, which are the pairing's or their reverse.
    pub(crate) fn entries_in(&self, game: &Game) -> BySeat<Option<EntryId>> {
        let seats = self.pairing.seats();
        if game.is_reversed() {
            seats.swapped()
        } else {
            seats
        }
    }

    /// The seat that one of the table's entries has in a game.
    pub(crate) fn seat_in(&self, game: &Game, entry: EntryId) -> Seat {
        if self.entries_in(game).first == Some(entry) {
            Seat::First
        } else {
            Seat::Second
        }
    }

    /// Whether a game that counts has no result yet.
    pub(crate) fn is_open(&self) -> bool {
        self.active_games().any(|game| game.result().is_none())
    }

    pub(crate) fn is_disputed(&self) -> bool {
        self.games.iter().any(|game| game.disputed)
    }

    /// The sum of its results so far, by the pairing's seats.
    pub(crate) fn points(&self, scoring: Scoring) -> BySeat<Points> {
        BySeat::from_fn(|seat| {
            let results = self.active_games().filter_map(Game::result_for_pairing);
            results
                .map(|result| scoring.for_result(result.of(seat)))
                .sum()
        })
    }

    pub(super) fn sort_games(&mut self) {
        self.games
            .sort_by_key(|game| (game.board, game.sequence, game.id));
    }
}

/// A game's players, such as `Ann – Bob`, with each on the side that the pairing gives them.
pub(crate) fn names_by_side(game: &Game, players: BySeat<Option<&Member>>) -> String {
    let sides = if game.is_reversed() {
        players.swapped()
    } else {
        players
    };
    let names: Vec<String> = sides.into_iter().flatten().map(Member::name).collect();
    names.join(" – ")
}

impl EventState {
    /// Names a table in an error or a warning: its round, its number and who sits there.
    pub(super) fn table_name(&self, paired: &PairedRound, table: &Table) -> Message {
        Message::new("table")
            .number("round", paired.number())
            .number("table", table.pairing.table_number)
            .text("names", self.names_at(table))
    }

    /// Such as `Ann – Bob`.
    pub(super) fn names_at(&self, table: &Table) -> String {
        let entries = table.pairing.entries();
        let names: Vec<String> = entries.map(|entry| self.roster.name(entry)).collect();
        names.join(" – ")
    }

    /// Names each table of these rounds that awaits a result.
    pub(super) fn open_table_names(&self, rounds: &[PairedRound]) -> Vec<Message> {
        let mut names = Vec::new();
        for paired in rounds {
            let open = paired.tables.iter().filter(|table| table.is_open());
            names.extend(open.map(|table| self.table_name(paired, table)));
        }
        names
    }

    /// Refuses, naming the tables, while a game of these rounds has no result.
    pub(super) fn require_results(&self, rounds: &[PairedRound]) -> Result<()> {
        let open = self.open_table_names(rounds);
        if open.is_empty() {
            return Ok(());
        }
        Err(Code::ResultsMissing.with(|message| message.parts("tables", open)))
    }
}
