//! The kinds of change that an event's log records, and what follows from each.

use strum::{Display, EnumMessage, EnumString, VariantArray};

use super::{Message, Subject};

/// The log stores these in snake case, and clients act on them, so none is ever renamed.
/// The API's document lists each with its comment.
#[derive(Clone, Copy, Debug, Display, EnumMessage, EnumString, VariantArray, PartialEq, Eq)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum LogKind {
    // The event itself
    /// The event was created.
    EventCreated,
    /// Its settings were changed.
    EventChanged,
    /// It was finished, which froze its results and pairings.
    EventFinished,
    /// It was reopened after it had been finished.
    EventReopened,
    /// Its entries, rounds and results came from a TRF file.
    TrfImported,
    /// Its entries, rounds and results came from a table of past results.
    ResultsImported,
    /// An archive took the place of all that it held. Read everything again.
    ArchiveReplaced,
    // Entries
    /// A player or a team was entered.
    EntryAdded,
    /// An entry's details were changed, such as its rating or its check-in.
    EntryChanged,
    /// An entry was deleted.
    EntryRemoved,
    /// An entry left. Its open games may have been forfeited.
    EntryWithdrawn,
    /// An entry that had left came back.
    EntryReturned,
    /// A roster was entered from a file.
    EntriesImported,
    /// Many entries were checked in or out at once.
    EntriesCheckedIn,
    /// A team got another name, captain or players.
    TeamChanged,
    /// An entry was given a bye for a round, or gave it up.
    ByeChanged,
    /// Points were given or taken outside any game.
    PointsAdjusted,
    /// Such points were taken back.
    AdjustmentRemoved,
    /// The start numbers were drawn.
    LotsDrawn,
    /// The start numbers follow the ratings again.
    LotsUndone,
    /// The entries took their ratings from the rating list.
    SeededFromRatings,
    /// Someone asked to be entered.
    RegistrationReceived,
    /// Such a request was declined.
    RegistrationDeclined,
    /// A list said what some entries have paid.
    PaymentsImported,
    // What players do for themselves
    /// Entries were given new links.
    LinksIssued,
    /// An entry's link was ended.
    LinkEnded,
    /// A player asked for an absence, or reported a result or a scoresheet.
    RequestMade,
    /// The opponent disagreed with such a report.
    RequestContested,
    /// The staff declined a request.
    RequestDeclined,
    /// A player took their request back.
    RequestWithdrawn,
    // Rounds
    /// A round was paired, as a draft.
    RoundPaired,
    /// A draft's tables were changed.
    DraftEdited,
    /// A draft was thrown away.
    DraftDeleted,
    /// A round's pairings were published. It carries all of the round's games.
    RoundPublished,
    /// A published round's tables were changed. It carries all of the round's games.
    RoundRepaired,
    /// The last published round was taken back, and its games annulled.
    RoundUnpaired,
    /// A round's results and pairings were frozen.
    RoundLocked,
    /// They can be changed again.
    RoundUnlocked,
    /// A round's start or end was set.
    RoundTimesChanged,
    /// A team handed in its line-up for a round.
    LineupHandedIn,
    /// A round's line-ups were revealed, which gave its games their players.
    LineupsRevealed,
    // Games
    /// Actions were added to a game's record. The last may have given it its result.
    ActionsAdded,
    /// A game's whole record was entered, replaced or removed.
    RecordReplaced,
    /// A player offered a draw.
    DrawOffered,
    /// The opponent declined it.
    DrawDeclined,
    /// The last actions of a record were taken back.
    ActionTakenBack,
    /// The time left on a game's clocks was noted.
    TimeLeftNoted,
    /// A game was given its result.
    ResultEntered,
    /// A game's result was corrected.
    ResultChanged,
    /// What a game counts for in ratings was changed, and not what it counts for in the standings.
    RatedResultChanged,
    /// A game's result was removed.
    ResultCleared,
    /// Many results were entered at once.
    ResultsEntered,
    // Clocks
    /// A player said that they are at the board.
    PlayerReady,
    /// A game was forfeited, since a player or both had not shown up.
    GameForfeited,
    /// An arbiter paused the clock of a game, or those of a round.
    ClocksPaused,
    /// They run again.
    ClocksResumed,
    /// An arbiter gave a player time, or took some.
    ClockAdjusted,
    /// The running clocks were given back the time of an outage.
    ClocksRestored,
    /// A correspondence player stopped their clocks for some days.
    LeaveTaken,
    /// The service could not go on to the next round by itself, and waits for the staff.
    AutomationStopped,
    // Cases
    /// A case was opened.
    DisputeOpened,
    /// A case was decided. Its remedies may have changed games and points.
    DisputeRuled,
    /// A ruling was appealed.
    DisputeAppealed,
    /// A case or an appeal was withdrawn.
    DisputeWithdrawn,
    /// A statement was added to a case.
    StatementAdded,
    /// A photograph or a scan was added to a case.
    AttachmentAdded,
    // Sections and stages
    /// The event joined or left a series.
    SeriesChanged,
    /// The best of another event were entered.
    QualifiersEntered,
    /// Its entries moved to another section.
    SectionEmptied,
    /// It took in the entries of another section.
    SectionMerged,
    /// An event was created to settle a tie in this one.
    PlayoffCreated,
    /// That play-off was finished, and its order now breaks the tie.
    PlayoffSettled,
    // The register and accounts
    /// A player's name or other details were corrected in the register.
    PlayerDetailsChanged,
    /// A player's private details, and perhaps their name, were erased.
    PlayerErased,
    /// Two players of the register were found to be one.
    PlayersMerged,
    /// A user's role in the event was given, changed or ended.
    StaffChanged,
    /// An API token was made.
    TokenCreated,
    /// An API token was revoked.
    TokenRevoked,
    // Publishing
    /// A webhook was added.
    WebhookAdded,
    /// A webhook was removed.
    WebhookRemoved,
    /// The event began to be sent to a server, which keeps a copy of it.
    MirrorConnected,
    /// It is no longer sent there.
    MirrorDisconnected,
    /// The event became the read-only copy of one that is run in a hall. Read everything again.
    MirrorStarted,
    /// It is no longer such a copy, and can be changed here.
    MirrorEnded,
}

