//! An event's published rounds as a TRF file.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use crate::event::EventState;
use crate::formats::roster::Person;
use crate::formats::trf::{About, Report};
use crate::model::{Code, Entry, EntryStatus, EventId, Member, Message, Result};
use crate::service::core::{Context, Document, Power};
use crate::tournament::{ByeKind, History, Turn};

pub(crate) fn export(cx: &Context<'_>, event: EventId) -> Result<Document> {
    let state = cx.snapshot(event, Power::Read)?.state;
    let unknown = state.settings().unknown;
    if unknown.openers || unknown.rounds_from.is_some() {
        return Err(Code::NotExportable.saying(Message::new("trf-would-invent")));
    }
    if !state.settings().fits_trf() {
        return Err(Code::NotExportable.into());
    }
    let document = Document::new("text/plain; charset=utf-8", report(&state).write());
    Ok(document.named(super::file_name(event, "report", "trf")))
}

fn report(state: &EventState) -> Report {
    let settings = state.settings();
    let entries = state.roster.entries();
    let played = state.last_published();
    let placings = state.placings();
    let players = entries.iter().map(|entry| state.roster.player(entry.id));
    Report {
        about: About {
            name: settings.name.clone(),
            location: settings.location.clone().unwrap_or_default(),
            start_date: settings.start_date,
            end_date: settings.end_date,
            opening_rule: Some(settings.opening_rule.0),
        },
        people: players
            .map(|player| player.map(person).unwrap_or_default())
            .collect(),
        ranks: (0..entries.len())
            .map(|place| Some(placings.row_of(place)?.rank))
            .collect(),
        withdrawn: (0..entries.len())
            .filter(|place| entries[*place].status == EntryStatus::Withdrawn)
            .collect(),
        byes: byes(state),
        unrated: unrated(state),
        kept_apart: kept_apart(state),
        history: history_for_rating(state),
        conditions: state.conditions(played + 1),
    }
}

/// A federation rates from such a file, so a result that counts for rating alone takes the other's place.
fn history_for_rating(state: &EventState) -> History {
    let mut history = state.history(state.last_published());
    for (paired, table) in state.published_tables() {
        let Some(rated) = table.active_games().find_map(|game| game.rated_result()) else {
            continue;
        };
        let entries = table.pairing.entries();
        for place in entries.filter_map(|entry| state.roster.place(entry)) {
            let turn = &mut history.entrants[place].turns[paired.number() as usize - 1];
            if let Turn::Meeting(meeting) = turn {
                meeting.results = vec![Some(rated.of(meeting.seat))];
            }
        }
    }
    history
}

/// Only what is public of a player.
fn person(member: &Member) -> Person {
    Person {
        family_name: member.family_name.clone(),
        given_name: member.given_name.clone(),
        external_id: member.external_id.clone(),
        country: member.country.clone(),
        rating: member.rating,
        rank: member.rank.clone(),
        ..Person::default()
    }
}

/// By the player's place and the round.
fn unrated(state: &EventState) -> BTreeSet<(usize, usize)> {
    let mut unrated = BTreeSet::new();
    for (paired, table) in state.published_tables() {
        if table.active_games().any(|game| game.is_unrated()) {
            let entries = table.pairing.entries();
            let places = entries.filter_map(|entry| state.roster.place(entry));
            unrated.extend(places.map(|place| (place, paired.number() as usize)));
        }
    }
    unrated
}

/// Each group of places of whom no two may meet, after the rounds in which that holds.
fn kept_apart(state: &EventState) -> Vec<(RangeInclusive<usize>, Vec<usize>)> {
    let mut groups = Vec::new();
    for rule in &state.settings().keep_apart {
        let first = rule.from_round.unwrap_or(1) as usize;
        let last = rule.to_round.unwrap_or(state.total_rounds()) as usize;
        for group in state.groups_kept_apart(rule) {
            groups.push((first..=last, group));
        }
    }
    groups
}

/// Past and coming byes, by the player's place and the round.
fn byes(state: &EventState) -> BTreeMap<(usize, usize), ByeKind> {
    let mut byes = BTreeMap::new();
    for (paired, round) in state.published().iter().zip(1..) {
        for (place, turn) in state.turns(paired).into_iter().enumerate() {
            if let Turn::Bye(kind) = turn {
                byes.insert((place, round), kind);
            }
        }
    }

    for round in state.last_published() + 1..=state.total_rounds() {
        for (place, entry) in state.roster.entries().iter().enumerate() {
            if let Some(kind) = coming_bye(state, entry, round) {
                byes.insert((place, round as usize), kind);
            }
        }
    }
    byes
}

/// A bye that was asked for or, in the next round alone, an absence.
fn coming_bye(state: &EventState, entry: &Entry, round: i32) -> Option<ByeKind> {
    if let Some(kind) = state.byes.get(&(entry.id, round)).copied()
        && !kind.is_allocated()
    {
        return Some(kind);
    }

    let is_next = round == state.last_published() + 1;
    if !is_next || state.is_present(entry, round) {
        return None;
    }
    if round < entry.first_round {
        Some(ByeKind::NotEntered)
    } else {
        Some(ByeKind::Absent)
    }
}
