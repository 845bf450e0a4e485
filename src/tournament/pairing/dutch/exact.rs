//! The best and earliest candidate of a bracket, by weighted matching.
//!
//! Among equally good candidates, the rules take the earliest by four keys:
//!
//! 1. Which of those who moved down are paired.
//! 2. Their opponents.
//! 3. The *exchange*. The residents who are still free are the *remainder*. Its top players, one for
//!    each pair to be made, are S1, and the rest are S2. An exchange swaps players between the two.
//! 4. The *transposition*: the opponent of each player of S1 in turn.
//!
//! That order is too long to fit below the criteria in one weight. So it is settled a few choices
//! at a time, and each answer is frozen by removing the edges that differ from it. The result never
//! depends on how the solver breaks ties.

use super::Unpairable;
use super::bracket::Candidate;
use super::costs::Costs;
use super::weight::{Weight, cheapest_matching};

/// The solver's memory grows with the square of this, and its time with the cube.
pub(super) const MOST_VERTICES: usize = 1100;

/// A graph of some players of the bracket, and perhaps of those below it.
///
/// Only the pairs inside the bracket are kept. The others show that the round can be completed.
pub(super) struct Problem<'a> {
    costs: &'a Costs<'a>,
    /// The place that each vertex stands for, in ascending order.
    places: Vec<usize>,
    /// The vertices before this one are inside the bracket.
    bracket_end: usize,
    /// A square matrix of what each pair costs, with `None` where it is not allowed. An edge from a
    /// vertex to itself stands for leaving it out.
    edges: Vec<Option<Weight>>,
    /// Each vertex's partner in the last solution. One that is left out is its own partner.
    partners: Vec<usize>,
    /// Above the cost of any solution.
    ceiling: Weight,
}

pub(super) struct Solution {
    pub candidate: Candidate,
    /// The entrants who have no partner anywhere in the graph.
    pub left_out: Vec<usize>,
}

/// Something to decide about one vertex. Each partner gives it a rank, and a lower rank is earlier.
///
/// A vertex *leads* if it is the higher player of a pair inside the bracket. In the remainder,
/// those who lead are S1 as it is after the exchange.
#[derive(Clone, Copy)]
enum Choice {
    /// The vertex leads if it can.
    Lead(usize),
    /// The vertex does not lead if it need not.
    Follow(usize),
    /// The vertex has the earliest opponent that it can.
    Opponent(usize),
}

impl Choice {
    const fn vertex(self) -> usize {
        match self {
            Self::Lead(vertex) | Self::Follow(vertex) | Self::Opponent(vertex) => vertex,
        }
    }
}

/// A choice with its unit in the weights of one solve.
#[derive(Clone, Copy)]
struct WeighedChoice {
    choice: Choice,
    unit: Weight,
}

/// The three graphs, from the smallest to the largest.
impl<'a> Problem<'a> {
    /// These places of the bracket, with nobody below them.
    pub(super) fn alone(
        costs: &'a Costs<'a>,
        places: Vec<usize>,
        float_costs: &[Option<Weight>],
    ) -> Result<Self, Unpairable> {
        Self::new(costs, places, |place| float_costs[place])
    }

    /// The bracket and the next score group. Anyone may be left out, at the cost of floating past
    /// both.
    pub(super) fn with_next_group(costs: &'a Costs<'a>) -> Result<Self, Unpairable> {
        let size = costs.bracket.len() + costs.bracket.next_group;
        Self::new(costs, (0..size).collect(), |place| {
            Some(costs.float(place) + costs.float_past_next(place))
        })
    }

