//! Search that ignores case and accents, the same on both databases.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lower case, without accents, and with letters such as `ø` spelled in ASCII. Other scripts stay.
pub(crate) fn fold(text: &str) -> String {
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

/// A person's names, folded, in their own scripts and transliterated.
pub(crate) fn name_key(name: &str, native: Option<&str>) -> String {
    let native = native.unwrap_or_default();
    // A native name is typed with or without its space.
    let unspaced: String = native.split_whitespace().collect();
    let names = format!("{name}  {native} {unspaced}");
    let transliterated = deunicode::deunicode(&names);
    fold(&format!("{names} {transliterated}"))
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
