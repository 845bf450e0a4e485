//! What each entrant did in each round: the input of pairing and of ranking.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};
use utoipa::ToSchema;

use super::teams::TeamHistory;
use super::{Points, Scoring, SeatResult};
use crate::rules::Seat;

/// All that pairing and ranking know of an event. Entrants refer to each other by their place in
/// `entrants`, which is in start-number order.
#[derive(Clone, Debug, Hash)]
pub(crate) struct History {
    pub format: Format,
    pub scoring: Scoring,
    /// How many games two entrants play when they meet. A bye pays for as many.
    pub games_per_pairing: usize,
    pub entrants: Vec<Entrant>,
    /// A team event scored both ways. This history is then a copy of the one that ranks first.
    pub teams: Option<Box<TeamHistory>>,
}

/// How an event is paired.
#[derive(
    Clone, Copy, Debug, Display, EnumString, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Format {
    RoundRobin,
    Swiss,
    Knockout,
    Match,
}

impl Format {
    /// Whether winners advance through a bracket. A match is a knockout of two.
    pub(crate) const fn has_bracket(self) -> bool {
        match self {
            Self::Knockout | Self::Match => true,
            Self::RoundRobin | Self::Swiss => false,
        }
    }
}

/// A player or a team, with all their rounds.
#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Entrant {
    pub rating: Option<i32>,
    /// One for each round so far. Every entrant has as many.
    pub turns: Vec<Turn>,
    /// Points given or deducted by an arbiter. Tie-breaks and pairing ignore them.
    pub adjustment: Points,
    /// For the tie-break of that name.
    pub playoff: PlayoffScores,
    /// Left a round robin so early that their games count for nobody.
    pub struck_out: bool,
    /// Ranked below all others, though their games count.
    pub disqualified: bool,
    /// How far they have come in a bracket. It ranks in place of points.
    pub stage: Option<usize>,
}

/// What an entrant has from play-offs and lots.
#[derive(Clone, Debug, Hash)]
pub(crate) enum PlayoffScores {
    /// A lot that was drawn before any tie was known.
    InAnyTie(Points),
    /// By the tie that each was given for: its entrants, in ascending order.
    ByTie(BTreeMap<Vec<usize>, Points>),
}

impl Default for PlayoffScores {
    fn default() -> Self {
        Self::InAnyTie(Points::ZERO)
    }
}

impl PlayoffScores {
    /// The score that counts among exactly these entrants, who are in ascending order.
    pub(crate) fn in_tie(&self, tie: &[usize]) -> Points {
        match self {
            Self::InAnyTie(score) => *score,
            Self::ByTie(scores) => scores.get(tie).copied().unwrap_or_default(),
        }
    }
}

/// What an entrant did in one round.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Turn {
    Meeting(Meeting),
    Bye(ByeKind),
}

/// A round with an opponent, from one entrant's side.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Meeting {
    pub opponent: usize,
    pub seat: Seat,
    /// This entrant's side of each game, `None` while it has no result.
    pub results: Vec<Option<SeatResult>>,
}

/// Why an entry has no opponent in a round: the bye that a Swiss `pairing` allocates; a requested
/// `full`, `half` or `zero` bye; the `rest` in a round robin of an odd field; `absent` after a
/// withdrawal or without check-in; `not_entered` before a late entry.
#[derive(
    Clone, Copy, Debug, Display, EnumString, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ByeKind {
    Pairing,
    Full,
    Half,
    Zero,
    Rest,
    Absent,
    NotEntered,
}

impl History {
    /// How many rounds it holds.
    pub(crate) fn rounds(&self) -> usize {
        self.entrants
            .first()
            .map_or(0, |entrant| entrant.turns.len())
    }

    /// What a round has paid so far. A game without a result pays nothing.
    pub(crate) fn points_for(&self, turn: &Turn) -> Points {
        match turn {
            Turn::Meeting(meeting) => meeting
                .finished()
                .map(|result| self.scoring.for_result(result))
                .sum(),
            Turn::Bye(kind) => self.scoring.for_bye(*kind) * self.games_per_pairing,
        }
    }

    /// Other programs write a round robin's free round as a bye without points.
    pub(crate) fn treat_zero_byes_as_rests(&mut self) {
        let has_rests = match self.format {
            Format::RoundRobin => true,
            Format::Swiss | Format::Knockout | Format::Match => false,
        };
        if !has_rests {
            return;
        }
        for entrant in &mut self.entrants {
            for turn in &mut entrant.turns {
                if *turn == Turn::Bye(ByeKind::Zero) {
                    *turn = Turn::Bye(ByeKind::Rest);
                }
            }
        }
    }

    /// The points from games and byes.
    pub(crate) fn score(&self, entrant: usize) -> Points {
        self.entrants[entrant]
            .turns
            .iter()
            .map(|turn| self.points_for(turn))
            .sum()
    }
}

impl Turn {
    /// Whether the entrant took part in the round's pairing, and got an opponent or was left over.
    pub(crate) const fn is_paired(&self) -> bool {
        match self {
            Self::Meeting(_) => true,
            Self::Bye(kind) => kind.is_allocated(),
        }
    }

    /// Whether it is a meeting in which no game has a result yet.
    pub(crate) fn is_open(&self) -> bool {
        self.meeting()
            .is_some_and(|meeting| meeting.finished().next().is_none())
    }

    pub(crate) const fn meeting(&self) -> Option<&Meeting> {
        match self {
            Self::Meeting(meeting) => Some(meeting),
            Self::Bye(_) => None,
        }
    }
}

impl Meeting {
    /// The results of the games that have one.
    pub(crate) fn finished(&self) -> impl Iterator<Item = SeatResult> {
        self.results.iter().flatten().copied()
    }

    /// Whether every game was forfeited, so that the two never sat down.
    pub(crate) fn is_forfeited(&self) -> bool {
        self.results
            .iter()
            .all(|result| result.is_some_and(|result| !result.is_played()))
    }

    /// Whether at least one game was finished at the board.
    pub(crate) fn is_played(&self) -> bool {
        self.finished().any(SeatResult::is_played)
    }
}

impl ByeKind {
    /// Whether it goes to whoever is left over when a round is paired, without their asking.
    pub(crate) const fn is_allocated(self) -> bool {
        matches!(self, Self::Pairing | Self::Rest)
    }
}
