//! A play-off is an event of its own, whose finish settles a tie in another.
//!
//! A score from a play-off is kept with the tie that it was played for. If a correction makes other
//! entries level, the score stops counting, and it counts again if the correction is undone.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::EventState;
use crate::model::{Entry, EntryId, EntryStatus, Result, TieScore, fault};
use crate::tournament::standings::{Row, Tiebreak};
use crate::tournament::{PlayoffScores, Points};

/// Everyone who is level before the `playoff` tie-break.
type Tie = BTreeSet<EntryId>;

/// Entries that no play-off has separated yet.
pub(crate) struct SharedPlace {
    pub rank: usize,
    /// Best first, if later tie-breaks order them.
    pub entries: Vec<EntryId>,
}

/// What orders the players of a tie. Higher is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    earlier_score: Points,
    /// Whoever stayed out of the play-off comes after those who played it.
    rank_in_playoff: Option<Reverse<usize>>,
}

impl Entry {
    fn place_of_score(&self, tie: &Tie) -> Option<usize> {
        self.tie_scores.iter().position(|kept| {
            kept.tie.len() == tie.len() && kept.tie.iter().all(|entry| tie.contains(entry))
        })
    }

    fn score_in(&self, tie: &Tie) -> Points {
        match self.place_of_score(tie) {
            Some(place) => self.tie_scores[place].score,
            None if self.tie_scores.is_empty() => self.playoff_score,
            None => Points::ZERO,
        }
    }

    fn set_score_in(&mut self, tie: &Tie, score: Points) {
        if let Some(place) = self.place_of_score(tie) {
            self.tie_scores.remove(place);
        }
        self.tie_scores.push(TieScore {
            tie: tie.iter().copied().collect(),
            score,
        });
        self.playoff_score = score;
    }
}

/// Ties, and the scores in them.
impl EventState {
    /// Where the `playoff` tie-break is, or will be put.
    fn playoff_column(&self) -> usize {
        let tiebreaks = &self.settings().tiebreaks;
        tiebreaks
            .iter()
            .position(|tiebreak| *tiebreak == Tiebreak::Playoff)
            .unwrap_or(tiebreaks.len())
    }

    /// The tie that the entry is in now, which may be of itself alone.
    fn tie_of(&self, entry: EntryId) -> Tie {
        let placings = self.placings();
        let Some(own) = self
            .roster
            .place(entry)
            .and_then(|place| placings.row_of(place))
        else {
            return Tie::from([entry]);
        };
        let column = self.playoff_column();
        let level = placings
            .rows
            .iter()
            .filter(|row| row.is_level_before(own, column));
        level.map(|row| self.roster.id_at(row.entrant)).collect()
    }

    fn require_play_over(&self) -> Result<()> {
        self.require_results(self.published())?;
        if self.has_rounds_left() && !self.event.is_finished() {
            return Err(self.rounds_remaining());
        }
        Ok(())
    }

    pub(super) fn playoff_scores_of(&self, entry: &Entry) -> PlayoffScores {
        if entry.tie_scores.is_empty() {
            return PlayoffScores::InAnyTie(entry.playoff_score);
        }
        let by_places = |kept: &TieScore| {
            let mut places: Vec<usize> = kept
                .tie
                .iter()
                .filter_map(|entry| self.roster.place(*entry))
                .collect();
            places.sort_unstable();
            (places, kept.score)
        };
        PlayoffScores::ByTie(entry.tie_scores.iter().map(by_places).collect())
    }

    /// The entry's score in the tie that it is in now.
    pub(crate) fn playoff_score(&self, entry: &Entry) -> Points {
        // Few entries have been in a play-off, and the others need no standings for this.
        if entry.tie_scores.is_empty() {
            return entry.playoff_score;
        }
        entry.score_in(&self.tie_of(entry.id))
    }

    /// Before play is over no tie is known, so the score is then a lot for whichever may come.
    pub(super) fn enter_playoff_score(&mut self, id: EntryId, score: Points) -> Result<()> {
        if self.last_published() > 0 && self.require_play_over().is_ok() {
            let tie = self.tie_of(id);
            self.roster.entry_mut(id)?.set_score_in(&tie, score);
        } else {
            let entry = self.roster.entry_mut(id)?;
            entry.tie_scores.clear();
            entry.playoff_score = score;
        }
        Ok(())
    }
}

/// Holding a play-off.
impl EventState {
    /// The places that a play-off could settle, best first. It refuses until play is over.
    pub(crate) fn shared_places(&self) -> Result<Vec<SharedPlace>> {
        self.require_play_over()?;
        let through_playoff = (self.playoff_column() + 1).min(self.settings().tiebreaks.len());
        let are_level = |one: &Row, other: &Row| one.is_level_before(other, through_playoff);

        let mut shared = Vec::new();
        for level in self.placings().rows.chunk_by(are_level) {
            if let [first, _, ..] = level {
                shared.push(SharedPlace {
                    rank: first.rank,
                    entries: level
                        .iter()
                        .map(|row| self.roster.id_at(row.entrant))
                        .collect(),
                });
            }
        }
        Ok(shared)
    }

