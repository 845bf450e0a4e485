//! FIDE's tournament report files: TRF16 with the usual extensions, and TRF-2026.
//!
//! White is our first seat. The file knows a player by a start number, and the rest of the program
//! by a place in the list of entrants, counted from 0. Rounds count from 1.

mod dates;
mod headers;
mod line;
mod players;
mod point_values;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use read::read;
pub(crate) use write::Report;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use chrono::NaiveDate;

use self::dates::WrittenDate;
use self::headers::Headers;
use super::roster::Person;
use super::{FormatError, Notices};
use crate::rules::{OpeningRule, Seat};
use crate::tournament::pairing::{Conditions, dutch};
use crate::tournament::{ByeKind, Format, History, Points};

pub(crate) struct Trf {
    /// The rounds that have been paired.
    pub history: History,
    /// How the file names each entrant.
    pub labels: Vec<Label>,
    /// The number of each entrant's line, and what that line says of them.
    pub people: Vec<(usize, Person)>,
    /// By entrant and round, the byes announced for rounds that are not paired.
    pub announced: BTreeMap<(usize, usize), ByeKind>,
    /// By entrant and round, the games that were played and count for no rating.
    pub unrated: BTreeSet<(usize, usize)>,
    pub notices: Notices,
    /// By entrant.
    births: Vec<Option<WrittenDate>>,
    headers: Headers,
    /// Each entrant's place, by start number.
    places: BTreeMap<usize, usize>,
}

pub(crate) struct Label {
    pub start_number: usize,
    pub name: String,
}

/// What the headers say of the event.
#[derive(Clone, Default)]
pub(crate) struct About {
    pub name: String,
    pub location: String,
    pub start_date: Option<NaiveDate>,
    pub end_date: Option<NaiveDate>,
    pub opening_rule: Option<OpeningRule>,
}

impl Trf {
    /// What the file says of its next round.
    pub(crate) fn conditions(&self) -> Result<Conditions, FormatError> {
        self.require_dutch()?;

        let Some(total_rounds) = self.total_rounds() else {
            let cause = "it does not give the number of rounds; add a line such as `142 9`";
            return Err(FormatError::File(cause.to_owned()));
        };
        let round = self.history.rounds() + 1;
        if round > total_rounds {
            let cause = format!("all {total_rounds} rounds have been paired");
            return Err(FormatError::File(cause));
        }
        let Some(top_seed_opens) = self.top_seed_opens() else {
            let cause = "it does not say who opens on board 1; add the line `152 W` or `152 B`";
            return Err(FormatError::File(cause.to_owned()));
        };

        let present: Vec<usize> = (0..self.labels.len())
            .filter(|place| !self.announced.contains_key(&(*place, round)))
            .collect();
        if present.len() % 2 == 1 && self.given_the_pairing_bye(round).next().is_some() {
            let cause = format!(
                "it gives the pairing's bye (U) of round {round} in advance, and an odd number of \
                 players is left; remove that bye, or make it a full-point one (F)"
            );
            return Err(FormatError::File(cause));
        }
        let kept_apart = self
            .kept_apart()
            .filter(|(rounds, _)| rounds.contains(&round))
            .map(|(_, group)| group)
            .collect();
        Ok(Conditions {
            total_rounds,
            top_seed_opens,
            present,
            bonuses: self.bonuses(round, total_rounds),
            kept_apart,
        })
    }

    /// Who has been given the pairing's bye of a round that is not paired.
    pub(crate) fn given_the_pairing_bye(&self, round: usize) -> impl Iterator<Item = usize> {
        (0..self.labels.len())
            .filter(move |place| self.announced.get(&(*place, round)) == Some(&ByeKind::Pairing))
    }

    /// The codes of the file's records that have no place in an event, such as its arbiters' names.
    pub(crate) fn unkept_records(&self) -> Vec<&str> {
        self.headers.unkept.iter().map(String::as_str).collect()
    }

    pub(crate) fn lists_tiebreaks(&self) -> bool {
        self.headers.unkept.contains("202") || self.headers.unkept.contains("212")
    }

    /// How many cycles of a round robin its name promises.
    pub(crate) fn named_cycles(&self) -> usize {
        self.headers.named_cycles()
    }

    pub(crate) const fn about(&self) -> &About {
        &self.headers.about
    }

    /// Refuses a file that names a pairing system other than ours.
    pub(crate) fn require_dutch(&self) -> Result<(), FormatError> {
        self.headers.require_dutch()
    }

    pub(crate) const fn total_rounds(&self) -> Option<usize> {
        self.headers.total_rounds
    }

    pub(crate) fn top_seed_opens(&self) -> Option<bool> {
        self.headers
            .top_seed_opens
            .or_else(|| self.top_seed_opened_round_one())
    }

    /// Seats alternate down the seeds in round 1, so the first game that was played shows the lot.
    fn top_seed_opened_round_one(&self) -> Option<bool> {
        let paired_turns = self
            .history
            .entrants
            .iter()
            .filter_map(|entrant| entrant.turns.first())
            .filter(|turn| turn.is_paired());
        for (index, turn) in paired_turns.enumerate() {
            if let Some(meeting) = turn.meeting()
                && !meeting.is_forfeited()
            {
                let opened = meeting.seat == Seat::First;
                let sits_like_top_seed = index.is_multiple_of(2);
                return Some(opened == sits_like_top_seed);
            }
        }
        None
    }

    /// Groups of entrants of whom no two may meet in those rounds.
    pub(crate) fn kept_apart(&self) -> impl Iterator<Item = (&RangeInclusive<usize>, Vec<usize>)> {
        self.headers.kept_apart.iter().map(|group| {
            let places = group.start_numbers.iter().map(|number| self.places[number]);
            (&group.rounds, places.collect())
        })
    }

    pub(crate) fn has_withdrawn(&self, place: usize) -> bool {
        self.headers
            .withdrawn
            .contains(&self.labels[place].start_number)
    }

    /// The kind of a bye, where the file knows more than its letter says.
    pub(crate) fn exact_bye(&self, place: usize, round: usize) -> Option<ByeKind> {
        let start_number = self.labels[place].start_number;
        self.headers.exact_byes.get(&(start_number, round)).copied()
    }

    /// Virtual points by round, then by entrant.
    pub(crate) fn bonuses(&self, through: usize, total_rounds: usize) -> Vec<Vec<Points>> {
        if self.headers.implies_baku_bonuses() {
            let group = dutch::baku_group(self.labels.len());
            return dutch::baku_bonuses(group, total_rounds, self.history.scoring, 1);
        }
        let mut bonuses = vec![vec![Points::ZERO; self.labels.len()]; through];
        // Of several records for one player and round, the last one counts.
        for bonus in &self.headers.bonuses {
            if bonus.start_numbers.is_empty() {
                continue;
            }
            let rounds = *bonus.rounds.start().max(&1)..=*bonus.rounds.end().min(&through);
            for round in rounds {
                for (_, place) in self.places.range(bonus.start_numbers.clone()) {
                    bonuses[round - 1][*place] = bonus.points;
                }
            }
        }
        bonuses
    }

    pub(crate) fn is_round_robin(&self) -> bool {
        match self.history.format {
            Format::RoundRobin => true,
            Format::Swiss | Format::Knockout | Format::Match => false,
        }
    }
}
