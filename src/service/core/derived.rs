//! Results of background work, which are worked out again when what they rest on changes.

use super::Service;
use crate::model::{Code, Error, Result, digest};
use crate::store::events::Concluded;
use crate::store::{Conn, derived};

impl Service {
    /// Works something out anew if its `basis` has changed. The basis is stored with the result, so a crash
    /// in between only means that the next call does it, on whichever instance.
    pub(in crate::service) fn refresh<T>(
        &self,
        name: &str,
        basis: impl Fn(&mut Conn) -> Result<String>,
        work_out: impl FnOnce() -> Result<(String, T)>,
        store: impl FnOnce(&mut Conn, T) -> Result<()>,
    ) -> Result<()> {
        let (stored, current) = self
            .store
            .read(|conn| Ok::<_, Error>((derived::basis(conn, name)?, basis(conn)?)))?;
        if stored.as_ref() == Some(&current) {
            return Ok(());
        }
        let (value, result) = work_out()?;
        self.store
            .write(|conn| {
                derived::set(conn, name, &current, &value)?;
                // Otherwise a slow instance could write over what a faster one made of later results.
                if basis(conn)? == current {
                    store(conn, result)
                } else {
                    Err(Code::SimultaneousChange.into())
                }
            })
            .or_else(|error| {
                if error.code() == Code::SimultaneousChange {
                    Ok(())
                } else {
                    Err(error)
                }
            })
    }
}

/// Changes whenever one of these events does, or the list of them.
pub(in crate::service) fn concluded_fingerprint(events: &[Concluded]) -> String {
    digest(
        events
            .iter()
            .flat_map(|event| [event.id.0, event.revision])
            .flat_map(i64::to_le_bytes)
            .collect::<Vec<u8>>(),
    )
}
