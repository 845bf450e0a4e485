//! Things that an arbiter should notice, and that some steps need them to override on the record.

use serde::{Deserialize, Serialize};
use strum::Display;
use utoipa::ToSchema;

use super::sheet::Roster;
use super::{Error, Result, faults};
use crate::render::{Language, Message};
use crate::store::EntryId;

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum WarningCode {
    Rematch,
    KeptApart,
    SecondBye,
    ThreeInARow,
    SeatImbalance,
    OffSchedule,
    Unavailable,
    Unpaired,
    StaleDraft,
    ResultsMissing,
    NotCheckedIn,
    NoShow,
    TooManyRounds,
    Disputed,
}

#[derive(Clone, Debug)]
pub(super) struct Warning {
    pub code: WarningCode,
    entries: Vec<EntryId>,
    message: Message,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Warning)]
pub(crate) struct WarningView {
    pub code: WarningCode,
    #[schema(example = "These have already played each other: Tamm Mari, Nakamura Aoi.")]
    pub detail: String,
    /// Whom it concerns.
    pub entry_ids: Vec<EntryId>,
}

impl WarningCode {
    pub(super) fn with(self, describe: impl FnOnce(Message) -> Message) -> Warning {
        Warning {
            code: self,
            entries: Vec::new(),
            message: describe(Message::word("warning", self)),
        }
    }

    /// `None` if it concerns nobody.
    pub(super) fn about(
        self,
        roster: &Roster,
        entries: impl IntoIterator<Item = EntryId>,
    ) -> Option<Warning> {
        let entries: Vec<EntryId> = entries.into_iter().collect();
        let warning = self.with(|message| {
            message.texts("names", entries.iter().map(|entry| roster.name(*entry)))
        });
        (!entries.is_empty()).then_some(Warning { entries, ..warning })
    }
}

impl Warning {
    pub(super) fn view(&self, language: Language) -> WarningView {
        WarningView {
            code: self.code,
            detail: language.say(&self.message),
            entry_ids: self.entries.clone(),
        }
    }

    pub(super) fn message(&self) -> Message {
        self.message.clone()
    }
}

/// What the caller has overridden, for the log.
pub(super) struct Overridden {
    pub codes: Vec<WarningCode>,
    pub reason: Option<String>,
}

/// Refuses unless each warning is named in `overrides`, and then wants a reason.
pub(super) fn require_overrides(
    warnings: Vec<Warning>,
    overrides: &[WarningCode],
    reason: &Option<String>,
) -> Result<Overridden> {
    let mut codes: Vec<WarningCode> = warnings.iter().map(|warning| warning.code).collect();
    codes.sort_by_key(|code| *code as u8);
    codes.dedup();
    if codes.iter().any(|code| !overrides.contains(code)) {
        return Err(Error::override_required(&codes, warnings));
    }
    let reason = if codes.is_empty() {
        faults::reason(reason.clone())?
    } else {
        faults::required_reason(reason.clone())?
    };
    Ok(Overridden { codes, reason })
}
