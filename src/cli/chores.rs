//! What a running service does in the background.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use crate::http::Shared;
use crate::model::Result;
use crate::service::core::Service;
use crate::service::demo::Autoplay;

const HALF_A_SECOND: Duration = Duration::from_millis(500);
const TWO_SECONDS: Duration = Duration::from_secs(2);
const MINUTE: Duration = Duration::from_secs(60);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(3);

pub(super) fn start(shared: &Arc<Shared>, backup_minutes: u32, autoplay: Option<Autoplay>) {
    repeat(shared, HALF_A_SECOND, Service::reveal_due_lineups);
    repeat(shared, HALF_A_SECOND, Service::refresh_ratings);
    repeat(shared, TWO_SECONDS, Service::refresh_opening_statistics);
    repeat(shared, MINUTE, Service::prune_rate_limits);
    repeat(shared, MINUTE, Service::discard_abandoned_imports);
    if let Some(autoplay) = autoplay {
        repeat(shared, TWO_SECONDS, move |service| autoplay.step(service));
    }
    if backup_minutes > 0 {
        let interval = MINUTE * backup_minutes;
        repeat(shared, MINUTE, move |service| {
            service.back_up_every(interval)
        });
    }
}

/// Runs a chore again and again on a thread of its own. Each finds its work in the database, so a
/// failure or a crash only delays it.
fn repeat(
    shared: &Arc<Shared>,
    pause: Duration,
    chore: impl Fn(&Service) -> Result<()> + Send + 'static,
) {
    let shared = Arc::clone(shared);
    std::thread::spawn(move || {
        loop {
            match catch_unwind(AssertUnwindSafe(|| chore(&shared.service))) {
                Ok(Ok(())) => std::thread::sleep(pause),
                Ok(Err(_)) | Err(_) => std::thread::sleep(pause.max(PAUSE_AFTER_FAILURE)),
            }
        }
    });
}
