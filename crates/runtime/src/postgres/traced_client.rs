//! Connections and transactions whose every statement is traced and timed. Parameters are never recorded.

use std::sync::{Arc, LazyLock};
use std::time::Instant;

use bytes::Bytes;
use deadpool_postgres::{GenericClient, Object};
use futures_util::SinkExt;
use opentelemetry::KeyValue;
use opentelemetry::metrics::Histogram;
use tokio::sync::RwLock;
use tokio_postgres::types::ToSql;
use tokio_postgres::{Error, Row, Statement};
use tracing::Instrument;
use tracing::field::Empty;

use super::cancel_on_drop::CancelOnDrop;
use crate::telemetry::metrics;

static DURATION: LazyLock<Histogram<f64>> =
    LazyLock::new(|| metrics::seconds("db.client.operation.duration", "Time taken by a statement"));

pub struct TracedClient<C> {
    /// Taken only at the link's end.
    client: Option<C>,
    schema: &'static str,
    cancel_on_drop: Arc<CancelOnDrop>,
    /// Ends a client that must not be used again.
    discard: fn(C),
    /// Statements may be sent together, but a `COPY` goes alone: the driver loses its place if one is queued behind a
    /// statement that fails.
    turn: RwLock<()>,
    /// Behind a pooler, what each transaction starts with. A statement outside any then gets one of its own.
    opening: Option<Arc<str>>,
    is_transaction: bool,
}

