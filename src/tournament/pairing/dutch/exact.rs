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
//! Every way to pair the players is a perfect matching. The criteria, and then these keys, narrow a
//! shortlist of them until all that remain pair the bracket alike.

use std::ops::Range;

use super::bracket::{Bracket, Candidate};
use super::costs::Costs;
use super::matching::{Set, Shortlist, maximize, set_of, set_where};
use super::weight::Weight;

/// The candidate when the round is completed with everyone below, or `None` if it cannot be.
pub(super) fn on_whole_field(bracket: &Bracket<'_>, tiers: &[Costs<'_>]) -> Option<Candidate> {
    let size = bracket.len() + bracket.lower.len();
    let places: Vec<usize> = (0..size).collect();
    let mut edges = edges_among(bracket, &places);
    // Whoever is matched with the spare vertex of an odd field has the bye.
    add_spares(&mut edges, size % 2, |place| {
        bracket.may_have_bye(bracket.entrant(place))
    });

    let mut shortlist = Shortlist::new(edges)?;
    for costs in tiers {
        let cost = |higher, lower| {
            if lower < size {
                costs.meeting(higher, lower)
            } else {
                costs.float(higher) + costs.float_past_next(higher) + costs.bye(higher)
            }
        };
        let limbo_costs: Vec<Weight> = (0..bracket.moved_down)
            .map(|place| costs.float(place) + costs.float_past_next(place))
            .collect();
        let kind = |place| (place < size).then(|| costs.kind(place));
        let could_save = bracket.moved_down..bracket.len() + bracket.next_group;
        keep_best(&mut shortlist, kind, cost, &limbo_costs, could_save);
    }
    Some(earliest(bracket, &places[..bracket.len()], shortlist))
}

/// The candidate for some places of the bracket, in ascending order, with nobody below them. It is
/// `None` unless they can make as many pairs as if everyone were allowed to float.
pub(super) fn alone(
    costs: &Costs<'_>,
    places: &[usize],
    float_costs: &[Option<Weight>],
) -> Option<Candidate> {
    let size = places.len();
    let mut edges = edges_among(costs.bracket, places);
    // C6 comes first, so a maximum matching tells how many float. Each takes a spare vertex.
    let everyone = set_where(size, |_| true);
    let floaters = maximize(&edges, &everyone, &mut vec![None; size]).unmatched;
    let float_cost = |vertex: usize| float_costs[places[vertex]];
    add_spares(&mut edges, floaters, |vertex| float_cost(vertex).is_some());

    let mut shortlist = Shortlist::new(edges)?;
    let cost = |higher: usize, lower: usize| match places.get(lower) {
        Some(&lower) => costs.pair(places[higher], lower),
        None => float_cost(higher).unwrap_or_default(),
    };
    let kind = |vertex| (vertex < size).then(|| (costs.kind(places[vertex]), float_cost(vertex)));
    let moved_down = places.partition_point(|&place| place < costs.bracket.moved_down);
    let limbo_costs: Vec<Weight> = (0..moved_down)
        .map(|vertex| float_cost(vertex).unwrap_or_default())
        .collect();
    keep_best(&mut shortlist, kind, cost, &limbo_costs, moved_down..size);
    Some(earliest(costs.bracket, places, shortlist))
}

/// Keeps the cheapest matchings. The first vertices are those who moved down, and each costs its
/// `limbo_costs` or more unless it is matched with one of those who `could_save` it.
///
/// Where many moved down, most stay unpaired, and the solver would take a step for each of their
/// scores to find that out. So each is charged in advance, and whoever could save one of them is
/// credited with the most that they could save. That changes the total of every perfect matching by
/// the same amount, and leaves no edge with a negative cost.
fn keep_best<Kind: Ord>(
    shortlist: &mut Shortlist,
    kind: impl Fn(usize) -> Kind,
    cost: impl Fn(usize, usize) -> Weight,
    limbo_costs: &[Weight],
    could_save: Range<usize>,
) {
    let mut in_advance = limbo_costs.to_vec();
    in_advance.resize(shortlist.mates().len(), Weight::ZERO);
    for saver in could_save {
        let neighbours = shortlist.neighbours(saver).ones();
        for saved in neighbours.take_while(|&vertex| vertex < limbo_costs.len()) {
            in_advance[saver] = in_advance[saver].min(cost(saved, saver) - limbo_costs[saved]);
        }
    }
    shortlist.keep_cheapest(
        |vertex| (kind(vertex), in_advance[vertex]),
        |higher, lower| cost(higher, lower) - in_advance[higher] - in_advance[lower],
    );
}

/// Who may meet whom, with a vertex for each of these places. Two who moved down never meet.
fn edges_among(bracket: &Bracket<'_>, places: &[usize]) -> Vec<Set> {
    let entrants: Vec<usize> = places.iter().map(|&place| bracket.entrant(place)).collect();
    let moved_down = places.partition_point(|&place| place < bracket.moved_down);
    let mut edges = Vec::with_capacity(places.len());
    for (vertex, &entrant) in entrants.iter().enumerate() {
        let opponents = bracket.completion.opponents_of(entrant);
        let mut neighbours = set_where(places.len(), |other| opponents.contains(entrants[other]));
        if vertex < moved_down {
            neighbours.remove_range(..moved_down);
        }
        edges.push(neighbours);
    }
    edges
}

