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

/// From a list such as `5:12,7:new,9:skip`, by the row's number.
pub(super) fn read(list: &str) -> Result<HashMap<usize, Choice>> {
    // A Chinese or Japanese keyboard gives wide digits and punctuation.
    let list: String = list.nfkc().collect();
    list.split([',', '、'])
        .filter(|item| !item.trim().is_empty())
        .map(|item| read_item(item).ok_or_else(|| fault("rows", "bad_row_choices")))
        .collect()
}

fn read_item(item: &str) -> Option<(usize, Choice)> {
    let (row, word) = item.split_once(':')?;
    let choice = match word.trim() {
        "new" => Choice::New,
        "skip" => Choice::Skip,
        id => Choice::Player(PlayerId(id.parse().ok()?)),
    };
    Some((row.trim().parse().ok()?, choice))
}
