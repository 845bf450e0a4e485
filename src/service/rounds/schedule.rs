//! An event's rounds as announced in advance.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::model::{EntryId, Error, EventId, Faults, LogKind, Result, RoundTime};
use crate::service::core::{Context, Note, Power};
use crate::service::entries::EntryName;
use crate::service::sheet::Sheet;
use crate::store::{Conn, round_times};
use crate::tournament::pairing::berger;
use crate::tournament::{ByeKind, Format};

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RoundTimes {
    #[schema(example = "2027-03-27T08:00:00Z")]
    pub starts_at: Option<DateTime<Utc>>,
    pub ends_at: Option<DateTime<Utc>>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Schedule {
    /// The event's revision when this was read.
    pub revision: i64,
    /// The zone to show the times in.
    #[schema(example = "Europe/Tallinn")]
    pub time_zone: String,
    pub rounds: Vec<ScheduledRound>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ScheduledRound {
    pub number: i32,
    pub published: bool,
    #[serde(flatten)]
    pub times: RoundTimes,
    /// As published or, in a round robin, as the Berger tables will give them with today's entries.
    pub pairings: Vec<ScheduledPairing>,
    /// Who has the free round in an odd field.
    pub rest: Option<EntryName>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ScheduledPairing {
    pub first: Option<EntryName>,
    pub second: Option<EntryName>,
}

impl From<RoundTime> for RoundTimes {
    fn from(time: RoundTime) -> Self {
        Self {
            starts_at: time.starts_at.map(|time| time.and_utc()),
            ends_at: time.ends_at.map(|time| time.and_utc()),
        }
    }
}

pub(crate) fn get(cx: &Context<'_>, event: EventId) -> Result<Schedule> {
    let sheet = cx.sheet(event, Power::Read)?;
    let rounds = (1..=sheet.total_rounds())
        .map(|number| scheduled(&sheet, number))
        .collect();
    Ok(Schedule {
        revision: sheet.event.revision,
        time_zone: sheet.event.settings.time_zone.clone(),
        rounds,
    })
}

pub(crate) fn set(
    cx: &Context<'_>,
    event: EventId,
    number: i32,
    times: &RoundTimes,
) -> Result<ScheduledRound> {
    cx.change(event, Power::Direct, |conn, access| {
        let sheet = Sheet::load(conn, &access.event)?;
        if !(1..=sheet.total_rounds()).contains(&number) {
            return Err(Error::not_found("round", number));
        }
        let (old, new) = (
            RoundTimes::from(sheet.time(number)),
            set_times(conn, event, number, times)?,
        );
        super::lineups::reschedule(conn, &access.event, number)?;
        let note = Note::new(LogKind::RoundTimesChanged)
            .round(number)
            .changed(json!(old), json!(new));
        Ok((
            note,
            ScheduledRound {
                times: new,
                ..scheduled(&sheet, number)
            },
        ))
    })
}

pub(super) fn set_times(
    conn: &mut Conn,
    event: EventId,
    number: i32,
    times: &RoundTimes,
) -> Result<RoundTimes> {
    // Whole seconds and no leap second, which both databases keep alike.
    let plain = |time: DateTime<Utc>| {
        DateTime::from_timestamp(time.timestamp(), 0)
            .unwrap_or(time)
            .naive_utc()
    };
    let time = RoundTime {
        event_id: event,
        round_number: number,
        starts_at: times.starts_at.map(plain),
        ends_at: times.ends_at.map(plain),
    };
    let mut faults = Faults::default();
    faults.date("starts_at", time.starts_at);
    faults.date("ends_at", time.ends_at);
    faults.require(
        time.starts_at
            .zip(time.ends_at)
            .is_none_or(|(start, end)| start <= end),
        "ends_at",
        "before_start",
    );
    faults.finish()?;
    round_times::set(conn, &time)?;
    Ok(time.into())
}

fn scheduled(sheet: &Sheet, number: i32) -> ScheduledRound {
    let (entries, settings) = (&sheet.roster.entries, &sheet.event.settings);
    let name = |entry: Option<EntryId>| entry.map(|entry| sheet.roster.entry_name(entry));
    let pairing = |first, second| ScheduledPairing {
        first: name(first),
        second: name(second),
    };
    let published = sheet.published().get(number as usize - 1);
    let (pairings, rest) = match (published, settings.format) {
        (Some(paired), _) => (
            paired
                .tables
                .iter()
                .map(|table| pairing(table.pairing.first_entry_id, table.pairing.second_entry_id))
                .collect(),
            entries
                .iter()
                .map(|entry| entry.id)
                .find(|entry| sheet.byes.get(&(*entry, number)) == Some(&ByeKind::Rest)),
        ),
        (None, Format::RoundRobin) => {
            let planned = berger::pair(entries.len(), settings.cycles.into(), number as usize);
            let tables = planned.tables.iter().map(|(first, second)| {
                pairing(Some(entries[*first].id), Some(entries[*second].id))
            });
            (tables.collect(), planned.bye.map(|place| entries[place].id))
        }
        (None, _) => (Vec::new(), None),
    };
    ScheduledRound {
        number,
        published: published.is_some(),
        times: sheet.time(number).into(),
        pairings,
        rest: name(rest),
    }
}
