//! What a running service does in the background.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use crate::http::Shared;
use crate::model::{Error, Result};
use crate::service::core::Service;
use crate::service::demo::Autoplay;
use crate::service::events::automation::Automation;

const HALF_A_SECOND: Duration = Duration::from_millis(500);
const SECOND: Duration = Duration::from_secs(1);
const TWO_SECONDS: Duration = Duration::from_secs(2);
const MINUTE: Duration = Duration::from_secs(60);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(3);

pub(super) fn start(shared: &Arc<Shared>, backup_minutes: u32, autoplay: Option<Autoplay>) {
    repeat_at_its_own_pace(shared, Service::keep_time);
    let mut automation = Automation::default();
    repeat(shared, SECOND, move |service| automation.look(service));
    repeat(shared, TWO_SECONDS, Service::tell_who_is_connected);
    if shared.service.mailer.is_some() {
        repeat(shared, SECOND, Service::send_due_mail);
    }
    repeat(shared, SECOND, Service::reveal_due_lineups);
    repeat(shared, HALF_A_SECOND, Service::refresh_ratings);
    repeat(shared, TWO_SECONDS, Service::refresh_opening_statistics);
    repeat(shared, MINUTE, Service::prune_rate_limits);
    repeat(shared, MINUTE, Service::discard_abandoned_imports);
    repeat_for_each(
        shared,
        HALF_A_SECOND,
        Service::due_webhooks,
        Service::serve_webhook,
    );
    repeat_for_each(
        shared,
        SECOND,
        Service::mirrored_events,
        Service::feed_mirror,
    );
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
    mut chore: impl FnMut(&Service) -> Result<()> + Send + 'static,
) {
    repeat_at_its_own_pace(shared, move |service| {
        let has_failed = chore(service).is_err();
        Ok(if has_failed {
            pause.max(PAUSE_AFTER_FAILURE)
        } else {
            pause
        })
    });
}

/// The same, for a chore that says how long to wait each time.
fn repeat_at_its_own_pace(
    shared: &Arc<Shared>,
    mut chore: impl FnMut(&Service) -> Result<Duration> + Send + 'static,
) {
    let shared = Arc::clone(shared);
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(
                match catch_unwind(AssertUnwindSafe(|| chore(&shared.service))) {
                    Ok(Ok(pause)) => pause,
                    Ok(Err(_)) => SECOND,
                    Err(_) => PAUSE_AFTER_FAILURE,
                },
            );
        }
    });
}

/// Runs a chore for each thing that is `due`, on a thread of that thing's own. So one that waits for
/// another host holds up no other.
fn repeat_for_each<Thing: Copy + Eq + Hash + Send + 'static>(
    shared: &Arc<Shared>,
    pause: Duration,
    due: fn(&Service) -> Result<Vec<Thing>>,
    chore: fn(&Service, Thing) -> Result<()>,
) {
    let for_threads = Arc::clone(shared);
    let mut running: HashMap<Thing, JoinHandle<()>> = HashMap::new();
    repeat(shared, pause, move |service| {
        running.retain(|_, thread| !thread.is_finished());
        for thing in due(service)? {
            let Entry::Vacant(idle) = running.entry(thing) else {
                continue;
            };
            let shared = Arc::clone(&for_threads);
            let thread = std::thread::Builder::new().spawn(move || {
                if chore(&shared.service, thing).is_err() {
                    std::thread::sleep(PAUSE_AFTER_FAILURE);
                }
            });
            idle.insert(thread.map_err(Error::internal)?);
        }
        Ok(())
    });
}
