//! Polls each event or series that has streams, and wakes those that may have something to read.
//!
//! It asks the database, and so also notices what other instances have written.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::watch;

use crate::http::{Lane, Shared};
use crate::model::{EventId, GameId};
use crate::service::stream::{Followed, Stir, Topic};

const POLL: Duration = Duration::from_millis(100);

/// It shows nobody anything: each stream reads with its own credentials.
pub(super) type Subscription = watch::Receiver<i64>;
/// It holds the last revision that it was told of directly, for which the poll need not wake its readers again.
type Announcer = watch::Sender<i64>;

#[derive(Default)]
pub(super) struct Watchers {
    /// A watcher runs for as long as its entry is here, and its subscriptions end with that.
    by_followed: Mutex<HashMap<Followed, BTreeMap<Topic, Announcer>>>,
    is_stopping: AtomicBool,
}

impl Watchers {
    pub(super) fn stop(&self) {
        self.is_stopping.store(true, Ordering::Relaxed);
    }

    /// For a change that this process has just stored. A player's clock runs while their opponent's move is on its way.
    pub(super) fn wake_readers_of(&self, event: EventId, game: GameId, revision: i64) {
        let by_followed = self.by_followed.lock();
        let announcers = by_followed.get(&Followed::Event(event));
        if let Some(announcer) =
            announcers.and_then(|announcers| announcers.get(&Topic::Game(game)))
        {
            announcer.send_replace(revision);
        }
    }

    /// Says whether the watcher is still needed.
    fn announce(&self, followed: Followed, stir: &Stir) -> bool {
        let mut by_followed = self.by_followed.lock();
        let announcers = by_followed.entry(followed).or_default();
        announcers.retain(|_, announcer| !announcer.is_closed());
        if announcers.is_empty() || self.is_stopping.load(Ordering::Relaxed) {
            by_followed.remove(&followed);
            return false;
        }
        for (topic, announcer) in announcers {
            announcer.send_if_modified(|heard| stir.concerns(topic, *heard));
        }
        true
    }
}

/// Starts a watcher for what is followed, unless that has one.
pub(super) fn subscribe(shared: &Arc<Shared>, followed: Followed, topic: Topic) -> Subscription {
    let mut by_followed = shared.streams.watchers.by_followed.lock();
    let announcers = by_followed.entry(followed).or_insert_with(|| {
        actix_web::rt::spawn(poll(Arc::clone(shared), followed));
        BTreeMap::new()
    });
    // A series' readers must also notice the events that come and go.
    let topic = match followed {
        Followed::Event(_) => topic,
        Followed::Series(_) => Topic::Anything,
    };
    announcers.entry(topic).or_default().subscribe()
}

async fn poll(shared: Arc<Shared>, followed: Followed) {
    let mut last_seen = None;
    loop {
        tokio::time::sleep(POLL).await;
        let look = shared.run(Lane::Revision, move |service| {
            service.look_for_streams(followed, last_seen.as_ref())
        });
        let (progress, stir) = look.await.ok().flatten().unzip();
        last_seen = progress;

        // If it is gone or the database fails, the streams find that out by reading.
        if !shared
            .streams
            .watchers
            .announce(followed, &stir.unwrap_or_else(Stir::unknown))
        {
            return;
        }
    }
}
