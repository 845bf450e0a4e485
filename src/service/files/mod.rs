//! Files in and out.

pub(crate) mod archive;
pub(crate) mod game_import;
pub(crate) mod lists;
mod matching;
pub(crate) mod records;
pub(crate) mod rosters;
pub(crate) mod tables;
pub(crate) mod trf_export;
pub(crate) mod trf_import;

use crate::model::EventId;

/// Such as `event-7-standings.csv`.
fn file_name(event: EventId, what: &str, extension: impl std::fmt::Display) -> String {
    format!("event-{event}-{what}.{extension}")
}
