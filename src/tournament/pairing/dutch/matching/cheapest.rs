//! All the cheapest perfect matchings of a graph, by Edmonds' primal-dual method.
//!
//! Each vertex has a *price*, and no edge between two nodes costs less than the prices of its ends.
//! An edge that costs just that is *tight*. The method matches as many nodes as tight edges allow,
//! then moves the prices until another edge is tight, and so on until every node is matched.
//!
//! By the duality of linear programs, a perfect matching is then among the cheapest exactly if all
//! its edges are tight and just one of them leaves each blossom.
//!
//! Vertices of one *kind* have the same costs, though not the same edges. A round has few kinds of
//! players however many there are, so most of the work is done once for a kind.

use std::collections::BTreeMap;

use super::super::weight::Weight;
use super::blossoms::{Blossoms, Opened};
use super::{Set, Shortfall, set_where};

pub(super) struct Cheapest {
    pub tight: Vec<Set>,
    /// One of the cheapest matchings, and the blossoms.
    pub opened: Opened,
}

/// Starts from the perfect matching `mates`, of which it keeps what costs nothing. No cost may be
/// negative.
pub(super) fn cheapest(
    edges: &[Set],
    mates: &[usize],
    kinds: &[usize],
    cost: impl Fn(usize, usize) -> Weight,
) -> Cheapest {
    let size = edges.len();
    let is_free = |vertex: usize| cost(vertex, mates[vertex]) == Weight::ZERO;
    let kept = (0..size).map(|vertex| is_free(vertex).then_some(mates[vertex]));
    let mut solver = Solver {
        edges,
        kinds,
        blossoms: Blossoms::new(kept.collect()),
        cost,
        prices: vec![Weight::ZERO; size],
        tight: vec![Set::with_capacity(size); size],
    };

    let nearest = solver.nearest(&set_where(size, |_| true), &Set::with_capacity(size));
    if nearest.step == Some(Weight::ZERO) {
        solver.tighten(&nearest);
    }
    loop {
        let trees = solver.blossoms.maximize(&solver.tight);
        if trees.unmatched == 0 || solver.move_prices(trees).is_none() {
            break;
        }
    }
    Cheapest {
        opened: solver.blossoms.open_all(&solver.tight),
        tight: solver.tight,
    }
}

struct Solver<'a, Cost> {
    edges: &'a [Set],
    kinds: &'a [usize],
    cost: Cost,
    /// In halves, which keeps them whole. A vertex's price includes the duals of its blossoms.
    prices: Vec<Weight>,
    tight: Vec<Set>,
    blossoms: Blossoms,
}

/// The vertices that are not inner, in groups of one kind and one price, which move together. The
/// groups of outer vertices come first.
struct Groups {
    vertices: Vec<usize>,
    /// Where each group starts in `vertices`, and where the last one ends.
    bounds: Vec<usize>,
    group_of: Vec<usize>,
}

impl Groups {
    const fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    fn members(&self, group: usize) -> &[usize] {
        &self.vertices[self.bounds[group]..self.bounds[group + 1]]
    }
}

/// The edges that are the first to become tight as the prices move.
struct Nearest {
    /// How far the prices must move, or `None` if no edge ever gets tight.
    step: Option<Weight>,
    groups: Groups,
    /// For some outer groups, the groups to which all their edges become tight.
    partners: BTreeMap<usize, Set>,
}