snake_case_enum! {
    /// The sorts of change that a reader of the log can ask for.
    #[derive(VariantArray)]
    enum LogTopic { Results, Moves, Rounds, Entries, Cases, Event, Staff }
}

/// Whether the public is told of a change. The staff are told of every one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Publicity {
    AtOnce,
    /// Once the event's delay has passed, or at once if the game gets its result.
    AfterDelay,
    /// Only if the case marks a table or changes the standings. Its parties are always told.
    IfItAffectsPlay,
    /// Only the entries that it lists are told.
    ToThoseConcerned,
    Never,
}

/// Whether two copies of an event must agree on a change, for one's archive to continue the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relevance {
    Play,
    /// Each copy also makes this change by itself, when it falls due.
    PlayUnlessAutomatic,
    /// Unless it changes only settings that play does not depend on.
    PlayIfItsSettingsAre,
    /// It concerns one installation's register, accounts or waiting list.
    Housekeeping,
}

impl LogKind {
    pub(crate) const fn publicity(self) -> Publicity {
        match self {
            Self::EventCreated
            | Self::EventChanged
            | Self::EventFinished
            | Self::EventReopened
            | Self::TrfImported
            | Self::ResultsImported
            | Self::ArchiveReplaced
            | Self::EntryAdded
            | Self::EntryChanged
            | Self::EntryRemoved
            | Self::EntryWithdrawn
            | Self::EntryReturned
            | Self::EntriesImported
            | Self::EntriesCheckedIn
            | Self::TeamChanged
            | Self::ByeChanged
            | Self::PointsAdjusted
            | Self::AdjustmentRemoved
            | Self::LotsDrawn
            | Self::LotsUndone
            | Self::SeededFromRatings
            | Self::RoundPublished
            | Self::RoundRepaired
            | Self::RoundUnpaired
            | Self::RoundLocked
            | Self::RoundUnlocked
            | Self::RoundTimesChanged
            | Self::LineupHandedIn
            | Self::QualifiersEntered
            | Self::SectionEmptied
            | Self::SectionMerged
            | Self::PlayoffCreated
            | Self::PlayoffSettled
            | Self::DrawOffered
            | Self::DrawDeclined
            | Self::ActionTakenBack
            | Self::TimeLeftNoted
            | Self::ResultEntered
            | Self::ResultChanged
            | Self::RatedResultChanged
            | Self::ResultCleared
            | Self::ResultsEntered
            | Self::LineupsRevealed
            | Self::PlayerDetailsChanged
            | Self::PlayerErased
            | Self::PlayersMerged
            | Self::SeriesChanged
            | Self::MirrorStarted
            | Self::PlayerReady
            | Self::GameForfeited
            | Self::ClocksPaused
            | Self::ClocksResumed
            | Self::ClockAdjusted
            | Self::ClocksRestored
            | Self::LeaveTaken
            | Self::MirrorEnded => Publicity::AtOnce,
            Self::ActionsAdded | Self::RecordReplaced => Publicity::AfterDelay,
            Self::DisputeOpened
            | Self::DisputeRuled
            | Self::DisputeAppealed
            | Self::DisputeWithdrawn => Publicity::IfItAffectsPlay,
            Self::RequestMade
            | Self::RequestContested
            | Self::RequestDeclined
            | Self::RequestWithdrawn
            | Self::StatementAdded
            | Self::AttachmentAdded => Publicity::ToThoseConcerned,
            Self::RoundPaired
            | Self::LinksIssued
            | Self::LinkEnded
            | Self::DraftEdited
            | Self::DraftDeleted
            | Self::RegistrationReceived
            | Self::RegistrationDeclined
            | Self::PaymentsImported
            | Self::StaffChanged
            | Self::TokenCreated
            | Self::TokenRevoked
            | Self::WebhookAdded
            | Self::WebhookRemoved
            | Self::MirrorConnected
            | Self::AutomationStopped
            | Self::MirrorDisconnected => Publicity::Never,
        }
    }

