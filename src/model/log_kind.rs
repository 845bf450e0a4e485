//! The kinds of change that an event's log records, and what follows from each.

use strum::{Display, EnumString, VariantArray};

use super::Message;

/// The log stores these in snake case, and clients act on them, so none is ever renamed.
#[derive(Clone, Copy, Debug, Display, EnumString, VariantArray, PartialEq, Eq)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum LogKind {
    // The event itself
    EventCreated,
    EventChanged,
    EventFinished,
    EventReopened,
    TrfImported,
    ArchiveReplaced,
    // Entries
    EntryAdded,
    EntryChanged,
    EntryRemoved,
    EntryWithdrawn,
    EntryReturned,
    EntriesImported,
    EntriesCheckedIn,
    TeamChanged,
    ByeChanged,
    PointsAdjusted,
    AdjustmentRemoved,
    LotsDrawn,
    LotsUndone,
    SeededFromRatings,
    RegistrationReceived,
    RegistrationDeclined,
    // What players do for themselves
    LinksIssued,
    LinkEnded,
    RequestMade,
    RequestContested,
    RequestDeclined,
    RequestWithdrawn,
    // Rounds
    RoundPaired,
    DraftEdited,
    DraftDeleted,
    RoundPublished,
    RoundRepaired,
    RoundUnpaired,
    RoundLocked,
    RoundUnlocked,
    RoundTimesChanged,
    LineupHandedIn,
    LineupsRevealed,
    // Games
    ActionsAdded,
    RecordReplaced,
    DrawOffered,
    DrawDeclined,
    ActionTakenBack,
    TimeLeftNoted,
    ResultEntered,
    ResultChanged,
    ResultCleared,
    ResultsEntered,
    // Cases
    DisputeOpened,
    DisputeRuled,
    DisputeAppealed,
    DisputeWithdrawn,
    StatementAdded,
    AttachmentAdded,
    // Sections and stages
    SeriesChanged,
    QualifiersEntered,
    SectionEmptied,
    SectionMerged,
    PlayoffCreated,
    PlayoffSettled,
    // The register and accounts
    PlayerDetailsChanged,
    PlayerErased,
    PlayersMerged,
    StaffChanged,
    TokenCreated,
    TokenRevoked,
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
            | Self::ResultCleared
            | Self::ResultsEntered
            | Self::LineupsRevealed
            | Self::PlayerDetailsChanged
            | Self::PlayerErased
            | Self::PlayersMerged
            | Self::SeriesChanged => Publicity::AtOnce,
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
            | Self::StaffChanged
            | Self::TokenCreated
            | Self::TokenRevoked => Publicity::Never,
        }
    }

    pub(crate) const fn relevance(self) -> Relevance {
        match self {
            Self::EventCreated
            | Self::EventFinished
            | Self::EventReopened
            | Self::TrfImported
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
            | Self::DisputeWithdrawn => Relevance::Play,
            Self::LineupsRevealed => Relevance::PlayUnlessAutomatic,
            Self::EventChanged => Relevance::PlayIfItsSettingsAre,
            Self::PlayerDetailsChanged
            | Self::PlayerErased
            | Self::PlayersMerged
            | Self::SeriesChanged
            | Self::RegistrationReceived
            | Self::RegistrationDeclined
            | Self::ArchiveReplaced
            | Self::StaffChanged
            | Self::TokenCreated
            | Self::TokenRevoked
            | Self::LinksIssued
            | Self::LinkEnded
            | Self::RequestMade
            | Self::RequestContested
            | Self::RequestDeclined
            | Self::RequestWithdrawn => Relevance::Housekeeping,
        }
    }

    pub(crate) const fn topic(self) -> LogTopic {
        match self {
            Self::ResultEntered
            | Self::ResultChanged
            | Self::ResultCleared
            | Self::ResultsEntered
            | Self::PointsAdjusted
            | Self::AdjustmentRemoved => LogTopic::Results,
            Self::ActionsAdded
            | Self::RecordReplaced
            | Self::DrawOffered
            | Self::DrawDeclined
            | Self::ActionTakenBack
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
            | Self::ArchiveReplaced
            | Self::SeriesChanged
            | Self::SectionEmptied
            | Self::SectionMerged
            | Self::PlayoffCreated
            | Self::PlayoffSettled => LogTopic::Event,
            Self::StaffChanged | Self::TokenCreated | Self::TokenRevoked => LogTopic::Staff,
        }
    }

    /// What the change is called in a list. `render/log` tells it in full.
    pub(crate) fn message(self) -> Message {
        Message::term("logged", self)
    }
}
