//! Whole-History Rating (Coulom, 2008): one rating for each player and day played, all fitted at
//! once.

mod solver;

use std::collections::BTreeMap;
use std::f64::consts::LN_10;

use chrono::NaiveDate;

use self::solver::{Anchor, Duel, Model};

/// How far a rating drifts in a day, as a variance in Elo².
const DRIFT: f64 = 19.3;
/// Added to every published rating.
const OFFSET: f64 = 1900.0;
/// The solver works in log-odds, and one unit of those is this many rating points.
const ELO_PER_UNIT: f64 = 400.0 / LN_10;
/// The standard deviation of a starting rating. The next game then moves it about as far as Elo's
/// system does with a K of 20.
const DOUBT_OF_A_START: f64 = 60.0;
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

/// What a player was rated at the beginning of some day.
#[derive(Clone, Copy)]
pub(crate) struct Start {
    pub date: NaiveDate,
    pub rating: f64,
}

/// One player's ratings over time.
pub(crate) struct Career<P> {
    pub player: P,
    pub games: usize,
    /// Each day played and the day of their start, oldest first. The last is the current rating.
    pub days: Vec<(NaiveDate, f64)>,
}

impl<P> Career<P> {
    /// The last day played, and the rating on it.
    pub(crate) fn latest(&self) -> (NaiveDate, f64) {
        self.days.last().copied().unwrap_or_default()
    }
}

/// A day for which the solver finds one of a player's ratings. They sort as it needs them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PlayerDay<P> {
    player: P,
    era: Era,
    date: NaiveDate,
}

/// A start has the games before it in it already, so they must not move it again. They still tell
/// about the opponents. So each era is fitted apart, and the start holds both in place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Era {
    BeforeStart,
    /// All the days of a player without a start.
    Current,
}

/// Every player's career, the best first.
pub(crate) fn rate<P: Ord + Copy>(
    games: &[RatedGame<P>],
    starts: &BTreeMap<P, Start>,
) -> Vec<Career<P>> {
    let days = days_to_rate(games, starts);
    let mut games_by_day = vec![0; days.len()];
    let mut duels = Vec::with_capacity(games.len());
    for game in games {
        let places = game.players.map(|player| {
            let played = day_of(player, game.date, starts);
            days.partition_point(|day| *day < played)
        });
        places.iter().for_each(|place| games_by_day[*place] += 1);
        duels.push(Duel {
            days: places,
            score: game.score,
        });
    }
    let links = links(&days);
    let anchors = days
        .iter()
        .zip(&links)
        .map(|(day, link)| anchor(day, *link, starts))
        .collect();
    let model = Model {
        duels,
        links,
        anchors,
    };

    let mut careers: Vec<Career<P>> = Vec::new();
    for ((day, games), log_odds) in days.iter().zip(games_by_day).zip(model.solve()) {
        if day.era == Era::BeforeStart && games == 0 {
            continue;
        }
        let rated_day = (day.date, OFFSET + log_odds * ELO_PER_UNIT);
        match careers.last_mut() {
            Some(career) if career.player == day.player => {
                career.games += games;
                career.days.push(rated_day);
            }
            _ => careers.push(Career {
                player: day.player,
                games,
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

fn day_of<P: Ord>(player: P, date: NaiveDate, starts: &BTreeMap<P, Start>) -> PlayerDay<P> {
    let era = match starts.get(&player) {
        Some(start) if date < start.date => Era::BeforeStart,
        _ => Era::Current,
    };
    PlayerDay { player, era, date }
}

/// In their order: the days played, and the day of each start in both eras.
fn days_to_rate<P: Ord + Copy>(
    games: &[RatedGame<P>],
    starts: &BTreeMap<P, Start>,
) -> Vec<PlayerDay<P>> {
    let mut days = Vec::with_capacity(2 * (games.len() + starts.len()));
    for game in games {
        days.extend(game.players.map(|player| day_of(player, game.date, starts)));
    }
    for (&player, &Start { date, .. }) in starts {
        days.extend([Era::BeforeStart, Era::Current].map(|era| PlayerDay { player, era, date }));
    }
    days.sort_unstable();
    days.dedup();
    days
}

/// How tightly each day is tied to the player's day before: the inverse of the variance between
/// them.
fn links<P: Eq>(days: &[PlayerDay<P>]) -> Vec<f64> {
    let mut links = vec![0.0; days.len()];
    for index in 1..days.len() {
        let day = &days[index];
        let before = &days[index - 1];
        if before.player == day.player && before.era == day.era {
            let gap = (day.date - before.date).num_days() as f64;
            links[index] = ELO_PER_UNIT * ELO_PER_UNIT / (DRIFT * gap);
        }
    }
    links
}

fn anchor<P: Ord>(day: &PlayerDay<P>, link: f64, starts: &BTreeMap<P, Start>) -> Anchor {
    match starts.get(&day.player) {
        Some(start) if start.date == day.date => Anchor::Prior {
            mean: (start.rating - OFFSET) / ELO_PER_UNIT,
            precision: (ELO_PER_UNIT / DOUBT_OF_A_START).powi(2),
        },
        None if link == 0.0 => Anchor::VirtualDraws,
        Some(_) | None => Anchor::None,
    }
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
        list_from(&[], games)
    }

    /// The same, from starts that are each a player, a day and a rating without the offset.
    fn list_from(starts: &[(char, u64, f64)], games: &[RatedGame<char>]) -> Vec<String> {
        let starts = starts.iter().map(|&(player, day, rating)| {
            let date = NaiveDate::default() + chrono::Days::new(day);
            (
                player,
                Start {
                    date,
                    rating: OFFSET + rating,
                },
            )
        });
        let mut lines = Vec::new();
        for career in rate(games, &starts.collect()) {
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
    fn a_start_stands_until_a_game_follows_it() {
        assert_eq!(list_from(&[('A', 9, 593.0)], &[]), ["A 593.000"]);

        let list = list_from(&[('A', 9, 593.0)], &[win('B', 'A', 0)]);
        assert!(list[0].ends_with(" 593.000"), "{list:?}");
    }

    #[test]
    fn a_win_between_equal_starts_is_worth_about_ten_points() {
        // The gain g solves g = 60² × ln(10) / 400 × (1 − 1 / (1 + 10^(−2g / 400))).
        let list = list_from(&[('A', 0, 100.0), ('B', 0, 100.0)], &[win('A', 'B', 0)]);

        assert_eq!(list, ["A 109.779", "B 90.221"]);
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
