//! A service's own schema in Postgres: its pool and its migrations.

mod conditions;
mod migrate;

use std::time::Duration;

pub use conditions::Conditions;
use deadpool_postgres::{Hook, HookError, Manager, Object, Pool, Runtime};
pub use tokio_postgres::Config;
use tokio_postgres::NoTls;

use crate::{Error, Result};

const WAIT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Database(Pool);

impl Database {
    /// Brings the schema up to date, and opens a pool on it.
    pub async fn open(
        config: &Config,
        schema: &'static str,
        migrations: refinery::Runner,
        connections: usize,
    ) -> Result<Self> {
        let database = Self::pool(config, schema, connections)?;
        // Out of the pool for good, so that its lock and settings end with it.
        migrate::run(Object::take(database.connection().await?), schema, migrations).await?;
        Ok(database)
    }

    /// A further pool on a schema that [`Database::open`] has prepared.
    pub fn pool(config: &Config, schema: &'static str, connections: usize) -> Result<Self> {
        // Every statement is pinned by an index. Prepared while a table is nearly empty, it would be planned
        // as a scan of the table and stay that way while a load fills it.
        let settings = format!(
            "set search_path = {schema}; set enable_seqscan = off; set enable_bitmapscan = off; set jit = off; \
             set statement_timeout = '60s'; set idle_in_transaction_session_timeout = '60s'"
        );
        let configure = Hook::async_fn(move |client, _| {
            let settings = settings.clone();
            Box::pin(async move { client.batch_execute(&settings).await.map_err(HookError::Backend) })
        });
        let pool = Pool::builder(Manager::new(config.clone(), NoTls))
            .max_size(connections)
            .runtime(Runtime::Tokio1)
            .create_timeout(Some(WAIT))
            .wait_timeout(Some(WAIT))
            .post_create(configure);
        pool.build().map(Self).map_err(Error::internal)
    }

    pub async fn connection(&self) -> Result<Object> {
        Ok(self.0.get().await?)
    }
}

pub async fn server_version(config: &Config) -> Result<String> {
    Ok(Database::pool(config, "public", 1)?
        .connection()
        .await?
        .query_one("show server_version", &[])
        .await?
        .get(0))
}

/// Postgres has no unsigned integers. A number too large to have been stored matches no row.
pub fn signed(number: u64) -> i64 {
    i64::try_from(number).unwrap_or(i64::MAX)
}
