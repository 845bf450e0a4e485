//! Puts one event's games into rounds. Where the table names none, the event says that it does not know them.

use std::collections::HashMap;

use super::editions::Edition;
use super::people::{People, PersonKey};
use crate::event::require_room;
use crate::formats::results::past::PastGame;
use crate::model::{Message, Settings};
use crate::service::files::matching::RowRefusal;
use crate::tournament::pairing::berger;
use crate::tournament::{ByeKind, Format, SeatResult};

/// It knows players by their places in `players`.
#[derive(Default)]
pub(super) struct Rounds {
    /// In the order in which the table first names them.
    pub players: Vec<PersonKey>,
    pub rounds: Vec<Round>,
    /// How many of them are the table's own. The rest only group the games that have no round.
    pub numbered: usize,
    /// For an event in which everyone met everyone, how often.
    pub cycles: Option<usize>,
    pub games_per_pairing: usize,
    pub refusals: Vec<RowRefusal>,
}

#[derive(Default)]
pub(super) struct Round {
    pub meetings: Vec<Meeting>,
    /// The index of each player's meeting.
    seated: HashMap<usize, usize>,
}

/// The rows of one table, or of one bye, with places in the event for their players.
pub(super) struct Meeting(pub Vec<PastGame>);

impl Meeting {
    pub(super) fn first_game(&self) -> &PastGame {
        &self.0[0]
    }

    pub(super) fn bye(&self) -> Option<ByeKind> {
        let game = self.first_game();
        game.second.is_none().then_some(match game.result.first {
            SeatResult::Win | SeatResult::ForfeitWin => ByeKind::Full,
            SeatResult::Draw => ByeKind::Half,
            SeatResult::Loss | SeatResult::ForfeitLoss => ByeKind::Zero,
        })
    }

    /// Whether its second row could be a second game, and is not just the first one again.
    fn has_distinct_second_game(&self) -> bool {
        matches!(self.0[..], [one, other] if (one.first, one.result) != (other.first, other.result))
    }
}

impl Round {
    pub(super) fn seats(&self, player: usize) -> bool {
        self.seated.contains_key(&player)
    }

    fn seat(&mut self, game: PastGame) {
        self.seated
            .extend(game.players().map(|player| (player, self.meetings.len())));
        self.meetings.push(Meeting(vec![game]));
    }
}

fn pair_of(game: &PastGame) -> Option<(usize, usize)> {
    game.second
        .map(|second| (game.first.min(second), game.first.max(second)))
}

impl Rounds {
    pub(super) fn of(edition: &Edition, people: &People) -> Self {
        let mut rounds = Self::default();
        let mut places = HashMap::new();
        let mut without_round = Vec::new();
        for written in &edition.games {
            let mut place_of = |person| {
                *places.entry(people.key(person)).or_insert_with_key(|key| {
                    rounds.players.push(*key);
                    rounds.players.len() - 1
                })
            };
            let game = PastGame {
                first: place_of(written.first),
                second: written.second.map(place_of),
                ..*written
            };
            match game.round {
                _ if game.second == Some(game.first) => {
                    let name = &people.spelling(written.first).name;
                    rounds.refuse(
                        &game,
                        "not_two_players",
                        Message::new("row-plays_themselves").text("name", name),
                    );
                }
                Some(number) => rounds.add_to_round(number, game, written, people),
                None => without_round.push(game),
            }
        }

        rounds.numbered = rounds.rounds.len();
        rounds.settle_games_per_pairing(without_round.is_empty());
        let cycles = rounds.cycles_with(&without_round);
        match cycles {
            Some(cycles) if rounds.numbered == 0 => rounds.group_by_berger(without_round, cycles),
            Some(_) | None => rounds.group(without_round),
        }
        rounds.cycles = cycles
            .filter(|cycles| rounds.rounds.len() == berger::rounds(rounds.players.len(), *cycles));
        rounds
    }

    pub(super) const fn format(&self) -> Format {
        match self.cycles {
            Some(_) => Format::RoundRobin,
            None => Format::Swiss,
        }
    }

    /// The numbers of those that the table has no row of.
    pub(super) fn missing(&self) -> Vec<usize> {
        let numbered = (1..).zip(&self.rounds);
        numbered
            .filter(|(_, round)| round.meetings.is_empty())
            .map(|(number, _)| number)
            .collect()
    }

