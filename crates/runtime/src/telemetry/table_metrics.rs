//! Metrics that are read from a service's tables. Every replica gives the same figures, and a restart loses none.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use opentelemetry::metrics::AsyncInstrument;
use tokio_postgres::Row;

use crate::metrics::{KeyValue, meter};
use crate::postgres::Database;

/// However many ask, Postgres is asked no more often than this.
const FRESH: Duration = Duration::from_secs(1);
const FOR_EXPORT: Duration = Duration::from_secs(15);
/// This is less than a scraper waits, so that the other metrics still arrive while Postgres is away.
const PATIENCE: Duration = Duration::from_secs(3);

/// A metric whose values an SQL query gives.
pub struct Measure {
    pub name: &'static str,
    pub description: &'static str,
    /// Whether its values never fall.
    pub is_counter: bool,
    /// The query, which gives a `float8` and then text columns that are its labels.
    pub select: String,
}

/// A measure, with the rows that its query last gave.
#[derive(Clone)]
struct Registered {
    database: Database,
    measure: Arc<Measure>,
    rows: Arc<Mutex<Vec<Row>>>,
}

static REGISTERED: Mutex<Vec<Registered>> = Mutex::new(Vec::new());

/// Publishes these metrics. `database` should be a pool of its own, since they matter most when the service is busy.
pub fn register(database: &Database, measures: impl IntoIterator<Item = Measure>) {
    for measure in measures {
        let rows = Arc::<Mutex<Vec<Row>>>::default();
        let (name, description, last) = (measure.name, measure.description, rows.clone());
        let report = move |instrument: &dyn AsyncInstrument<f64>| {
            for row in lock(&last).iter() {
                let label = |place: usize| {
                    KeyValue::new(row.columns()[place].name().to_owned(), row.get::<_, String>(place))
                };
                instrument.observe(row.get(0), &Vec::from_iter((1..row.len()).map(label)));
            }
        };
        if measure.is_counter {
            meter().f64_observable_counter(name).with_description(description).with_callback(report).build();
        } else {
            meter().f64_observable_gauge(name).with_description(description).with_callback(report).build();
        }
        lock(&REGISTERED).push(Registered { database: database.clone(), measure: measure.into(), rows });
    }
}

/// Runs every measure's query. What cannot be read is left out, since an old figure would look like a quiet system.
pub(super) async fn refresh() {
    static LAST: tokio::sync::Mutex<Option<Instant>> = tokio::sync::Mutex::const_new(None);
    let mut last = LAST.lock().await;
    if last.is_some_and(|last| last.elapsed() < FRESH) {
        return;
    }
    let all = lock(&REGISTERED).clone();
    let deadline = tokio::time::Instant::now() + PATIENCE;
    for Registered { database, measure, rows } in all {
        let read = async { Ok(database.connection().await?.query(&measure.select, &[]).await?) };
        let found = match tokio::time::timeout_at(deadline, read).await {
            Ok(found) => found.map_err(|error: crate::Error| error.to_string()),
            Err(late) => Err(late.to_string()),
        };
        let left_out =
            |cause: &String| tracing::warn!(metric = measure.name, "a metric is left out: {cause}");
        *lock(&rows) = found.inspect_err(left_out).unwrap_or_default();
    }
    *last = Some(Instant::now());
}

pub(super) async fn keep_fresh() {
    loop {
        tokio::time::sleep(FOR_EXPORT).await;
        refresh().await;
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
