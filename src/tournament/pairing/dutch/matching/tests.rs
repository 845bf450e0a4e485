//! The matching algorithms on random graphs, against a list of every perfect matching.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::super::weight::Weight;
use super::{Set, Shortlist, maximize, set_where};

type Random = Xoshiro256PlusPlus;

fn random_graph(random: &mut Random, size: usize, density: f64) -> Vec<Set> {
    let mut edges = vec![Set::with_capacity(size); size];
    for a in 0..size {
        for b in (0..a).filter(|_| random.random_bool(density)) {
            edges[a].insert(b);
            edges[b].insert(a);
        }
    }
    edges
}

/// How many of the vertices `within` a maximum matching leaves over, according to the library.
fn left_over(edges: &[Set], within: &Set) -> usize {
    let vertices: Vec<usize> = within.ones().collect();
    let mut gains = Vec::new();
    for &a in &vertices {
        gains.extend(vertices.iter().map(|&b| i32::from(edges[a].contains(b))));
    }
    let mates = integer_blossom::max_weight_matching(&gains, vertices.len());
    mates.iter().filter(|mate| mate.is_none()).count()
}

#[test]
fn a_maximum_matching_tells_how_many_are_left_over_and_who_can_be() {
    let mut random = Random::seed_from_u64(4);
    let mut perfect_graphs = 0;
    for _ in 0..1500 {
        let size = random.random_range(2..24);
        let edges = random_graph(&mut random, size, (3.0 / size as f64).min(0.7));
        let everyone = set_where(size, |_| true);

        let shortfall = maximize(&edges, &everyone, &mut vec![None; size]);

        let fewest = left_over(&edges, &everyone);
        let can_be_left_over =
            |vertex| left_over(&edges, &set_where(size, |other| other != vertex)) < fewest;
        assert_eq!(shortfall.unmatched, fewest, "{edges:?}");
        assert_eq!(shortfall.outer, set_where(size, can_be_left_over));
        perfect_graphs += usize::from(fewest == 0);
    }
    // The comparison means little unless both answers are common.
    assert!((200..1300).contains(&perfect_graphs));
}

/// Every way to complete a matching, as each vertex's mate.
fn completions(edges: &[Set], mates: &[Option<usize>]) -> Vec<Vec<usize>> {
    let Some(first) = mates.iter().position(Option::is_none) else {
        return vec![mates.iter().flatten().copied().collect()];
    };
    let mut all = Vec::new();
    for mate in edges[first].ones().filter(|&mate| mates[mate].is_none()) {
        let mut mates = mates.to_vec();
        mates[first] = Some(mate);
        mates[mate] = Some(first);
        all.extend(completions(edges, &mates));
    }
    all
}

fn keep_least<Key: Ord>(matchings: &mut Vec<Vec<usize>>, key: impl Fn(&[usize]) -> Key) {
    let least = matchings.iter().map(|mates| key(mates)).min().unwrap();
    matchings.retain(|mates| key(mates) == least);
}

/// Sorts the vertices into random kinds with random costs, and keeps the cheapest of both lists.
fn narrow_by_cost(random: &mut Random, shortlist: &mut Shortlist, all: &mut Vec<Vec<usize>>) {
    let size = shortlist.mates().len();
    let kind_count = random.random_range(2..=size);
    let kinds: Vec<usize> = (0..size)
        .map(|_| random.random_range(0..kind_count))
        .collect();
    let dearest = random.random_range(1..12);
    let costs: Vec<usize> = (0..size * size)
        .map(|_| random.random_range(0..=dearest))
        .collect();
    let cost = |a: usize, b: usize| costs[kinds[a].min(kinds[b]) * size + kinds[a].max(kinds[b])];

    shortlist.keep_cheapest(|vertex| kinds[vertex], |a, b| Weight::ONE.times(cost(a, b)));

    keep_least(all, |mates| {
        (0..size).map(|a| cost(a, mates[a])).sum::<usize>()
    });
}

#[test]
fn a_shortlist_keeps_just_the_matchings_that_are_best_by_each_wish_in_turn() {
    let mut random = Random::seed_from_u64(5);
    let mut ties_broken_by_order = 0;
    for _ in 0..1000 {
        let size = 2 * random.random_range(2..=6);
        let density = random.random_range(0.3..0.8);
        let edges = random_graph(&mut random, size, density);
        let mut all = completions(&edges, &vec![None; size]);
        let Some(mut shortlist) = Shortlist::new(edges) else {
            assert!(all.is_empty());
            continue;
        };

        for _ in 0..random.random_range(1..=2) {
            narrow_by_cost(&mut random, &mut shortlist, &mut all);
            assert!(all.iter().any(|mates| mates == shortlist.mates()));
        }

        let vertex = random.random_range(0..size);
        let wanted = set_where(size, |mate| mate % 3 == 0);
        let is_granted = shortlist.prefer(vertex, &wanted);
        keep_least(&mut all, |mates| !wanted.contains(mates[vertex]));
        assert_eq!(is_granted, wanted.contains(all[0][vertex]));

        for vertex in 0..size {
            shortlist.prefer_lowest_mate(vertex);
        }
        assert_eq!(shortlist.mates(), all.iter().min().unwrap());
        ties_broken_by_order += usize::from(all.len() > 1);
    }
    assert!(ties_broken_by_order > 150);
}
