//! Polls each event or series that has streams, and tells them when there may be something to read.
//!
//! It asks the database, and so also notices what other instances have written.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use tokio::sync::watch;

use crate::http::{Lane, Shared};
use crate::service::stream::Followed;

const POLL: Duration = Duration::from_millis(100);

/// It carries no data, so it shows nobody anything: each stream reads with its own credentials.
pub(super) type Subscription = watch::Receiver<()>;
type Announcer = watch::Sender<()>;

#[derive(Default)]
pub(super) struct Watchers {
    /// A watcher owns its announcer, so its subscriptions end when it does.
    by_followed: Mutex<HashMap<Followed, Weak<Announcer>>>,
    is_stopping: AtomicBool,
}

impl Watchers {
    pub(super) fn stop(&self) {
        self.is_stopping.store(true, Ordering::Relaxed);
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Followed, Weak<Announcer>>> {
        self.by_followed
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// Says whether the watcher is to end. The lock keeps anyone from subscribing to it meanwhile.
    fn retire_if_unneeded(&self, followed: Followed, announcer: &Announcer) -> bool {
        let mut by_followed = self.lock();
        let is_unneeded = announcer.is_closed() || self.is_stopping.load(Ordering::Relaxed);
        if is_unneeded {
            by_followed.remove(&followed);
        }
        is_unneeded
    }
}

/// Starts a watcher for what is followed, unless that has one.
pub(super) fn subscribe(shared: &Arc<Shared>, followed: Followed) -> Subscription {
    let mut by_followed = shared.streams.watchers.lock();
    if let Some(announcer) = by_followed.get(&followed).and_then(Weak::upgrade) {
        return announcer.subscribe();
    }

    let (announcer, subscription) = watch::channel(());
    let announcer = Arc::new(announcer);
    by_followed.insert(followed, Arc::downgrade(&announcer));
    actix_web::rt::spawn(poll(Arc::clone(shared), followed, announcer));
    subscription
}

async fn poll(shared: Arc<Shared>, followed: Followed, announcer: Arc<Announcer>) {
    let watchers = &shared.streams.watchers;
    let mut last_seen = None;
    loop {
        tokio::time::sleep(POLL).await;
        if watchers.retire_if_unneeded(followed, &announcer) {
            return;
        }

        let progress = shared.run(Lane::Revision, move |service| service.progress_of(followed));
        let progress = progress.await.ok().flatten();
        // If it is gone or the database fails, the streams find that out by reading.
        if progress.is_none() || progress != last_seen {
            announcer.send_replace(());
        }
        last_seen = progress;
    }
}
