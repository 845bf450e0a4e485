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

/// How long a match is, and what happens if it ends level.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    /// How many games there are before any play-off.
    pub games: usize,
    /// How many games each play-off adds. With none, a tie stands.
    pub playoff_games: usize,
    /// Who wins a level match, if anyone does.
    pub holder: Option<Seat>,
}

/// How a match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Open,
    Won(Seat),
    /// Drawn, or forfeited by both.
    NoWinner,
}

impl Terms {
    /// The verdict, and how many games it is or will be based on. Results are by the pairing's
    /// seats.
    pub(crate) fn decide(self, results: &[Option<GameResult>]) -> (Verdict, usize) {
        // The regular games are the first stretch, and each play-off is another, scored on its own.
        let mut stretch = 0..self.games;
        loop {
            let finished: Vec<GameResult> = results
                .iter()
                .take(stretch.end)
                .skip(stretch.start)
                .flatten()
                .copied()
                .collect();
            let games_left = stretch.len() - finished.len();
            if let Some(verdict) = self.verdict_on_stretch(&finished, games_left) {
                return (verdict, stretch.end);
            }
            stretch = stretch.end..stretch.end + self.playoff_games;
        }
    }

    /// `None` if the stretch ended level and a play-off follows.
    fn verdict_on_stretch(self, finished: &[GameResult], games_left: usize) -> Option<Verdict> {
        if games_left == 0 && finished.iter().all(is_double_forfeit) {
            return Some(Verdict::NoWinner);
        }
        for seat in [Seat::First, Seat::Second] {
            if self.is_out_of_reach(seat, finished, games_left) {
                return Some(Verdict::Won(seat));
            }
        }
        if games_left > 0 {
            return Some(Verdict::Open);
        }
        if self.playoff_games == 0 {
            return Some(Verdict::NoWinner);
        }
        None
    }

    /// Whether that seat wins even if it loses every game that is left.
    fn is_out_of_reach(self, seat: Seat, finished: &[GameResult], games_left: usize) -> bool {
        let opponent_at_best = half_points(finished, !seat) + 2 * games_left;
        match half_points(finished, seat).cmp(&opponent_at_best) {
            Ordering::Greater => true,
            Ordering::Equal => self.holder == Some(seat),
            Ordering::Less => false,
        }
    }
}

fn half_points(results: &[GameResult], seat: Seat) -> usize {
    results
        .iter()
        .map(|result| usize::from(result.of(seat).half_points()))
        .sum()
}

fn is_double_forfeit(result: &GameResult) -> bool {
    result.first == SeatResult::ForfeitLoss && result.second == SeatResult::ForfeitLoss
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST_WINS: Option<GameResult> = Some(GameResult::won_by(Some(Seat::First)));
    const SECOND_WINS: Option<GameResult> = Some(GameResult::won_by(Some(Seat::Second)));
    const DRAW: Option<GameResult> = Some(GameResult::won_by(None));
    const UNFINISHED: Option<GameResult> = None;

    #[test]
    fn a_match_ends_once_the_trailer_cannot_catch_up() {
        let best_of_five = Terms {
            games: 5,
            playoff_games: 1,
            holder: None,
        };

        let two_ahead = [FIRST_WINS, FIRST_WINS, DRAW];
        assert_eq!(best_of_five.decide(&two_ahead), (Verdict::Open, 5));

        let three_ahead = [FIRST_WINS, UNFINISHED, FIRST_WINS, FIRST_WINS];
        assert_eq!(
            best_of_five.decide(&three_ahead),
            (Verdict::Won(Seat::First), 5)
        );
    }

    #[test]
    fn only_the_holder_is_safe_with_half_the_points() {
        let held_by = |seat| Terms {
            games: 5,
            playoff_games: 0,
            holder: Some(seat),
        };
        let results = [FIRST_WINS, FIRST_WINS, DRAW];

        assert_eq!(
            held_by(Seat::First).decide(&results),
            (Verdict::Won(Seat::First), 5)
        );
        assert_eq!(held_by(Seat::Second).decide(&results), (Verdict::Open, 5));
    }

    #[test]
    fn a_tie_is_played_off_a_stretch_at_a_time() {
        let terms = Terms {
            games: 2,
            playoff_games: 2,
            holder: None,
        };

        let mut results = vec![FIRST_WINS, SECOND_WINS, FIRST_WINS];
        assert_eq!(terms.decide(&results), (Verdict::Open, 4));

        results.extend([SECOND_WINS, DRAW, SECOND_WINS]);
        assert_eq!(terms.decide(&results), (Verdict::Won(Seat::Second), 6));
    }

    #[test]
    fn without_play_offs_a_tie_stands() {
        let terms = Terms {
            games: 2,
            playoff_games: 0,
            holder: None,
        };
        assert_eq!(terms.decide(&[DRAW, DRAW]), (Verdict::NoWinner, 2));
    }

    #[test]
    fn a_match_that_both_forfeit_is_not_played_off() {
        let terms = Terms {
            games: 2,
            playoff_games: 1,
            holder: None,
        };
        let both_absent = GameResult::new(SeatResult::ForfeitLoss, SeatResult::ForfeitLoss);
        assert_eq!(
            terms.decide(&[both_absent, both_absent]),
            (Verdict::NoWinner, 2)
        );
    }
}
