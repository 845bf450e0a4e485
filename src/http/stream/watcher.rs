//! Polls each event that has streams, and tells them when there may be something to read.
//!
//! It asks the database, and so also notices what other instances have written.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use tokio::sync::watch;

use crate::http::{Lane, Shared};
use crate::model::EventId;

const POLL: Duration = Duration::from_millis(100);

/// It carries no data, so it shows nobody anything: each stream reads with its own credentials.
pub(super) type Subscription = watch::Receiver<()>;
type Announcer = watch::Sender<()>;

#[derive(Default)]
pub(super) struct Watchers {
    /// A watcher owns its announcer, so its subscriptions end when it does.
    by_event: Mutex<HashMap<EventId, Weak<Announcer>>>,
    is_stopping: AtomicBool,
}

impl Watchers {
    pub(super) fn stop(&self) {
        self.is_stopping.store(true, Ordering::Relaxed);
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<EventId, Weak<Announcer>>> {
        self.by_event.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Says whether the watcher is to end. The lock keeps anyone from subscribing to it meanwhile.
    fn retire_if_unneeded(&self, event: EventId, announcer: &Announcer) -> bool {
        let mut by_event = self.lock();
        let is_unneeded = announcer.is_closed() || self.is_stopping.load(Ordering::Relaxed);
        if is_unneeded {
            by_event.remove(&event);
        }
        is_unneeded
    }
}

/// Starts a watcher for the event, unless it has one.
pub(super) fn subscribe(shared: &Arc<Shared>, event: EventId) -> Subscription {
    let mut by_event = shared.streams.watchers.lock();
    if let Some(announcer) = by_event.get(&event).and_then(Weak::upgrade) {
        return announcer.subscribe();
    }

    let (announcer, subscription) = watch::channel(());
    let announcer = Arc::new(announcer);
    by_event.insert(event, Arc::downgrade(&announcer));
    actix_web::rt::spawn(poll_event(Arc::clone(shared), event, announcer));
    subscription
}

async fn poll_event(shared: Arc<Shared>, event: EventId, announcer: Arc<Announcer>) {
    let watchers = &shared.streams.watchers;
    let mut last_seen = None;
    loop {
        tokio::time::sleep(POLL).await;
        if watchers.retire_if_unneeded(event, &announcer) {
            return;
        }

        let progress = shared.run(Lane::Revision, move |service| service.progress_of(event));
        let progress = progress.await.ok().flatten();
        // If the event is gone or the database fails, the streams find that out by reading.
        if progress.is_none() || progress != last_seen {
            announcer.send_replace(());
        }
        last_seen = progress;
    }
}
