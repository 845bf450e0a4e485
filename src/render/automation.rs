//! Why an event's automatic rounds have stopped.

use crate::model::{Code, Message};

/// `cause` is the code of the error that the next step was refused with.
pub(crate) fn why_stopped(cause: &str) -> Message {
    Message::new(match cause.parse() {
        Ok(Code::DisputesOpen) => "stopped-by-case",
        Ok(Code::TooFewEntries) => "stopped-by-too-few",
        Ok(Code::NoLegalPairing | Code::CannotKeepApart) => "stopped-by-pairing",
        Ok(Code::OverrideRequired) => "stopped-by-warnings",
        Ok(Code::RoundNotPublished) => "stopped-by-taking-back",
        _ => "stopped-otherwise",
    })
}
