//! A whole event as one JSON file, to carry it to another installation.

mod adoption;
mod checks;
mod creation;
mod divergence;
mod export;
mod ids;
pub(crate) mod import;
pub(crate) mod mirroring;
mod news;
pub(crate) mod parcel;
mod places;
mod players;
mod size;
mod update;
mod values;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::model::{EventRows, EventStatus, PlayerId, Settings};
use crate::service::players::PlayerDetails;

pub(crate) use export::{ArchiveExport, export};

pub(crate) const LARGEST_FILE: usize = 128 << 20;
const FORMAT: &str = "tengen-archive";
/// Raised when an older Tengen would misread a new archive.
const VERSION: u32 = 2;

/// Its ids mean something only within it.
#[derive(Serialize, Deserialize)]
struct Archive<Logged> {
    format: String,
    version: u32,
    event: ArchivedEvent,
    players: Vec<ArchivedPlayer>,
    rows: EventRows,
    log: Vec<Logged>,
}

/// An archive that has been read and checked.
struct Incoming<'a> {
    /// Its log stays text, since parsed it would take many times the file's size.
    archive: Archive<&'a RawValue>,
    /// One for each entry of its log.
    changes: Vec<news::Change>,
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
