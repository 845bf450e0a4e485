//! What the service does by itself, and backups on request.

use std::time::Duration;

use crate::model::Result;
use crate::service::core::{Context, Document, Service, now};
use crate::store::{self, Location, StoreError};

impl Service {
    pub(crate) fn back_up_every(&self, interval: Duration) -> Result<()> {
        Ok(store::backup::keep_every(&self.store.location, interval)?)
    }
}

/// The whole installation as a SQLite file.
pub(crate) fn download_backup(cx: &Context<'_>) -> Result<Document> {
    cx.require_admin()?;
    let bytes = backup_bytes(&cx.service.store.location)?;
    let file_name = format!("tengen-{}.db", now().format("%Y%m%d-%H%M%S"));
    Ok(Document::new("application/vnd.sqlite3", bytes).named(file_name))
}

fn backup_bytes(location: &Location) -> Result<Vec<u8>, StoreError> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("backup.db");
    store::backup::write(location, &path)?;
    Ok(std::fs::read(path)?)
}