impl<Cost: Fn(usize, usize) -> Weight> Solver<'_, Cost> {
    /// Raises the outer vertices and lowers the inner ones, until an edge gets tight or a blossom's
    /// dual is spent. `None` if neither ever happens, which takes a graph with no perfect matching.
    fn move_prices(&mut self, mut trees: Shortfall) -> Option<()> {
        let outer = self.blossoms.vertices_of(&trees.outer);
        let inner = self.blossoms.vertices_of(&trees.inner);
        for (base, nodes) in std::mem::take(&mut trees.blossoms) {
            self.blossoms.shrink(base, nodes);
        }

        let nearest = self.nearest(&outer, &inner);
        let limits = [nearest.step, self.blossoms.least_dual(&trees.inner)];
        let step = limits.into_iter().flatten().min()?;
        for vertex in outer.ones() {
            self.prices[vertex] += step;
        }
        for vertex in inner.ones() {
            self.prices[vertex] -= step;
        }

        self.loosen(&outer, &inner);
        if nearest.step == Some(step) {
            self.tighten(&nearest);
        }
        self.blossoms.shift_duals(&trees, step, &self.tight);
        Some(())
    }

    /// Looks at the edges from an outer vertex to any that is not inner. Only those get tighter.
    fn nearest(&self, outer: &Set, inner: &Set) -> Nearest {
        let groups = self.groups(outer, inner);
        let mut step = None;
        let mut partners = BTreeMap::new();
        let mut last_compared_with = vec![None; groups.len()];
        let mut passed = inner.clone();
        let mut neighbours = inner.clone();
        for index in 0..groups.len() {
            let group = groups.members(index);
            if !outer.contains(group[0]) {
                break;
            }
            self.find_neighbours_in_other_nodes(group, &mut neighbours);
            neighbours.difference_with(&passed);
            for other in neighbours.ones() {
                let other_group = groups.group_of[other];
                if last_compared_with[other_group].replace(index) == Some(index) {
                    continue;
                }
                // Any member stands for the group, but no vertex has a cost with itself.
                let one = group[usize::from(group[0] == other)];
                let mut slack = self.slack(one, other);
                if outer.contains(other) {
                    slack = slack.halved();
                }
                if step.is_none_or(|step| slack < step) {
                    step = Some(slack);
                    partners.clear();
                }
                if step == Some(slack) {
                    let own = partners.entry(index).or_insert_with(Set::new);
                    own.grow(groups.len());
                    own.insert(other_group);
                }
            }
            passed.extend(group.iter().copied());
        }
        Nearest {
            step,
            groups,
            partners,
        }
    }

    fn groups(&self, outer: &Set, inner: &Set) -> Groups {
        let key = |&vertex: &usize| {
            let stays = !outer.contains(vertex);
            (stays, self.kinds[vertex], &self.prices[vertex])
        };
        let mut vertices: Vec<usize> = inner.zeroes().collect();
        vertices.sort_unstable_by_key(key);

        let mut bounds = vec![0];
        let mut group_of = vec![0; self.edges.len()];
        for (group, members) in vertices.chunk_by(|a, b| key(a) == key(b)).enumerate() {
            bounds.push(bounds[group] + members.len());
            for &vertex in members {
                group_of[vertex] = group;
            }
        }
        Groups {
            vertices,
            bounds,
            group_of,
        }
    }

    fn find_neighbours_in_other_nodes(&self, group: &[usize], neighbours: &mut Set) {
        neighbours.clear();
        let mut own = Set::new();
        for &vertex in group {
            if let Some(members) = self.blossoms.around(vertex) {
                own.clone_from(&self.edges[vertex]);
                own.difference_with(members);
                neighbours.union_with(&own);
            } else {
                neighbours.union_with(&self.edges[vertex]);
            }
        }
    }

    /// By how many halves an edge between two nodes costs more than the prices of its ends. Between
    /// outer vertices that is even: the roots have one price, and tight edges keep its parity.
    fn slack(&self, one: usize, other: usize) -> Weight {
        let cost = (self.cost)(one, other);
        cost + cost - self.prices[one] - self.prices[other]
    }

    /// An edge at an inner vertex stays tight only if its other end has risen, or is in the same
    /// blossom.
    fn loosen(&mut self, outer: &Set, inner: &Set) {
        for vertex in outer.zeroes() {
            let tight = &mut self.tight[vertex];
            if !inner.contains(vertex) {
                tight.difference_with(inner);
            } else if let Some(members) = self.blossoms.around(vertex) {
                let mut staying = outer.clone();
                staying.union_with(members);
                tight.intersect_with(&staying);
            } else {
                tight.intersect_with(outer);
            }
        }
    }

    fn tighten(&mut self, nearest: &Nearest) {
        let groups = &nearest.groups;
        // For each group, the vertices at the other ends of its new edges.
        let mut ends = vec![Set::new(); groups.len()];
        for (&one, partners) in &nearest.partners {
            for other in partners.ones() {
                for (group, partner) in [(one, other), (other, one)] {
                    ends[group].grow(self.edges.len());
                    ends[group].extend(groups.members(partner).iter().copied());
                }
            }
        }

        let mut gained = Set::new();
        for (group, ends) in ends.iter().enumerate().filter(|(_, ends)| !ends.is_empty()) {
            for &vertex in groups.members(group) {
                gained.clone_from(ends);
                gained.intersect_with(&self.edges[vertex]);
                if let Some(members) = self.blossoms.around(vertex) {
                    gained.difference_with(members);
                }
                self.tight[vertex].union_with(&gained);
            }
        }
    }
}
