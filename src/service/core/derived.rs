//! Results of background work, which are worked out again when what they rest on changes.

use super::Service;
use crate::model::{Code, Result, digest};
use crate::store::events::Concluded;
use crate::store::{self, Conn};

impl Service {
    /// Works something out anew if its `basis` has changed. The basis is stored with the result, so a crash
    /// in between only means that the next call does it, on whichever instance.
    ///
    /// `work_out` gives the text to keep under `name`, and whatever else `save` is to write with it.
    pub(in crate::service) fn refresh<T>(
        &self,
        name: &str,
        basis: impl Fn(&mut Conn) -> Result<String>,
        work_out: impl FnOnce() -> Result<(String, T)>,
        save: impl FnOnce(&mut Conn, T) -> Result<()>,
    ) -> Result<()> {
        let (stored, current) = self.store.read(|conn| -> Result<_> {
            let stored = store::derived::basis(conn, name)?;
            Ok((stored, basis(conn)?))
        })?;
        if stored.as_ref() == Some(&current) {
            return Ok(());
        }

        let (value, result) = work_out()?;
        let written = self.store.write(|conn| -> Result<()> {
            store::derived::set(conn, name, &current, &value)?;
            // A slow instance must not write over what a faster one made of later results.
            if basis(conn)? != current {
                return Err(Code::SimultaneousChange.into());
            }
            save(conn, result)
        });
        match written {
            // The next call starts again from the newer basis.
            Err(error) if error.code() == Code::SimultaneousChange => Ok(()),
            other => other,
        }
    }
}

/// Changes whenever one of these events does, or the list of them.
pub(in crate::service) fn concluded_fingerprint(events: &[Concluded]) -> String {
    let mut bytes = Vec::new();
    for event in events {
        bytes.extend(event.id.0.to_le_bytes());
        bytes.extend(event.revision.to_le_bytes());
    }
    digest(bytes)
}
