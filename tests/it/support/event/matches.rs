//! Entering results by who won, for a single game, a match of several, or the boards of two teams.

use serde_json::Value;

use super::{Game, Round, TestEvent};
use crate::support::{BothForfeit, Draw, FirstWins, SecondWins, as_list};

#[derive(Clone, Copy)]
pub(crate) enum Winner {
    /// The name of a player or a team.
    WonBy(&'static str),
    Drawn,
    ForfeitedByBoth,
}

/// The games that two entries play against each other in one round.
pub(crate) struct TestMatch<'a> {
    event: &'a TestEvent<'a>,
    round: Round,
    /// The name of either entry.
    name: &'static str,
}

impl TestEvent<'_> {
    /// The match that this player or team has in that round.
    pub(crate) fn match_of(&self, name: &'static str, round: Round) -> TestMatch<'_> {
        TestMatch {
            event: self,
            round,
            name,
        }
    }

    /// The player wins their game of that round, whatever result it had.
    #[track_caller]
    pub(crate) fn wins(&self, name: &'static str, round: Round) {
        self.match_of(name, round)
            .set_result(Game(1), Winner::WonBy(name));
    }
}

impl TestMatch<'_> {
    /// Sets the results of the games from the first on. Later games are left as they are.
    #[track_caller]
    pub(crate) fn set_results(&self, winners: &[Winner]) {
        for (index, winner) in winners.iter().enumerate() {
            self.set_result(Game(index + 1), *winner);
        }
    }

    /// Enters or corrects the result of one game.
    #[track_caller]
    pub(crate) fn set_result(&self, Game(number): Game, winner: Winner) {
        let pairing = self.pairing();
        // The two entries change seats from each game to the next.
        let (first, second) = match number % 2 {
            1 => (&pairing["first"], &pairing["second"]),
            _ => (&pairing["second"], &pairing["first"]),
        };
        let result = match winner {
            Winner::WonBy(name) if first["name"] == name => FirstWins,
            Winner::WonBy(name) if second["name"] == name => SecondWins,
            Winner::WonBy(name) => panic!("{name} does not play in {pairing}"),
            Winner::Drawn => Draw,
            Winner::ForfeitedByBoth => BothForfeit,
        };

        let game = &pairing["games"][number - 1];
        self.event
            .app
            .admin
            .correct_result(game, result, "As signed")
            .expect(200);
    }

    /// The list of its games, as they are at present.
    pub(crate) fn games(&self) -> Value {
        self.pairing()["games"].take()
    }

    pub(crate) fn game(&self, number: usize) -> Value {
        self.games()[number - 1].take()
    }

    #[track_caller]
    fn pairing(&self) -> Value {
        let Round(number) = self.round;
        let round = self.event.round(number);
        for pairing in as_list(&round["pairings"]) {
            if pairing["first"]["name"] == self.name || pairing["second"]["name"] == self.name {
                return pairing.clone();
            }
        }
        panic!("{} does not play in round {number}", self.name);
    }
}
