//! Fields in which many may not meet: large countries, and a Swiss that is nearly a round robin.

use rand::seq::SliceRandom;

use super::*;

/// One to three countries of a fifth to a half of the field, at its top, at its bottom or spread
/// over it. Some fields have clubs too, which cut across the countries.
fn random_countries(random: &mut Random, entrants: usize) -> Vec<Vec<usize>> {
    let mut stateless: Vec<usize> = (0..entrants).collect();
    match random.random_range(0..3) {
        0 => stateless.shuffle(random),
        1 => stateless.reverse(),
        _ => {}
    }
    let mut groups = random_clubs(random, entrants);
    for _ in 0..random.random_range(1..=3) {
        let size = random.random_range(entrants / 5..=entrants / 2);
        groups.push(stateless.drain(..size.min(stateless.len())).collect());
    }
    groups
}

fn first_round(entrants: usize, kept_apart: Vec<Vec<usize>>) -> Field {
    let history = new_swiss(entrants);
    let conditions = Conditions {
        kept_apart,
        ..everyone_present(&history, 9)
    };
    Field::new(&history, &conditions)
}

/// The pairs with the higher player first, in that player's order.
fn pairs_of(pairing: &Pairing) -> Vec<(usize, usize)> {
    let tables = pairing.tables.iter();
    let mut pairs: Vec<_> = tables.map(|&(a, b)| (a.min(b), a.max(b))).collect();
    pairs.sort_unstable();
    pairs
}

#[test]
fn large_countries_are_paired_as_by_the_plain_method() {
    let small: usize = (0..100 * scale())
        .map(|seed| compare_methods_on_random_event(seed, 24, random_countries))
        .sum();
    let larger: usize = (0..5 * scale())
        .map(|seed| compare_methods_on_random_event(seed, 70, random_countries))
        .sum();
    println!("{small} rounds of up to 24 players, and {larger} of up to 70");
    assert!(small > 300 && larger > 15);
}

#[test]
fn a_swiss_of_nearly_all_rounds_is_paired_as_by_the_plain_method() {
    let mut rounds = 0;
    for seed in 0..10 * scale() {
        let mut random = Random::seed_from_u64(seed);
        let history = new_swiss(random.random_range(10..=28));
        let conditions = everyone_present(&history, history.entrants.len() - 1);
        rounds += compare_methods(&mut random, history, conditions);
    }
    println!("{rounds} rounds");
    assert!(rounds > 100);
}

/// The country is the last 720 of S1 and the last 720 of S2. The first 780 of S1 would meet the
/// first 780 of S2, but all but 60 of those are needed as the country's opponents.
#[test]
fn opponents_are_saved_for_a_country_of_nearly_half_of_3000() {
    let country = (780..1500).chain(2280..3000).collect();

    let pairing = pair(&first_round(3000, vec![country])).unwrap();

    let opponents = (1500..1560).chain(2280..3000).chain(1560..2280);
    let expected: Vec<_> = (0..1500).zip(opponents).collect();
    assert_eq!(pairs_of(&pairing), expected);
}

/// Nobody of the top half may meet anybody of the bottom half, so the last half of S1 is exchanged
/// for the first half of S2.
#[test]
fn the_closest_exchange_is_made_however_large_it_is() {
    let across = (0..100).flat_map(|top| (100..200).map(move |bottom| vec![top, bottom]));

    let pairing = pair(&first_round(200, across.collect())).unwrap();

    let s1 = (0..50).chain(100..150);
    let expected: Vec<_> = s1.map(|higher| (higher, higher + 50)).collect();
    assert_eq!(pairs_of(&pairing), expected);
}

#[test]
fn a_country_of_one_more_than_all_the_others_gets_the_bye() {
    let pairing = pair(&first_round(1201, vec![(0..601).collect()])).unwrap();

    let expected: Vec<_> = (0..600).zip(601..1201).collect();
    assert_eq!(pairs_of(&pairing), expected);
    assert_eq!(pairing.bye, Some(600));
}

#[test]
fn a_country_of_more_than_half_is_named_and_meets_itself_as_little_as_it_must() {
    let field = first_round(1200, vec![(0..610).collect()]);
    let too_large = Unpairable::GroupTooLarge {
        group: 610,
        players: 1200,
    };
    assert_eq!(pair(&field), Err(too_large));

    let pairs = pairs_of(&pair_with_rematches(field).unwrap());

    let of_compatriots = pairs.iter().filter(|&&(_, lower)| lower < 610);
    assert_eq!(of_compatriots.count(), 10);
}
