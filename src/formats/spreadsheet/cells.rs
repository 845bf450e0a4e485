//! The text of a cell, without what spreadsheets and typing add to it.

use unicode_normalization::UnicodeNormalization;

use super::write::FORMULA_STARTS;
use crate::formats::Flaw;

/// What people write to leave a cell empty.
const BLANKS: [&str; 13] = [
    "", "-", "--", "–", "—", "ー", "?", "n/a", "null", "нет", "无", "없음", "puudub",
];
/// What a look-up leaves when it finds nothing, in the languages of the spreadsheets.
const NOT_AVAILABLE: [&str; 15] = [
    "#n/a",
    "#н/д",
    "#nv",
    "#n/d",
    "#n/d!",
    "#n/b",
    "#i/t",
    "#δ/υ",
    "#yok",
    "#puuttuu",
    "#puuttuu!",
    "#saknas!",
    "#hiányzik",
    "#není_k_dispozici",
    "#nedostupný",
];
/// LibreOffice follows one of these with a colon and the error's number.
const WORDS_FOR_ERROR: [&str; 12] = [
    "err",
    "error",
    "fehler",
    "fel",
    "viga",
    "virhe",
    "ошибка",
    "ошиб",
    "错误",
    "錯誤",
    "エラー",
    "오류",
];
/// Characters without width, which come along when text is copied from a web page.
const INVISIBLE: [char; 4] = ['\u{200b}', '\u{200e}', '\u{200f}', '\u{feff}'];
/// No value is nearly so long, so the rest is not worth reading before it is refused.
const MOST_CHARACTERS: usize = 1000;

/// The cell's text in NFC and with single spaces, or `None` if it is as good as empty.
pub(in crate::formats) fn tidy(cell: &str) -> Option<String> {
    let visible: String = cell
        .trim_start()
        .chars()
        .take(MOST_CHARACTERS)
        .filter(|character| !INVISIBLE.contains(character))
        .nfc()
        .collect();
    let text = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    let lower_case = text.to_lowercase();
    // A database writes `null` or `NULL`, and Null is a surname.
    let is_blank = BLANKS.contains(&lower_case.as_str()) && text != "Null";
    if is_blank || NOT_AVAILABLE.contains(&lower_case.as_str()) {
        return None;
    }
    Some(without_guard(&text).to_owned())
}

/// The same, for a cell whose value is taken. What a failed formula has left is refused.
pub(in crate::formats) fn value(cell: &str) -> Result<Option<String>, Flaw> {
    match tidy(cell) {
        Some(text) if is_error(&text) => Err(Flaw::new("failed_formula", text)),
        text => Ok(text),
    }
}

/// Whether it is an error such as `#REF!`, `#ИМЯ?` or `Err:502`, or the `####` of a narrow column.
pub(super) fn is_error(text: &str) -> bool {
    if let Some((word, number)) = text.split_once([':', '：']) {
        let is_numbered = number.trim().parse::<u16>().is_ok();
        return is_numbered && WORDS_FOR_ERROR.contains(&word.trim().to_lowercase().as_str());
    }
    let Some(rest) = text.strip_prefix(['#', '＃']) else {
        return false;
    };
    if rest.starts_with('#') {
        return rest.chars().all(|character| character == '#');
    }
    // Every language has its own words for these, but keeps their shape.
    let word = rest.trim_start_matches(['¡', '¿']);
    let is_in_capitals =
        word.starts_with(char::is_alphabetic) && !word.contains(char::is_lowercase);
    let is_one_word = word.starts_with(char::is_alphabetic) && !word.contains(' ');
    let has_error_ending = word.ends_with(['!', '?', '！', '？']);
    (has_error_ending && (is_one_word || is_in_capitals))
        || (is_in_capitals && word.contains(['_', '/']))
}

/// Exports write `'=1+1` or `="007"` to keep a spreadsheet from running or rounding a text.
fn without_guard(text: &str) -> &str {
    if let Some(rest) = text.strip_prefix('\'')
        && rest.starts_with(FORMULA_STARTS)
    {
        return rest;
    }
    if let Some(rest) = text.strip_prefix("=\"")
        && let Some(quoted) = rest.strip_suffix('"')
    {
        return quoted;
    }
    text
}
