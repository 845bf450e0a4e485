//! Search that ignores case and accents, the same on both databases.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lower case, without accents, and with letters such as `ø` spelled in ASCII. Other scripts stay.
pub(crate) fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for letter in text.nfkd().filter(|letter| !is_combining_mark(*letter)) {
        match deunicode::deunicode_char(letter)
            .filter(|_| matches!(letter, '\u{80}'..'\u{2c0}' | '’'))
        {
            Some(ascii) => folded.push_str(ascii),
            None => folded.push(letter),
        }
    }
    folded.to_lowercase()
}

/// A person's names, folded, in their own scripts and transliterated.
pub(crate) fn name_key(name: &str, native: Option<&str>) -> String {
    let native = native.unwrap_or_default();
    // Written solid too, since a native name is typed with or without its space.
    let names = format!(
        "{name}  {native} {}",
        native.split_whitespace().collect::<String>()
    );
    fold(&format!("{names} {}", deunicode::deunicode(&names)))
}

/// What must all be found in a key.
pub(crate) fn words(query: &str) -> Vec<String> {
    let folded = fold(&format!("{query:.200}"));
    let words =
        folded.split(|letter: char| letter.is_whitespace() || letter.is_control() || letter == ',');
    words
        .filter(|word| !word.is_empty())
        .take(10)
        .map(str::to_owned)
        .collect()
}
