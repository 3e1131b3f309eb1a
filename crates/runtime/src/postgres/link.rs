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
use tokio_postgres::{Error, Row, Statement, ToStatement};
use tracing::Instrument;
use tracing::field::Empty;

use super::attendant::Attendant;
use crate::telemetry::metrics;

static DURATION: LazyLock<Histogram<f64>> =
    LazyLock::new(|| metrics::seconds("db.client.operation.duration", "Time taken by a statement"));

pub struct Link<C> {
    /// Taken only at the link's end.
    client: Option<C>,
    schema: &'static str,
    attendant: Arc<Attendant>,
    /// Ends a client that must not be used again.
    discard: fn(C),
    /// Statements may be sent together, but a `COPY` goes alone: the driver loses its place if one is queued behind a
    /// statement that fails.
    turn: RwLock<()>,
}

pub type Connection = Link<Object>;
pub type Transaction<'a> = Link<deadpool_postgres::Transaction<'a>>;
type Parameters<'a> = &'a [&'a (dyn ToSql + Sync)];

pub struct Prepared {
    statement: Statement,
    text: String,
}

/// A statement's text, prepared or not.
pub trait Sql: Sync {
    type Sent: ToStatement + Sync + Send + ?Sized;

    fn parts(&self) -> (&Self::Sent, &str);
}

impl Sql for str {
    type Sent = str;

    fn parts(&self) -> (&str, &str) {
        (self, self)
    }
}

impl Sql for String {
    type Sent = str;

    fn parts(&self) -> (&str, &str) {
        (self, self)
    }
}

impl Sql for Prepared {
    type Sent = Statement;

    fn parts(&self) -> (&Statement, &str) {
        (&self.statement, &self.text)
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

impl<C> Drop for Link<C> {
    fn drop(&mut self) {
        self.client.take().filter(|_| self.attendant.is_spoiled()).into_iter().for_each(self.discard);
    }
}

impl Connection {
    pub(super) fn new(client: Object, schema: &'static str, attendant: Attendant) -> Self {
        let (attendant, discard) = (Arc::new(attendant), |client| drop(Object::take(client)));
        Self { client: Some(client), schema, attendant, discard, turn: RwLock::new(()) }
    }
}

impl<C: GenericClient> Link<C> {
    fn client(&self) -> &C {
        self.client.as_ref().expect("the link has not ended")
    }

    async fn run<T>(
        &self,
        text: &str,
        statement: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        observed(self.schema, text, self.attendant.attend(statement)).await
    }

    pub async fn prepare_cached(&self, text: &str) -> Result<Prepared, Error> {
        Ok(Prepared {
            statement: self.attendant.attend(self.client().prepare_cached(text)).await?,
            text: text.into(),
        })
    }

    pub async fn execute(&self, sql: &(impl Sql + ?Sized), parameters: Parameters<'_>) -> Result<u64, Error> {
        let ((sent, text), _turn) = (sql.parts(), self.turn.read().await);
        self.run(text, self.client().execute(sent, parameters)).await
    }

    pub async fn query(
        &self,
        sql: &(impl Sql + ?Sized),
        parameters: Parameters<'_>,
    ) -> Result<Vec<Row>, Error> {
        let ((sent, text), _turn) = (sql.parts(), self.turn.read().await);
        self.run(text, self.client().query(sent, parameters)).await
    }

    pub async fn query_one(
        &self,
        sql: &(impl Sql + ?Sized),
        parameters: Parameters<'_>,
    ) -> Result<Row, Error> {
        let ((sent, text), _turn) = (sql.parts(), self.turn.read().await);
        self.run(text, self.client().query_one(sent, parameters)).await
    }

    pub async fn query_opt(
        &self,
        sql: &(impl Sql + ?Sized),
        parameters: Parameters<'_>,
    ) -> Result<Option<Row>, Error> {
        let ((sent, text), _turn) = (sql.parts(), self.turn.read().await);
        self.run(text, self.client().query_opt(sent, parameters)).await
    }

    pub async fn batch_execute(&self, text: &str) -> Result<(), Error> {
        self.run(text, self.client().batch_execute(text)).await
    }

    pub async fn transaction(&mut self) -> Result<Transaction<'_>, Error> {
        let client = self.client.as_mut().expect("the link has not ended");
        let client = Some(client.transaction().await?);
        Ok(Link {
            client,
            schema: self.schema,
            attendant: self.attendant.clone(),
            discard: drop,
            turn: RwLock::new(()),
        })
    }
}

impl Transaction<'_> {
    /// The driver can lose its place in one that fails, so the connection is then not used again.
    pub(super) async fn copy_in(&self, text: &str, data: Bytes) -> Result<u64, Error> {
        let (statement, _turn) = (self.client().prepare_cached(text).await?, self.turn.write().await);
        let copying = async {
            let mut sink = std::pin::pin!(self.client().copy_in(&statement).await?);
            sink.feed(data).await?;
            sink.finish().await
        };
        self.run(text, copying).await.inspect_err(|_| self.attendant.spoil())
    }

    pub async fn commit(mut self) -> Result<(), Error> {
        let client = self.client.take().expect("the link has not ended");
        observed(self.schema, "commit", client.commit()).await
    }
}