/// Adds vertices that stand for having no opponent.
fn add_spares(edges: &mut Vec<Set>, count: usize, may_take_one: impl Fn(usize) -> bool) {
    let players = edges.len();
    let size = players + count;
    let takers = set_where(size, |vertex| vertex < players && may_take_one(vertex));
    for (vertex, neighbours) in edges.iter_mut().enumerate() {
        neighbours.grow(size);
        neighbours.set_range(players.., takers.contains(vertex));
    }
    edges.resize(size, takers);
}

/// The earliest candidate on a shortlist, whose first vertices are these places of the bracket.
fn earliest(bracket: &Bracket<'_>, places: &[usize], shortlist: Shortlist) -> Candidate {
    let mut order = Order {
        shortlist,
        bracket_end: places.len(),
    };

    // Keys 1 and 2. Someone who moved down leads whenever they are paired in the bracket.
    let moved_down = places.partition_point(|&place| place < bracket.moved_down);
    for vertex in 0..moved_down {
        order.prefer_to_lead(vertex);
    }
    order.settle_opponents(0..moved_down);

    // Keys 3 and 4.
    let remainder: Vec<usize> = (moved_down..places.len())
        .filter(|&vertex| order.shortlist.mates()[vertex] >= moved_down)
        .collect();
    order.settle_exchange(&remainder);
    order.settle_opponents(remainder);

    let mut candidate = Candidate::default();
    for (&place, &mate) in places.iter().zip(order.shortlist.mates()) {
        match places.get(mate) {
            Some(&lower) if place < lower => candidate.pairs.push((place, lower)),
            Some(_) => {}
            None => candidate.floaters.push(place),
        }
    }
    candidate
}

/// Narrows equally good candidates down by their order.
///
/// A vertex *leads* if it is the higher player of a pair inside the bracket. In the remainder,
/// those who lead are S1 as it is after the exchange.
struct Order {
    shortlist: Shortlist,
    /// The vertices before this one are inside the bracket.
    bracket_end: usize,
}

impl Order {
    /// Decides who is in S1. The earliest exchange is the smallest, and then the one between the
    /// closest numbers. After that, the lowest players leave S1 and the highest enter it.
    fn settle_exchange(&mut self, remainder: &[usize]) {
        let pairs = remainder.iter().filter(|&&one| self.leads(one)).count();
        let (s1, s2) = remainder.split_at(pairs);

        if !self.all_lead(s1) {
            // Each pair within S2 brings one player into S1.
            let in_s2 = set_of(self.size(), s2.iter().copied());
            self.shortlist.keep_cheapest(
                |vertex| in_s2.contains(vertex),
                |a, b| Weight::ONE.times(usize::from(in_s2.contains(a) && in_s2.contains(b))),
            );
        }
        if self.all_lead(s1) {
            for &vertex in s1 {
                self.prefer_to_lead(vertex);
            }
        } else {
            self.keep_closest_exchanges(s1, s2);
            for &vertex in s1.iter().rev() {
                self.prefer_not_to_lead(vertex);
            }
            for &vertex in s2 {
                self.prefer_to_lead(vertex);
            }
        }
    }

    /// Keeps the least difference between the sums of the numbers that enter S1 and that leave it.
    /// As many enter as leave, so that is how far all of them are from the end of S1.
    fn keep_closest_exchanges(&mut self, s1: &[usize], s2: &[usize]) {
        let mut to_leave = vec![0; self.size()];
        for (distance, &vertex) in s1.iter().rev().enumerate() {
            to_leave[vertex] = distance;
        }
        let mut to_enter = vec![0; self.size()];
        for (distance, &vertex) in s2.iter().enumerate() {
            to_enter[vertex] = distance + 1;
        }

        let bracket_end = self.bracket_end;
        self.shortlist.keep_cheapest(
            |vertex| vertex.min(bracket_end),
            |higher, lower| {
                Weight::ONE.times(if lower < bracket_end {
                    to_enter[higher] + to_leave[lower]
                } else {
                    to_leave[higher]
                })
            },
        );
    }

    /// Gives each of these who leads, in turn, the earliest opponent that they can have.
    fn settle_opponents(&mut self, vertices: impl IntoIterator<Item = usize>) {
        for vertex in vertices {
            if self.leads(vertex) {
                self.shortlist.prefer_lowest_mate(vertex);
            }
        }
    }

    fn prefer_to_lead(&mut self, vertex: usize) {
        self.shortlist.prefer(vertex, &self.led_by(vertex));
    }

    fn prefer_not_to_lead(&mut self, vertex: usize) {
        let mut others = self.led_by(vertex);
        others.toggle_range(..);
        self.shortlist.prefer(vertex, &others);
    }

    /// The mates with whom a vertex would lead.
    fn led_by(&self, vertex: usize) -> Set {
        let mut lower = Set::with_capacity(self.size());
        lower.insert_range(vertex + 1..self.bracket_end);
        lower
    }

    /// Whether the vertex leads in the shortlist's own matching.
    fn leads(&self, vertex: usize) -> bool {
        (vertex + 1..self.bracket_end).contains(&self.shortlist.mates()[vertex])
    }

    fn all_lead(&self, vertices: &[usize]) -> bool {
        vertices.iter().all(|&vertex| self.leads(vertex))
    }

    fn size(&self) -> usize {
        self.shortlist.mates().len()
    }
}
