//! An event's published rounds as a TRF file.

use std::collections::BTreeMap;

use crate::formats::roster::Person;
use crate::formats::trf::{About, Report};
use crate::model::{Code, EntryStatus, EventId, KeepApart, Member, Result};
use crate::service::core::{Context, Document, Power};
use crate::service::sheet::Sheet;
use crate::service::standings;
use crate::tournament::{ByeKind, Turn};

pub(crate) fn export(cx: &Context<'_>, event: EventId) -> Result<Document> {
    let sheet = cx.sheet(event, Power::Read)?;
    let (settings, entries, played) = (
        &sheet.event.settings,
        &sheet.roster.entries,
        sheet.last_published(),
    );
    if !settings.fits_trf() {
        return Err(Code::NotExportable.into());
    }
    let (conditions, total) = (sheet.conditions(played + 1), sheet.total_rounds());
    let rounds = |rule: &KeepApart| {
        rule.from_round.unwrap_or(1) as usize..=rule.to_round.unwrap_or(total) as usize
    };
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
                sheet
                    .roster
                    .player(entry.id)
                    .map(person)
                    .unwrap_or_default()
            })
            .collect(),
        ranks: standings::places(&sheet)
            .into_iter()
            .map(|place| place.map(|(rank, _)| rank))
            .collect(),
        withdrawn: (0..entries.len())
            .filter(|place| entries[*place].status == EntryStatus::Withdrawn)
            .collect(),
        byes: byes(&sheet),
        kept_apart: settings
            .keep_apart
            .iter()
            .flat_map(|rule| {
                sheet
                    .groups(rule)
                    .into_iter()
                    .map(move |group| (rounds(rule), group))
            })
            .collect(),
        history: sheet.history(played),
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
fn byes(sheet: &Sheet) -> BTreeMap<(usize, usize), ByeKind> {
    let (entries, next, mut byes) = (
        &sheet.roster.entries,
        sheet.last_published() + 1,
        BTreeMap::new(),
    );
    for (paired, round) in sheet.published().iter().zip(1..) {
        let turns = sheet.turns(paired).into_iter().enumerate();
        byes.extend(turns.filter_map(|(place, turn)| {
            if let Turn::Bye(kind) = turn {
                Some(((place, round), kind))
            } else {
                None
            }
        }));
    }
    for (round, (place, entry)) in (next..=sheet.total_rounds())
        .flat_map(|round| entries.iter().enumerate().map(move |entry| (round, entry)))
    {
        let requested = sheet
            .byes
            .get(&(entry.id, round))
            .copied()
            .filter(|kind| !kind.is_allocated());
        let unrequested = if round < entry.first_round {
            ByeKind::NotEntered
        } else {
            ByeKind::Absent
        };
        let absence = (round == next && !sheet.is_present(entry, round)).then_some(unrequested);
        byes.extend(
            requested
                .or(absence)
                .map(|kind| ((place, round as usize), kind)),
        );
    }
    byes
}
