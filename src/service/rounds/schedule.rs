//! An event's rounds as announced in advance.

use chrono::{DateTime, Utc};
use chrono_tz::Tz;
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::event::{EventState, RoundTimes};
use crate::model::{EntryId, EventId, Faults, LogKind, Result};
use crate::service::core::{Context, EventChange, Note, Power};
use crate::service::views::EntryName;
use crate::store::Conn;
use crate::tournament::ByeKind;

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

pub(crate) fn get(cx: &Context<'_>, event: EventId) -> Result<Schedule> {
    let state = cx.snapshot(event, Power::Read)?.state;
    Ok(Schedule {
        revision: state.event.revision,
        time_zone: state.settings().time_zone.clone(),
        rounds: (1..=state.total_rounds())
            .map(|number| scheduled(&state, number))
            .collect(),
    })
}

pub(crate) fn set(
    cx: &Context<'_>,
    event: EventId,
    number: i32,
    times: &RoundTimes,
) -> Result<ScheduledRound> {
    cx.change(event, Power::Direct, |_, change| {
        let note = set_times(change, number, times)?;
        Ok((note, scheduled(change.state(), number)))
    })
}

/// The times wanted for one round.
pub(crate) struct TimesOfRound {
    pub number: i32,
    pub times: RoundTimes,
}

/// Sets all of them or none. A fault names its round, as in `rounds[3].ends_at`.
pub(crate) fn set_many(cx: &Context<'_>, event: EventId, rounds: &[TimesOfRound]) -> Result<()> {
    let mut faults = Faults::default();
    for TimesOfRound { number, times } in rounds {
        times.check(&mut faults, &format!("rounds[{number}]."));
    }
    let Some((first, others)) = rounds.split_first() else {
        return cx.snapshot(event, Power::Direct).map(drop);
    };
    cx.write(|conn| {
        let mut change = cx.begin_change(conn, event, Power::Direct)?;
        faults.finish()?;
        let note = set_times(&mut change, first.number, &first.times)?;
        change.finish(conn, note)?;
        set_each(conn, &mut change, others)
    })
}

/// Goes on from a finished change. Each round has its own entry in the log, and so its own revision.
pub(in crate::service) fn set_each(
    conn: &mut Conn,
    change: &mut EventChange<'_>,
    rounds: &[TimesOfRound],
) -> Result<()> {
    for round in rounds {
        change.begin_next(conn)?;
        let note = set_times(change, round.number, &round.times)?;
        change.finish(conn, note)?;
    }
    Ok(())
}

/// The times that read in that zone as the scheduled ones do in the event's own, where they differ.
pub(in crate::service) fn on_other_clocks(state: &EventState, zone: &str) -> Vec<TimesOfRound> {
    let (Ok(old), Ok(new)) = (state.settings().time_zone.parse::<Tz>(), zone.parse::<Tz>()) else {
        return Vec::new();
    };
    let moved = |time: DateTime<Utc>| {
        let reading = time.with_timezone(&old).naive_local();
        let there = reading.and_local_timezone(new).earliest();
        there.map_or(time, |there| there.to_utc())
    };

    let mut rounds = Vec::new();
    for number in (1..=state.total_rounds()).filter(|_| old != new) {
        let RoundTimes { starts_at, ends_at } = state.times_of(number);
        let times = RoundTimes {
            starts_at: starts_at.map(moved),
            ends_at: ends_at.map(moved),
        };
        if (times.starts_at, times.ends_at) != (starts_at, ends_at) {
            rounds.push(TimesOfRound { number, times });
        }
    }
    rounds
}

fn set_times(change: &mut EventChange<'_>, number: i32, times: &RoundTimes) -> Result<Note> {
    let before = change.state().times_of(number);
    let now = change.now;
    change.edit().set_times(number, times, now)?;

    let after = change.state().times_of(number);
    Ok(Note::new(LogKind::RoundTimesChanged)
        .round(number)
        .changed(json!(before), json!(after)))
}

fn scheduled(state: &EventState, number: i32) -> ScheduledRound {
    let name = |entry: Option<EntryId>| Some(EntryName::of(&state.roster, entry?));
    let pairing = |first, second| ScheduledPairing {
        first: name(first),
        second: name(second),
    };
    let mut round = ScheduledRound {
        number,
        published: false,
        times: state.times_of(number),
        pairings: Vec::new(),
        rest: None,
    };

    if let Some(paired) = state.published().get(number as usize - 1) {
        round.published = true;
        for table in &paired.tables {
            let seats = table.pairing.seats();
            round.pairings.push(pairing(seats.first, seats.second));
        }
        let rests = |entry: &EntryId| state.byes.get(&(*entry, number)) == Some(&ByeKind::Rest);
        round.rest = name(state.roster.ids().into_iter().find(rests));
    } else if let Some(foreseen) = state.foreseen_round(number) {
        for table in &foreseen.tables {
            round
                .pairings
                .push(pairing(Some(table.first), table.second));
        }
        round.rest = name(foreseen.bye.map(|bye| bye.holder));
    }
    round
}
