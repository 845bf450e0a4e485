//! Each entrant's rounds as tie-breaks see them, with unplayed rounds settled (C.07 article 16).

use super::{Ranking, Tiebreak, Unplayed};
use crate::tournament::{ByeKind, Format, History, Meeting, Points, SeatResult, Turn};

/// A history with everyone's score worked out. It owns its data, so threads can share one.
pub(crate) struct Ledger {
    pub(super) history: History,
    pub(super) tiebreaks: Vec<Tiebreak>,
    unplayed: Unplayed,
    unrated_rating: Option<i32>,
    /// For each round, whether it has games and none of them has a result yet.
    awaits_results: Vec<bool>,
    /// Each entrant's points from the games and byes that count.
    pub(super) scores: Vec<Points>,
    /// The scores as opponents' tie-breaks see them.
    adjusted_scores: Vec<Points>,
    /// Whether someone has no rating to count with, which voids the tie-breaks that need ratings.
    pub(super) has_unrated: bool,
}

/// One round of one entrant that counts in the standings.
#[derive(Clone, Copy)]
pub(super) struct CountedRound<'a> {
    /// Counted from one.
    pub number: usize,
    pub turn: &'a Turn,
    pub points: Points,
}

impl CountedRound<'_> {
    pub(super) fn opponent(&self) -> Option<usize> {
        self.turn.meeting().map(|meeting| meeting.opponent)
    }

    /// Whether the entrant chose not to play: by forfeiting, or with a bye that pays less than a
    /// win.
    pub(super) fn is_missed_by_choice(&self) -> bool {
        match self.turn {
            Turn::Meeting(meeting) => meeting
                .finished()
                .all(|result| result == SeatResult::ForfeitLoss),
            Turn::Bye(kind) => !matches!(kind, ByeKind::Pairing | ByeKind::Full),
        }
    }
}

impl Ledger {
    pub(crate) fn new(history: History, ranking: Ranking<'_>) -> Self {
        let entrants = history.entrants.len();
        let someone_lacks_a_rating = history
            .entrants
            .iter()
            .any(|entrant| !entrant.struck_out && entrant.rating.is_none());
        let mut ledger = Self {
            awaits_results: (0..history.rounds())
                .map(|index| awaits_results(&history, index))
                .collect(),
            history,
            tiebreaks: ranking.tiebreaks.to_vec(),
            unplayed: ranking.unplayed,
            unrated_rating: ranking.unrated_rating,
            scores: Vec::new(),
            adjusted_scores: Vec::new(),
            has_unrated: someone_lacks_a_rating && ranking.unrated_rating.is_none(),
        };

        // The adjusted scores build on the plain ones, so these come first.
        ledger.scores = (0..entrants)
            .map(|entrant| ledger.plain_score(entrant))
            .collect();
        ledger.adjusted_scores = (0..entrants)
            .map(|entrant| ledger.adjusted_score(entrant))
            .collect();
        ledger
    }

    pub(crate) const fn history(&self) -> &History {
        &self.history
    }

    /// The entrant's rounds that count, earliest first. A meeting counts from its first result on.
    pub(super) fn counted_rounds(
        &self,
        entrant: usize,
    ) -> impl DoubleEndedIterator<Item = CountedRound<'_>> {
        self.rounds_with_open_ones(entrant)
            .filter(|round| !round.turn.is_open())
    }

    /// The same, with the meetings that have no result yet.
    pub(super) fn rounds_with_open_ones(
        &self,
        entrant: usize,
    ) -> impl DoubleEndedIterator<Item = CountedRound<'_>> {
        let turns = self.history.entrants[entrant].turns.iter().enumerate();
        turns
            .map(|(index, turn)| CountedRound {
                number: index + 1,
                turn,
                points: self.history.points_for(turn),
            })
            .filter(|round| self.counts(*round))
    }

    /// The entrant's meetings that count, earliest first.
    pub(super) fn counted_meetings(&self, entrant: usize) -> impl Iterator<Item = &Meeting> {
        self.counted_rounds(entrant)
            .filter_map(|round| round.turn.meeting())
    }

    /// A round robin's rest does not count, nor does a game against someone who was struck out.
    /// A bye without points waits for its round's first result, so that publishing changes nothing.
    fn counts(&self, round: CountedRound<'_>) -> bool {
        match round.turn {
            Turn::Meeting(meeting) => !self.history.entrants[meeting.opponent].struck_out,
            Turn::Bye(ByeKind::Rest) => false,
            Turn::Bye(_) => round.points != Points::ZERO || !self.awaits_results[round.number - 1],
        }
    }

    /// Whether FIDE's rules for unplayed rounds apply. They are written for a Swiss alone.
    pub(super) fn follows_fide(&self) -> bool {
        match self.history.format {
            Format::Swiss => self.unplayed == Unplayed::Fide,
            Format::RoundRobin | Format::Knockout | Format::Match => false,
        }
    }

    /// Whether the two count as having met, for tie-breaks that look at opponents.
    pub(super) fn counts_as_met(&self, meeting: &Meeting) -> bool {
        meeting.is_played() || !self.follows_fide()
    }

    /// The opponent's score that a round contributes to Buchholz and Sonneborn-Berger.
    pub(super) fn opponent_score(&self, entrant: usize, round: CountedRound<'_>) -> Points {
        // For an unplayed round FIDE imagines an opponent with the entrant's own score, up to a
        // cap.
        let stand_in = |cap: Points| self.scores[entrant].min(cap);
        match round.turn {
            Turn::Meeting(meeting) if self.counts_as_met(meeting) => {
                self.adjusted_scores[meeting.opponent]
            }
            Turn::Meeting(meeting) => stand_in(self.adjusted_scores[meeting.opponent]),
            Turn::Bye(_) if self.follows_fide() => {
                stand_in(self.drawn_round() * self.rounds_begun())
            }
            Turn::Bye(_) => Points::ZERO,
        }
    }

    /// The entrant's rating or, failing that, what the event counts an unrated player as.
    pub(super) fn rating(&self, entrant: usize) -> Option<i32> {
        self.history.entrants[entrant]
            .rating
            .or(self.unrated_rating)
    }

    fn plain_score(&self, entrant: usize) -> Points {
        self.counted_rounds(entrant).map(|round| round.points).sum()
    }

    /// FIDE counts the requested byes after someone's last real round as draws, so that a
    /// withdrawal does not harm those who have already met them.
    fn adjusted_score(&self, entrant: usize) -> Points {
        let mut score = self.scores[entrant];
        if !self.follows_fide() {
            return score;
        }
        for round in self.counted_rounds(entrant).rev() {
            if !round.is_missed_by_choice() {
                break;
            }
            if let Turn::Bye(_) = round.turn {
                score = score - round.points + self.drawn_round();
            }
        }
        score
    }

    fn rounds_begun(&self) -> usize {
        self.awaits_results
            .iter()
            .filter(|awaits| !**awaits)
            .count()
    }

    /// What a round pays if all its games are drawn.
    fn drawn_round(&self) -> Points {
        self.history.scoring.draw * self.history.games_per_pairing
    }
}

fn awaits_results(history: &History, round_index: usize) -> bool {
    let turns = history
        .entrants
        .iter()
        .map(|entrant| &entrant.turns[round_index]);
    let mut meetings = turns.filter(|turn| turn.meeting().is_some()).peekable();
    meetings.peek().is_some() && meetings.all(Turn::is_open)
}
