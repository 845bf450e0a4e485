//! Which column holds what.

use std::collections::HashMap;
use std::sync::LazyLock;

use strum::{Display, EnumString};
use unicode_normalization::UnicodeNormalization;

use super::values;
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

/// A cell of this many bytes is a sentence, and no heading.
const TOO_LONG_FOR_A_HEADING: usize = 200;
/// Remarks that make a heading such as `Name (Chinese)` the native name.
const NATIVE_REMARKS: [&str; 5] = ["native", "chinese", "japanese", "cyrillic", "中文"];
/// Words by which a Chinese or Japanese heading asks for Latin letters.
const LATIN_REMARKS: [&str; 3] = ["英文", "拼音", "ローマ字"];
/// Headings that mean the given name when they stand beside a family name.
const PLAIN_WORDS_FOR_NAME: [&str; 3] = ["name", "имя", "名前"];

/// The field of each known heading, by the heading's [`key`].
static HEADINGS: LazyLock<HashMap<String, Field>> = LazyLock::new(|| {
    let mut fields = HashMap::new();
    for line in include_str!("headings.txt").lines() {
        if let Some((field, headings)) = line.split_once(": ")
            && let Ok(field) = field.parse::<Field>()
        {
            fields.extend(headings.split(',').map(|heading| (key(heading), field)));
        }
    }
    fields
});

/// A heading without the case, spaces and punctuation in which its spellings differ.
fn key(heading: &str) -> String {
    heading
        .nfkc()
        .filter(|character| character.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .take(60)
        .collect()
}

pub(super) fn is_heading(cell: &str) -> bool {
    field_of(cell).is_some()
}

/// Also reads a heading with a remark, such as `Name (Latin)` or `姓名 / Name`.
fn field_of(heading: &str) -> Option<Field> {
    if heading.len() >= TOO_LONG_FOR_A_HEADING {
        return None;
    }
    if let Some(field) = HEADINGS.get(&key(heading)) {
        return Some(*field);
    }

    let (name, remark) = heading.split_once(['(', '（', '[', '/', '\n'])?;
    let field = HEADINGS.get(&key(name))?;
    if NATIVE_REMARKS.contains(&key(remark).as_str()) {
        return Some(Field::NativeName);
    }
    Some(*field)
}

fn asks_for_latin(heading: &str) -> bool {
    heading.is_ascii() || LATIN_REMARKS.iter().any(|word| heading.contains(word))
}

/// The field of each column, or `None` for a column that is not read.
pub(super) struct Columns(Vec<Option<Field>>);

impl Columns {
    /// Gives `None` unless some heading is that of a player's name.
    pub(super) fn from_headings(headings: &[String]) -> Option<Self> {
        let mut columns = Self(headings.iter().map(|heading| field_of(heading)).collect());
        if columns.has_name() {
            columns.tell_names_apart(headings);
        } else {
            // With no other name, the native one is the name.
            let native = *columns.holding(Field::NativeName).first()?;
            columns.0[native] = Some(Field::Name);
        }
        Some(columns)
    }

    /// From a list such as `family_name,given_name,-,rating`.
    pub(super) fn from_list(list: &str) -> Result<Self, FormatError> {
        let mut columns = Self(Vec::new());
        for name in list.split(',').map(str::trim) {
            let field = match name.parse() {
                Ok(field) => Some(field),
                Err(_) if name.is_empty() || name == "-" => None,
                Err(_) => return Err(FormatError::flaw("unknown_column", name)),
            };
            columns.0.push(field);
        }
        if !columns.has_name() {
            return Err(FormatError::flaw("no_headings", ""));
        }
        Ok(columns)
    }

    /// What a heading such as Name means depends on the other names beside it.
    fn tell_names_apart(&mut self, headings: &[String]) {
        let names = self.holding(Field::Name);
        let family_names = self.holding(Field::FamilyName);
        let lacks_given_name = !self.has(Field::GivenName);
        let is_latin = |column: usize| asks_for_latin(&headings[column]);

        match (names.as_slice(), family_names.as_slice()) {
            // 名字 is the family name in Japanese, and the given name in Chinese.
            ([], &[_, second]) if lacks_given_name && headings[second].trim() == "名字" => {
                self.0[second] = Some(Field::GivenName);
            }
            (&[name], [_])
                if lacks_given_name
                    && PLAIN_WORDS_FOR_NAME.contains(&key(&headings[name]).as_str()) =>
            {
                self.0[name] = Some(Field::GivenName);
            }
            // Beside a family name, a whole name adds something only in another script.
            (_, [_, ..]) => {
                for &name in &names {
                    self.0[name] = if is_latin(name) {
                        None
                    } else {
                        Some(Field::NativeName)
                    };
                }
            }
            (&[first, second], []) if is_latin(first) != is_latin(second) => {
                let native = if is_latin(first) { second } else { first };
                self.0[native] = Some(Field::NativeName);
            }
            _ => {}
        }
    }

    fn has(&self, field: Field) -> bool {
        self.0.contains(&Some(field))
    }

    fn has_name(&self) -> bool {
        self.has(Field::Name) || self.has(Field::FamilyName)
    }

    fn holding(&self, field: Field) -> Vec<usize> {
        (0..self.0.len())
            .filter(|column| self.0[*column] == Some(field))
            .collect()
    }

    pub(super) fn is_read(&self, column: usize) -> bool {
        self.0.get(column).is_some_and(Option::is_some)
    }

    pub(super) fn count_read(&self) -> usize {
        self.0.iter().flatten().count()
    }

    /// The first column that means the same as an earlier one. Only the birth may have several,
    /// for its date and its year.
    pub(super) fn first_repeated(&self) -> Option<usize> {
        (0..self.0.len()).find(|&column| match self.0[column] {
            None | Some(Field::Birth) => false,
            field => self.0[..column].contains(&field),
        })
    }

    /// The cells of a row that hold that field.
    pub(super) fn cells<'a>(
        &'a self,
        wanted: Field,
        row: &'a [String],
    ) -> impl Iterator<Item = &'a str> {
        self.0
            .iter()
            .zip(row)
            .filter(move |(field, _)| **field == Some(wanted))
            .map(|(_, cell)| cell.as_str())
    }

    /// Whether the row has a letter or a digit in any column that is read.
    pub(super) fn hold_anything(&self, row: &[String]) -> bool {
        self.0
            .iter()
            .zip(row)
            .filter(|(field, _)| field.is_some())
            .filter_map(|(_, cell)| values::tidy(cell))
            .any(|text| text.contains(char::is_alphanumeric))
    }
}
