//! A matching with as many pairs as possible, by Edmonds' blossom algorithm.
//!
//! A *tree* holds the paths from one unmatched vertex, its root, whose edges are unmatched and
//! matched by turns. A vertex is *outer* if such a path of even length reaches it, and *inner* if
//! only odd ones do. An edge between two outer vertices closes an odd cycle, a *blossom*, which from
//! then on counts as one outer vertex. A path to another unmatched vertex gains a pair.

use std::borrow::Borrow;
use std::collections::BTreeMap;

use super::{Set, first_common, first_in, set_of, words};

/// Why a matching cannot be larger: the trees that reached no other unmatched vertex.
pub(in super::super) struct Shortfall {
    /// How many vertices have no mate.
    pub unmatched: usize,
    /// Exactly those vertices that some maximum matching leaves without a mate.
    pub outer: Set,
    /// The other neighbours of the outer vertices.
    pub(super) inner: Set,
    /// The members of each blossom, by its *base*: the one whose mate is not in it.
    pub(super) blossoms: BTreeMap<usize, Set>,
}

/// Enlarges a matching of the vertices `within` until it is maximum. None of them may have a mate
/// outside.
pub(in super::super) fn maximize(
    edges: &[impl Borrow<Set>],
    within: &Set,
    mates: &mut [Option<usize>],
) -> Shortfall {
    let size = edges.len();
    let mut unmatched = set_of(size, within.ones().filter(|&one| mates[one].is_none()));
    for one in within.ones() {
        if unmatched.contains(one)
            && let Some(other) = first_common(edges[one].borrow(), &unmatched)
        {
            mates[one] = Some(other);
            mates[other] = Some(one);
            unmatched.remove(one);
            unmatched.remove(other);
        }
    }

    let mut unreached = within.clone();
    unreached.difference_with(&unmatched);
    let mut search = Search {
        edges,
        mates,
        unmatched,
        unreached,
        tree: Vec::new(),
        parent: vec![None; size],
        base: (0..size).collect(),
        found: Shortfall {
            unmatched: 0,
            outer: Set::with_capacity(size),
            inner: Set::with_capacity(size),
            blossoms: BTreeMap::new(),
        },
    };
    while let Some(root) = search.unmatched.minimum() {
        search.grow_tree(root);
    }
    search.found
}

struct Search<'a, Neighbours> {
    edges: &'a [Neighbours],
    mates: &'a mut [Option<usize>],
    /// The unmatched vertices that have not been a root.
    unmatched: Set,
    /// The matched vertices that are in no tree.
    unreached: Set,
    /// The outer vertices of the tree that is growing, in the order in which they became so.
    tree: Vec<usize>,
    /// The vertex from which an unmatched edge reached each vertex.
    parent: Vec<Option<usize>>,
    /// The base of the blossom that each vertex is shrunk into, or else the vertex itself.
    base: Vec<usize>,
    /// A tree that fails stays here, since no later path can pass through it.
    found: Shortfall,
}

