//! Cells as people fill them in.

use unicode_normalization::UnicodeNormalization;

use crate::formats::Flaw;
use crate::model::Money;

const WORDS_FOR_UNRATED: [&str; 7] = ["unrated", "unr", "nr", "na", "none", "б/р", "reitinguta"];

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

/// Gives `None` for a word that says that the player has no rating, and for the 0 that other
/// programs write in its place.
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
        Ok(0.0) => Ok(None),
        Ok(number) if (10.0..=4000.0).contains(&number) => Ok(Some(number.round() as i32)),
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

/// The gender as the API spells it, or `None` for someone who would not say.
pub(super) fn gender(cell: &str, heading: &str) -> Result<Option<&'static str>, Flaw> {
    let gender = match cell.to_lowercase().trim_end_matches('.') {
        "f" | "w" | "female" | "woman" | "women" | "girl" | "ж" | "жен" | "женский" | "女"
        | "女性" | "女子" | "여" | "여자" | "여성" | "naine" | "tüdruk" => "female",
        // In English it could stand for non-binary, or for none.
        "n" if heading.to_lowercase().contains("sugu") => "female",
        "m" | "male" | "man" | "men" | "boy" | "м" | "муж" | "мужской" | "男" | "男性" | "男子"
        | "남" | "남자" | "남성" | "mees" | "poiss" => "male",
        "x" | "o" | "other" | "non-binary" | "другой" | "其他" | "その他" | "기타" | "muu" => {
            "other"
        }
        "prefer not to say" | "prefer not to answer" | "回答しない" => return Ok(None),
        _ => return Err(Flaw::new("bad_gender", cell)),
    };
    Ok(Some(gender))
}

/// Undoes what a spreadsheet does to an id or a phone number that it takes for a quantity.
pub(crate) fn identifier(cell: String) -> Result<String, Flaw> {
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

pub(super) fn uid(cell: String) -> Result<String, Flaw> {
    match uuid::Uuid::parse_str(&cell) {
        Ok(uid) => Ok(uid.to_string()),
        Err(_) => Err(Flaw::new("bad_uid", cell)),
    }
}

/// What a list says that someone has paid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Payment {
    /// Their whole fee, whatever that is.
    InFull,
    Amount(Money),
}

pub(super) fn payment(cell: &str) -> Result<Payment, Flaw> {
    match cell.to_lowercase().as_str() {
        "yes" | "y" | "x" | "+" | "✓" | "✔" | "ok" | "true" | "paid" | "да" | "оплачено" | "是"
        | "已缴" | "済" | "○" | "예" | "완료" | "jah" | "makstud" => Ok(Payment::InFull),
        "no" | "n" | "false" | "unpaid" | "否" | "未缴" | "未" | "아니요" | "미납" | "ei" => {
            Ok(Payment::Amount(Money::ZERO))
        }
        _ => match cell.parse() {
            Ok(amount) => Ok(Payment::Amount(amount)),
            Err(_) => Err(Flaw::new("bad_payment", cell)),
        },
    }
}
