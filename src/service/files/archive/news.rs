//! Compares an archive's log with the stored one, to find what the archive adds.

use std::collections::HashSet;

use chrono::NaiveDateTime;

use crate::model::{Code, EntryId, LogEntry, Result};

/// What is the same of a change in every installation. Its ids are not.
#[derive(PartialEq, Eq, Hash)]
struct Mark {
    logged_at: NaiveDateTime,
    kind: String,
    round: Option<i32>,
    reason: Option<String>,
}

impl Mark {
    fn of(entry: &LogEntry) -> Self {
        Self {
            logged_at: entry.logged_at,
            kind: entry.kind.clone(),
            round: entry.round_number,
            reason: entry.reason.clone(),
        }
    }
}

/// Cuts the incoming log down to what it adds to the stored one.
pub(super) fn keep_news(stored: &[LogEntry], incoming: &mut Vec<LogEntry>) -> Result<()> {
    let first_new = first_new_play(stored, incoming)?;
    let known: HashSet<Mark> = stored.iter().map(Mark::of).collect();
    incoming.retain(|entry| {
        if entry.is_play() {
            first_new.is_some_and(|revision| entry.revision >= revision)
        } else {
            !known.contains(&Mark::of(entry))
        }
    });
    Ok(())
}

/// The revision at which the incoming play goes beyond the stored play, which it must begin with.
fn first_new_play(stored: &[LogEntry], incoming: &[LogEntry]) -> Result<Option<i64>> {
    let mut incoming_play = incoming.iter().filter(|entry| entry.is_play());
    for own in stored.iter().filter(|entry| entry.is_play()) {
        if incoming_play.next().map(Mark::of) != Some(Mark::of(own)) {
            return Err(
                Code::ArchiveDiverges.with(|message| message.number("revision", own.revision))
            );
        }
    }
    Ok(incoming_play.next().map(|entry| entry.revision))
}

/// The entries whose players were revised here by changes that the archive does not know.
pub(super) fn revised_only_here(stored: &[LogEntry], incoming: &[LogEntry]) -> HashSet<EntryId> {
    let sent: HashSet<Mark> = incoming.iter().map(Mark::of).collect();
    stored
        .iter()
        .filter(|own| !sent.contains(&Mark::of(own)))
        .filter_map(|own| own.entry_id)
        .collect()
}
