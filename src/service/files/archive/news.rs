//! Compares an archive's log with the stored one, to find what the archive adds.

use std::collections::HashSet;

use chrono::NaiveDateTime;
use serde::Deserialize;

use crate::model::{EntryId, GameId, LogEntry, LogKind, SETTINGS_BESIDE_PLAY, UserId};
use crate::tournament::GameResult;

/// The field of an `archive_replaced` or a `mirror_started` entry that counts the changes to play which it has undone.
pub(super) const UNDONE_CHANGES: &str = "undone_changes";

/// What is the same of a change in every installation. Its ids are not.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Mark {
    pub logged_at: NaiveDateTime,
    pub kind: String,
    pub round: Option<i32>,
    reason: Option<String>,
}

/// As much of a log entry as it takes to compare two logs.
pub(super) struct Change {
    pub revision: i64,
    pub mark: Mark,
    pub user_id: Option<UserId>,
    pub label: Option<String>,
    pub game_id: Option<GameId>,
    pub result: Option<GameResult>,
    entry_id: Option<EntryId>,
    role: Role,
    /// Those beside play that it changed.
    settings: Vec<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Play,
    Housekeeping,
    /// An archive took the place of so many of the latest changes to play.
    Replacement {
        undone: usize,
    },
}

impl Change {
    pub(super) fn of(entry: LogEntry) -> Self {
        let role = if matches!(
            entry.known_kind(),
            Some(LogKind::ArchiveReplaced | LogKind::MirrorStarted)
        ) {
            let undone = entry.new_value[UNDONE_CHANGES].as_u64().unwrap_or(0);
            Role::Replacement {
                undone: undone as usize,
            }
        } else if entry.is_play() {
            Role::Play
        } else {
            Role::Housekeeping
        };
        let is_changed = |setting: &&str| entry.changed_settings().any(|name| name == *setting);
        Self {
            role,
            settings: SETTINGS_BESIDE_PLAY
                .into_iter()
                .filter(is_changed)
                .collect(),
            revision: entry.revision,
            game_id: entry.game_id,
            result: GameResult::deserialize(&entry.new_value["result"]).ok(),
            user_id: entry.user_id,
            label: entry.label,
            entry_id: entry.entry_id,
            mark: Mark {
                logged_at: entry.logged_at,
                kind: entry.kind,
                round: entry.round_number,
                reason: entry.reason,
            },
        }
    }
}

/// How an archive follows on the stored event.
#[derive(Default)]
pub(super) struct Succession {
    /// The places in the archive's log of the entries that the stored log is to gain, in order.
    pub news: Vec<usize>,
    /// Whether it undoes stored changes to play.
    pub is_replacement: bool,
    /// How many entries this installation logs of its own before those.
    pub own_entries: i64,
    pub entries_revised_here: HashSet<EntryId>,
    pub settings_chosen_here: HashSet<&'static str>,
}

/// How the logs of two copies of an event differ.
pub(super) struct Comparison<'a> {
    /// The stored changes to play since the two last agreed. With any, the archive diverges.
    pub stored_play: Vec<&'a Change>,
    /// The archive's changes to play since then.
    pub archive_play: Vec<&'a Change>,
    /// The other changes that only the stored copy has.
    stored_housekeeping: Vec<&'a Change>,
    archive_housekeeping: Vec<&'a Change>,
    archive: &'a [Change],
}

impl<'a> Comparison<'a> {
    pub(super) fn of(stored: &'a [Change], archive: &'a [Change]) -> Self {
        let mut stored_play = play_in_force(stored);
        let mut archive_play = play_in_force(archive);
        let side_by_side = stored_play.iter().zip(&archive_play);
        let agreed = side_by_side
            .take_while(|(own, sent)| own.mark == sent.mark)
            .count();
        Self {
            stored_play: stored_play.split_off(agreed),
            archive_play: archive_play.split_off(agreed),
            stored_housekeeping: housekeeping_only_in(stored, archive),
            archive_housekeeping: housekeeping_only_in(archive, stored),
            archive,
        }
    }

    /// A replacement logs itself.
    pub(super) fn succession(&self) -> Succession {
        let changes = self.archive_play.iter().chain(&self.archive_housekeeping);
        let mut news: Vec<usize> = changes.map(|change| change.revision as usize - 1).collect();
        news.sort_unstable();
        let is_replacement = !self.stored_play.is_empty();
        Succession {
            news,
            is_replacement,
            own_entries: is_replacement.into(),
            entries_revised_here: self.entries_revised_here(),
            settings_chosen_here: self.settings_chosen_here(),
        }
    }

    /// The entries whose players were revised here by changes that the archive does not know.
    fn entries_revised_here(&self) -> HashSet<EntryId> {
        self.stored_housekeeping
            .iter()
            .filter_map(|own| own.entry_id)
            .collect()
    }

    /// The settings that were changed here after the archive last changed them.
    fn settings_chosen_here(&self) -> HashSet<&'static str> {
        let mut chosen = HashSet::new();
        for own in &self.stored_housekeeping {
            for setting in &own.settings {
                let overrules = |sent: &Change| {
                    sent.settings.contains(setting) && sent.mark.logged_at > own.mark.logged_at
                };
                if !self.archive.iter().any(overrules) {
                    chosen.insert(*setting);
                }
            }
        }
        chosen
    }
}

/// Without what a replacement has undone.
fn play_in_force(log: &[Change]) -> Vec<&Change> {
    let mut play = Vec::new();
    for change in log {
        match change.role {
            Role::Play => play.push(change),
            Role::Replacement { undone } => play.truncate(play.len().saturating_sub(undone)),
            Role::Housekeeping => {}
        }
    }
    play
}

/// A replacement is not among these, since it means something only in the log that it was made in.
fn housekeeping_only_in<'a>(log: &'a [Change], other: &[Change]) -> Vec<&'a Change> {
    let known: HashSet<&Mark> = other.iter().map(|change| &change.mark).collect();
    log.iter()
        .filter(|change| change.role == Role::Housekeeping && !known.contains(&change.mark))
        .collect()
}
