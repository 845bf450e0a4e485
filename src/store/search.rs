//! Searching by words, the same on both databases.

use crate::model::search::words;

/// A `LIKE` pattern for each word of a query, with `\` as the escape.
pub(super) fn patterns(query: &str) -> Vec<String> {
    let escape = |word: &str| {
        word.replace('\\', r"\\")
            .replace('%', r"\%")
            .replace('_', r"\_")
    };
    words(query)
        .iter()
        .map(|word| format!("%{}%", escape(word)))
        .collect()
}
