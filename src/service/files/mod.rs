//! Files in and out.

pub(crate) mod archive;
mod arrival;
pub(crate) mod calendar;
pub(crate) mod game_import;
pub(crate) mod lists;
mod matching;
pub(crate) mod past_results;
pub(crate) mod records;
pub(crate) mod register_export;
pub(crate) mod rosters;
pub(crate) mod tables;
pub(crate) mod trf_export;
pub(crate) mod trf_import;
pub(crate) mod warning;

use crate::event::{EventState, PairedRound};
use crate::model::{Error, EventId, Result, digest};

/// Such as `event-7-standings.csv`.
fn file_name(event: EventId, what: &str, extension: impl std::fmt::Display) -> String {
    format!("event-{event}-{what}.{extension}")
}

/// For an imported event that the same content is to find again.
fn uid_of_content(content: &str) -> String {
    let bits = u128::from_str_radix(&digest(content)[..32], 16).unwrap_or_default();
    uuid::Builder::from_custom_bytes(bits.to_be_bytes())
        .into_uuid()
        .to_string()
}

/// The published rounds, or only the one that is asked for.
fn published_rounds(state: &EventState, only: Option<i32>) -> Result<Vec<&PairedRound>> {
    if let Some(round) = only
        && !(1..=state.last_published()).contains(&round)
    {
        return Err(Error::not_found("round", round));
    }
    let rounds = state.published().iter();
    Ok(rounds
        .filter(|paired| only.is_none_or(|round| round == paired.round.number))
        .collect())
}
