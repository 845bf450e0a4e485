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
        let mut matches = Self {
            scoring: match_points,
            games_per_pairing: 1,
            ..self.clone()
        };
        for (round, turn) in matches
            .entrants
            .iter_mut()
            .flat_map(|entrant| entrant.turns.iter_mut().enumerate())
        {
            if let Turn::Meeting(meeting) = turn {
                meeting.results =
                    vec![self.match_result(meeting, &self.entrants[meeting.opponent].turns[round])];
            }
        }
        let first = if primary == PrimaryScore::GamePoints {
            self.clone()
        } else {
            matches.clone()
        };
        Self {
            teams: Some(Box::new(TeamHistory {
                games: self,
                matches,
            })),
            ..first
        }
    }

    /// The team with more game points wins, once every board has a result.
    fn match_result(&self, own: &Meeting, other: &Turn) -> Option<SeatResult> {
        let points: Points = own
            .results
            .iter()
            .map(|result| Some(self.scoring.for_result((*result)?)))
            .sum::<Option<_>>()?;
        let is_played = own.is_played();
        Some(match points.cmp(&self.points_for(other)) {
            Ordering::Greater if is_played => SeatResult::Win,
            Ordering::Greater => SeatResult::ForfeitWin,
            Ordering::Equal if is_played || points > Points::ZERO => SeatResult::Draw,
            _ if is_played => SeatResult::Loss,
            _ => SeatResult::ForfeitLoss,
        })
    }
}
