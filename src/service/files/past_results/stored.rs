//! Finds the events of a table that are here already, so that no game is counted twice.

use std::collections::HashMap;

use super::editions::Edition;
use super::people::{People, PersonKey};
use crate::model::{EventId, MemberId, Result, fold};
use crate::store::events::Dated;
use crate::store::{self, Conn};
use crate::tournament::GameResult;

pub(super) struct StoredEvents {
    by_uid: HashMap<String, EventId>,
    /// The public ones that have begun, by their folded names.
    by_name: HashMap<String, Vec<Dated>>,
}

impl StoredEvents {
    pub(super) fn load(conn: &mut Conn) -> Result<Self> {
        let mut stored = Self {
            by_uid: HashMap::new(),
            by_name: HashMap::new(),
        };
        for event in store::events::begun(conn)? {
            stored.by_uid.insert(event.uid.clone(), event.id);
            if event.is_public() {
                stored
                    .by_name
                    .entry(fold(&event.name))
                    .or_default()
                    .push(event);
            }
        }
        Ok(stored)
    }

    /// The event that these very rows have become before.
    pub(super) fn imported_from(&self, edition: &Edition) -> Option<EventId> {
        self.by_uid.get(&edition.uid).copied()
    }

    /// One of the same name that has a day in common with it.
    pub(super) fn like(&self, edition: &Edition) -> Option<EventId> {
        let overlaps = |event: &&Dated| {
            let days = event
                .start_date
                .or(event.end_date)
                .zip(event.end_date.or(event.start_date));
            days.is_some_and(|(first, last)| {
                first <= edition.end_date && edition.start_date <= last
            })
        };
        let namesakes = self.by_name.get(&fold(&edition.name))?;
        namesakes.iter().find(overlaps).map(|event| event.id)
    }
}

/// A game with its lower player first, so that it does not matter who is named first.
type Outcome = (PersonKey, PersonKey, GameResult);

fn outcome(first: PersonKey, second: PersonKey, result: GameResult) -> Outcome {
    if first < second {
        (first, second, result)
    } else {
        (second, first, result.reversed())
    }
}

/// The first row whose game the stored event does not have. It may have more games than the table.
pub(super) fn first_missing_row(
    conn: &mut Conn,
    event: EventId,
    edition: &Edition,
    people: &People,
) -> Result<Option<usize>> {
    let members = store::members::of_event(conn, event)?.into_iter();
    let players: HashMap<MemberId, PersonKey> = members
        .map(|member| (member.id, PersonKey::Known(member.player_id)))
        .collect();
    let mut stored: HashMap<Outcome, usize> = HashMap::new();
    for game in store::games::of_event(conn, event)?
        .iter()
        .filter(|game| game.is_active())
    {
        let seats = game.members().map(|member| players.get(&member?).copied());
        if let Some(((first, second), result)) = seats.first.zip(seats.second).zip(game.result()) {
            *stored.entry(outcome(first, second, result)).or_default() += 1;
        }
    }

    for game in &edition.games {
        let Some(second) = game.second else { continue };
        match stored.get_mut(&outcome(
            people.key(game.first),
            people.key(second),
            game.result,
        )) {
            Some(left) if *left > 0 => *left -= 1,
            _ => return Ok(Some(game.row)),
        }
    }
    Ok(None)
}
