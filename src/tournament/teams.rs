//! Team events, in which a meeting is a match on several boards.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{History, Meeting, Points, Scoring, SeatResult, Turn};

/// The same rounds, scored both ways.
#[derive(Clone, Debug, Hash)]
pub(crate) struct TeamHistory {
    /// A meeting's results are those of its boards, from the top.
    pub games: History,
    /// A meeting has one result.
    pub matches: History,
}

/// What teams are paired and ranked by first.
#[derive(
    Clone, Copy, Debug, Default, strum::Display, PartialEq, Eq, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum PrimaryScore {
    #[default]
    GamePoints,
    MatchPoints,
}

impl History {
    /// Makes a history of boards into that of a team event.
    pub(crate) fn of_teams(self, match_points: Scoring, primary: PrimaryScore) -> Self {
        let teams = TeamHistory {
            matches: self.scored_by_match(match_points),
            games: self,
        };
        let mut history = match primary {
            PrimaryScore::GamePoints => teams.games.clone(),
            PrimaryScore::MatchPoints => teams.matches.clone(),
        };
        history.teams = Some(Box::new(teams));
        history
    }

    /// The same rounds, with each meeting's boards replaced by the result of the match.
    fn scored_by_match(&self, match_points: Scoring) -> Self {
        let mut matches = Self {
            scoring: match_points,
            games_per_pairing: 1,
            ..self.clone()
        };
        for entrant in &mut matches.entrants {
            for (round, turn) in entrant.turns.iter_mut().enumerate() {
                if let Turn::Meeting(meeting) = turn {
                    let opponents_turn = &self.entrants[meeting.opponent].turns[round];
                    meeting.results = vec![self.match_result(meeting, opponents_turn)];
                }
            }
        }
        matches
    }

    /// The team with more game points wins, once every board has a result.
    fn match_result(&self, own: &Meeting, opponents_turn: &Turn) -> Option<SeatResult> {
        let mut points = Points::ZERO;
        for result in &own.results {
            points = points + self.scoring.for_result((*result)?);
        }

        let comparison = points.cmp(&self.points_for(opponents_turn));
        if own.is_played() {
            return Some(match comparison {
                Ordering::Greater => SeatResult::Win,
                Ordering::Equal => SeatResult::Draw,
                Ordering::Less => SeatResult::Loss,
            });
        }

        // Every board was forfeited. If neither team won any of them, both lose.
        Some(match comparison {
            Ordering::Greater => SeatResult::ForfeitWin,
            Ordering::Equal if points > Points::ZERO => SeatResult::Draw,
            Ordering::Equal | Ordering::Less => SeatResult::ForfeitLoss,
        })
    }
}
