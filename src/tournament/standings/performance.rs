//! The performance rating: how strongly an entrant played in this event.

use super::Ledger;

/// A perfect score, or none at all, would otherwise be infinitely far from the opponents.
const LARGEST_LEAD: f64 = 800.0;

impl Ledger {
    /// The rating at which the entrant's score against rated opponents is the expected one, taking
    /// their average rating. A team has none, nor has someone who played no rated opponent.
    pub(crate) fn performance(&self, entrant: usize) -> Option<i32> {
        if self.history.teams.is_some() {
            return None;
        }

        let mut games = 0.0;
        let mut sum_of_ratings = 0.0;
        let mut score = 0.0;
        for meeting in self.counted_meetings(entrant) {
            let Some(rating) = self.rating(meeting.opponent) else {
                continue;
            };
            for result in meeting.finished().filter(|result| result.is_played()) {
                games += 1.0;
                sum_of_ratings += f64::from(rating);
                score += f64::from(result.half_points()) / 2.0;
            }
        }
        if games == 0.0 {
            return None;
        }

        let odds = score / (games - score);
        let lead = (400.0 * f64::log10(odds)).clamp(-LARGEST_LEAD, LARGEST_LEAD);
        Some((sum_of_ratings / games + lead).round() as i32)
    }
}
