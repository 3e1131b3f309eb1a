//! What dashboards show of reading.

use std::sync::LazyLock;

use lectern_api::logic::Coverage;
use lectern_api::reader::Reading;
use lectern_api::{LEARNED, TABLE};
use lectern_models::Profile;
use lectern_runtime::metrics::{self, Counter, KeyValue};
use lectern_runtime::postgres::Database;
use lectern_runtime::queue;
use lectern_runtime::telemetry::table_metrics::{self, Measure};

static SENTENCES: LazyLock<Counter<u64>> = LazyLock::new(|| {
    metrics::counter("lectern.sentences", "Sentences of proposed readings, by whether they gave a line")
});

static LINES: LazyLock<Counter<u64>> = LazyLock::new(|| {
    metrics::counter("lectern.lines", "Lines of proposed readings, by the strategy that gave them")
});

/// Counts a reading's lines and sentences. `profile` is its model's, if it asked one.
pub fn count_reading(kb: &str, profile: Option<&Profile>, reading: &Reading) {
    let citations = reading.candidates.iter().flat_map(|candidate| &candidate.citation);
    let [learned, mapped] =
        [LEARNED, TABLE].map(|own| citations.clone().filter(|cited| cited.model == own).count());
    let asked = profile.map(|own| (own.strategy.as_str(), reading.candidates.len() - learned - mapped));
    for (strategy, count) in asked.into_iter().chain([(LEARNED, learned), (TABLE, mapped)]) {
        LINES.add(count as u64, &[KeyValue::new("kb", kb.to_owned()), KeyValue::new("strategy", strategy)]);
    }
    if let Some(coverage) = &reading.coverage {
        count_sentences(kb, profile.map_or(LEARNED, |own| &own.name), coverage);
    }
}

/// Counts sentences by whether they gave a line, gave none or failed.
fn count_sentences(kb: &str, model: &str, coverage: &Coverage) {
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

/// Registers the metrics that are read from tables: those of the queue, the budgets and the learned reader.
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
    let of_versions = |name, description, value: &str, label: &str, rest: &str| Measure {
        name,
        description,
        is_counter: false,
        select: format!(
            "select {value}::float8, split_part(reference, '@', 1) as kb, {label} from learned_versions join bases using (kb) {rest}"
        ),
    };
    let in_use = "where state = 'in_use'";
    let learned = [
        of_versions(
            "lectern.learned.versions",
            "Versions of the learned reader",
            "count(*)",
            "state",
            "group by 2, 3",
        ),
        of_versions(
            "lectern.learned.version",
            "The number of the learned version in use",
            "number",
            "context",
            in_use,
        ),
        of_versions(
            "lectern.learned.f1",
            "That version's F1, on documents that it did not see",
            "f1",
            "context",
            in_use,
        ),
    ];
    table_metrics::register(database, work.into_iter().chain([budget]).chain(learned));
}
