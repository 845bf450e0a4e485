//! What an arbiter should know before pairing a round, and before publishing it.

use super::{open_tables, table_name};
use crate::model::{Entry, EntryId, EntryStatus, Warning, WarningCode};
use crate::service::sheet::{PairedRound, Sheet};
use crate::tournament::pairing::Concern;
use crate::tournament::{ByeKind, SeatResult, Turn};

fn concerning(
    sheet: &Sheet,
    code: WarningCode,
    concerns: impl Fn(usize, &Entry) -> bool,
) -> Option<Warning> {
    let entries = sheet
        .roster
        .entries
        .iter()
        .enumerate()
        .filter(|(place, entry)| concerns(*place, entry));
    code.about(
        &sheet.roster,
        entries.map(|(_, entry)| entry.id).collect::<Vec<EntryId>>(),
    )
}

fn not_checked_in(sheet: &Sheet, round: i32) -> Option<Warning> {
    let is_expected =
        |entry: &Entry| entry.status == EntryStatus::Active && entry.first_round <= round;
    concerning(sheet, WarningCode::NotCheckedIn, |_, entry| {
        sheet.event.settings.check_in && is_expected(entry) && !entry.checked_in
    })
}

/// Each of these needs an override.
pub(super) fn before_pairing(sheet: &Sheet, round: i32) -> impl Iterator<Item = Warning> {
    let disputed: Vec<_> = sheet
        .disputed_tables()
        .map(|(paired, table)| table_name(sheet, paired, table))
        .collect();
    let disputed = (!disputed.is_empty())
        .then(|| WarningCode::Disputed.with(|message| message.parts("tables", disputed)));
    let unready = if sheet.is_swiss() {
        let open = open_tables(sheet, sheet.published());
        (!open.is_empty())
            .then(|| WarningCode::ResultsMissing.with(|message| message.parts("tables", open)))
    } else {
        // Round 1 fixes the schedule, absentees and all.
        not_checked_in(sheet, round).filter(|_| round == 1)
    };
    unready.into_iter().chain(disputed)
}

/// Each of these needs an override.
pub(super) fn before_publishing(sheet: &Sheet, draft: &PairedRound) -> Vec<Warning> {
    let (number, turns) = (draft.round.number, sheet.turns(draft));
    let is_placed = |place: usize| turns[place].is_paired();
    let is_stale = draft.round.inputs_hash != sheet.inputs_hash(number);
    let unavailable = concerning(sheet, WarningCode::Unavailable, |place, entry| {
        is_placed(place) && !sheet.is_present(entry, number)
    });
    let unpaired = concerning(sheet, WarningCode::Unpaired, |place, entry| {
        !is_placed(place) && sheet.is_present(entry, number)
    });
    let stale = is_stale.then(|| {
        [WarningCode::StaleDraft.with(|message| message)]
            .into_iter()
            .chain(new_breaches(sheet, draft, &turns))
    });
    let reseeded = (sheet.has_bracket() && draft.round.results_changed)
        .then(|| WarningCode::StaleDraft.with(|message| message));
    stale
        .into_iter()
        .flatten()
        .chain(reseeded)
        .chain(unavailable)
        .chain(unpaired)
        .collect()
}

/// The absolute criteria that a Swiss draft has come to break since it was made.
fn new_breaches(sheet: &Sheet, draft: &PairedRound, turns: &[Turn]) -> Vec<Warning> {
    if !sheet.is_swiss() {
        return Vec::new();
    }
    let field = sheet.field(draft.round.number, &sheet.conditions(draft.round.number));
    let at_tables = [
        (WarningCode::Rematch, Concern::Rematch),
        (WarningCode::KeptApart, Concern::KeptApart),
    ]
    .map(|(code, concern)| {
        let was_overridden = |entry: &Entry| {
            draft
                .table_of(entry.id)
                .is_some_and(|table| table.pairing.reasons.overridden.contains(&code.to_string()))
        };
        let breaks = |place: usize| {
            turns[place].meeting().is_some_and(|meeting| {
                field
                    .table_concerns(place, meeting.opponent)
                    .contains(&concern)
            })
        };
        concerning(sheet, code, |place, entry| {
            breaks(place) && !was_overridden(entry)
        })
    });
    let second_bye = concerning(sheet, WarningCode::SecondBye, |place, _| {
        turns[place] == Turn::Bye(ByeKind::Pairing) && field.bye_concern(place).is_some()
    });
    at_tables.into_iter().flatten().chain(second_bye).collect()
}

/// Those, and what is only worth a look.
pub(super) fn of_draft(sheet: &Sheet, draft: &PairedRound) -> Vec<Warning> {
    let number = draft.round.number;
    let last_turns = sheet
        .round(number - 1)
        .map(|last| sheet.turns(last))
        .unwrap_or_default();
    let stayed_away = |place: usize| {
        let meeting = last_turns.get(place).and_then(Turn::meeting);
        meeting.is_some_and(|meeting| {
            !sheet.has_bracket()
                && meeting
                    .results
                    .iter()
                    .all(|result| *result == Some(SeatResult::ForfeitLoss))
        })
    };
    let no_shows = concerning(sheet, WarningCode::NoShow, |place, entry| {
        stayed_away(place) && entry.status == EntryStatus::Active
    });
    before_publishing(sheet, draft)
        .into_iter()
        .chain(no_shows)
        .chain(not_checked_in(sheet, number))
        .collect()
}
