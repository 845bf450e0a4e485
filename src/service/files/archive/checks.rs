//! An archive comes from outside, so it must prove what the service takes for granted of its own rows.

use std::collections::HashSet;

use chrono::Datelike;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::news::Change;
use super::{Archive, FORMAT, Incoming, VERSION, size};
use crate::event::{require_room, total_rounds};
use crate::formats::FormatError;
use crate::model::{
    Attachment, Clock, EntryId, EntryStatus, Error, EventRows, LogEntry, Result, Round, RoundStatus,
};
use crate::tournament::GameResult;

pub(super) fn damaged(cause: impl std::fmt::Display) -> Error {
    FormatError::flaw("bad_archive", cause).into()
}

/// What an archive of any version says of itself.
#[derive(Deserialize)]
struct Label {
    format: String,
    version: u32,
}

pub(super) fn read(file: &[u8]) -> Result<Incoming<'_>> {
    read_with_log_after(file, 0)
}

/// For an archive that leaves out its log up to that revision.
pub(super) fn read_with_log_after(file: &[u8], revision: i64) -> Result<Incoming<'_>> {
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let label: Label = serde_json::from_slice(file).map_err(damaged)?;
    if label.format != FORMAT {
        return Err(damaged(format_args!("its format is not {FORMAT}")));
    }
    if label.version > VERSION {
        return Err(FormatError::flaw("newer_archive", label.version).into());
    }

    size::require_modest(file)?;
    parse(file, revision)
}

/// For a file that is known to be an archive of this version, whatever its size.
pub(super) fn parse(file: &[u8], log_after: i64) -> Result<Incoming<'_>> {
    let mut archive: Archive<&RawValue> = serde_json::from_slice(file).map_err(damaged)?;
    archive.event.settings.check()?;
    let mut changes = Vec::new();
    for text in &archive.log {
        changes.push(Change::of(parse_log_entry(text)?));
    }

    let incoming = Incoming { archive, changes };
    check_rules(&incoming, log_after)?;
    Ok(incoming)
}

pub(super) fn parse_log_entry(text: &RawValue) -> Result<LogEntry> {
    serde_json::from_str(text.get()).map_err(damaged)
}

fn check_rules(Incoming { archive, changes }: &Incoming<'_>, log_after: i64) -> Result<()> {
    let rows = &archive.rows;
    let settings = &archive.event.settings;
    require(has_sound_uids(archive), "a uid is malformed")?;
    require(has_whole_log(changes, log_after), "its log has a gap")?;

    let entered: Vec<EntryId> = rows
        .entries
        .iter()
        .filter(|entry| entry.status != EntryStatus::Removed)
        .map(|entry| entry.id)
        .collect();
    let has_room = require_room(settings.format, entered.len()).is_ok();
    require(has_room, "it has too many entries")?;
    require(all_have_players(rows, &entered), "an entry has no player")?;

    check_rounds(rows, total_rounds(settings, entered.len()) as usize)?;
    require(has_sound_game_numbers(rows), "a game is misnumbered")?;
    require(
        seats_nobody_twice(rows),
        "an entry has two tables in a round",
    )?;
    require(has_possible_results(rows), "a result is impossible")?;
    require(
        has_modest_adjustments(rows),
        "its adjustments are too large",
    )?;
    let mut clocks = rows.games.iter().filter_map(|game| game.clock.as_deref());
    require(clocks.all(Clock::is_sound), "a clock is impossible")?;
    require(has_plausible_times(rows, changes), "a time is implausible")?;
    require(
        has_honest_attachments(rows),
        "an attachment is not what it says",
    )
}

fn require(holds: bool, otherwise: &str) -> Result<()> {
    if holds {
        Ok(())
    } else {
        Err(damaged(otherwise))
    }
}

fn has_sound_uids(archive: &Archive<&RawValue>) -> bool {
    let is_uid = |uid: &str| uuid::Uuid::try_parse(uid).is_ok();
    is_uid(&archive.event.uid) && archive.players.iter().all(|player| is_uid(&player.uid))
}

fn has_whole_log(changes: &[Change], after: i64) -> bool {
    let mut numbered = changes.iter().zip(after + 1..);
    !changes.is_empty() && numbered.all(|(change, revision)| change.revision == revision)
}

fn all_have_players(rows: &EventRows, entries: &[EntryId]) -> bool {
    let with_players: HashSet<EntryId> =
        rows.members.iter().map(|member| member.entry_id).collect();
    entries.iter().all(|entry| with_players.contains(entry))
}

fn check_rounds(rows: &EventRows, total: usize) -> Result<()> {
    let mut rounds: Vec<&Round> = rows
        .rounds
        .iter()
        .filter(|round| round.status != RoundStatus::Void)
        .collect();
    rounds.sort_by_key(|round| round.number);

    let has_no_gap = rounds
        .iter()
        .zip(1..)
        .all(|(round, number)| round.number == number);
    require(
        rounds.len() <= total && has_no_gap,
        "its rounds are misnumbered",
    )?;

    let are_drafts_last = rounds.is_sorted_by_key(|round| round.status == RoundStatus::Draft);
    require(are_drafts_last, "a published round follows a draft")
}

fn has_sound_game_numbers(rows: &EventRows) -> bool {
    rows.games
        .iter()
        .all(|game| (1..=10).contains(&game.board) && (1..=9999).contains(&game.sequence))
}

fn seats_nobody_twice(rows: &EventRows) -> bool {
    let mut seated = HashSet::new();
    for pairing in rows.pairings.iter().filter(|pairing| !pairing.is_void) {
        for entry in pairing.entries() {
            if !seated.insert((pairing.round_id, entry)) {
                return false;
            }
        }
    }
    true
}

fn has_possible_results(rows: &EventRows) -> bool {
    rows.games
        .iter()
        .filter_map(|game| game.result())
        .all(|result| GameResult::new(result.first, result.second).is_some())
}

/// Their sum must not overflow.
fn has_modest_adjustments(rows: &EventRows) -> bool {
    rows.adjustments.len() < 50_000 && rows.adjustments.iter().all(|made| made.points.is_modest())
}

fn has_plausible_times(rows: &EventRows, changes: &[Change]) -> bool {
    let of_rounds = rows
        .round_times
        .iter()
        .flat_map(|time| [time.starts_at, time.ends_at]);
    let of_disputes = rows.disputes.iter().map(|case| case.appeal_until);
    let of_log = changes.iter().map(|change| change.mark.logged_at);
    of_rounds
        .chain(of_disputes)
        .flatten()
        .chain(of_log)
        .all(|time| (1800..=2999).contains(&time.year()))
}

fn has_honest_attachments(rows: &EventRows) -> bool {
    rows.attachments.iter().all(|filled| {
        Attachment::media_type_of(&filled.content) == Some(&filled.attachment.media_type)
    })
}