    pub(crate) const fn relevance(self) -> Relevance {
        match self {
            Self::EventCreated
            | Self::EventFinished
            | Self::EventReopened
            | Self::TrfImported
            | Self::ResultsImported
            | Self::EntryAdded
            | Self::EntryChanged
            | Self::EntryRemoved
            | Self::EntryWithdrawn
            | Self::EntryReturned
            | Self::EntriesImported
            | Self::EntriesCheckedIn
            | Self::TeamChanged
            | Self::ByeChanged
            | Self::PointsAdjusted
            | Self::AdjustmentRemoved
            | Self::LotsDrawn
            | Self::LotsUndone
            | Self::SeededFromRatings
            | Self::RoundPublished
            | Self::RoundRepaired
            | Self::RoundUnpaired
            | Self::RoundLocked
            | Self::RoundUnlocked
            | Self::RoundTimesChanged
            | Self::LineupHandedIn
            | Self::QualifiersEntered
            | Self::SectionEmptied
            | Self::SectionMerged
            | Self::PlayoffCreated
            | Self::PlayoffSettled
            | Self::DrawOffered
            | Self::DrawDeclined
            | Self::ActionTakenBack
            | Self::TimeLeftNoted
            | Self::ResultEntered
            | Self::ResultChanged
            | Self::RatedResultChanged
            | Self::ResultCleared
            | Self::ResultsEntered
            | Self::ActionsAdded
            | Self::RecordReplaced
            | Self::RoundPaired
            | Self::DraftEdited
            | Self::DraftDeleted
            | Self::StatementAdded
            | Self::AttachmentAdded
            | Self::DisputeOpened
            | Self::DisputeRuled
            | Self::DisputeAppealed
            | Self::PlayerReady
            | Self::GameForfeited
            | Self::ClocksPaused
            | Self::ClocksResumed
            | Self::ClockAdjusted
            | Self::LeaveTaken
            | Self::DisputeWithdrawn => Relevance::Play,
            Self::LineupsRevealed => Relevance::PlayUnlessAutomatic,
            Self::EventChanged => Relevance::PlayIfItsSettingsAre,
            Self::PlayerDetailsChanged
            | Self::PlayerErased
            | Self::PlayersMerged
            | Self::SeriesChanged
            | Self::RegistrationReceived
            | Self::RegistrationDeclined
            | Self::PaymentsImported
            | Self::ArchiveReplaced
            | Self::StaffChanged
            | Self::TokenCreated
            | Self::TokenRevoked
            | Self::LinksIssued
            | Self::LinkEnded
            | Self::RequestMade
            | Self::RequestContested
            | Self::RequestDeclined
            | Self::RequestWithdrawn
            | Self::WebhookAdded
            | Self::WebhookRemoved
            | Self::MirrorConnected
            | Self::MirrorDisconnected
            | Self::MirrorStarted
            | Self::AutomationStopped
            | Self::ClocksRestored
            | Self::MirrorEnded => Relevance::Housekeeping,
        }
    }

