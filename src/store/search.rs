//! Searching by words, the same on both databases.

use crate::model::search::words;

/// A `LIKE` pattern for each word of a query, with `\` as the escape.
pub(super) fn patterns(query: &str) -> Vec<String> {
    words(query).iter().map(|word| containing(word)).collect()
}

/// The pattern that finds this very text.
pub(super) fn containing(text: &str) -> String {
    format!("%{}%", escape(text))
}

fn escape(word: &str) -> String {
    word.replace('\\', r"\\")
        .replace('%', r"\%")
        .replace('_', r"\_")
}
