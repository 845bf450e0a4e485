//! What the service does by itself, and backups on request.

use std::time::Duration;

use crate::model::Result;
use crate::service::core::{Context, Document, Service, now};
use crate::store::{StoreError, backup};

impl Service {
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