    /// Who plays for that rank: the `chosen` of those who share it or, by default, those who have not left.
    pub(crate) fn playoff_players(
        &self,
        rank: usize,
        chosen: Option<&[EntryId]>,
    ) -> Result<Vec<EntryId>> {
        let holds_rank = |shared: &SharedPlace| {
            (shared.rank..shared.rank + shared.entries.len()).contains(&rank)
        };
        let shared = self.shared_places()?.into_iter().find(holds_rank);
        let mut players = shared.ok_or_else(|| fault("rank", "no_tie"))?.entries;

        let Some(chosen) = chosen else {
            return Ok(self.default_playoff_players(&players));
        };
        if !chosen.iter().all(|entry| players.contains(entry)) {
            return Err(fault("entry_ids", "not_in_the_tie"));
        }
        players.retain(|entry| chosen.contains(entry));
        if players.len() < 2 {
            return Err(fault("entry_ids", "playoff_of_one"));
        }
        Ok(players)
    }

    /// If that would leave nobody an opponent, a play-off can only be meant for those who left too.
    pub(crate) fn default_playoff_players(&self, level: &[EntryId]) -> Vec<EntryId> {
        let is_active = |id: &EntryId| {
            self.roster
                .find(*id)
                .is_some_and(|entry| entry.status == EntryStatus::Active)
        };
        let active: Vec<EntryId> = level.iter().copied().filter(is_active).collect();
        if active.len() < 2 {
            level.to_vec()
        } else {
            active
        }
    }

    /// Notes the tie that these players are to play for, since corrections may come before they finish.
    pub(crate) fn begin_playoff(&mut self, players: &[EntryId]) -> Result<()> {
        let Some(first) = players.first() else {
            return Ok(());
        };
        let tie = self.tie_of(*first);
        for id in players {
            let entry = self.roster.entry_mut(*id)?;
            entry.set_score_in(&tie, entry.score_in(&tie));
        }
        Ok(())
    }

    /// Whether one of these players is in that play-off, and it is for the tie that they are in now.
    pub(crate) fn is_played_off_in(&self, players: &[EntryId], playoff: &Self) -> bool {
        let ranks = self.ranks_in(playoff);
        players
            .iter()
            .find(|player| ranks.contains_key(player))
            .is_some_and(|player| self.tie_played_for(&ranks) == self.tie_of(*player))
    }

    /// Writes a finished play-off's order into this event, even if that is finished too, and makes
    /// it count. Returns the scores that it gave.
    pub(crate) fn take_playoff_result(&mut self, playoff: &Self) -> Result<Vec<(EntryId, Points)>> {
        let ranks = self.ranks_in(playoff);
        let tie = self.tie_played_for(&ranks);
        let scores = self.scores_after_playoff(&tie, &ranks);
        for (entry, score) in &scores {
            self.roster
                .entry_mut(*entry)?
                .revise()
                .set_score_in(&tie, *score);
        }

        if !self.settings().tiebreaks.contains(&Tiebreak::Playoff) {
            let mut settings = self.settings().clone();
            settings.tiebreaks.push(Tiebreak::Playoff);
            settings.check()?;
            self.event.revise().configure(settings);
        }
        Ok(scores)
    }

    /// The play-off's ranks, by this event's entries.
    fn ranks_in(&self, playoff: &Self) -> HashMap<EntryId, usize> {
        let mut ranks = HashMap::new();
        for row in playoff.placings().rows {
            let there = playoff.roster.id_at(row.entrant);
            if let Some(entry) = playoff.roster.counterpart(there, &self.roster) {
                ranks.insert(entry, row.rank);
            }
        }
        ranks
    }

    /// The latest tie in which all of these players were noted or, failing that, they alone.
    fn tie_played_for(&self, ranks: &HashMap<EntryId, usize>) -> Tie {
        let players: Tie = ranks.keys().copied().collect();
        let first = players.first().and_then(|first| self.roster.find(*first));
        let noted = first.into_iter().flat_map(|entry| &entry.tie_scores);
        noted
            .map(|kept| kept.tie.iter().copied().collect::<Tie>())
            .rfind(|tie| tie.is_superset(&players))
            .unwrap_or(players)
    }

    /// Each who has played scores a point for itself and for each that is not above it. A second play-off orders
    /// its own players, and keeps their places among those whom the first one settled.
    fn scores_after_playoff(
        &self,
        tie: &Tie,
        ranks: &HashMap<EntryId, usize>,
    ) -> Vec<(EntryId, Points)> {
        let entries = self.roster.entries().iter();
        let tied: Vec<&Entry> = entries.filter(|entry| tie.contains(&entry.id)).collect();
        let players = tied.iter().filter(|entry| ranks.contains_key(&entry.id));
        let shared_score = players
            .map(|entry| entry.score_in(tie))
            .min()
            .unwrap_or_default();

        let mut merits = Vec::new();
        for entry in tied {
            let rank = ranks.get(&entry.id).copied();
            if rank.is_none() && entry.score_in(tie) <= Points::ZERO {
                continue;
            }
            let merit = Merit {
                earlier_score: match rank {
                    Some(_) => shared_score,
                    None => entry.score_in(tie),
                },
                rank_in_playoff: rank.map(Reverse),
            };
            merits.push((entry.id, merit));
        }

        let score = |own: Merit| {
            let not_above = merits.iter().filter(|(_, other)| *other <= own).count();
            Points::from_hundredths(100) * not_above
        };
        merits
            .iter()
            .map(|(entry, merit)| (*entry, score(*merit)))
            .collect()
    }
}