    /// Everyone not yet paired. In an odd field the one left out has the bye.
    pub(super) fn whole_field(costs: &'a Costs<'a>) -> Result<Self, Unpairable> {
        let bracket = costs.bracket;
        let size = bracket.len() + bracket.lower.len();
        // Leaving out as few as possible must come before all else, or several would take the bye.
        let any_bye = costs.units.ceiling;
        let mut problem = Self::new(costs, (0..size).collect(), |place| {
            if !bracket.may_have_bye(bracket.entrant(place)) {
                return None;
            }
            Some(any_bye + costs.float(place) + costs.float_past_next(place) + costs.bye(place))
        })?;
        problem.ceiling = unit_above(any_bye, size)?;
        Ok(problem)
    }

    /// `leave_out` gives the cost of leaving a place without a partner, if that is allowed.
    fn new(
        costs: &'a Costs<'a>,
        places: Vec<usize>,
        leave_out: impl Fn(usize) -> Option<Weight>,
    ) -> Result<Self, Unpairable> {
        if places.len() > MOST_VERTICES {
            return Err(Unpairable::TooHard);
        }
        let mut edges = Vec::with_capacity(places.len() * places.len());
        for &a in &places {
            for &b in &places {
                edges.push(if a == b {
                    leave_out(a)
                } else {
                    edge_cost(costs, a.min(b), a.max(b))
                });
            }
        }
        Ok(Self {
            costs,
            bracket_end: places.partition_point(|&place| place < costs.bracket.len()),
            partners: (0..places.len()).collect(),
            places,
            edges,
            ceiling: costs.units.ceiling,
        })
    }
}

