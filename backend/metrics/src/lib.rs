//! The counters that the server reports to Prometheus. Any layer may add to them through [`METRICS`].
//!
//! A label never holds a user's data, and has only a fixed set of values.

use std::sync::LazyLock;

use prometheus_client::{
    metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram},
    registry::{Metric, Registry},
};

/// The name and the value of each label.
pub type Labels<const N: usize> = [(&'static str, String); N];

/// The upper bounds of the buckets for a request's duration, in seconds.
const DURATION_BUCKETS: [f64; 10] = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0, 30.0];

pub struct Metrics {
    registry: Registry,
    /// Labelled by `method`, `route` and `status`.
    pub requests: Family<Labels<3>, Counter>,
    /// Labelled by `method` and `route`.
    pub request_seconds: Family<Labels<2>, Histogram>,
    pub open_streams: Gauge,
    pub running_turns: Gauge,
    /// Labelled by `status`.
    pub turns: Family<Labels<1>, Counter>,
    pub model_calls: Counter,
    /// Labelled by `direction`.
    pub model_tokens: Family<Labels<1>, Counter>,
    pub database_statements: Counter,
    pub database_outages: Counter,
    /// Labelled by `lane` and `outcome`.
    pub errands: Family<Labels<2>, Counter>,
}

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

impl Metrics {
    fn new() -> Self {
        let mut registry = Registry::with_prefix("pansy");
        let request_seconds = Family::<Labels<2>, Histogram>::new_with_constructor(|| Histogram::new(DURATION_BUCKETS));
        registry.register("http_request_seconds", "Time until a reply begins", request_seconds.clone());
        Self {
            request_seconds,
            requests: register(&mut registry, "http_requests", "Requests answered"),
            open_streams: register(&mut registry, "open_streams", "Event streams that are open"),
            running_turns: register(&mut registry, "running_turns", "Turns that run or wait here"),
            turns: register(&mut registry, "turns", "Turns that have ended here"),
            model_calls: register(&mut registry, "model_calls", "Replies from a model"),
            model_tokens: register(&mut registry, "model_tokens", "Tokens, as the providers count them"),
            database_statements: register(&mut registry, "database_statements", "Statements sent to the database"),
            database_outages: register(
                &mut registry,
                "database_unavailable",
                "Calls that found the database down or full",
            ),
            errands: register(&mut registry, "errands", "Tries to fetch a forecast or to send a message"),
            registry,
        }
    }

    /// All the metrics, in the OpenMetrics text format.
    pub fn encode(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)?;
        Ok(text)
    }
}

/// Makes a metric. The registry keeps a clone of it, and clones share their value.
fn register<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}

/// Adds one to a gauge, and takes it off again when it is dropped.
pub struct Counted(&'static Gauge);

impl Counted {
    pub fn on(gauge: &'static Gauge) -> Self {
        gauge.inc();
        Self(gauge)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}
