//! A slow and plain way to find a bracket's candidate, which the tests hold the fast one against.
//!
//! It always takes the whole field, and solves with the library. The order of candidates is too long
//! to fit below the criteria in one weight. So it is settled a few choices at a time, and each answer
//! is frozen by removing the edges that differ from it.

use super::super::bracket::{Bracket, Candidate};
use super::super::costs::Costs;
use super::super::weight::{Weight, cheapest_matching};

pub(super) fn solve(bracket: &Bracket<'_>) -> Option<Candidate> {
    let tiers = Costs::tiers(bracket);
    assert_eq!(tiers.len(), 1, "the criteria must fit in one weight");
    Problem::new(&tiers[0]).solve()
}

/// A graph of everyone not yet paired, with a vertex for each place.
///
/// Only the pairs inside the bracket are kept. The others show that the round can be completed.
struct Problem<'a> {
    costs: &'a Costs<'a>,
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

impl<'a> Problem<'a> {
    /// In an odd field the one left out has the bye.
    fn new(costs: &'a Costs<'a>) -> Self {
        let bracket = costs.bracket;
        let size = bracket.len() + bracket.lower.len();
        // Leaving out as few as possible must come before all else, or several would take the bye.
        // No candidate costs as much as one more floater than the bracket has players.
        let any_bye = unit_above(costs.float(0), bracket.len());
        let leave_out = |place: usize| {
            let cost = costs.float(place) + costs.float_past_next(place) + costs.bye(place);
            let may_have_bye = bracket.may_have_bye(bracket.entrant(place));
            may_have_bye.then_some(any_bye + cost)
        };

        let mut edges = Vec::with_capacity(size * size);
        for a in 0..size {
            for b in 0..size {
                edges.push(if a == b {
                    leave_out(a)
                } else {
                    edge_cost(costs, a.min(b), a.max(b))
                });
            }
        }
        Self {
            costs,
            bracket_end: bracket.len(),
            partners: (0..size).collect(),
            edges,
            ceiling: unit_above(any_bye, size),
        }
    }

    /// The earliest of the cheapest solutions, or `None` if there is no solution.
    fn solve(mut self) -> Option<Candidate> {
        self.optimize(&[]);
        let is_allowed =
            (0..self.size()).all(|vertex| self.edge(vertex, self.partners[vertex]).is_some());
        if !is_allowed {
            return None;
        }

        // Keys 1 and 2. Someone who moved down leads whenever they are paired in the bracket.
        let moved_down = self.costs.bracket.moved_down;
        let mut choices: Vec<Choice> = (0..moved_down).map(Choice::Lead).collect();
        choices.extend((0..moved_down).map(Choice::Opponent));
        self.settle(&choices);

        // Keys 3 and 4.
        let remainder: Vec<usize> = (moved_down..self.bracket_end)
            .filter(|&vertex| self.partners[vertex] >= moved_down)
            .collect();
        self.settle_exchange(&remainder);
        self.settle_transposition(&remainder);

        Some(self.candidate())
    }

    fn candidate(&self) -> Candidate {
        let mut candidate = Candidate::default();
        for (vertex, &partner) in self.partners[..self.bracket_end].iter().enumerate() {
            if partner == vertex || partner >= self.bracket_end {
                candidate.floaters.push(vertex);
            } else if vertex < partner {
                candidate.pairs.push((vertex, partner));
            }
        }
        candidate
    }

    /// Decides who is in S1. The earliest exchange is the smallest. After that, the lowest players
    /// leave S1 and the highest enter it.
    fn settle_exchange(&mut self, remainder: &[usize]) {
        let pairs = remainder
            .iter()
            .filter(|&&vertex| self.leads(vertex))
            .count();
        let (s1, s2) = remainder.split_at(pairs);
        self.charge_for_exchanges(remainder, pairs);
        self.optimize(&[]);

        let mut choices: Vec<Choice> = s1.iter().rev().copied().map(Choice::Follow).collect();
        choices.extend(s2.iter().copied().map(Choice::Lead));

        let needs_exchange = s1.iter().any(|&vertex| !self.leads(vertex));
        if needs_exchange {
            return self.settle(&choices);
        }
        for choice in choices {
            self.freeze(choice);
        }
    }

    /// Adds two counts below the criteria: how many players are exchanged, and then the sum of the
    /// numbers in S1. Neither belongs to one vertex, so neither can be frozen as a choice is.
    fn charge_for_exchanges(&mut self, remainder: &[usize], pairs: usize) {
        let largest_sum = pairs * remainder.len();
        let per_exchanged_player = unit_above(Weight::ONE, largest_sum);
        let criteria_unit = unit_above(per_exchanged_player, pairs);

        self.ceiling = unit_above(self.ceiling, largest_sum);
        self.ceiling = unit_above(self.ceiling, pairs);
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
    }

    fn settle_transposition(&mut self, remainder: &[usize]) {
        let s1 = remainder
            .iter()
            .copied()
            .filter(|&vertex| self.leads(vertex));
        let choices: Vec<Choice> = s1.map(Choice::Opponent).collect();
        self.settle(&choices);
    }

    /// Gives each choice in turn its earliest rank that costs nothing more, and freezes it.
    fn settle(&mut self, choices: &[Choice]) {
        let mut open = choices;
        while let Some(&first) = open.first() {
            // A choice that is already at its earliest needs no solving.
            let rank = self.rank(first, self.partners[first.vertex()]);
            let is_earliest = self.possible_ranks(first).min() == Some(rank);
            let count = if is_earliest { 1 } else { self.optimize(open) };

            let (settled, rest) = open.split_at(count);
            for &choice in settled {
                self.freeze(choice);
            }
            open = rest;
        }
    }

    /// Solves with as many of the choices as fit below the criteria, and says how many that was.
    fn optimize(&mut self, choices: &[Choice]) -> usize {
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
        assert!(choices.is_empty() || !highest_ranks.is_empty());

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
        highest_ranks.len()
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
        self.partners.len()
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
    let have_moved_down = lower < bracket.moved_down;
    let may_meet = bracket
        .field
        .may_meet(bracket.entrant(higher), bracket.entrant(lower));
    (may_meet && !have_moved_down).then(|| costs.meeting(higher, lower))
}

fn unit_above(unit: Weight, most: usize) -> Weight {
    unit.above(most).expect("the count fits in a weight")
}
