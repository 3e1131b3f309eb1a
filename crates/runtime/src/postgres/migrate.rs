//! Migrations, in one transaction under a lock, so that replicas can start together.
//!
//! The library refinery embeds and numbers them. Its runner is not used, since it commits between its steps, and behind
//! a pooler no lock would last from one to the next.

use lectern_api::Reason;
use refinery::Migration;
use tokio_postgres::error::SqlState;

use super::{Connection, Transaction};
use crate::error::root_cause;
use crate::{Error, Result};

mod common {
    refinery::embed_migrations!("migrations");
}

/// Brings a schema up to date with the common migrations and the service's own. Unless it `applies`, it only checks.
pub async fn run(mut connection: Connection, schema: &str, own: &[Migration], applies: bool) -> Result<()> {
    let transaction = connection.transaction().await?;
    let encoding: String =
        transaction.query_one("select current_setting('server_encoding')", &[]).await?.get(0);
    if encoding != "UTF8" {
        let message =
            format!("the database's encoding is {encoding}; create one with `createdb -E UTF8 -T template0`");
        return Err(Error::new(Reason::DatabaseEncoding, message));
    }
    let common = common::migrations::runner();
    let known = [("common_migrations", &common.get_migrations()[..]), ("migrations", own)];
    if pending(&transaction, schema, known).await?.is_empty() {
        return Ok(transaction.commit().await?);
    }
    if !applies {
        let message = format!("the schema {schema} is not yet this version's; run `lectern migrate`");
        return Err(Error::new(Reason::SchemaBehind, message));
    }
    let refused = |error| refusal(schema, error);
    transaction.batch_execute("set local statement_timeout = 0; set local lock_timeout = '60s'").await?;
    let lock = "select pg_advisory_xact_lock(hashtext($1), 0)";
    transaction.execute(lock, &[&schema]).await.map_err(refused)?;
    // This is asked first, because `if not exists` needs the right to create even when there is nothing to do.
    if transaction.query_opt("select from pg_namespace where nspname = $1", &[&schema]).await?.is_none() {
        transaction.batch_execute(&format!("create schema {schema}")).await.map_err(refused)?;
    }
    for (table, migration) in pending(&transaction, schema, known).await? {
        let create = format!(
            "create table if not exists {table} (
                version int4 primary key, name varchar(255), applied_on varchar(255), checksum varchar(255))"
        );
        transaction.batch_execute(&create).await.map_err(refused)?;
        transaction.batch_execute(migration.sql().unwrap_or_default()).await.map_err(refused)?;
        let (version, checksum) = identity(migration);
        let now = jiff::Timestamp::now().to_string();
        let insert = format!("insert into {table} values ($1::bigint, $2, $3, $4)");
        transaction
            .execute(&insert, &[&version, &migration.name(), &now, &checksum])
            .await
            .map_err(refused)?;
    }
    Ok(transaction.commit().await?)
}

fn refusal(schema: &str, error: tokio_postgres::Error) -> Error {
    if error.code() != Some(&SqlState::LOCK_NOT_AVAILABLE) {
        return failed(schema, &root_cause(&error));
    }
    let message = format!(
        "another process has kept the schema {schema} locked for a minute, as one that migrates it does; try again"
    );
    Error::new(Reason::DatabaseTimeout, message)
}

fn identity(migration: &Migration) -> (i64, String) {
    (migration.version().into(), migration.checksum().to_string())
}

/// Lists the migrations that have not been applied, in order, each with the table that records it.
async fn pending<'a>(
    transaction: &Transaction<'_>,
    schema: &str,
    known: [(&'a str, &'a [Migration]); 2],
) -> Result<Vec<(&'a str, &'a Migration)>> {
    let mut all = Vec::new();
    for (table, migrations) in known {
        // The catalog itself is asked, since a lookup by name may not yet see what another process has just made.
        let exists = "select from pg_tables where schemaname = $1 and tablename = $2";
        let mut applied = Vec::<(i64, String)>::new();
        if transaction.query_opt(exists, &[&schema, &table]).await?.is_some() {
            let select = format!("select version::bigint, checksum from {schema}.{table}");
            let rows = transaction.query(&select, &[]).await?;
            applied.extend(rows.iter().map(|row| (row.get(0), row.get(1))));
        }
        if !applied.iter().all(|one| migrations.iter().any(|own| identity(own) == *one)) {
            let cause = "another version of Lectern wrote it; run that version or a later one";
            return Err(failed(schema, cause));
        }
        let mut left = Vec::from_iter(migrations.iter().filter(|own| !applied.contains(&identity(own))));
        left.sort_by_key(|migration| migration.version());
        all.extend(left.into_iter().map(|migration| (table, migration)));
    }
    Ok(all)
}

fn failed(schema: &str, cause: &str) -> Error {
    Error::new(Reason::MigrationFailed, format!("cannot prepare the schema {schema}: {cause}"))
}
