//! What a hall sends to its mirror: the records of its archive that have changed, and its log's new entries.
//!
//! The server keeps the records as it was sent them. With those it puts the archive together again, and
//! takes that in as it would any other.

use std::collections::BTreeMap;
use std::io::{Read, Write};

use chrono::NaiveDateTime;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::checks::damaged;
use super::{Archive, FORMAT, LARGEST_FILE, export};
use crate::event::EventState;
use crate::model::{Error, EventRows, LogEntry, Result, digest};
use crate::store::Conn;

const EVENT: &str = "event";
const PLAYERS: &str = "players";

/// A revision of the hall's event. Its time tells it from one of the same number in a history that a restore replaced.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct HallRevision {
    pub revision: i64,
    #[schema(value_type = String, example = "2027-03-27T08:00:00")]
    pub changed_at: NaiveDateTime,
}

/// A fingerprint of each record, by its name.
pub(in crate::service) type Fingerprints = BTreeMap<String, String>;

pub(super) fn fingerprint(content: &str) -> String {
    format!("{:.20}", digest(content))
}

#[derive(Serialize, Deserialize)]
pub(in crate::service) struct Parcel {
    /// That of the archive.
    pub(super) version: u32,
    /// What it follows on. Without that, it holds the whole event.
    pub(super) base: Option<HallRevision>,
    /// Whether the server may set aside changes to play that only its copy has.
    pub(super) may_replace: bool,
    /// By names such as `games/0000000000000000012`. One without content is removed.
    pub(super) records: BTreeMap<String, Option<Box<RawValue>>>,
    pub(super) log: Vec<Box<RawValue>>,
}

impl Parcel {
    /// Tells the server only that the hall is there, and that nothing has happened since.
    pub(in crate::service) const fn empty(base: HallRevision) -> Self {
        Self {
            version: super::VERSION,
            base: Some(base),
            may_replace: false,
            records: BTreeMap::new(),
            log: Vec::new(),
        }
    }

    /// What a server lacks that `has` those records, and the fingerprints that it has with this.
    pub(in crate::service) fn of_news(
        conn: &mut Conn,
        state: &EventState,
        has: Option<(HallRevision, &Fingerprints)>,
        may_replace: bool,
    ) -> Result<(Self, Fingerprints)> {
        let base = has.map(|(base, _)| base);
        let mut archive =
            export::without_attachments(conn, state, base.map_or(0, |base| base.revision))?;
        leave_out_secrets(&mut archive, state);

        let none = Fingerprints::new();
        let known = has.map_or(&none, |(_, fingerprints)| fingerprints);
        let mut fingerprints = Fingerprints::new();
        let mut records = BTreeMap::new();
        for (name, content) in named_records(&archive)? {
            let own = fingerprint(content.get());
            if known.get(&name) != Some(&own) {
                records.insert(name.clone(), Some(content));
            }
            fingerprints.insert(name, own);
        }
        let gone = known
            .keys()
            .filter(|name| !fingerprints.contains_key(*name));
        records.extend(gone.map(|name| (name.clone(), None)));

        let parcel = Self {
            version: archive.version,
            base,
            may_replace,
            records,
            log: archive
                .log
                .iter()
                .map(to_raw_value)
                .collect::<Result<_, _>>()?,
        };
        Ok((parcel, fingerprints))
    }

    pub(in crate::service) fn pack(&self) -> Result<Vec<u8>> {
        let mut packer = GzEncoder::new(Vec::new(), Compression::default());
        packer
            .write_all(&serde_json::to_vec(self)?)
            .map_err(Error::internal)?;
        packer.finish().map_err(Error::internal)
    }

    pub(super) fn unpack(packed: &[u8]) -> Result<Self> {
        let mut json = Vec::new();
        GzDecoder::new(packed)
            .take(LARGEST_FILE as u64)
            .read_to_end(&mut json)
            .map_err(damaged)?;
        super::size::require_few_values(&json)?;
        let parcel: Self = serde_json::from_slice(&json).map_err(damaged)?;
        match parcel.records.keys().find(|name| !is_sound_name(name)) {
            Some(name) => Err(damaged(format_args!(
                "a record is called {:.60}",
                name.escape_debug().to_string()
            ))),
            None => Ok(parcel),
        }
    }

    /// The archive of the `earlier` records with this parcel's in their place. Its log is only the parcel's.
    pub(super) fn archive_over(&self, earlier: &[(String, String)]) -> Result<Vec<u8>> {
        let mut records: BTreeMap<&str, &RawValue> = BTreeMap::new();
        for (name, content) in earlier {
            records.insert(name, serde_json::from_str(content)?);
        }
        for (name, content) in &self.records {
            match content {
                Some(content) => records.insert(name, content),
                None => records.remove(name.as_str()),
            };
        }

        // Every list must be there, even an empty one.
        let mut rows: BTreeMap<String, Vec<&RawValue>> = BTreeMap::new();
        rows.extend(
            lists_of(&EventRows::default())?
                .into_keys()
                .map(|list| (list, Vec::new())),
        );
        let event = records.remove(EVENT);
        for (name, content) in records {
            let list = name.split('/').next().unwrap_or_default();
            rows.entry(list.to_owned()).or_default().push(content);
        }
        let players = rows.remove(PLAYERS).unwrap_or_default();
        Ok(serde_json::to_vec(&Assembled {
            format: FORMAT,
            version: self.version,
            event,
            players,
            rows,
            log: &self.log,
        })?)
    }
}

/// An `Archive` whose records are still text.
#[derive(Serialize)]
struct Assembled<'a> {
    format: &'static str,
    version: u32,
    event: Option<&'a RawValue>,
    players: Vec<&'a RawValue>,
    rows: BTreeMap<String, Vec<&'a RawValue>>,
    log: &'a [Box<RawValue>],
}

/// A copy that is only read needs nobody's private details, and no line-up before it is revealed.
fn leave_out_secrets(archive: &mut Archive<LogEntry>, state: &EventState) {
    for player in &mut archive.players {
        player.details = std::mem::take(&mut player.details).public();
    }
    archive
        .rows
        .lineups
        .retain(|lineup| state.are_lineups_revealed(lineup.round_number));
}

fn lists_of(rows: &EventRows) -> Result<BTreeMap<String, Vec<Value>>> {
    Ok(serde_json::from_value(json!(rows))?)
}

/// Names sort as ids do, since two copies of an event match their rows in that order. A row without an
/// id is named after its content.
fn named_records(archive: &Archive<LogEntry>) -> Result<Vec<(String, Box<RawValue>)>> {
    let mut lists = lists_of(&archive.rows)?;
    lists.insert(
        PLAYERS.to_owned(),
        archive.players.iter().map(|player| json!(player)).collect(),
    );

    let mut records = vec![(EVENT.to_owned(), to_raw_value(&archive.event)?)];
    for (list, rows) in lists {
        for row in rows {
            let content = to_raw_value(&row)?;
            let key = match row["id"].as_i64() {
                Some(id) => format!("{id:019}"),
                None => fingerprint(content.get()),
            };
            records.push((format!("{list}/{key}"), content));
        }
    }
    Ok(records)
}

fn is_sound_name(name: &str) -> bool {
    name.len() <= 60
        && name
            .bytes()
            .all(|sign| sign.is_ascii_alphanumeric() || b"_/".contains(&sign))
}
