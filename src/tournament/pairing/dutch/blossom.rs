//! Whether a graph has a perfect matching, by Edmonds' blossom algorithm.
//!
//! Nearly everyone may meet nearly everyone, so a greedy start leaves little to do. Edges are asked
//! for as they are needed, because listing them would cost more than the search.

use std::collections::VecDeque;

pub(super) fn has_perfect_matching(size: usize, is_edge: impl Fn(usize, usize) -> bool) -> bool {
    let mut mate = vec![None; size];
    for a in 0..size {
        if mate[a].is_none()
            && let Some(b) = (a + 1..size).find(|&b| mate[b].is_none() && is_edge(a, b))
        {
            mate[a] = Some(b);
            mate[b] = Some(a);
        }
    }

    for root in 0..size {
        if mate[root].is_none() && !Tree::new(&mut mate, root).augment(&is_edge) {
            return false;
        }
    }
    true
}

/// The paths from one unmatched vertex, the root, whose edges are unmatched and matched by turns.
///
/// A vertex is *outer* if such a path of even length reaches it. An edge between two outer vertices
/// closes an odd cycle, a *blossom*, which from then on counts as one outer vertex.
struct Tree<'a> {
    mate: &'a mut [Option<usize>],
    /// The vertex from which an unmatched edge reached each vertex.
    parent: Vec<Option<usize>>,
    /// The base of the blossom that each vertex is shrunk into, or else the vertex itself.
    base: Vec<usize>,
    is_outer: Vec<bool>,
    /// The outer vertices whose edges have not been followed yet.
    queue: VecDeque<usize>,
}

impl<'a> Tree<'a> {
    fn new(mate: &'a mut [Option<usize>], root: usize) -> Self {
        let size = mate.len();
        let mut tree = Self {
            mate,
            parent: vec![None; size],
            base: (0..size).collect(),
            is_outer: vec![false; size],
            queue: VecDeque::new(),
        };
        tree.make_outer(root);
        tree
    }

    /// Grows the tree until it reaches another unmatched vertex, and then matches both. Returns
    /// whether it did.
    fn augment(mut self, is_edge: impl Fn(usize, usize) -> bool) -> bool {
        let size = self.mate.len();
        let unmatched: Vec<usize> = (0..size)
            .filter(|&vertex| self.mate[vertex].is_none() && !self.is_outer[vertex])
            .collect();

        while let Some(outer) = self.queue.pop_front() {
            // Trying the few unmatched vertices first usually ends the search at once.
            if let Some(&end) = unmatched.iter().find(|&&end| is_edge(outer, end)) {
                self.parent[end] = Some(outer);
                self.flip_path(end);
                return true;
            }

            for other in 0..size {
                if self.base[outer] == self.base[other]
                    || self.mate[outer] == Some(other)
                    || !is_edge(outer, other)
                {
                    continue;
                }
                if self.is_outer[other] {
                    self.shrink_blossom(outer, other);
                } else if self.parent[other].is_none()
                    && let Some(mate) = self.mate[other]
                {
                    self.parent[other] = Some(outer);
                    self.make_outer(mate);
                }
            }
        }
        false
    }

    fn make_outer(&mut self, vertex: usize) {
        if !self.is_outer[vertex] {
            self.is_outer[vertex] = true;
            self.queue.push_back(vertex);
        }
    }

    /// Exchanges matched and unmatched edges from `end` back to the root, which gains one pair.
    fn flip_path(&mut self, end: usize) {
        let mut next = Some(end);
        while let Some(vertex) = next
            && let Some(parent) = self.parent[vertex]
        {
            next = self.mate[parent];
            self.mate[vertex] = Some(parent);
            self.mate[parent] = Some(vertex);
        }
    }

    /// The bases of the outer vertices on the way from this one to the root.
    fn bases_to_root(&self, outer: usize) -> Vec<usize> {
        let mut base = self.base[outer];
        let mut bases = vec![base];
        while let Some(mate) = self.mate[base]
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
        let above_a = self.bases_to_root(a);
        let above_b = self.bases_to_root(b);
        let Some(base) = above_b.into_iter().find(|base| above_a.contains(base)) else {
            return;
        };

        let mut is_in_blossom = vec![false; self.mate.len()];
        self.mark_side(a, b, base, &mut is_in_blossom);
        self.mark_side(b, a, base, &mut is_in_blossom);
        for vertex in 0..self.mate.len() {
            if is_in_blossom[self.base[vertex]] {
                self.base[vertex] = base;
                self.make_outer(vertex);
            }
        }
    }

    /// Marks one side of a blossom, from `vertex` up to the base. Each outer vertex on it gets a
    /// parent too, starting with `across`, so that a path can go round the cycle either way.
    fn mark_side(
        &mut self,
        mut vertex: usize,
        mut across: usize,
        base: usize,
        is_in_blossom: &mut [bool],
    ) {
        while self.base[vertex] != base
            && let Some(mate) = self.mate[vertex]
        {
            is_in_blossom[self.base[vertex]] = true;
            is_in_blossom[self.base[mate]] = true;
            self.parent[vertex] = Some(across);
            let Some(above) = self.parent[mate] else {
                break;
            };
            vertex = above;
            across = mate;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::has_perfect_matching;

    #[test]
    fn it_agrees_with_the_weighted_solver_on_sparse_graphs() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(4);
        let mut perfect_graphs = 0;
        for _ in 0..3000 {
            let size = 2 * random.random_range(1..12);
            let density = (3.0 / size as f64).min(0.7);
            let edges: Vec<i32> = (0..size * size)
                .map(|_| i32::from(random.random_bool(density)))
                .collect();

            let mates = integer_blossom::max_weight_matching(&edges, size);
            let is_perfect = mates.iter().all(Option::is_some);
            let is_edge = |a: usize, b: usize| edges[a.min(b) * size + a.max(b)] == 1;
            assert_eq!(has_perfect_matching(size, is_edge), is_perfect, "{edges:?}");
            perfect_graphs += usize::from(is_perfect);
        }
        // The comparison means little unless both answers are common.
        assert!((500..2500).contains(&perfect_graphs));
    }
}
