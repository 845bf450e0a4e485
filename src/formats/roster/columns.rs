//! Which column holds what.

use std::collections::HashMap;
use std::sync::LazyLock;

use strum::{Display, EnumString};
use unicode_normalization::UnicodeNormalization;

use crate::formats::FormatError;

#[derive(Clone, Copy, Debug, Display, EnumString, PartialEq, Eq, Hash)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Field {
    Name,
    FamilyName,
    GivenName,
    NativeName,
    ExternalId,
    Country,
    Club,
    Team,
    Rating,
    Rank,
    Gender,
    #[strum(
        to_string = "birth",
        serialize = "birth_date",
        serialize = "birth_year"
    )]
    Birth,
    Email,
    Phone,
}

static HEADINGS: LazyLock<HashMap<String, Field>> = LazyLock::new(|| {
    let lines = include_str!("headings.txt")
        .lines()
        .filter_map(|line| line.split_once(": "));
    let lines = lines.filter_map(|(field, names)| Some((field.parse::<Field>().ok()?, names)));
    lines
        .flat_map(|(field, names)| names.split(',').map(move |name| (key(name), field)))
        .collect()
});

fn key(heading: &str) -> String {
    heading
        .nfkc()
        .filter(|sign| sign.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .take(60)
        .collect()
}

/// Also reads `Name (Latin)` and `姓名 / Name`.
pub(super) fn field_of(heading: &str) -> Option<Field> {
    let known = |text: &str| HEADINGS.get(&key(text)).copied();
    let (name, remark) = heading
        .split_once(['(', '（', '[', '/', '\n'])
        .unwrap_or((heading, ""));
    let is_native =
        ["native", "chinese", "japanese", "cyrillic", "中文"].contains(&key(remark).as_str());
    known(heading)
        .or_else(|| known(name).map(|field| if is_native { Field::NativeName } else { field }))
        .filter(|_| heading.len() < 200)
}

/// The field of each column of a row of headings, unless it names no player.
pub(super) fn recognize(headings: &[String]) -> Option<Vec<Option<Field>>> {
    let mut fields: Vec<_> = headings.iter().map(|heading| field_of(heading)).collect();
    let places = |fields: &[Option<Field>], field| {
        (0..fields.len())
            .filter(|place| fields[*place] == Some(field))
            .collect::<Vec<_>>()
    };
    let (names, families) = (
        places(&fields, Field::Name),
        places(&fields, Field::FamilyName),
    );
    let has_given = fields.contains(&Some(Field::GivenName));
    let is_latin = |place: &usize| {
        headings[*place].is_ascii()
            || ["英文", "拼音", "ローマ字"]
                .iter()
                .any(|word| headings[*place].contains(word))
    };
    match (&names[..], &families[..]) {
        ([], []) => {
            *fields
                .iter_mut()
                .find(|field| **field == Some(Field::NativeName))? = Some(Field::Name)
        }
        // 名字 is the family name in Japanese, and the given name in Chinese.
        ([], [one, other]) if !has_given && headings[*other].trim() == "名字" && one != other => {
            fields[*other] = Some(Field::GivenName)
        }
        ([name], [_])
            if !has_given && ["name", "имя", "名前"].contains(&key(&headings[*name]).as_str()) =>
        {
            fields[*name] = Some(Field::GivenName)
        }
        (_, [_, ..]) => names
            .iter()
            .for_each(|name| fields[*name] = (!is_latin(name)).then_some(Field::NativeName)),
        ([one, other], []) if is_latin(one) != is_latin(other) => {
            fields[if is_latin(one) { *other } else { *one }] = Some(Field::NativeName)
        }
        _ => {}
    }
    Some(fields)
}

/// From a list such as `family_name,given_name,-,rating`.
pub(super) fn listed(list: &str) -> Result<Vec<Option<Field>>, FormatError> {
    let field = |name: &str| match name.trim() {
        "" | "-" => Ok(None),
        name => name
            .parse()
            .map(Some)
            .map_err(|_| FormatError::flaw("unknown_column", name)),
    };
    let fields: Vec<_> = list.split(',').map(field).collect::<Result<_, _>>()?;
    let has_name = fields.contains(&Some(Field::Name)) || fields.contains(&Some(Field::FamilyName));
    if has_name {
        Ok(fields)
    } else {
        Err(FormatError::flaw("no_headings", ""))
    }
}
