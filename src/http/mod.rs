//! What the API and the pages share: the state of the process, and all that carries a request to
//! the service and its answer back.

mod answer;
mod body;
mod body_space;
mod cache;
mod editions;
mod gzip;
pub(crate) mod head;
mod lanes;
mod language;
mod metrics;
pub(crate) mod middleware;
mod origin;
pub(crate) mod problem;
mod query;
mod shared_page;
pub(crate) mod stream;

use std::sync::Arc;

use actix_web::{HttpRequest, web};
use ipnet::IpNet;

use self::body_space::BodySpace;
use self::cache::Cache;
use self::editions::Editions;
use self::lanes::Lanes;
use self::metrics::Metrics;
use self::stream::Streams;
use crate::model::{Error, Result};
use crate::service::core::Service;

pub(crate) use self::answer::{Coding, HTML, JSON, Prepared, Responding};
pub(crate) use self::body::{BodyReader, Received, too_large};
pub(crate) use self::cache::CacheKey;
pub(crate) use self::lanes::Lane;
pub(crate) use self::language::preferred_language;
pub(crate) use self::origin::{PublicOrigin, origin_of};
pub(crate) use self::query::from_query;
pub(crate) use self::shared_page::{Personal, SharedPage};

/// What the operator chose.
pub(crate) struct Options {
    pub most_streams: u32,
    /// The proxies that are believed about where a request comes from.
    pub trusted_proxies: Vec<IpNet>,
    pub public_origin: PublicOrigin,
}

/// All that the requests of one process share. The routes expect it as application data.
pub(crate) struct Shared {
    pub service: Service,
    pub options: Options,
    /// What anonymous readers see of public events.
    pub public_answers: Cache<Prepared>,
    /// The pages of public events that all signed-in readers see alike.
    pub shared_pages: Cache<SharedPage>,
    pub streams: Streams,
    pub metrics: Metrics,
    body_space: BodySpace,
    editions: Editions,
    lanes: Lanes,
}

impl Shared {
    pub(crate) fn new(mut service: Service, options: Options) -> Result<Self> {
        Ok(Self {
            streams: Streams::listening_to(&mut service),
            service,
            options,
            public_answers: Cache::holding_megabytes(32)?,
            shared_pages: Cache::holding_megabytes(16)?,
            metrics: Metrics::default(),
            body_space: BodySpace::default(),
            editions: Editions::default(),
            lanes: Lanes::for_this_machine(),
        })
    }

    pub(crate) fn of(request: &HttpRequest) -> Result<Arc<Self>> {
        match request.app_data::<web::Data<Self>>() {
            Some(shared) => Ok(Arc::clone(shared)),
            None => Err(Error::internal("the app has no service")),
        }
    }
}
