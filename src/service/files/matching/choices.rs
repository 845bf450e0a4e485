//! Reads what the caller has said of a file's rows.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::model::{PlayerId, Result, fault};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Player(PlayerId),
    New,
    Skip,
}

impl Choice {
    pub(super) fn player(&self) -> Option<PlayerId> {
        match self {
            Self::Player(id) => Some(*id),
            Self::New | Self::Skip => None,
        }
    }
}

/// The two halves of each item of a list such as `5:12,7:new`. An item without a colon is `None`.
pub(in crate::service::files) fn items_of(list: &str) -> Vec<Option<(String, String)>> {
    // A Chinese or Japanese keyboard gives wide digits and punctuation.
    let list: String = list.nfkc().collect();
    let items = list
        .split([',', '、'])
        .filter(|item| !item.trim().is_empty());
    let halves = |item: &str| {
        let (place, answer) = item.split_once(':')?;
        Some((place.trim().to_owned(), answer.trim().to_owned()))
    };
    items.map(halves).collect()
}

/// From a list such as `5:12,7:new,9:skip`, by the row's number.
pub(super) fn read(list: &str) -> Result<HashMap<usize, Choice>> {
    let read_item = |(row, word): (String, String)| {
        let choice = match word.as_str() {
            "new" => Choice::New,
            "skip" => Choice::Skip,
            id => Choice::Player(PlayerId(id.parse().ok()?)),
        };
        Some((row.parse().ok()?, choice))
    };
    let items = items_of(list).into_iter();
    items
        .map(|item| {
            item.and_then(read_item)
                .ok_or_else(|| fault("rows", "bad_row_choices"))
        })
        .collect()
}