impl Problem<'_> {
    /// The earliest of the cheapest solutions, or `None` if there is no solution.
    pub(super) fn solve(mut self) -> Result<Option<Solution>, Unpairable> {
        self.optimize(&[])?;
        let is_allowed =
            (0..self.size()).all(|vertex| self.edge(vertex, self.partners[vertex]).is_some());
        if !is_allowed {
            return Ok(None);
        }

        // Keys 1 and 2. Someone who moved down leads whenever they are paired in the bracket.
        let moved_down = self
            .places
            .partition_point(|&place| place < self.costs.bracket.moved_down);
        let mut choices: Vec<Choice> = (0..moved_down).map(Choice::Lead).collect();
        choices.extend((0..moved_down).map(Choice::Opponent));
        self.settle(&choices)?;

        // Keys 3 and 4.
        let remainder: Vec<usize> = (moved_down..self.bracket_end)
            .filter(|&vertex| self.partners[vertex] >= moved_down)
            .collect();
        self.settle_exchange(&remainder)?;
        self.settle_transposition(&remainder)?;

        Ok(Some(self.solution()))
    }

    fn solution(&self) -> Solution {
        let mut candidate = Candidate::default();
        let mut left_out = Vec::new();
        for (vertex, &partner) in self.partners.iter().enumerate() {
            let place = self.places[vertex];
            if partner == vertex {
                left_out.push(self.costs.bracket.entrant(place));
            }
            if vertex >= self.bracket_end {
                continue;
            }
            if partner == vertex || partner >= self.bracket_end {
                candidate.floaters.push(place);
            } else if vertex < partner {
                candidate.pairs.push((place, self.places[partner]));
            }
        }
        Solution {
            candidate,
            left_out,
        }
    }

    /// Decides who is in S1. The earliest exchange is the smallest. After that, the lowest players
    /// leave S1 and the highest enter it.
    fn settle_exchange(&mut self, remainder: &[usize]) -> Result<(), Unpairable> {
        let pairs = remainder
            .iter()
            .filter(|&&vertex| self.leads(vertex))
            .count();
        let (s1, s2) = remainder.split_at(pairs);
        self.charge_for_exchanges(remainder, pairs)?;
        self.optimize(&[])?;

        let mut choices: Vec<Choice> = s1.iter().rev().copied().map(Choice::Follow).collect();
        choices.extend(s2.iter().copied().map(Choice::Lead));

        let needs_exchange = s1.iter().any(|&vertex| !self.leads(vertex));
        if needs_exchange {
            return self.settle(&choices);
        }
        for choice in choices {
            self.freeze(choice);
        }
        Ok(())
    }

    /// Adds two counts below the criteria: how many players are exchanged, and then the sum of the
    /// numbers in S1. Neither belongs to one vertex, so neither can be frozen as a choice is.
    fn charge_for_exchanges(
        &mut self,
        remainder: &[usize],
        pairs: usize,
    ) -> Result<(), Unpairable> {
        let largest_sum = pairs * remainder.len();
        let per_exchanged_player = unit_above(Weight::ONE, largest_sum)?;
        let criteria_unit = unit_above(per_exchanged_player, pairs)?;

        self.ceiling = unit_above(self.ceiling, largest_sum)?;
        self.ceiling = unit_above(self.ceiling, pairs)?;
        for cost in self.edges.iter_mut().flatten() {
            *cost = cost.scaled(criteria_unit);
        }

        // The higher player of a pair is the one in S1.
        for (number, &higher) in remainder.iter().enumerate() {
            let mut charge = Weight::ONE.times(number);
            if number >= pairs {
                charge += per_exchanged_player;
            }
            for &lower in &remainder[number + 1..] {
                if let Some(cost) = self.edge(higher, lower) {
                    self.set_edge(higher, lower, Some(cost + charge));
                }
            }
        }
        Ok(())
    }

    fn settle_transposition(&mut self, remainder: &[usize]) -> Result<(), Unpairable> {
        let s1 = remainder
            .iter()
            .copied()
            .filter(|&vertex| self.leads(vertex));
        let choices: Vec<Choice> = s1.map(Choice::Opponent).collect();
        self.settle(&choices)
    }

    /// Gives each choice in turn its earliest rank that costs nothing more, and freezes it.
    fn settle(&mut self, choices: &[Choice]) -> Result<(), Unpairable> {
        let mut open = choices;
        while let Some(&first) = open.first() {
            // A choice that is already at its earliest needs no solving.
            let rank = self.rank(first, self.partners[first.vertex()]);
            let is_earliest = self.possible_ranks(first).min() == Some(rank);
            let count = if is_earliest { 1 } else { self.optimize(open)? };

            let (settled, rest) = open.split_at(count);
            for &choice in settled {
                self.freeze(choice);
            }
            open = rest;
        }
        Ok(())
    }

    /// Solves with as many of the choices as fit below the criteria, and says how many that was.
    fn optimize(&mut self, choices: &[Choice]) -> Result<usize, Unpairable> {
        let mut ceiling = self.ceiling;
        let mut highest_ranks = Vec::new();
        for &choice in choices {
            let highest = self.possible_ranks(choice).max().unwrap_or(0);
            let Some(raised) = ceiling.above(highest) else {
                break;
            };
            ceiling = raised;
            highest_ranks.push(highest);
        }
        if highest_ranks.is_empty() && !choices.is_empty() {
            return Err(Unpairable::TooHard);
        }

        // The last choice that fits gets the smallest unit, and the criteria come above the first.
        let mut choices_by_vertex = vec![Vec::new(); self.size()];
        let mut unit = Weight::ONE;
        for (&choice, highest) in choices.iter().zip(&highest_ranks).rev() {
            choices_by_vertex[choice.vertex()].push(WeighedChoice { choice, unit });
            unit = unit.times(highest + 1);
        }
        let criteria_unit = unit;

        let cost = |a: usize, b: usize| {
            let mut cost = self.edge(a, b)?.scaled(criteria_unit);
            cost += self.cost_of_choices(&choices_by_vertex[a], b);
            if a != b {
                cost += self.cost_of_choices(&choices_by_vertex[b], a);
            }
            Some(cost)
        };
        let open = self.undecided_vertices();
        let mates = cheapest_matching(
            open.len(),
            ceiling,
            |a, b| cost(open[a], open[b]),
            |a| cost(open[a], open[a]),
        );
        for (&vertex, mate) in open.iter().zip(mates) {
            self.partners[vertex] = mate.map_or(vertex, |mate| open[mate]);
        }
        Ok(highest_ranks.len())
    }

    /// What the choices of one vertex cost if it gets that partner.
    fn cost_of_choices(&self, choices: &[WeighedChoice], partner: usize) -> Weight {
        choices
            .iter()
            .map(|weighed| weighed.unit.times(self.rank(weighed.choice, partner)))
            .sum()
    }

    /// The vertices whose partner can still change. The others would only slow the solver down.
    fn undecided_vertices(&self) -> Vec<usize> {
        let is_decided = |vertex: usize| {
            self.partners[vertex] != vertex && self.possible_partners(vertex).count() == 1
        };
        (0..self.size())
            .filter(|&vertex| !is_decided(vertex) && !is_decided(self.partners[vertex]))
            .collect()
    }

    /// Removes the edges that would give the choice another rank than it has in the last solution.
    fn freeze(&mut self, choice: Choice) {
        let vertex = choice.vertex();
        let partner = self.partners[vertex];
        let rank = self.rank(choice, partner);
        for other in 0..self.size() {
            if self.rank(choice, other) != rank {
                self.set_edge(vertex, other, None);
            }
        }

        // A settled opponent is taken, and nobody else can have them.
        if matches!(choice, Choice::Opponent(_)) && self.leads(vertex) {
            for other in 0..self.size() {
                if other != vertex {
                    self.set_edge(partner, other, None);
                }
            }
        }
    }

    /// The rank that the choice has if its vertex gets that partner.
    fn rank(&self, choice: Choice, partner: usize) -> usize {
        let leads = self.would_lead(choice.vertex(), partner);
        match choice {
            Choice::Lead(_) => usize::from(!leads),
            Choice::Follow(_) => usize::from(leads),
            Choice::Opponent(vertex) if leads => partner - vertex,
            Choice::Opponent(_) => 0,
        }
    }

    fn possible_ranks(&self, choice: Choice) -> impl Iterator<Item = usize> {
        self.possible_partners(choice.vertex())
            .map(move |partner| self.rank(choice, partner))
    }

    fn possible_partners(&self, vertex: usize) -> impl Iterator<Item = usize> {
        (0..self.size()).filter(move |&partner| self.edge(vertex, partner).is_some())
    }

    /// Whether the vertex leads in the last solution.
    fn leads(&self, vertex: usize) -> bool {
        self.would_lead(vertex, self.partners[vertex])
    }

    fn would_lead(&self, vertex: usize, partner: usize) -> bool {
        vertex < partner && partner < self.bracket_end
    }

    fn size(&self) -> usize {
        self.places.len()
    }

    fn edge(&self, a: usize, b: usize) -> Option<Weight> {
        self.edges[a * self.size() + b]
    }

    fn set_edge(&mut self, a: usize, b: usize, cost: Option<Weight>) {
        let size = self.size();
        self.edges[a * size + b] = cost;
        self.edges[b * size + a] = cost;
    }
}

/// What it costs the bracket if the players at two places meet, or `None` if they may not.
fn edge_cost(costs: &Costs<'_>, higher: usize, lower: usize) -> Option<Weight> {
    let bracket = costs.bracket;
    if lower < bracket.len() {
        return bracket
            .may_pair(higher, lower)
            .then(|| costs.pair(higher, lower));
    }
    if !bracket
        .field
        .may_meet(bracket.entrant(higher), bracket.entrant(lower))
    {
        return None;
    }

    // To meet someone below the bracket, the higher player has to float that far.
    let mut cost = costs.float(higher);
    if lower >= bracket.len() + bracket.next_group {
        cost += costs.float_past_next(higher);
    }
    Some(cost)
}

fn unit_above(unit: Weight, most: usize) -> Result<Weight, Unpairable> {
    unit.above(most).ok_or(Unpairable::TooHard)
}
