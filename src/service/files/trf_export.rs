//! An event's published rounds as a TRF file.

use std::collections::BTreeMap;

use crate::event::EventState;
use crate::formats::roster::Person;
use crate::formats::trf::{About, Report};
use crate::model::{Code, EntryStatus, EventId, KeepApart, Member, Result};
use crate::service::core::{Context, Document, Power};
use crate::tournament::{ByeKind, Turn};

pub(crate) fn export(cx: &Context<'_>, event: EventId) -> Result<Document> {
    let state = cx.snapshot(event, Power::Read)?.state;
    let (settings, entries, played) = (
        &state.event.settings,
        state.roster.entries(),
        state.last_published(),
    );
    if !settings.fits_trf() {
        return Err(Code::NotExportable.into());
    }
    let (conditions, total) = (state.conditions(played + 1), state.total_rounds());
    let rounds = |rule: &KeepApart| {
        rule.from_round.unwrap_or(1) as usize..=rule.to_round.unwrap_or(total) as usize
    };
    let placings = state.placings();
    let report = Report {
        about: About {
            name: settings.name.clone(),
            location: settings.location.clone().unwrap_or_default(),
            start_date: settings.start_date,
            end_date: settings.end_date,
            opening_rule: Some(settings.opening_rule.0),
        },
        people: entries
            .iter()
            .map(|entry| {
                state
                    .roster
                    .player(entry.id)
                    .map(person)
                    .unwrap_or_default()
            })
            .collect(),
        ranks: (0..entries.len())
            .map(|place| Some(placings.row_of(place)?.rank))
            .collect(),
        withdrawn: (0..entries.len())
            .filter(|place| entries[*place].status == EntryStatus::Withdrawn)
            .collect(),
        byes: byes(&state),
        kept_apart: settings
            .keep_apart
            .iter()
            .flat_map(|rule| {
                state
                    .groups_kept_apart(rule)
                    .into_iter()
                    .map(move |group| (rounds(rule), group))
            })
            .collect(),
        history: state.history(played),
        conditions,
    };
    Ok(Document::new("text/plain; charset=utf-8", report.write())
        .named(super::file_name(event, "report", "trf")))
}

fn person(member: &Member) -> Person {
    let Member {
        family_name,
        given_name,
        external_id,
        country,
        rating,
        rank,
        ..
    } = member.clone();
    Person {
        family_name,
        given_name,
        external_id,
        country,
        rating,
        rank,
        ..Person::default()
    }
}

/// Those of the past, those of whoever will miss the next round, and those asked for after it.
fn byes(state: &EventState) -> BTreeMap<(usize, usize), ByeKind> {
    let (entries, next, mut byes) = (
        state.roster.entries(),
        state.last_published() + 1,
        BTreeMap::new(),
    );
    for (paired, round) in state.published().iter().zip(1..) {
        let turns = state.turns(paired).into_iter().enumerate();
        byes.extend(turns.filter_map(|(place, turn)| {
            if let Turn::Bye(kind) = turn {
                Some(((place, round), kind))
            } else {
                None
            }
        }));
    }
    for (round, (place, entry)) in (next..=state.total_rounds())
        .flat_map(|round| entries.iter().enumerate().map(move |entry| (round, entry)))
    {
        let requested = state
            .byes
            .get(&(entry.id, round))
            .copied()
            .filter(|kind| !kind.is_allocated());
        let unrequested = if round < entry.first_round {
            ByeKind::NotEntered
        } else {
            ByeKind::Absent
        };
        let absence = (round == next && !state.is_present(entry, round)).then_some(unrequested);
        byes.extend(
            requested
                .or(absence)
                .map(|kind| ((place, round as usize), kind)),
        );
    }
    byes
}
