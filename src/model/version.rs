//! Versions, which let a client notice that someone else changed a record since it was read.

use super::{Code, Dispute, Entry, Event, Game, Player, Result, Round, Series, User};

/// This is the only place where a version is raised.
macro_rules! has_version {
    ($($record:ty),*) => {$(
        impl $record {
            /// Raises the version, and gives the record back to be changed.
            pub(crate) const fn revise(&mut self) -> &mut Self {
                self.version += 1;
                self
            }
        }
    )*};
}

has_version!(Dispute, Entry, Event, Game, Player, Round, Series, User);

/// Refuses a caller who names the version that they saw, if it is not the current one.
pub(crate) fn check_version(seen: impl Into<Option<i32>>, current: i32) -> Result<()> {
    match seen.into() {
        Some(seen) if seen != current => Err(Code::StaleVersion
            .with(|message| message.number("seen", seen).number("current", current))),
        _ => Ok(()),
    }
}
