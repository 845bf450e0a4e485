//! The perfect matchings that are still in the running, as one wish after another narrows them down.
//!
//! They are far too many to list. But `cheapest` describes its answers exactly: they use only
//! certain edges, and leave each of certain *odd sets* of vertices by just one. The next wish starts
//! from that description, so no weight has to hold more than one wish, and what remains never
//! depends on how a tie was broken.

use std::collections::BTreeMap;

use super::super::weight::Weight;
use super::blossoms::neighbours_of;
use super::cheapest::cheapest;
use super::{Set, first_common, maximize, set_of, set_where};

pub(in super::super) struct Shortlist {
    edges: Vec<Set>,
    /// For each vertex, the numbers of the odd sets that it is in, from the largest inward.
    odd_sets_around: Vec<Vec<usize>>,
    /// One of the matchings.
    mates: Vec<usize>,
}

impl Shortlist {
    /// All the perfect matchings of a graph, or `None` if it has none.
    pub(in super::super) fn new(edges: Vec<Set>) -> Option<Self> {
        let size = edges.len();
        let mut mates = vec![None; size];
        maximize(&edges, &set_where(size, |_| true), &mut mates);
        Some(Self {
            edges,
            odd_sets_around: vec![Vec::new(); size],
            mates: mates.into_iter().collect::<Option<_>>()?,
        })
    }

    /// Each vertex's mate in one of the matchings.
    pub(in super::super) fn mates(&self) -> &[usize] {
        &self.mates
    }

    /// All the mates that a vertex has in any of the matchings, and perhaps some more.
    pub(in super::super) fn neighbours(&self, vertex: usize) -> &Set {
        &self.edges[vertex]
    }

    /// Keeps the cheapest matchings. `cost` is asked with the lower vertex first, and must give the
    /// same for all vertices of one `kind`.
    pub(in super::super) fn keep_cheapest<Kind: Ord>(
        &mut self,
        kind: impl Fn(usize) -> Kind,
        cost: impl Fn(usize, usize) -> Weight,
    ) {
        let size = self.mates.len();
        let mut numbers = BTreeMap::new();
        let mut kinds = Vec::with_capacity(size);
        for vertex in 0..size {
            let next = numbers.len();
            let key = (kind(vertex), self.odd_sets_around[vertex].last());
            kinds.push(*numbers.entry(key).or_insert(next));
        }

        // Every perfect matching leaves an odd set at least once, and ours do so just once. If each
        // crossing costs more than one of ours does in all, no other matching can be the cheapest.
        let pairs = self.mates.iter().enumerate().filter(|&(a, &b)| a < b);
        let per_crossing = pairs.map(|(a, &b)| cost(a, b)).sum::<Weight>() + Weight::ONE;
        let found = cheapest(&self.edges, &self.mates, &kinds, |a, b| {
            let cost = cost(a.min(b), a.max(b));
            match self.crossings(a, b) {
                0 => cost,
                crossings => cost + per_crossing.times(crossings),
            }
        });

        self.edges = found.tight;
        self.mates = found.opened.mates;
        self.odd_sets_around.fill(Vec::new());
        for (number, members) in found.opened.odd_sets.iter().enumerate() {
            if self.could_be_left_thrice(members) {
                for member in members.ones() {
                    self.odd_sets_around[member].push(number);
                }
            }
        }
    }

    /// Keeps the matchings in which the vertex has one of the `wanted` mates, if there are any, and
    /// returns whether there are.
    pub(in super::super) fn prefer(&mut self, vertex: usize, wanted: &Set) -> bool {
        let Some(first_wanted) = first_common(&self.edges[vertex], wanted) else {
            return false;
        };
        if !wanted.contains(self.mates[vertex]) && !self.swap_to(vertex, first_wanted) {
            let is_unwanted = |a, b| a == vertex && !wanted.contains(b);
            self.keep_cheapest(
                |other| (other == vertex, wanted.contains(other)),
                |a, b| Weight::ONE.times(usize::from(is_unwanted(a, b) || is_unwanted(b, a))),
            );
        }

        let is_granted = wanted.contains(self.mates[vertex]);
        let mut dropped = self.edges[vertex].clone();
        if is_granted {
            dropped.difference_with(wanted);
        } else {
            dropped.intersect_with(wanted);
        }
        self.drop_edges(vertex, &dropped);
        is_granted
    }

    /// Keeps the matchings in which the vertex has the lowest mate that it can have.
    pub(in super::super) fn prefer_lowest_mate(&mut self, vertex: usize) {
        let size = self.mates.len();
        // A refusal drops that edge, and usually all that would fail for the same reason.
        while let Some(lowest) = self.edges[vertex].minimum() {
            if self.prefer(vertex, &set_of(size, [lowest])) {
                let mut rivals = self.edges[lowest].clone();
                rivals.remove(vertex);
                self.drop_edges(lowest, &rivals);
                return;
            }
        }
    }

    /// Tries to match two neighbours by changing only one or two other pairs, which in a dense graph
    /// nearly always works and saves a search. Returns whether it did.
    fn swap_to(&mut self, vertex: usize, wanted: usize) -> bool {
        let left = self.mates[vertex];
        let jilted = self.mates[wanted];
        if self.try_pairs(&[(vertex, wanted), (left, jilted)]) {
            return true;
        }
        let mut helpers = self.edges[left].clone();
        for taken in [vertex, wanted, jilted] {
            helpers.remove(taken);
        }
        helpers.ones().any(|helper| {
            let helpers_mate = self.mates[helper];
            self.try_pairs(&[(helpers_mate, jilted), (left, helper), (vertex, wanted)])
        })
    }

    /// Pairs some vertices, who are each other's mates, in another way if the result is on the
    /// shortlist. Returns whether it is.
    fn try_pairs(&mut self, pairs: &[(usize, usize)]) -> bool {
        if !pairs.iter().all(|&(a, b)| self.edges[a].contains(b)) {
            return false;
        }
        // No odd set can be left less than once, so the same total means once for each.
        let ends = pairs.iter().flat_map(|&(a, b)| [a, b]);
        let twice_before: usize = ends.map(|end| self.crossings(end, self.mates[end])).sum();
        let after: usize = pairs.iter().map(|&(a, b)| self.crossings(a, b)).sum();
        if 2 * after != twice_before {
            return false;
        }
        for &(a, b) in pairs {
            self.mates[a] = b;
            self.mates[b] = a;
        }
        true
    }

    fn drop_edges(&mut self, vertex: usize, others: &Set) {
        self.edges[vertex].difference_with(others);
        for other in others.ones() {
            self.edges[other].remove(vertex);
        }
    }

    /// How many odd sets hold just one of two vertices.
    fn crossings(&self, a: usize, b: usize) -> usize {
        let around_a = &self.odd_sets_around[a];
        let around_b = &self.odd_sets_around[b];
        let shared = around_a.iter().zip(around_b).take_while(|(a, b)| a == b);
        around_a.len() + around_b.len() - 2 * shared.count()
    }

    /// An odd set is left an odd number of times, so it needs no watching unless the edges that
    /// leave it have three ends on each side.
    fn could_be_left_thrice(&self, members: &Set) -> bool {
        let outside = neighbours_of(members, &self.edges);
        let mut doors = members
            .ones()
            .filter(|&member| !self.edges[member].is_disjoint(&outside));
        outside.count_ones(..) >= 3 && doors.nth(2).is_some()
    }
}
