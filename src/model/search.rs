//! Search that ignores case and accents, the same on both databases.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::names::{is_east_asian, unspaced, with_digraphs};

/// Lower case, without accents, and with letters such as `ø` spelled in ASCII. Other scripts stay.
pub(crate) fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for letter in text.nfkd().filter(|letter| !is_combining_mark(*letter)) {
        let is_extended_latin = matches!(letter, '\u{80}'..'\u{2c0}' | '’');
        match deunicode::deunicode_char(letter) {
            Some(ascii) if is_extended_latin => folded.push_str(ascii),
            _ => folded.push(letter),
        }
    }
    folded.to_lowercase()
}

/// A person's names, folded, in every spelling by which they can be found.
pub(crate) fn key_of_names(name: &str, native: Option<&str>) -> String {
    let mut spellings = Vec::new();
    for name in std::iter::once(name).chain(native) {
        spellings.push(fold(name));
        spellings.extend(with_digraphs(name));
        if name.is_ascii() {
            continue;
        }
        spellings.push(fold(&deunicode::deunicode(name)));
        // Such a name is typed with or without spaces, in either script.
        if name.contains(is_east_asian) {
            let unspaced = unspaced(name);
            spellings.push(fold(&unspaced));
            spellings.push(fold(&deunicode::deunicode(&unspaced)).replace(' ', ""));
        }
    }
    spellings.dedup();
    spellings.join(" ")
}

/// What must all be found in a key.
pub(crate) fn words(query: &str) -> Vec<String> {
    let folded = fold(&format!("{query:.200}"));
    let words = folded.split(|letter: char| {
        letter.is_whitespace() || letter.is_control() || matches!(letter, ',' | '・')
    });
    words
        .filter(|word| !word.is_empty())
        .take(10)
        .map(str::to_owned)
        .collect()
}

/// A query for a person as it was typed, and with digraphs. Each word may be found in either form.
pub(crate) fn spellings(query: &str) -> [String; 2] {
    let with_digraphs = with_digraphs(query).unwrap_or_else(|| query.to_owned());
    [query.to_owned(), with_digraphs]
}
