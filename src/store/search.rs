//! Searching by words, the same on both databases.

use crate::model::search::words;

/// A `LIKE` pattern for each word of a query, with `\` as the escape.
pub(super) fn patterns(query: &str) -> Vec<String> {
    words(query)
        .iter()
        .map(|word| format!("%{}%", escape(word)))
        .collect()
}

fn escape(word: &str) -> String {
    word.replace('\\', r"\\")
        .replace('%', r"\%")
        .replace('_', r"\_")
}
