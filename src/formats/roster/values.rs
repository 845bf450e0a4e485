//! Cells as people fill them in.

use unicode_normalization::UnicodeNormalization;

use crate::formats::Flaw;
use crate::formats::spreadsheet::FORMULA_STARTS;

/// What people write to leave a cell empty.
const BLANKS: [&str; 12] = [
    "", "-", "--", "–", "—", "ー", "?", "n/a", "#n/a", "null", "нет", "无",
];
const WORDS_FOR_UNRATED: [&str; 6] = ["unrated", "unr", "nr", "na", "none", "б/р"];
/// Characters without width, which come along when text is copied from a web page.
const INVISIBLE: [char; 4] = ['\u{200b}', '\u{200e}', '\u{200f}', '\u{feff}'];

/// The cell's text in NFC and with single spaces, or `None` if it is as good as empty.
pub(super) fn tidy(cell: &str) -> Option<String> {
    let visible: String = cell
        .nfc()
        .filter(|character| !INVISIBLE.contains(character))
        .collect();
    let text = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    if BLANKS.contains(&text.to_lowercase().as_str()) {
        return None;
    }
    Some(without_guard(&text).to_owned())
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

pub(crate) struct Name {
    pub family: String,
    pub given: Option<String>,
}

impl Name {
    /// A whole name splits only at a comma, since the order of its words differs between countries.
    pub(crate) fn split(whole: &str) -> Self {
        let (family, given) = whole.split_once([',', '，']).unwrap_or((whole, ""));
        let given = given.trim();
        Self {
            family: family.trim().to_owned(),
            given: (!given.is_empty()).then(|| given.to_owned()),
        }
    }
}

/// Gives `None` for a word that says that the player has no rating.
pub(super) fn rating(cell: &str) -> Result<Option<i32>, Flaw> {
    let text = cell
        .nfkc()
        .filter(|character| !matches!(character, ' ' | '\'' | '’'))
        .collect::<String>()
        .to_lowercase();
    if WORDS_FOR_UNRATED.contains(&text.as_str()) {
        return Ok(None);
    }

    let mut text = text.replace(',', ".");
    if has_thousands_mark(&text) {
        text.remove(1);
    }
    match text.parse::<f64>() {
        Ok(number) if number == 0.0 || (10.0..=4000.0).contains(&number) => {
            Ok(Some(number.round() as i32))
        }
        _ => Err(Flaw::new("bad_rating", cell)),
    }
}

/// No rating has three decimals, so `2.310` is 2310, and `2.310.5` is 2310.5.
fn has_thousands_mark(number: &str) -> bool {
    matches!(
        number.as_bytes(),
        [b'1'..=b'9', b'.', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9']
            | [b'1'..=b'9', b'.', _, _, _, b'.', ..]
    )
}

/// The gender as the API spells it.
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

/// Undoes what a spreadsheet does to an id or a phone number that it takes for a quantity.
pub(super) fn identifier(cell: String) -> Result<String, Flaw> {
    let is_scientific = cell.contains("E+") && cell.replace(',', ".").parse::<f64>().is_ok();
    if is_scientific {
        return Err(Flaw::new("rounded_number", cell));
    }
    for decimals in [".0", ".00", ",0", ",00"] {
        if let Some(digits) = cell.strip_suffix(decimals)
            && digits.bytes().all(|byte| byte.is_ascii_digit())
        {
            return Ok(digits.to_owned());
        }
    }
    Ok(cell)
}
