//! What dashboards show of reading.

use std::sync::LazyLock;

use lectern_api::logic::Coverage;
use lectern_runtime::metrics::{self, Counter, KeyValue};
use lectern_runtime::postgres::Database;
use lectern_runtime::queue;
use lectern_runtime::telemetry::table_metrics::{self, Measure};

static SENTENCES: LazyLock<Counter<u64>> = LazyLock::new(|| {
    metrics::counter("lectern.sentences", "Sentences of proposed readings, by whether they gave a line")
});

/// Counts a reading's sentences, by whether they gave a line, gave none or failed.
pub fn count_sentences(kb: &str, model: &str, coverage: &Coverage) {
    let failed = coverage.uncovered.iter().filter(|uncovered| uncovered.failed).count();
    let outcomes = [
        ("covered", coverage.covered as usize),
        ("empty", coverage.uncovered.len() - failed),
        ("failed", failed),
    ];
    for (outcome, count) in outcomes {
        let labels = [("kb", kb), ("model", model), ("outcome", outcome)];
        SENTENCES.add(count as u64, &labels.map(|(key, value)| KeyValue::new(key, value.to_owned())));
    }
}

/// Registers the metrics that are read from tables: those of the queue and of the budgets.
pub fn register(database: &Database) {
    let budget = Measure {
        name: "lectern.budget.used_ratio",
        description: "The share of today's tokens that a knowledge base has spent",
        is_counter: false,
        select:
            "select tokens::float8 / budget, kb_name as kb from spending where day = (now() at time zone 'UTC')::date"
                .into(),
    };
    let work = queue::measures(
        ["lectern.reader.queue", "lectern.reader.queue.oldest_seconds"],
        crate::work::MODEL_OF_KIND,
    );
    table_metrics::register(database, work.into_iter().chain([budget]));
}
