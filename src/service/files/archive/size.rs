//! How large an archive may be. Export and import both ask here, so whatever goes out comes back.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::LARGEST_FILE;
use super::checks::damaged;
use crate::model::Result;

// A few bytes of JSON can take hundreds once they are parsed. Records are parsed one at a time, so
// the first two of these bound the time and what is kept, and the last the memory on the way.
const MOST_VALUES: usize = 6_000_000;
const MOST_OBJECTS: usize = 1_500_000;
const MOST_VALUES_IN_A_RECORD: usize = 300_000;

/// An archive's records, not yet parsed.
#[derive(Deserialize)]
struct Outline<'a> {
    #[serde(borrow)]
    event: &'a RawValue,
    players: Vec<&'a RawValue>,
    rows: HashMap<String, Vec<&'a RawValue>>,
    log: Vec<&'a RawValue>,
}

pub(super) fn require_modest(file: &[u8]) -> Result<()> {
    require_few_values(file)?;
    let outline: Outline<'_> = serde_json::from_slice(file).map_err(damaged)?;
    let mut records = std::iter::once(outline.event)
        .chain(outline.players)
        .chain(outline.rows.into_values().flatten())
        .chain(outline.log);
    if records.any(|record| count(record.get().as_bytes(), b",[{") > MOST_VALUES_IN_A_RECORD) {
        return Err(damaged(format_args!(
            "a record holds more than {MOST_VALUES_IN_A_RECORD} values"
        )));
    }
    Ok(())
}

/// What can be told of any JSON before it is parsed.
pub(super) fn require_few_values(file: &[u8]) -> Result<()> {
    if file.len() > LARGEST_FILE {
        return Err(damaged(format_args!(
            "it is over {} MB",
            LARGEST_FILE >> 20
        )));
    }
    // Nearly every value follows a comma or a bracket.
    if count(file, b",[") > MOST_VALUES {
        return Err(damaged(format_args!(
            "it holds more than {MOST_VALUES} values"
        )));
    }
    if count(file, b"{") > MOST_OBJECTS {
        return Err(damaged(format_args!(
            "it holds more than {MOST_OBJECTS} objects"
        )));
    }
    Ok(())
}

fn count(json: &[u8], marks: &[u8]) -> usize {
    marks
        .iter()
        .map(|mark| memchr::memchr_iter(*mark, json).count())
        .sum()
}
