//! A match of several games between two players, which ends once it is decided.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{GameResult, SeatResult};
use crate::rules::Seat;

/// What a level score leads to: `playoff` games, the title staying with its `holder`, or a `draw`.
#[derive(
    Clone, Copy, Debug, Default, strum::Display, PartialEq, Eq, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TieRule {
    #[default]
    Playoff,
    Holder,
    Draw,
}

#[derive(Clone, Copy)]
pub(crate) struct Terms {
    pub games: usize,
    /// How many are added at a time. With none, a tie stands.
    pub playoff_games: usize,
    pub holder: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Open,
    Won(Seat),
    /// Drawn, or forfeited by both.
    NoWinner,
}

impl Terms {
    /// The verdict, and how many games it is or will be based on. Results are by the pairing's seats.
    pub(crate) fn decide(self, results: &[Option<GameResult>]) -> (Verdict, usize) {
        let mut stretch = 0..self.games;
        loop {
            let finished: Vec<GameResult> = stretch
                .clone()
                .filter_map(|index| *results.get(index)?)
                .collect();
            let at_stake = 2 * (stretch.len() - finished.len());
            let score = |seat: Seat| {
                finished
                    .iter()
                    .map(|result| usize::from(result.of(seat).half_points()))
                    .sum::<usize>()
            };
            let is_safe = |seat: &Seat| match score(*seat).cmp(&(score(!*seat) + at_stake)) {
                Ordering::Equal => self.holder == Some(*seat),
                order => order.is_gt(),
            };
            let both_stayed_away = finished
                .iter()
                .all(|result| [result.first, result.second] == [SeatResult::ForfeitLoss; 2]);
            let verdict = match [Seat::First, Seat::Second].into_iter().find(is_safe) {
                _ if at_stake == 0 && both_stayed_away => Verdict::NoWinner,
                Some(seat) => Verdict::Won(seat),
                None if at_stake > 0 => Verdict::Open,
                None if self.playoff_games == 0 => Verdict::NoWinner,
                None => {
                    stretch = stretch.end..stretch.end + self.playoff_games;
                    continue;
                }
            };
            return (verdict, stretch.end);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decide(
        games: usize,
        playoff_games: usize,
        holder: Option<Seat>,
        results: &str,
    ) -> (Verdict, usize) {
        let result = |sign| match sign {
            '1' => Some(GameResult::won_by(Some(Seat::First))),
            '0' => Some(GameResult::won_by(Some(Seat::Second))),
            '=' => Some(GameResult::won_by(None)),
            '-' => GameResult::new(SeatResult::ForfeitLoss, SeatResult::ForfeitLoss),
            _ => None,
        };
        Terms {
            games,
            playoff_games,
            holder,
        }
        .decide(&results.chars().map(result).collect::<Vec<_>>())
    }

    #[test]
    fn a_match_ends_once_the_trailer_cannot_catch_up() {
        assert_eq!(decide(5, 1, None, "11="), (Verdict::Open, 5));
        assert_eq!(decide(5, 1, None, "1.11"), (Verdict::Won(Seat::First), 5));
        assert_eq!(
            decide(5, 0, Some(Seat::First), "11="),
            (Verdict::Won(Seat::First), 5)
        );
        assert_eq!(decide(5, 0, Some(Seat::Second), "11="), (Verdict::Open, 5));
    }

    #[test]
    fn a_tie_is_played_off_a_stretch_at_a_time() {
        assert_eq!(decide(2, 2, None, "101"), (Verdict::Open, 4));
        assert_eq!(
            decide(2, 2, None, "1010=0"),
            (Verdict::Won(Seat::Second), 6)
        );
        assert_eq!(decide(2, 0, None, "=="), (Verdict::NoWinner, 2));
        assert_eq!(decide(2, 1, None, "--"), (Verdict::NoWinner, 2));
    }
}