    pub(crate) const fn topic(self) -> LogTopic {
        match self {
            Self::ResultEntered
            | Self::ResultChanged
            | Self::RatedResultChanged
            | Self::ResultCleared
            | Self::ResultsEntered
            | Self::PointsAdjusted
            | Self::GameForfeited
            | Self::AdjustmentRemoved => LogTopic::Results,
            Self::ActionsAdded
            | Self::RecordReplaced
            | Self::DrawOffered
            | Self::DrawDeclined
            | Self::ActionTakenBack
            | Self::PlayerReady
            | Self::ClocksPaused
            | Self::ClocksResumed
            | Self::ClockAdjusted
            | Self::ClocksRestored
            | Self::LeaveTaken
            | Self::TimeLeftNoted => LogTopic::Moves,
            Self::RoundPaired
            | Self::DraftEdited
            | Self::DraftDeleted
            | Self::RoundPublished
            | Self::RoundRepaired
            | Self::RoundUnpaired
            | Self::RoundLocked
            | Self::RoundUnlocked
            | Self::RoundTimesChanged
            | Self::LineupHandedIn
            | Self::AutomationStopped
            | Self::LineupsRevealed => LogTopic::Rounds,
            Self::EntryAdded
            | Self::EntryChanged
            | Self::EntryRemoved
            | Self::EntryWithdrawn
            | Self::EntryReturned
            | Self::EntriesImported
            | Self::EntriesCheckedIn
            | Self::TeamChanged
            | Self::ByeChanged
            | Self::LotsDrawn
            | Self::LotsUndone
            | Self::SeededFromRatings
            | Self::RegistrationReceived
            | Self::RegistrationDeclined
            | Self::PaymentsImported
            | Self::QualifiersEntered
            | Self::PlayerDetailsChanged
            | Self::PlayerErased
            | Self::PlayersMerged
            | Self::LinksIssued
            | Self::LinkEnded
            | Self::RequestMade
            | Self::RequestContested
            | Self::RequestDeclined
            | Self::RequestWithdrawn => LogTopic::Entries,
            Self::DisputeOpened
            | Self::DisputeRuled
            | Self::DisputeAppealed
            | Self::DisputeWithdrawn
            | Self::StatementAdded
            | Self::AttachmentAdded => LogTopic::Cases,
            Self::EventCreated
            | Self::EventChanged
            | Self::EventFinished
            | Self::EventReopened
            | Self::TrfImported
            | Self::ResultsImported
            | Self::ArchiveReplaced
            | Self::SeriesChanged
            | Self::SectionEmptied
            | Self::SectionMerged
            | Self::PlayoffCreated
            | Self::PlayoffSettled
            | Self::MirrorConnected
            | Self::MirrorDisconnected
            | Self::MirrorStarted
            | Self::MirrorEnded => LogTopic::Event,
            Self::StaffChanged
            | Self::TokenCreated
            | Self::TokenRevoked
            | Self::WebhookAdded
            | Self::WebhookRemoved => LogTopic::Staff,
        }
    }

