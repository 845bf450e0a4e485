//! Cells as people fill them in.

use unicode_normalization::UnicodeNormalization;

use crate::formats::Flaw;
use crate::formats::spreadsheet::FORMULA_STARTS;

const BLANKS: [&str; 12] = [
    "", "-", "--", "–", "—", "ー", "?", "n/a", "#n/a", "null", "нет", "无",
];

/// In NFC, with single spaces, and without what keeps a spreadsheet from running it.
pub(super) fn tidy(cell: &str) -> Option<String> {
    let visible: String = cell
        .nfc()
        .filter(|sign| !matches!(sign, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'))
        .collect();
    let text = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    let bare = text
        .strip_prefix('\'')
        .filter(|rest| rest.starts_with(FORMULA_STARTS));
    let bare = bare
        .or_else(|| text.strip_prefix("=\"")?.strip_suffix('"'))
        .unwrap_or(&text);
    (!BLANKS.contains(&text.to_lowercase().as_str())).then(|| bare.to_owned())
}

/// A whole name splits only at a comma.
pub(crate) fn split_name(name: &str) -> (String, Option<String>) {
    let (family, given) = name.split_once([',', '，']).unwrap_or((name, ""));
    (
        family.trim().to_owned(),
        Some(given.trim().to_owned()).filter(|given| !given.is_empty()),
    )
}

/// A rating has no three decimals, so `2.310` and `2,310` are both 2310.
pub(super) fn rating(cell: &str) -> Result<Option<i32>, Flaw> {
    let text: String = cell
        .nfkc()
        .filter(|sign| !matches!(sign, ' ' | '\'' | '’'))
        .collect::<String>()
        .to_lowercase();
    if ["unrated", "unr", "nr", "na", "none", "б/р"].contains(&text.as_str()) {
        return Ok(None);
    }
    let mut text = text.replace(',', ".");
    if let [b'1'..=b'9', b'.', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9']
    | [b'1'..=b'9', b'.', _, _, _, b'.', ..] = text.as_bytes()
    {
        text.remove(1);
    }
    let number = text
        .parse::<f64>()
        .ok()
        .filter(|number| *number == 0.0 || (10.0..=4000.0).contains(number));
    number
        .map(|number| Some(number.round() as i32))
        .ok_or_else(|| Flaw::new("bad_rating", cell))
}

/// As the API spells it.
pub(super) fn gender(cell: &str) -> Result<&'static str, Flaw> {
    match cell.to_lowercase().trim_end_matches('.') {
        "f" | "w" | "female" | "woman" | "women" | "girl" | "ж" | "жен" | "женский" | "女"
        | "女性" | "女子" => Ok("female"),
        "m" | "male" | "man" | "men" | "boy" | "м" | "муж" | "мужской" | "男" | "男性" | "男子" => {
            Ok("male")
        }
        "x" | "o" | "other" | "другой" | "其他" | "その他" => Ok("other"),
        _ => Err(Flaw::new("bad_gender", cell)),
    }
}

/// Undoes what a spreadsheet does to a number that is really a name.
pub(super) fn identifier(cell: String) -> Result<String, Flaw> {
    let is_digits = |text: &&str| text.bytes().all(|byte| byte.is_ascii_digit());
    if cell.contains("E+") && cell.replace(',', ".").parse::<f64>().is_ok() {
        return Err(Flaw::new("rounded_number", cell));
    }
    Ok([".0", ".00", ",0", ",00"]
        .iter()
        .find_map(|zeros| cell.strip_suffix(zeros).filter(is_digits))
        .unwrap_or(&cell)
        .to_owned())
}
