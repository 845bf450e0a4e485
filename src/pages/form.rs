//! A submitted form or a query string, and the service's request that it stands for.
//!
//! A field is named by its path in the request, such as `add.0.first`. Its ending gives its type: `#n` a
//! number, `#m` minutes to send as seconds, `#b` a truth value, `#w` words, `#c` phrases between commas,
//! and `#l` one item of a list. Names that start with `_` are the page's own.

use std::str::FromStr;

use actix_web::web::Bytes;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::service::{Code, Result, parse};

#[derive(Clone, Default)]
pub(super) struct Form(pub Vec<(String, String)>);

impl Form {
    pub(super) fn decode(bytes: &[u8]) -> Self {
        Self(form_urlencoded::parse(bytes).into_owned().collect())
    }

    /// A form with a file field: its other fields, and the file if one was chosen.
    pub(super) async fn decode_multipart(
        boundary: String,
        body: Bytes,
    ) -> multer::Result<(Self, Option<Bytes>)> {
        let mut parts = multer::Multipart::new(
            futures_util::stream::iter([Ok::<_, std::convert::Infallible>(body)]),
            boundary,
        );
        let (mut form, mut file) = (Self::default(), None);
        while let Some(part) = parts.next_field().await? {
            match (
                part.name().unwrap_or_default().to_owned(),
                part.file_name().map(str::is_empty),
            ) {
                (_, Some(true)) => {}
                (_, Some(false)) => file = Some(part.bytes().await?),
                (name, None) => form.0.push((name, part.text().await?)),
            }
        }
        Ok((form, file))
    }

    /// The last value of that name, so that a ticked box wins over the hidden `false` before it.
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.0
            .iter()
            .rfind(|(key, _)| key == name)
            .map(|(_, value)| value.as_str())
    }

    pub(super) fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0
            .iter()
            .filter(move |(key, _)| key == name)
            .map(|(_, value)| value.as_str())
    }

    pub(super) fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.trim().parse().ok()
    }

    pub(super) fn action(&self) -> &str {
        self.get("_action").unwrap_or_default()
    }

    /// The row that the action is about.
    pub(super) fn id(&self) -> Result<i64> {
        self.number("_id").ok_or_else(|| Code::FormExpired.into())
    }

    pub(super) fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.push((name.to_owned(), value.to_string()));
        self
    }

    /// Drops the rows of a list whose `kind` box is not ticked.
    pub(super) fn ticked_rows(&self, list: &str) -> Self {
        let is_ticked = |name: &str| {
            name.rsplit_once('.')
                .is_some_and(|(row, _)| self.get(&format!("{row}.kind")).is_some())
        };
        Self(
            self.0
                .iter()
                .filter(|(name, _)| !name.starts_with(list) || is_ticked(name))
                .cloned()
                .collect(),
        )
    }

    pub(super) fn without_blanks(mut self) -> Self {
        self.0.retain(|(_, value)| !value.trim().is_empty());
        self
    }

    /// A query string as a request of the service, without what the page itself reads.
    pub(super) fn as_request<T: DeserializeOwned>(&self) -> Result<T> {
        let asked = self.0.iter().filter(|(name, value)| {
            !["lang", "cursor"].contains(&name.as_str()) && !value.trim().is_empty()
        });
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(asked)
            .finish();
        parse(serde_urlencoded::Deserializer::new(form_urlencoded::parse(
            query.as_bytes(),
        )))
    }

    pub(super) fn read<T: DeserializeOwned>(&self) -> Result<T> {
        let mut request = json!({});
        for (name, text) in self.0.iter().filter(|(name, _)| !name.starts_with('_')) {
            let (path, kind) = name.split_once('#').unwrap_or((name, ""));
            let field = path.splitn(4, '.').fold(&mut request, step);
            match (kind, field.as_array_mut()) {
                ("l", Some(items)) => items.push(value(kind, text)),
                ("l", None) => *field = json!([value(kind, text)]),
                _ => *field = value(kind, text),
            }
        }
        drop_blank_rows(&mut request);
        parse(request)
    }
}

fn value(kind: &str, text: &str) -> Value {
    match kind {
        "w" => text.split_whitespace().collect(),
        "c" => text
            .split([',', '，', '、'])
            .map(str::trim)
            .filter(|phrase| !phrase.is_empty())
            .collect(),
        _ if text.is_empty() => Value::Null,
        "m" => text.trim().parse().map_or_else(
            |_| json!(text),
            |minutes: f64| json!((minutes * 60.0).round() as i64),
        ),
        "n" | "b" | "l" => text.trim().parse().unwrap_or_else(|_| json!(text)),
        _ => json!(text),
    }
}

fn step<'a>(parent: &'a mut Value, name: &str) -> &'a mut Value {
    if let Ok(index) = name.parse::<u8>().map(usize::from) {
        let mut items = if let Value::Array(items) = parent.take() {
            items
        } else {
            Vec::new()
        };
        items.resize(items.len().max(index + 1), Value::Null);
        *parent = items.into();
        return &mut parent[index];
    }
    if !parent.is_object() {
        *parent = json!({});
    }
    &mut parent[name]
}

/// A list's form has spare rows, and emptying a row removes it.
fn drop_blank_rows(value: &mut Value) {
    fn is_blank(value: &Value) -> bool {
        match value {
            Value::Object(fields) => fields.values().all(is_blank),
            Value::Array(items) => items.is_empty(),
            _ => value.is_null(),
        }
    }
    match value {
        Value::Object(fields) => fields.values_mut().for_each(drop_blank_rows),
        Value::Array(items) => {
            items.iter_mut().for_each(drop_blank_rows);
            items.retain(|item| !is_blank(item));
        }
        _ => {}
    }
}
