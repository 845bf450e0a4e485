//! Lists, a page at a time.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::model::{Faults, Result, fault};

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct Paging {
    /// The most items to return: 100 by default.
    #[param(minimum = 1, maximum = 1000)]
    pub limit: Option<i32>,
    /// The `next_cursor` of the page before.
    pub cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Page<T> {
    pub items: Vec<T>,
    /// Pass it as `cursor` for the next page. It is `null` on the last.
    pub next_cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct EventPage<T> {
    /// The event's revision when this was read.
    pub revision: i64,
    pub items: Vec<T>,
    /// Pass it as `cursor` for the next page. It is `null` on the last.
    pub next_cursor: Option<String>,
}

impl Paging {
    /// Every item of a list, page after page.
    pub(crate) fn all<T>(list: impl Fn(&Self) -> Result<EventPage<T>>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        let mut cursor = None;
        loop {
            let page = list(&Self {
                limit: Some(1000),
                cursor,
            })?;
            items.extend(page.items);
            cursor = page.next_cursor;
            if cursor.is_none() {
                return Ok(items);
            }
        }
    }

    /// How many rows to fetch: one more than the page holds, to learn whether another follows.
    pub(in crate::service) fn rows(&self) -> Result<i64> {
        let mut faults = Faults::default();
        faults.within("limit", self.limit, 1..=1000);
        faults.finish()?;
        Ok(i64::from(self.limit.unwrap_or(100)) + 1)
    }

    /// The key of the last item of the page before.
    pub(in crate::service) fn after<K: FromStr>(&self) -> Result<Option<K>> {
        let Some(cursor) = &self.cursor else {
            return Ok(None);
        };
        let key = decode_cursor(cursor).ok_or_else(|| fault("cursor", "bad_cursor"))?;
        Ok(Some(key))
    }

    /// Makes a page of the rows that were fetched.
    pub(in crate::service) fn page<T, K: ToString>(
        &self,
        mut items: Vec<T>,
        key: impl Fn(&T) -> K,
    ) -> Result<Page<T>> {
        let size = self.rows()? as usize - 1;
        let mut next_cursor = None;
        if items.len() > size {
            items.truncate(size);
            next_cursor = items.last().map(|last| hex::encode(key(last).to_string()));
        }
        Ok(Page { items, next_cursor })
    }

    /// Makes a page out of a list that never changes.
    pub(in crate::service) fn fixed<T>(&self, all: impl IntoIterator<Item = T>) -> Result<Page<T>> {
        let numbered = all.into_iter().zip(0..);
        let page = self.slice(numbered, |(_, index)| *index)?;
        Ok(page.map(|(item, _)| item))
    }

    /// Makes a page out of a whole list, which is in the order of its keys.
    pub(in crate::service) fn slice<T>(
        &self,
        all: impl IntoIterator<Item = T>,
        key: impl Fn(&T) -> i64,
    ) -> Result<Page<T>> {
        let after = self.after()?.unwrap_or(i64::MIN);
        let rows = self.rows()? as usize;
        let items = all
            .into_iter()
            .filter(|item| key(item) > after)
            .take(rows)
            .collect();
        self.page(items, key)
    }
}

fn decode_cursor<K: FromStr>(cursor: &str) -> Option<K> {
    let text = String::from_utf8(hex::decode(cursor).ok()?).ok()?;
    // PostgreSQL cannot take text that holds a NUL.
    if text.contains('\0') {
        return None;
    }
    text.parse().ok()
}

impl<T> Page<T> {
    pub(in crate::service) fn map<U>(self, view: impl FnMut(T) -> U) -> Page<U> {
        Page {
            items: self.items.into_iter().map(view).collect(),
            next_cursor: self.next_cursor,
        }
    }

    pub(in crate::service) fn try_map<U>(
        self,
        view: impl FnMut(T) -> Result<U>,
    ) -> Result<Page<U>> {
        Ok(Page {
            items: self.items.into_iter().map(view).collect::<Result<_>>()?,
            next_cursor: self.next_cursor,
        })
    }

    pub(crate) fn at(self, revision: i64) -> EventPage<T> {
        EventPage {
            revision,
            items: self.items,
            next_cursor: self.next_cursor,
        }
    }
}
