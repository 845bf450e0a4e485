//! What the service does by itself, and backups on request.

use std::time::Duration;

use crate::model::{Code, Error, Result, digest};
use crate::service::core::{Context, Document, Service, now};
use crate::store::events::Concluded;
use crate::store::{Conn, StoreError, backup, derived};

impl Service {
    /// Works something out anew if its `basis` has changed. The basis is stored with the result, so a crash
    /// in between only means that the next call does it, on whichever instance.
    pub(super) fn refresh<T>(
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

    pub(crate) fn back_up_every(&self, interval: Duration) -> Result<()> {
        Ok(backup::keep_every(&self.store.location, interval)?)
    }
}

/// The whole installation as a SQLite file.
pub(crate) fn download_backup(cx: &Context<'_>) -> Result<Document> {
    cx.require_admin()?;
    let take = || -> Result<_, StoreError> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("backup.db");
        backup::write(&cx.service.store.location, &path)?;
        Ok(std::fs::read(path)?)
    };
    Ok(Document::new("application/vnd.sqlite3", take()?)
        .named(format!("tengen-{}.db", now().format("%Y%m%d-%H%M%S"))))
}

/// Changes whenever one of these events does, or the list of them.
pub(super) fn fingerprint(events: &[Concluded]) -> String {
    digest(
        events
            .iter()
            .flat_map(|event| [event.id.0, event.revision])
            .flat_map(i64::to_le_bytes)
            .collect::<Vec<u8>>(),
    )
}
