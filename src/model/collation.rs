//! The one order of names, for every list and every reader.

use std::sync::LazyLock;

use icu_collator::CollatorBorrowed;
use icu_collator::options::{CollatorOptions, Strength};

/// Names that agree for this long are level. It keeps a key within what an index can hold.
const LONGEST_KEY: usize = 500;

/// Unicode's order for no particular language. Accents only break ties, and case does not count.
static COLLATOR: LazyLock<CollatorBorrowed<'static>> = LazyLock::new(|| {
    let mut options = CollatorOptions::default();
    options.strength = Some(Strength::Secondary);
    CollatorBorrowed::new_root(options)
});

/// A text that sorts, byte by byte, where the name belongs. Keys from different versions of the
/// library cannot be compared.
pub(crate) fn sort_key(name: &str) -> String {
    let mut key = Vec::new();
    let Ok(()) = COLLATOR.write_sort_key_to(name, &mut key);
    key.truncate(LONGEST_KEY);
    hex::encode(key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_script_follows_its_own_alphabet() {
        let in_order = [
            "Åberg",
            "de Vries",
            "Li Zhi",
            "Lian",
            "Muller",
            "Müller",
            "Mullers",
            "Øst",
            "Zorn",
            "Белов",
            "Волин",
            "Ёлкин",
            "Ершов",
            "Жилин",
            "Зимин",
            "Ишин",
            "Йорк",
            "Чижов",
            "Яров",
            "강",
            "김",
            "나",
            "박",
            "あおき",
            "イトウ",
            "うえだ",
            "かとう",
            "ゴトウ",
            "さとう",
            "ちば",
        ];
        let mut names = in_order;
        names.reverse();
        names.sort_by_key(|name| sort_key(name));
        assert_eq!(names, in_order);
    }

    #[test]
    fn case_does_not_count() {
        assert_eq!(sort_key("TAMM Mari"), sort_key("Tamm mari"));
    }
}
