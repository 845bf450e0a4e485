//! Each entrant's rounds as tie-breaks see them, with unplayed rounds settled (C.07 article 16).

use super::{Ranking, Tiebreak, Unplayed};
use crate::tournament::{ByeKind, Format, History, Meeting, Points, SeatResult, Turn};

/// A history with everyone's score worked out. It owns its data, so threads can share one.
pub(crate) struct Ledger {
    pub(super) history: History,
    pub(super) tiebreaks: Vec<Tiebreak>,
    unplayed: Unplayed,
    unrated_rating: Option<i32>,
    /// Points from the games and byes that count.
    pub(super) scores: Vec<Points>,
    pub(super) has_unrated: bool,
    /// The scores as opponents' tie-breaks see them.
    adjusted: Vec<Points>,
}

/// One round of one entrant.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub round: usize,
    pub turn: &'a Turn,
    pub points: Points,
}

impl Line<'_> {
    pub(super) fn opponent(&self) -> Option<usize> {
        self.turn.meeting().map(|meeting| meeting.opponent)
    }

    /// Whether the entrant chose not to play.
    pub(super) fn is_voluntary(&self) -> bool {
        match self.turn {
            Turn::Meeting(meeting) => meeting
                .results
                .iter()
                .all(|result| *result == Some(SeatResult::ForfeitLoss)),
            Turn::Bye(kind) => !matches!(kind, ByeKind::Pairing | ByeKind::Full),
        }
    }
}

impl Ledger {
    pub(crate) fn new(history: History, ranking: Ranking<'_>) -> Self {
        let is_unrated =
            |entrant: &crate::tournament::Entrant| !entrant.struck_out && entrant.rating.is_none();
        let has_unrated =
            ranking.unrated_rating.is_none() && history.entrants.iter().any(is_unrated);
        let mut ledger = Self {
            history,
            tiebreaks: ranking.tiebreaks.to_vec(),
            unplayed: ranking.unplayed,
            unrated_rating: ranking.unrated_rating,
            scores: Vec::new(),
            has_unrated,
            adjusted: Vec::new(),
        };
        let everyone = 0..ledger.history.entrants.len();
        ledger.scores = everyone
            .clone()
            .map(|entrant| ledger.lines(entrant).map(|line| line.points).sum())
            .collect();
        ledger.adjusted = everyone
            .map(|entrant| ledger.adjusted_score(entrant))
            .collect();
        ledger
    }

    pub(crate) const fn history(&self) -> &History {
        &self.history
    }

    /// The rounds that count: not a round robin's rest, nor a game against someone struck out.
    pub(super) fn lines(&self, entrant: usize) -> impl DoubleEndedIterator<Item = Line<'_>> {
        let history = &self.history;
        let counts = move |turn: &Turn| match turn {
            Turn::Meeting(meeting) => !history.entrants[meeting.opponent].struck_out,
            Turn::Bye(kind) => *kind != ByeKind::Rest,
        };
        let turns = history.entrants[entrant]
            .turns
            .iter()
            .enumerate()
            .filter(move |(_, turn)| counts(turn));
        turns.map(move |(index, turn)| Line {
            round: index + 1,
            turn,
            points: history.points_for(turn),
        })
    }

    pub(super) fn follows_fide(&self) -> bool {
        self.unplayed == Unplayed::Fide && self.history.format == Format::Swiss
    }

    /// Whether the two count as having met, for tie-breaks that look at opponents.
    pub(super) fn counts_as_met(&self, meeting: &Meeting) -> bool {
        meeting.is_played() || meeting.is_forfeited() && !self.follows_fide()
    }

    /// The opponent's score that a round contributes to Buchholz and Sonneborn-Berger.
    pub(super) fn opposition(&self, entrant: usize, line: Line<'_>) -> Points {
        let stand_in = |cap: Points| self.scores[entrant].min(cap);
        match line.turn {
            Turn::Meeting(meeting) if self.counts_as_met(meeting) => {
                self.adjusted[meeting.opponent]
            }
            Turn::Meeting(meeting) if meeting.is_forfeited() => {
                stand_in(self.adjusted[meeting.opponent])
            }
            Turn::Bye(_) if self.follows_fide() => {
                stand_in(self.drawn_round() * self.history.rounds())
            }
            _ => Points::ZERO,
        }
    }

    pub(super) fn rating(&self, entrant: usize) -> Option<i32> {
        self.history.entrants[entrant]
            .rating
            .or(self.unrated_rating)
    }

    /// FIDE counts the requested byes after someone's last real round as draws.
    fn adjusted_score(&self, entrant: usize) -> Points {
        let trailing = self
            .lines(entrant)
            .rev()
            .take_while(|line| self.follows_fide() && line.is_voluntary());
        let byes = trailing.filter(|line| line.opponent().is_none());
        self.scores[entrant] + byes.map(|line| self.drawn_round() - line.points).sum()
    }

    fn drawn_round(&self) -> Points {
        self.history.scoring.draw * self.history.games_per_pairing
    }
}
