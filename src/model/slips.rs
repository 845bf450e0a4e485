//! Finds names that differ by one slip of the pen: a letter wrong, missing or in the wrong place.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::fold;

/// Among shorter names, too many different people are one letter apart.
const FEWEST_LETTERS: usize = 10;
/// It bounds the work for a list of names that are all alike.
const MOST_OF_ONE_KEY: usize = 10;

/// Items, each filed under a name and under that name with each letter left out. Two names that are
/// one slip apart then share a key.
#[derive(Default)]
pub(crate) struct Slips<T>(HashMap<u64, Vec<T>>);

impl<T: Copy + Ord> Slips<T> {
    pub(crate) fn add(&mut self, name: &str, item: T) {
        for key in keys(name) {
            let items = self.0.entry(key).or_default();
            if items.len() < MOST_OF_ONE_KEY && items.last() != Some(&item) {
                items.push(item);
            }
        }
    }

    /// In their order. Those of the very same name are among them.
    pub(crate) fn near(&self, name: &str) -> Vec<T> {
        let filed = keys(name).into_iter().filter_map(|key| self.0.get(&key));
        let mut items: Vec<T> = filed.flatten().copied().collect();
        items.sort_unstable();
        items.dedup();
        items
    }
}

/// A name with a number has none, since its number is meant to tell it from others.
fn keys(name: &str) -> Vec<u64> {
    let letters: Vec<char> = fold(name)
        .chars()
        .filter(|letter| letter.is_alphanumeric())
        .collect();
    if letters.len() < FEWEST_LETTERS || letters.iter().any(|letter| letter.is_numeric()) {
        return Vec::new();
    }
    let key_without = |left_out: usize| {
        let mut hasher = DefaultHasher::new();
        let kept = letters
            .iter()
            .enumerate()
            .filter(|(place, _)| *place != left_out);
        kept.for_each(|(_, letter)| letter.hash(&mut hasher));
        hasher.finish()
    };
    (0..=letters.len()).map(key_without).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn are_near(one: &str, other: &str) -> bool {
        let mut slips = Slips::default();
        slips.add(one, ());
        !slips.near(other).is_empty()
    }

    #[test]
    fn one_slip_is_found_whatever_its_kind() {
        for slip in [
            "Lepik Anders",
            "Lepik Andrea",
            "Lepik Andes",
            "LEPIK Anndres",
        ] {
            assert!(are_near("Lepik Andres", slip), "{slip}");
        }
    }

    #[test]
    fn other_names_short_names_and_numbered_names_are_not() {
        assert!(!are_near("Lepik Andres", "Lepik Indrek"));
        assert!(!are_near("Li Wei", "Li Wen"));
        assert!(!are_near("Participant 1", "Participant 2"));
    }
}
