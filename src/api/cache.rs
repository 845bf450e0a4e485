//! What anonymous readers see of public events. Each request reads the event's revision from the
//! database, so no instance serves an old one.

use std::sync::Arc;

use quick_cache::Weighter;

use super::{Prepared, Shared};
use crate::service::vocabulary::EventId;
use crate::service::{Document, Result};

const MOST_BYTES: u64 = 32 << 20;

/// The event's edition, and all else that the answer depends on.
type Key = ((i64, i64), String);

pub(crate) struct Cache(quick_cache::sync::Cache<Key, Arc<Prepared>, ByBytes>);

#[derive(Clone)]
struct ByBytes;

impl Weighter<Key, Arc<Prepared>> for ByBytes {
    fn weight(&self, (_, view): &Key, answer: &Arc<Prepared>) -> u64 {
        (view.len() + answer.bytes.len() + 500) as u64
    }
}

impl Default for Cache {
    fn default() -> Self {
        // A single shard, since a large event's table would not fit a small one.
        let options = quick_cache::OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity(1000)
            .weight_capacity(MOST_BYTES)
            .build();
        Self(options.map_or_else(
            |_| quick_cache::sync::Cache::with_weighter(1000, MOST_BYTES, ByBytes),
            |options| {
                quick_cache::sync::Cache::with_options(
                    options,
                    ByBytes,
                    Default::default(),
                    Default::default(),
                )
            },
        ))
    }
}

impl Shared {
    /// `view` must name the event, and `work` depend on nothing but the two. Of a crowd that asks at
    /// once, one does the work.
    pub(crate) fn cached(
        &self,
        event: EventId,
        view: String,
        work: impl FnOnce() -> Result<Document>,
    ) -> Result<Arc<Prepared>> {
        match self.service.public_edition(event)? {
            Some(edition) => self.cache.0.get_or_insert_with(&(edition, view), || {
                Ok(Arc::new(Prepared::from(work()?).compressed()))
            }),
            None => Ok(Arc::new(work()?.into())),
        }
    }
}
