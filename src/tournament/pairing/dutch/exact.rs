//! The best and earliest candidate of a bracket, by weighted matching.
//!
//! The order of candidates is too long to fit below the criteria in one weight. So it is settled a
//! few choices at a time, and each answer is frozen by removing the edges that differ from it. The
//! result never depends on how the solver breaks ties.

use super::Unpairable;
use super::bracket::Candidate;
use super::costs::Costs;
use super::weight::{Weight, cheapest_matching};

/// The solver's memory grows with the square of this, and its time with the cube.
pub(super) const MOST_VERTICES: usize = 1100;

/// A graph whose vertices are places in the bracket, running on into the players below it.
pub(super) struct Problem<'a> {
    costs: &'a Costs<'a>,
    places: Vec<usize>,
    /// For each two vertices, and for each with itself: being left out.
    edges: Vec<Option<Weight>>,
    /// Each vertex's partner in the last solution, or itself.
    partners: Vec<usize>,
    ceiling: Weight,
}

/// Something to decide about one vertex. Given its partner, it has a rank, and lower is earlier.
#[derive(Clone, Copy)]
enum Choice {
    IsPaired(usize),
    /// Whether it is the higher player of a pair, and so in S1.
    Leads(usize, bool),
    Opponent(usize),
}

impl<'a> Problem<'a> {
    fn new(
        costs: &'a Costs<'a>,
        places: Vec<usize>,
        edge: impl Fn(usize, usize) -> Option<Weight>,
    ) -> Result<Self, Unpairable> {
        if places.len() > MOST_VERTICES {
            return Err(Unpairable::TooHard);
        }
        let edges = places
            .iter()
            .flat_map(|a| places.iter().map(|b| edge(*a.min(b), *a.max(b))))
            .collect();
        Ok(Self {
            costs,
            partners: (0..places.len()).collect(),
            places,
            edges,
            ceiling: costs.ceiling,
        })
    }

    /// These places of the bracket, with nobody below them.
    pub(super) fn alone(
        costs: &'a Costs<'a>,
        places: Vec<usize>,
        floats: &[Option<Weight>],
    ) -> Result<Self, Unpairable> {
        Self::new(costs, places, |a, b| {
            if a == b {
                floats[a]
            } else {
                costs.bracket.may_pair(a, b).then(|| costs.pair(a, b))
            }
        })
    }

    /// The bracket and the next score group, which anyone may leave.
    pub(super) fn with_next_group(costs: &'a Costs<'a>) -> Result<Self, Unpairable> {
        Self::with_lower(costs, costs.bracket.next_group, |place| {
            Some(costs.float(place) + costs.pass(place))
        })
    }

    /// Everyone not yet paired. In an odd field the one left out has the bye.
    pub(super) fn whole_field(costs: &'a Costs<'a>) -> Result<Self, Unpairable> {
        let mut problem = Self::with_lower(costs, costs.bracket.lower.len(), |place| {
            costs
                .bracket
                .may_have_bye(entrant(costs, place))
                .then(|| costs.float(place) + costs.pass(place) + costs.bye(place))
        })?;
        // Leaving out as few as possible must come before all else, or several would take the bye.
        let size = problem.places.len();
        problem
            .edges
            .iter_mut()
            .step_by(size + 1)
            .flatten()
            .for_each(|bye| *bye += costs.ceiling);
        problem.ceiling = costs.ceiling.above(size).ok_or(Unpairable::TooHard)?;
        Ok(problem)
    }

    fn with_lower(
        costs: &'a Costs<'a>,
        lower: usize,
        leave: impl Fn(usize) -> Option<Weight>,
    ) -> Result<Self, Unpairable> {
        let (bracket, size) = (costs.bracket, costs.bracket.len());
        Self::new(costs, (0..size + lower).collect(), |a, b| match b {
            _ if a == b => leave(a),
            _ if b < size => bracket.may_pair(a, b).then(|| costs.pair(a, b)),
            _ => {
                let passes = b >= size + bracket.next_group;
                bracket
                    .field
                    .may_meet(entrant(costs, a), entrant(costs, b))
                    .then(|| costs.float(a) + costs.pass(a).when(passes))
            }
        })
    }

