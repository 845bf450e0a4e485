//! Things that an arbiter should notice, and that some steps need them to override on the record.

use serde::{Deserialize, Serialize};
use strum::Display;
use utoipa::ToSchema;

use super::{EntryId, Error, Message, Result, optional_reason, required_reason};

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
pub(crate) struct Warning {
    pub code: WarningCode,
    /// Whom it concerns.
    pub entries: Vec<EntryId>,
    pub message: Message,
}

impl WarningCode {
    /// The warning whose message takes the arguments that `describe` adds.
    pub(crate) fn with(self, describe: impl FnOnce(Message) -> Message) -> Warning {
        Warning {
            code: self,
            entries: Vec::new(),
            message: describe(Message::term("warning", self)),
        }
    }
}

impl From<WarningCode> for Warning {
    fn from(code: WarningCode) -> Self {
        code.with(|message| message)
    }
}

/// What the caller has overridden, for the log.
#[derive(Debug)]
pub(crate) struct Overridden {
    pub codes: Vec<WarningCode>,
    pub reason: Option<String>,
}

/// Refuses unless each warning is named in `overrides`, and then wants a reason.
pub(crate) fn require_overrides(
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
        optional_reason(reason.clone())?
    } else {
        required_reason(reason.clone())?
    };
    Ok(Overridden { codes, reason })
}
