//! The failures of the database and of file readers, as errors that a client can be given.

use crate::formats::{FormatError, Notice};
use crate::model::{Code, Error, Message};
use crate::render::Language;
use crate::store::StoreError;

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Unavailable(cause) => {
                tracing::warn!(%cause, "the database is unavailable");
                Code::Unavailable.into()
            }
            StoreError::Raced(_) => Code::SimultaneousChange.into(),
            StoreError::Other(cause) => Self::internal(cause),
        }
    }
}

impl From<FormatError> for Error {
    fn from(error: FormatError) -> Self {
        let message = match error {
            FormatError::Line(line, cause) => Message::new("flaw-at")
                .number("line", line)
                .text("value", cause),
            FormatError::File(cause) => Message::new("error-unreadable_file").text("value", cause),
            FormatError::Flaw(flaw) => Message::term("flaw", flaw.code).text("value", flaw.value),
            FormatError::InRow(line, flaw) => at_line(
                line,
                Message::term("flaw", flaw.code).text("value", flaw.value),
            ),
            FormatError::Undecodable { line, encoding } => Message::new("flaw-undecodable")
                .number("line", line)
                .text("encoding", encoding),
        };
        Code::UnreadableFile.saying(message)
    }
}

impl From<&Notice> for Message {
    fn from(notice: &Notice) -> Self {
        let message = Self::term("notice", notice.code).text("value", &notice.value);
        match notice.line {
            Some(line) => at_line(line, message),
            None => message,
        }
    }
}

fn at_line(line: usize, message: Message) -> Message {
    Message::new("flaw-at")
        .number("line", line)
        .part("value", message)
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&Language::English.say(&self.details().message))
    }
}

impl std::error::Error for Error {}
