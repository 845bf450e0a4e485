//! A submitted form or a query string, and the service's request that it stands for.
//!
//! Names that start with `_` are the page's own.

use std::str::FromStr;

use serde::de::DeserializeOwned;

use crate::http::from_query;
use crate::model::{Code, Result};
use crate::service::core::parse;

/// The parameters of a query that are for the page, and not for the service.
const PAGE_PARAMETERS: [&str; 2] = ["lang", "cursor"];

/// Each field's name and value, in the order in which they were sent.
#[derive(Clone, Default)]
pub(in crate::pages) struct Form(pub Vec<(String, String)>);

impl Form {
    pub(in crate::pages) fn decode(bytes: &[u8]) -> Self {
        Self(form_urlencoded::parse(bytes).into_owned().collect())
    }

    /// The last value of that name, so that a ticked box wins over the hidden `false` before it.
    pub(in crate::pages) fn get(&self, name: &str) -> Option<&str> {
        self.all(name).next_back()
    }

    pub(in crate::pages) fn all<'a>(
        &'a self,
        name: &str,
    ) -> impl DoubleEndedIterator<Item = &'a str> {
        self.0
            .iter()
            .filter(move |(key, _)| key == name)
            .map(|(_, value)| value.as_str())
    }

    pub(in crate::pages) fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.trim().parse().ok()
    }

    /// Which of the page's forms this is, or nothing if none was sent.
    pub(in crate::pages) fn action(&self) -> &str {
        self.get("_action").unwrap_or_default()
    }

    /// The row that the action is about.
    pub(in crate::pages) fn id(&self) -> Result<i64> {
        self.number("_id").ok_or_else(|| Code::FormExpired.into())
    }

    pub(in crate::pages) fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.push((name.to_owned(), value.to_string()));
        self
    }

    pub(in crate::pages) fn without(mut self, name: &str) -> Self {
        self.0.retain(|(key, _)| key != name);
        self
    }

    pub(in crate::pages) fn without_blanks(mut self) -> Self {
        self.0.retain(|(_, value)| !value.trim().is_empty());
        self
    }

    /// A query string as a request of the service, without what the page itself reads.
    pub(in crate::pages) fn as_request<T: DeserializeOwned>(&self) -> Result<T> {
        let mut asked = self.clone().without_blanks();
        for name in PAGE_PARAMETERS {
            asked = asked.without(name);
        }
        from_query(&asked.encode())
    }

    pub(in crate::pages) fn encode(&self) -> String {
        query_string(self.0.iter().map(|(name, value)| (name, value)))
    }

    /// The form as its typed struct. A blank field is left out, a name that is repeated makes a list,
    /// and one such as `rounds[0][starts_at]` nests. Rows that may be left blank are read as a map.
    pub(in crate::pages) fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        let mut fields = self.clone().without_blanks();
        fields.0.retain(|(name, _)| !name.starts_with('_'));
        for (name, value) in &mut fields.0 {
            // A password may start or end with a space.
            if !name.contains("password") {
                *value = value.trim().replace("\r\n", "\n");
            }
        }

        let encoded = fields.encode();
        let config = serde_qs::Config::new().use_form_encoding(true);
        let source = serde_qs::Deserializer::with_config(config, encoded.as_bytes())
            .map_err(|_| Code::FormExpired)?;
        parse(source)
    }
}

pub(in crate::pages) fn query_string(
    pairs: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
) -> String {
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(pairs)
        .finish()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use chrono::NaiveDate;
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, Deserialize, PartialEq)]
    struct Schedule {
        name: String,
        fee: Option<i32>,
        is_rated: bool,
        #[serde(default)]
        tables: Vec<i32>,
        #[serde(default)]
        days: BTreeMap<usize, Day>,
    }

    #[derive(Debug, Deserialize, PartialEq)]
    struct Day {
        date: NaiveDate,
    }

    fn parsed(fields: &str) -> Result<Schedule> {
        Form::decode(fields.as_bytes()).parse()
    }

    fn fault_of(fields: &str) -> (String, &'static str) {
        let error = parsed(fields).unwrap_err();
        let fault = &error.details().faults[0];
        (fault.field.clone(), fault.code)
    }

    #[test]
    fn a_form_is_read_by_the_types_of_its_struct() {
        let schedule = parsed(
            "_action=save&name=+007+%2B+[a]&fee=&is_rated=false&is_rated=true&tables=4\
             &days[0][date]=&days[1][date]=2027-03-27",
        );

        let day = Day {
            date: "2027-03-27".parse().unwrap(),
        };
        let expected = Schedule {
            name: "007 + [a]".to_owned(),
            fee: None,
            is_rated: true,
            tables: vec![4],
            days: BTreeMap::from([(1, day)]),
        };
        assert_eq!(schedule.unwrap(), expected);
    }

    #[test]
    fn a_refusal_blames_the_field() {
        let blank = fault_of("name=+&is_rated=true");
        assert_eq!(blank, ("name".to_owned(), "required"));

        let no_number = fault_of("name=Cup&is_rated=true&fee=ten");
        assert_eq!(no_number, ("fee".to_owned(), "invalid"));

        let no_date = fault_of("name=Cup&is_rated=true&days[0][date]=2027-02-30");
        assert_eq!(no_date, ("days.0.date".to_owned(), "bad_date"));
    }
}
