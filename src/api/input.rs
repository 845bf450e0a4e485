//! What a route reads from its request. Whatever else the request carries is refused.

use std::marker::PhantomData;

use actix_web::web::Bytes;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::http::from_query;
use crate::service::page::Paging;
use crate::service::{Code, Result, parse};

/// In bytes. Only a file may be larger.
pub(super) const LARGEST_JSON: usize = 1 << 20;

pub(super) trait Input: 'static {
    const LARGEST: usize = LARGEST_JSON;

    type Value;

    fn read(query: &str, body: &Bytes) -> Result<Self::Value>;
}

/// A JSON object. No body at all is an empty one.
pub(super) struct Body<T>(PhantomData<T>);

/// A query string.
pub(super) struct Params<T>(PhantomData<T>);

/// A file of at most so many bytes, and a query string.
pub(super) struct Upload<Q, const LARGEST: usize>(PhantomData<Q>);

/// A query string with `limit` and `cursor` beside the filter's own fields.
pub(super) struct Listing<T = Nothing>(PhantomData<T>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Nothing {}

impl<T: DeserializeOwned + 'static> Input for Body<T> {
    type Value = T;

    fn read(query: &str, body: &Bytes) -> Result<T> {
        from_query::<Nothing>(query)?;
        parse(object(body)?)
    }
}

impl<T: DeserializeOwned + 'static> Input for Params<T> {
    type Value = T;

    fn read(query: &str, body: &Bytes) -> Result<T> {
        parse::<Nothing>(object(body)?)?;
        from_query(query)
    }
}

impl<T: DeserializeOwned + 'static> Input for Listing<T> {
    type Value = (T, Paging);

    fn read(query: &str, _: &Bytes) -> Result<(T, Paging)> {
        let is_paging = |pair: &&str| matches!(pair.split('=').next(), Some("limit" | "cursor"));
        let (paging, filter): (Vec<_>, Vec<_>) = query.split('&').partition(is_paging);
        Ok((
            from_query(&filter.join("&"))?,
            from_query(&paging.join("&"))?,
        ))
    }
}

impl<Q: DeserializeOwned + 'static, T: DeserializeOwned + 'static> Input for (Params<Q>, Body<T>) {
    type Value = (Q, T);

    fn read(query: &str, body: &Bytes) -> Result<(Q, T)> {
        Ok((from_query(query)?, parse(object(body)?)?))
    }
}

impl<Q: DeserializeOwned + 'static, const LARGEST: usize> Input for Upload<Q, LARGEST> {
    const LARGEST: usize = LARGEST;
    type Value = (Q, Bytes);

    fn read(query: &str, body: &Bytes) -> Result<(Q, Bytes)> {
        Ok((from_query(query)?, body.clone()))
    }
}

impl Input for () {
    type Value = ();

    fn read(query: &str, body: &Bytes) -> Result<()> {
        Params::<Nothing>::read(query, body).map(drop)
    }
}

fn object(body: &[u8]) -> Result<Value> {
    let body = body
        .strip_prefix("\u{feff}".as_bytes())
        .unwrap_or(body)
        .trim_ascii();
    let fields = if body.is_empty() {
        Ok(Map::new())
    } else {
        serde_json::from_slice(body)
    };
    fields
        .map(|fields| with_whole_numbers(Value::Object(fields)))
        .map_err(|cause| {
            Code::Unreadable
                .with(|message| message.text("cause", format_args!("{:.200}", cause.to_string())))
        })
}

/// JSON Schema counts `2310.0` as an integer, and serde does not.
fn with_whole_numbers(value: Value) -> Value {
    match value {
        Value::Object(fields) => fields
            .into_iter()
            .map(|(name, field)| (name, with_whole_numbers(field)))
            .collect(),
        Value::Array(items) => items.into_iter().map(with_whole_numbers).collect(),
        _ => value
            .as_f64()
            .filter(|number| value.is_f64() && number.fract() == 0.0 && number.abs() < 1e15)
            .map_or(value, |whole| (whole as i64).into()),
    }
}
