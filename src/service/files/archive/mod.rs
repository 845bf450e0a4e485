//! A whole event as one JSON file, to carry it to another installation.

mod checks;
mod export;
mod ids;
pub(crate) mod import;
mod namesakes;
mod news;
mod places;
mod values;

use serde::{Deserialize, Serialize};

use crate::model::{EventRows, EventStatus, LogEntry, PlayerId, Settings};
use crate::service::players::PlayerDetails;

pub(crate) use export::export;

pub(crate) const LARGEST_FILE: usize = 128 << 20;
const FORMAT: &str = "tengen-archive";
/// Raised when an older Tengen would misread a new archive.
const VERSION: u32 = 1;

/// Its ids mean something only within it.
#[derive(Serialize, Deserialize)]
struct Archive {
    format: String,
    version: u32,
    event: ArchivedEvent,
    players: Vec<ArchivedPlayer>,
    rows: EventRows,
    log: Vec<LogEntry>,
}

#[derive(Serialize, Deserialize)]
struct ArchivedEvent {
    uid: String,
    version: i32,
    status: EventStatus,
    lots_drawn: bool,
    settings: Settings,
    /// The `uid` of the event whose tie it settles.
    playoff_for: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct ArchivedPlayer {
    id: PlayerId,
    uid: String,
    details: PlayerDetails,
}
