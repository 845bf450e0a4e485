//! What a running service does in the background.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use actix_web::web::Data;

use crate::api::Shared;
use crate::service::{Result, Service};

const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(3);

pub(super) fn start(shared: &Data<Shared>, backup_minutes: u32) {
    let (often, minute) = (Duration::from_millis(500), Duration::from_secs(60));
    repeat(shared, often, Service::reveal_due_lineups);
    repeat(shared, often, Service::refresh_ratings);
    repeat(shared, 4 * often, Service::refresh_opening_statistics);
    repeat(shared, minute, Service::prune_rate_limits);
    if backup_minutes > 0 {
        repeat(shared, minute, move |service| {
            service.back_up_every(minute * backup_minutes)
        });
    }
}

/// Runs a chore again and again on a thread of its own. Each finds its work in the database, so a
/// failure or a crash only delays it.
fn repeat(
    shared: &Data<Shared>,
    pause: Duration,
    chore: impl Fn(&Service) -> Result<()> + Send + 'static,
) {
    let shared = shared.clone();
    std::thread::spawn(move || {
        loop {
            let is_done = matches!(
                catch_unwind(AssertUnwindSafe(|| chore(&shared.service))),
                Ok(Ok(()))
            );
            std::thread::sleep(if is_done {
                pause
            } else {
                pause.max(PAUSE_AFTER_FAILURE)
            });
        }
    });
}
