//! An archive comes from outside, so it must prove what the service takes for granted of its own rows.

use std::collections::HashSet;

use serde::Deserialize;

use super::{Archive, FORMAT, VERSION};
use crate::formats::FormatError;
use crate::model::{Attachment, Entry, EntryId, EntryStatus, Error, Result, Round, RoundStatus};
use crate::tournament::GameResult;

/// Bounds the memory that parsing takes.
const MOST_VALUES: usize = 6_000_000;

pub(super) fn damaged(cause: impl std::fmt::Display) -> Error {
    FormatError::flaw("bad_archive", cause).into()
}

pub(super) fn read(file: &[u8]) -> Result<Archive> {
    #[derive(Deserialize)]
    struct Label {
        format: String,
        version: u32,
    }
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let label: Label = serde_json::from_slice(file).map_err(damaged)?;
    if label.format != FORMAT {
        return Err(damaged(format_args!("its format is not {FORMAT}")));
    } else if label.version > VERSION {
        return Err(FormatError::flaw("newer_archive", label.version).into());
    } else if file.iter().filter(|byte| b",[".contains(byte)).count() > MOST_VALUES {
        return Err(damaged(format_args!(
            "it holds more than {MOST_VALUES} values"
        )));
    }
    let mut archive: Archive = serde_json::from_slice(file).map_err(damaged)?;
    archive.event.settings.check()?;
    archive
        .broken_rule()
        .map_or(Ok(archive), |rule| Err(damaged(rule)))
}

fn are_distinct<T: Eq + std::hash::Hash>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = HashSet::new();
    items.into_iter().all(|item| seen.insert(item))
}

impl Archive {
    fn broken_rule(&self) -> Option<&'static str> {
        let (rows, is_uid) = (&self.rows, |uid: &str| uuid::Uuid::try_parse(uid).is_ok());
        let entered: Vec<&Entry> = rows
            .entries
            .iter()
            .filter(|entry| entry.status != EntryStatus::Removed)
            .collect();
        let mut rounds: Vec<&Round> = rows
            .rounds
            .iter()
            .filter(|round| round.status != RoundStatus::Void)
            .collect();
        rounds.sort_by_key(|round| round.number);
        let total = crate::event::total_rounds(&self.event.settings, entered.len());
        let seats = rows
            .pairings
            .iter()
            .filter(|pairing| !pairing.is_void)
            .flat_map(|pairing| pairing.entries().map(|entry| (pairing.round_id, entry)));
        let times = rows
            .round_times
            .iter()
            .flat_map(|time| [time.starts_at, time.ends_at])
            .chain(rows.disputes.iter().map(|case| case.appeal_until));
        let mut times = times
            .flatten()
            .chain(self.log.iter().map(|entry| entry.logged_at));
        let with_members: HashSet<EntryId> =
            rows.members.iter().map(|member| member.entry_id).collect();
        let rules = [
            (
                is_uid(&self.event.uid) && self.players.iter().all(|player| is_uid(&player.uid)),
                "a uid is malformed",
            ),
            (
                !self.log.is_empty()
                    && self
                        .log
                        .iter()
                        .zip(1..)
                        .all(|(entry, revision)| entry.revision == revision),
                "its log has a gap",
            ),
            (
                crate::event::require_room(self.event.settings.format, entered.len()).is_ok(),
                "it has too many entries",
            ),
            (
                entered.iter().all(|entry| with_members.contains(&entry.id)),
                "an entry has no player",
            ),
            (
                rounds.len() <= total as usize
                    && rounds
                        .iter()
                        .zip(1..)
                        .all(|(round, number)| round.number == number),
                "its rounds are misnumbered",
            ),
            (
                rounds.is_sorted_by_key(|round| round.status == RoundStatus::Draft),
                "a published round follows a draft",
            ),
            (
                rows.games.iter().all(|game| {
                    (1..=10).contains(&game.board) && (1..=9999).contains(&game.sequence)
                }),
                "a game is misnumbered",
            ),
            (are_distinct(seats), "an entry has two tables in a round"),
            (
                rows.games.iter().all(|game| {
                    game.result()
                        .is_none_or(|result| GameResult::new(result.first, result.second).is_some())
                }),
                "a result is impossible",
            ),
            (
                rows.adjustments.iter().all(|made| made.points.is_modest())
                    && rows.adjustments.len() < 50_000,
                "its adjustments are too large",
            ),
            (
                times.all(|time| (1800..=2999).contains(&chrono::Datelike::year(&time))),
                "a time is implausible",
            ),
            (
                rows.attachments.iter().all(|filled| {
                    Attachment::media_type_of(&filled.content)
                        == Some(&filled.attachment.media_type)
                }),
                "an attachment is not what it says",
            ),
        ];
        rules
            .into_iter()
            .find(|(holds, _)| !holds)
            .map(|(_, rule)| rule)
    }
}
