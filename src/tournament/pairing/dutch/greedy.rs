//! Pairs a bracket in one pass, guided by a lower bound on its cost.
//!
//! Counting who wants which seat gives a cost that no candidate can beat. Each player in turn takes
//! the earliest opponent after whom the counts still allow that cost. Only provably worse choices
//! are skipped, so a result that meets the bound is the earliest of the best.

use super::bracket::Candidate;
use super::costs::Costs;
use super::exact::Problem;
use super::weight::Weight;
use crate::rules::Seat;
use crate::tournament::pairing::Strength;

/// A pass can end in a corner, such as two players left who have met. These many of its last pairs
/// are then given to the exact method.
const TAILS: [usize; 4] = [3, 10, 30, 100];

pub(super) fn solve(costs: &Costs<'_>, floats: &[Option<Weight>]) -> Option<Candidate> {
    let (size, moved_down) = (costs.bracket.len(), costs.bracket.moved_down);
    let pairs = (size / 2).checked_sub(moved_down)?;
    let mut pass = Pass::new(costs, floats);
    let bound = pass.least_to_come()?;
    (0..moved_down).try_for_each(|place| pass.pair(place, bound))?;

    // From here on there is no exchange, so only those of S2 can be opponents or float.
    let s1: Vec<usize> = pass.free[..pairs].to_vec();
    s1.iter().for_each(|place| pass.take(*place));
    let paired = s1
        .iter()
        .take_while(|place| pass.pair(**place, bound).is_some())
        .count();
    let meets_bound = |candidate: &Candidate| costs.total(candidate, floats) == Some(bound);
    if paired == pairs {
        return Some(Candidate {
            pairs: pass.pairs,
            floaters: pass.free,
        })
        .filter(meets_bound);
    }
    for kept in TAILS.map(|tail| paired.saturating_sub(tail)) {
        let (settled, reopened) = pass.pairs.split_at(moved_down + kept);
        let mut places: Vec<usize> = reopened
            .iter()
            .map(|(_, lower)| *lower)
            .chain(pass.free.iter().copied())
            .chain(s1[kept..].iter().copied())
            .collect();
        places.sort_unstable();
        let (mut candidate, _) = Problem::alone(costs, places, floats).ok()?.solve().ok()??;
        // An exchange is ranked within the whole remainder, so one found in a part of it proves nothing.
        let is_ordered = kept == 0
            || candidate
                .pairs
                .iter()
                .map(|(higher, _)| higher)
                .eq(&s1[kept..]);
        candidate.pairs.extend(settled);
        if is_ordered && meets_bound(&candidate) {
            return Some(candidate);
        }
        if kept == 0 {
            break;
        }
    }
    None
}

/// No preference, then the three strengths for each seat.
const CLASSES: usize = 7;

struct Pass<'a> {
    costs: &'a Costs<'a>,
    floats: &'a [Option<Weight>],
    /// The residents who can still be an opponent or float.
    free: Vec<usize>,
    /// How many players of each class are not yet paired.
    unpaired: [usize; CLASSES],
    /// How many of `free` have each class and each cost of floating.
    floaters: Vec<((usize, Weight), usize)>,
    pairs: Vec<(usize, usize)>,
    spent: Weight,
}

impl<'a> Pass<'a> {
    fn new(costs: &'a Costs<'a>, floats: &'a [Option<Weight>]) -> Self {
        let (size, moved_down) = (costs.bracket.len(), costs.bracket.moved_down);
        let free = (moved_down..size).collect();
        let mut pass = Self {
            costs,
            floats,
            free,
            unpaired: [0; CLASSES],
            floaters: Vec::new(),
            pairs: Vec::new(),
            spent: Weight::ZERO,
        };
        (0..size).for_each(|place| pass.unpaired[pass.class(place)] += 1);
        (moved_down..size).for_each(|place| pass.count_floater(place, 1));
        pass
    }

    fn class(&self, place: usize) -> usize {
        let preference = self.costs.bracket.player(place).preference;
        preference.map_or(0, |preference| class(preference.seat, preference.strength))
    }

    fn count_floater(&mut self, place: usize, change: isize) {
        let Some(kind) = self.floats[place].map(|cost| (self.class(place), cost)) else {
            return;
        };
        match self.floaters.iter_mut().find(|(other, _)| *other == kind) {
            Some((_, count)) => *count = count.saturating_add_signed(change),
            None => self.floaters.push((kind, 1)),
        }
    }

    fn take(&mut self, place: usize) {
        self.free.retain(|other| *other != place);
        self.count_floater(place, -1);
    }

    /// Gives `higher` the earliest opponent after whom `bound` can still be met.
    fn pair(&mut self, higher: usize, bound: Weight) -> Option<()> {
        self.unpaired[self.class(higher)] -= 1;
        for index in 0..self.free.len() {
            let (lower, class) = (self.free[index], self.class(self.free[index]));
            if !self.costs.bracket.may_pair(higher, lower) {
                continue;
            }
            let spent = self.spent + self.costs.pair(higher, lower);
            self.unpaired[class] -= 1;
            self.count_floater(lower, -1);
            if self
                .least_to_come()
                .is_some_and(|rest| spent + rest <= bound)
            {
                self.pairs.push((higher, self.free.remove(index)));
                self.spent = spent;
                return Some(());
            }
            self.unpaired[class] += 1;
            self.count_floater(lower, 1);
        }
        None
    }

    /// The least that pairing everyone left can cost, with one floater if they are odd.
    fn least_to_come(&self) -> Option<Weight> {
        if self.costs.bracket.len().is_multiple_of(2) {
            return Some(self.least_for_seats(self.unpaired));
        }
        let with_floater = |((class, cost), _): &((usize, Weight), usize)| {
            let mut others = self.unpaired;
            others[*class] -= 1;
            *cost + self.least_for_seats(others)
        };
        self.floaters
            .iter()
            .filter(|(_, count)| *count > 0)
            .map(with_floater)
            .min()
    }

    /// Those who want the more wanted seat must meet each other, once everyone else is used up.
    fn least_for_seats(&self, counts: [usize; CLASSES]) -> Weight {
        let pairs = counts.iter().sum::<usize>() / 2;
        let cost = |seat| {
            let [mild, strong, absolute] = [Strength::Mild, Strength::Strong, Strength::Absolute]
                .map(|strength| counts[class(seat, strength)]);
            match (mild + strong + absolute).saturating_sub(pairs) {
                0 => Weight::ZERO,
                // Two absolute preferences would clash, which is illegal or costs at least C11.
                denied if denied > mild + strong => self.costs.third_running,
                denied => {
                    self.costs.denied.times(denied)
                        + self
                            .costs
                            .strongly_denied
                            .times(denied.saturating_sub(mild))
                }
            }
        };
        cost(Seat::First) + cost(Seat::Second)
    }
}

const fn class(seat: Seat, strength: Strength) -> usize {
    1 + 3 * seat as usize + strength as usize
}
