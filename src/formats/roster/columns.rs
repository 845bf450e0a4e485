//! Which column holds what.

use strum::{Display, EnumString, VariantArray};

use super::headings::{asked_for_by, field_of, is_listed, named_by};
use crate::formats::FormatError;
use crate::formats::spreadsheet::cells;
use crate::model::fold;

#[derive(Clone, Copy, Debug, Display, EnumString, VariantArray, PartialEq, Eq, Hash)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Field {
    Name,
    FamilyName,
    GivenName,
    NativeName,
    ExternalId,
    MemberNumber,
    RenjunetId,
    OnlineName,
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
    MemberUntil,
    /// What an export of the register identifies each player by.
    Uid,
    Paid,
    Section,
}

impl Field {
    /// Whether it is read only where the list's destination has a use for it.
    pub(crate) fn is_about_an_entry(self) -> bool {
        matches!(self, Self::Paid | Self::Section)
    }

    fn is_a_name(self) -> bool {
        matches!(
            self,
            Self::Name | Self::FamilyName | Self::GivenName | Self::NativeName
        )
    }
}

/// Words by which a Chinese, Japanese or Korean heading asks for Latin letters.
const LATIN_REMARKS: [&str; 4] = ["英文", "拼音", "ローマ字", "영문"];

fn asks_for_latin(heading: &str) -> bool {
    fold(heading).is_ascii() || LATIN_REMARKS.iter().any(|word| heading.contains(word))
}

/// The field of each column, or `None` for a column that is not read.
pub(super) struct Columns(Vec<Option<Field>>);

impl Columns {
    /// Gives `None` unless some heading is that of a player's name.
    pub(super) fn from_headings(headings: &[String]) -> Option<Self> {
        let mut columns = Self(headings.iter().map(|heading| named_by(heading)).collect());
        let of_respondent = columns.take_columns_of_microsoft_forms(headings);
        // A question counts only where no plain heading names the same.
        for (column, heading) in headings.iter().enumerate().skip(of_respondent.len()) {
            if columns.0[column].is_none() {
                columns.0[column] = asked_for_by(heading).filter(|field| !columns.has(*field));
            }
        }
        for (column, field) in of_respondent.into_iter().enumerate() {
            columns.0[column] = field.filter(|field| match field {
                Field::Name => !columns.has_name(),
                _ => !columns.has(*field),
            });
        }

        columns.tell_names_apart(headings);
        columns.with_a_name()
    }

    /// With no other name, the native one is the name.
    fn with_a_name(mut self) -> Option<Self> {
        if !self.has_name() {
            let native = *self.holding(Field::NativeName).first()?;
            self.0[native] = Some(Field::Name);
        }
        Some(self)
    }

    /// Such an export starts with the response's number, headed ID, two times, and the address and
    /// name of the account that answered. It gives the last two to be used if no question asks.
    fn take_columns_of_microsoft_forms(&mut self, headings: &[String]) -> Vec<Option<Field>> {
        let [
            Some(Field::ExternalId),
            None,
            None,
            Some(Field::Email),
            Some(_),
            ..,
        ] = self.0[..]
        else {
            return Vec::new();
        };
        if !is_listed("start_time", &headings[1]) {
            return Vec::new();
        }

        let of_respondent = vec![None, None, None, Some(Field::Email), Some(Field::Name)];
        self.0[..of_respondent.len()].fill(None);
        // A question that is named like one of those columns gets a number, as in Name2.
        for (column, heading) in headings.iter().enumerate().skip(of_respondent.len()) {
            let unnumbered = heading.trim_end_matches(['1', '2']);
            if headings[3..5].iter().any(|own| own == unnumbered) {
                self.0[column] = named_by(unnumbered);
            }
        }
        of_respondent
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
        columns
            .with_a_name()
            .ok_or_else(|| FormatError::flaw("no_name_column", ""))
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
            (&[name], [_]) if lacks_given_name && is_listed("plain_name", &headings[name]) => {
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

    /// Stops reading the columns about an entry, except those that are wanted.
    pub(super) fn narrow_to(&mut self, wanted: &[Field]) {
        for column in &mut self.0 {
            column.take_if(|field| field.is_about_an_entry() && !wanted.contains(field));
        }
    }

    /// The column that gives the external id. Without one of its own, it repeats another id.
    pub(super) fn source_of_external_id(&self) -> Field {
        let sources = [Field::ExternalId, Field::RenjunetId, Field::MemberNumber];
        let present = sources.into_iter().find(|field| self.has(*field));
        present.unwrap_or(Field::ExternalId)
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

    pub(super) fn field_of(&self, column: usize) -> Option<Field> {
        self.0.get(column).copied().flatten()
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

    /// Whether some cell of the row is a heading for the very thing that its column holds.
    pub(super) fn is_any_named_in(&self, row: &[String]) -> bool {
        self.0
            .iter()
            .zip(row)
            .any(|(field, cell)| match (field, field_of(cell)) {
                (Some(field), Some(named)) => {
                    *field == named || (field.is_a_name() && named.is_a_name())
                }
                _ => false,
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
            .filter_map(|(_, cell)| cells::tidy(cell))
            .any(|text| text.contains(char::is_alphanumeric))
    }
}
