//! Whole-History Rating (Coulom, 2008): one rating for each player and day played, all fitted at once.

mod solver;

use std::collections::BTreeMap;
use std::f64::consts::LN_10;

use chrono::NaiveDate;

use self::solver::{Duel, Model};

/// How far a rating drifts in a day, as a variance in Elo².
const DRIFT: f64 = 19.3;
/// Added to every published rating.
const OFFSET: f64 = 1900.0;
const ELO_PER_UNIT: f64 = 400.0 / LN_10;
/// With fewer games a rating is provisional.
pub(crate) const ESTABLISHED_GAMES: usize = 10;
/// After so long without a game a player is inactive.
pub(crate) const ACTIVE_MONTHS: u32 = 60;

pub(crate) struct RatedGame<P> {
    pub date: NaiveDate,
    pub players: [P; 2],
    /// The first player's: 1, ½ or 0.
    pub score: f64,
}

pub(crate) struct Career<P> {
    pub player: P,
    pub games: usize,
    /// Each day played, oldest first. The last is the current rating.
    pub days: Vec<(NaiveDate, f64)>,
}

impl<P> Career<P> {
    pub(crate) fn latest(&self) -> (NaiveDate, f64) {
        self.days.last().copied().unwrap_or_default()
    }
}

/// The best first.
pub(crate) fn rate<P: Ord + Copy>(games: &[RatedGame<P>]) -> Vec<Career<P>> {
    let mut appearances: Vec<_> = games
        .iter()
        .enumerate()
        .flat_map(|(index, game)| [0, 1].map(|side| (game.players[side], game.date, index, side)))
        .collect();
    appearances.sort_unstable();
    let mut duels: Vec<Duel> = games
        .iter()
        .map(|game| Duel {
            days: [0, 0],
            score: game.score,
        })
        .collect();
    let (mut days, mut links, mut counts) =
        (Vec::<(P, NaiveDate)>::new(), Vec::new(), BTreeMap::new());
    for of_day in appearances.chunk_by(|one, other| (one.0, one.1) == (other.0, other.1)) {
        let (player, date, ..) = of_day[0];
        let gap = days
            .last()
            .filter(|(last, _)| *last == player)
            .map(|(_, before)| (date - *before).num_days() as f64);
        links.push(gap.map_or(0.0, |gap| ELO_PER_UNIT * ELO_PER_UNIT / (DRIFT * gap)));
        of_day
            .iter()
            .for_each(|(.., index, side)| duels[*index].days[*side] = days.len());
        days.push((player, date));
        *counts.entry(player).or_insert(0) += of_day.len();
    }

    let fitted: Vec<_> = days
        .into_iter()
        .zip(Model { duels, links }.solve())
        .collect();
    let career = |own: &[((P, NaiveDate), f64)]| {
        let player = own[0].0.0;
        Career {
            player,
            games: counts[&player],
            days: own
                .iter()
                .map(|((_, date), units)| (*date, OFFSET + units * ELO_PER_UNIT))
                .collect(),
        }
    };
    let mut careers: Vec<_> = fitted
        .chunk_by(|one, other| one.0.0 == other.0.0)
        .map(career)
        .collect();
    careers.sort_by(|one, other| other.latest().1.total_cmp(&one.latest().1));
    careers
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rated(games: &[(u64, char, char, f64)]) -> Vec<String> {
        let game = |&(day, first, second, score)| RatedGame {
            date: NaiveDate::default() + chrono::Days::new(day),
            players: [first, second],
            score,
        };
        let days = |career: &Career<char>| {
            career
                .days
                .iter()
                .map(|(_, rating)| format!(" {:.3}", rating - OFFSET))
                .collect::<String>()
        };
        rate(&games.iter().map(game).collect::<Vec<_>>())
            .iter()
            .map(|career| format!("{}{}", career.player, days(career)))
            .collect()
    }

    #[test]
    fn small_histories_give_the_known_ratings() {
        assert_eq!(rated(&[]), [""; 0]);
        assert_eq!(rated(&[(0, 'A', 'B', 1.0)]), ["A 91.731", "B -91.731"]);
        assert_eq!(
            rated(&[
                (0, 'A', 'C', 0.5),
                (10, 'B', 'D', 1.0),
                (30, 'A', 'D', 1.0),
                (60, 'C', 'B', 1.0)
            ]),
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
        let ladder = (b'A'..=b'Y')
            .flat_map(|player| [(0, char::from(player), char::from(player + 1), 1.0); 200]);
        let ratings = rated(&ladder.collect::<Vec<_>>());
        assert_eq!(ratings[0].replace("A ", "Z -"), ratings[25]);
    }
}
