//! Whether two spellings, such as `EST` and `Estonia`, are of one country.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::fold;

/// The line of each spelling, by its [`key`].
static LINES: LazyLock<HashMap<String, usize>> = LazyLock::new(|| {
    let mut lines = HashMap::new();
    for (number, line) in include_str!("countries.txt").lines().enumerate() {
        if !line.starts_with('#') {
            lines.extend(line.split(',').map(|spelling| (key(spelling), number)));
        }
    }
    lines
});

fn key(country: &str) -> String {
    fold(country).replace(|letter: char| !letter.is_alphanumeric(), "")
}

/// It is equal for the spellings of one country. Those that are not known to agree are taken for two.
pub(crate) fn country_key(country: &str) -> String {
    let key = key(country);
    // No key has such a sign.
    LINES.get(&key).map_or(key, |line| format!("#{line}"))
}

pub(crate) fn is_same_country(one: &str, other: &str) -> bool {
    country_key(one) == country_key(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_and_a_name_can_be_one_country() {
        for (one, other) in [
            ("EST", "Eesti"),
            ("jpn", "日本"),
            ("GER", "DEU"),
            ("Peru", "PERU"),
        ] {
            assert!(is_same_country(one, other), "{one}");
        }
        for (one, other) in [("EST", "Sweden"), ("CHN", "TPE"), ("Peru", "Chile")] {
            assert!(!is_same_country(one, other), "{one}");
        }
    }
}