impl<Neighbours: Borrow<Set>> Search<'_, Neighbours> {
    /// Matches the root if it can. The cheapest steps come first, and usually end the search before
    /// it needs any blossom.
    fn grow_tree(&mut self, root: usize) {
        self.unmatched.remove(root);
        self.tree.clear();
        self.make_outer(root);

        // How many vertices of the tree are done with each of the three steps.
        let mut tried_as_end = 0;
        let mut extended = 0;
        let mut shrunk = 0;
        loop {
            if let Some(&outer) = self.tree.get(tried_as_end) {
                if let Some(end) = first_common(self.edges[outer].borrow(), &self.unmatched) {
                    self.fell_tree();
                    self.flip_path(outer, end);
                    return;
                }
                tried_as_end += 1;
            } else if let Some(&outer) = self.tree.get(extended) {
                match first_common(self.edges[outer].borrow(), &self.unreached) {
                    Some(inner) => self.extend(outer, inner),
                    None => extended += 1,
                }
            } else if let Some(&outer) = self.tree.get(shrunk) {
                match self.outer_neighbour_in_another_blossom(outer) {
                    Some(other) => self.shrink_blossom(outer, other),
                    None => shrunk += 1,
                }
            } else {
                self.found.unmatched += 1;
                return;
            }
        }
    }

    fn make_outer(&mut self, vertex: usize) {
        self.unreached.remove(vertex);
        self.found.inner.remove(vertex);
        self.found.outer.insert(vertex);
        self.tree.push(vertex);
    }

    /// Adds a neighbour of an outer vertex to the tree, with its mate.
    fn extend(&mut self, outer: usize, inner: usize) {
        self.parent[inner] = Some(outer);
        self.unreached.remove(inner);
        self.found.inner.insert(inner);
        if let Some(mate) = self.mates[inner] {
            self.make_outer(mate);
        }
    }

    /// Frees the vertices of a tree that has succeeded, for later trees to reach.
    fn fell_tree(&mut self) {
        for &outer in &self.tree {
            self.base[outer] = outer;
            self.found.blossoms.remove(&outer);
            self.found.outer.remove(outer);
            self.unreached.insert(outer);
            if let Some(mate) = self.mates[outer] {
                self.found.inner.remove(mate);
                self.unreached.insert(mate);
            }
        }
    }

    /// Exchanges matched and unmatched edges from `end` back to the root, which gains one pair.
    fn flip_path(&mut self, outer: usize, end: usize) {
        self.unmatched.remove(end);
        self.unreached.insert(end);
        self.parent[end] = Some(outer);

        let mut next = Some(end);
        while let Some(vertex) = next
            && let Some(parent) = self.parent[vertex]
        {
            next = self.mates[parent];
            self.mates[vertex] = Some(parent);
            self.mates[parent] = Some(vertex);
        }
    }

    fn outer_neighbour_in_another_blossom(&self, vertex: usize) -> Option<usize> {
        let neighbours = self.edges[vertex].borrow();
        let Some(own) = self.found.blossoms.get(&self.base[vertex]) else {
            return first_common(neighbours, &self.found.outer);
        };
        let elsewhere = words(&self.found.outer)
            .zip(words(own))
            .map(|(outer, own)| outer & !own);
        first_in(elsewhere.zip(words(neighbours)).map(|(a, b)| a & b))
    }

    /// The bases of the outer vertices on the way from this one to the root.
    fn bases_to_root(&self, outer: usize) -> Vec<usize> {
        let mut base = self.base[outer];
        let mut bases = vec![base];
        while let Some(mate) = self.mates[base]
            && let Some(parent) = self.parent[mate]
        {
            base = self.base[parent];
            bases.push(base);
        }
        bases
    }

    /// Shrinks the cycle that an edge between two outer vertices closes. Its base is where their
    /// paths to the root join.
    fn shrink_blossom(&mut self, a: usize, b: usize) {
        let mut above_a = self.bases_to_root(a);
        let mut above_b = self.bases_to_root(b);
        let mut base = self.tree[0];
        while let Some(shared) = above_a.pop_if(|last| above_b.last() == Some(last)) {
            above_b.pop();
            base = shared;
        }
        self.link_side(a, b, base);
        self.link_side(b, a, base);

        let mut joining = Vec::new();
        for outer in above_a.into_iter().chain(above_b) {
            match self.found.blossoms.remove(&outer) {
                Some(members) => joining.extend(members.ones()),
                None => joining.push(outer),
            }
            if let Some(inner) = self.mates[outer] {
                self.make_outer(inner);
                joining.push(inner);
            }
        }

        let size = self.edges.len();
        let members = self.found.blossoms.entry(base);
        let members = members.or_insert_with(|| set_of(size, [base]));
        for vertex in joining {
            self.base[vertex] = base;
            members.insert(vertex);
        }
    }

    /// Gives a parent to each outer vertex on one side of a blossom, from `vertex` up to the base
    /// and starting with `across`, so that a path can go round the cycle either way.
    fn link_side(&mut self, mut vertex: usize, mut across: usize, base: usize) {
        while self.base[vertex] != base
            && let Some(mate) = self.mates[vertex]
            && let Some(above) = self.parent[mate]
        {
            self.parent[vertex] = Some(across);
            vertex = above;
            across = mate;
        }
    }
}
