//! Pairs a bracket in one pass, guided by a lower bound on its cost.
//!
//! Counting who wants which seat gives a cost that no candidate can beat. Each player in turn takes
//! the earliest opponent after whom the counts still allow that cost. Only provably worse choices
//! are skipped, so a result that meets the bound is the earliest of the best.

use super::bracket::Candidate;
use super::costs::Costs;
use super::exact;
use super::weight::Weight;
use crate::rules::Seat;
use crate::tournament::pairing::Strength;

/// A pass can get stuck near its end, as when the last two players have met. Its last pairs are
/// then reopened and given to the exact method: first a few of them, and then more.
const PAIRS_TO_REOPEN: [usize; 4] = [3, 10, 30, 100];

/// The bracket's candidate when the lower players are ignored, or `None` if a pass cannot prove
/// one.
pub(super) fn solve(costs: &Costs<'_>, float_costs: &[Option<Weight>]) -> Option<Candidate> {
    let bracket = costs.bracket;
    let pairs_in_remainder = (bracket.len() / 2).checked_sub(bracket.moved_down)?;
    let mut pass = Pass::new(costs, float_costs);
    let bound = pass.least_to_come()?;

    for place in 0..bracket.moved_down {
        if !pass.try_to_pair(place, bound) {
            return None;
        }
    }

    // A pass makes no exchange, so from here on only those of S2 can be opponents or float.
    let s1 = pass.free[..pairs_in_remainder].to_vec();
    for &place in &s1 {
        pass.reserve(place);
    }
    for (paired, &place) in s1.iter().enumerate() {
        if !pass.try_to_pair(place, bound) {
            return pass.finish_exactly(&s1, paired, bound);
        }
    }

    let candidate = Candidate {
        pairs: pass.pairs,
        floaters: pass.free,
    };
    let meets_bound = costs.total(&candidate, float_costs) == Some(bound);
    meets_bound.then_some(candidate)
}

/// Players are counted in classes by their preference: none, and then three strengths for each
/// seat.
const CLASSES: usize = 7;
const NO_PREFERENCE: usize = 0;

const fn class(seat: Seat, strength: Strength) -> usize {
    1 + 3 * seat as usize + strength as usize
}

/// Players who could float, and who are alike as far as the bound can tell.
struct FloaterKind {
    class: usize,
    float_cost: Weight,
    /// How many of them are still free.
    count: usize,
}

struct Pass<'a> {
    costs: &'a Costs<'a>,
    float_costs: &'a [Option<Weight>],
    /// The residents who can still be an opponent or float, in ranking order.
    free: Vec<usize>,
    /// How many players of each class are not yet paired.
    unpaired: [usize; CLASSES],
    floater_kinds: Vec<FloaterKind>,
    pairs: Vec<(usize, usize)>,
    /// What `pairs` cost.
    spent: Weight,
}

impl<'a> Pass<'a> {
    fn new(costs: &'a Costs<'a>, float_costs: &'a [Option<Weight>]) -> Self {
        let bracket = costs.bracket;
        let residents = bracket.moved_down..bracket.len();
        let mut pass = Self {
            costs,
            float_costs,
            free: residents.clone().collect(),
            unpaired: [0; CLASSES],
            floater_kinds: Vec::new(),
            pairs: Vec::new(),
            spent: Weight::ZERO,
        };
        for place in 0..bracket.len() {
            pass.unpaired[pass.class_of(place)] += 1;
        }
        for place in residents {
            pass.add_possible_floater(place);
        }
        pass
    }

    fn class_of(&self, place: usize) -> usize {
        match self.costs.bracket.player(place).preference {
            Some(preference) => class(preference.seat, preference.strength),
            None => NO_PREFERENCE,
        }
    }

    fn add_possible_floater(&mut self, place: usize) {
        if let Some(kind) = self.floater_kind(place) {
            kind.count += 1;
        } else if let Some(float_cost) = self.float_costs[place] {
            self.floater_kinds.push(FloaterKind {
                class: self.class_of(place),
                float_cost,
                count: 1,
            });
        }
    }

    fn remove_possible_floater(&mut self, place: usize) {
        if let Some(kind) = self.floater_kind(place) {
            kind.count -= 1;
        }
    }

    /// `None` if the player may not float, or is the first of their kind.
    fn floater_kind(&mut self, place: usize) -> Option<&mut FloaterKind> {
        let float_cost = self.float_costs[place]?;
        let class = self.class_of(place);
        self.floater_kinds
            .iter_mut()
            .find(|kind| kind.class == class && kind.float_cost == float_cost)
    }

