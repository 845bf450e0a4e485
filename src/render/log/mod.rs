//! An event's log as sentences: who did what and where, what it was and what it became.

mod cases;
mod clocks;
mod entries;
mod event;
mod fields;
mod games;
mod requests;
mod rounds;
mod settings;
#[cfg(test)]
mod tests;

pub(crate) use cases::effects_of_ruling;

use chrono::{DateTime, Utc};
use serde::de::DeserializeOwned;

use super::narrator::{Difference, Narrator};
use crate::model::log_details::{LoggedCase, read_details};
use crate::model::{DisputeId, GameId, LogEntry, LogKind, LogTopic, Message};

/// One change, or a run of moves in one game.
#[derive(Debug)]
pub(crate) struct Story {
    pub revision: i64,
    pub at: DateTime<Utc>,
    /// `None` for a kind that came in an archive of a later version.
    pub topic: Option<LogTopic>,
    pub sentence: String,
    /// Further sentences.
    pub remarks: Vec<String>,
    pub differences: Vec<Difference>,
    pub reason: Option<String>,
    /// A game that can still be opened.
    pub game: Option<GameId>,
    pub case: Option<DisputeId>,
}

/// What each kind of entry has to say for itself.
struct Told {
    /// It still lacks `$who`.
    sentence: Message,
    remarks: Vec<String>,
    differences: Vec<Difference>,
}

impl From<Message> for Told {
    fn from(sentence: Message) -> Self {
        Self {
            sentence,
            remarks: Vec::new(),
            differences: Vec::new(),
        }
    }
}

impl Told {
    fn remarking(mut self, remarks: impl IntoIterator<Item = String>) -> Self {
        self.remarks.extend(remarks);
        self
    }

    fn showing(mut self, differences: impl IntoIterator<Item = Difference>) -> Self {
        self.differences.extend(differences);
        self
    }
}

/// One entry while it is being told.
#[derive(Clone, Copy)]
struct Telling<'a> {
    narrator: Narrator<'a>,
    logged: &'a LogEntry,
}

/// Tells one entry, or several that add actions to one game. They come oldest first.
pub(crate) fn tell(narrator: Narrator<'_>, run: &[LogEntry]) -> Option<Story> {
    let logged = run.last()?;
    let telling = Telling { narrator, logged };
    let told = match logged.known_kind() {
        Some(kind) => telling.of_kind(kind, run),
        None => Message::new("log-unknown").into(),
    };

    let mut authors = Vec::new();
    for author in run.iter().map(|logged| author(narrator, logged)) {
        if !authors.contains(&author) {
            authors.push(author);
        }
    }
    let case = telling.after::<LoggedCase>().dispute_id;
    Some(Story {
        revision: logged.revision,
        at: logged.logged_at.and_utc(),
        topic: logged.known_kind().map(LogKind::topic),
        sentence: narrator.say(&told.sentence.texts("who", authors)),
        remarks: told.remarks,
        differences: told.differences,
        reason: logged.reason.clone(),
        game: logged.game_id.filter(|id| narrator.state.game(*id).is_ok()),
        case: case.filter(|id| narrator.state.case(*id).is_ok()),
    })
}

fn author(narrator: Narrator<'_>, logged: &LogEntry) -> String {
    if logged.author_entry_id.is_some() {
        return narrator.entry(logged.author_entry_id);
    }
    let user = logged.user_id.and_then(|id| narrator.names.users.get(&id));
    match (user, &logged.label) {
        (Some(user), Some(token)) => {
            let program = Message::new("log-program").text("name", user);
            narrator.say(&program.text("token", token))
        }
        (Some(name), None) | (None, Some(name)) => name.clone(),
        (None, None) => narrator.word("log-someone"),
    }
}

