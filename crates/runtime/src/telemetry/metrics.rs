//! Making instruments, and writing them all out for Prometheus. The SDK keeps 2,000 sets of labels for each, and
//! adds up the rest under `otel_metric_overflow`.

use std::sync::LazyLock;

pub use opentelemetry::KeyValue;
use opentelemetry::metrics::Meter;
pub use opentelemetry::metrics::{Counter, Histogram};
use prometheus::{Registry, TextEncoder};

pub(super) static REGISTRY: LazyLock<Registry> = LazyLock::new(Registry::new);

/// A statement takes a millisecond, and a model on a CPU takes minutes.
const SECONDS: [f64; 18] = [
    0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 20.0, 40.0, 80.0, 300.0,
    900.0,
];

pub fn meter() -> Meter {
    opentelemetry::global::meter("lectern")
}

pub fn seconds(name: &'static str, description: &'static str) -> Histogram<f64> {
    meter()
        .f64_histogram(name)
        .with_description(description)
        .with_unit("s")
        .with_boundaries(SECONDS.into())
        .build()
}

pub fn counter(name: &'static str, description: &'static str) -> Counter<u64> {
    meter().u64_counter(name).with_description(description).build()
}

pub(crate) async fn scrape() -> prometheus::Result<String> {
    super::table_metrics::refresh().await;
    TextEncoder::new().encode_to_string(&REGISTRY.gather())
}