    /// The candidate, and the entrants whom its solution left out. `None` if there is no solution.
    pub(super) fn solve(mut self) -> Result<Option<(Candidate, Vec<usize>)>, Unpairable> {
        let bracket = self.costs.bracket;
        let count_before =
            |end: usize| self.places.iter().take_while(|place| **place < end).count();
        let (moved_down, inside) = (
            count_before(bracket.moved_down),
            count_before(bracket.len()),
        );
        let choices = (0..moved_down)
            .map(Choice::IsPaired)
            .chain((0..moved_down).map(Choice::Opponent));
        self.optimize(&[], inside)?;
        if (0..self.places.len()).any(|vertex| self.edge(vertex, self.partners[vertex]).is_none()) {
            return Ok(None);
        }
        self.settle(choices.collect(), inside)?;
        let remainder: Vec<usize> = (moved_down..inside)
            .filter(|vertex| self.partners[*vertex] >= moved_down)
            .collect();
        self.settle_remainder(&remainder, inside)?;

        let mut candidate = Candidate::default();
        for (vertex, partner) in self.partners.iter().copied().enumerate().take(inside) {
            if partner == vertex || partner >= inside {
                candidate.floaters.push(self.places[vertex]);
            } else if vertex < partner {
                candidate
                    .pairs
                    .push((self.places[vertex], self.places[partner]));
            }
        }
        let left_out = (0..self.places.len()).filter(|vertex| self.partners[*vertex] == *vertex);
        Ok(Some((
            candidate,
            left_out
                .map(|vertex| entrant(self.costs, self.places[vertex]))
                .collect(),
        )))
    }

    /// The exchange between S1 and S2, and then the transposition.
    fn settle_remainder(&mut self, remainder: &[usize], inside: usize) -> Result<(), Unpairable> {
        let leads = |problem: &Self, vertex: usize| {
            (vertex + 1..inside).contains(&problem.partners[vertex])
        };
        let (s1, s2) = remainder.split_at(
            remainder
                .iter()
                .filter(|vertex| leads(self, **vertex))
                .count(),
        );
        // The fewest players exchanged, then the least sum of S1. Neither is one vertex's to freeze,
        // so both join the criteria.
        let too_hard = |unit: Option<Weight>| unit.ok_or(Unpairable::TooHard);
        let exchanged = too_hard(Weight::ONE.above(s1.len() * remainder.len()))?;
        let scale = too_hard(exchanged.above(s1.len()))?;
        self.ceiling =
            too_hard(too_hard(self.ceiling.above(s1.len() * remainder.len()))?.above(s1.len()))?;
        self.edges
            .iter_mut()
            .flatten()
            .for_each(|cost| *cost = cost.scaled(scale));
        for (number, higher) in remainder.iter().enumerate() {
            let cost = Weight::ONE.times(number) + exchanged.when(number >= s1.len());
            for lower in &remainder[number + 1..] {
                self.set_edge(
                    *higher,
                    *lower,
                    self.edge(*higher, *lower).map(|old| old + cost),
                );
            }
        }
        self.optimize(&[], inside)?;

        let leaving = s1.iter().rev().map(|vertex| Choice::Leads(*vertex, false));
        let exchange: Vec<Choice> = leaving
            .chain(s2.iter().map(|vertex| Choice::Leads(*vertex, true)))
            .collect();
        if s1.iter().all(|vertex| leads(self, *vertex)) {
            exchange
                .into_iter()
                .for_each(|choice| self.freeze(choice, inside));
        } else {
            self.settle(exchange, inside)?;
        }
        self.settle(
            remainder
                .iter()
                .filter(|vertex| leads(self, **vertex))
                .map(|vertex| Choice::Opponent(*vertex))
                .collect(),
            inside,
        )
    }

    fn settle(&mut self, choices: Vec<Choice>, inside: usize) -> Result<(), Unpairable> {
        let mut open = &choices[..];
        while let Some(first) = open.first() {
            // A choice that is already at its earliest needs no solving.
            let earliest = self.ranks(*first, inside).min();
            let settled = if earliest == Some(first.rank(self.partners[first.vertex()], inside)) {
                1
            } else {
                self.optimize(open, inside)?
            };
            open[..settled]
                .iter()
                .for_each(|choice| self.freeze(*choice, inside));
            open = &open[settled..];
        }
        Ok(())
    }

