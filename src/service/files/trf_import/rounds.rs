//! The tables, byes and absences of a TRF file's rounds.
//!
//! A player's place in the file is also the index of their entry in `ids`.

use std::cmp::Reverse;

use crate::event::{EventState, ImportedTable};
use crate::formats::trf::Trf;
use crate::formats::{Flaw, FormatError, Notices};
use crate::model::{BySeat, EntryId, EntryStatus, Result};
use crate::rules::Seat;
use crate::tournament::{ByeKind, GameResult, History, Points, Turn};

/// A table, with its players by their places.
struct WrittenTable {
    first: usize,
    second: usize,
    result: Option<GameResult>,
}

/// Those with the highest scores first. `scores` are those before the round.
pub(super) fn tables(
    trf: &Trf,
    ids: &[EntryId],
    round: usize,
    scores: &[Points],
) -> Vec<ImportedTable> {
    let mut written: Vec<WrittenTable> = (0..ids.len())
        .filter_map(|place| table_opened_by(&trf.history, place, round))
        .collect();
    written.sort_by_key(|table| {
        (
            Reverse(scores[table.first].max(scores[table.second])),
            table.first.min(table.second),
        )
    });

    written
        .into_iter()
        .map(|table| ImportedTable {
            entries: BySeat {
                first: ids[table.first],
                second: ids[table.second],
            },
            results: table.result.into_iter().collect(),
            is_unrated: trf.unrated.contains(&(table.first, round)),
        })
        .collect()
}

fn table_opened_by(history: &History, place: usize, round: usize) -> Option<WrittenTable> {
    let own = history.entrants[place].turns[round - 1].meeting()?;
    let other = history.entrants[own.opponent].turns[round - 1].meeting()?;
    // A forfeit may have been written without seats. The earlier line then opens.
    let opens = own.seat == Seat::First && (other.seat == Seat::Second || place < own.opponent);
    if !opens {
        return None;
    }

    let results = own.finished().zip(other.finished()).next();
    Some(WrittenTable {
        first: place,
        second: own.opponent,
        result: results.map(|(first, second)| GameResult { first, second }),
    })
}

/// Sets when each entry joined, whether it has left, and its byes.
pub(super) fn set_attendance(
    state: &mut EventState,
    trf: &Trf,
    ids: &[EntryId],
    notices: &mut Notices,
) -> Result<()> {
    for (place, id) in ids.iter().enumerate() {
        let missed = (1..)
            .take_while(|round| trf.exact_bye(place, *round) == Some(ByeKind::NotEntered))
            .count();
        let status = if trf.has_withdrawn(place) {
            EntryStatus::Withdrawn
        } else {
            EntryStatus::Active
        };
        state.import_attendance(*id, missed as i32 + 1, status)?;

        let mut byes = past_byes(trf, place);
        byes.extend(coming_byes(
            trf,
            place,
            state.total_rounds() as usize,
            notices,
        )?);
        for (round, written) in byes {
            if let Some(kind) = bye_to_store(trf, place, round, written) {
                state.byes.insert((*id, round as i32), kind);
            }
        }
    }
    Ok(())
}

/// Each is with its round.
fn past_byes(trf: &Trf, place: usize) -> Vec<(usize, ByeKind)> {
    let mut byes = Vec::new();
    for (turn, round) in trf.history.entrants[place].turns.iter().zip(1..) {
        if let Turn::Bye(kind) = turn {
            byes.push((round, *kind));
        }
    }
    byes
}

/// The announced byes that the player can ask for here. Each is with its round.
fn coming_byes(
    trf: &Trf,
    place: usize,
    total_rounds: usize,
    notices: &mut Notices,
) -> Result<Vec<(usize, ByeKind)>> {
    let (line, _) = trf.people[place];
    let scoring = trf.history.scoring;
    let mut byes = Vec::new();
    for (&(_, round), &kind) in trf.announced.range((place, 0)..(place + 1, 0)) {
        if trf.is_round_robin() || trf.has_withdrawn(place) || round > total_rounds {
            if kind != ByeKind::Zero {
                notices.add_at(line, "bye_left_out", round);
            }
        } else if kind != ByeKind::Pairing {
            byes.push((round, kind));
        } else if scoring.for_bye(kind) == scoring.win {
            // Only a pairing gives its own bye. This one pays the same, and bars a second bye too.
            notices.add_at(line, "bye_in_advance", round);
            byes.push((round, ByeKind::Full));
        } else {
            return Err(FormatError::InRow(line, Flaw::new("bye_in_advance", round)).into());
        }
    }
    Ok(byes)
}

/// `None` for a bye that follows from the entry's attendance.
fn bye_to_store(trf: &Trf, place: usize, round: usize, written: ByeKind) -> Option<ByeKind> {
    let is_past = round <= trf.history.entrants[place].turns.len();
    match trf.exact_bye(place, round) {
        Some(ByeKind::NotEntered) => None,
        Some(ByeKind::Absent) if is_past => None,
        _ if trf.is_round_robin() && written == ByeKind::Zero => Some(ByeKind::Rest),
        _ => Some(written),
    }
}