    /// Sets a resident aside to be the higher player of a pair.
    fn reserve(&mut self, place: usize) {
        self.free.retain(|&other| other != place);
        self.remove_possible_floater(place);
    }

    /// Gives `higher` the earliest opponent after whom `bound` can still be met, if there is one.
    fn try_to_pair(&mut self, higher: usize, bound: Weight) -> bool {
        self.unpaired[self.class_of(higher)] -= 1;
        for index in 0..self.free.len() {
            let lower = self.free[index];
            if !self.costs.bracket.may_pair(higher, lower) {
                continue;
            }

            // The opponent is taken out of the counts on trial, and put back if that fails.
            let class = self.class_of(lower);
            self.unpaired[class] -= 1;
            self.remove_possible_floater(lower);
            let spent = self.spent + self.costs.pair(higher, lower);
            if self
                .least_to_come()
                .is_some_and(|rest| spent + rest <= bound)
            {
                self.free.remove(index);
                self.pairs.push((higher, lower));
                self.spent = spent;
                return true;
            }
            self.unpaired[class] += 1;
            self.add_possible_floater(lower);
        }
        false
    }

    /// Finishes a pass that got stuck after pairing the first `paired` players of `s1`.
    fn finish_exactly(&self, s1: &[usize], paired: usize, bound: Weight) -> Option<Candidate> {
        for to_reopen in PAIRS_TO_REOPEN {
            let kept = paired.saturating_sub(to_reopen);
            let (settled, reopened) = self.pairs.split_at(self.costs.bracket.moved_down + kept);
            let open_s1 = &s1[kept..];

            let mut places = [open_s1, &self.free].concat();
            places.extend(reopened.iter().map(|&(_, lower)| lower));
            places.sort_unstable();
            let mut candidate = exact::alone(self.costs, &places, self.float_costs)?;

            // Exchanges are ordered within the whole remainder, so one that was found in a part of
            // it need not be the earliest.
            let is_whole_remainder = kept == 0;
            let has_no_exchange = candidate.pairs.iter().map(|(higher, _)| higher).eq(open_s1);
            candidate.pairs.extend(settled);
            let meets_bound = self.costs.total(&candidate, self.float_costs) == Some(bound);
            if meets_bound && (is_whole_remainder || has_no_exchange) {
                return Some(candidate);
            }
            if is_whole_remainder {
                break;
            }
        }
        None
    }

    /// The least that pairing everyone left can cost. If they are odd in number one must float, and
    /// it is `None` if nobody can.
    fn least_to_come(&self) -> Option<Weight> {
        if self.costs.bracket.len().is_multiple_of(2) {
            return Some(self.least_for_seats(self.unpaired));
        }
        self.floater_kinds
            .iter()
            .filter(|kind| kind.count > 0)
            .map(|kind| self.least_with_floater(kind))
            .min()
    }

    fn least_with_floater(&self, floater: &FloaterKind) -> Weight {
        let mut others = self.unpaired;
        others[floater.class] -= 1;
        floater.float_cost + self.least_for_seats(others)
    }

    /// The least that C11 to C13 can cost among that many players of each class.
    fn least_for_seats(&self, counts: [usize; CLASSES]) -> Weight {
        self.least_for_seat(Seat::First, counts) + self.least_for_seat(Seat::Second, counts)
    }

    /// Each pair has the seat once. If more players want it than there are pairs, the excess are
    /// denied it, and at best those are the ones who want it least.
    fn least_for_seat(&self, seat: Seat, counts: [usize; CLASSES]) -> Weight {
        let units = &self.costs.units;
        let pairs = counts.iter().sum::<usize>() / 2;
        let mild = counts[class(seat, Strength::Mild)];
        let strong = counts[class(seat, Strength::Strong)];
        let absolute = counts[class(seat, Strength::Absolute)];

        let denied = (mild + strong + absolute).saturating_sub(pairs);
        if denied == 0 {
            return Weight::ZERO;
        }
        if denied > mild + strong {
            // Two absolute preferences would clash, which is illegal or costs at least C11.
            return units.third_running;
        }
        let strongly_denied = denied.saturating_sub(mild);
        units.denied.times(denied) + units.strongly_denied.times(strongly_denied)
    }
}