impl Telling<'_> {
    fn of_kind(self, kind: LogKind, run: &[LogEntry]) -> Told {
        let plain = Message::term("log", kind);
        match kind {
            LogKind::EventCreated => self.event_created(plain),
            LogKind::EventChanged => Told::from(plain).showing(self.changed_settings()),
            LogKind::EventFinished
            | LogKind::EventReopened
            | LogKind::RegistrationReceived
            | LogKind::RegistrationDeclined
            | LogKind::MirrorDisconnected
            | LogKind::MirrorStarted
            | LogKind::MirrorEnded => plain.into(),
            LogKind::WebhookAdded | LogKind::MirrorConnected => {
                self.naming_host(plain, self.after())
            }
            LogKind::WebhookRemoved => self.naming_host(plain, self.before()),
            LogKind::ArchiveReplaced => self.archive_replaced(plain),
            LogKind::SeriesChanged => self.series_changed(plain),
            LogKind::PlayoffCreated => self.playoff_created(plain),
            LogKind::PlayoffSettled => self.playoff_settled(plain),
            LogKind::StaffChanged => self.staff_changed(plain),
            LogKind::TokenCreated => self.token(plain, self.after()),
            LogKind::TokenRevoked => self.token(plain, self.before()),

            LogKind::EntriesCheckedIn => self.all_checked_in(plain),
            LogKind::EntryAdded => self.entry_added(plain),
            LogKind::EntryChanged => self.entry_changed(plain),
            LogKind::TeamChanged => self.about_entry(plain).showing(self.changed_fields()),
            LogKind::EntryWithdrawn => self
                .about_entry(plain)
                .showing(self.listed_results())
                .remarking(self.no_shows()),
            LogKind::EntryRemoved
            | LogKind::EntryReturned
            | LogKind::PlayerDetailsChanged
            | LogKind::PlayerErased
            | LogKind::PlayersMerged => self.about_entry(plain),
            LogKind::ByeChanged => self.bye_changed(plain),
            LogKind::PointsAdjusted => self.points(plain, &self.after()),
            LogKind::AdjustmentRemoved => self.points(plain, &self.before()),
            LogKind::TrfImported
            | LogKind::ResultsImported
            | LogKind::EntriesImported
            | LogKind::QualifiersEntered
            | LogKind::SectionMerged
            | LogKind::SectionEmptied => self.entries_moved(plain),
            LogKind::LotsDrawn | LogKind::LotsUndone => self.renumbered(plain),
            LogKind::PaymentsImported => self.payments_imported(plain),
            LogKind::SeededFromRatings => self.seeded(plain),

            LogKind::LinksIssued => self.links_issued(plain),
            LogKind::LinkEnded => self.about_entry(plain),
            LogKind::RequestMade
            | LogKind::RequestContested
            | LogKind::RequestDeclined
            | LogKind::RequestWithdrawn => self.about_request(plain),

            LogKind::RoundPaired | LogKind::DraftEdited | LogKind::RoundRepaired => {
                self.about_round(plain).showing(self.changed_tables())
            }
            LogKind::DraftDeleted | LogKind::RoundLocked | LogKind::RoundUnlocked => {
                self.about_round(plain)
            }
            LogKind::RoundPublished => self.about_round(plain).showing(self.listed_results()),
            LogKind::RoundUnpaired => self.round_unpaired(plain),
            LogKind::RoundTimesChanged => self.about_round(plain).showing(self.changed_fields()),
            LogKind::LineupHandedIn => self.lineup_handed_in(plain),
            LogKind::LineupsRevealed => self.lineups_revealed(plain),

            LogKind::ActionsAdded => self.actions_added(plain, run),
            LogKind::RecordReplaced => self.record_replaced(plain),
            LogKind::ActionTakenBack => self.record_changed(plain),
            LogKind::DrawOffered => self.draw_offered(plain),
            LogKind::DrawDeclined => self.about_game(plain),
            LogKind::TimeLeftNoted => self.time_left_noted(plain),
            LogKind::ResultEntered => self.result_entered(plain),
            LogKind::ResultChanged | LogKind::RatedResultChanged | LogKind::ResultCleared => {
                self.result_changed(plain)
            }
            LogKind::ResultsEntered => Told::from(plain).showing(self.listed_results()),

            LogKind::PlayerReady => self.about_game(plain),
            LogKind::GameForfeited => self.record_changed(plain),
            LogKind::ClocksPaused | LogKind::ClocksResumed => self.clocks_switched(kind),
            LogKind::ClockAdjusted => self.clock_adjusted(plain),
            LogKind::ClocksRestored => self.clocks_restored(plain),
            LogKind::LeaveTaken => self.leave_taken(plain),
            LogKind::AutomationStopped => self.automation_stopped(plain),

            LogKind::DisputeOpened
            | LogKind::DisputeAppealed
            | LogKind::StatementAdded
            | LogKind::AttachmentAdded => self.about_case(plain),
            LogKind::DisputeWithdrawn => self.case_withdrawn(plain),
            LogKind::DisputeRuled => self.case_ruled(plain),
        }
    }

    fn before<T: DeserializeOwned + Default>(self) -> T {
        read_details(&self.logged.old_value)
    }

    fn after<T: DeserializeOwned + Default>(self) -> T {
        read_details(&self.logged.new_value)
    }

    /// A line that gives a value, with no earlier one.
    fn fact(self, label: &'static str, value: String) -> Difference {
        Difference {
            label: self.narrator.word(label),
            before: None,
            after: value,
        }
    }

    fn or_none(self, value: Option<impl ToString>) -> String {
        let text = value.map(|value| value.to_string());
        text.filter(|text| !text.is_empty())
            .unwrap_or_else(|| self.narrator.word("log-none"))
    }
}

/// Pairs the new values with the old ones of the same label, and keeps those that differ.
fn compare(before: &[Difference], after: Vec<Difference>) -> Vec<Difference> {
    let with_old_value = |new: Difference| {
        let old = before.iter().find(|old| old.label == new.label);
        Difference {
            before: old.map(|old| old.after.clone()),
            ..new
        }
    };
    after
        .into_iter()
        .map(with_old_value)
        .filter(|line| line.before.as_ref() != Some(&line.after))
        .collect()
}
