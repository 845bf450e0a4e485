//! Whether a set of players can all be paired. That needs no weights.

use std::collections::VecDeque;

use super::Unpairable;
use super::bracket::Bracket;
use crate::tournament::Points;
use crate::tournament::pairing::Field;

/// C4 and C5: `None` in an even field, otherwise the lowest score that leaves the rest pairable.
pub(super) fn bye_score(field: &Field) -> Result<Option<Points>, Unpairable> {
    let everyone = &field.ranking;
    if everyone.len().is_multiple_of(2) {
        return can_pair(field, &[], everyone, |_| false)
            .then_some(None)
            .ok_or(Unpairable::NoLegalPairing);
    }
    let is_eligible = |player: usize| field.players[player].may_have_bye;
    let mut scores: Vec<Points> = everyone
        .iter()
        .rev()
        .filter(|player| is_eligible(**player))
        .map(|player| field.players[*player].score)
        .collect();
    scores.dedup();
    let works = |score: &Points| {
        can_pair(field, &[], everyone, |player| {
            is_eligible(player) && field.players[player].score == *score
        })
    };
    scores
        .into_iter()
        .find(works)
        .map(Some)
        .ok_or(Unpairable::NoLegalPairing)
}

impl Bracket<'_> {
    /// Whether all these can be paired, one taking the bye if they are odd, with no two `floaters` meeting.
    pub(super) fn can_complete(&self, floaters: &[usize], others: &[usize]) -> bool {
        can_pair(self.field, floaters, others, |player| {
            self.may_have_bye(player)
        })
    }
}

fn can_pair(
    field: &Field,
    floaters: &[usize],
    others: &[usize],
    may_have_bye: impl Fn(usize) -> bool,
) -> bool {
    let players = [floaters, others].concat();
    has_perfect_matching(players.len().next_multiple_of(2), |a, b| {
        match (players.get(a.min(b)), players.get(a.max(b))) {
            (Some(one), Some(other)) => a.max(b) >= floaters.len() && field.may_meet(*one, *other),
            (holder, _) => holder.is_some_and(|holder| may_have_bye(*holder)),
        }
    })
}

/// Edmonds' algorithm after a greedy start, which in these nearly complete graphs leaves little to
/// do. Edges are asked for as needed, since listing them would cost more than the search.
fn has_perfect_matching(size: usize, is_edge: impl Fn(usize, usize) -> bool) -> bool {
    let mut mate = vec![None; size];
    for a in 0..size {
        if mate[a].is_none()
            && let Some(b) = (a + 1..size).find(|b| mate[*b].is_none() && is_edge(a, *b))
        {
            (mate[a], mate[b]) = (Some(b), Some(a));
        }
    }
    (0..size).all(|root| mate[root].is_some() || Tree::new(&mut mate, root).augment(&is_edge))
}

/// The alternating tree from one unmatched vertex.
struct Tree<'a> {
    mate: &'a mut [Option<usize>],
    /// The unmatched edge by which each vertex was reached.
    parent: Vec<Option<usize>>,
    /// The base of the blossom that each vertex is shrunk into.
    base: Vec<usize>,
    is_outer: Vec<bool>,
    queue: VecDeque<usize>,
}

impl<'a> Tree<'a> {
    fn new(mate: &'a mut [Option<usize>], root: usize) -> Self {
        let size = mate.len();
        let is_outer = (0..size).map(|vertex| vertex == root).collect();
        Self {
            mate,
            parent: vec![None; size],
            base: (0..size).collect(),
            is_outer,
            queue: [root].into(),
        }
    }

    fn augment(mut self, is_edge: impl Fn(usize, usize) -> bool) -> bool {
        let size = self.mate.len();
        let unmatched: Vec<usize> = (0..size)
            .filter(|vertex| self.mate[*vertex].is_none() && !self.is_outer[*vertex])
            .collect();
        while let Some(outer) = self.queue.pop_front() {
            if let Some(end) = unmatched.iter().find(|end| is_edge(outer, **end)) {
                self.parent[*end] = Some(outer);
                self.flip(*end);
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
                    self.shrink(outer, other);
                } else if let (None, Some(mate)) = (self.parent[other], self.mate[other]) {
                    self.parent[other] = Some(outer);
                    self.is_outer[mate] = true;
                    self.queue.push_back(mate);
                }
            }
        }
        false
    }

    fn flip(&mut self, end: usize) {
        let mut next = Some(end);
        while let Some((vertex, parent)) =
            next.and_then(|vertex| Some((vertex, self.parent[vertex]?)))
        {
            next = self.mate[parent];
            (self.mate[vertex], self.mate[parent]) = (Some(parent), Some(vertex));
        }
    }

    fn bases_to_root(&self, outer: usize) -> Vec<usize> {
        std::iter::successors(Some(self.base[outer]), |base| {
            Some(self.base[self.parent[self.mate[*base]?]?])
        })
        .collect()
    }

    fn shrink(&mut self, a: usize, b: usize) {
        let above_a = self.bases_to_root(a);
        let Some(base) = self
            .bases_to_root(b)
            .into_iter()
            .find(|base| above_a.contains(base))
        else {
            return;
        };
        let mut is_swallowed = vec![false; self.mate.len()];
        for (mut vertex, mut child) in [(a, b), (b, a)] {
            while let Some(mate) = self.mate[vertex].filter(|_| self.base[vertex] != base) {
                (
                    is_swallowed[self.base[vertex]],
                    is_swallowed[self.base[mate]],
                ) = (true, true);
                self.parent[vertex] = Some(child);
                let Some(above) = self.parent[mate] else {
                    break;
                };
                (vertex, child) = (above, mate);
            }
        }
        for vertex in 0..self.mate.len() {
            if is_swallowed[self.base[vertex]] {
                self.base[vertex] = base;
                if !std::mem::replace(&mut self.is_outer[vertex], true) {
                    self.queue.push_back(vertex);
                }
            }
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
        let mut perfect = 0;
        for _ in 0..3000 {
            let size = 2 * random.random_range(1..12);
            let edges: Vec<i32> = (0..size * size)
                .map(|_| i32::from(random.random_bool((3.0 / size as f64).min(0.7))))
                .collect();
            let expected = integer_blossom::max_weight_matching(&edges, size)
                .iter()
                .all(Option::is_some);
            assert_eq!(
                has_perfect_matching(size, |a, b| edges[a.min(b) * size + a.max(b)] == 1),
                expected,
                "{edges:?}"
            );
            perfect += usize::from(expected);
        }
        assert!((500..2500).contains(&perfect));
    }
}