    pub(super) fn meetings(&self) -> impl Iterator<Item = &Meeting> {
        self.rounds.iter().flat_map(|round| &round.meetings)
    }

    fn refuse(&mut self, game: &PastGame, code: &'static str, cause: Message) {
        self.refusals.push(RowRefusal {
            row: game.row,
            code,
            cause: cause.number("row", game.row),
        });
    }

    fn add_to_round(&mut self, number: usize, game: PastGame, written: &PastGame, people: &People) {
        if self.rounds.len() < number {
            self.rounds.resize_with(number, Round::default);
        }
        let round = &mut self.rounds[number - 1];
        let mut both = game.players().zip(written.players());
        let Some((index, person)) =
            both.find_map(|(player, person)| Some((*round.seated.get(&player)?, person)))
        else {
            return round.seat(game);
        };

        let earlier = &mut round.meetings[index];
        if game.second.is_some() && pair_of(earlier.first_game()) == pair_of(&game) {
            return earlier.0.push(game);
        }
        let cause = Message::new("row-twice_in_round")
            .text("name", &people.spelling(person).name)
            .number("round", number)
            .number("earlier", earlier.first_game().row);
        self.refuse(&game, "twice_in_round", cause);
    }

    /// Two rows for one table are two games only if every table has two. Otherwise one is a repeat.
    fn settle_games_per_pairing(&mut self, has_only_numbered_games: bool) {
        let tables = || self.meetings().filter(|meeting| meeting.bye().is_none());
        let has_two = has_only_numbered_games
            && tables().all(|table| table.0.len() == 2)
            && tables().any(Meeting::has_distinct_second_game);
        let games = if has_two { 2 } else { 1 };

        let surplus =
            tables().filter_map(|table| Some((*table.0.get(games)?, table.first_game().row)));
        for (game, earlier) in surplus.collect::<Vec<_>>() {
            self.refuse(
                &game,
                "repeated",
                Message::new("row-repeated_game").number("earlier", earlier),
            );
        }
        self.games_per_pairing = games;
    }

    /// How often everyone met everyone, if they did, and nobody scored without a game.
    fn cycles_with(&self, without_round: &[PastGame]) -> Option<usize> {
        let count = self.players.len();
        require_room(Format::RoundRobin, count)
            .ok()
            .filter(|()| count > 2)?;

        let mut times_met: HashMap<(usize, usize), usize> = HashMap::new();
        for game in self
            .meetings()
            .map(Meeting::first_game)
            .chain(without_round)
        {
            match pair_of(game) {
                Some(pair) => *times_met.entry(pair).or_default() += 1,
                None if game.result.first.half_points() > 0 => return None,
                None => {}
            }
        }
        let cycles = *times_met.get(&(0, 1))?;
        let is_complete = times_met.len() == count * (count - 1) / 2
            && times_met.values().all(|times| *times == cycles);
        (is_complete && cycles <= 2).then_some(cycles)
    }

    /// A round robin fits its own number of rounds only in some such way.
    fn group_by_berger(&mut self, games: Vec<PastGame>, cycles: usize) {
        let count = self.players.len();
        let mut rounds_of: HashMap<(usize, usize), Vec<usize>> = HashMap::new();
        for number in (1..=berger::rounds(count, cycles)).rev() {
            self.rounds.push(Round::default());
            for (one, other) in berger::pair(count, cycles, number).tables {
                rounds_of
                    .entry((one.min(other), one.max(other)))
                    .or_default()
                    .push(number);
            }
        }
        for game in games {
            if let Some(number) = pair_of(&game).and_then(|pair| rounds_of.get_mut(&pair)?.pop()) {
                self.rounds[number - 1].seat(game);
            }
        }
    }

    /// Each game goes into the first group in which both its players are free.
    fn group(&mut self, games: Vec<PastGame>) {
        let most = Settings::most_rounds();
        for game in games {
            let is_free = |index: &usize| {
                self.rounds
                    .get(*index)
                    .is_none_or(|round| !game.players().any(|player| round.seats(player)))
            };
            let Some(index) = (self.numbered..most).find(is_free) else {
                return self.refuse(
                    &game,
                    "too_many_rounds",
                    Message::new("row-too_many_games").number("most", most),
                );
            };
            if index == self.rounds.len() {
                self.rounds.push(Round::default());
            }
            self.rounds[index].seat(game);
        }
    }
}
