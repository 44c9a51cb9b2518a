//! Figures for Prometheus. No label holds anything of a user's, or has more than a fixed set of values.

use std::sync::LazyLock;

use prometheus_client::{
    metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram},
    registry::{Metric, Registry},
};

pub type Labels<const N: usize> = [(&'static str, String); N];

const SECONDS: [f64; 10] = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0, 30.0];

pub struct Metrics {
    registry: Registry,
    pub requests: Family<Labels<3>, Counter>,
    pub request_seconds: Family<Labels<2>, Histogram>,
    pub open_streams: Gauge,
    pub running_turns: Gauge,
    pub turns: Family<Labels<1>, Counter>,
    pub model_calls: Counter,
    pub model_tokens: Family<Labels<1>, Counter>,
    pub database_outages: Counter,
}

fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

pub static METRICS: LazyLock<Metrics> = LazyLock::new(|| {
    let mut registry = Registry::with_prefix("pansy");
    let all = &mut registry;
    let histogram: fn() -> Histogram = || Histogram::new(SECONDS);
    Metrics {
        requests: add(all, "http_requests", "Requests answered", Family::default()),
        request_seconds: add(
            all,
            "http_request_seconds",
            "Time until a reply begins",
            Family::new_with_constructor(histogram),
        ),
        open_streams: add(all, "open_streams", "Event streams that are open", Gauge::default()),
        running_turns: add(all, "running_turns", "Turns that run or wait here", Gauge::default()),
        turns: add(all, "turns", "Turns that have ended here", Family::default()),
        model_calls: add(all, "model_calls", "Replies from a model", Counter::default()),
        model_tokens: add(all, "model_tokens", "Tokens, as the providers count them", Family::default()),
        database_outages: add(
            all,
            "database_unavailable",
            "Calls that found the database down or full",
            Counter::default(),
        ),
        registry,
    }
});

impl Metrics {
    /// In the OpenMetrics text format.
    pub fn encode(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).map(|()| text)
    }
}

/// Counts one on a gauge for as long as it lives.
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
