//! Asks the database which edition of an event is current, once for all who ask at the same time.
//!
//! A request shares only a query that has not started yet, so its answer is always read after the
//! request arrived. While one query about an event runs, the next one gathers its askers.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use futures_util::FutureExt;
use futures_util::future::{self, BoxFuture, WeakShared};

use super::{Lane, Shared};
use crate::model::{Code, EventId, Result};

/// What anyone may read of an event stays the same for as long as this does.
pub(super) type Edition = (i64, i64);

/// A failure is reduced to its code, of which every asker can have a copy.
type Query = BoxFuture<'static, Result<Option<Edition>, Code>>;

#[derive(Default)]
pub(super) struct Editions {
    latest: Mutex<HashMap<EventId, LatestQuery>>,
}

struct LatestQuery {
    /// It is gone once nobody waits for it.
    query: WeakShared<Query>,
    has_started: Arc<AtomicBool>,
}

impl Shared {
    /// `None` unless the event is public.
    pub(super) async fn current_edition(
        self: &Arc<Self>,
        event: EventId,
    ) -> Result<Option<Edition>> {
        Ok(self.unstarted_query(event).await?)
    }

    fn unstarted_query(self: &Arc<Self>, event: EventId) -> future::Shared<Query> {
        let latest = &self.editions.latest;
        let mut latest = latest.lock().unwrap_or_else(PoisonError::into_inner);

        let mut running = None;
        if let Some(known) = latest.get(&event)
            && let Some(query) = known.query.upgrade()
        {
            if !known.has_started.load(Ordering::SeqCst) {
                return query;
            }
            running = Some(query);
        }

        let has_started = Arc::new(AtomicBool::new(false));
        let next = ask(Arc::clone(self), event, running, Arc::clone(&has_started));
        let next = next.boxed().shared();

        latest.retain(|_, known| known.query.upgrade().is_some());
        if let Some(query) = next.downgrade() {
            latest.insert(event, LatestQuery { query, has_started });
        }
        next
    }
}

async fn ask(
    shared: Arc<Shared>,
    event: EventId,
    running: Option<future::Shared<Query>>,
    has_started: Arc<AtomicBool>,
) -> Result<Option<Edition>, Code> {
    if let Some(running) = running {
        // Its answer may be older than our askers.
        let _outdated = running.await;
    }
    let edition = shared.run(Lane::Revision, move |service| {
        has_started.store(true, Ordering::SeqCst);
        service.public_edition(event)
    });
    edition.await.map_err(|error| error.code())
}
