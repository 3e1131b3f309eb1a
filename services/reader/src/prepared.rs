//! Running statements that each connection prepares only once.

use lectern_runtime::Result;
use lectern_runtime::postgres::{GenericClient, TracedClient};
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;

/// The values of a statement's `$1`, `$2` and so on.
pub type Values<'a> = &'a [&'a (dyn ToSql + Sync)];

/// Runs a statement, and gives how many rows it changed or selected.
pub async fn execute(
    client: &TracedClient<impl GenericClient>,
    sql: &str,
    values: Values<'_>,
) -> Result<u64> {
    Ok(client.execute(&client.prepare_cached(sql).await?, values).await?)
}

/// Runs a statement, and gives its rows.
pub async fn query(
    client: &TracedClient<impl GenericClient>,
    sql: &str,
    values: Values<'_>,
) -> Result<Vec<Row>> {
    Ok(client.query(&client.prepare_cached(sql).await?, values).await?)
}

/// Runs a statement that selects at most one row, and gives that row.
pub async fn query_opt(
    client: &TracedClient<impl GenericClient>,
    sql: &str,
    values: Values<'_>,
) -> Result<Option<Row>> {
    Ok(client.query_opt(&client.prepare_cached(sql).await?, values).await?)
}
