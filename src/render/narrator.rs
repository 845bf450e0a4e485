//! Names an event's people, tables and results for one reader. The log and the case files share these words.

use std::collections::HashMap;
use std::fmt::Display;

use chrono::{DateTime, Utc};

use super::Language;
use crate::event::EventState;
use crate::model::{
    BySeat, EntryId, EventId, GameId, Member, Message, PairingId, PlayerId, UserId,
};
use crate::rules::Seat;
use crate::tournament::{GameResult, SeatResult};

/// The names that an event's state does not hold.
#[derive(Default)]
pub(crate) struct OutsideNames {
    pub users: HashMap<UserId, String>,
    pub players: HashMap<PlayerId, String>,
    /// Only those that the reader may see.
    pub events: HashMap<EventId, String>,
    pub removed_entries: HashMap<EntryId, String>,
}

/// What something was, and what it became.
#[derive(Debug, PartialEq)]
pub(crate) struct Difference {
    pub label: String,
    /// `None` if it is new, or if the earlier value is not known.
    pub before: Option<String>,
    pub after: String,
}

#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    pub state: &'a EventState,
    pub names: &'a OutsideNames,
    pub language: Language,
}

/// Words.
impl Narrator<'_> {
    pub(crate) fn say(&self, message: &Message) -> String {
        self.language.say(message)
    }

    pub(crate) fn word(&self, id: &'static str) -> String {
        self.say(&Message::new(id))
    }

    pub(crate) fn term(&self, vocabulary: &str, term: impl Display) -> String {
        self.say(&Message::term(vocabulary, term))
    }

    /// The whole list, however long.
    pub(crate) fn join(&self, items: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(items).join(&self.word("list-separator"))
    }

    /// On the venue's clocks.
    pub(crate) fn time(&self, time: DateTime<Utc>) -> String {
        let zone = self.state.settings().time_zone.parse();
        let local = time.with_timezone(&zone.unwrap_or(chrono_tz::UTC));
        local.format("%Y-%m-%d %H:%M").to_string()
    }
}

/// People. Whoever can no longer be found gets a phrase that says so.
impl Narrator<'_> {
    fn or_word(&self, name: Option<&String>, stand_in: &'static str) -> String {
        name.cloned().unwrap_or_else(|| self.word(stand_in))
    }

    pub(crate) fn user(&self, id: Option<UserId>) -> String {
        self.or_word(id.and_then(|id| self.names.users.get(&id)), "told-a-user")
    }

    /// A user of another installation is known only by the name that they signed with.
    pub(crate) fn signer(&self, user: Option<UserId>, signed_as: &str) -> String {
        let known = user.and_then(|id| self.names.users.get(&id));
        known.map_or(signed_as, String::as_str).to_owned()
    }

    pub(crate) fn player(&self, id: Option<PlayerId>) -> String {
        let name = id.and_then(|id| self.names.players.get(&id));
        self.or_word(name, "told-a-player")
    }

    pub(crate) fn entry(&self, id: Option<EntryId>) -> String {
        let printed = id.map(|id| self.state.roster.name(id));
        let removed = id.and_then(|id| self.names.removed_entries.get(&id));
        let name = printed.as_ref().filter(|name| !name.is_empty());
        self.or_word(name.or(removed), "told-an-entry")
    }

    pub(crate) fn entries(&self, ids: &[EntryId]) -> String {
        self.join(ids.iter().map(|id| self.entry(Some(*id))))
    }

    pub(crate) fn other_event(&self, id: Option<EventId>) -> String {
        match id.and_then(|id| self.names.events.get(&id)) {
            Some(name) => self.say(&Message::new("told-event").text("name", name)),
            None => self.word("told-an-event"),
        }
    }

    pub(crate) fn players(&self, game: Option<GameId>) -> BySeat<String> {
        let game = game.and_then(|id| self.state.game(id).ok());
        let seated = game.map(|game| self.state.roster.players_of(game));
        BySeat::from_fn(|seat| {
            let name = seated.and_then(|players| players[seat]).map(Member::name);
            name.unwrap_or_else(|| self.term("told-seat", seat))
        })
    }
}

/// Tables and results.
impl Narrator<'_> {
    /// Such as `table 3 of round 2 (Tamm Mari – Sato Ken)`.
    pub(crate) fn game(&self, id: Option<GameId>) -> String {
        let Some(seated) = id.and_then(|id| self.state.seated_game(id).ok()) else {
            return self.word("told-a-table");
        };
        let settings = self.state.settings();
        let place = if settings.teams.is_some() {
            Message::new("told-board").number("board", seated.game.board)
        } else if settings.games_per_pairing > 1 || seated.game.sequence > 1 {
            Message::new("told-game-of-match").number("game", seated.game.sequence)
        } else {
            Message::new("told-table")
        };
        let players = self.players(id);
        let place = place
            .number("table", seated.table_number)
            .number("round", seated.round_number)
            .text("first", players.first)
            .text("second", players.second);
        self.say(&place)
    }

    /// The same for a whole table.
    pub(crate) fn table(&self, id: PairingId) -> String {
        let pairing = self.state.all_pairings().find(|pairing| pairing.id == id);
        let round = pairing.and_then(|pairing| {
            let mut rounds = self.state.all_rounds();
            rounds.find(|round| round.id == pairing.round_id)
        });
        let Some((pairing, round)) = pairing.zip(round) else {
            return self.word("told-a-table");
        };
        let place = Message::new("told-table")
            .number("table", pairing.table_number)
            .number("round", round.number)
            .text("first", self.entry(pairing.first_entry_id))
            .text("second", self.entry(pairing.second_entry_id));
        self.say(&place)
    }

    /// Such as `Tamm Mari wins (1 : 0)`.
    pub(crate) fn result(&self, game: Option<GameId>, result: Option<GameResult>) -> String {
        let Some(result) = result else {
            return self.word("told-no-result");
        };
        let players = self.players(game);
        let gets = |seat| Message::term("gets", result.of(seat)).text("name", &players[seat]);
        let outcome = match (result.first, result.second) {
            (first, _) if first.is_win() => gets(Seat::First),
            (_, second) if second.is_win() => gets(Seat::Second),
            (SeatResult::Draw, SeatResult::Draw) => Message::new("told-draw"),
            _ => Message::new("told-both").parts("results", [Seat::First, Seat::Second].map(gets)),
        };
        let told = Message::new("told-result")
            .part("outcome", outcome)
            .text("score", result.signs().replace(' ', "\u{a0}"));
        self.say(&told)
    }
}

/// For a phrase that stands by itself, or opens a sentence.
pub(crate) fn capitalized(phrase: &str) -> String {
    let mut letters = phrase.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Such as `2:05`, or `1:00:00`.
pub(crate) fn clock_reading(seconds: u32) -> String {
    let hours = seconds / 3600;
    let minutes = seconds / 60 % 60;
    let seconds = seconds % 60;
    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
