//! What a running service does in the background.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use actix_web::web::Data;

use crate::service::{Result, Service};

const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(3);

/// Runs a chore again and again on a thread of its own. Each finds its work in the database, so a
/// failure or a crash only delays it.
pub(super) fn repeat(
    service: &Data<Service>,
    pause: Duration,
    chore: impl Fn(&Service) -> Result<()> + Send + 'static,
) {
    let service = service.clone();
    std::thread::spawn(move || {
        loop {
            let is_done = matches!(catch_unwind(AssertUnwindSafe(|| chore(&service))), Ok(Ok(())));
            std::thread::sleep(if is_done { pause } else { pause.max(PAUSE_AFTER_FAILURE) });
        }
    });
}