    /// Solves with as many of the choices as fit below the criteria, and says how many that was.
    fn optimize(&mut self, choices: &[Choice], inside: usize) -> Result<usize, Unpairable> {
        let (mut ceiling, mut fitting) = (self.ceiling, Vec::new());
        for choice in choices {
            let most = self.ranks(*choice, inside).max().unwrap_or(0);
            let Some(raised) = ceiling.above(most) else {
                break;
            };
            ceiling = raised;
            fitting.push((*choice, most));
        }
        if fitting.is_empty() && !choices.is_empty() {
            return Err(Unpairable::TooHard);
        }
        let (mut scale, mut units) = (Weight::ONE, vec![Vec::new(); self.places.len()]);
        for (choice, most) in fitting.iter().rev() {
            units[choice.vertex()].push((*choice, scale));
            scale = scale.times(most + 1);
        }
        let order = |vertex: usize, partner| {
            units[vertex]
                .iter()
                .map(|(choice, unit)| unit.times(choice.rank(partner, inside)))
                .sum()
        };
        let cost = |a: usize, b: usize| {
            Some(
                self.edge(a, b)?.scaled(scale)
                    + order(a, b)
                    + if a == b { Weight::ZERO } else { order(b, a) },
            )
        };

        // Pairs that are already decided only slow the solver down.
        let size = self.places.len();
        let is_decided = |vertex: usize| {
            self.partners[vertex] != vertex
                && (0..size)
                    .filter(|other| self.edge(vertex, *other).is_some())
                    .count()
                    == 1
        };
        let open: Vec<usize> = (0..size)
            .filter(|vertex| !is_decided(*vertex) && !is_decided(self.partners[*vertex]))
            .collect();
        let mates = cheapest_matching(
            open.len(),
            ceiling,
            |a, b| cost(open[a], open[b]),
            |a| cost(open[a], open[a]),
        );
        for (vertex, mate) in open.iter().zip(mates) {
            self.partners[*vertex] = mate.map_or(*vertex, |mate| open[mate]);
        }
        Ok(fitting.len())
    }

    /// The ranks that the choice can still take.
    fn ranks(&self, choice: Choice, inside: usize) -> impl Iterator<Item = usize> {
        let partners = (0..self.places.len())
            .filter(move |partner| self.edge(choice.vertex(), *partner).is_some());
        partners.map(move |partner| choice.rank(partner, inside))
    }

    fn freeze(&mut self, choice: Choice, inside: usize) {
        let (vertex, size) = (choice.vertex(), self.places.len());
        let partner = self.partners[vertex];
        let rank = choice.rank(partner, inside);
        (0..size)
            .filter(|other| choice.rank(*other, inside) != rank)
            .for_each(|other| self.set_edge(vertex, other, None));
        if matches!(choice, Choice::Opponent(_)) && (vertex + 1..inside).contains(&partner) {
            (0..size)
                .filter(|other| *other != vertex)
                .for_each(|other| self.set_edge(partner, other, None));
        }
    }

    fn edge(&self, a: usize, b: usize) -> Option<Weight> {
        self.edges[a * self.places.len() + b]
    }

    fn set_edge(&mut self, a: usize, b: usize, cost: Option<Weight>) {
        let size = self.places.len();
        (self.edges[a * size + b], self.edges[b * size + a]) = (cost, cost);
    }
}

impl Choice {
    const fn vertex(self) -> usize {
        let (Self::IsPaired(vertex) | Self::Leads(vertex, _) | Self::Opponent(vertex)) = self;
        vertex
    }

    /// Vertices before `inside` are in the bracket.
    fn rank(self, partner: usize, inside: usize) -> usize {
        let leads = (self.vertex() + 1..inside).contains(&partner);
        match self {
            Self::IsPaired(_) => usize::from(!leads),
            Self::Leads(_, preferred) => usize::from(leads != preferred),
            Self::Opponent(vertex) => {
                if leads {
                    partner - vertex
                } else {
                    0
                }
            }
        }
    }
}

fn entrant(costs: &Costs<'_>, place: usize) -> usize {
    let bracket = costs.bracket;
    bracket
        .players
        .get(place)
        .copied()
        .unwrap_or_else(|| bracket.lower[place - bracket.len()])
}
