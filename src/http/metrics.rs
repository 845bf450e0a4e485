//! Prometheus metrics. Their labels are route patterns, and never anything that a client sent.

use std::time::Duration;

use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

#[derive(Clone, Debug, Hash, PartialEq, Eq, EncodeLabelSet)]
pub(super) struct Route {
    pub method: &'static str,
    pub route: String,
}

#[derive(Clone, Debug, Hash, PartialEq, Eq, EncodeLabelSet)]
struct Outcome {
    status: u16,
    #[prometheus(flatten)]
    route: Route,
}

pub(crate) struct Metrics {
    registry: Registry,
    requests: Family<Outcome, Counter>,
    seconds: Family<Route, Histogram, fn() -> Histogram>,
    pub(super) open_streams: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        let requests = Family::default();
        let seconds: Family<_, _, fn() -> Histogram> =
            Family::new_with_constructor(|| Histogram::new(exponential_buckets(0.001, 4.0, 8)));
        let open_streams = Gauge::default();

        let mut registry = Registry::with_prefix("tengen");
        registry.register("requests", "Requests answered", requests.clone());
        registry.register(
            "request_seconds",
            "Time until an answer starts",
            seconds.clone(),
        );
        registry.register(
            "open_streams",
            "Readers who follow an event live",
            open_streams.clone(),
        );
        Self {
            registry,
            requests,
            seconds,
            open_streams,
        }
    }
}

impl Metrics {
    pub(super) fn record(&self, route: Route, status: u16, time: Duration) {
        self.seconds
            .get_or_create(&route)
            .observe(time.as_secs_f64());
        self.requests
            .get_or_create(&Outcome { route, status })
            .inc();
    }

    pub(crate) fn text(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)?;
        Ok(text)
    }
}