pub type Connection = TracedClient<Object>;
pub type Transaction<'a> = TracedClient<deadpool_postgres::Transaction<'a>>;
type Parameters<'a> = &'a [&'a (dyn ToSql + Sync)];

pub struct Prepared {
    /// Behind a pooler it is prepared each time that it is run.
    statement: Option<Statement>,
    text: String,
}

/// A statement's text, prepared or not.
pub trait Sql: Sync {
    fn parts(&self) -> (Option<&Statement>, &str);
}

impl Sql for str {
    fn parts(&self) -> (Option<&Statement>, &str) {
        (None, self)
    }
}

impl Sql for String {
    fn parts(&self) -> (Option<&Statement>, &str) {
        (None, self)
    }
}

impl Sql for Prepared {
    fn parts(&self) -> (Option<&Statement>, &str) {
        (self.statement.as_ref(), &self.text)
    }
}

async fn observed<T>(
    schema: &'static str,
    text: &str,
    running: impl Future<Output = Result<T, Error>>,
) -> Result<T, Error> {
    let first = text.split_whitespace().next().unwrap_or_default();
    let mut known = ["SELECT", "INSERT", "UPDATE", "DELETE", "WITH", "COPY", "COMMIT"].into_iter();
    let operation = known.find(|word| word.eq_ignore_ascii_case(first)).unwrap_or("_OTHER");
    let span = lectern_api::trace::within(|| {
        tracing::info_span!(
            "statement",
            otel.name = format!("{operation} {schema}"),
            otel.kind = "client",
            otel.status_code = Empty,
            db.system.name = "postgresql",
            db.namespace = schema,
            db.operation.name = operation,
            db.query.text = text.trim(),
            "error.type" = Empty,
        )
    });
    let (began, outcome) = (Instant::now(), running.instrument(span.clone()).await);
    let mut labels = vec![
        KeyValue::new("db.system.name", "postgresql"),
        KeyValue::new("db.namespace", schema),
        KeyValue::new("db.operation.name", operation),
    ];
    if let Err(error) = &outcome {
        let state = error.code().map_or("_OTHER", |state| state.code());
        span.record("error.type", state).record("otel.status_code", "error");
        labels.push(KeyValue::new("error.type", state.to_owned()));
    }
    DURATION.record(began.elapsed().as_secs_f64(), &labels);
    outcome
}

impl<C> Drop for TracedClient<C> {
    fn drop(&mut self) {
        self.client.take().filter(|_| self.cancel_on_drop.is_spoiled()).into_iter().for_each(self.discard);
    }
}

impl Connection {
    pub(super) fn new(
        client: Object,
        schema: &'static str,
        cancel_on_drop: CancelOnDrop,
        opening: Option<Arc<str>>,
    ) -> Self {
        let (cancel_on_drop, discard) = (Arc::new(cancel_on_drop), |client| drop(Object::take(client)));
        Self {
            client: Some(client),
            schema,
            cancel_on_drop,
            discard,
            turn: RwLock::new(()),
            opening,
            is_transaction: false,
        }
    }
}

impl<C: GenericClient> TracedClient<C> {
    fn client(&self) -> &C {
        self.client.as_ref().expect("the link has not ended")
    }

    async fn run<T>(
        &self,
        text: &str,
        statement: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        let running = async {
            let Some(opening) = self.opening.as_ref().filter(|_| !self.is_transaction) else {
                let _turn = self.turn.read().await;
                return statement.await;
            };
            let (_turn, begin) = (self.turn.write().await, format!("begin; {opening}"));
            let (begun, outcome) =
                tokio::join!(biased; Box::pin(self.client().batch_execute(&begin)), statement);
            // One that has failed is rolled back by this.
            let ended = Box::pin(self.client().batch_execute("commit")).await;
            begun.and(outcome).and_then(|value| ended.map(|()| value))
        };
        observed(self.schema, text, self.cancel_on_drop.attend(running)).await
    }

    async fn statement(&self, sql: &(impl Sql + ?Sized)) -> Result<Statement, Error> {
        match sql.parts() {
            (Some(prepared), _) => Ok(prepared.clone()),
            (None, text) => self.client().prepare(text).await,
        }
    }

    pub async fn prepare_cached(&self, text: &str) -> Result<Prepared, Error> {
        let statement = match self.opening {
            Some(_) => None,
            None => Some(self.cancel_on_drop.attend(self.client().prepare_cached(text)).await?),
        };
        Ok(Prepared { statement, text: text.into() })
    }

    pub async fn execute(&self, sql: &(impl Sql + ?Sized), parameters: Parameters<'_>) -> Result<u64, Error> {
        self.run(
            sql.parts().1,
            Box::pin(async { self.client().execute(&self.statement(sql).await?, parameters).await }),
        )
        .await
    }

    pub async fn query(
        &self,
        sql: &(impl Sql + ?Sized),
        parameters: Parameters<'_>,
    ) -> Result<Vec<Row>, Error> {
        self.run(
            sql.parts().1,
            Box::pin(async { self.client().query(&self.statement(sql).await?, parameters).await }),
        )
        .await
    }

    pub async fn query_one(
        &self,
        sql: &(impl Sql + ?Sized),
        parameters: Parameters<'_>,
    ) -> Result<Row, Error> {
        self.run(
            sql.parts().1,
            Box::pin(async { self.client().query_one(&self.statement(sql).await?, parameters).await }),
        )
        .await
    }

    pub async fn query_opt(
        &self,
        sql: &(impl Sql + ?Sized),
        parameters: Parameters<'_>,
    ) -> Result<Option<Row>, Error> {
        self.run(
            sql.parts().1,
            Box::pin(async { self.client().query_opt(&self.statement(sql).await?, parameters).await }),
        )
        .await
    }

    pub async fn batch_execute(&self, text: &str) -> Result<(), Error> {
        self.run(text, self.client().batch_execute(text)).await
    }

    pub async fn transaction(&mut self) -> Result<Transaction<'_>, Error> {
        let client = self.client.as_mut().expect("the link has not ended").transaction().await?;
        if let Some(opening) = self.opening.as_ref().filter(|_| !self.is_transaction) {
            client.batch_execute(opening).await?;
        }
        Ok(TracedClient {
            client: Some(client),
            schema: self.schema,
            cancel_on_drop: self.cancel_on_drop.clone(),
            discard: drop,
            turn: RwLock::new(()),
            opening: self.opening.clone(),
            is_transaction: true,
        })
    }
}

impl Transaction<'_> {
    /// The driver can lose its place in one that fails, so the connection is then not used again.
    pub(super) async fn copy_in(&self, text: &str, data: Bytes) -> Result<u64, Error> {
        let statement = self.statement(&self.prepare_cached(text).await?).await?;
        let _turn = self.turn.write().await;
        let copying = async {
            let mut sink = std::pin::pin!(self.client().copy_in(&statement).await?);
            sink.feed(data).await?;
            sink.finish().await
        };
        observed(self.schema, text, self.cancel_on_drop.attend(copying))
            .await
            .inspect_err(|_| self.cancel_on_drop.spoil())
    }

    pub async fn commit(mut self) -> Result<(), Error> {
        let client = self.client.take().expect("the link has not ended");
        observed(self.schema, "commit", client.commit()).await
    }
}
