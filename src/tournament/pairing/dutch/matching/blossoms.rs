//! A matching in a graph in which some blossoms stay shrunk from one search to the next.
//!
//! A *node* is a vertex or a shrunk blossom, which goes by the number of its base. Whichever member
//! of a blossom is matched outside, the others can be matched inside. So only nodes are matched, and
//! which member it is gets decided when the blossom is opened.

use super::super::weight::Weight;
use super::{Set, Shortfall, maximize, set_of, set_where};

struct Blossom {
    base: usize,
    /// All its vertices.
    members: Set,
    /// The nodes that were shrunk into it.
    nodes: Set,
    /// Those of them that are blossoms themselves.
    nested: Vec<Self>,
    /// Its variable in the dual problem. It is opened when this falls to zero.
    dual: Weight,
}

pub(super) struct Blossoms {
    nodes: Set,
    /// The node that each vertex is part of.
    node_of: Vec<usize>,
    /// For each node, the blossom that it is.
    shrunk: Vec<Option<Blossom>>,
    /// For each node, its neighbours as of the last search.
    links: Vec<Set>,
    /// For each node, its mate. Nodes inside a blossom keep the mates that they had.
    mates: Vec<Option<usize>>,
}

/// A perfect matching with every blossom opened.
pub(super) struct Opened {
    pub mates: Vec<usize>,
    /// The members of each blossom, after those of any blossom around it.
    pub odd_sets: Vec<Set>,
}

impl Blossoms {
    pub(super) fn new(mates: Vec<Option<usize>>) -> Self {
        let size = mates.len();
        Self {
            nodes: set_where(size, |_| true),
            node_of: (0..size).collect(),
            shrunk: (0..size).map(|_| None).collect(),
            links: vec![Set::new(); size],
            mates,
        }
    }

    /// The members of the blossom that a vertex is in, if it is in one.
    pub(super) fn around(&self, vertex: usize) -> Option<&Set> {
        let blossom = self.shrunk[self.node_of[vertex]].as_ref()?;
        Some(&blossom.members)
    }

    /// All the vertices of some nodes.
    pub(super) fn vertices_of(&self, nodes: &Set) -> Set {
        let mut vertices = nodes.clone();
        for blossom in nodes.ones().filter_map(|node| self.shrunk[node].as_ref()) {
            vertices.union_with(&blossom.members);
        }
        vertices
    }

    /// The least dual of the blossoms among some nodes.
    pub(super) fn least_dual(&self, nodes: &Set) -> Option<Weight> {
        let blossoms = nodes.ones().filter_map(|node| self.shrunk[node].as_ref());
        blossoms.map(|blossom| blossom.dual).min()
    }

    /// Matches as many nodes as the edges allow.
    pub(super) fn maximize(&mut self, edges: &[Set]) -> Shortfall {
        self.maximize_within(edges, &self.nodes.clone())
    }

    fn maximize_within(&mut self, edges: &[Set], nodes: &Set) -> Shortfall {
        if nodes.ones().all(|node| self.shrunk[node].is_none()) {
            return maximize(edges, nodes, &mut self.mates);
        }
        for node in nodes.ones() {
            self.links[node].clone_from(&edges[node]);
        }
        for blossom in nodes.ones().filter_map(|node| self.shrunk[node].as_ref()) {
            let neighbours = neighbours_of(&blossom.members, edges);
            self.links[blossom.base].difference_with(&blossom.members);
            let neighbours = neighbours.ones().map(|vertex| self.node_of[vertex]);
            for node in neighbours.filter(|&node| nodes.contains(node)) {
                self.links[blossom.base].insert(node);
                self.links[node].insert(blossom.base);
            }
        }
        maximize(&self.links, nodes, &mut self.mates)
    }

    /// Makes one node of several.
    pub(super) fn shrink(&mut self, base: usize, nodes: Set) {
        let members = self.vertices_of(&nodes);
        for vertex in members.ones() {
            self.node_of[vertex] = base;
        }
        self.nodes.difference_with(&nodes);
        self.nodes.insert(base);
        let nested = nodes.ones().filter_map(|node| self.shrunk[node].take());
        let nested = nested.collect();
        self.shrunk[base] = Some(Blossom {
            base,
            members,
            nodes,
            nested,
            dual: Weight::ZERO,
        });
    }

    /// Raises the duals of the outer blossoms and lowers those of the inner ones, which are opened
    /// if that leaves nothing.
    pub(super) fn shift_duals(&mut self, trees: &Shortfall, step: Weight, edges: &[Set]) {
        for node in trees.outer.ones() {
            if let Some(blossom) = &mut self.shrunk[node] {
                blossom.dual += step;
            }
        }
        for node in trees.inner.ones() {
            if let Some(blossom) = &mut self.shrunk[node] {
                blossom.dual -= step;
                if blossom.dual == Weight::ZERO {
                    self.open(node, edges);
                }
            }
        }
    }

    /// Turns a perfect matching of the nodes into one of the vertices.
    pub(super) fn open_all(mut self, edges: &[Set]) -> Opened {
        let mut odd_sets = Vec::new();
        for vertex in 0..edges.len() {
            while let Some(members) = self.open(self.node_of[vertex], edges) {
                odd_sets.push(members);
            }
        }
        Opened {
            mates: self.mates.into_iter().flatten().collect(),
            odd_sets,
        }
    }

    /// If a matched node is a blossom, puts its own nodes in its place and returns its members.
    fn open(&mut self, base: usize, edges: &[Set]) -> Option<Set> {
        let mate = self.mates[base]?;
        let mut blossom = self.shrunk[base].take()?;
        self.nodes.union_with(&blossom.nodes);
        for node in blossom.nodes.ones() {
            self.node_of[node] = node;
        }
        for nested in blossom.nested {
            let nested_base = nested.base;
            for vertex in nested.members.ones() {
                self.node_of[vertex] = nested_base;
            }
            self.shrunk[nested_base] = Some(nested);
        }

        let mates_vertices = self.vertices_of(&set_of(edges.len(), [mate]));
        let mut members = std::iter::once(base).chain(blossom.members.ones());
        let door = members.find(|&member| !edges[member].is_disjoint(&mates_vertices))?;
        let door = self.node_of[door];
        if door != base {
            // The base and the door's old mate are left over, and a path inside joins them.
            let left_over = self.mates[door].replace(mate)?;
            self.mates[mate] = Some(door);
            self.mates[left_over] = None;
            self.mates[base] = None;
            blossom.nodes.remove(door);
            self.maximize_within(edges, &blossom.nodes);
        }
        Some(blossom.members)
    }
}

/// The vertices outside a set that have an edge into it.
pub(super) fn neighbours_of(members: &Set, edges: &[Set]) -> Set {
    let mut neighbours = Set::with_capacity(edges.len());
    for member in members.ones() {
        neighbours.union_with(&edges[member]);
    }
    neighbours.difference_with(members);
    neighbours
}
