//! Parts the rows of a table into events. One name may come back every year, or every week.

use std::collections::HashMap;

use chrono::NaiveDate;

use crate::formats::results::past::{PastGame, PastResults};
use crate::model::fold;
use crate::service::files::uid_of_content;

/// After a longer pause, the same name is always another event.
const LONGEST_PAUSE_IN_DAYS: i64 = 180;
/// Within so many days, two players who meet again in one round play their second game.
const LONGEST_MATCH_IN_DAYS: i64 = 6;

/// The rows of one event.
pub(super) struct Edition {
    pub name: String,
    pub start_date: NaiveDate,
    pub end_date: NaiveDate,
    /// In the order of the table. There is at least one.
    pub games: Vec<PastGame>,
    /// It follows from the rows, so that the same rows find their event whatever has become of it.
    pub uid: String,
}

impl Edition {
    pub(super) fn first_row(&self) -> usize {
        self.games[0].row
    }
}

/// Oldest first.
pub(super) fn split(results: &PastResults) -> Vec<Edition> {
    let mut games = results.games.clone();
    games.sort_by_key(|game| (game.event, game.date));

    let mut editions = Vec::new();
    for of_name in games.chunk_by(|one, next| one.event == next.event) {
        let mut current = Gathering::default();
        for of_day in of_name.chunk_by(|one, next| one.date == next.date) {
            if current.ends_before(of_day) {
                editions.push(std::mem::take(&mut current).into_edition(results));
            }
            current.add(of_day);
        }
        editions.push(current.into_edition(results));
    }
    editions.sort_by_key(|edition| (edition.start_date, edition.first_row()));
    editions
}

/// The days of one event so far.
#[derive(Default)]
struct Gathering {
    /// By date.
    games: Vec<PastGame>,
    /// Whom each player met in round 1, and when.
    first_round: HashMap<usize, (Option<usize>, NaiveDate)>,
}

impl Gathering {
    /// A day begins another event after a long pause, or if someone plays round 1 again.
    fn ends_before(&self, day: &[PastGame]) -> bool {
        let Some(last) = self.games.last() else {
            return false;
        };
        let date = day[0].date;
        let starts_again = |(player, opponent)| {
            self.first_round.get(&player).is_some_and(|(met, then)| {
                *met != opponent || (date - *then).num_days() > LONGEST_MATCH_IN_DAYS
            })
        };
        (date - last.date).num_days() > LONGEST_PAUSE_IN_DAYS
            || meetings_of_round_one(day).any(starts_again)
    }

    fn add(&mut self, day: &[PastGame]) {
        let meetings = meetings_of_round_one(day);
        self.first_round
            .extend(meetings.map(|(player, opponent)| (player, (opponent, day[0].date))));
        self.games.extend(day);
    }

    fn into_edition(self, results: &PastResults) -> Edition {
        let mut games = self.games;
        let name = results.events[games[0].event].clone();
        let start_date = games[0].date;
        let end_date = games[games.len() - 1].date;
        games.sort_by_key(|game| game.row);
        Edition {
            uid: uid_of(&name, &games, results),
            name,
            start_date,
            end_date,
            games,
        }
    }
}

/// Each player, with their opponent.
fn meetings_of_round_one(day: &[PastGame]) -> impl Iterator<Item = (usize, Option<usize>)> {
    day.iter()
        .filter(|game| game.round == Some(1))
        .flat_map(|game| {
            let from_the_other_side = game.second.map(|second| (second, Some(game.first)));
            std::iter::once((game.first, game.second)).chain(from_the_other_side)
        })
}

/// The text that it hashes is a stored format, since later imports look for the same uid.
fn uid_of(name: &str, games: &[PastGame], results: &PastResults) -> String {
    let line_of = |game: &PastGame| {
        let round = game.round.unwrap_or(0);
        let mut line = format!(
            "{}\t{round}\t{}\t{}",
            game.date, game.result.first, game.result.second
        );
        for person in game.players().map(|place| &results.people[place]) {
            let rest = [&person.given_name, &person.external_id]
                .map(|part| part.as_deref().unwrap_or_default());
            line += &format!("\t{}\t{}", person.family_name, rest.join("\t"));
        }
        line
    };
    let mut lines: Vec<String> = games.iter().map(line_of).collect();
    lines.sort_unstable();
    uid_of_content(&format!("{}\n{}", fold(name), lines.join("\n")))
}
