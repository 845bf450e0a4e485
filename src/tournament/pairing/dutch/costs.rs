//! The quality criteria C6 to C21, as what each pair and each floater of a bracket costs.

use super::Unpairable;
use super::bracket::{Bracket, Candidate};
use super::weight::Weight;
use crate::tournament::pairing::Strength;
use crate::tournament::pairing::field::Float;

pub(super) struct Costs<'a> {
    pub bracket: &'a Bracket<'a>,
    /// Above the cost of any candidate.
    pub ceiling: Weight,
    /// For each player, floating down: C6, C7, C14, C16, C18 and C20.
    floating: Vec<Weight>,
    /// For each player and then for any of the next group, floating past that group: C8.
    passing: Vec<Weight>,
    /// For each who moved down, meeting an upfloater of one and of two rounds ago: C15, C17, C19, C21.
    upfloats: Vec<[Weight; 2]>,
    /// C9, where it applies.
    unplayed_round: Weight,
    lopsided: Weight,
    pub third_running: Weight,
    pub denied: Weight,
    pub strongly_denied: Weight,
}

/// Hands out units from the least important count upward.
struct Layout(Weight);

impl Layout {
    fn count(&mut self, most: usize) -> Result<Weight, Unpairable> {
        let above = self.0.above(most).ok_or(Unpairable::TooHard)?;
        Ok(std::mem::replace(&mut self.0, above))
    }

    /// A unit for each of those who moved down. They share one if they share a score, and higher
    /// scores count first.
    fn by_score(&mut self, bracket: &Bracket<'_>) -> Result<Vec<Weight>, Unpairable> {
        let score = |entrant: &usize| bracket.field.players[*entrant].score;
        let mut units = Vec::new();
        for level in bracket.players[..bracket.moved_down]
            .chunk_by(|a, b| score(a) == score(b))
            .rev()
        {
            units.extend(vec![self.count(level.len())?; level.len()]);
        }
        units.reverse();
        Ok(units)
    }
}

impl<'a> Costs<'a> {
    pub(super) fn new(bracket: &'a Bracket<'a>) -> Result<Self, Unpairable> {
        let (size, moved_down, mut layout) =
            (bracket.len(), bracket.moved_down, Layout(Weight::ONE));
        let [c21, c20, c19, c18] = [(); 4].map(|()| layout.by_score(bracket));
        let (c21, c20, c19, c18) = (c21?, c20?, c19?, c18?);
        let (c17, c16, c15, c14) = (
            layout.count(moved_down)?,
            layout.count(size)?,
            layout.count(moved_down)?,
            layout.count(size)?,
        );
        let (c13, c12, c11, c10) = (
            layout.count(size / 2)?,
            layout.count(size / 2)?,
            layout.count(size / 2)?,
            layout.count(size / 2)?,
        );
        let c9 = layout.count(
            (0..size)
                .map(|place| bracket.player(place).unplayed)
                .max()
                .unwrap_or(0),
        )?;
        // The number of floaters comes first, so the scores of the lowest of them need no count.
        let (c8_resident, c8_moved_down, c8) = (
            layout.count(size)?,
            layout.by_score(bracket)?,
            layout.count(size + bracket.next_group)?,
        );
        let (c7, c6) = (layout.by_score(bracket)?, layout.count(size)?);

        let floating = |place: usize| {
            let [last, earlier] = bracket
                .player(place)
                .floats
                .map(|float| float == Some(Float::Down));
            if place < moved_down {
                c6 + c7[place] + c18[place].when(last) + c20[place].when(earlier)
            } else {
                c6 + c14.when(last) + c16.when(earlier)
            }
        };
        let passing = |place: usize| {
            c8 + c8_moved_down
                .get(place)
                .copied()
                .unwrap_or(c8_resident.when(place < size))
        };
        Ok(Self {
            bracket,
            ceiling: layout.0,
            floating: (0..size).map(floating).collect(),
            passing: (0..=size).map(passing).collect(),
            upfloats: (0..moved_down)
                .map(|place| [c15 + c19[place], c17 + c21[place]])
                .collect(),
            unplayed_round: c9.when(decides_the_bye(bracket)),
            lopsided: c10,
            third_running: c11,
            denied: c12,
            strongly_denied: c13,
        })
    }

    /// `higher` comes before `lower` in the bracket.
    pub(super) fn pair(&self, higher: usize, lower: usize) -> Weight {
        let (a, b) = (self.bracket.player(higher), self.bracket.player(lower));
        let mut cost = Weight::ZERO;
        if let Some(units) = self.upfloats.get(higher) {
            cost += units
                .iter()
                .zip(b.floats)
                .map(|(unit, float)| unit.when(float == Some(Float::Up)))
                .sum();
        }
        let Some((own, other)) = a
            .preference
            .zip(b.preference)
            .filter(|(own, other)| own.seat == other.seat)
        else {
            return cost;
        };
        if a.is_topscorer || b.is_topscorer {
            let (seat, _) = self
                .bracket
                .field
                .seat_for(self.bracket.players[higher], self.bracket.players[lower]);
            let denied = if seat == own.seat { &b.seats } else { &a.seats };
            cost += self.lopsided.when(denied.would_be_lopsided(!own.seat))
                + self
                    .third_running
                    .when(denied.would_be_third_running(!own.seat));
        }
        cost + self.denied
            + self
                .strongly_denied
                .when(own.strength.min(other.strength) > Strength::Mild)
    }

    /// Not being paired in this bracket. Places beyond it cost nothing.
    pub(super) fn float(&self, place: usize) -> Weight {
        self.floating.get(place).copied().unwrap_or_default()
    }

    /// Not being paired in the next bracket either. Places run on into `lower`.
    pub(super) fn pass(&self, place: usize) -> Weight {
        let size = self.bracket.len();
        self.passing[place.min(size)].when(place < size + self.bracket.next_group)
    }

    pub(super) fn bye(&self, place: usize) -> Weight {
        if place < self.bracket.len() {
            self.unplayed_round
                .times(self.bracket.player(place).unplayed)
        } else {
            Weight::ZERO
        }
    }

    /// For each player, what floating costs when the lower players are ignored; `None` if they may not.
    pub(super) fn floats_alone(&self) -> Vec<Option<Weight>> {
        let bracket = self.bracket;
        let may_float = |place: usize| {
            !bracket.lower.is_empty() || bracket.may_have_bye(bracket.players[place])
        };
        (0..bracket.len())
            .map(|place| may_float(place).then(|| self.float(place) + self.bye(place)))
            .collect()
    }

    pub(super) fn total(&self, candidate: &Candidate, floats: &[Option<Weight>]) -> Option<Weight> {
        let pairs: Weight = candidate
            .pairs
            .iter()
            .map(|(higher, lower)| self.pair(*higher, *lower))
            .sum();
        Some(
            pairs
                + candidate
                    .floaters
                    .iter()
                    .map(|floater| floats[*floater])
                    .sum::<Option<Weight>>()?,
        )
    }
}

/// Whether C9 applies: the bracket can send down just one player, who then has the bye.
fn decides_the_bye(bracket: &Bracket<'_>) -> bool {
    let (moved_down, residents) = bracket.players.split_at(bracket.moved_down);
    bracket.reaches_the_bye()
        && bracket.len() % 2 == 1
        && bracket.can_complete(moved_down, residents)
        && bracket.can_complete(&[], bracket.lower)
}