    /// What such a change touches, for an entry that does not say what it touched.
    pub(crate) const fn usual_subjects(self) -> &'static [Subject] {
        use Subject::{Entries, Event, Moves, Pairings, Results, Standings};
        match self {
            Self::TrfImported
            | Self::ResultsImported
            | Self::ArchiveReplaced
            | Self::MirrorStarted => Subject::VARIANTS,
            Self::EventCreated
            | Self::EventFinished
            | Self::EventReopened
            | Self::RoundLocked
            | Self::RoundUnlocked
            | Self::RoundTimesChanged
            | Self::SeriesChanged
            | Self::PlayoffCreated
            | Self::MirrorEnded => &[Event],
            Self::EventChanged => &[Event, Standings],
            Self::EntryAdded
            | Self::EntryChanged
            | Self::EntryRemoved
            | Self::EntryWithdrawn
            | Self::EntryReturned
            | Self::EntriesImported
            | Self::TeamChanged
            | Self::ByeChanged
            | Self::LotsDrawn
            | Self::LotsUndone
            | Self::SeededFromRatings
            | Self::QualifiersEntered
            | Self::SectionEmptied
            | Self::SectionMerged
            | Self::PlayerDetailsChanged
            | Self::PlayerErased
            | Self::PlayersMerged => &[Entries, Standings],
            Self::EntriesCheckedIn => &[Entries],
            Self::PointsAdjusted
            | Self::AdjustmentRemoved
            | Self::PlayoffSettled
            | Self::DisputeOpened
            | Self::DisputeAppealed
            | Self::DisputeWithdrawn => &[Standings],
            Self::RoundPublished
            | Self::RoundRepaired
            | Self::RoundUnpaired
            | Self::LineupHandedIn
            | Self::LineupsRevealed => &[Pairings, Standings],
            Self::ActionsAdded
            | Self::RecordReplaced
            | Self::DrawOffered
            | Self::DrawDeclined
            | Self::ActionTakenBack
            | Self::PlayerReady
            | Self::ClocksPaused
            | Self::ClocksResumed
            | Self::ClockAdjusted
            | Self::ClocksRestored
            | Self::LeaveTaken
            | Self::TimeLeftNoted => &[Moves],
            Self::ResultEntered
            | Self::ResultChanged
            | Self::RatedResultChanged
            | Self::ResultCleared
            | Self::GameForfeited
            | Self::ResultsEntered => &[Results, Standings],
            Self::DisputeRuled => &[Pairings, Results, Moves, Standings, Entries],
            Self::RegistrationReceived
            | Self::RegistrationDeclined
            | Self::PaymentsImported
            | Self::LinksIssued
            | Self::LinkEnded
            | Self::RequestMade
            | Self::RequestContested
            | Self::RequestDeclined
            | Self::RequestWithdrawn
            | Self::RoundPaired
            | Self::DraftEdited
            | Self::DraftDeleted
            | Self::StatementAdded
            | Self::AttachmentAdded
            | Self::StaffChanged
            | Self::TokenCreated
            | Self::TokenRevoked
            | Self::WebhookAdded
            | Self::WebhookRemoved
            | Self::MirrorConnected
            | Self::AutomationStopped
            | Self::MirrorDisconnected => &[],
        }
    }

    /// What the change is called in a list. `render/log` tells it in full.
    pub(crate) fn message(self) -> Message {
        Message::term("logged", self)
    }
}
