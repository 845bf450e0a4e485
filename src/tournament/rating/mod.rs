//! Whole-History Rating (Coulom, 2008): one rating for each player and day played, all fitted at
//! once.

mod solver;

use std::f64::consts::LN_10;

use chrono::NaiveDate;

use self::solver::{Duel, Model};

/// How far a rating drifts in a day, as a variance in Elo².
const DRIFT: f64 = 19.3;
/// Added to every published rating.
const OFFSET: f64 = 1900.0;
/// The solver works in log-odds, and one unit of those is this many rating points.
const ELO_PER_UNIT: f64 = 400.0 / LN_10;
/// With fewer games a rating is provisional.
pub(crate) const ESTABLISHED_GAMES: usize = 10;
/// After so long without a game a player is inactive.
pub(crate) const ACTIVE_MONTHS: u32 = 60;

/// A game between two players, whom the caller names by values of `P`.
pub(crate) struct RatedGame<P> {
    pub date: NaiveDate,
    pub players: [P; 2],
    /// The first player's score: 1, ½ or 0.
    pub score: f64,
}

/// One player's ratings over time.
pub(crate) struct Career<P> {
    pub player: P,
    pub games: usize,
    /// Each day played, oldest first. The last is the current rating.
    pub days: Vec<(NaiveDate, f64)>,
}

impl<P> Career<P> {
    /// The last day played, and the rating on it.
    pub(crate) fn latest(&self) -> (NaiveDate, f64) {
        self.days.last().copied().unwrap_or_default()
    }
}

/// One side of one game. Sorting these brings each player's days together, oldest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Appearance<P> {
    player: P,
    date: NaiveDate,
    game: usize,
    /// An index into the game's `players`.
    side: usize,
}

/// A day on which a player played. The solver finds one rating for each.
struct PlayerDay<P> {
    player: P,
    date: NaiveDate,
    games: usize,
}

/// Every player's career, the best first.
pub(crate) fn rate<P: Ord + Copy>(games: &[RatedGame<P>]) -> Vec<Career<P>> {
    let (days, duels) = days_and_duels(games);
    let model = Model {
        duels,
        links: links(&days),
    };

    let mut careers: Vec<Career<P>> = Vec::new();
    for (day, log_odds) in days.iter().zip(model.solve()) {
        let rated_day = (day.date, OFFSET + log_odds * ELO_PER_UNIT);
        match careers.last_mut() {
            Some(career) if career.player == day.player => {
                career.games += day.games;
                career.days.push(rated_day);
            }
            _ => careers.push(Career {
                player: day.player,
                games: day.games,
                days: vec![rated_day],
            }),
        }
    }

    careers.sort_by(|one, other| {
        let (_, rating) = one.latest();
        let (_, other_rating) = other.latest();
        other_rating.total_cmp(&rating)
    });
    careers
}

/// The days played, by player and then by date, and each game as a duel between two of them.
fn days_and_duels<P: Ord + Copy>(games: &[RatedGame<P>]) -> (Vec<PlayerDay<P>>, Vec<Duel>) {
    let mut appearances = Vec::with_capacity(2 * games.len());
    let mut duels = Vec::with_capacity(games.len());
    for (index, game) in games.iter().enumerate() {
        for (side, &player) in game.players.iter().enumerate() {
            appearances.push(Appearance {
                player,
                date: game.date,
                game: index,
                side,
            });
        }
        // Its days are filled in below, once they have their numbers.
        duels.push(Duel {
            days: [0, 0],
            score: game.score,
        });
    }
    appearances.sort_unstable();

    let mut days = Vec::new();
    for of_day in appearances.chunk_by(|a, b| a.player == b.player && a.date == b.date) {
        for appearance in of_day {
            duels[appearance.game].days[appearance.side] = days.len();
        }
        days.push(PlayerDay {
            player: of_day[0].player,
            date: of_day[0].date,
            games: of_day.len(),
        });
    }
    (days, duels)
}

/// How tightly each day is tied to the player's day before: the inverse of the variance between
/// them.
fn links<P: Eq>(days: &[PlayerDay<P>]) -> Vec<f64> {
    let mut links = vec![0.0; days.len()];
    for index in 1..days.len() {
        let day = &days[index];
        let before = &days[index - 1];
        if before.player == day.player {
            let gap = (day.date - before.date).num_days() as f64;
            links[index] = ELO_PER_UNIT * ELO_PER_UNIT / (DRIFT * gap);
        }
    }
    links
}

#[cfg(test)]
mod tests {
    use super::*;

    fn win(winner: char, loser: char, day: u64) -> RatedGame<char> {
        RatedGame {
            date: NaiveDate::default() + chrono::Days::new(day),
            players: [winner, loser],
            score: 1.0,
        }
    }

    fn draw(one: char, other: char, day: u64) -> RatedGame<char> {
        RatedGame {
            score: 0.5,
            ..win(one, other, day)
        }
    }

    /// A line for each player, the best first: their name, then each day's rating without the
    /// offset.
    fn rating_list(games: &[RatedGame<char>]) -> Vec<String> {
        let mut lines = Vec::new();
        for career in rate(games) {
            let mut line = career.player.to_string();
            for (_, rating) in career.days {
                line += &format!(" {:.3}", rating - OFFSET);
            }
            lines.push(line);
        }
        lines
    }

    #[test]
    fn without_games_nobody_is_rated() {
        assert!(rating_list(&[]).is_empty());
    }

    #[test]
    fn small_histories_give_the_known_ratings() {
        assert_eq!(rating_list(&[win('A', 'B', 0)]), ["A 91.731", "B -91.731"]);

        let games = [
            draw('A', 'C', 0),
            win('B', 'D', 10),
            win('A', 'D', 30),
            win('C', 'B', 60),
        ];
        assert_eq!(
            rating_list(&games),
            [
                "C 104.385 106.575",
                "A 78.706 79.326",
                "B -15.720 -17.545",
                "D -176.878 -177.291"
            ]
        );
    }

    #[test]
    fn a_long_ladder_of_whitewashes_stays_finite_and_symmetric() {
        let mut games = Vec::new();
        for (winner, loser) in ('A'..='Y').zip('B'..='Z') {
            for _ in 0..200 {
                games.push(win(winner, loser, 0));
            }
        }

        let list = rating_list(&games);
        let top_rating = list[0].strip_prefix("A ").unwrap();
        assert_eq!(list[25], format!("Z -{top_rating}"));
    }
}
