//! Makes counters and histograms. The SDK keeps 2,000 sets of labels for each, and adds up the rest under
//! `otel_metric_overflow`.

pub use opentelemetry::KeyValue;
use opentelemetry::metrics::Meter;
pub use opentelemetry::metrics::{Counter, Histogram};

/// The buckets of a histogram of times. A statement takes a millisecond, and a model on a CPU takes minutes.
const SECONDS: [f64; 18] = [
    0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 20.0, 40.0, 80.0, 300.0,
    900.0,
];

/// Gives the meter that makes all of Lectern's instruments.
pub fn meter() -> Meter {
    opentelemetry::global::meter("lectern")
}

/// Makes a histogram of how long something takes.
pub fn seconds(name: &'static str, description: &'static str) -> Histogram<f64> {
    meter()
        .f64_histogram(name)
        .with_description(description)
        .with_unit("s")
        .with_boundaries(SECONDS.into())
        .build()
}

/// Makes an instrument whose count only rises.
pub fn counter(name: &'static str, description: &'static str) -> Counter<u64> {
    meter().u64_counter(name).with_description(description).build()
}
