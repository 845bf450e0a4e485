//! Keeps answers about public events, each for one edition of its event, within a bound in memory.

use std::sync::Arc;

use quick_cache::{OptionsBuilder, Weighter};

use super::editions::Edition;
use super::{Coding, Shared};
use crate::model::{Error, EventId, Result};
use crate::render::Language;

/// Roughly what an entry takes besides its address and its answer.
const OVERHEAD_BYTES: usize = 500;

/// All that a kept answer may depend on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct CacheKey {
    event: EventId,
    edition: Edition,
    language: &'static str,
    address: String,
    /// `None` for what serves every coding.
    coding: Option<Coding>,
}

impl CacheKey {
    /// The key for the event as it is now, or `None` unless the event is public. A key can be had
    /// only by asking the database, so no instance serves an old revision.
    pub(crate) async fn current(
        shared: &Arc<Shared>,
        event: EventId,
        language: Language,
        address: String,
    ) -> Result<Option<Self>> {
        let Some(edition) = shared.current_edition(event).await? else {
            return Ok(None);
        };
        Ok(Some(Self {
            event,
            edition,
            language: language.tag(),
            address,
            coding: None,
        }))
    }

    pub(crate) fn in_coding(self, coding: Coding) -> Self {
        Self {
            coding: Some(coding),
            ..self
        }
    }
}

/// Something that knows how much memory it takes.
pub(crate) trait Weighed {
    fn bytes(&self) -> usize;
}

#[derive(Clone)]
struct ByBytes;

impl<T: Weighed> Weighter<CacheKey, Arc<T>> for ByBytes {
    fn weight(&self, key: &CacheKey, answer: &Arc<T>) -> u64 {
        (key.address.len() + answer.bytes() + OVERHEAD_BYTES) as u64
    }
}

pub(crate) struct Cache<T>(quick_cache::sync::Cache<CacheKey, Arc<T>, ByBytes>);

impl<T: Weighed> Cache<T> {
    pub(super) fn holding_megabytes(megabytes: u64) -> Result<Self> {
        // There is a single shard, because a large event's table would not fit a small one.
        let options = OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity(1000)
            .weight_capacity(megabytes << 20)
            .build()
            .map_err(Error::internal)?;
        Ok(Self(quick_cache::sync::Cache::with_options(
            options,
            ByBytes,
            Default::default(),
            Default::default(),
        )))
    }

    /// Of a crowd that asks at once, one awaits `make`. The others wait without holding a thread.
    pub(crate) async fn get_or_make(
        &self,
        key: &CacheKey,
        make: impl Future<Output = Result<T>>,
    ) -> Result<Arc<T>> {
        let make_shareable = async { make.await.map(Arc::new) };
        self.0.get_or_insert_async(key, make_shareable).await
    }
}
